import { EksAddon as AddonResource } from '@cdktf/provider-aws/lib/eks-addon';
import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { TerraformResource, TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  AutoModeEksCluster,
  EksAddon,
  HelmAddon,
  Karpenter,
  KarpenterNodePool,
  MachineImage,
  NodePool,
  OsFamily,
  PodPlacement,
} from 'cdktf-schedulable';
import { folderOf, verdictOn } from '../../../readers/terraform/files/support';
import { argumentsOf, codesOf, configOf, modelOf, synthApp, waitsFor } from '../../../support/synth';
import { adoptedCluster, allOfType, awsStack, newCluster, SUBNETS } from '../clusters';
import { customImage } from '../nodes/support';

const POD_SUBNETS = ['subnet-1a', 'subnet-1b'];
const ZONES = ['us-west-2a', 'us-west-2b'];
const PREFIXES = { ENABLE_PREFIX_DELEGATION: 'true' };
const BY_HAND = { AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: 'true', ENI_CONFIG_LABEL_DEF: 'topology.kubernetes.io/zone' };
const AMD64 = [Architecture.AMD64];

const slotsOf = (pool: NodePool) => modelOf(pool).templates[0].nodes.types[0].capacity.pods;
const eniConfig = (zones: string[]) => ({
  create: true,
  region: 'us-west-2',
  subnets: Object.fromEntries(zones.map((zone) => [zone, { id: `subnet-${zone}` }])),
});

/** An m7i.large has three network interfaces of ten addresses. */
function managedPool({ stack, cluster }: any, props: object = {}) {
  return new ArchAwareNodePool(stack, 'Pool', { cluster, instanceTypes: ['m7i.large'], desiredSize: 1, ...props });
}

function launchedPool({ stack, cluster }: any, props: object = {}, values?: object) {
  const karpenter = new Karpenter(stack, 'Karpenter', { cluster, values });
  return new KarpenterNodePool(stack, 'Launched', {
    karpenter,
    architectures: AMD64,
    instanceTypes: ['m7i.large'],
    ...props,
  });
}

describe('podSubnetIds', () => {
  const withSubnets = (props: object = {}, stack = awsStack()) =>
    newCluster({ podSubnetIds: POD_SUBNETS, ...props }, stack);

  test('sets the VPC CNI up, ENIConfigs included, before the nodes', () => {
    const { cluster } = withSubnets({ vpcCniOptions: { configuration: { env: { WARM_IP_TARGET: '2' } } } });
    const { configuration_values: values } = argumentsOf(cluster.vpcCni!.resource);

    Object.entries({ ...BY_HAND, WARM_IP_TARGET: '2' }).forEach(([key, value]) =>
      expect(values).toContain(`"${key}" = "${value}"`),
    );
    expect(values).toMatch(/"eniConfig" = \{"create" = true, .*zipmap/);
    expect(waitsFor(cluster.systemPool.nodeGroup, cluster.vpcCni!.resource)).toBe(true);
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    ['t3.medium', {}, 12],
    ['m7i.large', {}, 20],
    ['t3.nano', PREFIXES, 18],
    ['m7i.large', PREFIXES, 110],
  ])('gives a managed %s with %j a limit of %i, in its user data', (type, env, slots) => {
    const setUp = withSubnets({ vpcCniOptions: { configuration: { env } } });
    const pool = managedPool(setUp, { instanceTypes: [type] });

    expect(argumentsOf(pool.launchTemplate).user_data).toContain(`--max-pods=${slots}\\"`);
    expect(slotsOf(pool)).toBe(slots);
  });

  test("leaves the limit of EKS's AL2 image to EKS, and counts it lower", () => {
    const image = MachineImage.eksOptimized(OsFamily.AL2);
    const pool = managedPool(withSubnets({ kubernetesVersion: '1.32' }), { image });

    expect([argumentsOf(pool.launchTemplate).user_data, slotsOf(pool)]).toEqual([undefined, 20]);
  });

  test('warns where a custom image cannot be told its limit', () => {
    const codesWith = (props: object) => {
      const setUp = withSubnets();
      const instanceTypes = [new TerraformVariable(setUp.stack, 'type', {}).stringValue];
      const image = customImage(OsFamily.AL2023);
      return codesOf(managedPool(setUp, { instanceTypes, architecture: Architecture.AMD64, image, ...props }).cluster);
    };
    expect([codesWith({}), codesWith({ maxPods: 20 })]).toEqual([['warning setting-ignored'], []]);
  });

  test('has Karpenter reserve an interface', () => {
    const setUp = withSubnets();
    const pool = launchedPool(setUp);

    expect(JSON.stringify(allOfType(setUp.stack, 'helm_release'))).toMatch(/reservedENIs\W+1\W/);
    expect([slotsOf(pool), codesOf(setUp.cluster)]).toEqual([20, []]);
  });

  test.each([
    [managedPool, {}, 20],
    [launchedPool, {}, 20],
    [managedPool, PREFIXES, 290],
    [launchedPool, PREFIXES, 290],
  ])('%p with %j takes a maxPods up to %i', (add, env, most) => {
    const withLimit = (maxPods: number) => add(withSubnets({ vpcCniOptions: { configuration: { env } } }), { maxPods });

    expect(() => withLimit(most + 1)).toThrow(`has addresses for ${most} pods`);
    expect(codesOf(withLimit(most).cluster)).toEqual([]);
  });

  test.each<[object, RegExp]>([
    [{ ipFamily: 'ipv6' }, /no custom networking in an IPv6 cluster/],
    [{ vpcCni: false }, /the cluster has none/],
    [{ podSubnetIds: [] }, /podSubnetIds/],
    [{ podSubnetIds: ['subnet-1a'], zones: ZONES }, /covers 2 zones, and podSubnetIds has 1 subnet/],
    [{ vpcCniOptions: { configuration: { env: BY_HAND } } }, /and so does the cluster's podSubnetIds/],
    [{ vpcCniOptions: { configuration: { eniConfig: eniConfig(ZONES) } } }, /sets eniConfig/],
  ])('is refused with %j', (props, message) => {
    expect(() => withSubnets(props)).toThrow(message);
  });

  describe('that the app declares', () => {
    const inZones = (...letters: string[]) => {
      const stack = awsStack();
      const subnet = (letter: string, id: string) =>
        new Subnet(stack, id, { vpcId: 'vpc-1', availabilityZone: `us-west-2${letter}` }).id;
      const podSubnetIds = letters.map((letter, index) => subnet(letter, `Pods${index}`));
      return { ...withSubnets({ podSubnetIds, zones: ZONES }, stack), subnet };
    };

    test('must have one in each zone of the nodes', () => {
      expect(() => inZones('a', 'c')).toThrow('subnetIds has subnets in us-west-2b, and podSubnetIds has none.');
      expect(() => inZones('a', 'b', 'b')).toThrow('two subnets in us-west-2b');
      expect(codesOf(inZones('b', 'a', 'c').cluster)).toEqual([]);
    });

    test.each([managedPool, launchedPool])('must cover the subnets of %p', (add) => {
      const inZoneC = (setUp: ReturnType<typeof inZones>) => add(setUp, { subnetIds: [setUp.subnet('c', 'Nodes')] });

      expect(() => inZoneC(inZones('a', 'b'))).toThrow('us-west-2c, and podSubnetIds has none');
      expect(codesOf(inZoneC(inZones('a', 'b', 'c')).cluster)).toEqual([]);
    });
  });

  test('may be a token, and then Terraform compares the zones', () => {
    const stack = awsStack();
    const podSubnetIds = new TerraformVariable(stack, 'pods', { type: 'list(string)' }).listValue;
    const { cluster } = withSubnets({ podSubnetIds, zones: ZONES }, stack);

    expect(JSON.stringify(configOf(stack).data.aws_subnet)).toMatch(/var\.pods/);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('on an existing cluster needs the add-on, which may be in another stack', () => {
    const { app, cluster } = adoptedCluster({ podSubnetIds: POD_SUBNETS, allPoolsDeclared: true });
    const stack = awsStack(app, 'network');
    managedPool({ stack, cluster });
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);

    new EksAddon(stack, 'Cni', { cluster, addonName: 'vpc-cni' });
    expect(codesOf(cluster)).toEqual([]);
    expect(JSON.stringify(synthApp(app).network.resource)).toMatch(/eniConfig.*terraform_remote_state/);
  });

  test('does not reach Windows pods, and the check says so', () => {
    const pool = managedPool(withSubnets(), { image: MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022) });
    expect([slotsOf(pool), codesOf(pool.cluster)]).toEqual([9, ['warning setting-ignored']]);
  });
});

describe('custom networking that is switched on by hand', () => {
  const byHand = (more: object = {}, env: object = BY_HAND) =>
    newCluster({ zones: ZONES, vpcCniOptions: { configuration: { env, ...more } } });
  const complete = (env?: object) => byHand({ eniConfig: eniConfig(ZONES) }, env);

  function sendEniConfigs({ stack, cluster }: any, dependsOn: TerraformResource[] = []) {
    stack.addOverride('provider.kubernetes', [{ host: cluster.endpoint }]);
    for (const name of ZONES) {
      const resource = new TerraformResource(stack, name, { terraformResourceType: 'kubernetes_manifest', dependsOn });
      resource.addOverride('manifest', {
        apiVersion: 'crd.k8s.amazonaws.com/v1alpha1',
        kind: 'ENIConfig',
        metadata: { name },
      });
    }
  }

  test.each([
    [17, []],
    [18, ['error insufficient-capacity']],
  ])('leaves %i pods beside three DaemonSets the findings %j', (replicas, expected) => {
    const setUp = complete();
    const pool = managedPool(setUp);
    new PodPlacement(setUp.stack, 'App', { cluster: setUp.cluster, architectures: AMD64, pool, replicas });

    expect([argumentsOf(pool.launchTemplate).user_data, codesOf(setUp.cluster)]).toEqual([undefined, expected]);
  });

  test('with prefixes leaves a large type its limit', () => {
    expect(slotsOf(managedPool(complete({ ...BY_HAND, ...PREFIXES })))).toBe(110);
  });

  test("does not reach Auto Mode's nodes", () => {
    const cluster = new AutoModeEksCluster(awsStack(), 'Cluster', {
      ...{ clusterName: 'prod', kubernetesVersion: '1.35', subnetIds: SUBNETS },
      coreAddons: { vpcCniOptions: { configuration: { env: BY_HAND } } },
    });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('is read from manifests', async () => {
    const containers = [
      { name: 'aws-node', image: 'cni', env: Object.entries(BY_HAND).map(([name, value]) => ({ name, value })) },
    ];
    const template = { metadata: { labels: { app: 'cni' } }, spec: { hostNetwork: true, containers } };
    const spec = { selector: { matchLabels: { app: 'cni' } }, template };
    const managedNodeGroups = [{ name: 'nodes', instanceType: 'm7i.large', availabilityZones: ZONES }];
    const findingsWith = async (zones: string[]) => {
      const items = [
        {
          apiVersion: 'eksctl.io/v1alpha5',
          kind: 'ClusterConfig',
          metadata: { name: 'prod', region: 'us-west-2' },
          managedNodeGroups,
        },
        { apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: { name: 'aws-node', namespace: 'kube-system' }, spec },
        ...zones.map((name) => ({
          apiVersion: 'crd.k8s.amazonaws.com/v1alpha1',
          kind: 'ENIConfig',
          metadata: { name },
        })),
      ];
      return (await verdictOn([folderOf({ 'all.json': { apiVersion: 'v1', kind: 'List', items } })])).findings;
    };

    expect(await findingsWith(['us-west-2a'])).toEqual([expect.stringMatching(/^error startup-deadlock/)]);
    expect(await findingsWith(ZONES)).toEqual([]);
  });

  test('a limit that ignores it is a warning', () => {
    expect(codesOf(managedPool(complete(), { maxPods: 29 }).cluster)).toEqual(['warning setting-ignored']);
    expect(codesOf(managedPool(complete(), { maxPods: 20 }).cluster)).toEqual([]);
    expect(codesOf(launchedPool(complete()).cluster)).toEqual(['warning setting-ignored']);
    expect(codesOf(launchedPool(complete(), {}, { settings: { reservedENIs: '1' } }).cluster)).toEqual([]);
  });

  test('needs an ENIConfig for each zone', () => {
    const messageOf = ({ cluster }: any) =>
      cluster.check().findings.map(({ code, message }: any) => `${code} ${message}`);

    expect(messageOf(byHand())).toEqual([expect.stringMatching(/^startup-deadlock .*no ENIConfig is declared/)]);
    expect(messageOf(byHand({ eniConfig: eniConfig(['us-west-2a']) }))).toEqual([
      expect.stringMatching(/^startup-deadlock No ENIConfig is named us-west-2b/),
    ]);
    expect(messageOf(complete())).toEqual([]);
  });

  test.each([
    [{}, ['warning unverifiable']],
    [{ 'k8s.amazonaws.com/eniConfig': 'other' }, ['error startup-deadlock']],
    [{ 'k8s.amazonaws.com/eniConfig': 'pods' }, []],
  ])("with the CNI's own label, a pool with the labels %j has the findings %j", (labels, expected) => {
    const configuration = { env: { AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: 'true' }, eniConfig: eniConfig(['pods']) };
    expect(codesOf(newCluster({ vpcCniOptions: { configuration }, systemPool: { labels } }).cluster)).toEqual(expected);
  });

  test('is refused in an IPv6 cluster', () => {
    const inIpv6 = (env: object) => () =>
      newCluster({ ipFamily: 'ipv6', vpcCniOptions: { configuration: { env } } }).cluster.check();
    expect(inIpv6(BY_HAND)).toThrow(/does not start in an IPv6 cluster/);
    expect(inIpv6({ AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: 'false' })).not.toThrow();
  });

  test('by a token is a warning beside ENIConfigs, and else a note', () => {
    const reportWith = (more: object) => {
      const stack = awsStack();
      const env = new TerraformVariable(stack, 'env', { type: 'map(string)' }).value;
      return newCluster({ vpcCniOptions: { configuration: { env, ...more } } }, stack).cluster.check();
    };
    const hidden = expect.stringContaining('Only the apply knows whether the VPC CNI has custom networking on');

    expect(reportWith({ eniConfig: eniConfig(ZONES) }).findings).toMatchObject([{ message: hidden }]);
    expect(reportWith({})).toMatchObject({ findings: [], notes: expect.arrayContaining([hidden]) });
  });

  test('notes that zones which are not known are not compared', () => {
    const configuration = { env: BY_HAND, eniConfig: eniConfig(['us-west-2a']) };
    const note = expect.stringContaining('not compared with those declared');

    expect(newCluster({ vpcCniOptions: { configuration } }).cluster.check().notes).toContainEqual(note);
    expect(complete().cluster.check().notes).not.toContainEqual(note);
  });

  test.each([
    ['AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG', ['warning unverifiable']],
    ['WARM_IP_TARGET', []],
  ])('a kubernetes_env that sets %s has the findings %j', (name, expected) => {
    const { stack, cluster } = newCluster();
    const resource = new TerraformResource(stack, 'Env', { terraformResourceType: 'kubernetes_env' });
    resource.addOverride('env', [{ name, value: 'true' }]);
    expect(codesOf(cluster)).toEqual(expected);
  });

  test('is no proved deadlock beside a chart that is not seen', () => {
    const { stack, cluster } = byHand();
    new TerraformResource(stack, 'Chart', { terraformResourceType: 'helm_release' }).addOverride('chart', './configs');
    expect(codesOf(cluster)).toEqual(['warning unverifiable', 'warning unverifiable']);
  });

  test('ENIConfigs that wait for the nodes are a deadlock', () => {
    const [early, late] = [byHand(), byHand()];
    sendEniConfigs(early);
    sendEniConfigs(late, [late.cluster.systemPool.nodeGroup]);

    expect(codesOf(early.cluster)).toEqual([]);
    expect(late.cluster.check().findings).toMatchObject([
      {
        code: 'startup-deadlock',
        message: expect.stringMatching(/are Ready\s+only after Terraform creates prod\/us-west-2/),
      },
    ]);
  });

  test("is read from the CNI's chart and from a raw add-on, and where something else may make ENIConfigs it warns", () => {
    const [charted, raw] = [adoptedCluster({ allPoolsDeclared: true }), adoptedCluster({ allPoolsDeclared: true })];
    new HelmAddon(charted.stack, 'Cni', {
      ...{ cluster: charted.cluster, chart: 'oci://charts.invalid/aws-vpc-cni', architectures: AMD64 },
      pods: [{ name: 'aws-node', everyNode: true, hostNetwork: true, tolerationsPath: 'tolerations' }],
      values: { env: BY_HAND, eniConfig: eniConfig(ZONES) },
    });
    new AddonResource(raw.stack, 'Cni', {
      clusterName: 'prod',
      addonName: 'vpc-cni',
      configurationValues: JSON.stringify({ env: BY_HAND }),
    });

    expect([charted, raw].map((each) => slotsOf(managedPool(each)))).toEqual([20, 20]);
    expect(codesOf(raw.cluster)).toEqual(['warning unverifiable']);
  });
});
