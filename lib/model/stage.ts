/**
 * The order of an apply, after the control plane. Within a stack, a part waits for those of earlier stages.
 *
 * It is the same in both phases: an edge that reversed between two applies could be a cycle.
 */
export enum Stage {
  /** What nodes need to become Ready: the CNI, kube-proxy, the pod identity agent. Nothing here waits for a pod. */
  BEFORE_NODES,
  POOLS,
  /** CoreDNS, and what removes start-up taints. */
  ESSENTIALS,
  /** Add-ons whose webhooks refuse other objects until they run. */
  WEBHOOKS,
  /** Karpenter and the cluster autoscaler. */
  SCALERS,
  LAUNCHED_POOLS,
  /** Pools, webhooks and scalers that wait for an add-on of the next stage, together with that add-on. */
  BEFORE_ADDONS,
  /** Add-ons that the system pool can hold. */
  ADDONS,
  /** The same as `BEFORE_ADDONS`, for the last stage. */
  BEFORE_LAST,
  /** Add-ons that need another pool. */
  LAST,
  /** A resource of the user's. It waits for no stage, and no stage waits for it. */
  UNORDERED,
}
