import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformOutput, TerraformStack } from 'cdktf';
import {
  Architecture,
  BootstrappableEksCluster,
  CapacityType,
  CertManager,
  EksAddon,
  HelmAddon,
  Karpenter,
  KarpenterNodePool,
  KubePrometheusStack,
  MetricsServer,
} from 'cdktf-schedulable';
import { Network } from './network';
import { bootstrapModeOf, choosePhase } from './phase';

/** A cluster with its network, storage, charts and Karpenter. Apply it, set `bootstrapMode` to false, and apply again. */
export function define(app: App): void {
  const stack = new TerraformStack(app, 'eks');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const network = new Network(stack, 'Network');

  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'schedulable',
    kubernetesVersion: '1.35',
    subnetIds: network.privateSubnetIds,
    bootstrapMode: bootstrapModeOf(app),
  });

  new EksAddon(stack, 'EbsCsiDriver', {
    cluster,
    addonName: 'aws-ebs-csi-driver',
    configuration: { defaultStorageClass: { enabled: true } },
  });
  new MetricsServer(stack, 'MetricsServer', { cluster });
  new CertManager(stack, 'CertManager', { cluster });
  new KubePrometheusStack(stack, 'Monitoring', { cluster });

  const karpenter = new Karpenter(stack, 'Karpenter', { cluster });
  // Spot needs a service-linked role in the account. If there is none, the first launch creates it.
  new KarpenterNodePool(stack, 'Spot', {
    karpenter,
    architectures: [Architecture.ARM64, Architecture.AMD64],
    capacityTypes: [CapacityType.SPOT],
    limits: { cpu: '100' },
  });
  new KarpenterNodePool(stack, 'OnDemand', { karpenter, architectures: [Architecture.AMD64], limits: { cpu: '50' } });

  // podinfo stands in for a chart whose images are amd64 only. It waits for Karpenter's pools, since
  // it cannot run on the system pool after the switch to arm64.
  new HelmAddon(stack, 'LegacyApp', {
    cluster,
    chart: 'podinfo',
    repository: 'https://stefanprodan.github.io/podinfo',
    chartVersion: '6.9.2',
    architectures: [Architecture.AMD64],
    pods: [{ name: 'podinfo', tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' }],
  });

  new TerraformOutput(stack, 'login', {
    value: `aws eks update-kubeconfig --name ${cluster.clusterName} --region ${cluster.region}`,
  });
}

if (require.main === module) {
  const app = new App();
  choosePhase(app, process.argv.slice(2), process.env);
  define(app);
  app.synth();

  const cluster = app.node.findChild('eks').node.findChild('Cluster') as BootstrappableEksCluster;
  console.log(cluster.check().toText());
}
