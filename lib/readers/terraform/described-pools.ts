/** Counts a pool once that is both a resource of the app and described by hand. */
import { hasUnknown, hasValue, lookUp, singleValue } from '../../kubernetes/label-values';
import { collide, sameTaint, Taint } from '../../kubernetes/taint';
import { isListed, isMeasured, NodeTemplate, PoolModel } from '../../model/pool';
import { withRemarks } from '../../model/remarks';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { isInAutoMode } from '../karpenter/auto-mode/labels';
import { AUTO_MODE_ROLE, KARPENTER_ROLE } from '../karpenter/roles';
import { FoundPool } from '../nodes/found-pool';

/** For each resource's pool that one of the described pools stands for, that one. The surest signs are tried first. */
export function describedAs(found: readonly FoundPool[], described: readonly PoolModel[]): Map<FoundPool, PoolModel> {
  const signs: Array<(pool: PoolModel, other: FoundPool) => boolean> = [
    (pool, other) => hasName(pool, other) && mayShareArchitecture(pool, other),
    (pool, other) =>
      ownLabelsOf(pool).length > 0 && isAlike(pool, other) && found.filter((each) => isAlike(pool, each)).length === 1,
    (pool, other) => isAlike(pool, other) && mayShareSize(pool, other),
  ];
  const pairs = new Map<FoundPool, PoolModel>();
  const open = new Set(described.filter(({ templates }) => templates.length > 0));
  for (const sign of signs) {
    for (const pool of open) {
      const other = found.find((each) => !pairs.has(each) && mayBeOne(pool, each) && sign(pool, each));
      if (other) {
        pairs.set(other, pool);
        open.delete(pool);
      }
    }
  }
  return pairs;
}

/** The description gives the name, and whatever it says beyond the resource. */
export function merged(described: PoolModel, { names, namePrefix, ...found }: FoundPool): PoolModel {
  const { name, path } = described;
  if (found.scaler === AUTO_MODE_ROLE) {
    return { ...found, name, path };
  }
  const note = `It is assumed to describe ${found.address}, so the two count once. If they are two pools, give one a label that the other lacks.`;
  if (found.scaler === KARPENTER_ROLE) {
    return withRemarks({ ...found, name, path }, { notes: [note] });
  }
  const [template] = found.templates;
  return {
    ...found,
    ...described,
    address: found.address,
    installation: found.installation,
    templates: described.templates.map((each) =>
      isListed(described) ? { ...each, taints: union(each.taints, template.taints) } : mergedTemplate(each, template),
    ),
    startupTaints: union(described.startupTaints, found.startupTaints),
    size: isListed(described) || described.scaler ? described.size : knownOr(found.size, described.size),
    maxSize: described.maxSize ?? found.maxSize,
    surges: found.surges,
    notes: [...(described.notes ?? []), note],
  };
}

function mergedTemplate(described: NodeTemplate, found: NodeTemplate): NodeTemplate {
  const sized = isMeasured(described) || !isMeasured(found) ? described : found;
  const stated = Object.entries(described.nodes.labels).filter(([, values]) => singleValue(values) !== undefined);
  const hasZones = described.nodes.zones.some(({ name }) => name !== UNKNOWN);
  return {
    ...found,
    architecture: described.architecture,
    taints: union(described.taints, found.taints),
    largerTypes: sized.largerTypes,
    nodes: {
      labels: { ...found.nodes.labels, ...Object.fromEntries(stated) },
      types: sized.nodes.types,
      zones: (hasZones ? described : found).nodes.zones,
      hosts: described.nodes.hosts,
    },
  };
}

/** The description shows what the resource's tokens hide. */
function union(described: readonly Taint[], found: readonly Taint[]): Taint[] {
  return [...described, ...found.filter((taint) => isKnown(taint) && !described.some((each) => collide(each, taint)))];
}

function isKnown({ key, effect }: Taint): boolean {
  return key !== UNKNOWN && (effect as string) !== UNKNOWN;
}

/** A node group may well be called `system` too. Of Auto Mode's pools, only the name shows which is meant. */
function mayBeOne(pool: PoolModel, other: FoundPool): boolean {
  const isLaunched = other.scaler === AUTO_MODE_ROLE;
  return isLaunched ? hasName(pool, other) : !pool.templates.some(isInAutoMode);
}

function hasName({ name }: PoolModel, { names, namePrefix, path }: FoundPool): boolean {
  const all = [...names, path.split('/').pop()!].map((each) => each.toLowerCase());
  return all.includes(name.toLowerCase()) || (namePrefix !== undefined && name.startsWith(namePrefix));
}

function mayShareArchitecture(pool: PoolModel, other: FoundPool): boolean {
  const architectures = other.templates.map(({ architecture }) => architecture);
  return architectures.includes(UNKNOWN) || pool.templates.some((each) => architectures.includes(each.architecture));
}

function mayShareSize({ size }: PoolModel, other: FoundPool): boolean {
  return size === other.size || size === UNKNOWN || other.size === UNKNOWN;
}

/** Nodes that are listed one by one carry their pool's name, so only that counts for them. */
function isAlike(pool: PoolModel, other: FoundPool): boolean {
  const [[described], [found]] = [pool.templates, other.templates];
  if (isListed(pool) || !found || !mayShareArchitecture(pool, other)) {
    return false;
  }
  const hasLabel = ([key, value]: [string, string]): boolean => {
    const values = lookUp(found.nodes.labels, key);
    return values !== undefined && (hasUnknown(values) || hasValue(values, value));
  };
  const [ours, theirs] = [described, found].map(({ nodes }) => nodes.types.map(({ name }) => name));
  const covers = (some: readonly Taint[], others: readonly Taint[]): boolean =>
    others.every((taint) => !isKnown(taint) || some.some((each) => !isKnown(each) || sameTaint(each, taint)));
  return (
    ownLabelsOf(pool).every(hasLabel) &&
    covers(described.taints, found.taints) &&
    covers(found.taints, described.taints) &&
    ([...ours, ...theirs].includes(UNKNOWN) || ours.some((name) => theirs.includes(name)))
  );
}

/** Those that its description lists, less Kubernetes' own. */
function ownLabelsOf({ templates: [{ nodes }] }: PoolModel): Array<[string, string]> {
  return Object.entries(nodes.labels).flatMap(([key, values]) => {
    const value = singleValue(values);
    return value === undefined || key.includes('kubernetes.io/') ? [] : [[key, value] as [string, string]];
  });
}
