/** A plan hides the autoscaler's list of pools while one of them is still to be created, but shows what it refers to. */
import { Origin, Origins } from './origins';
import { StoredInstance } from './snapshot';
import { NODES } from '../../../oke/addons/scaling';
import { Arguments, blocksAt } from '../../language/arguments';
import { NAMELESS } from '../../language/symbols';
import { OKE_ADDON, OKE_NODE_POOL } from '../../resource-types';

interface PlannedPools {
  readonly origins: Origins;
  readonly pools: readonly StoredInstance[];
  /** A symbol for the OCID of one that has none yet. */
  readonly idOf: (pool: StoredInstance) => string;
}

/** The arguments that let a new pool and the add-on's `nodes` be matched. */
export function linksToPools(instance: StoredInstance, args: Arguments, plan: PlannedPools): Arguments {
  if (instance.type === OKE_NODE_POOL) {
    return { id: ocidOf(instance, plan) };
  }
  const settings = instance.type === OKE_ADDON ? blocksAt(args, 'configurations') : [];
  const at = settings.findIndex(({ key, value }) => key === NODES && value === NAMELESS);
  const origins = (at >= 0 && plan.origins.ofArgument(instance, ['configurations', at, 'value'])) || [];
  const named = plan.pools.filter((pool) => origins.some((each) => each.kind === 'resource' && each.instance === pool));
  if (named.length === 0 || origins.some(mayNameOthers)) {
    return {};
  }
  // The text between the references is hidden too, and may hold the OCID of a pool that exists.
  const rest = plan.pools.some((pool) => !named.includes(pool) && pool.values.id) ? [NAMELESS] : [];
  const value = [...named.map((pool) => `${NAMELESS}:${NAMELESS}:${ocidOf(pool, plan)}`), ...rest].join();
  return { configurations: settings.map((each, index) => (index === at ? { ...each, value } : each)) };
}

function ocidOf(pool: StoredInstance, { idOf }: PlannedPools): string {
  return typeof pool.values.id === 'string' ? pool.values.id : idOf(pool);
}

function mayNameOthers(origin: Origin): boolean {
  return origin.kind === 'hidden' || (origin.kind === 'resource' && origin.instance.type !== OKE_NODE_POOL);
}
