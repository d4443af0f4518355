import { PoolPlan } from './plan';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { typeNotesOf } from '../launch/plan';

/** The report's notes on a pool. */
export function notesOf(plan: PoolPlan): string[] {
  const {
    props,
    images: [image],
  } = plan;
  const followsLatest =
    !image.imageId && (image.release ?? 'latest') === 'latest' && !props.nodeClassSpec?.amiSelectorTerms;
  return [
    followsLatest && `Each new ${image.family} image replaces its nodes. To choose when, pin a release in images.`,
    ...typeNotesOf(plan),
    props.capacityTypes?.includes(CapacityType.SPOT) &&
      !props.karpenter.queue &&
      'Karpenter has no interruption queue, so its spot nodes are not drained before EC2 takes them.',
    !props.karpenter._poolPermissions &&
      props.diskKmsKeyArn !== undefined &&
      "The controller's role is your own. Allow it to use diskKmsKeyArn through EC2, or no node starts.",
  ].flatMap((note) => note || []);
}
