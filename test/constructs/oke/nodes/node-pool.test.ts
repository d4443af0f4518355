import { TerraformResource, TerraformVariable } from 'cdktf';
import { Architecture, OkeAddon, PodPlacement } from 'cdktf-schedulable';
import { argumentsOf, codesOf, waitsFor } from '../../../support/synth';
import { ARM, DEDICATED, GPU, okeStack, POOL, poolArguments, synth, poolNotes } from '../support';

const IMAGE = 'ocid1.image.oc1.phx.pinned';
const NATIVE = { podSubnetIds: ['ocid1.subnet.oc1.phx.pods'] };
const DOMAINS = ['Uocm:PHX-AD-1', 'Uocm:PHX-AD-2'];
const RESERVATION = 'ocid1.capacityreservation.oc1.phx.a';

describe('the machine', () => {
  test.each([
    [{}, { ocpus: 2, memory_in_gbs: 16 }],
    [{ ocpus: 6 }, { ocpus: 6, memory_in_gbs: 48 }],
    [{ memoryInGbs: 12 }, { ocpus: 2, memory_in_gbs: 12 }],
    [{ shape: 'VM.DenseIO.E4.Flex' }, { ocpus: 8, memory_in_gbs: 128 }],
    [
      { shape: 'VM.DenseIO.E5.Flex', ocpus: 16 },
      { ocpus: 16, memory_in_gbs: 192 },
    ],
    [{ shape: GPU }, undefined],
  ])('%j is sized %j', (props, config) => expect(poolArguments(props).node_shape_config).toEqual(config));

  test('unusual memory gets a note, since OCI allows it on some machines', () => {
    const { cluster, addPool } = okeStack();
    addPool('Pool', { ocpus: 1, memoryInGbs: 100 });
    expect(poolNotes(cluster)).toEqual([expect.stringContaining('100 GB for 1 OCPUs')]);
  });

  test('the architecture follows from the shape, or is stated for an unknown one', () => {
    const { addPool } = okeStack();
    expect(addPool('Known', { shape: ARM }).architecture).toBe('arm64');
    expect(addPool('New', { shape: 'VM.Standard.R1.Flex', architecture: Architecture.ARM64 }).architecture).toBe(
      'arm64',
    );
  });

  test('a GPU node gets a label to select it by', () => {
    expect(poolArguments({ shape: GPU }).initial_node_labels).toContainEqual({ key: 'nvidia.com/gpu', value: 'true' });
  });

  test('a pinned image needs no lookup', () => {
    const { stack, addPool } = okeStack();
    const pool = addPool('Pool', { imageId: IMAGE, bootVolumeSizeInGbs: 200 });
    expect(argumentsOf(pool.nodePool).node_source_details).toEqual({
      source_type: 'IMAGE',
      image_id: IMAGE,
      boot_volume_size_in_gbs: '200',
    });
    expect(synth(stack).data).toBeUndefined();
  });

  test("the version is the cluster's unless the pool has its own, and always starts with v", () => {
    expect(poolArguments({}, { kubernetesVersion: '1.33.1' }).kubernetes_version).toBe('v1.33.1');
    expect(poolArguments({ kubernetesVersion: '1.30.10' }).kubernetes_version).toBe('v1.30.10');
  });
});

describe('the arguments', () => {
  test('each availability domain gets a placement, preemptible if the pool is', () => {
    const props = { availabilityDomains: DOMAINS, faultDomains: ['FAULT-DOMAIN-2'], preemptible: true };
    expect(poolArguments(props).node_config_details.placement_configs).toEqual(
      DOMAINS.map((domain) => ({
        availability_domain: domain,
        subnet_id: POOL.subnetId,
        fault_domains: ['FAULT-DOMAIN-2'],
        preemptible_node_config: { preemption_action: { type: 'TERMINATE', is_preserve_boot_volume: false } },
      })),
    );
  });

  test('pods use flannel unless they have subnets', () => {
    const networkOf = (props: object) => poolArguments(props).node_config_details.node_pool_pod_network_option_details;
    const podNsgIds = ['ocid1.networksecuritygroup.oc1.phx.pods'];
    expect(networkOf({})).toEqual({ cni_type: 'FLANNEL_OVERLAY' });
    expect(networkOf({ ...NATIVE, podNsgIds, ocpus: 4, maxPods: 93 })).toEqual({
      cni_type: 'OCI_VCN_IP_NATIVE',
      pod_subnet_ids: NATIVE.podSubnetIds,
      pod_nsg_ids: podNsgIds,
      max_pods_per_node: 93,
    });
  });

  test('security groups, keys, tags, labels and metadata arrive, and their text stays text', () => {
    const pool = poolArguments({
      nsgIds: ['ocid1.networksecuritygroup.oc1.phx.a'],
      kmsKeyId: 'ocid1.key.oc1.phx.vault.a',
      encryptInTransit: true,
      capacityReservationId: RESERVATION,
      compartmentId: 'ocid1.compartment.oc1..nodes',
      sshPublicKey: 'ssh-ed25519 AAAA me@${host}',
      freeformTags: { costCenter: '${team}' },
      definedTags: { 'Operations.Owner': 'db' },
      labels: { tier: 'db', 'node.kubernetes.io/role': 'db' },
      metadata: { areLegacyImdsEndpointsDisabled: 'true', note: '%{x}' },
    });
    const tags = { freeform_tags: { costCenter: '$${team}' }, defined_tags: { 'Operations.Owner': 'db' } };
    expect(pool).toMatchObject({
      ...tags,
      name: 'pool',
      compartment_id: 'ocid1.compartment.oc1..nodes',
      ssh_public_key: 'ssh-ed25519 AAAA me@$${host}',
      node_metadata: { areLegacyImdsEndpointsDisabled: 'true', note: '%%{x}' },
      initial_node_labels: [
        { key: 'cdktf-schedulable/pool', value: 'pool' },
        { key: 'node.kubernetes.io/role', value: 'db' },
        { key: 'tier', value: 'db' },
      ],
      node_config_details: {
        ...tags,
        size: 2,
        nsg_ids: ['ocid1.networksecuritygroup.oc1.phx.a'],
        kms_key_id: 'ocid1.key.oc1.phx.vault.a',
        is_pv_encryption_in_transit_enabled: true,
        placement_configs: [{ capacity_reservation_id: RESERVATION }],
      },
    });
  });

  test.each([
    [undefined, 'PT1H'],
    [30, 'PT30M'],
    [0, 'PT0S'],
  ])('an eviction grace of %s minutes is spelt %s, as OKE returns it', (evictionGraceMinutes, text) => {
    expect(poolArguments({ evictionGraceMinutes }).node_eviction_node_pool_settings.eviction_grace_duration).toBe(text);
  });

  test('no free-form tags and no security groups are written out, so that removing the last takes effect', () => {
    const { freeform_tags: tags, node_config_details: nodes } = poolArguments();
    expect([tags, nodes.freeform_tags, nodes.nsg_ids]).toEqual([{}, {}, []]);
  });

  test('Terraform waits for longer than a drain may take', () => {
    expect(poolArguments().timeouts).toEqual({ update: '12h', delete: '2h' });
  });

  test('plans ignore the size only of an autoscaled pool', () => {
    expect(poolArguments({ autoscaled: true }).lifecycle.ignore_changes).toEqual(['node_config_details[0].size']);
    expect(poolArguments().lifecycle.ignore_changes).toBeUndefined();
  });
});

describe('the check', () => {
  const architectures = [Architecture.AMD64];

  test.each([
    [{ 'topology.kubernetes.io/zone': 'PHX-AD-1', 'node.kubernetes.io/instance-type': POOL.shape }, []],
    [{ 'topology.kubernetes.io/zone': 'PHX-AD-2' }, ['error unschedulable']],
    [{ 'oci.oraclecloud.com/oke-is-preemptible': 'true' }, ['error unschedulable']],
    [{ 'oci.oraclecloud.com/fault-domain': 'FAULT-DOMAIN-1' }, ['warning unverifiable']],
  ])("knows OKE's labels: %j gives %j", (nodeSelector, codes) => {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    addPool('Pool');
    new PodPlacement(stack, 'App', { cluster, architectures, nodeSelector });
    expect(codesOf(cluster)).toEqual(codes);
  });

  test('counts the 31 pod slots of a VCN-native node', () => {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    addPool('Pool', { ...NATIVE, size: 1 });
    new PodPlacement(stack, 'App', { cluster, architectures, replicas: 40 });
    expect(codesOf(cluster)).toEqual(['error insufficient-capacity']);
  });

  test('opens an empty pool only under an autoscaler', () => {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    addPool('System');
    const pool = addPool('Batch', { size: 0, autoscaled: true, taints: [DEDICATED] });
    new PodPlacement(stack, 'Job', { cluster, architectures, pool });
    expect(cluster.check().findings).toMatchObject([
      { path: 'prod/Job', message: expect.stringMatching(/autoscaler/) },
    ]);
    const configuration = { nodes: `0:5:${pool.nodePoolId}` };
    new OkeAddon(stack, 'Autoscaler', { cluster, addonName: 'ClusterAutoscaler', architectures, configuration });
    expect(codesOf(cluster)).toEqual([]);
  });
});

describe('bad props are refused', () => {
  test.each([
    [{ shape: 'VM.Standard.R1.Flex' }, 'Check its spelling, or set architecture'],
    [{ shape: ARM, architecture: 'amd64' }, `architecture is amd64, but ${ARM} is arm64`],
    [{ shape: GPU, ocpus: 4 }, 'has a fixed size'],
    [{ shape: 'BM.Standard.E5.192', preemptible: true }, 'cannot be preemptible'],
    [{ shape: 'BM.GPU.GB200.4' }, 'Set imageId'],
    [{ shape: 'BM.GPU.MI300X.8' }, 'Set imageId'],
    [{ imageId: IMAGE, oracleLinuxVersion: 9 }, 'oracleLinuxVersion would do nothing'],
    [{ imageId: 'Oracle-Linux-8.10' }, 'starts with ocid1.image'],
    [{ subnetId: 'ocid1.vcn.oc1.phx.a' }, 'starts with ocid1.subnet'],
    [{ kubernetesVersion: '1.33' }, 'with its patch level'],
    [{ kubernetesVersion: 'v1.34.1' }, "newer than the control plane's v1.33.1"],
    [{ kubernetesVersion: 'v1.29.1' }, 'more than 3 minor versions behind'],
    [{ availabilityDomains: [] }, 'at least 1'],
    [{ availabilityDomains: ['PHX-AD-1'] }, "the tenancy's prefix"],
    [{ availabilityDomains: [DOMAINS[0], DOMAINS[0]] }, 'twice'],
    [{ faultDomains: ['1'] }, 'FAULT-DOMAIN-1'],
    [{ capacityReservationId: RESERVATION, preemptible: true }, 'both preemptible and reserved'],
    [{ capacityReservationId: RESERVATION, availabilityDomains: DOMAINS }, 'in one availability domain'],
    [{ podNsgIds: ['ocid1.networksecuritygroup.oc1.phx.a'] }, 'Set podSubnetIds too'],
    [{ ...NATIVE, maxPods: 32 }, 'with 2 OCPUs address 31 pods'],
    [{ bootVolumeSizeInGbs: 40 }, 'at least 50'],
    [{ labels: { 'node-role.kubernetes.io/db': '' } }, 'is reserved'],
    [{ labels: { 'kubernetes.io/arch': 'arm64' } }, 'is reserved'],
    [{ labels: { 'node.kubernetes.io/instance-type': 'x' } }, 'is reserved'],
    [{ freeformTags: { 'example.com/team': 'a' } }, 'no period'],
    [{ definedTags: { Owner: 'a' } }, 'a namespace and a key'],
    [{ sshPublicKey: '~/.ssh/id_rsa.pub' }, 'a public key'],
    [{ taint: [DEDICATED] }, 'Did you mean taints?'],
  ])('%j', (props: any, message) => {
    expect(() => poolArguments(props)).toThrow('[prod/Pool] ');
    expect(() => poolArguments(props)).toThrow(message);
  });

  test('a shape that is a token, since taints follow from it', () => {
    const { stack, addPool } = okeStack();
    const shape = new TerraformVariable(stack, 'shape', {}).stringValue;
    expect(() => addPool('Pool', { shape })).toThrow('shape must be known at synth');
  });

  test('flannel beside VCN-native networking', () => {
    const { addPool } = okeStack();
    addPool('Native', NATIVE);
    expect(() => addPool('Flannel')).toThrow('Only one of this pool and prod/Native has podSubnetIds');
  });
});

test('a pool waits for what its dependsOn names', () => {
  const { stack, addPool } = okeStack();
  const route = new TerraformResource(stack, 'Route', { terraformResourceType: 'oci_core_route_table' });
  const pools = [addPool('Waiting', { dependsOn: [route] }), addPool('Other')];
  expect(pools.map(({ nodePool }) => waitsFor(nodePool, route))).toEqual([true, false]);
});
