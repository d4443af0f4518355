/** The roles of the scalers that launch the nodes of NodePools. */
import { PoolModel } from '../../model/pool';

export const KARPENTER_ROLE = 'karpenter';

export const AUTO_MODE_ROLE = 'auto-mode';

/** Whether Karpenter launches its nodes, whoever runs that. */
export function isKarpenters({ scaler }: Pick<PoolModel, 'scaler'>): boolean {
  return scaler === KARPENTER_ROLE || scaler === AUTO_MODE_ROLE;
}
