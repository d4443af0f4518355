import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import {
  Architecture,
  AutoModeEksCluster,
  AutoModeNodePool,
  CapacityType,
  ExternalSecrets,
  HelmAddon,
  MetricsServer,
} from 'cdktf-schedulable';
import { Network } from '../eks/network';

/** A cluster in Auto Mode with both built-in pools, a spot pool of its own, and charts. One apply creates it all. */
export function define(app: App): void {
  const stack = new TerraformStack(app, 'auto-mode');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const network = new Network(stack, 'Network');

  const cluster = new AutoModeEksCluster(stack, 'Cluster', {
    clusterName: 'schedulable-auto',
    kubernetesVersion: '1.35',
    subnetIds: network.privateSubnetIds,
  });

  const spot = new AutoModeNodePool(stack, 'Spot', {
    cluster,
    architectures: [Architecture.ARM64, Architecture.AMD64],
    capacityTypes: [CapacityType.SPOT],
    limits: { cpu: '100' },
    tags: { team: 'shop' },
  });

  new MetricsServer(stack, 'MetricsServer', { cluster });
  // The nodes come with the agent that hands out these credentials.
  new ExternalSecrets(stack, 'ExternalSecrets', {
    cluster,
    podIdentity: {
      statements: [
        {
          actions: ['secretsmanager:DescribeSecret', 'secretsmanager:GetSecretValue'],
          resources: [`arn:${cluster.partition}:secretsmanager:${cluster.region}:*:secret:shop/*`],
        },
      ],
    },
  });

  const podinfo = {
    cluster,
    chart: 'podinfo',
    repository: 'https://stefanprodan.github.io/podinfo',
    chartVersion: '6.9.2',
    pods: [{ name: 'podinfo', tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' }],
  };
  new HelmAddon(stack, 'Shop', {
    ...podinfo,
    namespace: 'shop',
    architectures: [Architecture.ARM64, Architecture.AMD64],
    pool: spot,
  });
  // This stands in for a chart whose images are amd64 only. Its selector keeps it off the arm64 nodes of the
  // built-in system pool, which have no arm64 taint.
  new HelmAddon(stack, 'LegacyApp', { ...podinfo, namespace: 'legacy', architectures: [Architecture.AMD64] });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();

  const cluster = app.node.findChild('auto-mode').node.findChild('Cluster') as AutoModeEksCluster;
  console.log(cluster.check().toText());
}
