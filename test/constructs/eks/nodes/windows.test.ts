import * as fs from 'node:fs';
import * as path from 'node:path';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { TerraformResource, TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  AutoModeEksCluster,
  Cilium,
  EksAddon,
  ExistingWorkloads,
  HelmAddon,
  Karpenter,
  KarpenterNodePool,
  MachineImage,
  OperatingSystem,
  OsFamily,
  PodAddressing,
  PodPlacement,
} from 'cdktf-schedulable';
import { customImage } from './support';
import { folderOf, verdictOn } from '../../../readers/terraform/files/support';
import {
  argumentsOf,
  codesOf,
  configOf,
  modelOf,
  synthApp,
  temporaryFolder,
  valuesOf,
  waitsFor,
} from '../../../support/synth';
import { adoptedCluster, allOfType, awsStack, differingResources, newCluster, SUBNETS } from '../clusters';

const { WINDOWS } = OperatingSystem;
const [AMD64, BOTH] = [[Architecture.AMD64], Object.values(Architecture)];
const STOCK = MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022);
const CUSTOM = customImage(OsFamily.WINDOWS_FULL_2019);
const ROLE = 'arn:aws:iam::123456789012:role/nodes';
const TOLERATION = { key: 'os', operator: 'Equal', value: 'windows', effect: 'NoSchedule' };
const PLACED = { tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' };

/** One m7i.large, whose network interface has ten addresses. */
function withWindows(props: object = {}, { app, stack, cluster }: any = newCluster()) {
  const given = { cluster, instanceTypes: ['m7i.large'], image: STOCK, desiredSize: 1, ...props };
  const pool = new ArchAwareNodePool(stack, 'Windows', given);
  return {
    ...{ app, stack, cluster, pool },
    place: (more: object) => new PodPlacement(stack, 'App', { cluster, architectures: AMD64, ...more }),
    chart: (pod: object, more: object = {}) =>
      new HelmAddon(stack, 'Chart', {
        ...{ cluster, chart: 'oci://charts.invalid/app', architectures: BOTH },
        pods: [{ name: 'app', ...PLACED, ...pod }],
        ...more,
      }),
    declare: (...objects: object[]) => {
      const file = path.join(temporaryFolder(), 'objects.json');
      fs.writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }));
      return new ExistingWorkloads(stack, 'Objects', { cluster, manifests: [file] });
    },
  };
}

const cniValuesOf = (addon: EksAddon) => JSON.parse(argumentsOf(addon.resource).configuration_values);
const withCni = (configuration: object) => newCluster({ vpcCniOptions: { configuration } });

describe('a Windows pool', () => {
  test('has its image, its disk, its taint and an access entry for Windows', () => {
    const { stack, cluster, pool } = withWindows();
    const [entry] = allOfType(stack, 'aws_eks_access_entry');

    expect(argumentsOf(pool.nodeGroup)).toMatchObject({
      ami_type: 'WINDOWS_CORE_2022_x86_64',
      taint: [{ key: 'os', value: 'windows', effect: 'NO_SCHEDULE' }],
      depends_on: expect.arrayContaining([expect.stringMatching(/^aws_eks_access_entry\./)]),
    });
    expect(argumentsOf(pool.launchTemplate).block_device_mappings).toMatchObject([
      { device_name: '/dev/sda1', ebs: { volume_size: 50 } },
    ]);
    expect(argumentsOf(pool.launchTemplate).user_data).toBeUndefined();
    expect(entry).toMatchObject({ type: 'EC2_WINDOWS', principal_arn: expect.stringContaining('WindowsRole') });
    expect(codesOf(cluster)).toEqual([]);
  });

  test("waits for the CNI's setting and the policy of the cluster's role, and changes nothing else", () => {
    const { stack, cluster, pool } = withWindows();
    const policy = cluster.node.findChild('Role').node.findChild('AmazonEKSVPCResourceController');

    expect(cniValuesOf(cluster.vpcCni)).toEqual({ enableWindowsIpam: 'true' });
    expect([cluster.vpcCni.resource, policy].map((each) => waitsFor(pool.nodeGroup, each))).toEqual([true, true]);
    expect(differingResources(configOf(newCluster().stack), configOf(stack)).join('\n')).not.toMatch(
      /SystemPool|KubeProxy|PodIdentityAgent|aws_eks_cluster/,
    );
  });

  test('sets its cluster up from another stack', () => {
    const { app, cluster } = newCluster();
    withWindows({}, { app, cluster, stack: awsStack(app, 'team') });
    const { prod, team } = synthApp(app);

    expect(JSON.stringify(prod)).toMatch(/enableWindowsIpam.*AmazonEKSVPCResourceController/);
    expect(JSON.stringify(team)).not.toContain('AmazonEKSVPCResourceController');
  });

  test('with a custom image joins through PowerShell, taint and all', () => {
    const { cluster, pool } = withWindows({ image: CUSTOM, maxPods: 5 });
    const { user_data: userData } = argumentsOf(pool.launchTemplate);

    expect(userData).toMatch(/<powershell>.*Start-EKSBootstrap\.ps1.* -ServiceCIDR .* -DNSClusterIP /);
    expect(userData).toContain("--register-with-taints=os=windows:NoSchedule --max-pods=5'");
    expect(modelOf(pool).templates).toMatchObject([{ os: 'windows', nodes: { types: [{ capacity: { pods: 5 } }] } }]);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('tells the autoscaler what a node of an empty group would offer', () => {
    const { stack } = withWindows({ autoscaled: true, minSize: 0, maxSize: 3 });
    const tags = JSON.stringify(allOfType(stack, 'aws_autoscaling_group_tag'));

    expect(tags).toMatch(/label\/kubernetes\.io\/os\W+windows/);
    expect(tags).toMatch(/resources\/vpc\.amazonaws\.com\/PrivateIPv4Address\W+9\b/);
  });

  const release = (name: string) => ({
    image: MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022, { release: name }),
  });
  const of2025 = { image: customImage(OsFamily.WINDOWS_CORE_2025) };
  test.each<[object, object, RegExp]>([
    [{ instanceTypes: ['m7g.large'] }, {}, /neither arm64 nor Neuron/],
    [{ instanceTypes: ['inf2.xlarge'], image: CUSTOM }, { image: CUSTOM }, /neither arm64 nor Neuron/],
    [{ instanceTypes: ['g5.xlarge'] }, { instanceTypes: ['g5.xlarge'], image: CUSTOM }, /no WindowsCore2022 image/],
    [{ scripts: ['#!/bin/bash\n'] }, { scripts: [] }, /scripts cannot be used/],
    [{ kubeletConfig: { a: 1 } }, {}, /kubeletConfig cannot be used/],
    [{ maxPods: 5 }, { maxPods: 5, image: CUSTOM }, /cannot reach the kubelet/],
    [{ kubeletFlags: ['--a=</powershell>'], image: CUSTOM }, { kubeletFlags: ['--a=b<1'], image: CUSTOM }, /would end/],
    [{ diskSizeGib: 49 }, { diskSizeGib: 50 }, /at least 50/],
    [{ nodeRepair: true }, { nodeRepair: false }, /only Linux nodes/],
    [release('1.35.0-20260101'), release('1.35-2026.01.13'), /such as 1\.31-2024\.11\.12/],
    [release('1.34-2026.01.13'), release('1.35-2026.01.13'), /is for Kubernetes 1\.34/],
    [{ ...of2025, kubernetesVersion: '1.34' }, of2025, /starts at Kubernetes 1\.35/],
  ])('refuses %j', (bad, good, message) => {
    expect(() => withWindows(bad)).toThrow(message);
    expect(codesOf(withWindows(good).cluster)).toEqual([]);
  });

  test("of EKS's 2025 image needs a provider that knows its ami_type", () => {
    const image = MachineImage.eksOptimized(OsFamily.WINDOWS_FULL_2025);
    const [pinned, later] = [withWindows({ image }), withWindows({ image })];
    later.stack.addOverride('terraform.required_providers.aws.version', '>= 6.40');

    expect(codesOf(pinned.cluster)).toEqual(['error launch-refused']);
    expect(codesOf(later.cluster)).toEqual([]);
    expect(() => synthApp(pinned.app)).toThrow(/pins version 6\.25 of the AWS provider/);
    expect(JSON.stringify(synthApp(later.app))).toContain('"ami_type":"WINDOWS_FULL_2025_x86_64"');
  });

  test("keeps the user's token for its IPAM, and notes it", () => {
    const stack = awsStack();
    const configuration = { enableWindowsIpam: new TerraformVariable(stack, 'ipam', {}).stringValue };
    const { cluster, pool } = withWindows({}, newCluster({ vpcCniOptions: { configuration } }, stack));

    expect(argumentsOf(cluster.vpcCni.resource).configuration_values).toContain('var.ipam');
    expect(modelOf(pool).notes).toContainEqual(expect.stringContaining('Windows IPAM is on'));
  });

  test('is refused in a cluster that cannot give its pods addresses', () => {
    const withCilium = newCluster({ vpcCni: false });
    new Cilium(withCilium.stack, 'Cilium', { cluster: withCilium.cluster });

    expect(() => withWindows({}, withCilium)).toThrow(/Neither Cilium nor Auto Mode/);
    expect(() => withWindows({}, adoptedCluster({ podAddressing: PodAddressing.OTHER_CNI }))).toThrow(/VPC CNI/);
    expect(() => withWindows({}, newCluster({ ipFamily: 'ipv6' }))).toThrow(/only IPv4/);
  });

  test('needs the VPC CNI beside Auto Mode', () => {
    const inAutoMode = (props: object) => {
      const stack = awsStack();
      const basics = { clusterName: 'prod', kubernetesVersion: '1.35', subnetIds: SUBNETS };
      return { stack, cluster: new AutoModeEksCluster(stack, 'Cluster', { ...basics, ...props }) };
    };

    expect(() => withWindows({}, inAutoMode({}))).toThrow(/Auto Mode/);
    expect(() => withWindows({}, adoptedCluster({ autoModePools: ['system'] }))).toThrow(/Auto Mode/);
    expect(codesOf(withWindows({}, inAutoMode({ coreAddons: {} })).cluster)).toEqual([]);
  });

  test("is neither the system pool nor one of Karpenter's", () => {
    const { stack, cluster } = newCluster();
    const karpenter = new Karpenter(stack, 'Karpenter', { cluster });

    expect(() => newCluster({ systemPool: { image: STOCK } })).toThrow(/CoreDNS and the other add-ons need Linux/);
    expect(() => new KarpenterNodePool(stack, 'Pool', { karpenter, architectures: AMD64, images: [STOCK] })).toThrow(
      /Use an ArchAwareNodePool for Windows/,
    );
  });

  test.each([
    ['c4.large', ['warning unverifiable']],
    ['m4.16xlarge', []],
  ])('of %s has the findings %j', (type, expected) => {
    expect(codesOf(withWindows({ instanceTypes: [type] }).cluster)).toEqual(expected);
  });

  test.each([
    [ROLE, ['warning access-misconfigured']],
    [`${ROLE}-windows`, []],
  ])('with the role %s beside Linux nodes has the findings %j', (nodeRoleArn, expected) => {
    const { cluster } = withWindows({ nodeRoleArn }, newCluster({ systemPool: { nodeRoleArn: ROLE } }));
    expect(codesOf(cluster)).toEqual(expected);
  });

  test('is an error if the configuration switches its addresses off', () => {
    expect(codesOf(withWindows({}, withCni({ enableWindowsIpam: 'false' })).cluster)).toEqual([
      'error startup-deadlock',
    ]);
  });
});

describe('pod slots', () => {
  const codesWith = (replicas: number, setUp = withWindows()) => {
    setUp.place({ os: WINDOWS, replicas });
    return codesOf(setUp.cluster);
  };

  test.each([
    [{}, 9],
    [{ env: { ENABLE_PREFIX_DELEGATION: 'true' } }, 9],
    [{ enableWindowsPrefixDelegation: 'true' }, 110],
  ])('with %j a node takes %i', (configuration, slots) => {
    expect(codesWith(slots, withWindows({}, withCni(configuration)))).toEqual([]);
    expect(codesWith(slots + 1, withWindows({}, withCni(configuration)))).toEqual(['error insufficient-capacity']);
  });

  test.each([
    [true, []],
    [false, ['error insufficient-capacity']],
  ])('a DaemonSet with hostNetwork %s leaves nine pods the findings %j', (hostNetwork, expected) => {
    const setUp = withWindows();
    setUp.chart({ everyNode: true, hostNetwork }, { os: WINDOWS });
    expect(codesWith(9, setUp)).toEqual(expected);
  });
});

describe('placement', () => {
  test('a Windows pod gets the toleration and the selector, by its os or by its pool', () => {
    const [byOs, byPool] = [withWindows(), withWindows()];
    for (const placed of [byOs.place({ os: WINDOWS }), byPool.place({ pool: byPool.pool })]) {
      expect(placed.tolerations).toEqual([TOLERATION]);
      expect(placed.nodeSelector).toMatchObject({ 'kubernetes.io/os': 'windows' });
      expect(codesOf(placed.cluster)).toEqual([]);
    }
  });

  test('a Linux pod stays off, and a Windows pod has nowhere else to go', () => {
    const { cluster, place } = withWindows();
    const linuxOnly = newCluster();
    place({});
    new PodPlacement(linuxOnly.stack, 'App', { cluster: linuxOnly.cluster, architectures: BOTH, os: WINDOWS });

    expect(codesOf(cluster)).toEqual(['error unschedulable']);
    expect(codesOf(linuxOnly.cluster)).toEqual(['error unschedulable']);
  });

  test.each([
    [{ os: WINDOWS }, {}],
    [{}, { os: WINDOWS }],
  ])("a chart's pod %j in %j is placed on Windows", (pod, props) => {
    const { cluster, chart } = withWindows();
    const values = valuesOf(chart(pod, { architectures: AMD64, ...props }));

    expect(values).toEqual({
      tolerations: [TOLERATION],
      nodeSelector: { 'kubernetes.io/arch': 'amd64', 'kubernetes.io/os': 'windows' },
    });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('an every-node DaemonSet means every Linux node', () => {
    const { cluster, chart } = withWindows();
    expect(valuesOf(chart({ everyNode: true }))).toEqual({
      tolerations: [{ operator: 'Exists', effect: 'NoSchedule' }],
      nodeSelector: { 'kubernetes.io/os': 'linux' },
    });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('one that can take no selector tolerates the other taints by name', () => {
    const { cluster, chart } = withWindows();
    const { tolerations } = valuesOf(chart({ everyNode: true, nodeSelectorPath: undefined }));

    expect(tolerations.map(({ key }: any) => key)).toEqual(['arm64']);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('without the taint, a pod that names no OS is reported, and one that names Linux is not', () => {
    const codesWith = (props: object) => {
      const { cluster, place } = withWindows({ traitTaints: { windows: false } });
      place({ architectures: BOTH, ...props });
      return codesOf(cluster);
    };
    expect(codesWith({})).toEqual(['warning unverifiable']);
    expect(codesWith({ os: OperatingSystem.LINUX })).toEqual([]);
  });

  test('what contradicts Windows is refused', () => {
    const linux = withWindows();
    const podIdentity = { serviceAccount: 'app', awsManagedPolicies: ['ReadOnlyAccess'] };

    expect(() => linux.place({ os: OperatingSystem.LINUX, pool: linux.pool })).toThrow(/images are linux only/);
    expect(() => withWindows().place({ os: WINDOWS, architectures: [Architecture.ARM64] })).toThrow(/lacks amd64/);
    expect(() => withWindows().chart({ os: WINDOWS, nodeSelectorPath: undefined })).toThrow(/nodeSelectorPath/);
    expect(() => withWindows().chart({ os: WINDOWS }, { podIdentity })).toThrow(/Use IRSA/);
    expect(codesOf(withWindows().chart({}, { podIdentity }).cluster)).toEqual([]);
  });

  const os = { key: 'kubernetes.io/os', operator: 'In', values: ['windows'] };
  const required = { nodeSelectorTerms: [{ matchExpressions: [os] }] };
  const onBuild = (build: string) => ({
    nodeSelector: { 'kubernetes.io/os': 'windows', 'node.kubernetes.io/windows-build': build },
  });
  test.each([
    [onBuild('10.0.20348'), []],
    [{ os: { name: 'windows' } }, ['warning unverifiable']],
    [{ os: { name: 'windows' }, ...onBuild('10.0.20348') }, []],
    [onBuild('10.0.17763'), ['error unschedulable']],
    [
      { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } } },
      ['warning unverifiable'],
    ],
  ])('a manifest with %j has the findings %j', (spec, expected) => {
    const { cluster, declare } = withWindows();
    const containers = [{ name: 'app', image: 'app' }];
    declare({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'app' },
      spec: { containers, tolerations: [TOLERATION], ...spec },
    });
    expect(codesOf(cluster)).toEqual(expected);
  });
});

describe('on an existing cluster', () => {
  const adopted = () => {
    const setUp = adoptedCluster({ allPoolsDeclared: true });
    new ArchAwareNodePool(setUp.stack, 'Linux', { cluster: setUp.cluster, instanceTypes: ['m7i.large'] });
    return setUp;
  };

  test('the report says what the cluster must have, less what a declared add-on sets', () => {
    const { stack, cluster, pool } = withWindows({}, adopted());
    const policy = expect.stringContaining('AmazonEKSVPCResourceController');

    expect(modelOf(pool).notes).toEqual([policy, expect.stringContaining('enable-windows-ipam')]);
    expect(cniValuesOf(new EksAddon(stack, 'Cni', { cluster, addonName: 'vpc-cni' }))).toEqual({
      enableWindowsIpam: 'true',
    });
    expect([modelOf(pool).notes, codesOf(cluster)]).toEqual([[policy], []]);
  });

  test('an add-on that switches its addresses off is an error', () => {
    const { stack, cluster } = withWindows({}, adopted());
    new EksAddon(stack, 'Cni', { cluster, addonName: 'vpc-cni', configuration: { enableWindowsIpam: 'false' } });
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
  });

  test('its ConfigMap tells of prefixes', () => {
    const { pool, declare } = withWindows({}, adopted());
    const slots = () => modelOf(pool).templates[0].nodes.types[0].capacity.pods;
    expect(slots()).toBe(9);

    const data = { 'enable-windows-prefix-delegation': 'true' };
    declare({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'amazon-vpc-cni' }, data });
    expect(slots()).toBe(110);
  });

  test.each([
    ['kubernetes_config_map_v1_data', 'amazon-vpc-cni', 110],
    ['kubernetes_config_map', 'amazon-vpc-cni', 110],
    ['kubernetes_config_map', 'other', 9],
  ])('a %s named %s leaves a node %i slots', (terraformResourceType, name, slots) => {
    const { stack, cluster, pool } = withWindows({}, adopted());
    stack.addOverride('provider.kubernetes', [{ host: cluster.endpoint }]);
    const resource = new TerraformResource(stack, 'Map', { terraformResourceType });
    resource.addOverride('metadata', { name });
    resource.addOverride('data', { 'enable-windows-prefix-delegation': true });

    expect([modelOf(pool).templates[0].nodes.types[0].capacity.pods, codesOf(cluster)]).toEqual([slots, []]);
  });

  test('CoreDNS needs a Linux node', () => {
    const { cluster } = withWindows({}, adoptedCluster({ allPoolsDeclared: true }));
    expect(cluster.check().findings).toMatchObject([{ code: 'unschedulable', pod: 'coredns' }]);
  });
});

test.each([
  [{}, ['warning unverifiable']],
  [{ enableWindowsIpam: 'true' }, []],
])('a raw Windows group beside a CNI with %j has the findings %j', (configuration, expected) => {
  const { stack, cluster } = withCni(configuration);
  new EksNodeGroup(stack, 'Raw', {
    ...{ clusterName: cluster.clusterName, nodeRoleArn: ROLE, subnetIds: cluster.subnetIds },
    amiType: 'WINDOWS_FULL_2022_x86_64',
    scalingConfig: { minSize: 1, desiredSize: 1, maxSize: 1 },
  });
  expect(codesOf(cluster)).toEqual(expected);
});

test.each([
  ['a pool made', (own: string) => ({ raw: own }), ['warning access-misconfigured']],
  ['an override gives a pool', () => ({ raw: ROLE, override: ROLE }), ['warning access-misconfigured']],
  ['no pool has', () => ({ raw: ROLE }), []],
])('a raw Windows group with the role that %s', (_, roles, expected) => {
  const { stack, cluster } = withCni({ enableWindowsIpam: 'true' });
  const linux = new ArchAwareNodePool(stack, 'Linux', { cluster, instanceTypes: ['m7i.large'] });
  const { raw, override } = roles(linux.nodeRole!.arn) as { raw: string; override?: string };
  if (override) {
    linux.nodeGroup.addOverride('node_role_arn', override);
  }
  new EksNodeGroup(stack, 'Raw', {
    clusterName: cluster.clusterName,
    nodeRoleArn: raw,
    subnetIds: cluster.subnetIds,
    amiType: 'WINDOWS_FULL_2022_x86_64',
    scalingConfig: { minSize: 1, desiredSize: 1, maxSize: 1 },
  });
  expect(codesOf(cluster)).toEqual(expected);
});

test('eksctl switches Windows IPAM on by itself', async () => {
  const managedNodeGroups = [{ name: 'linux' }, { name: 'windows', amiFamily: 'WindowsServer2022CoreContainer' }];
  const config = {
    apiVersion: 'eksctl.io/v1alpha5',
    kind: 'ClusterConfig',
    metadata: { name: 'prod' },
    managedNodeGroups,
  };
  expect((await verdictOn([folderOf({ 'cluster.json': config })])).findings).toEqual([]);
});

test.each([
  ['amazon-vpc-cni', []],
  ['other', ['warning']],
])('a plan that switches IPAM on in the ConfigMap %s has the findings %j', async (name, expected) => {
  const group = { cluster_name: 'prod', scaling_config: [{ desired_size: 1, max_size: 1 }] };
  const resources: Array<[string, string, object]> = [
    ['aws_eks_addon', 'cni', { cluster_name: 'prod', addon_name: 'vpc-cni' }],
    ['aws_eks_node_group', 'linux', group],
    ['aws_eks_node_group', 'windows', { ...group, ami_type: 'WINDOWS_CORE_2022_x86_64' }],
    ['kubernetes_config_map_v1', 'cni', { metadata: [{ name }], data: { 'enable-windows-ipam': 'true' } }],
  ];
  const changes = resources.map(([type, id, after]) => ({
    ...{ address: `${type}.${id}`, mode: 'managed', type, name: id },
    change: { actions: ['create'], after },
  }));
  const { findings } = await verdictOn([
    folderOf({ 'plan.json': { format_version: '1.2', resource_changes: changes } }),
  ]);
  expect(findings.map((finding: string) => finding.split(' ')[0])).toEqual(expected);
});
