/** Kubernetes supports no more in one cluster. */
export const MAX_CLUSTER = { pods: 150_000, nodes: 5_000 };
