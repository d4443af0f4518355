import fc from 'fast-check';
import { select, selectAny, Selection, valuesOf } from '../../../lib/check/match/select';
import { fixedLabels, hasValue, labelsMeeting, UNKNOWN_LABEL } from '../../../lib/kubernetes/label-values';
import { meets, Requirement } from '../../../lib/kubernetes/requirement';
import { UNKNOWN } from '../../../lib/util/unknown';
import { ARM64, HOST, hosts, on, template, ZONE, zones } from '../../support/models';

const typeOf = (labels: Record<string, string>) => ({ name: labels.type, labels: fixedLabels(labels), capacity: {} });

const { nodes: NODES } = template({
  architecture: ARM64,
  labels: {
    ...fixedLabels({ team: 'web', secret: UNKNOWN }),
    ...labelsMeeting([on('generation', 'Gt', '5')]),
    free: { absent: true },
    'old/team': { sameAs: 'team' },
    'feature.example.com/*': UNKNOWN_LABEL,
  },
  zones: zones('a', 'b'),
  types: [typeOf({ type: 'small', cpus: '2' }), typeOf({ type: 'large', cpus: '8', gpu: 't4' })],
  unlistedTypes: [typeOf({ type: 'next', cpus: UNKNOWN })],
});

function coverage(selection: Selection): string {
  if ('unmet' in selection) {
    return 'none';
  }
  return selection.undecided.length > 0 ? 'unknown' : selection.narrowedBy.length > 0 ? 'some' : 'all';
}

test.each<[string, Requirement[]]>([
  ['all', []],
  ['all', [on('team', 'In', 'web'), on('old/team', 'In', 'web')]],
  ['all', [on('kubernetes.io/arch', 'In', 'arm64'), on('beta.kubernetes.io/os', 'In', 'linux')]],
  ['all', [on(HOST, 'Exists'), on('secret', 'Exists')]],
  ['all', [on(ZONE, 'NotIn', 'c'), on('generation', 'Gt', '4'), on('cpus', 'Lt', '9')]],
  ['all', [on('constructor', 'DoesNotExist')]],
  ['all', [on('team', 'In', 'web', UNKNOWN), on('absent', 'NotIn', UNKNOWN)]],
  ['some', [on(HOST, 'In', 'n1')]],
  ['some', [on(ZONE, 'In', 'a'), on('generation', 'Lt', '7')]],
  ['some', [on('free', 'Exists')]],
  ['some', [on('type', 'In', 'large'), on('gpu', 'Exists')]],
  ['unknown', [on('secret', 'In', 'x')]],
  ['unknown', [on('team', 'In', UNKNOWN)]],
  ['unknown', [on(ZONE, 'In', UNKNOWN)]],
  ['unknown', [on(UNKNOWN, 'Exists')]],
  ['unknown', [on('feature.example.com/avx', 'In', 'true')]],
  ['unknown', [on('type', 'In', 'next')]],
  ['none', [on('kubernetes.io/os', 'In', 'windows')]],
  ['none', [on('absent', 'In', UNKNOWN)]],
  ['none', [on('secret', 'In', 'x'), on('team', 'In', 'db')]],
  ['none', [on('team', 'In', 'db'), on(UNKNOWN, 'Exists')]],
  ['none', [on(ZONE, 'In', 'a'), on('failure-domain.beta.kubernetes.io/zone', 'In', 'b')]],
  ['none', [on('generation', 'Lt', '6')]],
  ['none', [on('cpus', 'In', '7')]],
  ['none', [on('type', 'In', 'small'), on('cpus', 'Gt', '4')]],
])('%s of the nodes meet %j', (expected, requirements) => {
  expect(coverage(select(NODES, requirements))).toBe(expected);
});

test('a selection keeps the zones, types and hosts that matched', () => {
  expect(select(NODES, [on(ZONE, 'NotIn', 'a'), on('gpu', 'Exists'), on(HOST, 'In', 'n1', 'n2')])).toMatchObject({
    nodes: { zones: [{ name: 'b' }], types: [{ name: 'large' }], labels: { [HOST]: { values: ['n1', 'n2'] } } },
  });
});

test('only the requirements that fail are named', () => {
  const wrong = [on('team', 'In', 'db'), on('cpus', 'In', '7')];
  expect(select(NODES, [on(ZONE, 'In', 'a'), on('type', 'In', 'small'), ...wrong])).toEqual({ unmet: wrong });
});

test('the values of a label are listed where they are known', () => {
  const keys = ['team', 'absent', ZONE, 'gpu', 'secret'];
  expect(keys.map((key) => valuesOf(NODES, key)).map(({ values, absent }) => [values, Boolean(absent)])).toEqual([
    [['web'], false],
    [[], true],
    [['a', 'b'], false],
    [['t4'], true],
    [undefined, false],
  ]);
});

test('a selection agrees with trying each node in turn', () => {
  const types = [
    { type: 's', cpus: '2' },
    { type: 'l', cpus: '8', gpu: 't4' },
  ] as Array<Record<string, string>>;
  const { nodes } = template({
    zones: zones('a', 'b'),
    hosts: hosts('a', 'c'),
    types: types.map(typeOf),
    labels: fixedLabels({ team: 'a' }),
  });
  const all = types.flatMap((labels) =>
    ['a', 'b'].flatMap((zone) =>
      ['a', 'c'].map((host): Record<string, string> => ({ ...labels, team: 'a', [ZONE]: zone, [HOST]: host })),
    ),
  );
  const keys = [ZONE, HOST, 'type', 'cpus', 'gpu', 'team', 'absent'];
  const requirement = fc.record({
    key: fc.constantFrom(...keys),
    operator: fc.constantFrom('In', 'In', 'NotIn', 'NotIn', 'Exists', 'DoesNotExist', 'Gt'),
    values: fc.subarray(['4', 'a', 'b', 'c', 's', 'l', '8', 't4'], { minLength: 1 }),
  });
  const seen = new Set<string>();
  const property = fc.property(
    fc.array(fc.array(requirement, { maxLength: 3 }), { minLength: 1, maxLength: 2 }),
    (terms) => {
      const matching = all.filter((labels) =>
        terms.some((term) => term.every((each) => meets(labels[each.key], each))),
      );
      const selection = selectAny(nodes, terms);
      seen.add(coverage(selection));
      expect('unmet' in selection).toBe(matching.length === 0);
      if (terms.length === 1 || coverage(selection) === 'all') {
        expect(coverage(selection) === 'all').toBe(matching.length === all.length);
      }
      for (const key of 'nodes' in selection ? keys : []) {
        const found = valuesOf((selection as any).nodes, key);
        const real = new Set(matching.map((labels) => labels[key]));
        expect([...real].filter((value) => !(value === undefined ? found.absent : hasValue(found, value)))).toEqual([]);
        if (terms.length === 1) {
          expect(found.values!.length + Number(found.absent ?? 0)).toBe(real.size);
        }
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 1500 });
  expect([...seen].sort()).toEqual(['all', 'none', 'some']);
});
