/** A new enhanced OKE cluster, with a tainted GPU pool that has nodes only while pods ask for them. */
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import {
  OciProvider,
  OkeAddon,
  OkeCluster,
  OkeClusterAutoscaler,
  OkeNetwork,
  OkeTaintedNodePool,
  TaintEffect,
} from 'cdktf-schedulable';

export function define(app: App): void {
  const stack = new TerraformStack(app, 'oke-gpu');
  const variable = (name: string): string => new TerraformVariable(stack, name, { type: 'string' }).stringValue;
  const compartmentId = variable('compartment_id');

  new OciProvider(stack, 'Oci', { region: variable('region') });
  // OCI writes policies only in the tenancy's home region.
  const homeRegionProvider = new OciProvider(stack, 'Home', { alias: 'home', region: variable('home_region') });

  const cluster = new OkeCluster(stack, 'Cluster', {
    clusterName: 'training',
    compartmentId,
    kubernetesVersion: 'v1.35.2',
    enhanced: true,
    network: new OkeNetwork(stack, 'Network', { compartmentId, endpointAccessCidrs: [variable('admin_cidr')] }),
  });

  // CoreDNS and the autoscaler need nodes that are always there.
  new OkeTaintedNodePool(stack, 'System', { cluster, shape: 'VM.Standard.E5.Flex', size: 2 });

  // OKE adds the taint nvidia.com/gpu. A pod that tolerates both, and asks for a GPU, starts a node.
  new OkeTaintedNodePool(stack, 'Gpu', {
    cluster,
    shape: 'VM.GPU3.1',
    minSize: 0,
    maxSize: 4,
    bootVolumeSizeInGbs: 200,
    taints: [{ key: 'dedicated', value: 'training', effect: TaintEffect.NO_SCHEDULE }],
  });

  new OkeAddon(stack, 'GpuPlugin', { cluster, addonName: 'NvidiaGpuPlugin' });
  new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster, homeRegionProvider });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
