variable "tenant" {
  default   = "tenant-hunter2"
  sensitive = true
}

variable "has_batch_nodes" {
  default = true
}

module "network" {
  source = "./network"
}

resource "aws_iam_role" "all" {
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "eks.amazonaws.com" } }] })
}

resource "aws_eks_cluster" "shop" {
  name     = "shop"
  role_arn = aws_iam_role.all.arn

  vpc_config {
    subnet_ids = module.network.subnet_ids
  }
}

module "group" {
  source = "./group"
  for_each = {
    general = { type = "m6i.large", flags = "--node-labels=role=general", role = aws_iam_role.all.arn }
    arm     = { type = "m7g.large", flags = "--register-with-taints=arch=arm64:NoSchedule", role = aws_iam_role.all.arn, ami_type = "AL2023_ARM_64_STANDARD" }
  }

  name         = each.key
  cluster_name = aws_eks_cluster.shop.id
  role_arn     = each.value.role
  subnet_ids   = module.network.subnet_ids
  type         = each.value.type
  ami_type     = try(each.value.ami_type, null)
  flags        = each.value.flags
}

resource "aws_eks_node_group" "batch" {
  count = var.has_batch_nodes ? 1 : 0

  cluster_name    = aws_eks_cluster.shop.name
  node_group_name = "batch"
  node_role_arn   = aws_iam_role.all.arn
  subnet_ids      = [module.network.subnet_ids[1]]
  labels          = { role = "batch", tenant = var.tenant }

  scaling_config {
    desired_size = 0
    min_size     = 0
    max_size     = 3
  }
}

resource "aws_eks_addon" "coredns" {
  cluster_name = aws_eks_cluster.shop.name
  addon_name   = "coredns"
}
