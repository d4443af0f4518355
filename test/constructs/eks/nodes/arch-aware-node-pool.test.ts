import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformResource } from 'cdktf';
import {
  Accelerator,
  ArchAwareNodePool,
  Architecture,
  CapacityType,
  IpFamily,
  MachineImage,
  OsFamily,
  PodAddressing,
  PodPlacement,
  StartupTaint,
  TaintEffect,
} from 'cdktf-schedulable';
import { customImage, IMAGE_ID, newCluster, VariableCluster } from './support';
import { UNKNOWN } from '../../../../lib/util/unknown';
import { argumentsOf, codesOf, configOf, modelOf, newStack, waitsFor } from '../../../support/synth';

const { AL2, AL2023, BOTTLEROCKET, UBUNTU } = OsFamily;
const { AMD64, ARM64 } = Architecture;
const stock = MachineImage.eksOptimized;

const groupOf = (props: any = {}, cluster = newCluster()) => argumentsOf(cluster.pool(props).nodeGroup);
const templateOf = (props: any = {}, cluster = newCluster()) => argumentsOf(cluster.pool(props).launchTemplate);
const nodeOf = (props: any = {}, cluster = newCluster()) => modelOf(cluster.pool(props)).templates[0];
const slotsOf = (...args: Parameters<typeof nodeOf>) => nodeOf(...args).nodes.types[0].capacity.pods;
const taintsOf = (props: any) => (groupOf(props).taint ?? []).map((t: any) => `${t.key}=${t.value}:${t.effect}`);

describe('the image', () => {
  test.each([
    [AL2023, 'm7i.large', 'AL2023_x86_64_STANDARD'],
    [AL2023, 'm7g.large', 'AL2023_ARM_64_STANDARD'],
    [AL2023, 'g5.xlarge', 'AL2023_x86_64_NVIDIA'],
    [AL2023, 'g5g.xlarge', 'AL2023_ARM_64_NVIDIA'],
    [AL2023, 'inf2.xlarge', 'AL2023_x86_64_NEURON'],
    [AL2023, 'g4ad.xlarge', 'AL2023_x86_64_STANDARD'],
    [AL2023, 'm12g.large', 'AL2023_ARM_64_STANDARD'],
    [BOTTLEROCKET, 'm7i.large', 'BOTTLEROCKET_x86_64'],
    [BOTTLEROCKET, 'a1.large', 'BOTTLEROCKET_ARM_64'],
    [BOTTLEROCKET, 'g5.xlarge', 'BOTTLEROCKET_x86_64_NVIDIA'],
    [BOTTLEROCKET, 'g5g.xlarge', 'BOTTLEROCKET_ARM_64_NVIDIA'],
    [BOTTLEROCKET, 'trn1.2xlarge', 'BOTTLEROCKET_x86_64'],
    [AL2, 'm7i.large', 'AL2_x86_64'],
    [AL2, 'm7g.large', 'AL2_ARM_64'],
    [AL2, 'inf2.xlarge', 'AL2_x86_64_GPU'],
  ])('%s on %s is %s', (family, type, amiType) => {
    expect(groupOf({ image: stock(family), instanceTypes: [type], kubernetesVersion: '1.32' }).ami_type).toBe(amiType);
  });

  test('a stated architecture overrules the naming rule, and the plan checks it', () => {
    const pool = newCluster().pool({ instanceTypes: ['zz1.large'], architecture: ARM64 });
    expect(argumentsOf(pool.nodeGroup).ami_type).toBe('AL2023_ARM_64_STANDARD');
    expect(argumentsOf(pool.launchTemplate).lifecycle.precondition).toHaveLength(1);
  });

  test('types given as tokens pass through, with the stated architecture and accelerator', () => {
    const cluster = newCluster();
    const instanceTypes = cluster.variable(['g5g.xlarge']);
    expect(groupOf({ instanceTypes, architecture: ARM64, accelerator: Accelerator.NVIDIA }, cluster)).toMatchObject({
      instance_types: expect.stringMatching(/^\$\{var\./),
      ami_type: 'AL2023_ARM_64_NVIDIA',
    });
  });

  test('the architecture of a token is never guessed', () => {
    const cluster = newCluster();
    expect(() => cluster.pool({ instanceTypes: [cluster.variable('m7g.large')] })).toThrow(/Set architecture/);
  });

  test('a custom image goes in the template, and the group has no type, version or release', () => {
    const pool = newCluster().pool({ image: customImage(), kubernetesVersion: '1.33' });
    expect(argumentsOf(pool.launchTemplate).image_id).toBe(IMAGE_ID);
    expect(Object.keys(argumentsOf(pool.nodeGroup)).filter((key) => /ami_type|version/.test(key))).toEqual([]);
  });

  test.each(['a', 'x'.repeat(63)])('switching pool %s to a custom image changes its name prefix', (poolName) => {
    const prefixes = [undefined, customImage()].map((image) => groupOf({ poolName, image }).node_group_name_prefix);
    expect(prefixes[0]).not.toBe(prefixes[1]);
    prefixes.forEach((prefix) => expect(prefix).toMatch(/^[a-z][a-z-]{1,36}$/));
  });

  test('a pool stays on its own version and release', () => {
    expect(groupOf({ kubernetesVersion: '1.31', image: stock(AL2023, { release: '1.31.7-20250519' }) })).toMatchObject({
      version: '1.31',
      release_version: '1.31.7-20250519',
    });
    expect(groupOf().version).toBe('1.34');
  });
});

describe('taints and labels', () => {
  test.each([
    [{}, []],
    [{ instanceTypes: ['m7g.large'] }, ['arm64=true:NO_SCHEDULE']],
    [{ instanceTypes: ['m7g.large'], traitTaints: { arm64: false } }, []],
    [{ capacityType: CapacityType.SPOT }, ['spot=true:NO_SCHEDULE']],
    [{ instanceTypes: ['m7i.large', 't3.large'] }, ['burstable=true:NO_SCHEDULE']],
    [{ instanceTypes: ['g5.xlarge'] }, ['nvidia.com/gpu=true:NO_SCHEDULE']],
    [{ instanceTypes: ['inf2.xlarge'] }, ['aws.amazon.com/neuron=true:NO_SCHEDULE']],
    [
      { instanceTypes: ['g5.xlarge'], taints: [{ key: 'nvidia.com/gpu', value: 'present', effect: 'NoSchedule' }] },
      ['nvidia.com/gpu=present:NO_SCHEDULE'],
    ],
    [{ startupTaints: [StartupTaint.CILIUM] }, ['node.cilium.io/agent-not-ready=true:NO_EXECUTE']],
  ])('%j gives %j', (props, taints) => {
    expect(taintsOf(props)).toEqual(taints);
  });

  test('with a custom image, a start-up taint is in the user data alone', () => {
    const props = {
      image: customImage(AL2023, ARM64),
      instanceTypes: ['m7g.large'],
      startupTaints: [StartupTaint.CILIUM],
    };
    expect(taintsOf(props)).toEqual(['arm64=true:NO_SCHEDULE']);
    expect(templateOf(props).user_data).toContain(
      '--register-with-taints=arm64=true:NoSchedule,node.cilium.io/agent-not-ready=true:NoExecute',
    );
  });

  test('field report taint-effect-spelling: each target gets its own spelling, and other text is refused', () => {
    const taints = Object.values(TaintEffect).map((effect) => ({ key: 'a', value: 'b', effect }));
    const props = { instanceTypes: ['m5.4xlarge'], image: stock(BOTTLEROCKET), taints };
    expect(taintsOf(props)).toEqual(['a=b:NO_SCHEDULE', 'a=b:PREFER_NO_SCHEDULE', 'a=b:NO_EXECUTE']);
    expect(templateOf({ ...props, image: customImage() }).user_data).toContain(
      'a=b:NoSchedule,a=b:PreferNoSchedule,a=b:NoExecute',
    );
    expect(() => groupOf({ taints: [{ key: 'a', effect: 'NO_SCHEDULE' }] })).toThrow('Did you mean NoSchedule?');
  });

  test('an NVIDIA pool is labelled for the device plugin', () => {
    expect(groupOf({ instanceTypes: ['g5.xlarge'], labels: { 'node.kubernetes.io/team': 'ml' } }).labels).toEqual({
      'cdktf-schedulable/pool': 'workers',
      'node.kubernetes.io/team': 'ml',
      'nvidia.com/gpu.present': 'true',
    });
  });
});

describe('replacement', () => {
  test('field report replacement-destroys-first: the group and its template are replaced create-first', () => {
    const pool = newCluster().pool({ instanceTypes: ['m5.large', 'm5a.large'] });
    expect(argumentsOf(pool.nodeGroup).lifecycle).toMatchObject({ create_before_destroy: true });
    expect(argumentsOf(pool.launchTemplate).lifecycle).toEqual({ create_before_destroy: true });
    expect(argumentsOf(pool.nodeGroup).launch_template.version).toMatch(/\.latest_version\}$/);
  });

  test('field report replacement-name-collision: the name is unique, and selectors use a label that stays', () => {
    const [before, after] = [['subnet-a'], ['subnet-a', 'subnet-b']].map((subnetIds) => groupOf({ subnetIds }));
    expect(after).toMatchObject({ node_group_name_prefix: 'workers-', subnet_ids: ['subnet-a', 'subnet-b'] });
    expect(after.node_group_name).toBeUndefined();
    expect([before.labels, after.labels]).toEqual(Array(2).fill({ 'cdktf-schedulable/pool': 'workers' }));
    expect(() => groupOf({ nodeGroupName: 'fixed' })).toThrow('nodeGroupName is not a known prop');
  });
});

describe('the launch template', () => {
  const gp3 = { volume_type: 'gp3', encrypted: 'true', delete_on_termination: 'true' };

  test('it requires IMDSv2 and has an encrypted gp3 disk', () => {
    expect(templateOf()).toMatchObject({
      metadata_options: { http_endpoint: 'enabled', http_tokens: 'required', http_put_response_hop_limit: 1 },
      block_device_mappings: [{ device_name: '/dev/xvda', ebs: { ...gp3, volume_size: 50 } }],
    });
    expect(templateOf({ metadataHopLimit: 2 }).metadata_options.http_put_response_hop_limit).toBe(2);
  });

  test("the size is that of Bottlerocket's data disk, and the key covers both disks", () => {
    const key = 'arn:aws:kms:us-east-1:111122223333:key/1';
    expect(
      templateOf({ image: stock(BOTTLEROCKET), diskSizeGib: 80, diskKmsKeyArn: key }).block_device_mappings,
    ).toEqual([
      { device_name: '/dev/xvda', ebs: { ...gp3, kms_key_id: key } },
      { device_name: '/dev/xvdb', ebs: { ...gp3, kms_key_id: key, volume_size: 80 } },
    ]);
  });

  test('a custom image keeps its own root device and size', () => {
    expect(templateOf({ image: customImage(UBUNTU) }).block_device_mappings).toEqual([
      { device_name: expect.stringMatching(/data\.aws_ami\..*\.root_device_name/), ebs: gp3 },
    ]);
  });

  test("the cluster's security group stays beside the user's", () => {
    expect(templateOf().vpc_security_group_ids).toBeUndefined();
    expect(templateOf({ securityGroupIds: ['sg-1'] }).vpc_security_group_ids).toEqual([
      expect.stringMatching(/^\$\{var\./),
      'sg-1',
    ]);
  });

  test('tags reach the group, the instances, their disks and their interfaces', () => {
    const pool = newCluster({ tags: { team: 'a', env: 'prod' } }).pool({ tags: { team: 'b' } });
    const tags = { team: 'b', env: 'prod' };
    expect(argumentsOf(pool.nodeGroup).tags).toEqual(tags);
    expect(argumentsOf(pool.launchTemplate).tag_specifications).toEqual(
      ['instance', 'volume', 'network-interface'].map((type) => ({
        resource_type: type,
        tags: { ...tags, Name: 'prod-workers' },
      })),
    );
  });
});

describe('the role and the provider', () => {
  test("the group waits for its role's policies", () => {
    const pool = newCluster().pool({ nodePolicyArns: ['arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore'] });
    const attachments = pool.node.findAll().filter((each: any) => /attachment$/.test(each.terraformResourceType));
    expect(attachments.map((attachment) => waitsFor(pool.nodeGroup, attachment))).toEqual([true, true, true]);
  });

  test('with a role of your own, none is created', () => {
    const [cluster, nodeRoleArn] = [newCluster(), 'arn:aws:iam::111122223333:role/Nodes'];
    expect(groupOf({ nodeRoleArn }, cluster).node_role_arn).toBe(nodeRoleArn);
    expect(configOf(cluster.stack).resource.aws_iam_role).toBeUndefined();
  });

  test('everything in the pool uses its provider', () => {
    const cluster = newCluster();
    const awsProvider = new AwsProvider(cluster.stack, 'other', { alias: 'other' });
    const pool = cluster.pool({ awsProvider, image: customImage(), instanceTypes: ['m12i.large'], autoscaled: true });
    const elements = pool.node.findAll().filter((each) => 'terraformResourceType' in each);
    expect(elements).toHaveLength(10);
    expect(elements.filter((each: any) => each.provider !== awsProvider)).toEqual([]);
  });
});

describe('size', () => {
  test.each([
    [{}, [2, 2, 2]],
    [{ desiredSize: 5 }, [5, 5, 5]],
    [{ minSize: 3, maxSize: 9 }, [3, 3, 9]],
    [{ maxSize: 1 }, [1, 1, 1]],
    [{ desiredSize: 0 }, [0, 0, 1]],
  ])('%j gives %j', (props, [min_size, desired_size, max_size]) => {
    expect(groupOf(props).scaling_config).toEqual({ min_size, desired_size, max_size });
  });

  test('update and repair settings reach the group', () => {
    expect(groupOf({ maxUnavailablePercentage: 25, forceUpdate: true, nodeRepair: true })).toMatchObject({
      update_config: { max_unavailable_percentage: 25 },
      force_update_version: true,
      node_repair_config: { enabled: true },
    });
  });

  test('an autoscaled pool is tagged with its labels, permanent taints and GPUs', () => {
    const cluster = newCluster();
    const pool = cluster.pool({
      instanceTypes: ['g5.48xlarge', 'g5.12xlarge'],
      ...{ autoscaled: true, minSize: 0, maxSize: 4 },
      taints: [
        { key: 'team', effect: TaintEffect.NO_EXECUTE },
        { key: 'team', effect: TaintEffect.PREFER_NO_SCHEDULE },
      ],
      startupTaints: [StartupTaint.EBS_CSI],
    });
    const [tags] = Object.values<any>(configOf(cluster.stack).resource.aws_autoscaling_group_tag);
    const template = 'k8s.io/cluster-autoscaler/node-template';
    expect(tags.for_each).toEqual({
      [`${template}/label/cdktf-schedulable/pool`]: 'workers',
      [`${template}/label/eks.amazonaws.com/capacityType`]: 'ON_DEMAND',
      [`${template}/label/k8s.amazonaws.com/accelerator`]: 'nvidia',
      [`${template}/label/nvidia.com/gpu.present`]: 'true',
      [`${template}/taint/nvidia.com/gpu`]: 'true:NoSchedule',
      [`${template}/taint/team`]: ':NoExecute',
      [`${template}/resources/nvidia.com/gpu`]: '4',
    });
    expect(modelOf(pool)).toMatchObject({
      size: 0,
      scaler: 'autoscaler',
      maxSize: 4,
      notes: [expect.stringContaining('--startup-taint=ebs.csi.aws.com/agent-not-ready')],
    });
  });

  test("where the cluster's name is a variable, an autoscaled pool still reads its live size", () => {
    const { stack, clusterName } = newCluster();
    const cluster = new VariableCluster(stack, 'Other', { clusterName: `eu-${clusterName}` });
    const group = groupOf({ autoscaled: true, maxSize: 9 }, cluster);
    expect(group.scaling_config.desired_size).toContain('desired_capacity');
    expect(group.lifecycle.ignore_changes).toBeUndefined();
  });

  test("where the plan may not know the cluster's name, an autoscaled pool ignores changes to its size", () => {
    const { stack } = newCluster();
    const clusterName = new TerraformResource(stack, 'Name', {
      terraformResourceType: 'random_pet',
    }).getStringAttribute('id');
    const cluster = new VariableCluster(stack, 'Other', { clusterName });
    expect(groupOf({ autoscaled: true, maxSize: 9 }, cluster)).toMatchObject({
      scaling_config: { desired_size: 2 },
      lifecycle: { ignore_changes: ['scaling_config[0].desired_size'] },
    });
  });

  test('a pod pinned to an empty pool that nothing scales is an error', () => {
    const cluster = newCluster();
    new PodPlacement(cluster.stack, 'Job', { cluster, architectures: [AMD64], pool: cluster.pool({ desiredSize: 0 }) });
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
  });
});

describe('pod slots', () => {
  const prefixes = { podAddressing: PodAddressing.PREFIXES };
  const ipv6 = { ...prefixes, ipFamily: IpFamily.IPV6 };
  const overlay = { podAddressing: PodAddressing.OTHER_CNI };

  test.each([
    [['t3.large'], {}, 35],
    [['m7g.large', 'm7g.medium'], {}, 8],
    [['m7g.4xlarge'], {}, 110],
    [['m7g.16xlarge'], {}, 250],
    [['m7g.medium'], prefixes, 98],
    [['m7g.large'], ipv6, 110],
    [['m7g.medium'], overlay, 8],
    [['m7g.large', 'm12g.large'], {}, UNKNOWN],
  ])('%j with %j has %s', (instanceTypes, network, slots) => {
    expect(slotsOf({ instanceTypes }, newCluster(network))).toBe(slots);
  });

  test.each([
    [{}, 8],
    [prefixes, 98],
    [ipv6, 250],
    [overlay, 250],
  ])('with %j an m7g.medium may have maxPods %d', (network, maxPods) => {
    expect(slotsOf({ instanceTypes: ['m7g.medium'], maxPods }, newCluster(network))).toBe(maxPods);
  });

  test.each([
    [{}, 'm7g.medium', 9, 'm7g.medium has addresses for 8 pods'],
    [prefixes, 'm7g.medium', 99, 'has addresses for 98 pods'],
    [prefixes, 'm4.large', 21, 'has addresses for 20 pods'],
    [ipv6, 'm4.large', undefined, 'not a Nitro instance'],
  ])('with %j, %s with maxPods %s is refused', (network, type, maxPods, message) => {
    expect(() => newCluster(network).pool({ instanceTypes: [type], maxPods })).toThrow(message);
  });

  test('a token for maxPods is not judged', () => {
    const cluster = newCluster();
    expect(slotsOf({ maxPods: cluster.variable(500) }, cluster)).toBe(UNKNOWN);
  });

  test('more pods than slots is an error', () => {
    const cluster = newCluster();
    cluster.pool({ instanceTypes: ['m7g.medium'] });
    new PodPlacement(cluster.stack, 'Web', { cluster, architectures: [ARM64], replicas: 17 });
    expect(codesOf(cluster)).toEqual(['error insufficient-capacity']);
  });
});

describe('what the check is told', () => {
  test.each([
    ['g5.xlarge', AL2023, undefined, 'nvidia'],
    ['g5.xlarge', BOTTLEROCKET, undefined, undefined],
    ['g5.xlarge', BOTTLEROCKET, { 'kubelet-device-plugins': { nvidia: { enabled: false } } }, 'nvidia'],
    ['inf2.xlarge', BOTTLEROCKET, undefined, 'neuron'],
  ])('%s on %s with settings %j needs the device plugin %s', (type, family, bottlerocketSettings, plugin) => {
    expect(nodeOf({ instanceTypes: [type], image: stock(family), bottlerocketSettings }).needsDevicePlugin).toBe(
      plugin,
    );
  });

  test.each([
    [{ 'eks.amazonaws.com/capacityType': 'ON_DEMAND', 'node.kubernetes.io/instance-type': 'm7i.large' }, []],
    [{ 'eks.amazonaws.com/capacityType': 'SPOT' }, ['error unschedulable']],
    [{ 'node.kubernetes.io/instance-type': 'c7i.large' }, ['error unschedulable']],
  ])('a pod that selects %j gives %j', (nodeSelector, codes) => {
    const cluster = newCluster();
    cluster.pool();
    new PodPlacement(cluster.stack, 'Web', { cluster, architectures: [AMD64], nodeSelector });
    expect(codesOf(cluster)).toEqual(codes);
  });
});

describe('bad input', () => {
  test('field report mixed-arch-instance-list: the error names the types of each architecture', () => {
    const instanceTypes = ['a1.xlarge', 't4g.xlarge', 't3.xlarge'];
    expect(() => groupOf({ instanceTypes, capacityType: CapacityType.SPOT })).toThrow(
      '[prod/Workers] instanceTypes mixes arm64 (a1.xlarge, t4g.xlarge) and amd64 (t3.xlarge), and a node group has ' +
        'one image. Use one pool for each, or a KarpenterNodePool.',
    );
  });

  const taint = (key: string) => ({ key, effect: TaintEffect.NO_SCHEDULE });
  const arn = 'arn:aws:iam::111122223333';

  test.each([
    [{ instanceTypes: [] }, 'give it at least 1'],
    [{ instanceTypes: 'm7i.large' }, 'must be a list'],
    [{ instanceTypes: ['m7i.large', 'm7i.large'] }, 'twice'],
    [{ instanceTypes: Array.from({ length: 21 }, (_, n) => `m${n + 20}i.large`) }, 'at most 20'],
    [{ instanceTypes: ['m7g.3xlarge'] }, 'If the size is new, set architecture'],
    [{ instanceTypes: ['m7g.3xlarge'], architecture: AMD64 }, 'is arm64, but the pool must be amd64'],
    [{ instanceTypes: ['g5.xlarge', 'm7i.large'] }, 'mixes nvidia (g5.xlarge) and no accelerator (m7i.large)'],
    [{ architecture: ARM64 }, 'is amd64, but the pool must be arm64'],
    [{ accelerator: Accelerator.NVIDIA }, 'has no accelerator'],
    [{ instanceTypes: ['a1.large'] }, 'AL2023 does not run on a1'],
    [{ instanceTypes: ['g5g.xlarge'], image: stock(AL2) }, 'no AL2 image for arm64 with nvidia'],
    [{ image: customImage(AL2023, ARM64) }, 'image is built for arm64, but the instance types (m7i.large) are amd64'],
    [{ image: IMAGE_ID }, 'an instance of MachineImage'],
    [{ image: customImage(AL2) }, 'AL2 ends at Kubernetes 1.32'],
    [{ image: stock(AL2), kubernetesVersion: '1.32', maxPods: 20 }, "EKS's own AL2 image"],
    [{ image: stock(AL2023, { release: '1.33.0-20250519' }) }, 'set the pool\'s kubernetesVersion to "1.33"'],
    [{ image: stock(AL2023, { release: 'v20250519' }) }, 'such as 1.34.2-20251209'],
    [{ image: stock(BOTTLEROCKET, { release: '1.51.0' }) }, 'such as 1.51.0-47438798'],
    [{ kubernetesVersion: '1.35' }, 'newer than the control plane'],
    [{ kubernetesVersion: '1.30' }, 'more than 3 minor versions behind'],
    [{ minSize: 3, maxSize: 2 }, 'minSize (3) is more than maxSize (2)'],
    [{ desiredSize: 3, minSize: 4 }, 'minSize (4) is more than desiredSize (3)'],
    [{ maxSize: 0 }, 'at least 1'],
    [{ autoscaled: 'false' }, 'a real boolean'],
    [{ diskSizeGib: 10 }, 'at least 20'],
    [{ maxUnavailable: 1, maxUnavailablePercentage: 10 }, 'EKS takes one'],
    [{ nodeRoleArn: `${arn}:role/a`, nodePolicyArns: [`${arn}:policy/a`] }, 'Attach the policies'],
    [{ labels: { 'node-role.kubernetes.io/worker': 'true' } }, 'reserved'],
    [{ labels: { 'kubernetes.io/arch': 'amd64' } }, 'reserved'],
    [{ labels: { 'eks.amazonaws.com/nodegroup': 'a' } }, 'reserved'],
    [{ labels: { team: '' } }, 'empty value'],
    [{ labels: { [`example.com/${'a'.repeat(52)}`]: 'b' } }, 'has 64 characters'],
    [{ taints: [taint(`example.com/${'a'.repeat(52)}`)] }, 'has 64 characters'],
    [{ taints: Array.from({ length: 51 }, (_, n) => taint(`t${n}`)) }, 'EKS takes 50'],
    [{ startupTaints: [StartupTaint.CLOUD_PROVIDER] }, 'The kubelet sets the taint'],
    [{ instanceType: 'm7i.large' }, 'Did you mean instanceTypes?'],
  ])('%#: %j is refused', (props: any, message) => {
    const create = () => newCluster().pool(props);
    expect(create).toThrow(message);
    expect(create).toThrow(/^\[prod\/Workers\] /);
  });

  test('a cluster that is not on EKS is refused', () => {
    const stack = newStack();
    expect(() => new ArchAwareNodePool(stack, 'A', { cluster: stack as any, instanceTypes: ['m7i.large'] })).toThrow(
      'an instance of EksCluster',
    );
  });

  test.each([
    [() => stock(UBUNTU), 'AWS has no Ubuntu image'],
    [() => stock('CUSTOM' as any), 'family cannot be "CUSTOM"'],
    [() => stock(AL2023, { releas: 'a' } as any), 'Did you mean release?'],
    [() => customImage(AL2023, AMD64, 'my-image'), 'an AMI id'],
    [() => MachineImage.custom({ imageId: IMAGE_ID, architecture: AMD64 } as any), 'options.family is required'],
  ])('%#: a bad image is refused', (create, message) => {
    expect(create).toThrow(message);
  });
});
