import { join } from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { Architecture, ExistingCluster, ExistingNodePool, ExistingWorkloads, TaintEffect } from 'cdktf-schedulable';

/** A kubeadm cluster on rented machines. Terraform creates nothing here: synth checks that every pod can start. */
export function define(app: App): void {
  const stack = new TerraformStack(app, 'bare-metal');

  // Every node starts as uninitialized and not ready, so the manifests must include a cloud controller and a CNI.
  const cluster = new ExistingCluster(stack, 'Cluster', {
    externalCloudController: true,
    hasCni: false,
    allPoolsDeclared: true,
  });

  new ExistingNodePool(stack, 'ControlPlane', {
    cluster,
    architecture: Architecture.AMD64,
    size: 1,
    labels: { 'node-role.kubernetes.io/control-plane': '' },
    taints: [{ key: 'node-role.kubernetes.io/control-plane', effect: TaintEffect.NO_SCHEDULE }],
    machines: [{ nodeName: 'control-1', machineName: 'control-1' }],
  });

  // These nodes are not named after their machines. Without the provider ids, synth fails with node-name-mismatch.
  new ExistingNodePool(stack, 'Workers', {
    cluster,
    architecture: Architecture.AMD64,
    size: 2,
    maxPods: 110,
    machines: [
      { nodeName: 'worker-1', machineName: 'worker-1.example.com', providerId: 'example://1001' },
      { nodeName: 'worker-2', machineName: 'worker-2.example.com', providerId: 'example://1002' },
    ],
  });

  new ExistingNodePool(stack, 'Storage', {
    cluster,
    architecture: Architecture.ARM64,
    size: 1,
    labels: { dedicated: 'storage' },
    taints: [{ key: 'dedicated', value: 'storage', effect: TaintEffect.NO_SCHEDULE }],
    machines: [{ nodeName: 'storage-1', machineName: 'storage-1' }],
  });

  new ExistingWorkloads(stack, 'System', {
    cluster,
    manifests: [join(__dirname, 'manifests/system')],
    architectures: [Architecture.AMD64, Architecture.ARM64],
    // The cloud controller is recognised by its name. This CNI is not.
    removesTaints: [{ key: 'node.kubernetes.io/not-ready', nodePod: 'network-agent' }],
  });

  new ExistingWorkloads(stack, 'Shop', {
    cluster,
    manifests: [join(__dirname, 'manifests/shop.yaml')],
    architectures: [Architecture.AMD64, Architecture.ARM64],
    pods: [{ name: 'storefront', architectures: [Architecture.AMD64] }],
  });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
