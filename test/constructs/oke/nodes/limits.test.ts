import { OkeClusterAutoscaler, OkeTaintedNodePoolProps } from 'cdktf-schedulable';
import { argumentsOf } from '../../../support/synth';
import { ARM, CLUSTER, GPU, okeStack, poolArguments, poolNotes, synth } from '../support';

type Props = Partial<OkeTaintedNodePoolProps>;

const IMAGE = 'ocid1.image.oc1.phx.pinned';
const PODS = ['ocid1.subnet.oc1.phx.pods', 'ocid1.subnet.oc1.phx.more'];
const NATIVE = { podSubnetIds: [PODS[0]] };

function clusterWith(props: Props, clusterProps = {}) {
  const { stack, cluster, addPool } = okeStack({ kubernetesVersion: 'v1.35.2', ...clusterProps });
  addPool('System', { podSubnetIds: props.podSubnetIds?.slice(0, 1) });
  if (addPool('Pool', props).maxSize !== undefined) {
    new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
  }
  return cluster;
}

const findingsOf = (props: Props): string[] =>
  clusterWith(props)
    .check()
    .findings.map(({ severity, message }) => `${severity}: ${message}`);

describe('preemptible shapes', () => {
  test.each([GPU, 'VM.Standard.A2.Flex', 'VM.DenseIO.E4.Flex'])('%s is off the dated list, which warns', (shape) => {
    expect(findingsOf({ shape, preemptible: true })).toEqual([
      expect.stringMatching(`^warning: ${shape} is not among .* preemptible in September 2026`),
    ]);
    expect(findingsOf({ shape })).toEqual([]);
  });

  test.each(['VM.GPU3.1', ARM, 'VM.Standard.A4.Flex', 'VM.Standard.E6.Flex', 'VM.Standard2.4', 'VM.Optimized3.Flex'])(
    '%s is on it',
    (shape) => expect(findingsOf({ shape, preemptible: true })).toEqual([]),
  );

  test("a resource of the user's own is judged alike", () => {
    const { stack, cluster, addPool } = okeStack();
    const { nodePool } = addPool('Pool', { shape: 'VM.GPU3.1', preemptible: true });
    const raw = { ...argumentsOf(nodePool), name: 'raw', node_shape: GPU, initial_node_labels: [] };
    stack.addOverride('resource.oci_containerengine_node_pool.raw', raw);
    expect(cluster.check().findings.filter(({ message }) => message.includes('preemptible in'))).toMatchObject([
      { origin: 'oci_containerengine_node_pool.raw' },
    ]);
  });
});

describe("Oracle's limits", () => {
  const PAST: Array<[Props, string, Props]> = [
    [{ nodeCycling: { maximumSurge: '3' } }, 'maximum surge of 3', { nodeCycling: { maximumSurge: '2' } }],
    [
      { nodeCycling: { maximumUnavailable: '3' } },
      'unavailable nodes of 3',
      { nodeCycling: { maximumUnavailable: '100%' } },
    ],
    [{ podSubnetIds: PODS }, '2 pod subnets', NATIVE],
    ...(
      [
        ['VM.Standard2.2', 31],
        ['VM.Standard2.4', 93],
        ['VM.Standard.E2.8', 93],
      ] as const
    ).map(([shape, most]): [Props, string, Props] => [
      { ...NATIVE, shape, maxPods: most + 1 },
      `${shape} address ${most} pods`,
      { ...NATIVE, shape, maxPods: most },
    ]),
  ];

  test.each(PAST)('%j warns on a pool that may be running', (props, text, within) => {
    expect(findingsOf(props)).toEqual([expect.stringMatching(`^warning: .*${text}`)]);
    expect(findingsOf(within)).toEqual([]);
  });

  test.each(PAST)('%j is refused on a pool with a maxSize', (props, text, within) => {
    expect(() => findingsOf({ ...props, maxSize: 2 })).toThrow(new RegExp(`^\\[prod/Pool\\] .*${text}`));
    expect(findingsOf({ ...within, maxSize: 2 })).toEqual([]);
  });

  test.each([{ maxSize: 5 }, { autoscaled: true }, { size: 0 }])(
    'the first size does not bound the surge of %j',
    (props) => {
      expect(findingsOf({ ...props, nodeCycling: { maximumSurge: '5' } })).toEqual([]);
    },
  );

  test.each([
    [{ ocpus: 1 }, 31],
    [{ ocpus: 3 }, 62],
    [{ shape: 'VM.Optimized3.Flex', ocpus: 2 }, 93],
  ])('a flexible %j holds %d VCN-native pods', (props, maxPods) => {
    expect(findingsOf({ ...NATIVE, ...props, maxPods })).toEqual([]);
    expect(() => findingsOf({ ...NATIVE, ...props, maxPods: maxPods + 1 })).toThrow(`address ${maxPods} pods`);
  });

  test('VCN-native nodes take up to 256 pods, with a warning past 110 until the pool has secondary VNICs', () => {
    const { cluster, addPool } = okeStack();
    const { nodePool } = addPool('Pool', { ...NATIVE, ocpus: 10, maxPods: 256 });
    expect(cluster.check().findings).toMatchObject([
      { severity: 'warning', fix: expect.stringMatching('secondary_vnics') },
    ]);
    nodePool.addOverride('secondary_vnics', [{ create_vnic_details: { ip_count: 256 } }]);
    expect(cluster.check().findings).toEqual([]);
    expect(findingsOf({ ...NATIVE, ocpus: 10, maxPods: 110 })).toEqual([]);
    expect(() => findingsOf({ ...NATIVE, ocpus: 20, maxPods: 257 })).toThrow('256');
  });

  test('flannel nodes take 110', () => {
    expect(findingsOf({ maxPods: 110 })).toEqual([]);
    expect(() => findingsOf({ maxPods: 111 })).toThrow('at most 110 with flannel');
  });
});

test.each([true, false, undefined])('forceAfterEvictionGrace of %s is written as it is', (force) => {
  expect(poolArguments({ forceAfterEvictionGrace: force }).node_eviction_node_pool_settings).toEqual({
    eviction_grace_duration: 'PT1H',
    is_force_delete_after_grace_duration: force,
    is_force_action_after_grace_duration: force,
  });
});

test.each([
  [{ size: 1 }, 'set memoryInGbs to 12'],
  [{ size: 2, ocpus: 1 }, 'set memoryInGbs to 6'],
  [{ size: 1, ocpus: 1 }, undefined],
  [{ size: 1, memoryInGbs: 16 }, undefined],
  [{ size: 3 }, undefined],
])('Ampere nodes of %j, which only their default memory may keep from being free, get the note: %s', (props, text) => {
  expect(poolNotes(clusterWith({ shape: ARM, ...props }))).toEqual(text ? [expect.stringContaining(text)] : []);
});

describe('versions', () => {
  const datedNotes = (props: Props, kubernetesVersion: string): string[] =>
    clusterWith(props, { kubernetesVersion })
      .check()
      .notes.filter((note) => note.includes('September 2026'));

  test.each(['v1.29.1', 'v1.33.1', 'v1.34.2', '1.35.0'])('%s gets one dated note, and no finding', (version) => {
    expect(datedNotes({ kubernetesVersion: version }, version)).toEqual([
      expect.stringMatching(/^\[prod\/Oke\] .*1\.35\.2/),
    ]);
    expect(clusterWith({}, { kubernetesVersion: version }).check().findings).toEqual([]);
  });

  test.each(['v1.34.10', 'v1.35.2', 'v1.35.7', 'v1.36.1', 'v1.40.0'])('%s gets none', (version) => {
    expect(datedNotes({}, version)).toEqual([]);
  });

  test("a pool's own version gets a note of its own", () => {
    expect(datedNotes({ kubernetesVersion: 'v1.33.1' }, 'v1.35.2')).toEqual([
      expect.stringMatching(/^\[prod\/Pool\] /),
    ]);
  });

  test("so does that of a resource of the user's own", () => {
    const { stack, cluster, addPool } = okeStack({ kubernetesVersion: 'v1.35.2' });
    const raw = { ...argumentsOf(addPool('Pool').nodePool), name: 'raw', initial_node_labels: [] };
    stack.addOverride('resource.oci_containerengine_node_pool.raw', { ...raw, kubernetes_version: 'v1.33.1' });
    expect(poolNotes(cluster)).toEqual([expect.stringMatching(/raw.*Kubernetes 1\.33\.1/)]);
  });

  test("a pinned image gets a note while the pool follows the cluster's version", () => {
    expect(poolNotes(clusterWith({ imageId: IMAGE }))).toEqual([
      expect.stringContaining('kubernetesVersion of its own'),
    ]);
    expect(poolNotes(clusterWith({ imageId: IMAGE, kubernetesVersion: 'v1.35.2' }))).toEqual([]);
  });
});

test("the lookup of images names the cluster's compartment", () => {
  const { stack, addPool } = okeStack();
  addPool('Pool', { compartmentId: 'ocid1.compartment.oc1..nodes' });
  expect(Object.values(synth(stack).data.oci_containerengine_node_pool_option)).toMatchObject([
    { compartment_id: CLUSTER.compartmentId },
  ]);
});
