import { newerCandidates } from './candidates';
import { meeting } from './instance-choice';
import { NodePoolPlan, PoolPlan } from './plan';
import { masked } from './requirements';
import { ZONE_LABEL } from '../../../kubernetes/labels';
import { NodeProfile, PoolFacts } from '../../../model/profiles';
import { CapacityType } from '../../../readers/eks/capacity-type';
import { InstanceType } from '../../../readers/eks/instance-types';
import { addressablePods } from '../../../readers/eks/pod-slots';
import {
  CORE_GROUP,
  EBS_ZONE_LABEL,
  INSTANCE_KEYS,
  NODE_CLASS_LABEL,
  NODE_POOL_LABEL,
} from '../../../readers/karpenter/labels';
import { sum } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { neededDevicePlugin } from '../../eks/nodes/accelerators';
import { isToken, known, mask } from '../../terraform/tokens';

const ANY_TYPE = Object.fromEntries([...INSTANCE_KEYS].map((key) => [key, UNKNOWN]));

/** What a pool tells the check: the set of nodes that it may launch. */
export function poolFactsOf(plan: PoolPlan): PoolFacts {
  const { cluster, props, nodePools } = plan;
  const maxSize = sum(nodePools.map(({ maxNodes }) => maxNodes));
  return {
    nodes: nodePools.map((pool) => profileOf(pool, plan)),
    size: 0,
    ...(maxSize > 0 && { scaler: 'karpenter', maxSize }),
    suitsPods: !plan.isStatic,
    locations: props.nodeClassSpec?.subnetSelectorTerms ? undefined : known(props.subnetIds ?? cluster.subnetIds),
    notes: notesOf(plan),
  };
}

function profileOf(pool: NodePoolPlan, plan: PoolPlan): NodeProfile {
  return {
    architecture: pool.architecture,
    labels: {
      ...mask(plan.labels),
      [NODE_POOL_LABEL]: pool.name,
      [NODE_CLASS_LABEL]: plan.poolName,
      [`${CORE_GROUP}/registered`]: 'true',
      [`${CORE_GROUP}/initialized`]: 'true',
    },
    taints: pool.taints,
    varyingLabels: Object.fromEntries(pool.constraints),
    labelSets: pool.typesUncertain ? [ANY_TYPE] : pool.candidates.map(({ labels }) => labels),
    unlistedSets: (asked) =>
      meeting(newerCandidates([pool.architecture], asked), pool.requirements.map(masked)).map(({ labels }) => labels),
    labelAliases: { [EBS_ZONE_LABEL]: ZONE_LABEL },
    podSlots: mostPods(pool, plan),
    needsDevicePlugin: neededDevicePlugin(plan.accelerator, plan.family, plan.props),
  };
}

/** Karpenter chooses a node that has room, so the roomiest type counts. It ignores prefixes and other CNIs. */
function mostPods({ candidates, typesUncertain }: NodePoolPlan, { props }: PoolPlan): number | undefined {
  const { maxPods, kubelet } = props;
  if (typesUncertain || isToken(maxPods) || candidates.some(({ type }) => !type)) {
    return known(maxPods);
  }
  const podsOn = (type: InstanceType): number =>
    Math.min(maxPods ?? addressablePods(type), type.vcpus * (known(kubelet?.podsPerCore) ?? Infinity));
  return Math.max(...candidates.map(({ type }) => podsOn(type!)));
}

function notesOf({ props, images: [image], nodePools }: PoolPlan): string[] {
  const untabled = nodePools.flatMap(({ candidates }) =>
    candidates.filter(({ type }) => !type).map(({ name }) => name),
  );
  const followsLatest =
    !image.imageId && (image.release ?? 'latest') === 'latest' && !props.nodeClassSpec?.amiSelectorTerms;
  return [
    followsLatest && `Each new ${image.family} image replaces its nodes. To choose when, pin a release in images.`,
    untabled.length > 0 &&
      `The library knows ${untabled.join(', ')} by name alone, and cannot tell if EC2 offers that.`,
    nodePools.some(({ typesUncertain }) => typesUncertain) &&
      'A token chooses its instance types, so synth cannot tell whether any meets all its requirements.',
    props.capacityTypes?.includes(CapacityType.SPOT) &&
      !props.karpenter.queue &&
      'Karpenter has no interruption queue, so its spot nodes are not drained before EC2 takes them.',
  ].flatMap((note) => note || []);
}
