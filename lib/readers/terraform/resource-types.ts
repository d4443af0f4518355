/** The types of resources that several readers name. */

export const EKS_CLUSTER = 'aws_eks_cluster';
export const EKS_NODE_GROUP = 'aws_eks_node_group';
export const EKS_ADDON = 'aws_eks_addon';
export const FARGATE_PROFILE = 'aws_eks_fargate_profile';
export const POD_IDENTITY_ASSOCIATION = 'aws_eks_pod_identity_association';
export const AUTO_SCALING_GROUP = 'aws_autoscaling_group';
export const LAUNCH_TEMPLATE = 'aws_launch_template';
export const OKE_CLUSTER = 'oci_containerengine_cluster';
export const OKE_NODE_POOL = 'oci_containerengine_node_pool';
export const VIRTUAL_NODE_POOL = 'oci_containerengine_virtual_node_pool';
export const OKE_ADDON = 'oci_containerengine_addon';
export const HELM_RELEASE = 'helm_release';
export const NODE_TAINT = 'kubernetes_node_taint';
export const KUBERNETES_LABELS = 'kubernetes_labels';
