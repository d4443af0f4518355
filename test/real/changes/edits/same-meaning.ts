import * as lib from 'cdktf-schedulable';
import {
  CHART,
  CLUSTER,
  CUSTOM_POOL,
  KARPENTER,
  LAB,
  LAUNCHED,
  PINNED_POOL,
  POOL,
  ROCKET_POOL,
  SYSTEM,
} from './shared';
import { along, sameMeaning } from '../edit';
import { al2023, roleArn, SUBNETS, taint, variable } from '../program';

const { AMD64, ARM64 } = lib.Architecture;
const { API, AUDIT, AUTHENTICATOR } = lib.ControlPlaneLog;
const { ON_DEMAND } = lib.CapacityType;

export const SAME_MEANING = [
  ...sameMeaning(
    'a value becomes a variable that has that value',
    [
      CLUSTER,
      {
        clusterName: variable('prod'),
        kubernetesVersion: variable('1.34'),
        subnetIds: variable(SUBNETS),
        'subnetIds one by one': SUBNETS.map(variable),
        adminRoleArns: [variable(roleArn('Admin')), roleArn('OnCall')],
      },
    ],
    [LAB, { clusterRoleArn: variable(roleArn('Lab')) }],
    [
      POOL,
      {
        instanceTypes: along(variable(['m7i.large', 'm6i.large']), { architecture: AMD64 }),
        subnetIds: variable(SUBNETS),
      },
    ],
    [ROCKET_POOL, { nodeRoleArn: variable(roleArn('Nodes')), securityGroupIds: variable(['sg-1', 'sg-2']) }],
    [
      PINNED_POOL,
      {
        kubernetesVersion: variable('1.34'),
        image: (stack: any) => al2023(variable('1.34.2-20251209')(stack) as string),
      },
    ],
    [CHART, { chartVersion: variable('1.0.0'), namespace: variable('web'), releaseName: variable('web') }],
    [KARPENTER, { namespace: variable('kube-system') }],
    [LAUNCHED, { subnetIds: variable(SUBNETS) }],
  ),
  ...sameMeaning(
    'a list is reordered',
    [LAB, { subnetIds: [...SUBNETS].reverse() }],
    [CLUSTER, { adminRoleArns: [roleArn('OnCall'), roleArn('Admin')], logTypes: [AUTHENTICATOR, AUDIT, API] }],
    [SYSTEM, { instanceTypes: ['m6g.large', 'm7g.large'] }],
    [POOL, { instanceTypes: ['m6i.large', 'm7i.large'] }],
    [ROCKET_POOL, { securityGroupIds: ['sg-2', 'sg-1'], taints: [taint('b'), taint('a')] }],
    [CUSTOM_POOL, { labels: { b: '2', a: '1' }, taints: [taint('b'), taint('a')] }],
    [CHART, { architectures: [ARM64, AMD64] }],
    [LAUNCHED, { architectures: [ARM64, AMD64], instanceFamilies: ['m7g', 'm7i'] }],
  ),
  ...sameMeaning(
    'a default is spelt out',
    [
      CLUSTER,
      {
        ipFamily: along(lib.IpFamily.IPV4, {
          controlPlaneSubnetIds: SUBNETS,
          creatorIsAdmin: true,
          deletionProtection: false,
          encryptSecrets: true,
          endpointAccess: lib.EndpointAccess.PUBLIC,
          extendedSupport: true,
          logRetentionDays: 90,
          coreDns: true,
          coreDnsOptions: {},
          tags: {},
        }),
        serviceIpv4Cidr: '172.20.0.0/16',
      },
    ],
    [
      POOL,
      {
        capacityType: along(ON_DEMAND, {
          architecture: AMD64,
          desiredSize: 2,
          diskSizeGib: 50,
          image: lib.MachineImage.eksOptimized(lib.OsFamily.AL2023),
          kubernetesVersion: '1.34',
          maxUnavailable: 1,
          metadataHopLimit: 1,
          poolName: 'pool',
          securityGroupIds: [],
          startupTaints: [],
          subnetIds: SUBNETS,
          taints: [],
        }),
      },
    ],
    [CHART, { releaseName: along('web', { namespace: 'web', timeoutSeconds: 600, wait: true }) }],
    [KARPENTER, { namespace: along('kube-system', { interruptionHandling: true, createNodeAccessEntry: true }) }],
    [
      LAUNCHED,
      {
        capacityTypes: along([ON_DEMAND], {
          diskSizeGib: 50,
          expireAfter: '720h',
          metadataHopLimit: 1,
          poolName: 'launched',
          subnetIds: SUBNETS,
        }),
      },
    ],
  ),
  ...sameMeaning('CoreDNS moves to an EksAddon of your own', [CLUSTER, { coreDns: along(false, {}, { Dns: {} }) }]),
];
