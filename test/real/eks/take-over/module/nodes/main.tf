variable "cluster" {}

resource "aws_launch_template" "this" {
  count = 1
}

resource "aws_eks_node_group" "this" {
  count         = 1
  cluster_name  = var.cluster
  node_role_arn = "arn:aws:iam::111122223333:role/Nodes"
  subnet_ids    = ["subnet-0a", "subnet-0b"]
  launch_template {
    id      = aws_launch_template.this[0].id
    version = "1"
  }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}
