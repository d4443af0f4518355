/** Rewrites lib/constructs/oke/generated/ from the schema of the OCI provider that `npx projen tools` installs. */
import { writeBindings } from './schema-bindings';

void writeBindings({
  source: 'oracle/oci',
  // The notes of version 9 remove nothing that the library uses.
  nextMajor: 10,
  resources: [
    'oci_containerengine_addon',
    'oci_containerengine_cluster',
    'oci_containerengine_cluster_workload_mapping',
    'oci_containerengine_node_pool',
    'oci_core_internet_gateway',
    'oci_core_nat_gateway',
    'oci_core_network_security_group',
    'oci_core_network_security_group_security_rule',
    'oci_core_route_table',
    'oci_core_security_list',
    'oci_core_service_gateway',
    'oci_core_subnet',
    'oci_core_vcn',
    'oci_identity_policy',
  ],
  dataSources: [
    'oci_containerengine_cluster_kube_config',
    'oci_containerengine_node_pool_option',
    'oci_core_services',
    'oci_identity_availability_domains',
  ],
  hasProviderClass: false,
  folder: 'lib/constructs/oke/generated',
});
