import {
  HelmProviderKubernetes,
  helmProviderKubernetesExecToTerraform,
  HelmProviderKubernetesExec,
} from '@cdktf/provider-helm/lib/provider';
import { Lazy, TerraformProvider, TerraformStack, Token } from 'cdktf';
import { ProviderSettings, rolesOf, settingsOf } from './aws-provider';
import * as aws from './aws-rules';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { Rule } from '../../util/validator';
import { Cluster } from '../cluster/cluster';
import { providerIn } from '../terraform/blocks';
import { call, expression } from '../terraform/expression';
import * as is from '../terraform/rules';
import { escapeTemplate } from '../terraform/text';
import { isToken } from '../terraform/tokens';

/** How Helm logs in to the cluster. It runs `aws eks get-token`, so the AWS CLI must be installed. */
export interface KubeAuth {
  /**
   * The AWS CLI profile.
   *
   * @default - the AWS provider's credentials
   */
  readonly profile?: string;

  /**
   * A role to assume. It needs an access entry, as `adminRoleArns` gives.
   *
   * @default - the role that the AWS provider assumes, unless `profile` is set
   */
  readonly roleArn?: string;

  /**
   * The path of the AWS CLI.
   *
   * @default "aws"
   */
  readonly command?: string;

  /**
   * More environment variables for it. With AWS_PROFILE, AWS_ROLE_ARN or AWS_ACCESS_KEY_ID, they are the whole identity.
   *
   * @default - Terraform's own environment
   */
  readonly environment?: Record<string, string>;
}

export const kubeAuthRule: Rule = is.struct<KubeAuth>({
  profile: is.string,
  roleArn: aws.roleArn,
  command: is.string,
  environment: is.spelledOut(is.map(is.text)),
});

/** What it takes to reach an EKS cluster. */
interface Reachable extends Cluster {
  readonly clusterName: string;
  readonly region: string;
  readonly endpoint: string;
  readonly certificateAuthority: string;
  readonly awsProvider?: TerraformProvider;
}

/** How Helm reaches the cluster from a stack. Nothing in it depends on a node group or on the phase. */
export function helmAccess(cluster: Reachable, stack: TerraformStack, auth: KubeAuth): HelmProviderKubernetes {
  // The AWS provider may be declared after the first chart.
  const provider = (): TerraformProvider | undefined => awsProviderOf(cluster, stack);
  const exec = Lazy.anyValue({
    produce: () => helmProviderKubernetesExecToTerraform(getTokenCommand(cluster, auth, provider())),
  });
  cluster._registry.addValidation(cluster, () => inheritanceFindings(auth, provider()));
  return {
    host: cluster.endpoint,
    clusterCaCertificate: Token.asString(call('base64decode', cluster.certificateAuthority)),
    exec: exec as unknown as HelmProviderKubernetesExec,
  };
}

/** The role that the cluster's own AWS provider ends up with, if it assumes one. */
export function roleAssumedFor(cluster: Reachable): string | undefined {
  return rolesOf(settingsOf(awsProviderOf(cluster, TerraformStack.of(cluster)))).at(-1)?.role_arn;
}

/** The stack's AWS provider with the alias that the cluster's has, else the cluster's own. */
function awsProviderOf(cluster: Reachable, stack: TerraformStack): TerraformProvider | undefined {
  const alias = cluster.awsProvider?.alias;
  return providerIn(stack, 'aws', alias) ?? providerIn(TerraformStack.of(cluster), 'aws', alias);
}

/**
 * Why the AWS CLI cannot become what the provider is. That must stop synth: under another identity, Helm's refresh
 * drops every release from the state without an error.
 */
function inheritanceFindings(auth: KubeAuth, provider?: TerraformProvider): StatedFinding[] {
  const obstacle = obstacleIn(settingsOf(provider));
  const finding = {
    code: FindingCode.ACCESS_MISCONFIGURED,
    severity: Severity.ERROR,
    headline: `The AWS provider ${obstacle}, which \`aws eks get-token\` cannot repeat for Helm.`,
    fix: 'set kubeAuth.profile to an AWS CLI profile that does, or kubeAuth.roleArn to an administrator of the cluster.',
  };
  return obstacle && !auth.profile && !auth.roleArn && !namesIdentity(auth) ? [finding] : [];
}

function obstacleIn(credentials: ProviderSettings): string | undefined {
  const roles = rolesOf(credentials);
  const obstacles: Array<[string, unknown]> = [
    ['takes its roles from a token', isToken(credentials.assume_role)],
    ['assumes a chain of roles', roles.length > 1],
    ['assumes a role with an external id', roles[0]?.external_id],
    ['assumes a role with a web identity', credentials.assume_role_with_web_identity?.length],
  ];
  return obstacles.find(([, applies]) => applies)?.[0];
}

/** The command that gives Helm a token, ready as an argument of the provider. */
function getTokenCommand(cluster: Reachable, auth: KubeAuth, provider?: TerraformProvider): HelmProviderKubernetesExec {
  const given = escapeTemplate(auth);
  const credentials = settingsOf(provider);
  const inherited: ProviderSettings = given.profile || namesIdentity(auth) ? {} : credentials;
  // The provider prefers keys to a profile, and the CLI a profile to keys.
  const profile = given.profile ?? (inherited.access_key ? undefined : inherited.profile);
  const roleArn = given.roleArn ?? rolesOf(inherited).at(-1)?.role_arn;
  const variables = Object.entries({
    AWS_ACCESS_KEY_ID: inherited.access_key,
    AWS_SECRET_ACCESS_KEY: inherited.secret_key,
    AWS_SESSION_TOKEN: inherited.token,
    AWS_CONFIG_FILE: lastOf(credentials.shared_config_files),
    AWS_SHARED_CREDENTIALS_FILE: lastOf(credentials.shared_credentials_files),
    ...given.environment,
  }).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return {
    apiVersion: 'client.authentication.k8s.io/v1beta1',
    command: given.command ?? 'aws',
    args: [
      'eks',
      'get-token',
      '--cluster-name',
      cluster.clusterName,
      '--region',
      cluster.region,
      // A profile may ask for another format.
      '--output',
      'json',
      ...(profile ? ['--profile', profile] : []),
      ...(roleArn ? ['--role-arn', roleArn] : []),
    ],
    env: variables.length > 0 ? Object.fromEntries(variables) : undefined,
  };
}

function namesIdentity({ environment = {} }: KubeAuth): boolean {
  return ['AWS_PROFILE', 'AWS_ROLE_ARN', 'AWS_ACCESS_KEY_ID'].some((name) => name in environment);
}

/** The CLI reads one file, and the provider's last one overrides its others. */
function lastOf(files?: string[]): string | undefined {
  return isToken(files) ? Token.asString(expression`reverse(${files})[0]`) : files?.at(-1);
}
