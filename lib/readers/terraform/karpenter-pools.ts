/** Reads Karpenter's NodePools among the objects that resources send. */
import { classReferenceOf, nameOf, nodeMetadataOf } from '../karpenter/fields';
import { Arguments, blockAt, blocksAt, textAt } from './language/arguments';
import { masked, NAMELESS } from './language/symbols';
import { Surroundings } from './resource';
import { subnetsOf } from './subnets';
import { POOL_LABEL } from '../../kubernetes/labels';
import { groupBy } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { AUTO_MODE_CLASS, AUTO_MODE_GROUP } from '../karpenter/auto-mode/labels';
import { readAutoModePools } from '../karpenter/auto-mode/pools';
import { readNodePools } from '../karpenter/node-pool';
import { NamedPool } from '../nodes/found-pool';

/** Those of one resource. The classes may be among any of the cluster's objects. NodePools with one pool label are one pool. */
export function karpenterPoolsIn(
  own: readonly Arguments[],
  all: readonly Arguments[],
  surroundings: Surroundings,
  builtInPools?: readonly string[],
): NamedPool[] {
  const nodePools = masked(own).filter((object) => isNodePool(object) && isOnAws(object));
  const poolNameOf = (nodePool: Arguments): string | undefined =>
    textAt(blockAt(nodeMetadataOf(nodePool), 'labels'), POOL_LABEL) ?? nameOf(nodePool);
  const keyOf = (nodePool: Arguments): unknown => (poolNameOf(nodePool) === UNKNOWN ? nodePool : poolNameOf(nodePool));
  return [...groupBy(nodePools, keyOf).values()].map((alike) => {
    const className = textAt(classReferenceOf(alike[0]), 'name');
    const nodeClass = [...all, ...(surroundings.nodeClasses ?? [])].find(
      (each) => each.kind === classKindOf(alike[0]) && nameOf(each) === className,
    );
    const terms = blocksAt(blockAt(nodeClass ?? {}, 'spec'), 'subnetSelectorTerms');
    const subnets = subnetsOf(terms.length > 0 ? terms.map(({ id = NAMELESS }) => id) : NAMELESS, surroundings);
    const names = [poolNameOf(alike[0]), ...alike.map(nameOf)].flatMap((name) =>
      name && name !== UNKNOWN ? name : [],
    );
    const read = isForAutoMode(alike[0]) ? readAutoModePools : readNodePools;
    const context = { subnets, builtInPools };
    return { ...read(alike, masked(nodeClass) ?? { metadata: { name: className }, spec: UNKNOWN }, context), names };
  });
}

/** Whether some describe nodes that are not seen: another cloud's, or Auto Mode's own where those are not known. */
export function hasForeignNodePools(objects: readonly Arguments[], builtInPools?: readonly string[]): boolean {
  return objects.some((each) => isNodePool(each) && (isForAutoMode(each) ? !builtInPools : !isOnAws(each)));
}

function isNodePool({ kind }: Arguments): boolean {
  return kind === 'NodePool';
}

function isOnAws(nodePool: Arguments): boolean {
  return classKindOf(nodePool) === 'EC2NodeClass' || isForAutoMode(nodePool);
}

function isForAutoMode(nodePool: Arguments): boolean {
  return classKindOf(nodePool) === AUTO_MODE_CLASS && textAt(classReferenceOf(nodePool), 'group') === AUTO_MODE_GROUP;
}

function classKindOf(nodePool: Arguments): string {
  return textAt(classReferenceOf(nodePool), 'kind') ?? 'EC2NodeClass';
}
