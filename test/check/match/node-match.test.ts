import { labelValues, selectedShare, Share, shareMeeting } from '../../../lib/check/match/node-match';
import { Architecture } from '../../../lib/kubernetes/architecture';
import { Requirement } from '../../../lib/kubernetes/requirement';
import { NodeProfile } from '../../../lib/model/profiles';
import { UNKNOWN } from '../../../lib/util/unknown';

const on = (key: string, operator: string, ...values: string[]): Requirement => ({ key, operator, values });

const NODE: NodeProfile = {
  architecture: Architecture.ARM64,
  labels: { team: 'web', secret: UNKNOWN },
  taints: [],
  varyingLabels: { zone: [on('zone', 'In', 'a', 'b')], generation: [on('generation', 'Gt', '5')], free: [] },
  labelSets: [
    { type: 'small', cpus: '2' },
    { type: 'large', cpus: '8', gpu: 't4' },
  ],
  labelAliases: { 'old/team': 'team' },
};

test.each<[keyof typeof Share, Requirement[]]>([
  ['ALL', []],
  ['ALL', [on('team', 'In', 'web'), on('old/team', 'In', 'web')]],
  ['ALL', [on('kubernetes.io/arch', 'In', 'arm64'), on('beta.kubernetes.io/os', 'In', 'linux')]],
  ['ALL', [on('kubernetes.io/hostname', 'Exists'), on('secret', 'Exists')]],
  ['ALL', [on('zone', 'NotIn', 'c'), on('generation', 'Gt', '4'), on('cpus', 'Lt', '9')]],
  ['ALL', [on('constructor', 'DoesNotExist')]],
  ['SOME', [on('kubernetes.io/hostname', 'In', 'n1')]],
  ['SOME', [on('zone', 'In', 'a'), on('generation', 'Lt', '7')]],
  ['SOME', [on('free', 'Exists')]],
  ['SOME', [on('type', 'In', 'large'), on('gpu', 'Exists')]],
  ['UNDECIDED', [on('secret', 'In', 'x')]],
  ['UNDECIDED', [on('team', 'In', UNKNOWN)]],
  ['UNDECIDED', [on('zone', 'In', UNKNOWN)]],
  ['UNDECIDED', [on(UNKNOWN, 'Exists')]],
  ['NONE', [on('kubernetes.io/os', 'In', 'windows')]],
  ['NONE', [on('absent', 'In', UNKNOWN)]],
  ['NONE', [on('secret', 'In', 'x'), on('team', 'In', 'db')]],
  ['NONE', [on('team', 'In', 'db'), on(UNKNOWN, 'Exists')]],
  ['NONE', [on('zone', 'In', 'a'), on('zone', 'In', 'b')]],
  ['NONE', [on('generation', 'Lt', '6')]],
  ['NONE', [on('type', 'In', 'small'), on('cpus', 'Gt', '4')]],
])('%s of the nodes meet %j', (share, requirements) => {
  expect(Share[shareMeeting(requirements, NODE)]).toBe(share);
});

test('the selector and one term must hold on the same node, and an empty term holds on none', () => {
  const share = (requirements: Requirement[], ...affinityTerms: Requirement[][]) =>
    Share[selectedShare({ tolerations: [], requirements, affinityTerms }, NODE)];
  expect(share([], [on('team', 'In', 'db')], [on('team', 'In', 'web')])).toBe('ALL');
  expect(share([on('zone', 'In', 'a')], [on('zone', 'In', 'b')])).toBe('NONE');
  expect(share([], [])).toBe('NONE');
});

test('the values of a label are listed where they are known', () => {
  const keys = ['team', 'absent', 'zone', 'gpu', 'generation'];
  expect(keys.map((key) => labelValues(key, NODE))).toEqual([
    ['web'],
    [undefined],
    ['a', 'b'],
    [undefined, 't4'],
    [UNKNOWN],
  ]);
});
