/** The labels that eksctl gives the nodes of every group. */
export const CLUSTER_NAME_LABEL = 'alpha.eksctl.io/cluster-name';
export const GROUP_NAME_LABEL = 'alpha.eksctl.io/nodegroup-name';
