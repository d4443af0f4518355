terraform {
  required_providers {
    oci = { source = "oracle/oci" }
  }
}

resource "oci_containerengine_cluster" "this" {
  for_each = toset(["north", "south"])

  name               = each.key
  compartment_id     = "ocid1.compartment.oc1..example"
  kubernetes_version = "v1.34.1"
  vcn_id             = "ocid1.vcn.oc1.phx.example"
}

resource "oci_containerengine_node_pool" "this" {
  for_each = { north = "VM.Standard.A1.Flex", south = "VM.Standard.E4.Flex" }

  name           = "${each.key}-workers"
  cluster_id     = oci_containerengine_cluster.this[each.key].id
  compartment_id = "ocid1.compartment.oc1..example"
  node_shape     = each.value

  node_shape_config {
    ocpus         = 2
    memory_in_gbs = 12
  }

  node_config_details {
    size = 2

    placement_configs {
      availability_domain = "Uocm:PHX-AD-1"
      subnet_id           = "ocid1.subnet.oc1.phx.example"
    }
  }
}
