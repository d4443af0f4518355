/** The pod identities of an EKS add-on's service accounts. */
import { Construct } from 'constructs';
import { KnownAddon } from './known-addons';
import { EksAddonProps } from './props';
import { namespaceOfAddon } from '../../../readers/eks/addons/catalogue';
import { refuse } from '../../terraform/errors';
import { PodIdentity } from '../iam/pod-identity';

/** It has the permissions that a known add-on needs and the user's, unless the user has a role. */
export function mainIdentity(addon: Construct, props: EksAddonProps, known?: KnownAddon): PodIdentity | undefined {
  const { cluster, awsProvider, podIdentity: given } = props;
  const needed = given?.roleArn || props.serviceAccountRoleArn ? undefined : known?.identity?.permissions?.(cluster);
  if (!given && !needed) {
    return undefined;
  }
  const serviceAccount = given?.serviceAccount ?? known?.identity?.serviceAccount;
  const namespace = given?.namespace ?? (known && namespaceOfAddon(known));
  if (!serviceAccount || !namespace) {
    const missing = serviceAccount ? 'namespace' : 'serviceAccount';
    refuse(addon, `podIdentity.${missing} is required, since that of ${props.addonName} is not known. Add it.`);
  }
  return new PodIdentity(addon, 'PodIdentity', {
    ...given,
    cluster,
    awsProvider,
    namespace,
    serviceAccount,
    awsManagedPolicies: [...(needed?.awsManagedPolicies ?? []), ...(given?.awsManagedPolicies ?? [])],
    statements: [...(needed?.statements ?? []), ...(given?.statements ?? [])],
  });
}

export function otherIdentities(addon: Construct, props: EksAddonProps, known?: KnownAddon): PodIdentity[] {
  const { cluster, awsProvider, addonName, otherPodIdentities = [] } = props;
  return otherPodIdentities.map((given) => {
    const serviceAccount = given.serviceAccount!;
    const namespace = given.namespace ?? (known && namespaceOfAddon(known));
    const id = `PodIdentity-${serviceAccount}`;
    if (!namespace) {
      refuse(
        addon,
        `otherPodIdentities needs a namespace for ${serviceAccount}, since that of ${addonName} is not known.`,
      );
    }
    if (addon.node.tryFindChild(id)) {
      refuse(addon, `otherPodIdentities has ${serviceAccount} twice. Put all its permissions in one.`);
    }
    return new PodIdentity(addon, id, { ...given, cluster, awsProvider, namespace, serviceAccount });
  });
}
