/**
 * The order of an apply, after the control plane. Within a stack, each stage waits for the one before.
 *
 * It is the same in both phases: an edge that reversed between two applies would be a cycle.
 */
export enum Stage {
  /** What nodes need to become Ready: the CNI, kube-proxy, the pod identity agent. Nothing here waits for a pod. */
  BEFORE_NODES,
  POOLS,
  /** CoreDNS, and what removes start-up taints. */
  ESSENTIALS,
  /** Add-ons whose webhooks refuse other objects until they run. */
  WEBHOOKS,
  /** Other add-ons that run on the system pool, Karpenter among them. */
  ADDONS,
  LAUNCHED_POOLS,
  /** Add-ons that may need any pool. */
  LAST,
}
