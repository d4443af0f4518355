/** Counts the addresses that OKE's pools take. What is not known counts as none, so that a shortage is proved. */
import { PODS_PER_VNIC } from './limits';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { addressCount, isValidIPv4Cidr } from '../../util/cidr';
import { sortedBy, sum, unique } from '../../util/collections';
import { knownOr } from '../../util/unknown';
import { count } from '../../util/wording';
import { Arguments, blockAt, blocksAt, numberAt, textAt, textsAt } from '../terraform/language/arguments';
import { areSame, NAMELESS } from '../terraform/language/symbols';

/** OCI keeps the first two addresses of a subnet, and the last. */
const RESERVED = 3;

/** Flannel gives each node a /25. */
const OVERLAY_PER_NODE = 128;

/** A pool at its largest. Its ids may hold symbols. */
export interface AddressUser {
  readonly name: string;
  readonly clusterId: string;
  readonly nodes: number;
  /** The extra nodes while it cycles. An upgrade cycles all pools at once. */
  readonly surge: number;
  readonly workerSubnetId?: string;
  readonly podSubnetId?: string;
  /** What each node takes from the pod subnet, as soon as it starts. */
  readonly podAddresses: number;
}

/** Reads an `oci_containerengine_node_pool`. */
export function addressUserOf(name: string, pool: Arguments, maxSize = 0): AddressUser {
  const config = blockAt(pool, 'node_config_details');
  const network = blockAt(config, 'node_pool_pod_network_option_details');
  const nodes = Math.max(maxSize, knownAt(config, 'size'));
  const pods = knownAt(network, 'max_pods_per_node');
  return {
    name,
    clusterId: textAt(pool, 'cluster_id') ?? NAMELESS,
    nodes,
    surge: nodes > 0 ? surgeOf(blockAt(pool, 'node_pool_cycling_details'), nodes) : 0,
    workerSubnetId: onlyOne(blocksAt(config, 'placement_configs').map((each) => textAt(each, 'subnet_id'))),
    podSubnetId: onlyOne(textsAt(network, 'pod_subnet_ids') ?? []),
    // Each VNIC has an address of its own beside those of its pods.
    podAddresses: pods + Math.ceil(pods / PODS_PER_VNIC),
  };
}

/** A finding, if the nodes and pods in the subnet need more addresses than it has. */
export function subnetShortages(
  subnetId: string,
  cidr: string | undefined,
  pools: readonly AddressUser[],
): StatedFinding[] {
  if (!isValidIPv4Cidr(cidr)) {
    return [];
  }
  const isHere = (id?: string): boolean => id !== undefined && areSame(id, subnetId) === true;
  const hasPods = pools.some(({ podSubnetId }) => isHere(podSubnetId));
  return shortages(pools, {
    name: `The ${hasPods ? 'pod' : 'worker'} subnet ${cidr}`,
    size: addressCount(cidr) - RESERVED,
    perNode: (pool) => (isHere(pool.workerSubnetId) ? 1 : 0) + (isHere(pool.podSubnetId) ? pool.podAddresses : 0),
    fix: hasPods
      ? "lower a pool's maxPods, size or maxSize, give it a pod subnet of its own, or start with a larger network."
      : "lower a pool's size or maxSize, give it a subnet of its own, or start with a larger network.",
  });
}

/** A finding, if flannel's range has no share for each of the nodes. */
export function overlayShortages(podsCidr: string | undefined, pools: readonly AddressUser[]): StatedFinding[] {
  if (!isValidIPv4Cidr(podsCidr)) {
    return [];
  }
  return shortages(pools, {
    name: `podsCidr ${podsCidr}`,
    size: addressCount(podsCidr),
    perNode: () => OVERLAY_PER_NODE,
    fix: "lower a pool's size or maxSize, or start the cluster with a larger podsCidr.",
  });
}

interface Space {
  readonly name: string;
  /** Its usable addresses. */
  readonly size: number;
  readonly perNode: (pool: AddressUser) => number;
  readonly fix: string;
}

function shortages(pools: readonly AddressUser[], { name, size, perNode, fix }: Space): StatedFinding[] {
  const needOf = (pool: AddressUser): number => (pool.nodes + pool.surge) * perNode(pool);
  const need = sum(pools.map(needOf));
  if (need <= size) {
    return [];
  }
  const users = pools.filter((pool) => needOf(pool) > 0);
  const details = sortedBy(users, (pool) => pool.name).map(
    (pool) =>
      `${pool.name} takes ${needOf(pool)}: ${perNode(pool)} a node, for ${count(pool.nodes, 'node')}` +
      (pool.surge > 0 ? ` and ${pool.surge} more while it cycles.` : '.'),
  );
  const headline = `${name} has ${size} usable addresses, and the pools need ${need} at their largest.`;
  return [{ code: FindingCode.INSUFFICIENT_CAPACITY, severity: Severity.ERROR, headline, details, fix }];
}

/** One node unless it says otherwise, and a percentage is rounded up. To replace boot volumes, it adds none. */
function surgeOf(cycling: Arguments, nodes: number): number {
  const modes = textsAt(cycling, 'cycle_modes') ?? [];
  const addsNodes =
    textAt(cycling, 'is_node_cycling_enabled') === 'true' && modes.every((mode) => mode === 'INSTANCE_REPLACE');
  const [, amount, percent] = /^(\d+)(%?)$/.exec(textAt(cycling, 'maximum_surge') ?? '1') ?? [];
  if (!addsNodes || amount === undefined) {
    return 0;
  }
  return Math.min(nodes, percent ? Math.ceil((nodes * Number(amount)) / 100) : Number(amount));
}

function knownAt(block: Arguments, name: string): number {
  return knownOr(numberAt(block, name) ?? 0, 0);
}

/** How a pool's nodes divide over several subnets is not known. */
function onlyOne(ids: ReadonlyArray<string | undefined>): string | undefined {
  return unique(ids).length === 1 ? ids[0] : undefined;
}
