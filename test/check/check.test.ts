import { check } from '../../lib/check/check';
import { fixedLabels } from '../../lib/kubernetes/label-values';
import { Acknowledgement } from '../../lib/model/cluster';
import { reportOf } from '../../lib/report/report';
import { UNKNOWN } from '../../lib/util/unknown';
import { cluster, codesOn, on, pod, pool, taints, workload } from '../support/models';

const lost = (namespace?: string) =>
  pod('api', { namespace, requirements: [on('team', 'In', 'a')], origin: `${namespace}.yaml:1` });

test('a permanent taint that is only named like a start-up taint is a warning, until something removes it', () => {
  const pools = [pool('web', { taints: taints('x/prod-not-ready') })];
  const facts = { startupTaintKeys: { 'x/prod-not-ready': UNKNOWN } } as const;
  const agent = pod('agent', { daemon: 'every-node', tolerations: [{ operator: 'Exists' }] });
  const remover = workload([agent], { removals: [{ key: 'x/prod-not-ready', nodePod: 'agent' }] });
  expect(codesOn(pools, [], facts)).toEqual(['warning startup-taint-misdeclared']);
  expect(codesOn(pools, [remover], facts)).toEqual(['error startup-taint-misdeclared']);
});

test('DaemonSets of one name in two namespaces each remove a taint from their own nodes', () => {
  const teams = ['a', 'b'];
  const pools = teams.map((team) => pool(team, { labels: fixedLabels({ team }) }, { startupTaints: taints('cold') }));
  const agents = teams.map((namespace) =>
    pod('agent', {
      namespace,
      daemon: 'selected-nodes',
      tolerations: [{ operator: 'Exists' }],
      requirements: [on('team', 'In', namespace)],
    }),
  );
  const removals = [{ key: 'cold', nodePod: 'agent' }];
  expect(codesOn(pools, [workload(agents, { removals })])).toEqual([]);
  expect(codesOn(pools, [workload(agents.slice(1), { removals })])).toEqual(['error startup-taint-not-removed']);
});

test('a finding names its object, where it is written and its fix', () => {
  const now = cluster(
    [{ ...pool('web', { taints: taints('x/not-ready') }), address: 'aws_eks_node_group.web' }],
    [lost('shop')],
    { startupTaintKeys: { 'x/not-ready': true } },
  );
  expect(reportOf(check({ now })).findings).toMatchObject([
    {
      code: 'unschedulable',
      kind: 'Deployment',
      pod: 'api',
      namespace: 'shop',
      origin: 'shop.yaml:1',
      fix: expect.stringContaining('selector'),
    },
    {
      code: 'startup-taint-misdeclared',
      pool: 'web',
      origin: 'aws_eks_node_group.web',
      fix: 'move it from `taints` to `startupTaints`.',
    },
  ]);
});

test.each<[Partial<Acknowledgement>, unknown[]]>([
  [{}, []],
  [{ namespace: 'sandbox' }, ['prod', undefined]],
  [{ namespace: 'default', pod: 'api' }, ['sandbox', 'prod']],
])('an acknowledgement with %j leaves the namespaces %j', (more, left) => {
  const now = cluster([pool('web')], [workload([lost('sandbox'), lost('prod'), lost()])]);
  const acknowledgements = [{ path: 'prod', code: 'unschedulable', reason: 'Known.', ...more }];
  expect(reportOf(check({ now, acknowledgements })).findings.map(({ namespace }) => namespace)).toEqual(left);
});

test('an acknowledgement of another namespace is stale', () => {
  const acknowledgements = [{ path: 'prod', code: 'unschedulable', reason: 'Known.', namespace: 'other' }];
  expect(reportOf(check({ now: cluster([pool('web')], [lost('prod')]), acknowledgements })).findings).toMatchObject([
    { code: 'unschedulable' },
    { code: 'stale-acknowledgement', message: expect.stringContaining('in namespace other') },
  ]);
});

test('what is wrong only later is a warning, also for a namesake of a pod that is wrong now', () => {
  const pods = [workload([lost('a'), pod('api', { namespace: 'b' })])];
  const [now, later] = [cluster([pool('web')], pods), cluster([pool('web', { taints: taints('arm64') })], pods)];
  expect(reportOf(check({ now, later })).findings).toMatchObject([
    { severity: 'error', namespace: 'a' },
    { severity: 'warning', namespace: 'b', message: expect.stringMatching(/^After bootstrapping: /) },
  ]);
});
