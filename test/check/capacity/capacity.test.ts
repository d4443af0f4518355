import { fixedLabels } from '../../../lib/kubernetes/label-values';
import { UNKNOWN } from '../../../lib/util/unknown';
import {
  AMD64,
  apart,
  ARM64,
  codesOn,
  HOST,
  hosts,
  launched,
  on,
  pod,
  pool,
  reportOn,
  subnets,
  type,
  TYPE,
  ZONE,
  zones,
} from '../../support/models';

type Pools = Parameters<typeof codesOn>[0];
type Asked = NonNullable<Parameters<typeof pod>[1]>;

const SHORT = ['error insufficient-capacity'];
const SIZES = [type('small', 2, 10), type('large', 8, 50)];
const ON_AMD64 = on('kubernetes.io/arch', 'In', AMD64);
const listed = (...names: string[]) =>
  pool('metal', { hosts: hosts(...names), types: [type('box', 4, 5)] }, { size: names.length, suitsPods: true });

/** So many replicas fit, and one more does not. */
function expectRoomFor(replicas: number, pools: Pools, asked: Asked, others: Array<ReturnType<typeof pod>> = []) {
  expect(codesOn(pools, [pod('app', { ...asked, replicas }), ...others])).toEqual([]);
  expect(codesOn(pools, [pod('app', { ...asked, replicas: replicas + 1 }), ...others])).toEqual(SHORT);
}

describe('replicas that must be apart count only the domains that they can reach', () => {
  const byZone = { spreads: apart(ZONE) };
  const byHost = { spreads: apart(HOST) };
  const threeZones = [launched('work', { zones: zones('a', 'b', 'c') })];
  const threeSubnets = [launched('work', { zones: subnets('s1', 's2', 's3') })];

  test.each<[string, number, Pools, Asked]>([
    ['all zones', 3, threeZones, byZone],
    ['a selected zone', 1, threeZones, { ...byZone, requirements: [on(ZONE, 'In', 'a')] }],
    ['the zones that are not excluded', 2, threeZones, { ...byZone, requirements: [on(ZONE, 'NotIn', 'a')] }],
    [
      'the zones of all its terms',
      2,
      threeZones,
      { ...byZone, affinityTerms: [[on(ZONE, 'In', 'a')], [on(ZONE, 'In', 'b')]] },
    ],
    [
      'a zone under its old key',
      1,
      threeZones,
      { ...byZone, requirements: [on('failure-domain.beta.kubernetes.io/zone', 'In', 'a')] },
    ],
    ['subnets', 3, threeSubnets, byZone],
    ['selected zones among unnamed ones', 2, threeSubnets, { ...byZone, requirements: [on(ZONE, 'In', 'a', 'b')] }],
    ['zones that are selected by id', 1, threeSubnets, { ...byZone, requirements: [on('zone-id', 'In', 'az1')] }],
    ['zone ids', 3, threeSubnets, { spreads: apart('zone-id') }],
    [
      'subnets that pools share',
      3,
      [pool('a', { zones: subnets('s1', 's2') }), pool('b', { zones: subnets('s2', 's3') })],
      byZone,
    ],
    [
      'a selected zone that pools share',
      1,
      [launched('a', { zones: subnets('s1') }), launched('b', { zones: subnets('s2') })],
      { ...byZone, requirements: [on(ZONE, 'In', 'a')] },
    ],
    ['no more zones than nodes', 2, [pool('web', { zones: zones('a', 'b', 'c') })], byZone],
    ['selected hosts', 2, [listed('a', 'b', 'c')], { ...byHost, requirements: [on(HOST, 'NotIn', 'a')] }],
    [
      'named hosts among unnamed ones',
      2,
      [launched('work', {})],
      { ...byHost, requirements: [on(HOST, 'In', 'a', 'b')] },
    ],
    [
      'selected types',
      1,
      [launched('work', { types: SIZES })],
      { spreads: apart(TYPE), requirements: [on(TYPE, 'In', 'small')] },
    ],
    ['the types within a limit', 1, [launched('work', { types: SIZES, limits: { cpu: 7 } })], { spreads: apart(TYPE) }],
    ['the nodes that a limit allows', 8, [launched('work', { types: SIZES, limits: { cpu: 17 } })], byHost],
    [
      'the nodes of its type that a limit allows',
      2,
      [launched('work', { types: SIZES, limits: { cpu: 17 } })],
      { ...byHost, requirements: [on(TYPE, 'In', 'large')] },
    ],
    [
      'the limit of each architecture',
      4,
      [launched('work', { limits: { nodes: 2 } }, { architecture: ARM64, limits: { nodes: 2 } })],
      byHost,
    ],
    [
      'the limit of its own architecture',
      2,
      [launched('work', { limits: { nodes: 2 } }, { architecture: ARM64, limits: { nodes: 2 } })],
      { ...byHost, requirements: [ON_AMD64] },
    ],
    ['fewer domains than minDomains', 6, threeZones, { spreads: [{ topologyKey: ZONE, perDomain: 2, minDomains: 4 }] }],
  ])('%s: %d', (_, replicas, pools, asked) => {
    expectRoomFor(replicas, pools, asked);
  });

  test('nodes that lack the label hold any number', () => {
    expect(codesOn([pool('web')], [pod('app', { ...byZone, replicas: 9 })])).toEqual([]);
  });

  test.each<[Pools, Asked]>([
    [[pool('web', {}, { size: UNKNOWN })], { replicas: 2 }],
    [[launched('work', { limits: { cpu: UNKNOWN } })], { replicas: 2 }],
    [[pool('web')], { replicas: UNKNOWN }],
  ])('an unknown size, limit or count is a warning: %#', (pools, asked) => {
    expect(codesOn(pools, [pod('app', { ...byHost, ...asked })])).toEqual(['warning unverifiable']);
  });

  test.each<[string, Pools, Asked]>([
    ['add subnets in more zones', [launched('work', { zones: subnets('s1') })], byZone],
    ['add subnets in more zones', [pool('web', { zones: subnets('s1', 's2') }, { size: 9 })], byZone],
    ['let its selector and affinity pick more zones', threeZones, { ...byZone, requirements: [on(ZONE, 'In', 'a')] }],
    ['give its pools more nodes', [pool('web', { zones: zones('a', 'b', 'c') })], byZone],
    ['raise the limits of its pools', [launched('work', { limits: { nodes: 1 } })], byHost],
  ])('the fix is to %s: %#', (fix, pools, asked) => {
    expect(reportOn(pools, [pod('app', { ...asked, replicas: 3 })]).findings).toMatchObject([
      { fix: `${fix}, or lower its replicas.` },
    ]);
  });
});

describe('pod slots count only the nodes that the pods can reach', () => {
  describe.each([
    [TYPE, 'small', 'other'],
    [ZONE, 'a', 'b'],
    ['capacity', 'spot', 'on-demand'],
  ])('where DaemonSets fill the nodes with one %s', (key, full, free) => {
    const types = [type('small', 2, 3), type('other', 2, 3)];
    const pools = [
      launched('work', { types, zones: subnets('s1', 's2'), labels: { capacity: { values: ['spot', 'on-demand'] } } }),
    ];
    const at = (value: string) => ({ requirements: [on(key, 'In', value)] });
    const daemons = (length: number) =>
      Array.from({ length }, (_, index) => pod(`agent-${index}`, { daemon: 'selected-nodes', ...at(full) }));

    test.each([
      [2, []],
      [3, SHORT],
      [5, SHORT],
    ])('%i of them on 3 slots give a pod that selects it %j', (length, expected) => {
      expect(codesOn(pools, [...daemons(length), pod('app', at(full))])).toEqual(expected);
    });

    test('pods that can go elsewhere are not counted', () => {
      const others = [pod('elsewhere', at(free)), pod('anywhere')];
      expect(codesOn(pools, [...daemons(5), ...others])).toEqual([]);
      expect(reportOn(pools, [...daemons(5), pod('app', at(full)), ...others]).findings).toMatchObject([
        { message: expect.stringMatching(/^1 pod can run only/) },
      ]);
    });
  });

  const limited = (cpu: number) => [launched('work', { types: SIZES, limits: { cpu } })];
  const agent = (more: Asked = {}) =>
    pod('agent', { daemon: 'selected-nodes', requirements: [on('home', 'DoesNotExist')], ...more });

  test.each<[string, number, Pools, Asked]>([
    ['a type above the limit adds none', 30, limited(7), {}],
    ['the type that makes the most of a limit', 100, limited(16), {}],
    ['only its own types', 80, limited(16), { requirements: [on(TYPE, 'In', 'small')] }],
    ['only its own hosts', 10, [listed('a', 'b', 'c')], { requirements: [on(HOST, 'In', 'a', 'b')] }],
    [
      'one named host of a launched pool',
      50,
      [launched('work', { types: SIZES })],
      { requirements: [on(HOST, 'In', 'a')] },
    ],
    ['a limit on pods', 20, [launched('work', { types: SIZES, limits: { pods: 25 } })], {}],
    [
      'its own architecture',
      20,
      [launched('work', { types: SIZES, limits: { cpu: 4 } }, { architecture: ARM64, types: SIZES })],
      { requirements: [ON_AMD64] },
    ],
  ])('%s: %d', (_, replicas, pools, asked) => {
    expectRoomFor(replicas, pools, asked);
  });

  test('pods with different selectors share the nodes that both reach', () => {
    const other = (...requirements: any[]) => [pod('other', { replicas: 6, requirements })];
    expectRoomFor(
      9,
      [listed('a', 'b', 'c', 'd')],
      { requirements: [on(HOST, 'In', 'a', 'b')] },
      other(on(HOST, 'In', 'b', 'c')),
    );
    expectRoomFor(74, limited(16), { requirements: [on(TYPE, 'In', 'small')] }, other(on(TYPE, 'NotIn', 'large')));
  });

  test('a DaemonSet takes a slot only where it runs', () => {
    expectRoomFor(18, limited(4), {}, [agent()]);
    expectRoomFor(20, limited(4), {}, [agent({ requirements: [on(TYPE, 'In', 'large')] })]);
    expectRoomFor(9, [listed('a', 'b')], {}, [agent({ requirements: [on(HOST, 'In', 'a')] })]);
  });

  test('a pool is too small for its DaemonSets only if its roomiest type is', () => {
    const agents = ['a', 'b'].map((name) => ({ ...agent(), name }));
    expect(codesOn([launched('work', { types: [type('tiny', 1, 1), ...SIZES] })], agents)).toEqual([]);
    expect(codesOn([launched('work', { types: [type('tiny', 1, 1), ...SIZES], limits: { cpu: 1 } })], agents)).toEqual(
      SHORT,
    );
  });

  test('the finding names the limits', () => {
    expect(reportOn(limited(4), [pod('app', { replicas: 21 })]).findings[0].message.split('\n  ')).toEqual([
      '21 pods can run only on these pools, which have room for 20.',
      'work  its limits allow at most 2 nodes of up to 10 pod slots, 0 of them for DaemonSets',
      "Fix: raise the pool's `limits`, or set a higher `maxPods`.",
    ]);
  });

  test('an unknown label or capacity is taken to be enough', () => {
    expect(codesOn([pool('web', { labels: fixedLabels({ team: UNKNOWN }) })], [pod('app', { replicas: 999 })])).toEqual(
      [],
    );
  });
});
