import { NODE_CLASS_LABEL, NODE_POOL_LABEL } from '../../../readers/karpenter/labels';
import { CLUSTER_NAME_TAG, NODE_CLAIM_TAG, ReservedTags } from '../launch/reserved-tags';

/** The tags that Karpenter puts on its instances itself, and refuses in an EC2NodeClass. */
export const KARPENTER_TAGS = new ReservedTags('Karpenter', [
  CLUSTER_NAME_TAG,
  NODE_POOL_LABEL,
  NODE_CLAIM_TAG,
  NODE_CLASS_LABEL,
]);
