import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  AwsLoadBalancerController,
  CertManager,
  ClusterAutoscaler,
  EksAddon,
  ExistingNodePool,
  ExternalDns,
  ExternalSecrets,
  Keda,
  PodPlacement,
  StartupTaint,
} from 'cdktf-schedulable';
import { chartValues, identitiesIn, statementsIn } from './support';
import { describedCluster } from '../../../support/clusters';
import { argumentsOf, codesOf, synthApp, waitsFor } from '../../../support/synth';
import { adoptedCluster, allOfType, ARM64_TOLERATION, awsStack, newCluster } from '../clusters';

const ROLE = 'arn:aws:iam::111122223333:role/Own';
const READ_BUCKET = { sid: 'Own', actions: ['s3:GetObject'], resources: ['*'] };

function install(Chart: any, props: object = {}, made: any = newCluster()) {
  return { ...made, chart: new Chart(made.stack, 'Chart', { cluster: made.cluster, ...props }) };
}

describe.each([
  [
    'AwsLoadBalancerController',
    AwsLoadBalancerController,
    'kube-system',
    'aws-load-balancer-controller',
    (each: object) => each,
  ],
  ['ClusterAutoscaler', ClusterAutoscaler, 'kube-system', 'cluster-autoscaler', (rbac: object) => ({ rbac })],
  ['ExternalDns', ExternalDns, 'external-dns', 'external-dns', (each: object) => each],
])('%s', (_name, Chart, namespace, account, nest) => {
  test.each([true, false])('needs only a cluster, with bootstrapMode %p', (bootstrapMode) => {
    const { app, stack, cluster, chart } = install(Chart, {}, newCluster({ bootstrapMode }));
    synthApp(app);
    expect(codesOf(cluster)).toEqual([]);
    expect(identitiesIn(stack)).toEqual([`${namespace}/${account}`]);
    expect(chartValues(chart)).toMatchObject({
      tolerations: [ARM64_TOLERATION],
      ...nest({ serviceAccount: { name: account } }),
    });
  });

  test('gets its identity before the nodes are up, and waits for it', () => {
    const { cluster, chart } = install(Chart);
    expect(waitsFor(chart.release, chart.podIdentity.association)).toBe(true);
    expect(waitsFor(chart.podIdentity.association, cluster.systemPool.nodeGroup)).toBe(false);
  });

  test('has an identity that follows a renamed service account and another namespace', () => {
    const values = nest({ serviceAccount: { name: 'renamed' } });
    expect(identitiesIn(install(Chart, { values, namespace: 'ops' }).stack)).toEqual(['ops/renamed']);
    expect(identitiesIn(install(Chart, { valuesYaml: JSON.stringify(values) }).stack)).toEqual([
      `${namespace}/renamed`,
    ]);
  });

  test('refuses a blank that would erase the name of its service account', () => {
    expect(() => install(Chart, { values: nest({ serviceAccount: { name: null } }) })).toThrow(
      /\[prod\/Chart\] The value (rbac\.)?serviceAccount\.name is null, which erases/,
    );
  });

  test("adds the user's statements to its own", () => {
    const own = Object.keys(statementsIn(install(Chart).stack));
    const { stack } = install(Chart, { podIdentity: { statements: [READ_BUCKET] } });
    expect(Object.keys(statementsIn(stack))).toEqual([...own, 'Own']);
  });

  test("makes no role beside the user's own", () => {
    const { chart } = install(Chart, { podIdentity: { roleArn: ROLE } });
    expect(chart.podIdentity.role).toBeUndefined();
    expect(argumentsOf(chart.podIdentity.association).role_arn).toBe(ROLE);
  });

  test('needs no pod identity agent under IRSA', () => {
    const values = nest({ serviceAccount: { annotations: { 'eks.amazonaws.com/role-arn': ROLE } } });
    const { app, stack } = install(Chart, { values }, newCluster({ podIdentityAgent: false }));
    synthApp(app);
    expect(identitiesIn(stack)).toEqual([]);
    expect(() => install(Chart, { values, podIdentity: { roleArn: ROLE } })).toThrow('a role for IRSA. Keep one.');
    expect(() => synthApp(install(Chart, {}, newCluster({ podIdentityAgent: false })).app)).toThrow(
      'no pod identity agent',
    );
  });

  test('refuses an identity for another service account than its own', () => {
    expect(() => install(Chart, { podIdentity: { serviceAccount: 'other' } })).toThrow("but it follows the chart's");
  });

  test("takes its own stack's AWS provider", () => {
    const { app, cluster } = newCluster();
    const stack = awsStack(app, 'addons');
    const awsProvider = new AwsProvider(stack, 'other', { alias: 'other' });
    const { chart } = install(Chart, { awsProvider }, { stack, cluster });
    expect(synthApp(app).addons.resource.aws_eks_pod_identity_association).toEqual({
      [chart.podIdentity.association.friendlyUniqueId]: expect.objectContaining({ provider: 'aws.other' }),
    });
  });
});

describe('AwsLoadBalancerController', () => {
  test('is told its cluster, region and VPC', () => {
    expect(chartValues(install(AwsLoadBalancerController).chart)).toMatchObject({
      clusterName: 'prod',
      region: '<region>',
      vpcId: '<vpc_id>',
    });
  });

  test('comes after CoreDNS and before the add-ons whose Services its webhook would refuse', () => {
    const made = newCluster();
    const certManager = new CertManager(made.stack, 'CertManager', { cluster: made.cluster });
    const { chart, cluster } = install(AwsLoadBalancerController, {}, made);
    expect(waitsFor(certManager.release, chart.release)).toBe(true);
    expect(waitsFor(chart.release, cluster.coreDns.resource)).toBe(true);
  });

  test('can come after cert-manager, for its certificate', () => {
    const made = newCluster();
    const certManager = new CertManager(made.stack, 'CertManager', { cluster: made.cluster });
    const { chart } = install(
      AwsLoadBalancerController,
      { values: { enableCertManager: true }, after: [certManager] },
      made,
    );
    expect(waitsFor(chart.release, certManager.release)).toBe(true);
    expect(waitsFor(certManager.release, chart.release)).toBe(false);
  });

  test.each([
    [{}, 'prod'],
    [{ clusterName: 'legacy' }, 'legacy'],
  ])('with the values %j it can delete only the load balancers tagged %s', (values, name) => {
    const statements = Object.values(statementsIn(install(AwsLoadBalancerController, { values }).stack));
    const deleting = statements.filter(({ Action }) => Action.includes('elasticloadbalancing:DeleteLoadBalancer'));
    expect(deleting.map(({ Condition }) => Condition)).toEqual([
      { StringEquals: { 'aws:ResourceTag/elbv2.k8s.aws/cluster': name } },
    ]);
  });

  test("has a policy that fits IAM's 10,240 characters and names no partition", () => {
    const text = JSON.stringify(
      statementsIn(install(AwsLoadBalancerController, {}, newCluster({ clusterName: 'c'.repeat(100) })).stack),
    );
    expect(text.length).toBeLessThan(8000);
    expect(text).not.toContain('arn:aws:');
  });

  test('refuses a cluster that is not EKS', () => {
    expect(() => install(AwsLoadBalancerController, {}, describedCluster())).toThrow(
      'cluster must be an instance of EksCluster',
    );
  });
});

describe('ClusterAutoscaler', () => {
  const emptyPool = ({ stack, cluster }: any, props: object = {}) =>
    new ArchAwareNodePool(stack, 'Batch', {
      cluster,
      instanceTypes: ['c7i.large'],
      autoscaled: true,
      minSize: 0,
      maxSize: 5,
      ...props,
    });

  test.each([
    ['1.31', 'v1.31.5'],
    ['1.35', 'v1.35.2'],
    ['1.40', 'v1.40.0'],
  ])('on Kubernetes %s it runs %s', (kubernetesVersion, tag) => {
    expect(chartValues(install(ClusterAutoscaler, {}, newCluster({ kubernetesVersion })).chart).image).toEqual({ tag });
  });

  test('opens a pool that has no nodes', () => {
    const made = newCluster();
    new PodPlacement(made.stack, 'Job', {
      cluster: made.cluster,
      architectures: [Architecture.AMD64],
      pool: emptyPool(made),
    });
    expect(codesOf(made.cluster)).toEqual(['error unschedulable']);
    expect(codesOf(install(ClusterAutoscaler, {}, made).cluster)).toEqual([]);
  });

  test('cannot run on the pool that it must open, nor wait for DNS that runs there', () => {
    const pinned = newCluster();
    expect(codesOf(install(ClusterAutoscaler, { pool: emptyPool(pinned) }, pinned).cluster)).toContain(
      'error startup-deadlock',
    );
    const made = newCluster({ coreDns: false });
    new EksAddon(made.stack, 'Dns', { cluster: made.cluster, addonName: 'coredns', pool: emptyPool(made) });
    expect(codesOf(install(ClusterAutoscaler, {}, made).cluster)).toContain('error startup-deadlock');
  });

  test("discovers only autoscaled pools, by a tag among those that describe an empty pool's nodes", () => {
    const made = install(ClusterAutoscaler);
    emptyPool(made, { taints: [{ key: 'batch', value: 'yes', effect: 'NoSchedule' }] });
    const [enabled, ofCluster, ofPool] = chartValues(made.chart).autoDiscovery.tags;
    expect([enabled, ofCluster]).toEqual(['k8s.io/cluster-autoscaler/enabled', 'k8s.io/cluster-autoscaler/prod']);
    const tagged = allOfType(made.stack, 'aws_autoscaling_group_tag').map(({ for_each }) => JSON.stringify(for_each));
    expect(tagged).toEqual([expect.stringContaining(ofPool)]);
    expect(tagged[0]).toContain('k8s.io/cluster-autoscaler/node-template/taint/batch');
  });

  test("discovers all the cluster's groups where some are made elsewhere, and keeps the user's own tags", () => {
    expect(chartValues(install(ClusterAutoscaler, {}, adoptedCluster()).chart).autoDiscovery).toEqual({
      clusterName: 'prod',
    });
    const made = install(ClusterAutoscaler);
    new ExistingNodePool(made.stack, 'Old', {
      cluster: made.cluster,
      architecture: Architecture.AMD64,
      size: 1,
      maxSize: 3,
    });
    expect(chartValues(made.chart).autoDiscovery).toEqual({ clusterName: 'prod' });
    const values = { autoDiscovery: { tags: ['mine'] } };
    expect(chartValues(install(ClusterAutoscaler, { values }).chart).autoDiscovery.tags).toEqual(['mine']);
  });

  test.each([
    ['1.35', 'startup-taint'],
    ['1.28', 'ignore-taint'],
  ])('on %s it learns the start-up taints of pools that are declared after it, by --%s', (kubernetesVersion, flag) => {
    const made = install(ClusterAutoscaler, { values: { extraArgs: { v: 2 } } }, newCluster({ kubernetesVersion }));
    emptyPool(made, { startupTaints: [StartupTaint.EBS_CSI] });
    const { key } = StartupTaint.EBS_CSI;
    expect(chartValues(made.chart).extraArgs).toEqual({ v: 2, [`${flag}_${key}`]: key });
  });

  test("can resize only this cluster's groups", () => {
    const { Read, ReadNodeGroups, ScaleOwnGroups } = statementsIn(install(ClusterAutoscaler).stack);
    expect(Read.Action.filter((action: string) => !/:(Describe|Get)/.test(action))).toEqual([]);
    expect(ReadNodeGroups.Resource).toEqual(['arn:<partition>:eks:<region>:*:nodegroup/prod/*']);
    expect(ScaleOwnGroups.Condition).toEqual({ Null: { 'aws:ResourceTag/k8s.io/cluster-autoscaler/prod': 'false' } });
  });

  test('refuses the blank cluster name with which the chart would render no pod', () => {
    expect(() => install(ClusterAutoscaler, { valuesYaml: 'autoDiscovery:\n  clusterName:\n' })).toThrow(
      'The value autoDiscovery.clusterName is null',
    );
  });
});

describe('ExternalDns', () => {
  test('owns its records under the name of the cluster', () => {
    expect(chartValues(install(ExternalDns).chart).txtOwnerId).toBe('prod');
  });

  test('reads and changes only hostedZoneIds', () => {
    const made = newCluster();
    const hostedZoneIds = ['Z1', new TerraformVariable(made.stack, 'zone', {}).stringValue];
    const { stack, chart } = install(
      ExternalDns,
      { hostedZoneIds, values: { extraArgs: { 'aws-prefer-cname': true } } },
      made,
    );
    expect(chartValues(chart).extraArgs).toEqual({ 'zone-id-filter': ['Z1', '<zone>'], 'aws-prefer-cname': true });
    expect(statementsIn(stack).ManageRecords.Resource).toEqual([
      'arn:<partition>:route53:::hostedzone/Z1',
      'arn:<partition>:route53:::hostedzone/<zone>',
    ]);
  });

  test.each([{ name: 'cloudflare' }, 'cloudflare'])('gets no role for the provider %j, on any cluster', (provider) => {
    for (const made of [newCluster(), describedCluster()]) {
      expect(identitiesIn(install(ExternalDns, { values: { provider } }, made).stack)).toEqual([]);
    }
  });

  test('has an identity that follows namespaceOverride', () => {
    expect(identitiesIn(install(ExternalDns, { values: { namespaceOverride: 'dns' } }).stack)).toEqual([
      'dns/external-dns',
    ]);
  });

  test.each([
    [{ hostedZoneIds: [] }, 'hostedZoneIds'],
    [{ hostedZoneIds: ['example.com'] }, 'the id of a hosted zone'],
    [{ hostedZoneIds: ['Z1'], values: { provider: { name: 'google' } } }, 'hostedZoneIds is for Route 53 on EKS'],
    [{ hostedZoneIds: ['Z1'], values: { extraArgs: ['--once'] } }, 'Give it as a map'],
  ])('refuses %j', (props, message) => {
    expect(() => install(ExternalDns, props)).toThrow(message);
  });

  test('outside EKS it needs a provider, and takes no identity', () => {
    expect(() => install(ExternalDns, {}, describedCluster())).toThrow('Set the value provider.name.');
    const props = { values: { provider: { name: 'aws' } }, podIdentity: { roleArn: ROLE } };
    expect(() => install(ExternalDns, props, describedCluster())).toThrow('podIdentity needs an EKS cluster');
  });
});

describe('the podIdentity of a chart for any cluster', () => {
  const podIdentity = { statements: [READ_BUCKET] };

  test.each([
    [CertManager, 'cert-manager/cert-manager'],
    [ExternalSecrets, 'external-secrets/external-secrets'],
    [Keda, 'keda/keda-operator'],
  ])("%p gives it to its controller's service account", (Chart, identity) => {
    expect(identitiesIn(install(Chart, { podIdentity }).stack)).toEqual([identity]);
    expect(identitiesIn(install(Chart).stack)).toEqual([]);
  });

  test("may name another of the chart's service accounts", () => {
    const { stack } = install(Keda, { podIdentity: { ...podIdentity, serviceAccount: 'keda-metrics-server' } });
    expect(identitiesIn(stack)).toEqual(['keda/keda-metrics-server']);
  });
});
