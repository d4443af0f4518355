import { CloudwatchLogGroup } from '@cdktf/provider-aws/lib/cloudwatch-log-group';
import {
  EksCluster as ClusterResource,
  EksClusterComputeConfig,
  EksClusterVpcConfig,
} from '@cdktf/provider-aws/lib/eks-cluster';
import { IamOpenidConnectProvider } from '@cdktf/provider-aws/lib/iam-openid-connect-provider';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { KmsKey } from '@cdktf/provider-aws/lib/kms-key';
import { ITerraformDependable, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import {
  AuthenticationMode,
  ControlPlaneLog,
  ControlPlaneOptions,
  controlPlaneSubnets,
  EndpointAccess,
} from './options';
import { EksCluster } from '../eks-cluster';
import { fixSettings } from './fixed-settings';
import { guardAgainstReplacement, pendingWhileUnknown } from './replacement-guard';
import { IpFamily } from '../../../readers/eks/pod-network';
import { refuse, show } from '../../terraform/errors';
import { escapeTemplate } from '../../terraform/text';
import { isToken } from '../../terraform/tokens';
import { CoreAddonOptions } from '../addons/core-addons';
import { ClusterRole, supportVpcCni } from '../iam/cluster-role';
import { Permissions } from '../iam/role';

const DEFAULT_LOGS = [ControlPlaneLog.API, ControlPlaneLog.AUDIT, ControlPlaneLog.AUTHENTICATOR];
const DEFAULT_RETENTION_DAYS = 90;

interface ControlPlane {
  readonly resource: ClusterResource;
  readonly role?: IamRole;
  readonly secretsKey?: KmsKey;
  readonly logGroup?: CloudwatchLogGroup;
  readonly oidcProvider?: IamOpenidConnectProvider;
}

/** What Auto Mode adds to a control plane. */
export interface AutoModeSetup {
  /** Ready as an argument. */
  readonly computeConfig: EksClusterComputeConfig;
  /** Those of the control plane's role. */
  readonly permissions: Permissions;
  readonly dependsOn: readonly ITerraformDependable[];
}

/** Creates the control plane and what only it uses, as children of the cluster. */
export function createControlPlane(
  cluster: EksCluster,
  options: ControlPlaneOptions,
  addons: CoreAddonOptions,
  autoMode?: AutoModeSetup,
): ControlPlane {
  const conflict = conflictIn(cluster, options);
  if (conflict) {
    refuse(cluster, conflict);
  }
  const common = { tags: cluster._tagsWith(), provider: cluster.awsProvider };
  const logTypes = options.logTypes ?? DEFAULT_LOGS;

  const secretsKey = options.encryptSecrets === false || options.secretsKeyArn ? undefined : createKey(cluster);
  const keyArn = options.secretsKeyArn ?? secretsKey?.arn;
  const role = options.clusterRoleArn ? undefined : new ClusterRole(cluster, keyArn, autoMode?.permissions);
  supportVpcCni(cluster, addons.vpcCniOptions?.configuration);
  const logGroup = logTypes.length > 0 || options.keepLogGroup ? createLogGroup(cluster, options) : undefined;

  const resource = new ClusterResource(cluster, 'Resource', {
    ...common,
    name: escapeTemplate(cluster._givenName),
    version: escapeTemplate(cluster.kubernetesVersion),
    roleArn: escapeTemplate(options.clusterRoleArn ?? role!.arn),
    vpcConfig: escapeTemplate(vpcConfig(cluster, options)),
    kubernetesNetworkConfig: {
      ipFamily: cluster.ipFamily,
      serviceIpv4Cidr: escapeTemplate(options.serviceIpv4Cidr),
      // EKS takes Auto Mode's load balancing, compute and storage only together.
      elasticLoadBalancing: autoMode && { enabled: true },
    },
    computeConfig: autoMode?.computeConfig,
    storageConfig: autoMode && { blockStorage: { enabled: true } },
    accessConfig: {
      authenticationMode: options.authenticationMode ?? AuthenticationMode.API,
      bootstrapClusterCreatorAdminPermissions: options.creatorIsAdmin ?? true,
    },
    // EKS would install its own CNI, kube-proxy and CoreDNS, whose tolerations nothing can set.
    bootstrapSelfManagedAddons: false,
    encryptionConfig: keyArn ? { resources: ['secrets'], provider: { keyArn: escapeTemplate(keyArn) } } : undefined,
    enabledClusterLogTypes: [...logTypes],
    // The provider keeps the old value of an argument that is left out, so each of these is always sent.
    deletionProtection: options.deletionProtection ?? false,
    upgradePolicy: { supportType: options.extendedSupport === false ? 'STANDARD' : 'EXTENDED' },
    forceUpdateVersion: pendingWhileUnknown([cluster._givenName, options.clusterRoleArn, options.secretsKeyArn]),
    dependsOn: [
      ...(role?.policies ?? []),
      ...(logGroup ? [logGroup] : []),
      ...(autoMode?.dependsOn ?? []),
      ...inSameStack(cluster, options.dependsOn),
    ],
  });
  fixSettings(resource, options);
  guardAgainstReplacement(cluster, { resource, role: role?.resource, secretsKey });

  const oidcProvider = options.oidcProvider
    ? new IamOpenidConnectProvider(cluster, 'OidcProvider', {
        ...common,
        url: resource.identity.get(0).oidc.get(0).issuer,
        clientIdList: ['sts.amazonaws.com'],
      })
    : undefined;
  return { resource, role: role?.resource, secretsKey, logGroup, oidcProvider };
}

function conflictIn(cluster: EksCluster, options: ControlPlaneOptions): string | undefined {
  const { publicAccessCidrs: cidrs } = options;
  const access = endpointAccessOf(options);
  if (access === EndpointAccess.RESTRICTED && !cidrs) {
    return 'endpointAccess is RESTRICTED, but publicAccessCidrs is missing. List the ranges that may reach the endpoint.';
  }
  if (access !== EndpointAccess.RESTRICTED && cidrs) {
    return `publicAccessCidrs has no effect when endpointAccess is ${access.toUpperCase()}. Remove one of them.`;
  }
  const ipv6Range = isToken(cidrs) ? undefined : cidrs?.find((cidr) => !isToken(cidr) && cidr.includes(':'));
  if (ipv6Range && cluster.ipFamily === IpFamily.IPV4) {
    return `publicAccessCidrs has ${show(ipv6Range)}, but the endpoint of an IPv4 cluster has no IPv6 address. Remove it.`;
  }
  if (options.serviceIpv4Cidr && cluster.ipFamily === IpFamily.IPV6) {
    return 'serviceIpv4Cidr has no effect in an IPv6 cluster, whose service range EKS assigns. Remove it.';
  }
  if (options.secretsKeyArn && options.encryptSecrets === false) {
    return 'secretsKeyArn has no effect when encryptSecrets is false. Remove one of them.';
  }
  if (options.logRetentionDays !== undefined && options.logTypes?.length === 0 && !options.keepLogGroup) {
    return 'logRetentionDays has no effect when logTypes is empty. Remove it, or set keepLogGroup to true.';
  }
  if (options.keepLogGroup !== undefined && options.logTypes?.length !== 0) {
    return 'keepLogGroup has no effect unless logTypes is empty: a cluster that sends logs has a log group. Remove it.';
  }
  const tooFew = options.controlPlaneSubnetIds ? undefined : controlPlaneSubnets(cluster.subnetIds, 'subnetIds');
  return tooFew && `${tooFew} The control plane needs subnets in two zones, here or in controlPlaneSubnetIds.`;
}

/** Across stacks `depends_on` is invalid, so for the others the cluster's stack waits for theirs. */
function inSameStack(cluster: EksCluster, elements: readonly ITerraformDependable[] = []): ITerraformDependable[] {
  const stack = TerraformStack.of(cluster);
  return elements.filter((element) => {
    const home = Construct.isConstruct(element) ? TerraformStack.of(element) : stack;
    if (home !== stack) {
      stack.addDependency(home);
    }
    return home === stack;
  });
}

function endpointAccessOf({ endpointAccess, publicAccessCidrs }: ControlPlaneOptions): EndpointAccess {
  return endpointAccess ?? (publicAccessCidrs ? EndpointAccess.RESTRICTED : EndpointAccess.PUBLIC);
}

function vpcConfig(cluster: EksCluster, options: ControlPlaneOptions): EksClusterVpcConfig {
  const access = endpointAccessOf(options);
  // Left out, the ranges of a cluster that was once restricted would stay.
  const anywhere = cluster.ipFamily === IpFamily.IPV6 ? ['0.0.0.0/0', '::/0'] : ['0.0.0.0/0'];
  return {
    subnetIds: options.controlPlaneSubnetIds ?? cluster.subnetIds,
    securityGroupIds: options.securityGroupIds,
    endpointPrivateAccess: true,
    endpointPublicAccess: access !== EndpointAccess.PRIVATE,
    publicAccessCidrs: access === EndpointAccess.PUBLIC ? anywhere : options.publicAccessCidrs,
  };
}

function createKey(cluster: EksCluster): KmsKey {
  return new KmsKey(cluster, 'SecretsKey', {
    description: escapeTemplate(`Secrets of the EKS cluster ${cluster._givenName}`),
    enableKeyRotation: true,
    tags: cluster._tagsWith(),
    provider: cluster.awsProvider,
  });
}

/** It comes before the cluster, or EKS creates one that keeps logs for ever and outlives it. */
function createLogGroup(cluster: EksCluster, options: ControlPlaneOptions): CloudwatchLogGroup {
  return new CloudwatchLogGroup(cluster, 'LogGroup', {
    name: escapeTemplate(`/aws/eks/${cluster._givenName}/cluster`),
    retentionInDays: options.logRetentionDays ?? DEFAULT_RETENTION_DAYS,
    tags: cluster._tagsWith(),
    provider: cluster.awsProvider,
  });
}
