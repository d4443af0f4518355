/** The edit matrix: an edit of each prop of program.ts, and what Terraform must plan for it. */
import { ADDON_EDITS } from './addon';
import { CLUSTER_EDITS } from './cluster';
import { KARPENTER_EDITS, KARPENTER_POOL_EDITS } from './karpenter';
import { MANAGED_POOL_EDITS } from './managed-pool';
import { SAME_MEANING } from './same-meaning';
import { Edit } from '../edit';

export const EDITS: readonly Edit[] = [
  ...CLUSTER_EDITS,
  ...MANAGED_POOL_EDITS,
  ...ADDON_EDITS,
  ...KARPENTER_EDITS,
  ...KARPENTER_POOL_EDITS,
  ...SAME_MEANING,
];
