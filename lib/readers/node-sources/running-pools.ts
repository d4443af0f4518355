/**
 * Counts a pool once that is both declared and among the listed Nodes.
 *
 * The declaration says what the nodes will be, and so wins. The Nodes add what only a running cluster shows.
 */
import { seenOffering } from './offers';
import {
  hasValue,
  labelsWith,
  lookUp,
  only,
  Requirements,
  singleValue,
  UNKNOWN_LABEL,
} from '../../kubernetes/label-values';
import { INSTANCE_TYPE_LABEL, NODE_NAME, POOL_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { BASIC_RESOURCES } from '../../kubernetes/resources';
import { taintText } from '../../kubernetes/taint';
import { Host, MachineType, mayHaveLabel } from '../../model/nodes';
import { isListed, NodeTemplate } from '../../model/pool';
import { withRemarks } from '../../model/remarks';
import { groupBy, maxBy, own, sum, unique } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { count } from '../../util/wording';
import { NODE_GROUP_LABEL } from '../eks/labels';
import { GROUP_NAME_LABEL } from '../eksctl/labels';
import { NODE_POOL_LABEL } from '../karpenter/labels';
import { FoundPool } from '../nodes/found-pool';

/** The labels by which a node names its pool, the most exact first. */
const NAMING_KEYS = [NODE_POOL_LABEL, NODE_GROUP_LABEL, GROUP_NAME_LABEL, POOL_LABEL];

/** OKE's console and its Terraform module each give a pool's nodes one of these. */
const OKE_NAMING_KEYS = ['oke.oraclecloud.com/pool.name', 'name'];

/** What Terraform completes a prefix with. So the group `web-arm-2026` is not that of the prefix `web-`. */
const UNIQUE_SUFFIX = /^[\da-f]+$/;

interface RunningNode {
  readonly host: Host;
  readonly template: NodeTemplate;
  readonly labels: Requirements;
}

/**
 * The pools, with the listed Nodes of each declared one counted in it.
 *
 * Those of a pool that a plan removes are left out. Other Nodes stay in pools of their own.
 */
export function withRunningNodes(all: readonly FoundPool[], removed: readonly FoundPool[]): FoundPool[] {
  const pools = all.filter((pool, at) => !all.slice(0, at).some((earlier) => repeats(pool, earlier)));
  const declared = pools.filter((pool) => !isListed(pool));
  const owned = groupBy(pools.filter(isListed).flatMap(nodesOf), (node) => ownerOf(node, declared));
  const strays = new Set(owned.get(undefined)?.flatMap((node) => (ownerOf(node, removed) ? [] : node.host)));
  return pools.flatMap((pool) => {
    if (isListed(pool)) {
      return withOnly(pool, strays);
    }
    return owned.has(pool) ? asRunning(pool, owned.get(pool)!) : pool;
  });
}

/** A NodePool that Terraform sends may be among a live cluster's objects too. */
function repeats(pool: FoundPool, earlier: FoundPool): boolean {
  const namesOf = (each: FoundPool): string[] =>
    isListed(each) ? [] : each.templates.flatMap(({ nodes }) => valueIn(nodes.labels, NODE_POOL_LABEL) ?? []);
  return pool.address === undefined && namesOf(pool).some((name) => namesOf(earlier).includes(name));
}

function nodesOf({ templates }: FoundPool): RunningNode[] {
  return templates.flatMap((template) =>
    template.nodes.hosts.map((host) => ({ host, template, labels: { ...template.nodes.labels, ...host.labels } })),
  );
}

function valueIn(labels: Requirements, key: string): string | undefined {
  return singleValue(own(labels, key) ?? {});
}

function ownerOf(node: RunningNode, pools: readonly FoundPool[]): FoundPool | undefined {
  const { labels } = node;
  const labelledAlike = (key: string): FoundPool[] => {
    const value = valueIn(labels, key);
    return value
      ? pools.filter(({ templates }) => templates.some(({ nodes }) => valueIn(nodes.labels, key) === value))
      : [];
  };
  // A node of one of Karpenter's NodePools may have been given any other label.
  const keys = valueIn(labels, NODE_POOL_LABEL) ? [NODE_POOL_LABEL] : NAMING_KEYS;
  const group = valueIn(labels, NODE_GROUP_LABEL) ?? '';
  const prefixed = pools.filter(
    ({ namePrefix }) =>
      namePrefix && group.startsWith(namePrefix) && UNIQUE_SUFFIX.test(group.slice(namePrefix.length)),
  );
  const isOke = Object.keys(labels).some((key) => key.includes('.oraclecloud.com/'));
  return (
    keys.flatMap(labelledAlike)[0] ??
    maxBy(prefixed, ({ namePrefix }) => namePrefix!.length) ??
    pools.find(({ names }) => isOke && OKE_NAMING_KEYS.some((key) => names.includes(valueIn(labels, key)!))) ??
    pools.find(
      (pool) =>
        isNameless(labels) &&
        pool.templates.some(
          (each) => isNameless(each.nodes.labels) && pool.format === 'eks-node-group' && describes(each, node),
        ),
    )
  );
}

/** No label names an Auto Scaling group that EKS does not manage, so its nodes are known by what they are like. */
function isNameless(labels: Requirements): boolean {
  return NAMING_KEYS.every((key) => own(labels, key) === undefined);
}

function withOnly(pool: FoundPool, kept: ReadonlySet<Host>): FoundPool | [] {
  const templates = templatesWith(pool.templates, kept);
  const size = sum(templates.map(({ nodes }) => nodes.hosts.length));
  return size === 0 ? [] : size === pool.size ? pool : { ...pool, templates, size };
}

function templatesWith(templates: readonly NodeTemplate[], kept: ReadonlySet<Host>): NodeTemplate[] {
  return templates.flatMap((template) => {
    const hosts = template.nodes.hosts.filter((host) => kept.has(host));
    return hosts.length > 0 ? { ...template, nodes: { ...template.nodes, hosts } } : [];
  });
}

function asRunning(pool: FoundPool, running: readonly RunningNode[]): FoundPool {
  const { size, maxSize, scaler, templates } = pool;
  const counted = withRemarks(pool, { notes: [`It has ${count(running.length, 'listed Node')}, and counts once.`] });
  const isAsDeclared = (node: RunningNode): boolean => templates.some((each) => describes(each, node));
  if (!scaler && size === running.length && running.every(isAsDeclared)) {
    const hosts = new Set(running.map(({ host }) => host));
    const listed = templatesWith(unique(running.map(({ template }) => template)), hosts);
    const undeclared = undeclaredKeys(templates, running).filter((key) => !repeatsZone(key, running));
    return { ...counted, templates: listed.map((each) => withUnknownLabels(each, undeclared)), suitsPods: true };
  }
  return {
    ...counted,
    templates: templates.map((template) => informed(template, running)),
    // A scaler owns the size. Karpenter replaces its nodes to suit the pods, so it is replayed from none.
    size:
      maxSize === undefined ? size : Math.min(Math.max(knownOr(size, 0), running.length), knownOr(maxSize, Infinity)),
  };
}

/** Whether applying the declaration would leave the node as it is. */
function describes({ taints, nodes }: NodeTemplate, { template, labels }: RunningNode): boolean {
  const textOf = (all: NodeTemplate['taints']): string => all.map(taintText).sort().join();
  const hasLabel = (key: string): boolean => [undefined, valueIn(labels, key)].includes(valueIn(nodes.labels, key));
  return (
    textOf(taints) === textOf(template.taints) &&
    nodes.types.some(({ name }) => name === UNKNOWN || name === valueIn(labels, INSTANCE_TYPE_LABEL)) &&
    Object.keys(nodes.labels).every(hasLabel)
  );
}

/** A label that only the Nodes have was set at run time, or is no longer declared. A new node may lack it. */
function undeclaredKeys(templates: readonly NodeTemplate[], running: readonly RunningNode[]): string[] {
  const keys = unique(running.flatMap(({ labels }) => Object.keys(labels)));
  return keys.filter((key) => key !== NODE_NAME && !templates.some(({ nodes }) => mayHaveLabel(nodes, key)));
}

/** A CSI driver puts such a label on every node that it runs on. */
function repeatsZone(key: string, running: readonly RunningNode[]): boolean {
  return (
    key.startsWith('topology.') && running.every(({ labels }) => valueIn(labels, key) === valueIn(labels, ZONE_LABEL))
  );
}

/** The listed nodes, with no certain value for these labels. */
function withUnknownLabels({ nodes, ...template }: NodeTemplate, keys: readonly string[]): NodeTemplate {
  const uncertain = <T extends { labels: Requirements }>(each: T): T => {
    const held = keys.filter((key) => own(each.labels, key));
    return { ...each, labels: { ...each.labels, ...labelsWith(held, UNKNOWN_LABEL) } };
  };
  return { ...template, nodes: { ...uncertain(nodes), hosts: nodes.hosts.map(uncertain) } };
}

function informed(template: NodeTemplate, running: readonly RunningNode[]): NodeTemplate {
  const { nodes } = template;
  const undeclared = undeclaredKeys([template], running).map((key) => [
    key,
    repeatsZone(key, running) ? { sameAs: ZONE_LABEL } : UNKNOWN_LABEL,
  ]);
  const byType = groupBy(running, ({ labels }) => valueIn(labels, INSTANCE_TYPE_LABEL));
  const types = nodes.types.map((type) => (byType.get(type.name) ?? []).reduce(asSeenOn, type));
  const offersDevices = running.some(({ host }) =>
    Object.entries(host.allocatable!).some(
      ([name, amount]) => amount > 0 && name.includes(`${template.needsDevicePlugin}`),
    ),
  );
  return {
    ...template,
    nodes: {
      ...nodes,
      labels: { ...Object.fromEntries(undeclared), ...nodes.labels },
      types,
      zones: zonesSeen(template, running),
    },
    needsDevicePlugin: offersDevices ? undefined : template.needsDevicePlugin,
  };
}

/** The Nodes show what device plugins offer, and what the CNI allows. */
function asSeenOn(type: MachineType, { host: { allocatable = {} } }: RunningNode): MachineType {
  const offers = Object.entries(allocatable).filter(([name]) => name !== 'pods' && !BASIC_RESOURCES.includes(name));
  const declared = type.capacity.pods ?? UNKNOWN;
  const pods = declared === UNKNOWN ? declared : Math.max(declared, allocatable.pods ?? 0);
  return { ...seenOffering(type, Object.fromEntries(offers)), capacity: { ...type.capacity, pods } };
}

/** Where there are as many as subnets whose zones are not known, they are those zones. */
function zonesSeen(
  { nodes: { zones, labels } }: NodeTemplate,
  running: readonly RunningNode[],
): NodeTemplate['nodes']['zones'] {
  const allowed = lookUp(labels, ZONE_LABEL) ?? {};
  const seen = unique(running.flatMap((node) => valueIn(node.labels, ZONE_LABEL) ?? []));
  const isOpen = zones.every((zone) => zone.name !== UNKNOWN && valueIn(zone.labels, ZONE_LABEL) === undefined);
  if (!isOpen || seen.length !== zones.length || !seen.every((name) => hasValue(allowed, name))) {
    return zones;
  }
  return zones.map((zone, at) => ({ name: seen[at], labels: { ...zone.labels, [ZONE_LABEL]: only(seen[at]) } }));
}
