import { Toleration } from '../../../kubernetes/toleration';
import { Fields } from '../../../util/validator';
import * as is from '../../terraform/rules';
import { NodePool } from '../cluster';
import * as rules from '../scheduling-rules';

/** Where pods may run. Everything that has pods takes these. */
export interface PlacementOptions {
  /**
   * Pins the pods to one pool: they select it and tolerate its permanent taints. DaemonSets that run on every node ignore it.
   *
   * @default - any pool whose taints they tolerate
   */
  readonly pool?: NodePool;

  /**
   * Whether the pods may run on spot nodes, which the cloud may reclaim.
   *
   * @default - only on the pool that they are pinned to and, for an add-on, on the system pool
   */
  readonly allowSpot?: boolean;

  /**
   * Whether the pods may run on burstable nodes, whose CPU runs on credits.
   *
   * @default - only on the pool that they are pinned to and, for an add-on, on the system pool
   */
  readonly allowBurstable?: boolean;

  /**
   * Tolerations of your own, beside those that placement adds.
   *
   * @default - none
   */
  readonly tolerations?: Toleration[];

  /**
   * Labels that a node must have, beside those that placement selects. DaemonSets that run on every node ignore it.
   *
   * @default - none
   */
  readonly nodeSelector?: Record<string, string>;
}

export const PLACEMENT_FIELDS: Fields<PlacementOptions> = {
  pool: is.instanceOf(NodePool),
  allowSpot: is.boolean,
  allowBurstable: is.boolean,
  tolerations: rules.tolerations,
  nodeSelector: rules.labels,
};
