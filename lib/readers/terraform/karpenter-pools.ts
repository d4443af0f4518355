/** Reads Karpenter's NodePools among the objects that resources send. */
import { Arguments, blockAt, blocksAt, textAt } from './arguments';
import { NamedPool, subnetsOf } from './node-groups';
import { Surroundings } from './resource';
import { masked, NAMELESS } from './symbols';
import { POOL_LABEL } from '../../kubernetes/labels';
import { groupBy } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { readNodePools } from '../karpenter/node-pool';

/** Those of one resource. The classes may be among any of the cluster's objects. NodePools with one pool label are one pool. */
export function karpenterPoolsIn(
  own: readonly Arguments[],
  all: readonly Arguments[],
  surroundings: Surroundings,
): NamedPool[] {
  const nodePools = masked(own).filter((object) => isNodePool(object) && isForEc2(object));
  const poolNameOf = (nodePool: Arguments): string | undefined =>
    textAt(blockAt(blockAt(templateOf(nodePool), 'metadata'), 'labels'), POOL_LABEL) ?? nameOf(nodePool);
  const keyOf = (nodePool: Arguments): unknown => (poolNameOf(nodePool) === UNKNOWN ? nodePool : poolNameOf(nodePool));
  return [...groupBy(nodePools, keyOf).values()].map((alike) => {
    const className = textAt(classReferenceOf(alike[0]), 'name');
    const nodeClass = [...all, ...(surroundings.nodeClasses ?? [])].find(
      (each) => !isNodePool(each) && nameOf(each) === className,
    );
    const terms = blocksAt(blockAt(nodeClass ?? {}, 'spec'), 'subnetSelectorTerms');
    const subnets = subnetsOf(terms.length > 0 ? terms.map(({ id = NAMELESS }) => id) : NAMELESS, surroundings);
    const names = [poolNameOf(alike[0]), ...alike.map(nameOf)].flatMap((name) =>
      name && name !== UNKNOWN ? name : [],
    );
    return {
      ...readNodePools(alike, masked(nodeClass) ?? { metadata: { name: className }, spec: UNKNOWN }, { subnets }),
      names,
    };
  });
}

/** Whether some launch nodes of which the library knows nothing, as those of EKS Auto Mode or of another cloud do. */
export function hasForeignNodePools(objects: readonly Arguments[]): boolean {
  return objects.some((object) => isNodePool(object) && !isForEc2(object));
}

function isNodePool({ kind }: Arguments): boolean {
  return kind === 'NodePool';
}

function isForEc2(nodePool: Arguments): boolean {
  return (textAt(classReferenceOf(nodePool), 'kind') ?? 'EC2NodeClass') === 'EC2NodeClass';
}

function nameOf(object: Arguments): string | undefined {
  return textAt(blockAt(object, 'metadata'), 'name');
}

function templateOf(nodePool: Arguments): Arguments {
  return blockAt(blockAt(nodePool, 'spec'), 'template');
}

function classReferenceOf(nodePool: Arguments): Arguments {
  return blocksAt(blockAt(templateOf(nodePool), 'spec'), 'nodeClassRef')[0] ?? {};
}
