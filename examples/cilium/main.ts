import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import {
  Architecture,
  AwsLoadBalancerController,
  BootstrappableEksCluster,
  Cilium,
  Karpenter,
  KarpenterNodePool,
  MetricsServer,
  StartupTaint,
} from 'cdktf-schedulable';
import { Network } from '../eks/network';
import { bootstrapModeOf } from '../eks/phase';

/** EKS with Cilium in place of the VPC CNI and kube-proxy, and Karpenter for the workloads. It takes one apply. */
export function define(app: App): void {
  const stack = new TerraformStack(app, 'cilium');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const network = new Network(stack, 'Network');

  // No pod starts on a node before Cilium manages its network.
  const startupTaints = [StartupTaint.CILIUM];

  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'cilium',
    kubernetesVersion: '1.35',
    subnetIds: network.privateSubnetIds,
    bootstrapMode: bootstrapModeOf(app),
    vpcCni: false,
    kubeProxy: false,
    systemPool: { startupTaints },
  });
  new Cilium(stack, 'Cilium', { cluster, values: { hubble: { relay: { enabled: true }, ui: { enabled: true } } } });
  new AwsLoadBalancerController(stack, 'LoadBalancers', { cluster });
  new MetricsServer(stack, 'MetricsServer', { cluster });

  // Its amd64 nodes have no permanent taint, so `cilium connectivity test` can run in both phases.
  new KarpenterNodePool(stack, 'Workloads', {
    karpenter: new Karpenter(stack, 'Karpenter', { cluster }),
    architectures: [Architecture.ARM64, Architecture.AMD64],
    startupTaints,
    limits: { cpu: '200' },
  });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
