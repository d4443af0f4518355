import { manifest, nodeAffinity, podsIn, reportOn, summaryOf } from './support';

const ownedBy = (kind: string, name: string) => ({ uid: 'u', ownerReferences: [{ kind, name, controller: true }] });
const replicaSet = (hash: string, replicas: number, podSpec = {}) =>
  manifest('ReplicaSet', `web-${hash}`, podSpec, { metadata: ownedBy('Deployment', 'web'), spec: { replicas } });
const webPod = (suffix: string, podSpec = {}) => {
  const metadata = { ...ownedBy('ReplicaSet', 'web-7d9'), labels: { 'pod-template-hash': '7d9' } };
  return manifest('Pod', `web-7d9-${suffix}`, { nodeName: `node-${suffix}`, ...podSpec }, { metadata });
};
const agentPod = (node: string) => {
  const affinity = nodeAffinity({ matchFields: [{ key: 'metadata.name', operator: 'In', values: [node] }] });
  return manifest('Pod', `agent-${node}`, { nodeName: node, affinity }, { metadata: ownedBy('DaemonSet', 'agent') });
};
const WEB = manifest('Deployment', 'web', {}, { spec: { replicas: 2 } });
const OLD = replicaSet('5c4', 0, { nodeSelector: { pool: 'gone' } });

describe('the output of kubectl get', () => {
  test.each([
    ['Deployments, ReplicaSets and Pods', [webPod('a'), webPod('b'), replicaSet('7d9', 2), OLD, WEB]],
    ['Deployments and Pods', [WEB, webPod('a'), webPod('b')]],
    ['ReplicaSets and Pods', [OLD, replicaSet('7d9', 2), webPod('a'), webPod('b')]],
    ['Pods', [webPod('a'), webPod('b')]],
    ['Pods, twice over', [webPod('a'), webPod('b'), webPod('a'), webPod('b')]],
  ])('of %s counts each replica once', (_, objects) => {
    expect(summaryOf(objects)).toEqual(['Deployment web x2']);
    expect(reportOn(objects).findings).toEqual([]);
  });

  test('an owner of the same name in another namespace hides nothing', () => {
    expect(summaryOf([{ ...WEB, metadata: { name: 'web', namespace: 'other' } }, webPod('a')])).toEqual([
      'Deployment web x2',
      'Deployment web x1',
    ]);
  });

  test('both sides of a rollout are checked', () => {
    const objects = [webPod('a'), webPod('b', { nodeSelector: { pool: 'gone' } })];
    expect(reportOn(objects).errors.map(({ code, pod }) => [code, pod])).toEqual([['unschedulable', 'web']]);
  });

  test('the Jobs and Pods of a CronJob are that CronJob', () => {
    const job = manifest('Job', 'backup-29000000', {}, { metadata: ownedBy('CronJob', 'backup') });
    const pod = manifest(
      'Pod',
      'backup-29000000-x',
      { restartPolicy: 'Never' },
      { metadata: ownedBy('Job', 'backup-29000000') },
    );
    for (const objects of [[manifest('CronJob', 'backup'), pod], [job, pod], [pod]]) {
      expect(summaryOf(objects)).toEqual(['CronJob backup x1']);
    }
  });

  test('the node of a bound pod does not pin it, nor excuse it from taints', () => {
    const bound = (podSpec: object) => ({
      ...manifest('Pod', 'p', { nodeName: 'n1', ...podSpec }),
      status: { phase: 'Running' },
    });
    expect(reportOn([bound({})]).findings).toEqual([]);
    expect(reportOn([bound({ nodeSelector: { pool: 'db' } })]).errors[0].code).toBe('unschedulable');
  });

  test('the pods of a DaemonSet add nothing to it', () => {
    const objects = [
      agentPod('a'),
      agentPod('b'),
      manifest('DaemonSet', 'agent', { tolerations: [{ operator: 'Exists' }] }),
    ];
    expect(summaryOf(objects)).toEqual(['DaemonSet agent x1']);
    expect(reportOn(objects).findings).toEqual([]);
  });

  test('a DaemonSet known by its pods alone loses the injected affinity, and its gap is only a warning', () => {
    const objects = [agentPod('a'), agentPod('b')];
    expect(podsIn(objects)).toMatchObject([{ kind: 'DaemonSet', name: 'agent', affinityTerms: undefined }]);
    expect(reportOn(objects).findings).toMatchObject([
      { code: 'unverifiable', pool: 'db', message: expect.stringContaining("Add the DaemonSet's manifest") },
    ]);
  });

  test('finished, terminating and static pods are left out', () => {
    const pod = (name: string, metadata = {}) =>
      manifest('Pod', name, { nodeSelector: { pool: 'gone' } }, { metadata });
    const spent = [
      { ...pod('done'), status: { phase: 'Succeeded' } },
      { ...pod('evicted'), status: { phase: 'Failed' } },
      pod('leaving', { deletionTimestamp: '2025-01-01T00:00:00Z' }),
      pod('etcd-n1', ownedBy('Node', 'n1')),
    ];
    expect(summaryOf([WEB, ...spent])).toEqual(['Deployment web x2']);
    expect(() => podsIn(spent)).toThrow('There is no pod to check, only: finished or static Pod.');
  });

  test.each([
    ['Complete', 'True', []],
    ['Failed', 'True', []],
    ['Failed', 'False', ['unschedulable']],
    ['Suspended', 'True', ['unschedulable']],
  ])('a Job for a pool that is gone, whose condition %s is %s, gives %j', (type, status, codes) => {
    const job = manifest('Job', 'migrate', { nodeSelector: { pool: 'gone' } });
    const { findings } = reportOn([WEB, { ...job, status: { conditions: [{ type, status }] } }]);
    expect(findings.map(({ code }) => code)).toEqual(codes);
  });

  test('what an operator has made is checked in place of its custom resource', () => {
    const resource = {
      apiVersion: 'monitoring.coreos.com/v1',
      kind: 'Prometheus',
      metadata: { name: 'main' },
      spec: { replicas: 1 },
    };
    const made = manifest('StatefulSet', 'prometheus-main', {}, { metadata: ownedBy('Prometheus', 'main') });
    expect(summaryOf([resource, made])).toEqual(['StatefulSet prometheus-main x1']);
    expect(reportOn([resource, made]).findings).toEqual([]);
  });
});

test.each(['Gt', 'Lt'])(
  'a toleration with the operator %s is refused with the name of its feature gate',
  (operator) => {
    const tolerations = [{ key: 'grade', operator, value: '3' }];
    expect(() => podsIn([manifest('Deployment', 'app', { tolerations })])).toThrow(
      /TaintTolerationComparisonOperators/,
    );
  },
);
