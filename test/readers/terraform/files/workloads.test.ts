import { ARM, GENERAL, ON_ARM, Planned, planOf, pod, verdictOnFiles, verdictOnPlan } from './plans';
import { catalogueDescription } from '../../../../lib/readers/charts/description/read-description';

function kubectl(name: string, object: object): Planned {
  const text = JSON.stringify(object);
  const after = { yaml_body: text, yaml_body_parsed: text };
  return { address: `kubectl_manifest.${name}`, after, sensitive: { yaml_body: true } };
}

test.each<Planned>([
  kubectl('job', pod(ON_ARM, 'job')),
  { address: 'kubernetes_manifest.job["a"]', after: { manifest: pod(ON_ARM, 'job') }, unknown: { object: true } },
  {
    address: 'kubernetes_pod_v1.job[0]',
    after: {
      metadata: [{ name: 'job' }],
      spec: [{ node_selector: ON_ARM.nodeSelector, toleration: [], container: [{ name: 'c', image: 'c' }] }],
    },
    unknown: { spec: [{ node_name: true, scheduler_name: true, container: [{ resources: true }] }] },
  },
])('the pod of $address is checked, at that address', async (resource) => {
  expect((await verdictOnPlan([GENERAL, ARM, resource])).findings).toEqual([`error unschedulable ${resource.address}`]);
});

test('a NodePool and its class are a pool, though Karpenter is installed elsewhere', async () => {
  const requirements = [{ key: 'kubernetes.io/arch', operator: 'In', values: ['arm64'] }];
  const nodeClassRef = { group: 'karpenter.k8s.aws', kind: 'EC2NodeClass', name: 'default' };
  const objects = [
    kubectl('pool', {
      apiVersion: 'karpenter.sh/v1',
      kind: 'NodePool',
      metadata: { name: 'burst' },
      spec: { template: { spec: { requirements, nodeClassRef } } },
    }),
    kubectl('class', {
      apiVersion: 'karpenter.k8s.aws/v1',
      kind: 'EC2NodeClass',
      metadata: { name: 'default' },
      spec: { amiSelectorTerms: [{ alias: 'al2023@latest' }] },
    }),
  ];

  expect(await verdictOnPlan([GENERAL, ...objects], ON_ARM)).toMatchObject({ findings: [], pods: { web: ['burst'] } });
});

test('a manifest that only the apply knows is named', async () => {
  const late = { address: 'kubectl_manifest.late', after: {}, unknown: { yaml_body: true, yaml_body_parsed: true } };

  expect((await verdictOnPlan([GENERAL, late])).findings).toEqual(['warning unverifiable kubectl_manifest.late']);
});

test('an add-on is placed by its configuration_values', async () => {
  const after = { cluster_name: 'shop', addon_name: 'coredns', configuration_values: JSON.stringify(ON_ARM) };

  const { findings, messages } = await verdictOnPlan([GENERAL, ARM, { address: 'aws_eks_addon.dns', after }]);

  expect(findings).toContain('error unschedulable aws_eks_addon.dns');
  expect(messages).toContain('had untolerated taint {arch: arm64}');
});

describe('a helm_release', () => {
  const description = catalogueDescription('metrics-server');
  const release = (chart: string, more: object = {}): Planned => ({
    address: 'helm_release.it',
    after: {
      name: 'it',
      chart,
      repository: 'https://charts.example',
      version: description.chartVersion,
      values: [JSON.stringify(ON_ARM)],
      ...more,
    },
  });

  test("of the catalogue's chart is checked with its values and its settings", async () => {
    const set = [{ name: 'tolerations[0].operator', value: 'Exists' }];

    const [broken, mended] = [release('metrics-server'), release('metrics-server', { set })];

    expect((await verdictOnPlan([GENERAL, ARM, broken])).findings).toEqual(['error unschedulable helm_release.it']);
    expect((await verdictOnPlan([GENERAL, ARM, mended])).findings).toEqual([]);
  });

  test('of another chart is named, until its description is among the inputs', async () => {
    const files = { 'plan.json': planOf([GENERAL, ARM, release('meter')]), 'web.json': pod() };

    const [without, described] = [files, { ...files, 'meter.json': { ...description, chart: 'meter' } }];

    expect((await verdictOnFiles(without)).findings).toEqual(['warning unverifiable helm_release.it']);
    expect((await verdictOnFiles(described)).findings).toContain('error unschedulable helm_release.it');
  });

  test("of Karpenter's CRDs hides no pod", async () => {
    expect((await verdictOnPlan([GENERAL, release('karpenter-crd')])).findings).toEqual([]);
  });

  test.each(['plan.json', 'out/plan.json'])('of a local chart takes the place of that chart, from %s', async (file) => {
    const { findings, messages } = await verdictOnFiles({
      [file]: planOf([GENERAL, release('./charts/till', { repository: null, version: null })]),
      'charts/till/Chart.yaml': 'apiVersion: v2\nname: till\nversion: 1.0.0\n',
      'web.json': pod(),
    });

    expect(findings).toEqual(['warning unverifiable helm_release.it']);
    expect(messages).toContain('the chart till 1.0.0');
  });
});
