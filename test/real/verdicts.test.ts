/**
 * The library against answers that were recorded from kube-scheduler and kube-apiserver 1.34.3 on loopback.
 *
 * Each seeded random pod was created in a cluster that had only its one node, and each spelling was sent to the API
 * server in a Node or a Pod. Each whole cluster was played several times, with the real controllers making its pods.
 * The files hold one case a line: read them with `zcat`.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describedCluster, libraryVerdict, podObject, Verdict } from './support/library-verdict';
import { clusterOf } from '../constructs/cluster/fit/support';

const ARCH = 'kubernetes.io/arch';

function recorded(name: string): any[] {
  const text = gunzipSync(fs.readFileSync(path.join(__dirname, 'verdicts', `${name}.jsonl.gz`))).toString();
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('every recorded pod and node gets the verdict of the real scheduler', () => {
  const rows = recorded('scheduler');
  const ours = ({ node, pod }: any): Verdict => {
    // A kubelet always sets the architecture label, so a pool always has it. Where the recorded node lacks it, the
    // pod asks for another label that the node lacks, which is the same question to the scheduler.
    const asked = node.labels?.[ARCH] ? pod : JSON.parse(JSON.stringify(pod).replaceAll(ARCH, 'example.com/arch'));
    return libraryVerdict(node, asked);
  };
  expect(new Set(rows.map(({ verdict }) => verdict))).toEqual(new Set(['fits', 'does not fit', 'pod refused']));
  expect(rows.filter((row) => ours(row) !== row.verdict)).toEqual([]);
});

describe('whole clusters that the real scheduler played', () => {
  // The scheduler says nothing of these: they are about day two, or about nodes that a pod was not made for.
  const UNJUDGED = ['drain-blocked', 'rollout-blocked', 'daemonset-gap', 'device-plugin-missing'];
  let rows: Array<{ id: string; outcome: string; answer: string }>;
  const those = (outcome: string, answer?: string) =>
    rows.filter((row) => row.outcome === outcome && (!answer || row.answer === answer)).map(({ id }) => id);

  beforeAll(() => {
    rows = recorded('clusters').map(({ id, outcome, objects }) => {
      const { findings } = clusterOf(objects).cluster.check();
      const worst = findings.find(({ code }) => !UNJUDGED.includes(code));
      return { id, outcome, answer: worst?.severity ?? 'silent' };
    });
  });

  test('none that it filled has an error', () => {
    expect([...those('always', 'error'), ...those('sometimes', 'error')]).toEqual([]);
  });

  test('none that it never filled passes in silence, and 97% of those have an error', () => {
    expect(those('never', 'silent')).toEqual([]);
    expect(those('never', 'error').length / those('never').length).toBeGreaterThanOrEqual(0.97);
  });

  test('at most 5% of those that it always filled have a warning', () => {
    expect(those('always', 'warning').length / those('always').length).toBeLessThanOrEqual(0.05);
  });
});

describe('the syntax checks agree with the real API server', () => {
  const terms = (nodeSelectorTerms: object[]) => ({
    affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
  });
  const expression = (more: object) => terms([{ matchExpressions: [{ key: 'k', ...more }] }]);
  const onNode = (node: object) => libraryVerdict({ name: 'n', ...node }, {}) !== 'node refused';
  const onPod = (podSpec: object) => libraryVerdict({ name: 'n' }, podSpec) !== 'pod refused';
  // Flux fills it in before the API server sees the manifest.
  const isVariable = ({ field, input }) => input === '${x}' && !/^(taint|label)/.test(field);

  const accepts: Record<string, (input: any) => boolean> = {
    taintKey: (key) => onNode({ taints: [{ key, effect: 'NoSchedule' }] }),
    taintValue: (value) => onNode({ taints: [{ key: 'k', value, effect: 'NoSchedule' }] }),
    taints: (taints) => onNode({ taints }),
    labelKey: (key) => onNode({ labels: { [key]: 'v' } }),
    labelValue: (value) => onNode({ labels: { k: value } }),
    tolerationKey: (key) => onPod({ tolerations: [{ key, operator: 'Equal', value: 'v' }] }),
    tolerationValue: (value) => onPod({ tolerations: [{ key: 'k', operator: 'Equal', value }] }),
    toleration: (toleration) => onPod({ tolerations: [toleration] }),
    nodeSelectorKey: (key) => onPod({ nodeSelector: { [key]: 'v' } }),
    nodeSelectorValue: (value) => onPod({ nodeSelector: { k: value } }),
    affinityKey: (key) => onPod(expression({ key, operator: 'Exists' })),
    affinityValue: (value) => onPod(expression({ operator: 'In', values: [value] })),
    expression: (more) => onPod(expression(more)),
    terms: (list) => onPod(terms(list)),
  };
  const rows = recorded('syntax');

  test('every recorded field is covered', () => {
    expect(new Set(rows.map(({ field }) => field))).toEqual(new Set(Object.keys(accepts)));
  });

  test.each(Object.keys(accepts))('on %s', (field) => {
    const sent = rows.filter((row) => row.field === field && !isVariable(row));
    expect(sent.filter((row) => accepts[field](row.input) !== row.accepted)).toEqual([]);
  });

  test.each([
    { tolerations: [{ key: '${x}', operator: 'Equal', value: '${x}' }] },
    { nodeSelector: { '${x}': 'v' } },
    { nodeSelector: { 'kubernetes.io/os': '${x}' } },
    expression({ key: '${x}', operator: 'Exists' }),
    expression({ key: 'kubernetes.io/os', operator: 'In', values: ['${x}'] }),
  ])('a variable in a manifest is unknown, and not wrong: %j', (podSpec) => {
    const { cluster, addNode, addManifest } = describedCluster();
    addNode({ name: 'n' });
    addManifest(podObject('p', podSpec));
    expect(cluster.check().errors).toEqual([]);
  });
});
