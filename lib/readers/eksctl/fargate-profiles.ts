/** Reads the `fargateProfiles` of a ClusterConfig. Each function throws `PodSpecError`. */
import { flagOf, itemsOf, membersOf, textOf, textsOf } from './fields';
import { Network, subnetsOf } from './zones';
import { Field } from '../../kubernetes/pod-spec-field';
import { AgentAccount, ProfileSelector } from '../../model/profile';
import { WorkloadFacts } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';
import { fargateProfile } from '../fargate/profile';
import { isSymbolic, masked, withNames } from '../terraform/language/symbols';

/** What gives an add-on a role other than the recommended one. */
const ROLE_FIELDS = [
  'serviceAccountRoleARN',
  'attachPolicyARNs',
  'attachPolicy',
  'wellKnownPolicies',
  'podIdentityAssociations',
];

interface ProfileContext {
  readonly network: Network;
  readonly agentAccounts: readonly AgentAccount[];
  readonly position: number;
}

export function readProfile(profile: Field, { network, ...rest }: ProfileContext): WorkloadFacts & { name: string } {
  const at = membersOf(profile, ['name', 'selectors', 'subnets']);
  const name = textOf(at('name')) ?? '';
  at('name').refuse(name === '' ? 'a Fargate profile needs one' : undefined);
  const selectors = itemsOf(at('selectors')).map(selectorOf);
  at('selectors').refuse(selectors.length === 0 ? 'a Fargate profile needs at least one' : undefined);
  const subnets = subnetsOf({ zones: [], subnets: textsOf(at('subnets')), isPrivate: true }, network);
  const written = { name: withNames(name), isNamePrefix: isSymbolic(name) || undefined, selectors, subnets };
  return { ...fargateProfile({ ...written, ...rest }), name: written.name };
}

/** The service accounts that `iam` and `addons` give a pod identity. */
export function agentAccountsIn(iam: Field, addons: Field, addonsConfig: Field): AgentAccount[] {
  const isAutomatic = flagOf(addonsConfig.get('autoApplyPodIdentityAssociations')) === true;
  const associations = [iam, ...itemsOf(addons)].flatMap((each) => itemsOf(each.get('podIdentityAssociations')));
  const written = associations.map((each) => ({
    namespace: masked(textOf(each.get('namespace')) ?? 'kube-system'),
    name: masked(textOf(each.get('serviceAccountName')) ?? UNKNOWN),
  }));
  return [...written, ...itemsOf(addons).flatMap((addon) => defaultAccountOf(addon, isAutomatic) ?? [])];
}

/** Of the add-ons whose recommended association eksctl can make, the storage drivers have a pod that a profile captures. */
function defaultAccountOf(addon: Field, isAutomatic: boolean): AgentAccount | undefined {
  const driver = /^aws-((ebs|efs|fsx)-csi)-driver$/.exec(textOf(addon.get('name')) ?? '')?.[1];
  const hasRole = ROLE_FIELDS.some((key) => addon.get(key).value !== undefined);
  const isAsked = flagOf(addon.get('useDefaultPodIdentityAssociations')) === true || isAutomatic;
  return driver && isAsked && !hasRole ? { namespace: 'kube-system', name: `${driver}-controller-sa` } : undefined;
}

function selectorOf(selector: Field): ProfileSelector {
  const at = membersOf(selector, ['namespace', 'labels']);
  const namespace = textOf(at('namespace')) ?? '';
  at('namespace').refuse(namespace === '' ? 'a selector needs one' : undefined);
  const labels = at('labels').map((value) => (isSymbolic(value) ? UNKNOWN : value));
  const entries = labels.keysAmong().map((key) => [key, textOf(labels.get(key)) ?? '']);
  return masked({ namespace, labels: Object.fromEntries(entries) });
}
