import { Construct } from 'constructs';
import * as is from '../../terraform/rules';
import { Cluster, NodePool } from '../cluster';
import { allocatableRule, machinesProblem, namesRule } from './pool-rules';
import { Architecture } from '../../../kubernetes/architecture';
import { ARCH_LABEL, Labels } from '../../../kubernetes/labels';
import { subdomainProblem } from '../../../kubernetes/syntax';
import { readDescribedPool } from '../../../readers/nodes/described-pool';
import { firstRepeated } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { Fields } from '../../../util/validator';
import { refuse, show } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import { copyOf, known, mask } from '../../terraform/tokens';
import { PoolTarget } from '../placement/place';
import { BASE_NODE_POOL_FIELDS, BaseNodePoolOptions } from '../pools/options';

/** One machine of an existing pool. */
export interface Machine {
  /** The name of its Node in Kubernetes. */
  readonly nodeName: string;

  /** The name that the cloud knows it by. Without a provider id, the cloud controller looks for the node's name here. */
  readonly machineName: string;

  /**
   * The kubelet's `--provider-id`.
   *
   * @default - the kubelet has none
   */
  readonly providerId?: string;
}

/** Props of `ExistingNodePool`. */
export interface ExistingNodePoolProps extends BaseNodePoolOptions {
  /** The cluster that its nodes are in. */
  readonly cluster: Cluster;

  /** The architecture of its nodes. */
  readonly architecture: Architecture;

  /** How many nodes it has. */
  readonly size: number;

  /**
   * How many nodes a cluster autoscaler may give it.
   *
   * @default - no bound if it is `autoscaled`, and otherwise its size
   */
  readonly maxSize?: number;

  /**
   * Whether a cluster autoscaler adds nodes to it. They count only if the autoscaler is declared too.
   *
   * @default - true if it has a `maxSize`
   */
  readonly autoscaled?: boolean;

  /**
   * The EC2 instance types or OCI shapes that its nodes may have, from which their allocatable is estimated. EKS and OKE only.
   *
   * @default - only `allocatable` says how large its nodes are
   */
  readonly instanceTypes?: string[];

  /**
   * What one node offers to pods, as in its `status.allocatable`, such as `{ cpu: '3920m', memory: '14Gi' }`.
   *
   * It wins over the figures of `instanceTypes`. Without those, a node has no GPU or other extended resource that is
   * not listed here.
   *
   * @default - from `instanceTypes`. With neither, requests are not checked on this pool.
   */
  readonly allocatable?: Record<string, string>;

  /**
   * The zones that its nodes are spread over, as the label `topology.kubernetes.io/zone` has them.
   *
   * @default - its zones are not known
   */
  readonly zones?: string[];

  /**
   * How many pods fit on one node.
   *
   * @default - pod slots are not checked
   */
  readonly maxPods?: number;

  /**
   * Its machines, so that the check can verify that a cloud controller recognises them.
   *
   * @default - names are not checked
   */
  readonly machines?: Machine[];
}

const FIELDS: Fields<ExistingNodePoolProps> = {
  ...BASE_NODE_POOL_FIELDS,
  cluster: is.required(is.instanceOf(Cluster)),
  architecture: is.required(is.oneOf(Architecture)),
  size: is.required(is.integer()),
  maxSize: is.integer(1),
  autoscaled: is.boolean,
  instanceTypes: namesRule,
  allocatable: allocatableRule,
  zones: namesRule,
  maxPods: is.integer(1),
  machines: is.spelledOut(
    is.list(
      is.struct<Machine>({
        nodeName: is.required(is.valid(subdomainProblem)),
        machineName: is.required(is.string),
        providerId: is.string,
      }),
    ),
  ),
};

const NO_TRAIT_TAINTS = { arm64: false, spot: false, burstable: false };

/**
 * Nodes that something else built, described to the check as they are. It creates nothing, and adds no taint or label.
 *
 * @example
 * const onPremises = new ExistingCluster(stack, 'OnPremises');
 * new ExistingNodePool(stack, 'Storage', {
 *   cluster: onPremises,
 *   architecture: Architecture.AMD64,
 *   size: 3,
 *   allocatable: { cpu: '3920m', memory: '14Gi' },
 *   labels: { dedicated: 'storage' },
 *   taints: [{ key: 'dedicated', value: 'storage', effect: TaintEffect.NO_SCHEDULE }],
 * });
 */
export class ExistingNodePool extends NodePool {
  private readonly selector: Labels;

  constructor(scope: Construct, id: string, props: ExistingNodePoolProps) {
    props = checkProps([ExistingNodePool, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, { ...props, traitTaints: NO_TRAIT_TAINTS });
    this.refuseContradictions(props);
    this.selector = copyOf(props.labels ?? {});

    const {
      architecture,
      size,
      maxSize,
      autoscaled = maxSize !== undefined,
      maxPods,
      allocatable,
      machines = [],
    } = props;
    const [instanceTypes, zones] = [props.instanceTypes, props.zones].map((list) => list && (known(list) ?? [UNKNOWN]));
    const { cloudLabels, cloudTypes } = props.cluster._settings;
    const taints = this._permanentTaints({ architecture });
    const described = mask({
      architecture,
      size,
      maxSize,
      autoscaled,
      maxPods,
      instanceTypes,
      allocatable,
      zones,
      machines,
      labels: this.selector,
    });
    const facts = readDescribedPool(
      { ...described, taints, startupTaints: this._startupTaints, surges: this.cluster._settings.poolsSurge },
      cloudLabels,
      cloudTypes,
    );
    const nodes = [this._nodesOf(architecture, taints)];
    this._register({ size: facts.size, autoscaled, nodes }, () => facts);
  }

  /** @internal */
  public _target(): PoolTarget {
    return { ...super._target(), selector: this.selector };
  }

  private refuseContradictions(props: ExistingNodePoolProps): void {
    const { architecture, labels = {}, machines = [] } = props;
    const [size, maxSize] = [known(props.size), known(props.maxSize)];
    const problem = machinesProblem(props, props.cluster._settings.cloudTypes);
    if (problem) {
      refuse(this, problem);
    }
    if (props.autoscaled === false && props.maxSize !== undefined) {
      refuse(this, 'autoscaled is false, so nothing would grow the pool to its maxSize. Remove one of them.');
    }
    if ((known(labels[ARCH_LABEL]) ?? architecture) !== architecture) {
      const label = `labels sets ${ARCH_LABEL} to ${show(labels[ARCH_LABEL])}`;
      refuse(this, `${label}, but architecture is ${architecture}. Make them agree.`);
    }
    if (size !== undefined && machines.length > size) {
      refuse(this, `machines lists ${machines.length}, but size is ${size}. Make them agree.`);
    }
    const repeated = firstRepeated(machines.map(({ nodeName }) => nodeName));
    if (repeated !== undefined) {
      refuse(this, `machines lists the node ${show(repeated)} twice, but no two nodes can share a name. Remove one.`);
    }
    if (size !== undefined && maxSize !== undefined && maxSize < size) {
      refuse(this, `maxSize is ${maxSize}, below its size of ${size}. Raise it.`);
    }
  }
}
