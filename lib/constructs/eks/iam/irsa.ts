/** IAM roles for service accounts (IRSA), which need no agent on the node and so work on Fargate. */
import { DataAwsIamOpenidConnectProvider } from '@cdktf/provider-aws/lib/data-aws-iam-openid-connect-provider';
import { Construct } from 'constructs';
import { checkPermissions, PodIdentityProps } from './pod-identity';
import { Role } from './role';
import { refuse } from '../../terraform/errors';
import { call } from '../../terraform/expression';

/** A role that only this service account of this cluster can assume, unless the user has one. */
export function irsaRoleFor(scope: Construct, props: PodIdentityProps): Role | undefined {
  const { cluster, namespace, serviceAccount } = props;
  checkPermissions(scope, props);
  if (props.roleArn !== undefined) {
    return undefined;
  }
  const issuer = call('trimprefix', cluster.oidcIssuerUrl, 'https://');
  const claims = {
    [`${issuer}:sub`]: `system:serviceaccount:${namespace}:${serviceAccount}`,
    [`${issuer}:aud`]: 'sts.amazonaws.com',
  };
  const trust = { oidcProviderArn: oidcProviderArn(scope, props), conditions: { StringEquals: claims } };
  return new Role(scope, 'IrsaRole', { ...props, purpose: serviceAccount, trust });
}

/** An account has one provider for an issuer, so that of a cluster which something else built is looked up. */
function oidcProviderArn(scope: Construct, { cluster, awsProvider }: PodIdentityProps): string {
  if (!cluster._registry.controlPlane) {
    const provider = cluster._awsProviderFor(scope, awsProvider);
    return new DataAwsIamOpenidConnectProvider(scope, 'OidcProvider', { url: cluster.oidcIssuerUrl, provider }).arn;
  }
  return (
    (cluster as { oidcProvider?: { arn: string } }).oidcProvider?.arn ??
    refuse(scope, `irsa needs an OIDC provider, and ${cluster.node.path} has none. Set its oidcProvider to true.`)
  );
}
