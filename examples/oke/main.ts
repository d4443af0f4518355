/** Three tainted pools on an OKE cluster that exists already, and add-ons that are placed on them. */
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import {
  ExistingOkeCluster,
  MetricsServer,
  OciProvider,
  OkeAddon,
  OkeTaintedNodePool,
  TaintEffect,
} from 'cdktf-schedulable';

export function define(app: App): void {
  const stack = new TerraformStack(app, 'oke');
  const variable = (name: string, type = 'string'): TerraformVariable => new TerraformVariable(stack, name, { type });

  // Leave this out if the stack has an OCI provider from your own bindings.
  new OciProvider(stack, 'Oci', { region: variable('region').stringValue });

  const cluster = new ExistingOkeCluster(stack, 'Cluster', {
    clusterId: variable('cluster_id').stringValue,
    compartmentId: variable('compartment_id').stringValue,
    kubernetesVersion: 'v1.35.2',
    enhanced: true,
    allPoolsDeclared: true,
  });
  const shared = {
    cluster,
    availabilityDomains: variable('availability_domains', 'list(string)').listValue,
    subnetId: variable('node_subnet_id').stringValue,
    podSubnetIds: [variable('pod_subnet_id').stringValue],
  };

  // Tainted arm64=true. Every pool is tainted, so the library makes CoreDNS tolerate this one.
  new OkeTaintedNodePool(stack, 'Arm', { ...shared, shape: 'VM.Standard.A1.Flex', size: 3, ocpus: 4, maxPods: 62 });

  new OkeTaintedNodePool(stack, 'Database', {
    ...shared,
    shape: 'VM.Standard.E5.Flex',
    size: 3,
    ocpus: 8,
    memoryInGbs: 128,
    bootVolumeSizeInGbs: 200,
    labels: { workload: 'database' },
    taints: [{ key: 'dedicated', value: 'database', effect: TaintEffect.NO_SCHEDULE }],
    kubeletExtraArgs: ['--cpu-manager-policy=static', '--kube-reserved=cpu=500m,memory=2Gi'],
    preBootstrapScripts: ['echo never > /sys/kernel/mm/transparent_hugepage/enabled'],
  });

  // OKE adds its GPU and preemptible taints to the one given here.
  new OkeTaintedNodePool(stack, 'Gpu', {
    ...shared,
    shape: 'VM.GPU3.1',
    size: 1,
    preemptible: true,
    taints: [{ key: 'dedicated', value: 'training', effect: TaintEffect.NO_SCHEDULE }],
  });

  new OkeAddon(stack, 'GpuPlugin', { cluster, addonName: 'NvidiaGpuPlugin' });
  new MetricsServer(stack, 'MetricsServer', { cluster });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
