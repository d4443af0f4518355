# The imitation of EKS cannot make these, so they are only planned.
variable "has_extras" {
  default = true
}

variable "is_broken" {
  default = false
}

variable "tenant" {
  sensitive = true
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

# It sets neither instance_types nor ami_type, which the plan shows as unknown.
resource "aws_eks_node_group" "batch" {
  count = var.has_extras ? 1 : 0

  cluster_name    = aws_eks_cluster.shop.name
  node_group_name = "batch"
  node_role_arn   = aws_iam_role.all.arn
  subnet_ids      = [module.network.subnet_ids[1]]
  labels          = { role = "batch" }

  scaling_config {
    desired_size = 1
    min_size     = 0
    max_size     = 3
  }
}

resource "terraform_data" "type" {
  input = "c7g.large"
}

# Only the apply knows its instance type.
resource "aws_eks_node_group" "late" {
  count = var.has_extras ? 1 : 0

  cluster_name    = aws_eks_cluster.shop.name
  node_group_name = "late"
  node_role_arn   = aws_iam_role.all.arn
  subnet_ids      = module.network.subnet_ids
  instance_types  = [terraform_data.type.output]

  taint {
    key    = "late"
    effect = "NO_SCHEDULE"
  }

  scaling_config {
    desired_size = 1
    min_size     = 1
    max_size     = 1
  }
}

resource "aws_launch_template" "own" {
  image_id      = "ami-12345678"
  instance_type = "r6i.large"
  user_data     = base64encode("#!/bin/sh\n/etc/eks/bootstrap.sh shop --kubelet-extra-args '--register-with-taints=own=true:NoSchedule'")
}

resource "aws_autoscaling_group" "own" {
  count = var.has_extras ? 1 : 0

  name                = "own"
  min_size            = 1
  max_size            = 1
  vpc_zone_identifier = module.network.subnet_ids

  launch_template {
    id      = aws_launch_template.own.id
    version = "$Latest"
  }

  tag {
    key                 = "kubernetes.io/cluster/shop"
    value               = "owned"
    propagate_at_launch = true
  }
}

module "apps" {
  source = "./apps"
  count  = var.has_extras ? 1 : 0

  tolerated = var.is_broken ? [] : ["arch"]
  tenant    = var.tenant
}

resource "aws_eks_addon" "coredns" {
  cluster_name = aws_eks_cluster.shop.name
  addon_name   = "coredns"
}
