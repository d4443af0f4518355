import { TerraformResource, TerraformStack } from 'cdktf';
import {
  MetricsServer,
  OciProvider,
  OkeAddon,
  OkeCluster,
  OkeClusterAutoscaler,
  OkeClusterProps,
  OkeCniType,
  OkeEndpoint,
  OkeTaintedNodePool,
} from 'cdktf-schedulable';
import { Construct } from 'constructs';
import {
  BASICS,
  COMPARTMENT,
  Given,
  KEY,
  newCluster,
  newNetwork,
  ociStack,
  ownNetwork,
  rawPool,
  subnet,
  variable,
} from './support';
import { folderOf, verdictOn } from '../../../readers/terraform/files/support';
import { argumentsOf, codesOf, configOf, modelOf, newApp, synthApp, waitsFor } from '../../../support/synth';
import { addonsOf, ARM, DEDICATED, X86 } from '../support';

type Props = Given<OkeClusterProps>;

const flannel = (stack: TerraformStack, cidr?: string) =>
  newNetwork(stack, { cniType: OkeCniType.FLANNEL_OVERLAY, cidr });
const written = (props?: Props) => argumentsOf(newCluster(props).cluster.resource);
const only = (blocks: object): any => {
  expect(Object.keys(blocks)).toHaveLength(1);
  return Object.values(blocks)[0];
};

describe('the resource', () => {
  test('it is basic by default, and takes its endpoint and pod networking from its network', () => {
    expect(written({ kubernetesVersion: '1.35.2' })).toMatchObject({
      name: 'prod',
      compartment_id: COMPARTMENT,
      kubernetes_version: 'v1.35.2',
      type: 'BASIC_CLUSTER',
      vcn_id: expect.stringMatching(/oci_core_vcn\./),
      cluster_pod_network_options: [{ cni_type: 'OCI_VCN_IP_NATIVE' }],
      endpoint_config: {
        is_public_ip_enabled: true,
        subnet_id: expect.stringMatching(/oci_core_subnet\.Network_Endpoint/),
        nsg_ids: [expect.stringMatching(/security_group\.Network_Endpoint/)],
      },
      options: { service_lb_subnet_ids: [expect.stringMatching(/oci_core_subnet\.Network_LoadBalancers/)] },
    });
  });

  test('only flannel has a range for pods', () => {
    const ranges = (props?: Props) => written(props).options.kubernetes_network_config;
    expect(ranges()).toEqual({ services_cidr: '10.96.0.0/16' });
    expect(ranges((stack) => ({ network: flannel(stack) }))).toEqual({
      pods_cidr: '10.244.0.0/16',
      services_cidr: '10.96.0.0/16',
    });
  });

  test("it has the props that it is given, and users' text stays text", () => {
    const props: Props = (stack) => ({
      network: ownNetwork(stack, { publicEndpoint: false }),
      clusterName: 'a ${b}',
      enhanced: true,
      podsCidr: '172.16.0.0/14',
      servicesCidr: '172.20.0.0/16',
      kmsKeyId: KEY,
      freeformTags: { team: '%{db}' },
      definedTags: { 'Operations.CostCenter': '42' },
      dependsOn: [new TerraformResource(stack, 'policy', { terraformResourceType: 'oci_identity_policy' })],
      ociProvider: new OciProvider(stack, 'Other', { alias: 'other' }),
    });
    expect(written(props)).toMatchObject({
      name: 'a $${b}',
      type: 'ENHANCED_CLUSTER',
      cluster_pod_network_options: [{ cni_type: 'FLANNEL_OVERLAY' }],
      endpoint_config: { is_public_ip_enabled: false, subnet_id: subnet('endpoint').subnetId },
      options: { kubernetes_network_config: { pods_cidr: '172.16.0.0/14', services_cidr: '172.20.0.0/16' } },
      kms_key_id: KEY,
      freeform_tags: { team: '%%{db}' },
      defined_tags: { 'Operations.CostCenter': '42' },
      depends_on: ['oci_identity_policy.policy'],
      provider: 'oci.other',
    });
  });

  test('its type is held only while it is to be basic, whether by the prop or by an override', () => {
    const overridden = newCluster().cluster.resource;
    overridden.addOverride('type', 'ENHANCED_CLUSTER');
    const all = [written(), written({ enhanced: true }), argumentsOf(overridden)];
    expect(all.map(({ lifecycle }) => lifecycle.ignore_changes)).toEqual([['type'], [], []]);
  });
});

describe('refusals', () => {
  test.each<[string, Props, string]>([
    [
      'services in the VCN',
      { servicesCidr: '10.0.128.0/20' },
      '[prod/Oke] servicesCidr is 10.0.128.0/20, which overlaps the VCN of prod/Network (10.0.0.0/16). Set servicesCidr',
    ],
    [
      'a VCN in the default range of services',
      (stack) => ({ network: newNetwork(stack, { cidr: '10.96.4.0/22' }) }),
      'servicesCidr is 10.96.0.0/16 by default, which overlaps the VCN',
    ],
    [
      "a VCN in flannel's default range",
      (stack) => ({ network: flannel(stack, '10.244.0.0/16') }),
      'podsCidr is 10.244.0.0/16 by default, which overlaps the VCN',
    ],
    [
      'pods around services',
      (stack) => ({ network: flannel(stack), podsCidr: '10.64.0.0/10' }),
      'podsCidr is 10.64.0.0/10, which overlaps servicesCidr (10.96.0.0/16)',
    ],
    [
      'a stated subnet in the range of services',
      (stack) => ({ network: ownNetwork(stack, { workers: subnet('workers', '10.96.1.0/24') }) }),
      'overlaps the subnet "workers" of prod/Network (10.96.1.0/24)',
    ],
    [
      'a known range of the VCN beside a token',
      (stack) => ({ network: ownNetwork(stack, { cidrs: [variable(stack, '').stringValue, '10.96.0.0/16'] }) }),
      'overlaps the VCN',
    ],
    ['a range for VCN-native pods', { podsCidr: '10.244.0.0/16' }, 'podsCidr is for flannel'],
    ['a range too small for one node', (stack) => ({ network: flannel(stack), podsCidr: '10.244.0.0/26' }), '/25'],
    ['a range with host bits', { servicesCidr: '10.96.0.1/16' }, 'the address must be the first of its /16'],
    [
      'Helm at a public address that the cluster lacks',
      (stack) => ({ network: newNetwork(stack, { publicEndpoint: false }), endpoint: OkeEndpoint.PUBLIC }),
      'endpoint is PUBLIC, but prod/Network gives the cluster no public address',
    ],
    ['a vault for a key', { kmsKeyId: 'ocid1.vault.oc1.phx.a' }, 'an OCID that starts with ocid1.key'],
    ['an OCID for a network', { network: 'ocid1.vcn.oc1.phx.a' as any }, 'an OkeNetwork or an ExistingOkeNetwork'],
    [
      "a user's VCN-native network with no subnet for pods",
      (stack) => ({ network: Object.assign(new Construct(stack, 'Own'), { cniType: 'OCI_VCN_IP_NATIVE' }) as any }),
      'Give it a subnet for pods',
    ],
    ['a minor version', { kubernetesVersion: '1.35' }, 'with its patch level'],
  ])('%s', (_name, props, message) => {
    expect(() => newCluster(props)).toThrow(message);
  });

  test.each<[string, Props]>([
    [
      'ranges that touch',
      (stack) => ({ network: flannel(stack), podsCidr: '10.1.0.0/16', servicesCidr: '10.2.0.0/16' }),
    ],
    [
      "VCN-native pods in flannel's default range",
      (stack) => ({ network: newNetwork(stack, { cidr: '10.244.0.0/16' }) }),
    ],
    ['a token for a range', (stack) => ({ servicesCidr: variable(stack, '10.0.0.0/16').stringValue })],
    ['a token for the VCN', (stack) => ({ network: flannel(stack, variable(stack, '10.96.0.0/16').stringValue) })],
    ['a token for its list', (stack) => ({ network: ownNetwork(stack, { cidrs: variable(stack, []).listValue }) })],
  ])('it accepts %s', (_name, props) => {
    const { cluster, addPool } = newCluster(props);
    addPool('Pool');
    expect(codesOf(cluster)).toEqual([]);
  });
});

describe('the policies that it needs', () => {
  const OTHER = 'ocid1.compartment.oc1..network';
  const notes = (props?: Props) =>
    newCluster(props)
      .cluster.check()
      .notes.filter((note) => note.includes('Allow '));

  test('a key has a note with its statement', () => {
    expect(notes({ kmsKeyId: KEY })).toEqual([expect.stringContaining(`target.key.id = '${KEY}'`)]);
    expect(notes()).toEqual([]);
  });

  test('a network in another compartment has one, with VCN-native pods only', () => {
    const elsewhere = (cniType?: OkeCniType) =>
      notes((stack) => ({ network: newNetwork(stack, { compartmentId: OTHER, cniType }) }));
    expect(elsewhere()[0].match(/(?<=any-user to ).*?(?= where)/g)).toEqual([
      `manage instances in compartment id ${COMPARTMENT}`,
      `use private-ips in compartment id ${OTHER}`,
      `use network-security-groups in compartment id ${OTHER}`,
    ]);
    expect(elsewhere(OkeCniType.FLANNEL_OVERLAY)).toEqual([]);
  });

  test("a pool outside its cluster's compartment has one", () => {
    const ofPool = (compartmentId: string) => {
      const { cluster, addPool } = newCluster();
      addPool('Pool', { compartmentId });
      return cluster.check().notes.flatMap((note) => note.match(/(?<=any-user to ).*?(?= where)/g) ?? []);
    };
    expect(ofPool(OTHER)).toEqual([
      `manage instances in compartment id ${OTHER}`,
      `use private-ips in compartment id ${COMPARTMENT}`,
      `use network-security-groups in compartment id ${COMPARTMENT}`,
    ]);
    expect(ofPool(COMPARTMENT)).toEqual([]);
  });

  test("the autoscaler gets a policy in the network's compartment, if that is another", () => {
    const compartments = [COMPARTMENT, OTHER].map((compartmentId) => {
      const { stack, cluster } = newCluster((own) => ({ network: newNetwork(own, { compartmentId }), enhanced: true }));
      const { policies } = new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
      return policies.map((policy) => argumentsOf(policy).compartment_id);
    });
    expect(compartments).toEqual([[COMPARTMENT], [COMPARTMENT, OTHER]]);
  });
});

describe('its parts', () => {
  test('with no pool, the fix is to add one', () => {
    expect(newCluster().cluster.check().findings).toMatchObject([
      { message: expect.stringContaining('Fix: add a pool') },
    ]);
  });

  test("pools take the network's subnets and groups, and share one lookup of the domains", () => {
    const { stack, cluster, addPool } = newCluster();
    const [{ nodePool }] = [addPool('A'), addPool('B')];
    const text = JSON.stringify(argumentsOf(nodePool).node_config_details);

    expect(new Set(text.match(/oci_\w+\.Network_[A-Za-z]+/g))).toEqual(
      new Set(
        ['Workers', 'Pods'].flatMap((tier) => [
          `oci_core_subnet.Network_${tier}`,
          `oci_core_network_security_group.Network_${tier}`,
        ]),
      ),
    );
    expect(only(configOf(stack).data.oci_identity_availability_domains).compartment_id).toBe(COMPARTMENT);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('pools, add-ons and charts wait for the control plane, so an upgrade moves that first', () => {
    const { stack, cluster, addPool } = newCluster({ enhanced: true });
    const { nodePool } = addPool('Pool');
    const { resource } = new OkeAddon(stack, 'Dns', { cluster, addonName: 'CoreDNS' });
    const { release } = new MetricsServer(stack, 'Metrics', { cluster });

    expect([nodePool, resource, release].map((part) => waitsFor(part, cluster.resource))).toEqual([true, true, true]);
    expect(argumentsOf(nodePool).kubernetes_version).toBe('v1.35.2');
  });

  test('its pools are all that it has: CoreDNS gets a toleration if it is enhanced, and an error if not', () => {
    const [basic, enhanced] = [false, true].map((each) => newCluster({ enhanced: each }));
    [basic, enhanced].forEach(({ addPool }) => addPool('Arm', { shape: ARM }));

    expect(codesOf(basic.cluster)).toEqual(['error unschedulable']);
    expect(addonsOf(enhanced.stack).CoreDNS).toMatchObject({
      cluster_id: `\${oci_containerengine_cluster.${enhanced.cluster.resource.friendlyUniqueId}.id}`,
      settings: { tolerations: expect.stringContaining('arm64') },
    });
  });

  test.each([
    [true, undefined, 'PUBLIC_ENDPOINT'],
    [true, OkeEndpoint.PRIVATE, 'PRIVATE_ENDPOINT'],
    [false, undefined, 'PRIVATE_ENDPOINT'],
  ])('with publicEndpoint %s and endpoint %s, Helm connects to the %s', (publicEndpoint, endpoint, expected) => {
    const { stack, cluster } = newCluster((own) => ({ network: newNetwork(own, { publicEndpoint }), endpoint }));
    new MetricsServer(stack, 'Metrics', { cluster });
    expect(only(configOf(stack).data.oci_containerengine_cluster_kube_config).endpoint).toBe(expected);
  });

  test('the network, the cluster, a pool and a chart may each have a stack', async () => {
    const app = newApp();
    const stacks = ['network', 'cluster', 'pools', 'apps'].map((id) => ociStack(app, id));
    const cluster = new OkeCluster(stacks[1], 'Oke', { ...BASICS, network: newNetwork(stacks[0]) });
    const pool = new OkeTaintedNodePool(stacks[2], 'Pool', { cluster, shape: X86, size: 2 });
    new MetricsServer(stacks[3], 'Metrics', { cluster });

    const { pools, apps } = synthApp(app);

    expect(stacks.map(({ dependencies }) => dependencies.map(({ node }) => node.id).sort())).toEqual([
      [],
      ['network'],
      ['cluster', 'network'],
      ['cluster', 'pools'],
    ]);
    expect(only(pools.data.oci_identity_availability_domains).compartment_id).toBe(COMPARTMENT);
    expect(only(apps.data.oci_containerengine_cluster_kube_config).cluster_id).toMatch(/remote_state.*cluster/);
    expect(modelOf(pool).size).toBe(2);
    expect(await verdictOn([app.outdir])).toMatchObject({ exitCode: 0, pools: { pool: 'amd64' } });
  });

  test('raw pools and add-ons belong to the cluster that they refer to', () => {
    const { stack, cluster, addPool } = newCluster({ enhanced: true });
    const other = new OkeCluster(stack, 'Other', { ...BASICS, enhanced: true, network: cluster.network });
    addPool('Pool', { taints: [DEDICATED] });
    rawPool(stack, 'raw', other.clusterId, { size: 1 });
    const addon = { cluster_id: cluster.clusterId, addon_name: 'CertManager' };
    stack.addOverride('resource.oci_containerengine_addon.raw', addon);

    expect([cluster, other].map((each) => each._model().now.pools.map(({ name }) => name))).toEqual([
      ['pool'],
      ['raw'],
    ]);
    expect(new Set(cluster.check().findings.map(({ code, origin }) => `${code} ${origin}`))).toEqual(
      new Set(['unschedulable oci_containerengine_addon.raw']),
    );
    expect(codesOf(other)).toEqual([]);
  });
});

test("the command judges the stock CoreDNS of a cluster that a stack creates, and an add-on's in its place", async () => {
  const findings = [false, true].map(async (enhanced) => {
    const { stack, cluster, addPool } = newCluster({ enhanced });
    addPool('Arm', { shape: ARM });
    new MetricsServer(stack, 'Metrics', { cluster });
    return verdictOn([folderOf({ 'cdk.tf.json': configOf(stack) })]);
  });

  const [basic, enhanced] = await Promise.all(findings);

  expect(basic).toMatchObject({ exitCode: 1, messages: expect.stringMatching(/coredns[^]*leave one pool untainted/) });
  expect(enhanced).toMatchObject({ exitCode: 0, pods: { coredns: ['arm'] } });
});
