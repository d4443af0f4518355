variable "name" {}
variable "cluster_name" {}
variable "role_arn" {}
variable "subnet_ids" {}
variable "type" {}
variable "ami_type" {}
variable "flags" {}

resource "aws_launch_template" "this" {
  instance_type = var.type
  user_data = base64encode(<<-YAML
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      kubelet:
        flags: ["${var.flags}"]
  YAML
  )
}

resource "aws_eks_node_group" "this" {
  cluster_name           = var.cluster_name
  node_group_name_prefix = "${var.name}-"
  node_role_arn          = var.role_arn
  subnet_ids             = var.subnet_ids
  ami_type               = var.ami_type

  dynamic "launch_template" {
    for_each = [aws_launch_template.this]

    content {
      id      = launch_template.value.id
      version = launch_template.value.latest_version
    }
  }

  scaling_config {
    desired_size = 2
    min_size     = 2
    max_size     = 2
  }
}
