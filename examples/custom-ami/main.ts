import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, Architecture, BootstrappableEksCluster, MachineImage, OsFamily } from 'cdktf-schedulable';

/** A cluster whose nodes all boot a company's arm64 AL2023 image, with a configured CoreDNS. */
export function define(app: App): void {
  const stack = new TerraformStack(app, 'custom-ami');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const subnetIds = new TerraformVariable(stack, 'subnet_ids', {
    type: 'list(string)',
    description: 'Private subnets in at least two zones',
  });
  const imageId = new TerraformVariable(stack, 'image_id', {
    type: 'string',
    description: 'An arm64 AMI built from the EKS-optimized AL2023 image for Kubernetes 1.35',
  });

  const image = MachineImage.custom({
    imageId: imageId.stringValue,
    family: OsFamily.AL2023,
    architecture: Architecture.ARM64,
  });

  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'company',
    kubernetesVersion: '1.35',
    subnetIds: subnetIds.listValue,
    // The company has no amd64 image, so the cluster skips bootstrap mode.
    bootstrapMode: false,
    systemPool: { image, size: 3 },
    coreDnsOptions: {
      configuration: { replicaCount: 3, resources: { requests: { cpu: '250m', memory: '256Mi' } } },
    },
  });

  new ArchAwareNodePool(stack, 'Workers', {
    cluster,
    image,
    instanceTypes: ['m8g.xlarge', 'm7g.xlarge'],
    desiredSize: 3,
    labels: { 'example.com/tier': 'web' },
    diskSizeGib: 100,
    nodeRepair: true,
    nodePolicyArns: [`arn:${cluster.partition}:iam::aws:policy/AmazonSSMManagedInstanceCore`],
    kubeletConfig: { imageGCHighThresholdPercent: 70, imageGCLowThresholdPercent: 50 },
    scripts: ['#!/bin/bash\nset -euo pipefail\necho "Company node ${HOSTNAME}" > /etc/motd\n'],
  });
}

if (require.main === module) {
  const app = new App();
  define(app);
  app.synth();
}
