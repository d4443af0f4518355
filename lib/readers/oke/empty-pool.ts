/** What the cluster autoscaler assumes a node of an empty pool to be, after `buildNodeFromTemplate` of its OCI provider. */
import { FAULT_DOMAIN_LABEL, GPU_KEYS, NVIDIA_TAINT } from './node-marks';
import { gpusOf } from './shape-sizes';
import { Shape } from './shapes';
import { Architecture } from '../../kubernetes/architecture';
import { ANY_VALUE, Requirements } from '../../kubernetes/label-values';
import { REGION_LABEL } from '../../kubernetes/labels';
import { amountOf } from '../../kubernetes/quantity';
import { collide, isHard, Taint, taintText } from '../../kubernetes/taint';
import { AssumedNode, NodeTemplate } from '../../model/pool';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { kubeletLabels } from '../nodes/labels';
import { AUTOSCALER_STARTUP_KEY } from '../nodes/startup-keys';

/** The free-form tag of a pool from which the autoscaler learns the disk of its nodes. */
export const DISK_TAG = 'cluster-autoscaler/node-ephemeral-storage';

/** All that the autoscaler reads of a pool. */
interface VisibleArguments {
  readonly shape: Shape;
  readonly initialLabels: Requirements;
  /** Those in the metadata. It does not read the start-up script. */
  readonly taints: readonly Taint[];
  readonly diskTag?: string;
  readonly hasFaultDomains: boolean;
}

export function assumedNode({ shape, initialLabels, taints, diskTag, hasFaultDomains }: VisibleArguments): AssumedNode {
  return {
    labels: {
      ...initialLabels,
      ...kubeletLabels(assumedArchitecture(shape), 'linux'),
      [REGION_LABEL]: ANY_VALUE,
      ...(hasFaultDomains && { [FAULT_DOMAIN_LABEL]: ANY_VALUE }),
    },
    taints: [...taints.filter(({ key }) => !AUTOSCALER_STARTUP_KEY.test(key)), ...(shape.gpu ? [NVIDIA_TAINT] : [])],
    resources: {
      // It takes these for no less than they are, so the pod's fit on a real node decides.
      cpu: UNKNOWN,
      memory: UNKNOWN,
      [GPU_KEYS.nvidia]: shape.name === UNKNOWN ? UNKNOWN : shape.gpu ? gpusOf(shape) : 0,
      'ephemeral-storage': diskTag === UNKNOWN ? UNKNOWN : (amountOf('ephemeral-storage', diskTag) ?? 0),
    },
  };
}

/** Its pattern for Ampere's shapes also takes in the A10, and leaves out Arm shapes of other names. */
function assumedArchitecture({ name }: Shape): OrUnknown<Architecture> {
  return name === UNKNOWN ? UNKNOWN : /\.A\d+\./.test(name) ? Architecture.ARM64 : Architecture.AMD64;
}

/** What no argument of the pool can tell the autoscaler, or what none does. */
export function emptyPoolNotes(shape: Shape, { architecture, taints, nodes, assumed }: NodeTemplate): string[] {
  if (!assumed) {
    return [];
  }
  const taken = assumedArchitecture(shape);
  const isSeen = (taint: Taint): boolean => assumed.taints.some((each) => each.key === UNKNOWN || collide(each, taint));
  const unseen = taints.filter((taint) => isHard(taint) && taint.key !== UNKNOWN && !isSeen(taint));
  const blindSpots = [
    architecture !== UNKNOWN &&
      taken !== architecture &&
      `takes ${shape.name} for ${taken}, so it adds no node for a pod that selects ${architecture}`,
    shape.gpu === 'amd' && `takes AMD's GPUs for NVIDIA's, so it adds no node for a pod that requests ${GPU_KEYS.amd}`,
    unseen.length > 0 &&
      `does not know of ${unseen.map(taintText).join(', ')}, so it may add a node for a pod that does not tolerate it`,
    nodes.zones.length > 1 &&
      'knows only one of its availability domains, and Oracle advises an autoscaled pool for each domain',
  ];
  return blindSpots.flatMap((text) => (text ? `While the pool is empty, the cluster autoscaler ${text}.` : []));
}
