import {
  Architecture,
  OkeAddon,
  OkeClusterAutoscaler,
  OkeTaintedNodePoolProps,
  PodPlacement,
  PodPlacementProps,
  TaintEffect,
} from 'cdktf-schedulable';
import { argumentsOf } from '../../../support/synth';
import { ARM, DEDICATED, GPU, okeStack, poolArguments, poolNotes, userDataOf } from '../support';

type Props = Partial<OkeTaintedNodePoolProps>;
type Pod = Partial<PodPlacementProps>;

const { AMD64, ARM64 } = Architecture;
const DISK_TAG = 'cluster-autoscaler/node-ephemeral-storage';
const PREEMPTIBLE = 'oci.oraclecloud.com/oke-is-preemptible';
const SIZED = { size: undefined, minSize: 0, maxSize: 4 };
const UNSIZED = { size: 0, autoscaled: true };
const AMD = {
  shape: 'BM.GPU.MI300X.8',
  imageId: 'ocid1.image.oc1.phx.amd',
  kubernetesVersion: 'v1.33.1',
  nodeCycling: {},
};
const TWO_DOMAINS = { availabilityDomains: ['Uocm:PHX-AD-1', 'Uocm:PHX-AD-2'] };
const startup = (key: string): Props => ({ startupTaints: [{ key, effect: TaintEffect.NO_SCHEDULE }] });

describe('a pool with a maxSize tells the autoscaler', () => {
  test.each([
    [{}, '32256Mi'],
    [{ bootVolumeSizeInGbs: 215 }, '184320Mi'],
    [{ freeformTags: { [DISK_TAG]: '20Gi' } }, '20Gi'],
  ])('the disk that %j leaves for pods: %s', (props, disk) => {
    expect(poolArguments({ ...SIZED, ...props }).freeform_tags).toEqual({ [DISK_TAG]: disk });
  });

  test("beside the user's tags, and not on its nodes", () => {
    const pool = poolArguments({ ...SIZED, freeformTags: { team: '${db}' } });
    expect(Object.keys(pool.freeform_tags)).toEqual([DISK_TAG, 'team']);
    expect([pool.freeform_tags.team, pool.node_config_details.freeform_tags]).toEqual(['$${db}', { team: '$${db}' }]);
  });

  test('that its nodes are preemptible', () => {
    const label = { key: PREEMPTIBLE, value: 'true' };
    expect(poolArguments({ ...SIZED, preemptible: true }).initial_node_labels).toContainEqual(label);
    expect(poolArguments(SIZED).initial_node_labels).not.toContainEqual(label);
  });

  test('only the taints that stay, while the kubelet gets all', () => {
    const pool = poolArguments({ ...SIZED, taints: [DEDICATED], ...startup('example.com/wait') });
    expect(pool.node_metadata['kubelet-extra-args']).toBe('--register-with-taints=dedicated=db:NoSchedule');
    expect(userDataOf(pool)).toContain('--register-with-taints=dedicated=db:NoSchedule,example.com/wait:NoSchedule');
  });
});

describe('a pod of an empty pool', () => {
  function clusterWith(props: Props, pod: Pod = {}) {
    const { stack, cluster, addPool } = okeStack();
    addPool('System');
    const pool = addPool('Batch', props);
    if (pool.maxSize !== undefined) {
      new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
    }
    if (props.shape === AMD.shape) {
      new OkeAddon(stack, 'Plugin', { cluster, addonName: 'AmdGpuPlugin' });
    }
    new PodPlacement(stack, 'Job', { cluster, architectures: [AMD64], pool, ...pod });
    return { cluster, pool };
  }
  const oversights = ({ cluster }: ReturnType<typeof clusterWith>): string[] =>
    cluster
      .check()
      .findings.filter(({ message }) => message.includes('pools that can be empty'))
      .map(({ severity, path, message }) => `${severity} ${path} ${message.split('\n')[1].trim()}`);
  const warning = (text: string) => [expect.stringMatching(`^warning prod/Job batch .*${text}`)];

  test.each<[string, Props, Pod]>([
    ['Insufficient ephemeral-storage', {}, { requests: { 'ephemeral-storage': '10Gi' } }],
    [PREEMPTIBLE, { preemptible: true }, { nodeSelector: { [PREEMPTIBLE]: 'true' } }],
    ['untolerated taint.*example.com/wait', startup('example.com/wait'), {}],
  ])('is overlooked for %s, until the pool has a maxSize', (text, props, pod) => {
    const unsized = clusterWith({ ...UNSIZED, ...props }, pod);
    expect(oversights(unsized)).toEqual(warning(text));
    expect(poolNotes(unsized.cluster)).toContainEqual(expect.stringContaining('Give the pool a maxSize'));
    const sized = clusterWith({ ...SIZED, ...props }, pod);
    expect(oversights(sized)).toEqual([]);
    expect(poolNotes(sized.cluster)).not.toContainEqual(expect.stringContaining('Give the pool a maxSize'));
  });

  test.each<[string, Props, Pod, string]>([
    ['Insufficient amd.com/gpu', AMD, { requests: { 'amd.com/gpu': '1' } }, "takes AMD's GPUs for NVIDIA's"],
    ['kubernetes.io/arch', { shape: GPU }, {}, `takes ${GPU} for arm64`],
    ['kubernetes.io/arch', { shape: 'VM.Standard.Ampere.Generic' }, { architectures: [ARM64] }, 'Generic for amd64'],
    [
      'one of the pool.s zones',
      TWO_DOMAINS,
      { nodeSelector: { 'topology.kubernetes.io/zone': 'PHX-AD-2' } },
      'only one of its',
    ],
  ])('is overlooked for %s on %j, until the pool keeps a node', (text, props, pod, note) => {
    const emptied = clusterWith({ ...SIZED, ...props, size: 2 }, pod);
    expect(oversights(emptied)).toEqual(warning(text));
    expect(poolNotes(emptied.cluster)).toContainEqual(expect.stringContaining(note));
    const kept = clusterWith({ ...SIZED, ...props, size: 2, minSize: 1 }, pod);
    expect([oversights(kept), poolNotes(kept.cluster)]).toEqual([[], []]);
  });

  test.each<[Props, Pod]>([
    [
      { taints: [DEDICATED], labels: { team: 'a' } },
      { nodeSelector: { team: 'a' }, requests: { cpu: '2', memory: '4Gi' } },
    ],
    [{ shape: 'VM.GPU3.2' }, { requests: { 'nvidia.com/gpu': '2' } }],
    [{ shape: GPU }, { architectures: [AMD64, ARM64], requests: { 'nvidia.com/gpu': '1' } }],
    [{ shape: ARM }, { architectures: [ARM64] }],
    [{}, { nodeSelector: { 'topology.kubernetes.io/zone': 'PHX-AD-1' } }],
    [{ faultDomains: ['FAULT-DOMAIN-2'] }, { nodeSelector: { 'oci.oraclecloud.com/fault-domain': 'FAULT-DOMAIN-2' } }],
    [{ shape: GPU }, { pool: undefined }],
  ])('has no finding on %j as %j', (props, pod) => {
    expect(clusterWith({ ...SIZED, ...props }, pod).cluster.check().findings).toEqual([]);
  });

  test("a start-up taint with the autoscaler's own prefix is no obstacle", () => {
    expect(
      oversights(clusterWith({ ...UNSIZED, ...startup('startup-taint.cluster-autoscaler.kubernetes.io/a') })),
    ).toEqual([]);
  });

  test('an override that takes the tag away is seen', () => {
    const built = clusterWith(SIZED, { requests: { 'ephemeral-storage': '10Gi' } });
    built.pool.nodePool.addOverride('freeform_tags', null);
    expect(oversights(built)).toEqual(warning('Insufficient ephemeral-storage'));
  });
});

describe('taints that the autoscaler does not know of get a note', () => {
  test("OKE's own on a preemptible pool", () => {
    const { cluster, addPool } = okeStack();
    addPool('Plain', { ...SIZED, taints: [DEDICATED] });
    addPool('Spot', { ...SIZED, preemptible: true });
    expect(poolNotes(cluster)).toEqual([expect.stringMatching(`^.prod/Spot. .*does not know of ${PREEMPTIBLE}`)]);
  });

  test("those that a resource of the user's has only in its script", () => {
    const { stack, cluster, addPool } = okeStack();
    const { node_metadata: metadata, ...pool } = argumentsOf(
      addPool('Pool', { ...SIZED, taints: [DEDICATED] }).nodePool,
    );
    const addRaw = (name: string, node_metadata: object) =>
      stack.addOverride(`resource.oci_containerengine_node_pool.${name}`, {
        ...pool,
        name,
        node_metadata,
        initial_node_labels: [],
      });
    addRaw('told', metadata);
    addRaw('untold', { user_data: metadata.user_data });
    expect(cluster.check().notes.filter((note) => note.includes('does not know of'))).toEqual([
      expect.stringMatching(/untold.*dedicated=db:NoSchedule/),
    ]);
  });
});
