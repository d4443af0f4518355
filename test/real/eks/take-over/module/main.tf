# A small cluster at the addresses that terraform-aws-eks 21 uses, with the outputs that the guide reads.

locals {
  admin = "arn:aws:iam::111122223333:role/Platform"
}

resource "aws_iam_role" "this" {
  count       = 1
  name_prefix = "legacy-cluster-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "eks.amazonaws.com" } }]
  })
}

module "kms" {
  source = "./key"
}

resource "aws_security_group" "cluster" {
  count = 1
}

resource "aws_security_group" "node" {
  count = 1
}

resource "aws_cloudwatch_log_group" "this" {
  count             = 1
  name              = "/aws/eks/legacy/cluster"
  retention_in_days = 90
}

resource "aws_eks_cluster" "this" {
  count                         = 1
  name                          = "legacy"
  version                       = "1.35"
  role_arn                      = aws_iam_role.this[0].arn
  enabled_cluster_log_types     = ["api", "audit", "authenticator"]
  bootstrap_self_managed_addons = false
  access_config {
    authentication_mode = "API_AND_CONFIG_MAP"
  }
  vpc_config {
    subnet_ids              = ["subnet-0a", "subnet-0b"]
    security_group_ids      = [aws_security_group.cluster[0].id]
    endpoint_private_access = true
    endpoint_public_access  = false
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = module.kms.arn
    }
  }
}

resource "aws_iam_openid_connect_provider" "oidc_provider" {
  count          = 1
  url            = aws_eks_cluster.this[0].identity[0].oidc[0].issuer
  client_id_list = ["sts.amazonaws.com"]
}

resource "aws_eks_access_entry" "this" {
  for_each      = { cluster_creator = local.admin }
  cluster_name  = aws_eks_cluster.this[0].name
  principal_arn = each.value
}

resource "aws_eks_access_policy_association" "this" {
  for_each      = { cluster_creator_admin = aws_eks_access_entry.this["cluster_creator"] }
  cluster_name  = each.value.cluster_name
  principal_arn = each.value.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"
  access_scope {
    type = "cluster"
  }
}

resource "aws_eks_addon" "before_compute" {
  for_each     = toset(["vpc-cni", "eks-pod-identity-agent"])
  cluster_name = aws_eks_cluster.this[0].name
  addon_name   = each.key
}

resource "aws_eks_addon" "this" {
  for_each     = toset(["kube-proxy", "coredns"])
  cluster_name = aws_eks_cluster.this[0].name
  addon_name   = each.key
}

module "eks_managed_node_group" {
  source   = "./nodes"
  for_each = toset(["general"])
  cluster  = aws_eks_cluster.this[0].name
}

output "cluster_iam_role_arn" {
  value = aws_iam_role.this[0].arn
}

output "kms_key_arn" {
  value = module.kms.arn
}

output "cluster_security_group_id" {
  value = aws_security_group.cluster[0].id
}

output "node_security_group_id" {
  value = aws_security_group.node[0].id
}
