variable "tolerated" {}
variable "tenant" {}

resource "kubernetes_deployment_v1" "web" {
  metadata {
    name = "web"
  }

  spec {
    selector {
      match_labels = { app = "web" }
    }

    template {
      metadata {
        labels      = { app = "web" }
        annotations = { tenant = var.tenant }
      }

      spec {
        node_selector = { "node.kubernetes.io/instance-type" = "m7g.large" }

        dynamic "toleration" {
          for_each = var.tolerated

          content {
            key      = toleration.value
            operator = "Exists"
          }
        }

        container {
          name  = "web"
          image = "web"
        }
      }
    }
  }
}

resource "helm_release" "till" {
  name   = "till"
  chart  = "${path.module}/chart"
  values = [yamlencode({ tolerations = [for key in var.tolerated : { key = key, operator = "Exists" }] })]

  set_sensitive = [{ name = "tenant", value = var.tenant }]
}
