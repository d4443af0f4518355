/** A new OKE cluster within Oracle's Always Free allowance: two Ampere nodes of 1 OCPU and 6 GB. */
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import { MetricsServer, OciProvider, OkeCluster, OkeNetwork, OkeTaintedNodePool } from 'cdktf-schedulable';

export function define(app: App): void {
  const stack = new TerraformStack(app, 'oke-free');
  const compartmentId = new TerraformVariable(stack, 'compartment_id', { type: 'string' }).stringValue;
  new OciProvider(stack, 'Oci'); // The allowance applies in the tenancy's home region.

  const cluster = new OkeCluster(stack, 'Cluster', {
    clusterName: 'free',
    compartmentId,
    kubernetesVersion: 'v1.35.2',
    network: new OkeNetwork(stack, 'Network', { compartmentId }),
    traitTaints: { arm64: false }, // A basic cluster cannot give CoreDNS a toleration.
  });
  new OkeTaintedNodePool(stack, 'Arm', { cluster, shape: 'VM.Standard.A1.Flex', size: 2, ocpus: 1, memoryInGbs: 6 });
  new MetricsServer(stack, 'MetricsServer', { cluster });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
