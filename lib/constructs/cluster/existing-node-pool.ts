import { Construct } from 'constructs';
import { Cluster, NodePool } from './cluster';
import { BASE_NODE_POOL_FIELDS, BaseNodePoolOptions } from './node-pool-options';
import { PoolTarget } from './placement';
import { Architecture } from '../../kubernetes/architecture';
import { ARCH_LABEL, Labels } from '../../kubernetes/labels';
import { subdomainProblem } from '../../kubernetes/syntax';
import { readDescribedPool } from '../../readers/described-pool';
import { firstRepeated } from '../../util/collections';
import { Fields } from '../../util/validator';
import { refuse, show } from '../terraform/errors';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { copyOf, known, mask } from '../terraform/tokens';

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
   * @default - it is not autoscaled
   */
  readonly maxSize?: number;

  /**
   * How many pods fit on one node.
   *
   * @default - pod slots are not checked
   */
  readonly maxPods?: number;

  /**
   * Its machines, so that the check can tell whether a cloud controller recognises them.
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

/** Nodes that something else built, described to the check as they are. It creates nothing, and adds no taint or label. */
export class ExistingNodePool extends NodePool {
  private readonly selector: Labels;

  constructor(scope: Construct, id: string, props: ExistingNodePoolProps) {
    props = checkProps([ExistingNodePool, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, { ...props, traitTaints: NO_TRAIT_TAINTS });
    this.refuseContradictions(props);
    this.selector = copyOf(props.labels ?? {});

    const { architecture, size, maxSize, maxPods, machines = [] } = props;
    const taints = this._permanentTaints({ architecture });
    const described = mask({ architecture, size, maxSize, maxPods, machines, labels: this.selector });
    const facts = readDescribedPool(
      { ...described, taints, startupTaints: this._startupTaints },
      props.cluster._settings.cloudLabels,
    );
    const nodes = [this._nodesOf(architecture, taints)];
    this._register({ size: facts.size, autoscaled: maxSize !== undefined, nodes }, () => facts);
  }

  /** @internal */
  public _target(): PoolTarget {
    return { ...super._target(), selector: this.selector };
  }

  private refuseContradictions({ architecture, labels = {}, machines = [], ...sizes }: ExistingNodePoolProps): void {
    const [size, maxSize] = [known(sizes.size), known(sizes.maxSize)];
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
