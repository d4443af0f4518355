import { EksCluster as ClusterResource } from '@cdktf/provider-aws/lib/eks-cluster';
import { IResolvable, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { keyArnIn, networkArgument } from './fixed-settings';
import { ChangeGuard, fromArguments, howToRebuild } from '../../terraform/change-guard';
import { call, expression } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

const FIX = 'Undo the edit, or make the value known by first applying its source with -target.';

interface Guarded {
  readonly resource: ClusterResource;
  readonly role?: TerraformResource;
  readonly secretsKey?: TerraformResource;
}

/**
 * Fails the plan for what the cluster's postconditions miss: a value that only the apply knows, a role or a key that
 * leaves the configuration while the cluster goes on using it, and a replacement for any other reason.
 */
export function guardAgainstReplacement(cluster: Construct, { resource, role, secretsKey }: Guarded): void {
  const liveRange = resource.kubernetesNetworkConfig.serviceIpv4Cidr;
  new ChangeGuard(cluster, 'ClusterGuard', {
    values: {
      cluster: resource.arn,
      name: fromArguments(resource, (given) => given.name),
      role: fromArguments(resource, (given) => given.role_arn),
      owns_role: role !== undefined,
      // To name the range that EKS picked is no change.
      service_range: fromArguments(resource, (given) =>
        call('coalesce', networkArgument(given, 'service_ipv4_cidr'), liveRange, 'none'),
      ),
    },
    problem: () =>
      'This plan would replace the cluster or delete its role, or only the apply knows its clusterName, ' +
      `clusterRoleArn or serviceIpv4Cidr. ${FIX} If the cluster is tainted, untaint it. ${howToRebuild(resource)}`,
  });

  // A guard of its own, since encryption may be turned on later.
  if (resource.encryptionConfigInput) {
    new ChangeGuard(cluster, 'KeyGuard', {
      values: { key: fromArguments(resource, keyArnIn), owns_key: secretsKey !== undefined },
      dependsOn: [resource],
      problem: () =>
        "This plan would change or delete the key of the cluster's secrets, or only the apply knows its " +
        `secretsKeyArn. ${FIX} ${howToRebuild(resource)}`,
    });
  }
}

/**
 * For `force_update_version`: always null, but unknown while one of the values is. In a state that has no guards yet,
 * that plans an update of the cluster, and only for an update do the deletions of its role, key and logs wait.
 */
export function pendingWhileUnknown(values: ReadonlyArray<string | undefined>): IResolvable | undefined {
  const tokens = values.filter(isToken);
  return tokens.length > 0 ? expression`join("", ${tokens}) == "" ? true : null` : undefined;
}
