import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  BootstrappableEksCluster,
  FargateProfile,
  Karpenter,
  KarpenterNodePool,
  MachineImage,
  OperatingSystem,
  OsFamily,
  PodPlacement,
} from 'cdktf-schedulable';
import { Network } from '../eks/network';
import { bootstrapModeOf } from '../eks/phase';

/** EKS with CoreDNS, Karpenter and one team's pods on Fargate, beside a pool of Windows nodes. */
export function define(app: App): void {
  const stack = new TerraformStack(app, 'fargate-windows');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const network = new Network(stack, 'Network');

  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'fargate-windows',
    kubernetesVersion: '1.35',
    subnetIds: network.privateSubnetIds,
    bootstrapMode: bootstrapModeOf(app),
    // Fargate has no pod identity agent, so its pods get their roles by IRSA.
    oidcProvider: true,
    coreDnsOptions: { configuration: { computeType: 'Fargate' } },
  });

  // The labels leave the rest of kube-system to the nodes.
  new FargateProfile(stack, 'Controllers', {
    cluster,
    selectors: [
      { namespace: 'kube-system', labels: { 'k8s-app': 'kube-dns' } },
      { namespace: 'kube-system', labels: { 'app.kubernetes.io/name': 'karpenter' } },
    ],
  });
  new KarpenterNodePool(stack, 'Workloads', {
    karpenter: new Karpenter(stack, 'Karpenter', {
      cluster,
      irsa: true,
      // Fargate sizes a pod by its requests, and gives one that has none a quarter of a CPU.
      values: { controller: { resources: { requests: { cpu: '1', memory: '1Gi' } } } },
    }),
    architectures: [Architecture.ARM64, Architecture.AMD64],
    limits: { cpu: '200' },
  });

  new FargateProfile(stack, 'Shop', { cluster, selectors: [{ namespace: 'shop-*' }] });
  new PodPlacement(stack, 'Storefront', {
    cluster,
    namespace: 'shop-web',
    architectures: [Architecture.AMD64],
    replicas: 6,
    requests: { cpu: '2', memory: '4Gi' },
  });

  // Fargate cannot run Windows, so these pods must be in a namespace that no profile selects.
  new ArchAwareNodePool(stack, 'Windows', {
    cluster,
    image: MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022),
    instanceTypes: ['m7i.xlarge'],
    minSize: 2,
  });
  new PodPlacement(stack, 'Billing', {
    cluster,
    namespace: 'billing',
    os: OperatingSystem.WINDOWS,
    architectures: [Architecture.AMD64],
    replicas: 2,
    requests: { cpu: '1', memory: '2Gi' },
  });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
