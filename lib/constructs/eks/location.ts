/** Findings about the account and the region in which a cluster and its parts are made. */
import { TerraformProvider, TerraformResource, TerraformStack, Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { accountOf, ProviderSettings, settingsOf } from './aws-provider';
import { EksCluster } from './eks-cluster';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { cached, groupBy, unique } from '../../util/collections';
import { listText } from '../../util/wording';
import { isInTree } from '../cluster/reservations';
import { providerIn } from '../terraform/blocks';
import { argumentsOf, identityOf } from '../terraform/deployed';
import { isToken, mapLeaves } from '../terraform/tokens';

interface Location {
  readonly provider?: TerraformProvider;
  readonly settings: ProviderSettings;
  /** Each is absent where a token or the environment decides. */
  readonly region?: string;
  readonly account?: string;
}

const createdByApp = new WeakMap<IConstruct, TerraformResource[]>();

/** Reports another `aws_eks_cluster` of the library that EKS would take for the same cluster. */
export function reportNameClashes(cluster: EksCluster, resource: TerraformResource): void {
  const created = cached(createdByApp, cluster.node.root, () => []);
  created.push(resource);
  cluster._registry.addValidation(cluster, () =>
    created.filter((other) => other !== resource && isInTree(other)).flatMap((other) => clash(resource, other) ?? []),
  );
}

/** Reports the parts whose provider would look for the cluster where it is not. Helm finds it from anywhere. */
export function reportMislocatedParts(cluster: EksCluster): void {
  cluster._registry.addValidation(cluster, () => {
    const defaults = new Map<TerraformStack, TerraformProvider | undefined>();
    const home = locationOf(cluster.node.findChild('Resource') as TerraformResource);
    const mislocated = eksResourcesOf(cluster).flatMap(({ part, resource }) => {
      const here = locationOf(resource, defaults);
      const what = (['region', 'account'] as const).find((key) => home[key] && here[key] && home[key] !== here[key]);
      return what ? [{ part, where: `the ${what} ${here[what]}, but the cluster is in ${home[what]}` }] : [];
    });
    return [...groupBy(mislocated, ({ where }) => where)].map(([where, group]) => ({
      code: FindingCode.ACCESS_MISCONFIGURED,
      severity: Severity.ERROR,
      headline: `The AWS provider of ${listText(unique(group.map(({ part }) => part.node.path)))} is for ${where}.`,
      fix: "set awsProvider there to a provider for the cluster's account and region.",
    }));
  });
}

function clash(resource: TerraformResource, other: TerraformResource): StatedFinding | undefined {
  const nameOf = (each: TerraformResource): string => identityOf(argumentsOf(each).name, each.cdktfStack);
  const severity = nameOf(resource) === nameOf(other) ? sameLocation(resource, other) : undefined;
  const sameName = `${other.node.scope!.node.path} has the same clusterName in the same`;
  if (severity === Severity.WARNING) {
    return {
      code: FindingCode.ACCESS_MISCONFIGURED,
      severity,
      headline: `${sameName} region, and EKS refuses the second unless their stacks are deployed to different accounts.`,
      fix: "give each a clusterName of its own, or name each stack's account in allowedAccountIds of its AWS provider.",
    };
  }
  return (
    severity && {
      code: FindingCode.ACCESS_MISCONFIGURED,
      severity,
      headline: `${sameName} account and region, and EKS would refuse the second.`,
      fix: 'give each a clusterName of its own, or make one an ExistingEksCluster.',
    }
  );
}

/** An error if two resources are in one account and region, and a warning if only the environment can make them differ. */
function sameLocation(one: TerraformResource, other: TerraformResource): Severity | undefined {
  const [a, b] = [locationOf(one), locationOf(other)];
  const isOneStack = one.cdktfStack === other.cdktfStack;
  const regionOf = (each: TerraformResource, { settings }: Location): string | undefined => {
    const region = argumentsOf(each).region ?? settings.region;
    return region && identityOf(region, each.cdktfStack);
  };
  if (regionOf(one, a) !== regionOf(other, b) || !(a.region || isOneStack)) {
    return undefined;
  }
  if (a.account && b.account) {
    return a.account === b.account ? Severity.ERROR : undefined;
  }
  if (
    a.provider !== b.provider &&
    identityIn(a.settings, one.cdktfStack) !== identityIn(b.settings, other.cdktfStack)
  ) {
    return undefined;
  }
  return isOneStack || a.settings.profile || a.settings.access_key ? Severity.ERROR : Severity.WARNING;
}

/** The same for two providers that log in alike. */
function identityIn(settings: ProviderSettings, stack: TerraformStack): string {
  const { profile, access_key: key, assume_role: roles, assume_role_with_web_identity: web, endpoints } = settings;
  const files = [settings.shared_config_files, settings.shared_credentials_files];
  const values = [profile, key, roles, web, endpoints, files, settings.allowed_account_ids];
  const writeLeaf = (leaf: unknown): unknown =>
    isToken(leaf) || typeof leaf === 'string' ? identityOf(Token.asString(leaf), stack) : leaf;
  return JSON.stringify(mapLeaves(values, writeLeaf));
}

/** To find a stack's default provider takes a walk of the stack, so `defaults` keeps those that were found. */
function locationOf(
  resource: TerraformResource,
  defaults = new Map<TerraformStack, TerraformProvider | undefined>(),
): Location {
  const { cdktfStack: stack } = resource;
  const given = argumentsOf(resource);
  const alias = given.provider?.split('.')[1];
  const provider =
    alias === resource.provider?.alias
      ? (resource.provider ?? cached(defaults, stack, () => providerIn(stack, 'aws')))
      : providerIn(stack, 'aws', alias);
  const settings = settingsOf(provider);
  const region = /^[a-z0-9-]+$/.exec(given.region ?? settings.region ?? '')?.[0];
  return { provider, settings, region, account: accountOf(settings) };
}

function eksResourcesOf(cluster: EksCluster): Array<{ part: IConstruct; resource: TerraformResource }> {
  const { pools, workloads, profiles } = cluster._registry;
  const holders = [...cluster._accessEntries.all, ...cluster._podIdentities.all, ...profiles.all].map(
    ({ holder }) => holder,
  );
  const parts = [...[...pools, ...workloads].map(({ construct }) => construct), ...holders];
  return parts.flatMap((part) =>
    part.node.children
      .filter(TerraformResource.isTerraformResource)
      .filter(({ terraformResourceType }) => terraformResourceType.startsWith('aws_eks_'))
      .map((resource) => ({ part, resource })),
  );
}
