/** Reads the Auto Mode of an `aws_eks_cluster`. */
import { Arguments, blockAt, textAt, textsAt } from './language/arguments';
import { masked, NAMELESS } from './language/symbols';
import { Surroundings } from './resource';
import { subnetsOf } from './subnets';
import { own, unique } from '../../util/collections';
import { BUILT_IN_POOLS, defaultClass, readBuiltInPool } from '../karpenter/auto-mode/pools';
import { NamedPool } from '../nodes/found-pool';

/** What comes with a cluster in Auto Mode. */
interface BuiltIn {
  readonly pools: readonly NamedPool[];
  /** The class of those pools, if there are any. */
  readonly nodeObjects: readonly Arguments[];
}

/** Also where only the apply knows. */
export function mayHaveAutoMode(cluster: Arguments): boolean {
  return (textAt(blockAt(cluster, 'compute_config'), 'enabled') ?? 'false') !== 'false';
}

/** The NodePools that EKS adds to a cluster in Auto Mode. Undefined if it has none, or they are not known. */
export function builtInPoolsOf(cluster: Arguments): string[] | undefined {
  const config = blockAt(masked(cluster), 'compute_config');
  const names = textsAt(config, 'node_pools') ?? [];
  const isKnown = textAt(config, 'enabled') === 'true' && names.every((name) => own(BUILT_IN_POOLS, name));
  return isKnown ? unique(names).sort() : undefined;
}

/** Undefined where `builtInPoolsOf` is. */
export function readBuiltIn(cluster: Arguments, surroundings: Surroundings): BuiltIn | undefined {
  const names = builtInPoolsOf(cluster);
  if (!names) {
    return undefined;
  }
  const ids = blockAt(cluster, 'vpc_config').subnet_ids ?? NAMELESS;
  const subnets = subnetsOf(ids, surroundings);
  return {
    pools: names.map((name) => ({ ...readBuiltInPool(name, subnets), names: [name] })),
    nodeObjects: names.length > 0 ? [defaultClass(Array.isArray(ids) ? ids : [])] : [],
  };
}
