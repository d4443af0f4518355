import { NODE_NAME } from '../../lib/kubernetes/labels';
import { constraintsOf } from '../../lib/kubernetes/pod-spec';
import { UNKNOWN_TOLERATION } from '../../lib/kubernetes/toleration';
import { UNKNOWN } from '../../lib/util/unknown';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const OWN = { topologyKey: 'zone', labelSelector: { matchLabels: { app: 'web' } } };

const terms = (...nodeSelectorTerms: object[]) => ({
  affinity: { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms } } },
});
const apart = (more: object) => ({ affinity: { podAntiAffinity: { [REQUIRED]: [{ ...OWN, ...more }] } } });
const spread = (more: object) => ({
  topologySpreadConstraints: [{ ...OWN, maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', ...more }],
});
const read = (spec: unknown) => constraintsOf(spec, { app: 'web' }, 'shop');

test('null asks for nothing, as an empty spec does', () => {
  const nothing = {
    tolerations: [],
    requirements: [],
    topologyKeys: [],
    spreads: [],
    hostNetwork: false,
    usesClusterDns: true,
  };
  expect(read({})).toEqual(nothing);
  expect(read({ tolerations: null, nodeSelector: null, affinity: { nodeAffinity: null }, dnsPolicy: '' })).toEqual(
    nothing,
  );
});

test('a selector, expressions and fields become requirements', () => {
  const term = {
    matchExpressions: [{ key: 'k', operator: 'Exists' }],
    matchFields: [{ key: 'metadata.name', operator: 'In', values: ['n1'] }],
  };
  expect(read({ nodeSelector: { role: null }, ...terms(term) })).toMatchObject({
    requirements: [{ key: 'role', operator: 'In', values: [''] }],
    affinityTerms: [[{ key: 'k' }, { key: NODE_NAME, values: ['n1'] }]],
  });
});

test('a preference asks for nothing', () => {
  const affinity = {
    nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: {} }] },
  };
  expect(read({ affinity, ...spread({ whenUnsatisfiable: 'ScheduleAnyway' }) })).toEqual(read({}));
});

test.each([
  [{}, true],
  [{ labelSelector: {} }, true],
  [{ labelSelector: { matchExpressions: [{ key: 'app', operator: 'NotIn', values: ['db'] }] } }, true],
  [{ namespaces: ['shop'] }, true],
  [{ namespaces: ['other'], namespaceSelector: {} }, true],
  [{ namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'shop' } } }, true],
  [{ labelSelector: null }, false],
  [{ labelSelector: { matchLabels: { app: 'db' } } }, false],
  [{ labelSelector: { matchExpressions: [{ key: 'app', operator: 'NotIn', values: [UNKNOWN] }] } }, false],
  [{ namespaces: ['other'] }, false],
  [{ namespaceSelector: { matchExpressions: [{ key: 'tier', operator: 'DoesNotExist' }] } }, false],
])("whether an anti-affinity with %j is sure to keep a pod's own replicas apart is %s", (more, isOwn) => {
  expect(read(apart(more)).spreads).toEqual(isOwn ? [{ topologyKey: 'zone', perDomain: 1 }] : []);
});

test('a hard spread needs its label, and limits replicas only with minDomains', () => {
  expect(read(spread({}))).toMatchObject({ topologyKeys: ['zone'], spreads: [] });
  expect(read(spread({ maxSkew: 2, minDomains: 3 })).spreads).toEqual([
    { topologyKey: 'zone', perDomain: 2, minDomains: 3 },
  ]);
});

test.each([
  [{ hostNetwork: true }, false],
  [{ hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' }, true],
  [{ dnsPolicy: 'Default' }, false],
  [{ dnsPolicy: UNKNOWN }, false],
])('whether %j uses cluster DNS is %s', (spec, expected) => {
  expect(read(spec).usesClusterDns).toBe(expected);
});

test.each([
  [{}, undefined],
  [{ os: { name: 'linux' } }, 'linux'],
  [{ os: { name: 'windows' } }, 'windows'],
  [{ nodeSelector: { 'beta.kubernetes.io/os': 'windows' } }, 'windows'],
  [{ nodeSelector: { 'node.kubernetes.io/windows-build': '10.0.20348' } }, 'windows'],
  [terms({ matchExpressions: [{ key: 'kubernetes.io/os', operator: 'NotIn', values: ['linux'] }] }), 'windows'],
  [terms({ matchExpressions: [{ key: 'kubernetes.io/os', operator: 'In', values: ['linux', 'windows'] }] }), undefined],
])('the OS that %j names is %s', (spec, os) => {
  expect(read(spec).os).toBe(os);
});

test('a token in place of any part is unknown, and never refused', () => {
  const { tolerations, requirements, affinityTerms } = read(UNKNOWN);
  expect(tolerations).toEqual([UNKNOWN_TOLERATION]);
  expect([...requirements, ...affinityTerms!.flat()].map(({ key }) => key)).toContain(UNKNOWN);
  expect(read(apart({ labelSelector: UNKNOWN })).spreads).toEqual([]);
});

test.each<[unknown, string]>([
  [[], 'the pod spec is not valid: it must be a map'],
  [{ tolerations: { key: 'k' } }, 'tolerations is not valid: it must be a list'],
  [
    { tolerations: [{ key: 'k', value: true }] },
    'tolerations[0].value is not valid: it must be a string (quote it); got true',
  ],
  [{ tolerations: [{ key: 'k', efect: 'NoSchedule' }] }, 'tolerations[0].efect is not valid: the fields here are'],
  [{ tolerations: [null] }, 'needs the operator Exists; got nothing'],
  [{ nodeSelector: { 'a b': 'c' } }, 'nodeSelector.a b is not valid'],
  [{ hostNetwork: 'true' }, 'it must be true or false'],
  [{ dnsPolicy: 'Cluster' }, 'dnsPolicy is not valid: it is one of ClusterFirst'],
  [{ affinity: { '': {} } }, 'the fields here are'],
  [{ affinity: { nodeAffinity: { required: {} } } }, 'affinity.nodeAffinity.required is not valid'],
  [{ affinity: { podAntiAffinity: { required: [] } } }, 'affinity.podAntiAffinity.required is not valid'],
  [terms(), 'at least one term'],
  [terms({ matchLabels: {} }), 'nodeSelectorTerms[0].matchLabels is not valid'],
  [apart({ topologyKey: '', labelSelector: null }), 'it needs a label key'],
  [apart({ labelSelector: { app: 'web' } }), 'the fields here are matchLabels, matchExpressions'],
  [
    apart({ labelSelector: { matchExpressions: [{ key: 'k', operator: 'Gt', values: ['1'] }] } }),
    'it is one of In, NotIn',
  ],
  [spread({ maxSkew: 0 }), 'maxSkew is not valid: it must be at least 1'],
  [spread({ whenUnsatisfiable: 'doNotSchedule' }), 'it is one of DoNotSchedule, ScheduleAnyway'],
])('%j is refused', (spec, message) => {
  expect(() => read(spec)).toThrow(message);
});
