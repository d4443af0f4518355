/** A program that uses much of what the main example leaves out. It must compile against the latest release. */
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import * as lib from 'cdktf-schedulable';

const { AMD64, ARM64 } = lib.Architecture;
const { AL2023, BOTTLEROCKET } = lib.OsFamily;

const roleArn = (name: string) => `arn:aws:iam::123456789012:role/${name}`;

export function define(app: App): void {
  const stack = new TerraformStack(app, 'eks');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const variable = (name: string, value: unknown) => new TerraformVariable(stack, name, { default: value });

  const cluster = new lib.BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: variable('name', 'shop').stringValue,
    kubernetesVersion: '1.35',
    subnetIds: ['subnet-b', 'subnet-a'],
    bootstrapMode: false,
    adminRoleArns: [
      variable('admin', roleArn('Admin')).stringValue,
      roleArn('OnCall'),
      variable('ci', roleArn('Ci')).stringValue,
    ],
    logTypes: [],
    oidcProvider: true,
    publicAccessCidrs: ['203.0.113.0/24'],
    serviceIpv4Cidr: '10.200.0.0/16',
    tags: { team: 'shop' },
    systemPool: { instanceTypes: ['m7g.large', 'c7g.xlarge', 'm6g.large'], size: 3 },
    vpcCniOptions: { podIdentity: {}, configuration: { env: { ENABLE_PREFIX_DELEGATION: 'true' } } },
    kubeProxyOptions: { addonVersion: 'v1.34.1-eksbuild.2' },
    coreDns: false,
  });
  const workers = new lib.ArchAwareNodePool(stack, 'Workers', {
    cluster,
    instanceTypes: ['m7i.large', 'c7i.xlarge', 'm6i.large'],
    startupTaints: [lib.StartupTaint.EBS_CSI],
    securityGroupIds: ['sg-2', 'sg-1'],
    autoscaled: true,
    minSize: 2,
    maxSize: 6,
  });
  new lib.ArchAwareNodePool(stack, 'Databases', {
    cluster,
    instanceTypes: ['r7i.xlarge'],
    kubernetesVersion: '1.34',
    image: lib.MachineImage.eksOptimized(AL2023, { release: '1.34.2-20251209' }),
    taints: [{ key: 'database', value: 'true', effect: lib.TaintEffect.NO_EXECUTE }],
    scripts: ['#!/bin/sh\nsysctl vm.swappiness=1\n'],
  });
  new lib.ArchAwareNodePool(stack, 'Batch', {
    cluster,
    instanceTypes: variable('types', ['m7g.large', 'c7g.large']).listValue,
    architecture: ARM64,
    capacityType: lib.CapacityType.SPOT,
    image: lib.MachineImage.eksOptimized(BOTTLEROCKET, { release: '1.53.0-0123abcd' }),
    bottlerocketSettings: { kernel: { lockdown: 'integrity' } },
    nodeRoleArn: roleArn('Nodes'),
  });
  new lib.EksAddon(stack, 'Dns', { cluster, addonName: 'coredns', pool: workers });
  new lib.EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
  new lib.AwsLoadBalancerController(stack, 'LoadBalancers', { cluster });
  new lib.CertManager(stack, 'CertManager', {
    cluster,
    podIdentity: { awsManagedPolicies: ['AmazonRoute53FullAccess'] },
  });

  const karpenter = new lib.Karpenter(stack, 'Karpenter', {
    cluster,
    namespace: 'karpenter',
    interruptionHandling: false,
  });
  new lib.KarpenterNodePool(stack, 'General', {
    karpenter,
    architectures: [ARM64, AMD64],
    instanceFamilies: ['m7i', 'm7g', 'c7i'],
    images: [lib.MachineImage.eksOptimized(AL2023, { release: 'v20260107' })],
    startupTaints: [lib.StartupTaint.EBS_CSI],
    securityGroupIds: ['sg-2', 'sg-1'],
    diskKmsKeyArn: 'arn:aws:kms:us-west-2:123456789012:key/11111111-2222-3333-4444-555555555555',
  });
  new lib.KarpenterNodePool(stack, 'Rocket', {
    karpenter,
    architectures: [AMD64],
    images: [lib.MachineImage.eksOptimized(BOTTLEROCKET)],
    bottlerocketSettings: { kubernetes: { 'shutdown-grace-period': '30s' } },
  });

  new lib.BootstrappableEksCluster(stack, 'Six', {
    clusterName: 'six',
    kubernetesVersion: variable('kubernetes', '1.35').stringValue,
    subnetIds: variable('subnets', ['subnet-c', 'subnet-d']).listValue,
    bootstrapMode: true,
    ipFamily: lib.IpFamily.IPV6,
    encryptSecrets: false,
    clusterRoleArn: roleArn('Six'),
    creatorIsAdmin: false,
    adminRoleArns: [roleArn('Admin')],
  });
}
