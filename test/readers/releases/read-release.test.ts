import { contextOf, helmRelease, releasesOf, REPOSITORY, source } from './support';
import { isCertain } from '../../../lib/model/workload';
import { catalogueDescription } from '../../../lib/readers/charts/description/read-description';
import { describedRelease } from '../../../lib/readers/releases/described';
import { readChartRelease } from '../../../lib/readers/releases/read-release';
import { symbol } from '../../../lib/readers/terraform/language/symbols';
import { withRemovals } from '../../../lib/readers/workload-facts';

const ofCatalogue = (chart: string) => ({ chart, version: catalogueDescription(chart).chartVersion });
const METRICS = ofCatalogue('metrics-server');

function checked(chart: object, spec: object = {}, repository: object = REPOSITORY) {
  return readChartRelease(releasesOf(helmRelease(spec, chart), [repository])[0], contextOf()).facts;
}

test('a chart of the catalogue is checked with its values, and its pods lead to the release', () => {
  const { pods, findings, isIncomplete, inputs } = checked(METRICS, { values: { nodeSelector: { pool: 'a' } } });
  expect(pods).toMatchObject([
    {
      name: 'metrics-server',
      namespace: 'apps',
      origin: 'release.yaml:1',
      release: 'HelmRelease shop',
      requirements: [{ key: 'pool', values: ['a'] }],
      architectures: ['amd64', 'arm64'],
      unknowns: undefined,
    },
  ]);
  expect([findings, isIncomplete, inputs?.[0].outcome]).toEqual([[], undefined, 'read']);
});

test.each([
  ['another version', { version: '0.0.1' }, {}, 'chart-description-mismatch', 'but it installs 0.0.1'],
  ['a range', { version: '3.x' }, {}, 'unverifiable', 'it takes 3.x'],
  ['no version', { version: null }, {}, 'unverifiable', 'it takes the latest version'],
  ['a variable for a version', { version: symbol('${V}') }, {}, 'unverifiable', 'its version is not known'],
  ['unseen values', {}, { valuesFrom: [{ kind: 'Secret', name: 'a' }] }, 'unverifiable', 'values from Secret a'],
])('with %s, no pod is certain and a warning says why', (_, chart, spec, code, words) => {
  const { pods, findings, isIncomplete } = checked({ ...METRICS, ...chart }, spec);
  expect([pods.map(isCertain), isIncomplete]).toEqual([[false], true]);
  expect(findings).toMatchObject([
    { code, severity: 'warning', headline: expect.stringContaining(words), subject: { origin: 'release.yaml:1' } },
  ]);
});

test('a chart that is not known is unverifiable by name', () => {
  const facts = checked({ chart: 'my-karpenter' });
  expect(facts).toMatchObject({ pods: [], isIncomplete: true, unseenScalers: ['karpenter'] });
  expect(facts.inputs).toMatchObject([{ path: 'release.yaml:1', outcome: 'unjudged' }]);
  expect(facts.findings?.[0].headline).toContain('HelmRelease shop (the chart my-karpenter 1.2.3) are not checked');
  expect(checked({ chart: 'node-pools' }).addsPools).toBe('with-karpenter');
});

test('an unknown chart that only selects a NodePool is not assumed to make one', () => {
  const addsPools = (values: object) => checked({}, { values }).addsPools;
  expect(addsPools({ web: { nodeSelector: { 'karpenter.sh/nodepool': 'a' } } })).toBeUndefined();
  expect(addsPools({ extraObjects: [{ kind: 'NodePool' }] })).toBe('with-karpenter');
});

test.each([
  [{}, '`cdktf-schedulable describe-chart shop --repo https://charts.example.test --version 1.2.3`'],
  [{ version: '1.x' }, '`cdktf-schedulable describe-chart` for its chart'],
  [{ chart: 'a;b' }, '`cdktf-schedulable describe-chart` for its chart'],
])('the fix for an unknown chart with %j is to run %s', (chart, command) => {
  expect(checked(chart).findings?.[0].fix).toContain(command);
});

test('a release that disables its hooks for both install and upgrade has no pods of them', () => {
  const off = { disableHooks: true };
  const hasJob = (spec: object) => checked(ofCatalogue('cert-manager'), spec).pods.some(({ kind }) => kind === 'Job');
  expect([hasJob({ install: off }), hasJob({ install: off, upgrade: off })]).toEqual([true, false]);
});

test("another publisher's chart is not taken for its namesake in the catalogue", () => {
  const repository = source('HelmRepository', { url: 'oci://registry.example.test/bitnamicharts' });
  expect(checked(METRICS, {}, repository).pods).toEqual([]);
});

test('a damaged release is an error with its line', () => {
  expect(checked(METRICS, { values: 'a: b' }).findings).toMatchObject([
    { code: 'unreadable-input', details: [expect.stringMatching(/^release.yaml:\d+: spec.values must be a map/)] },
  ]);
});

describe('describedRelease', () => {
  test('takes the description of the very version, wherever it is', () => {
    const own = { ...catalogueDescription('metrics-server'), chartVersion: '9.0.0', pods: [] };
    const podsOf = (version: string) => describedRelease({ ...METRICS, version, values: {} }, [own])?.pods.length;
    expect([podsOf('v9.0.0'), podsOf(METRICS.version)]).toEqual([0, 1]);
  });

  test.each([
    { chart: `oci://registry.example.test/a/metrics-server:${METRICS.version}` },
    { chart: `https://charts.example.test/metrics-server-${METRICS.version}.tgz` },
    { chart: 'stable/metrics-server', version: METRICS.version },
  ])('knows the chart in %j', (reference) => {
    expect(describedRelease({ ...reference, values: {} }, [])?.pods.map(isCertain)).toEqual([true]);
  });

  test('knows the roles of the catalogue, and the taints that its charts remove', () => {
    const cilium = (values: object) => withRemovals(describedRelease({ ...ofCatalogue('cilium'), values }, [])!, []);
    const keys = (values: object) => cilium(values).removals?.map(({ key }) => key);
    expect(keys({})).toEqual(['node.kubernetes.io/not-ready', 'node.cilium.io/agent-not-ready']);
    expect(keys({ agentNotReadyTaintKey: 'example.test/a' })).toEqual([
      'example.test/a',
      'node.kubernetes.io/not-ready',
    ]);
    expect(cilium({ kubeProxyReplacement: true }).pods.find(({ name }) => name === 'cilium')?.role).toBe(
      'service-proxy',
    );
    expect(describedRelease({ ...ofCatalogue('karpenter'), values: {} }, [])?.pods[0].role).toBe('karpenter');
  });
});

test("the values replace the EFA plugin's instance types, if its description has any", () => {
  const stock = catalogueDescription('aws-efa-k8s-device-plugin');
  const bare = { ...stock, pods: stock.pods.map((pod) => ({ ...pod, spec: { ...pod.spec, affinity: undefined } })) };
  const release = { ...ofCatalogue(stock.chart), values: { supportedInstanceLabels: { values: ['p5.48xlarge'] } } };
  const [listed, unlisted] = [stock, bare].map((each) => describedRelease(release, [each])!.pods[0].affinityTerms);

  expect(listed![0]).toContainEqual({
    key: 'node.kubernetes.io/instance-type',
    operator: 'In',
    values: ['p5.48xlarge'],
  });
  expect(unlisted).toBeUndefined();
});
