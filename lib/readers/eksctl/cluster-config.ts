/** Reads eksctl's ClusterConfigs. Those of one name add up, as `eksctl create nodegroup` adds to a cluster. */
import { Addon, addonOf, DEFAULT_ADDONS, podNetworksOf, readAddons, VPC_CNI, WINDOWS_IPAM_ON } from './addons';
import { agentAccountsIn, readProfile } from './fargate-profiles';
import { flagOf, itemsOf, membersOf, textOf, textsOf } from './fields';
import { GroupContext, readGroup } from './node-group';
import { Network } from './zones';
import { Field, PodSpecError } from '../../kubernetes/pod-spec-field';
import { ManifestError } from '../../kubernetes/yaml/document';
import { podText, WorkloadModel } from '../../model/workload';
import { unique, uniqueBy } from '../../util/collections';
import { OrUnknown } from '../../util/unknown';
import { listText } from '../../util/wording';
import { runsWindows } from '../eks/windows';
import { PICK_A_CLUSTER } from '../inputs/reading';
import { BUILT_IN_POOLS } from '../karpenter/auto-mode/pools';
import { builtInPool } from '../karpenter/manifests';
import { KubernetesObject } from '../manifests/objects';
import { Ledger } from '../node-sources/ledger';
import { FoundPool } from '../nodes/found-pool';
import { Arguments, blockAt } from '../terraform/language/arguments';
import { isSymbolic, masked, withNames } from '../terraform/language/symbols';

const FIELDS = [
  'addons',
  'addonsConfig',
  'autoModeConfig',
  'availabilityZones',
  'fargateProfiles',
  'iam',
  'karpenter',
  'kubernetesNetworkConfig',
  'managedNodeGroups',
  'metadata',
  'nodeGroups',
  'remoteNetworkConfig',
  'vpc',
] as const;

/** What one ClusterConfig says of the whole cluster. */
interface Settings {
  readonly object: KubernetesObject;
  readonly at: (name: (typeof FIELDS)[number]) => Field;
  readonly network: Network;
  readonly addons: readonly Addon[];
  readonly disablesDefaultAddons: OrUnknown<boolean>;
  readonly isIpv6: boolean;
  readonly autoModePools: readonly string[];
  readonly isAutoMode: boolean;
  readonly launchers: readonly string[];
}

interface EksctlCluster {
  /** One for each definition of a node group. */
  readonly pools: readonly FoundPool[];
  readonly workloads: readonly WorkloadModel[];
  /** Its fields that bring nodes which no ClusterConfig describes. */
  readonly launchers: readonly string[];
  readonly isAutoMode: boolean;
  /** It has no CNI, DNS or proxy but those that are declared. */
  readonly isBare?: boolean;
  readonly isIpv6?: boolean;
}

export interface WantedCluster {
  /** Its name, which is needed only where there are several. */
  readonly cluster?: string;
  /** Another input is of that cluster, so no ClusterConfig has to be. */
  readonly isFound?: boolean;
}

export function isClusterConfig({ apiVersion, kind }: KubernetesObject): boolean {
  return kind === 'ClusterConfig' && apiVersion.startsWith('eksctl.io/');
}

/** Those that the ClusterConfigs among the objects write out. */
export function clusterNamesIn(objects: readonly KubernetesObject[]): string[] {
  return unique(objects.filter((each) => isClusterConfig(each) && !isNameless(each)).map(({ name }) => name));
}

export function readClusterConfigs(
  objects: readonly KubernetesObject[],
  wanted: WantedCluster,
  ledger: Ledger,
): EksctlCluster {
  const all = configsOf(objects, wanted, ledger).flatMap((object) => attempt(object, ledger, () => settingsOf(object)));
  if (all.length === 0) {
    return { pools: [], workloads: [], launchers: [], isAutoMode: false };
  }
  const path = `ClusterConfig/${braced(all[0].object.name)}`;
  const listed = all.flatMap(({ addons, object }) =>
    addons.map((addon) => ({ ...addon, source: object.placeOf(['addons']) })),
  );
  const isAutoMode = all.some((each) => each.isAutoMode);
  const defaults = isAutoMode || all.some((each) => each.disablesDefaultAddons !== false) ? [] : DEFAULT_ADDONS;
  const addons = uniqueBy(
    [...listed, ...defaults.map((name) => ({ ...addonOf(name), source: all[0].object.placeOf() }))],
    ({ name }) => name,
  );
  const isIpv6 = all.some((each) => each.isIpv6);
  const podNetworks = podNetworksOf(addons, isIpv6);
  const described = all.find(({ network }) => isDescribed(network)) ?? all[0];
  const pools = all.flatMap((settings) => {
    const { object, at, network, autoModePools } = settings;
    const clusterName = masked(textOf(at('metadata').get('name'))!);
    const context = { clusterName, podNetworks, network: isDescribed(network) ? network : described.network };
    return [
      ...groupsOf(settings, { ...context, isManaged: true }, path, ledger),
      ...groupsOf(settings, { ...context, isManaged: false }, path, ledger),
      ...autoModePools.map((name) => builtInPool(name, object.placeOf(['autoModeConfig']))),
    ];
  });
  const launchers = unique(all.flatMap((settings) => settings.launchers));
  const workloads = addons.map(({ name, facts, source }) => ({
    ...facts,
    ...(name === VPC_CNI && pools.some(runsWindows) && { objects: [...(facts.objects ?? []), WINDOWS_IPAM_ON] }),
    path: `${path}/addons/${withNames(name)}`,
    source,
  }));
  const isBare = !isAutoMode && all.some((each) => each.disablesDefaultAddons === true);
  return {
    pools,
    workloads: [...workloads, ...profilesOf(all, described.network, path, ledger)],
    launchers,
    isAutoMode,
    isBare,
    isIpv6,
  };
}

function configsOf(
  objects: readonly KubernetesObject[],
  { cluster: wanted, isFound }: WantedCluster,
  ledger: Ledger,
): KubernetesObject[] {
  const names = unique(objects.map(({ name }) => braced(name)));
  const suitsAny = wanted === undefined || (names.length === 1 && isNameless(objects[0]));
  const chosen = suitsAny ? names : names.filter((name) => name === braced(wanted));
  if (objects.length > 0 && chosen.length !== 1 && !isFound) {
    const headline =
      wanted === undefined
        ? `The ClusterConfigs are of ${names.length} clusters: ${listText(names)}.`
        : `No ClusterConfig is of the cluster ${wanted}, only of: ${listText(names)}.`;
    ledger.refuse(objects[0], objects[0].placeOf(), headline, PICK_A_CLUSTER);
    return [];
  }
  const isChosen = ({ name }: KubernetesObject): boolean => braced(name) === chosen[0];
  objects.filter((object) => !isChosen(object)).forEach((object) => ledger.skip(object, 'is of another cluster'));
  return objects.filter(isChosen);
}

function settingsOf(object: KubernetesObject): Settings {
  const at = membersOf(new Field(object.value), FIELDS);
  at('metadata')
    .get('name')
    .refuse(object.name === '' ? 'a cluster needs one' : undefined);
  const isAuto = flagOf(at('autoModeConfig').get('enabled')) !== false;
  const nodePools = at('autoModeConfig').get('nodePools');
  const isWanted = (name: string): boolean => nodePools.value === undefined || textsOf(nodePools).includes(name);
  const launches = {
    karpenter: at('karpenter').value !== undefined,
    remoteNetworkConfig: at('remoteNetworkConfig').value !== undefined,
  };
  return {
    object,
    at,
    network: {
      zones: textsOf(at('availabilityZones')),
      subnets: blockAt((at('vpc').value ?? {}) as Arguments, 'subnets'),
    },
    addons: readAddons(at('addons')),
    disablesDefaultAddons: flagOf(at('addonsConfig').get('disableDefaultAddons')),
    isIpv6: textOf(at('kubernetesNetworkConfig').get('ipFamily'))?.toLowerCase() === 'ipv6',
    isAutoMode: isAuto,
    autoModePools: isAuto ? Object.keys(BUILT_IN_POOLS).filter(isWanted) : [],
    launchers: Object.entries(launches).flatMap(([field, isSet]) => (isSet ? field : [])),
  };
}

function groupsOf({ object, at }: Settings, context: GroupContext, path: string, ledger: Ledger): FoundPool[] {
  const groups = attempt(object, ledger, () =>
    itemsOf(at(context.isManaged ? 'managedNodeGroups' : 'nodeGroups')),
  ).flat();
  return groups.flatMap((group) =>
    attempt(object, ledger, () => {
      const { name, ...facts } = readGroup(group, context);
      return {
        ...facts,
        path: `${path}/${withNames(name)}`,
        source: object.placeOf(group.keys),
        names: [withNames(name)],
      };
    }),
  );
}

function profilesOf(all: readonly Settings[], network: Network, path: string, ledger: Ledger): WorkloadModel[] {
  const written = all.flatMap(({ object, at }) =>
    attempt(object, ledger, () => itemsOf(at('fargateProfiles')))
      .flat()
      .map((profile) => ({ object, profile })),
  );
  const agentAccounts = (written.length > 0 ? all : []).flatMap(({ object, at }) =>
    attempt(object, ledger, () => agentAccountsIn(at('iam'), at('addons'), at('addonsConfig'))).flat(),
  );
  const profiles = written.flatMap(({ object, profile }, position) =>
    attempt(object, ledger, () => {
      const { name, ...facts } = readProfile(profile, { network, agentAccounts, position });
      return { ...facts, path: `${path}/fargateProfiles/${name}`, source: object.placeOf(profile.keys) };
    }),
  );
  return uniqueBy(profiles, (profile) => profile.path);
}

/** What `read` gives, or nothing if it refuses the object. The ledger then says why. */
function attempt<T>(object: KubernetesObject, ledger: Ledger, read: () => T): T[] {
  return ledger.readEach([object], () => asEksctl(object, read));
}

/** Turns what `read` refuses into a `ManifestError`. */
function asEksctl<T>(object: KubernetesObject, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PodSpecError)) {
      throw error;
    }
    const problem = `eksctl would refuse ${podText(object).trim()}: ${withNames(error.message)}.`;
    throw new ManifestError(object.placeOf(error.keys), problem);
  }
}

function isDescribed({ zones, subnets }: Network): boolean {
  return zones.length + Object.keys(subnets).length > 0;
}

function isNameless({ value }: KubernetesObject): boolean {
  return isSymbolic(blockAt(value as Arguments, 'metadata').name);
}

/** `$NAME` and `${NAME}` are one name. */
function braced(name: string): string {
  return name.replace(/\$(\w+)/g, '${$1}');
}
