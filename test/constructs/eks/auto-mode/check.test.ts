import { EksCluster as RawCluster } from '@cdktf/provider-aws/lib/eks-cluster';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { TerraformResource, TerraformVariable } from 'cdktf';
import {
  AccessEntry,
  ArchAwareNodePool,
  CertManager,
  ClusterAutoscaler,
  EksAddon,
  ExistingNodePool,
  FargateProfile,
  HelmAddon,
  PodIdentity,
  PodPlacement,
} from 'cdktf-schedulable';
import { AMD64, ARM64, autoCluster, BOTH, CRITICAL, declare, deployment, placesOf, roleArn } from './support';
import { codesOf, synthApp, valuesOf } from '../../../support/synth';
import { adoptedCluster, awsStack, newCluster, SUBNETS } from '../clusters';

const UNSCHEDULABLE = ['error unschedulable'];
const COMPUTE_TYPE_LABEL = 'eks.amazonaws.com/compute-type';
const MISMATCH = ['error architecture-mismatch'];

function chart({ stack, cluster }: any, props: object, pod: object = { nodeSelectorPath: 'nodeSelector' }) {
  const pods = [{ name: 'web', tolerationsPath: 'tolerations', ...pod }];
  const source = { chart: 'web', repository: 'https://charts.example.com', chartVersion: '1.0.0' };
  return new HelmAddon(stack, 'Web', { cluster, ...source, architectures: BOTH, pods, ...props });
}

const nodeGroup = ({ stack, cluster }: any, props: object = {}) =>
  new ArchAwareNodePool(stack, 'Own', { cluster, instanceTypes: ['m7i.large'], ...props });

describe('the arm64 nodes of the built-in system pool', () => {
  test('are reported for an amd64-only pod that can land on them', () => {
    const codesFor = (spec: object, props: object = {}) => {
      const { cluster } = autoCluster(props);
      declare(cluster, [deployment('old', spec)], { architectures: [AMD64] });
      return codesOf(cluster);
    };

    expect(codesFor({ tolerations: [CRITICAL] })).toEqual(MISMATCH);
    expect(codesFor({ tolerations: [CRITICAL], nodeSelector: { 'kubernetes.io/arch': 'amd64' } })).toEqual([]);
    expect(codesFor({ tolerations: [CRITICAL] }, { builtInPools: ['general-purpose'] })).toEqual([]);
    expect(codesFor({})).toEqual([]);
  });

  test.each([
    [AMD64, ['general-purpose', 'system']],
    [ARM64, ['system']],
  ])('and its amd64 ones are told apart by the selector of an %s-only chart', (architecture, pools) => {
    const made = autoCluster();
    const addon = chart(made, { architectures: [architecture] });

    expect(valuesOf(addon).nodeSelector).toEqual({ 'kubernetes.io/arch': architecture });
    expect([codesOf(made.cluster), placesOf(made.cluster).web]).toEqual([[], pools]);
  });

  test('are kept from an amd64-only chart that takes no selector, by the taint of the pool', () => {
    const [single, both] = [autoCluster(), autoCluster()];
    chart(single, { architectures: [AMD64] }, {});
    chart(both, {}, {});

    expect([codesOf(single.cluster), placesOf(single.cluster).web]).toEqual([[], ['general-purpose']]);
    expect(placesOf(both.cluster).web).toEqual(['general-purpose', 'system']);
  });

  test('can be pinned to, by the label that Karpenter gives them', () => {
    const { stack, cluster } = autoCluster();
    const pods = new PodPlacement(stack, 'Dns', { cluster, pool: cluster.systemPool, architectures: [AMD64] });

    expect(pods.nodeSelector).toEqual({ 'karpenter.sh/nodepool': 'system', 'kubernetes.io/arch': 'amd64' });
    expect([codesOf(cluster), placesOf(cluster).Dns]).toEqual([[], ['system']]);
  });
});

test('an arm64-only app has nowhere to run until a pool of its own has such nodes', () => {
  const { stack, cluster, addPool } = autoCluster();
  new PodPlacement(stack, 'App', { cluster, architectures: [ARM64] });

  expect(codesOf(cluster)).toEqual(UNSCHEDULABLE);
  addPool({ architectures: [ARM64] });
  expect([codesOf(cluster), placesOf(cluster).App]).toEqual([[], ['apps']]);
});

test('a pod is held to the labels and the sizes of Auto Mode', () => {
  const codesFor = (nodeSelector: object) => {
    const { cluster } = autoCluster();
    declare(cluster, [deployment('app', { nodeSelector })]);
    return codesOf(cluster);
  };

  expect(codesFor({ 'eks.amazonaws.com/instance-family': 'm7a', 'kubernetes.io/os': 'linux' })).toEqual([]);
  expect(codesFor({ 'karpenter.k8s.aws/instance-family': 'm7a' })).toEqual(UNSCHEDULABLE);
  expect(codesFor({ 'node.kubernetes.io/instance-type': 'm7a.medium' })).toEqual(UNSCHEDULABLE);
  expect(codesFor({ 'eks.amazonaws.com/instance-family': 'g9' })).toEqual(UNSCHEDULABLE);
});

describe('what is built in serves the nodes of Auto Mode alone', () => {
  test('a node group without the core add-ons never comes up', () => {
    const [bare, served] = [autoCluster(), autoCluster({ coreAddons: {} })];
    [bare, served].forEach((made) => nodeGroup(made));

    expect(bare.cluster.check().findings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/no CNI, so the nodes of pool own wait[^]*coreAddons/),
      expect.stringMatching(/Nothing routes Services/),
    ]);
    expect(codesOf(served.cluster)).toEqual([]);
    expect(placesOf(served.cluster)).toMatchObject({ 'aws-node': ['own'], 'kube-proxy': ['own'] });
  });

  test('a pod needs CoreDNS only if it can run on other nodes', () => {
    const codesFor = (poolOf: (made: any, own: unknown) => unknown) => {
      const made = autoCluster({ coreAddons: { coreDns: false } });
      const pod = { nodeSelectorPath: 'nodeSelector', needsClusterDns: true };
      chart(made, { pool: poolOf(made, nodeGroup(made)) }, pod);
      return codesOf(made.cluster);
    };

    expect(codesFor((_, own) => own)).toEqual(['error startup-deadlock']);
    expect(codesFor(({ cluster }) => cluster.generalPurposePool)).toEqual([]);
  });

  test('a pod on Fargate needs CoreDNS, which may run on the built-in pools', () => {
    const codesFor = (props: object) => {
      const made = autoCluster(props);
      new FargateProfile(made.stack, 'Jobs', { cluster: made.cluster, selectors: [{ namespace: 'jobs' }] });
      chart(made, { namespace: 'jobs' }, { nodeSelectorPath: 'nodeSelector', needsClusterDns: true });
      return codesOf(made.cluster);
    };

    expect(codesFor({})).toEqual(['error startup-deadlock']);
    expect(codesFor({ coreAddons: { vpcCni: false, kubeProxy: false, podIdentityAgent: false } })).toEqual([]);
  });

  test('pod identity needs an agent only beside other nodes', () => {
    const codesFor = (props: object, hasGroup: boolean) => {
      const made = autoCluster(props);
      const { stack, cluster } = made;
      new PodIdentity(stack, 'Id', { cluster, namespace: 'a', serviceAccount: 'b', roleArn: roleArn('Pods') });
      new CertManager(stack, 'Certs', { cluster });
      (hasGroup ? [made] : []).forEach((each) => nodeGroup(each));
      return codesOf(cluster);
    };

    expect([codesFor({}, false), codesFor({ coreAddons: {} }, true)]).toEqual([[], []]);
    expect(codesFor({ coreAddons: { podIdentityAgent: false } }, true)).toEqual(['warning pod-identity-agent-missing']);
  });

  test('an autoscaled node group grows only with an autoscaler of its own', () => {
    const made = autoCluster({ coreAddons: {} });
    const { stack, cluster } = made;
    const pool = nodeGroup(made, { autoscaled: true, minSize: 0, maxSize: 3 });
    new PodPlacement(stack, 'App', { cluster, pool, architectures: [AMD64] });

    expect(codesOf(cluster)).toEqual(UNSCHEDULABLE);
    new ClusterAutoscaler(stack, 'Autoscaler', { cluster });
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    ['ebs.csi.eks.amazonaws.com', 'auto', []],
    ['ebs.csi.eks.amazonaws.com', 'own', ['error volume-unavailable']],
    ['ebs.csi.eks.amazonaws.com', 'any', ['warning volume-unavailable']],
    ['ebs.csi.eks.amazonaws.com', 'allowed', []],
    ['ebs.csi.aws.com', 'own', []],
    ['ebs.csi.aws.com', 'any', ['warning volume-unavailable']],
    ['ebs.csi.aws.com', 'auto', ['error volume-unavailable']],
    [undefined, 'auto', ['error volume-unavailable']],
  ])('a volume of the default class %s, on %s nodes: %j', (provisioner, nodes, codes) => {
    const made = autoCluster({ coreAddons: {}, allWorkloadsDeclared: true });
    nodeGroup(made);
    new EksAddon(made.stack, 'Ebs', { cluster: made.cluster, addonName: 'aws-ebs-csi-driver' });
    const annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' };
    const onAuto = [{ matchLabelExpressions: [{ key: COMPUTE_TYPE_LABEL, values: ['auto'] }] }];
    const allowedTopologies = nodes === 'allowed' ? onAuto : undefined;
    const storageClass = { apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass', provisioner, allowedTopologies };
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    declare(made.cluster, [
      ...(provisioner ? [{ ...storageClass, metadata: { name: 'disk', annotations } }] : []),
      { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec },
      deployment('db', {
        nodeSelector: { own: { 'cdktf-schedulable/pool': 'own' }, auto: { [COMPUTE_TYPE_LABEL]: 'auto' } }[nodes],
        volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }],
      }),
    ]);

    expect(codesOf(made.cluster)).toEqual(codes);
  });

  test.each([false, true])('a claim of the class gp2 is sent to the built-in driver (EBS add-on: %s)', (hasAddon) => {
    const { stack, cluster } = autoCluster();
    if (hasAddon) {
      new EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
    }
    const spec = { accessModes: ['ReadWriteOnce'], storageClassName: 'gp2' };
    declare(cluster, [
      { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec },
      deployment('db', { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }),
    ]);

    expect(cluster.check().toText()).toContain('Fix: use a StorageClass of ebs.csi.eks.amazonaws.com');
  });

  test('the first node group of an adopted cluster is not taken to have its add-ons', () => {
    const codesFor = (props: object, add: (made: any) => unknown = () => undefined) => {
      const made = adoptedCluster({ autoModePools: ['system'], ...props });
      nodeGroup(made);
      add(made);
      return codesOf(made.cluster);
    };

    expect(codesFor({})).toEqual(['warning unverifiable']);
    expect([
      codesFor({ hasCni: true }),
      codesFor({}, ({ stack, cluster }) => new EksAddon(stack, 'Cni', { cluster, addonName: 'vpc-cni' })),
      codesFor(
        {},
        ({ stack, cluster }) => new ExistingNodePool(stack, 'Old', { cluster, architecture: AMD64, size: 2 }),
      ),
    ]).toEqual([[], [], []]);
  });
});

test.each<[string, number, string[]]>([
  ['m6id.large', 80, ['warning tight-fit']],
  ['m6id.large', 500, []],
  ['m6id.4xlarge', 80, []],
])('pods on %s with a disk of %d GiB have the larger of that and the local disks', (type, diskSizeGib, codes) => {
  const { stack, cluster, addPool } = autoCluster({ builtInPools: [] });
  addPool({ instanceTypes: [type], diskSizeGib });
  new PodPlacement(stack, 'App', { cluster, architectures: [AMD64], requests: { 'ephemeral-storage': '300Gi' } });

  expect(codesOf(cluster)).toEqual(codes);
});

test('a role serves the nodes of Auto Mode or something else, whichever is declared first', () => {
  const shared = { nodeRoleArn: roleArn('Shared') };
  const auto = ({ addPool }: any) => addPool({ ...shared, createNodeAccessEntry: false });
  const group = (made: any) => nodeGroup(made, shared);
  const entry = ({ stack, cluster }: any) =>
    new AccessEntry(stack, 'People', { cluster, principalArn: shared.nodeRoleArn });
  const messagesFor = (props: object, ...parts: Array<(made: any) => unknown>) => {
    const made = autoCluster({ coreAddons: {}, ...props });
    parts.forEach((add) => add(made));
    return made.cluster.check().findings.map(({ message }) => message);
  };

  expect([
    messagesFor({}, auto, group),
    messagesFor({}, group, auto),
    messagesFor({}, auto, entry),
    messagesFor(shared, group),
  ]).toEqual(Array(4).fill([expect.stringMatching(/type, EC2[^]*a role of its own/)]));
  expect([messagesFor({}, auto, nodeGroup), messagesFor(shared, auto)]).toEqual([[], []]);
});

describe('what will be deployed is judged', () => {
  const rawCluster = ({ stack }: any, nodePools: string[], name = 'prod') =>
    new RawCluster(stack, `Raw-${name}`, {
      name,
      roleArn: roleArn('Cluster'),
      vpcConfig: { subnetIds: SUBNETS },
      computeConfig: { enabled: true, nodePools },
    });

  const requiring = (domain: string) => ({
    requirements: [{ key: `${domain}/instance-family`, operator: 'In', values: ['m7g'] }],
  });

  function rawPool({ stack, cluster }: any, spec: object = {}) {
    const nodeClassRef = { group: 'eks.amazonaws.com', kind: 'NodeClass', name: 'default' };
    const requirements = [{ key: 'kubernetes.io/arch', operator: 'In', values: ['arm64'] }];
    const manifest = {
      ...{ apiVersion: 'karpenter.sh/v1', kind: 'NodePool', metadata: { name: 'graviton' } },
      spec: { template: { spec: { nodeClassRef, requirements, ...spec } } },
    };
    stack.addOverride('provider.kubernetes', [{ host: cluster.endpoint }]);
    new TerraformResource(stack, 'Pool', { terraformResourceType: 'kubernetes_manifest' }).addOverride(
      'manifest',
      manifest,
    );
  }

  test.each<[string[], string[], string[]]>([
    [['general-purpose', 'system'], ['system'], UNSCHEDULABLE],
    [['system'], ['general-purpose'], []],
  ])('built-in pools %j, overridden to %j', (builtInPools, overridden, codes) => {
    const { cluster } = autoCluster({ builtInPools });
    declare(cluster, [deployment('app')]);
    cluster.resource.computeConfig.nodePools = overridden;

    expect(codesOf(cluster)).toEqual(codes);
  });

  test('built-in pools that an override hides prove nothing', () => {
    const { stack, cluster } = autoCluster();
    declare(cluster, [deployment('app')]);
    cluster.resource.addOverride('compute_config.node_pools', new TerraformVariable(stack, 'pools', {}).value);

    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });

  test('Auto Mode that an override adds to a BootstrappableEksCluster is seen', () => {
    const { cluster } = newCluster();
    declare(cluster, [deployment('app')]);

    expect(codesOf(cluster)).toEqual(UNSCHEDULABLE);
    cluster.resource.addOverride('compute_config', { enabled: true, node_pools: ['general-purpose', 'system'] });
    expect([codesOf(cluster), placesOf(cluster).app]).toEqual([[], ['general-purpose']]);
  });

  test('two clusters of one app keep their built-in pools apart', () => {
    const one = autoCluster({ builtInPools: ['system'] });
    const other = autoCluster({ clusterName: 'lab', builtInPools: ['general-purpose'] }, awsStack(one.app, 'lab'));
    synthApp(one.app);

    expect([one, other].map(({ cluster }) => cluster._model().now.pools.map(({ name }) => name))).toEqual([
      ['system'],
      ['general-purpose'],
    ]);
  });

  test('an override of the objects of a pool is read', () => {
    const { stack, cluster, addPool } = autoCluster({ builtInPools: [] });
    const pool = addPool({
      nodeRoleArn: roleArn('A'),
      nodeClassSpec: { securityGroupSelectorTerms: [{ id: 'sg-1' }] },
    });
    new PodPlacement(stack, 'App', { cluster, architectures: [AMD64] });

    expect(codesOf(cluster)).toEqual([]);
    pool.manifests[1].spec.template.spec.taints = [{ key: 'mine', effect: 'NoSchedule' }];
    pool.release.values = [JSON.stringify({ objects: pool.manifests })];
    expect(codesOf(cluster)).toEqual(UNSCHEDULABLE);
  });

  test.each([{}, { autoModePools: ['system'] }])(
    "a raw cluster's pools count once for one adopted with %j",
    (props) => {
      const made = adoptedCluster({ allPoolsDeclared: true, ...props });
      rawCluster(made, ['system']);
      rawCluster(made, ['general-purpose'], 'another');
      declare(made.cluster, [deployment('old', { tolerations: [CRITICAL] })], { architectures: [AMD64] });

      expect([codesOf(made.cluster), placesOf(made.cluster).old]).toEqual([MISMATCH, ['system']]);
    },
  );

  test('a raw node group that is called system is not taken for the built-in pool', () => {
    const { stack, cluster } = adoptedCluster({ autoModePools: ['system'] });
    const scalingConfig = { minSize: 1, desiredSize: 1, maxSize: 1 };
    const common = { nodeRoleArn: roleArn('Nodes'), subnetIds: SUBNETS, scalingConfig };
    new EksNodeGroup(stack, 'Group', { clusterName: cluster.clusterName, nodeGroupName: 'system', ...common });

    expect(cluster._model().now.pools.map(({ size }) => size)).toEqual([0, 1]);
  });

  test.each<[string, object, object, string[]]>([
    ['takes its pods', {}, {}, []],
    ['has no default class without a built-in pool', { builtInPools: [] }, {}, ['warning unverifiable']],
    ['is refused if its nodes outlive 21 days', {}, { expireAfter: '720h' }, ['error unreadable-input']],
    ['may be refused if its nodes never expire', {}, { expireAfter: 'Never' }, ['warning unverifiable']],
    ["may not require a label of Karpenter's own", {}, requiring('karpenter.k8s.aws'), ['warning unverifiable']],
    ['may require a label of Auto Mode', {}, requiring('eks.amazonaws.com'), []],
    ['keeps pods off with a taint', {}, { taints: [{ key: 'a', effect: 'NoSchedule' }] }, UNSCHEDULABLE],
  ])('a raw NodePool %s', (_, props, spec, codes) => {
    const made = autoCluster(props);
    rawPool(made, spec);
    new PodPlacement(made.stack, 'App', { cluster: made.cluster, architectures: [ARM64] });

    expect(codesOf(made.cluster)).toEqual(codes);
  });
});
