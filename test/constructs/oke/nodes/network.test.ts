import {
  Architecture,
  ExistingWorkloads,
  OkeTaintedNodePool,
  OkeTaintedNodePoolProps,
  SchedulingAssertions,
} from 'cdktf-schedulable';
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../../../lib/kubernetes/labels';
import { fileOf } from '../../../readers/manifests/support';
import { verdictOn } from '../../../readers/terraform/files/support';
import { argumentsOf, codesOf, synthApp } from '../../../support/synth';
import { newCluster, ociStack, ownNetwork, subnet } from '../cluster/support';
import { ARM, GPU, okeStack, synth } from '../support';

const [NODES, PODS, OTHER] = ['nodes', 'pods', 'other'].map((name) => `ocid1.networksecuritygroup.oc1.phx.${name}`);
const WORKERS = { ...subnet('workers'), nsgIds: [NODES] };
const DOMAIN = 'Uocm:PHX-AD-2';

const flannel = () => newCluster((stack) => ({ network: ownNetwork(stack, { workers: WORKERS }) }));
const native = () =>
  newCluster((stack) => ({
    network: ownNetwork(stack, { workers: WORKERS, pods: { ...subnet('pods'), nsgIds: [PODS] } }),
  }));
const nodesOf = ({ nodePool }: OkeTaintedNodePool) => argumentsOf(nodePool).node_config_details;

describe('a pool of an OkeCluster', () => {
  test("takes the network's subnets and groups", () => {
    expect(nodesOf(native().addPool('Pool', { availabilityDomains: [DOMAIN] }))).toMatchObject({
      placement_configs: [{ availability_domain: DOMAIN, subnet_id: WORKERS.subnetId }],
      nsg_ids: [NODES],
      node_pool_pod_network_option_details: {
        cni_type: 'OCI_VCN_IP_NATIVE',
        pod_subnet_ids: [subnet('pods').subnetId],
        pod_nsg_ids: [PODS],
      },
    });
  });

  test("gives maxPods to the kubelet only with the network's flannel", () => {
    const flagsOf = ({ addPool }: ReturnType<typeof native>) =>
      argumentsOf(addPool('Pool', { maxPods: 20 }).nodePool).node_metadata['kubelet-extra-args'];
    expect([flagsOf(flannel()), flagsOf(native())]).toEqual(['--max-pods=20', undefined]);
  });

  test('may have subnets and domains of its own, and then looks up none', () => {
    const { stack, addPool } = native();
    const [subnetId, podSubnetId] = [subnet('mine').subnetId, subnet('my-pods').subnetId];
    expect(
      nodesOf(addPool('Pool', { availabilityDomains: [DOMAIN], subnetId, podSubnetIds: [podSubnetId] })),
    ).toMatchObject({
      placement_configs: [{ subnet_id: subnetId }],
      node_pool_pod_network_option_details: { pod_subnet_ids: [podSubnetId] },
    });
    expect(Object.keys(synth(stack).data)).toEqual(['oci_containerengine_node_pool_option']);
  });

  test.each([
    [{ nsgIds: [OTHER] }, ['warning node-security-group-unknown']],
    [{ podNsgIds: [] }, ['warning node-security-group-unknown']],
    [{ nsgIds: [OTHER, NODES], podNsgIds: [PODS] }, []],
  ])('with the groups %j has the findings %j', (props, codes) => {
    const { cluster, addPool } = native();
    addPool('Pool', props);
    expect(codesOf(cluster)).toEqual(codes);
  });

  test("may add a group to those of a new network's", () => {
    const { cluster, addPool } = newCluster();
    addPool('Pool', { nsgIds: [...cluster.network.workers.nsgIds!, OTHER] });
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    [
      flannel,
      { podSubnetIds: [subnet('pods').subnetId] },
      'podSubnetIds is for VCN-native pod networking, but prod/Oke uses flannel',
    ],
    [flannel, { podNsgIds: [PODS] }, 'podNsgIds is for VCN-native'],
    [native, { capacityReservationId: 'ocid1.capacityreservation.oc1.phx.a' }, 'Name it in availabilityDomains'],
    [native, { shape: 'VM.Standard2.2', maxPods: 32 }, 'address 31 pods'],
    [
      native,
      { nodeCycling: { enabled: false }, podSubnetIds: [subnet('a').subnetId, subnet('b').subnetId] },
      '2 pod subnets',
    ],
  ])('%#: is refused', (make, props, message) => expect(() => make().addPool('Pool', props)).toThrow(message));

  test('has a default Ampere node within the Always Free allowance', () => {
    const { nodePool } = flannel().addPool('Pool', { shape: ARM });
    expect(argumentsOf(nodePool).node_shape_config).toEqual({ ocpus: 2, memory_in_gbs: 12 });
  });

  test('looks up its domains in its own stack', () => {
    const { app, addPool } = newCluster();
    addPool('Pool', {}, ociStack(app, 'nodes'));
    const { prod, nodes } = synthApp(app) as Record<string, any>;
    expect([prod, nodes].map(({ data }) => Boolean(data.oci_core_shapes))).toEqual([false, true]);
  });
});

describe('the check, with domains that only the plan knows', () => {
  test('has nothing to say of plain pools', () => {
    const { cluster, addPool } = newCluster({ enhanced: true });
    addPool('General');
    addPool('Gpu', { shape: GPU });
    const { findings, notes } = cluster.check();
    expect([findings, notes.filter((note) => /domain|zone/i.test(note))]).toEqual([[], []]);
  });

  /** Three replicas that must differ in a label. */
  function replicasApart(pools: Array<Partial<OkeTaintedNodePoolProps>>, topologyKey = ZONE_LABEL) {
    const { app, stack, cluster, addPool } = newCluster();
    const added = pools.map((props, index) => addPool(`Pool${index}`, props));
    const labelSelector = { matchLabels: { app: 'web' } };
    const spec = {
      containers: [{ name: 'web', image: 'web' }],
      affinity: {
        podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey, labelSelector }] },
      },
    };
    const template = { metadata: { labels: { app: 'web' } }, spec };
    const set = {
      apiVersion: 'apps/v1',
      kind: 'StatefulSet',
      metadata: { name: 'web' },
      spec: { replicas: 3, selector: labelSelector, template },
    };
    const manifest = fileOf([set]);
    new ExistingWorkloads(stack, 'Web', { cluster, manifests: [manifest], architectures: [Architecture.AMD64] });
    return { app, cluster, added, manifest };
  }

  const DOMAINS = [1, 2, 3].map((each) => `Uocm:PHX-AD-${each}`);
  const SCALED = { size: 3, autoscaled: true };
  const NAMED = { size: 3, availabilityDomains: DOMAINS };
  const FIRST_TWO = { availabilityDomains: DOMAINS.slice(0, 2) };

  test.each([
    [[NAMED], undefined],
    [[NAMED, {}], undefined],
    [
      [{ size: 3 }],
      /^warning .* needs 3 zones, and its pools are sure to cover only 1\..*zones of pool0 are chosen at apply/s,
    ],
    [[SCALED, SCALED, SCALED], /^warning .* sure to cover only 1\./],
    [[FIRST_TWO, {}], /^warning .* sure to cover only 2\..*zones of pool1 are chosen at apply/s],
    [[SCALED], /^error .* its pools cover 1\..*add pools in other availability domains/s],
  ])('three replicas that need a zone each on %j give %s', (pools, words) => {
    const { findings } = replicasApart(pools).cluster.check();
    expect(findings.map(({ severity, message }) => `${severity} ${message}`)).toEqual(
      words ? [expect.stringMatching(words)] : [],
    );
  });

  test.each([
    [{ size: 3 }, 1],
    [NAMED, 0],
  ])('the command says the same of the synthesized stack of %j', async (pool, exitCode) => {
    const { app, manifest } = replicasApart([pool]);
    jest.spyOn(console, 'warn').mockImplementationOnce(() => {});
    app.synth();
    expect(await verdictOn([app.outdir, manifest, '--strict'])).toMatchObject({ exitCode });
  });

  test('has nothing to say of replicas that need a node each, or of domains that an override names', () => {
    const { cluster, added } = replicasApart([{ size: 3 }]);
    const placements = DOMAINS.map((name) => ({ availability_domain: name, subnet_id: WORKERS.subnetId }));
    added[0].nodePool.addOverride('node_config_details.placement_configs', placements);
    expect([codesOf(cluster), codesOf(replicasApart([{ size: 3 }], HOSTNAME_LABEL).cluster)]).toEqual([[], []]);
  });

  test('does not take autoscaled pools to be in different zones when one is lost', () => {
    const loseZone = (pools: object[]) => () =>
      SchedulingAssertions.of(replicasApart(pools, HOSTNAME_LABEL).cluster).survivesZoneLoss();
    expect(loseZone([SCALED, SCALED])).toThrow('Nothing says which zones pool pool0 is in. Name its availability');
    expect(loseZone(DOMAINS.map((name) => ({ ...SCALED, availabilityDomains: [name] })))).not.toThrow();
  });
});

test("no pool may be in the load balancers' subnet", () => {
  const withBalancersIn = (name: string) =>
    newCluster((stack) => ({ network: ownNetwork(stack, { loadBalancers: subnet(name) }) }));
  const message = "[prod/Pool] Its nodes would be in the subnet of prod/Oke's load balancers";
  expect(() => withBalancersIn('workers').addPool('Pool')).toThrow(message);
  expect(() => withBalancersIn('own').addPool('Pool', { subnetId: subnet('own').subnetId })).toThrow(message);
  expect(() => withBalancersIn('own').addPool('Pool')).not.toThrow();
});

test.each([
  ['v1.33.1', ['warning unverifiable']],
  ['v1.35.2', []],
])('an OkeCluster of %s has the findings %j', (kubernetesVersion, codes) => {
  const { cluster, addPool } = newCluster({ kubernetesVersion });
  addPool('Pool');
  expect(codesOf(cluster)).toEqual(codes);
});

test.each(['subnetId', 'availabilityDomains'])('a pool of an ExistingOkeCluster needs %s', (name) => {
  expect(() => okeStack().addPool('Pool', { [name]: undefined })).toThrow(
    `[prod/Pool] ${name} is required, since prod/Oke is an ExistingOkeCluster`,
  );
});
