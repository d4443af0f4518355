import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  CertManager,
  EksAddon,
  ExistingEksCluster,
  ExistingNodePool,
  MetricsServer,
} from 'cdktf-schedulable';

/** Adds Graviton nodes to a cluster that terraform-aws-eks built. One stack has the nodes, and another the add-ons. */
export function define(app: App): void {
  const nodes = stackOf(app, 'nodes');
  const subnetIds = new TerraformVariable(nodes, 'subnet_ids', {
    type: 'list(string)',
    description: 'The subnets of the new nodes',
  });
  const nodeSecurityGroupId = new TerraformVariable(nodes, 'node_security_group_id', {
    type: 'string',
    description: 'The security group of the existing nodes: the output of this name of terraform-aws-eks',
  });

  const cluster = new ExistingEksCluster(nodes, 'Cluster', {
    clusterName: 'legacy',
    kubernetesVersion: '1.35',
    subnetIds: subnetIds.listValue,
    // The old nodes admit only their own security group, so the new nodes need it to reach CoreDNS.
    nodeSecurityGroupIds: [nodeSecurityGroupId.stringValue],
    allPoolsDeclared: true,
  });
  // Stock CoreDNS does not tolerate the arm64 taint. Without these nodes, synth would fail.
  new ExistingNodePool(nodes, 'General', {
    cluster,
    architecture: Architecture.AMD64,
    size: 3,
    labels: { 'eks.amazonaws.com/nodegroup': 'general' },
  });
  const graviton = new ArchAwareNodePool(nodes, 'Graviton', { cluster, instanceTypes: ['m7g.large'], minSize: 2 });

  const addons = stackOf(app, 'addons');
  new EksAddon(addons, 'EfsCsiDriver', { cluster, addonName: 'aws-efs-csi-driver' });
  new MetricsServer(addons, 'MetricsServer', { cluster });
  new CertManager(addons, 'CertManager', { cluster, pool: graviton });
}

function stackOf(app: App, name: string): TerraformStack {
  const stack = new TerraformStack(app, name);
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  return stack;
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
