import { TerraformResource, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { securityGroupFindings, withClusterNetwork } from './cluster-network';
import { conflictIn, limitProblem } from './conflicts';
import { whyNotCycled } from './cycling';
import { autoscalerLabels, emptyPoolNotes } from './from-zero';
import { listingFor } from './listing';
import { freeTierNotes, machineOf, memoryNotes } from './machine';
import { maxPodsFlags } from './network-options';
import { devicePluginNotes, okeValueNote, staleNodesNote, versionNotes } from './notes';
import { OkeTaintedNodePoolProps, POOL_FIELDS } from './props';
import { readerFor } from './read-back';
import { poolResource } from './resource';
import { sizeNotes, sizesOf } from './sizes';
import { cloudInit } from './user-data/cloud-init';
import { metadataNotes, MetadataParts, metadataProblem } from './user-data/metadata';
import { Architecture } from '../../../kubernetes/architecture';
import { collide, Taint, taintText } from '../../../kubernetes/taint';
import { Phase } from '../../../model/cluster';
import { PoolFacts } from '../../../model/pool';
import { Stage } from '../../../model/stage';
import { GPU_KEYS, okeTaints } from '../../../readers/oke/node-marks';
import { describeShape } from '../../../readers/oke/shapes';
import { NodePool } from '../../cluster/cluster';
import { Configuration } from '../../terraform/configuration';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import { mask } from '../../terraform/tokens';
import { poolPolicyNotes } from '../cluster/policy-notes';

/**
 * A managed OKE node pool whose nodes register with its taints.
 *
 * OKE's API has no field for taints, so the pool writes the cloud-init that hands them to the kubelet.
 *
 * @example
 * new OkeTaintedNodePool(stack, 'Database', {
 *   cluster: oke,
 *   shape: 'VM.Standard.E5.Flex',
 *   ocpus: 8,
 *   size: 3,
 *   taints: [{ key: 'dedicated', value: 'database', effect: TaintEffect.NO_SCHEDULE }],
 * });
 */
export class OkeTaintedNodePool extends NodePool {
  /** The architecture of its nodes. */
  public readonly architecture: Architecture;

  /** The `oci_containerengine_node_pool`, for overrides and references. */
  public readonly nodePool: TerraformResource;

  /** The pool's OCID. */
  public readonly nodePoolId: string;

  /** The fewest nodes that the autoscaler leaves it. Undefined if it has no `maxSize`. */
  public readonly minSize?: number;

  /** The most nodes that the autoscaler gives it, if it was given one. */
  public readonly maxSize?: number;

  private readonly isVcnNative: boolean;

  constructor(scope: Construct, id: string, props: OkeTaintedNodePoolProps) {
    props = checkProps([OkeTaintedNodePool, new.target], scope, id, props, POOL_FIELDS);
    const shape = describeShape(props.shape);
    const machineTaints = okeTaints(shape, props.preemptible ?? false);
    // OKE appends its taints to the flag, and the kubelet refuses a key and effect that it is given twice.
    const isOkes = (taint: Taint): boolean => machineTaints.some((other) => collide(taint, other));
    super(scope, id, props.cluster, { ...props, taints: props.taints?.filter((taint) => !isOkes(taint)) });

    const refuseProps = (problem: string): never => refuse(this, problem);
    const connected = withClusterNetwork(props, refuseProps);
    const sizes = sizesOf(props, refuseProps);
    const machine = machineOf(this, shape, props);
    const labels = { ...(shape.gpu && { [GPU_KEYS[shape.gpu]]: 'true' }), ...autoscalerLabels(props), ...this._labels };
    const taints = this._permanentTaints({ architecture: machine.architecture, machineTaints });
    const ownTaints = taints.filter((taint) => !isOkes(taint));
    const metadata = metadataOf(connected, ownTaints, this._startupTaints);
    const notCycled = whyNotCycled(props.nodeCycling, props.cluster.enhanced, shape);
    const problem = conflictIn(connected) ?? limitProblem(connected, machine) ?? metadataProblem(metadata);
    if (problem) {
      refuseProps(problem);
    }

    this.isVcnNative = connected.podSubnetIds !== undefined;
    this.refuseMixedNetworks();

    const provider = props.cluster._providerFor(this, props.ociProvider);
    this.architecture = machine.architecture;
    this.minSize = sizes.minSize;
    this.maxSize = sizes.maxSize;
    this.nodePool = poolResource(this, connected, { machine, sizes, labels, metadata, cycles: !notCycled, provider });
    this.nodePoolId = this.nodePool.getStringAttribute('id');

    const { size, ...scaling } = mask(sizes);
    const isStock = !props.imageId && !props.preBootstrapScripts?.length && !props.postBootstrapScripts?.length;
    const context = { architecture: this.architecture, startupTaints: this._startupTaints, ...scaling, isStock };
    const readBack = readerFor(this.nodePool, metadata, { ...context, choosesDomains: !props.availabilityDomains });
    const notes = [
      ...(notCycled ? [staleNodesNote(notCycled)] : []),
      ...(props.taints ?? []).filter((taint) => isOkes(taint) && taint.value).map(okeValueNote),
      ...sizeNotes(sizes),
      ...memoryNotes(machine),
      ...freeTierNotes(machine, props, sizes.size),
      ...metadataNotes(metadata),
      ...versionNotes(props),
      ...poolPolicyNotes(props),
      ...emptyPoolNotes(props, this._startupTaints.length > 0),
    ];
    const findings = securityGroupFindings(props, TerraformStack.of(this));
    const read = (_phase: Phase, configuration: Configuration): PoolFacts => {
      const facts = readBack(configuration);
      return {
        ...facts,
        listing: listingFor(this.nodePool, this.maxSize !== undefined, configuration),
        findings: [...findings, ...facts.findings!],
        notes: [...notes, ...facts.notes!, ...devicePluginNotes(props.cluster, shape, facts)],
      };
    };
    props.cluster._dns.addHost(this, provider);
    const nodes = [this._nodesOf(machine.architecture, taints)];
    this._register({ size, autoscaled: sizes.autoscaled, nodes }, read, {
      stage: () => Stage.POOLS,
      resources: [this.nodePool],
      dependsOn: [...(props.dependsOn ?? [])],
    });
  }

  private refuseMixedNetworks(): void {
    const other = this.cluster._registry.pools
      .map(({ construct }) => construct)
      .find((pool) => pool instanceof OkeTaintedNodePool && pool.isVcnNative !== this.isVcnNative);
    if (other) {
      refuse(
        this,
        `Only one of this pool and ${other.node.path} has podSubnetIds, but a cluster has one kind of pod network. ` +
          'Set it on every pool for VCN-native networking, or on none for flannel.',
      );
    }
  }
}

function metadataOf(
  props: OkeTaintedNodePoolProps,
  taints: readonly Taint[],
  startupTaints: readonly Taint[],
): MetadataParts {
  const flagsWith = (all: readonly Taint[]): string => {
    // The one spelling that OKE's bootstrap merges its own taints into. An empty flag would clear those.
    const taintFlag = all.length > 0 ? [`--register-with-taints=${all.map(taintText).join(',')}`] : [];
    return [...taintFlag, ...maxPodsFlags(props), ...(props.kubeletExtraArgs ?? [])].join(' ');
  };
  const kubeletFlags = flagsWith([...taints, ...startupTaints]);
  const { preBootstrapScripts: scriptsBefore = [], postBootstrapScripts: scriptsAfter = [] } = props;
  return {
    userData: cloudInit({ kubeletFlags, scriptsBefore, scriptsAfter }),
    kubeletFlags,
    // No pod would fit the node that the autoscaler imagines, if that kept its start-up taints.
    statedFlags: props.maxSize === undefined ? kubeletFlags : flagsWith(taints),
    extra: props.metadata ?? {},
    sshPublicKey: props.sshPublicKey,
  };
}
