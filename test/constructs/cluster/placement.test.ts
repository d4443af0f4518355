import { Token } from 'cdktf';
import { PodPlacement, PodPlacementProps } from 'cdktf-schedulable';
import { place, PlacementContext, PlacementRequest } from '../../../lib/constructs/cluster/placement/place';
import { AMD64, ARM64, BOTH, describedCluster, taint } from '../../support/clusters';

const CONTEXT: PlacementContext = {
  spotTaint: taint('spot=true'),
  systemTaints: ['arm64=true', 'burstable=true', 'CriticalAddonsOnly'].map(taint),
  permanentTaints: ['arm64=true', 'db=true', 'batch=true:NoExecute', 'soft=true:PreferNoSchedule'].map(taint),
  startupTaints: [taint('agent=true:NoExecute')],
};
const DB = { selector: { pool: 'db' }, taints: ['arm64=true', 'spot=true', 'db=true'].map(taint) };

const keysOf = (request: Partial<PlacementRequest>) =>
  place({ architectures: BOTH, ...request }, CONTEXT).tolerations.map(({ key = '*' }) => key);

test.each<[string, Partial<PlacementRequest>, string[]]>([
  ['a pod tolerates arm64 if its images do', {}, ['arm64']],
  ['an amd64-only pod tolerates nothing', { architectures: [AMD64] }, []],
  [
    'a pod tolerates the traits that it allows',
    { allowSpot: true, allowBurstable: true },
    ['arm64', 'spot', 'burstable'],
  ],
  ['an add-on tolerates the system pool', { addon: true }, ['arm64', 'burstable', 'CriticalAddonsOnly']],
  ['an add-on can refuse a trait of it', { addon: true, allowBurstable: false }, ['arm64', 'CriticalAddonsOnly']],
  ["a pinned pod tolerates its pool's taints alone", { pool: DB, addon: true }, ['arm64', 'spot', 'db']],
  ['a pinned amd64-only pod never tolerates arm64', { pool: DB, architectures: [AMD64] }, ['spot', 'db']],
  ['a pinned pod can refuse spot', { pool: DB, allowSpot: false }, ['arm64', 'db']],
  ['an every-node pod tolerates any NoSchedule, and NoExecute by name', { everyNode: true }, ['*', 'batch']],
  ['an amd64-only every-node pod names its taints', { everyNode: true, architectures: [AMD64] }, ['db', 'batch']],
  ['no Deployment shares a blanket', { everyNode: true, sharesTolerations: true }, ['arm64', 'db', 'batch']],
  ['a start-up pod tolerates start-up taints', { startup: true }, ['arm64', 'agent']],
  [
    'and not-ready, if it needs no CNI',
    { startup: true, hostNetwork: true },
    ['arm64', 'agent', 'node.kubernetes.io/not-ready'],
  ],
])('%s', (_, request, keys) => {
  expect(keysOf(request)).toEqual(keys);
});

test('the selector holds a single architecture and the pool, which an every-node pod ignores', () => {
  const request = { architectures: [ARM64], pool: DB };
  expect(place(request, CONTEXT).nodeSelector).toEqual({ pool: 'db', 'kubernetes.io/arch': 'arm64' });
  expect(place({ ...request, everyNode: true }, CONTEXT).nodeSelector).toEqual({ 'kubernetes.io/arch': 'arm64' });
});

describe('PodPlacement', () => {
  const setUp = () => {
    const { stack, cluster, pool } = describedCluster();
    const db = pool('Db', { taints: [taint('dedicated=db'), taint('gpu')] });
    const placement = (props: Partial<PodPlacementProps>) =>
      new PodPlacement(stack, 'App', { cluster, architectures: [AMD64], ...props });
    return { cluster, db, pool, placement };
  };

  test('it gives plain values in Kubernetes spelling, with the user’s own', () => {
    const { db, placement } = setUp();
    const own = { key: 'own', operator: 'Exists' };
    const app = placement({ pool: db, tolerations: [own], nodeSelector: { disk: 'ssd' } });
    expect(app.tolerations).toEqual([
      { key: 'dedicated', operator: 'Equal', value: 'db', effect: 'NoSchedule' },
      { key: 'gpu', operator: 'Exists', effect: 'NoSchedule' },
      own,
    ]);
    expect(app.nodeSelector).toEqual({ pool: 'Db', 'kubernetes.io/arch': 'amd64', disk: 'ssd' });
  });

  test('the check covers it', () => {
    const { cluster, placement } = setUp();
    placement({});
    expect(cluster.check().errors).toMatchObject([{ code: 'unschedulable', path: 'prod/App' }]);
  });

  test('a selector that contradicts its architecture is refused', () => {
    expect(() => setUp().placement({ nodeSelector: { 'kubernetes.io/arch': 'arm64' } })).toThrow(
      'nodeSelector sets kubernetes.io/arch to "arm64", but its architecture needs "amd64"',
    );
  });

  test('a token in its selector is not judged', () => {
    const nodeSelector = { 'kubernetes.io/arch': Token.asString(Token.asAny('${var.arch}')) };
    expect(setUp().placement({ nodeSelector }).nodeSelector).toEqual(nodeSelector);
  });

  test('a pool that is selected by the other architecture is refused, not passed over', () => {
    const { placement, pool } = setUp();
    const arm = pool('ByArch', { architecture: ARM64, labels: { 'kubernetes.io/arch': 'arm64' } });
    expect(() => placement({ pool: arm })).toThrow('pool is selected as arm64, but the images are amd64 only');
  });

  test('a pool of another cluster, or with no labels, is refused', () => {
    const { placement, pool } = setUp();
    expect(() => setUp().placement({ pool: describedCluster().pool('Other') })).toThrow('of another cluster');
    expect(() => placement({ pool: pool('Bare', { labels: {} }) })).toThrow('no labels to select it by');
  });
});
