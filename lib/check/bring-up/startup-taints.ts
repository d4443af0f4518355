import { comesWithCni, Remover, removersOf } from './removers';
import { NOT_READY_TAINT, UNINITIALIZED_KEY } from '../../kubernetes/taint';
import { FindingCode } from '../../model/finding';
import { PoolModel } from '../../model/pool';
import { own, unique } from '../../util/collections';
import { OrUnknown } from '../../util/unknown';
import { RemoverFault } from '../cause';
import { Feasibility } from '../match/feasibility';
import { PoolTemplate } from '../match/match';
import { aboutPool, Problem, verdictOf, warningAboutPool } from '../problem';

/** Every taint that a node starts with has a remover that can reach the node and recognise it. */
export function startupTaintProblems(feasibility: Feasibility): Problem[] {
  const { cluster } = feasibility;
  const removers = removersOf(feasibility);
  const needCni = feasibility.templates.filter((template) => !comesWithCni(template, cluster));
  const declaresCni = removers.has(NOT_READY_TAINT.key);
  const ofPools = cluster.pools.flatMap((pool) => {
    const keptBy = (key: string): Problem[] => {
      const templates = key === NOT_READY_TAINT.key && declaresCni ? needCni : feasibility.templates;
      const ofPool = templates.filter((template) => template.pool === pool);
      return notRemoved(key, ofPool, removers.get(key) ?? [], feasibility);
    };
    const keys = unique([...(declaresCni ? [NOT_READY_TAINT] : []), ...pool.startupTaints].map(({ key }) => key));
    return [
      ...keys.flatMap(keptBy),
      ...misdeclared(pool, (key) => removers.has(key) || (own(cluster.startupTaintKeys, key) ?? false)),
      ...unseenWindowsCni(pool, removers.get(NOT_READY_TAINT.key) ?? [], feasibility),
      ...unrecognised(pool),
    ];
  });
  if (declaresCni || needCni.length === 0) {
    return ofPools;
  }
  // One problem, however many pools suffer from it.
  const othersHaveOwn = feasibility.templates.some(({ hasOwnNetwork }) => hasOwnNetwork);
  const cause = { kind: 'no-cni', pools: unique(needCni.map(({ pool }) => pool)), othersHaveOwn } as const;
  return [{ ...verdictOf(FindingCode.STARTUP_DEADLOCK, true), path: cluster.path, cause }, ...ofPools];
}

function notRemoved(
  key: string,
  templates: readonly PoolTemplate[],
  removers: readonly Remover[],
  feasibility: Feasibility,
): Problem[] {
  const faultsOn = (template: PoolTemplate): RemoverFault[] =>
    removers.flatMap((remover) => faultOf(remover, template, feasibility) ?? []);
  const template = templates.find((each) => faultsOn(each).length === removers.length);
  const code = key === NOT_READY_TAINT.key ? FindingCode.STARTUP_DEADLOCK : FindingCode.STARTUP_TAINT_NOT_REMOVED;
  return template
    ? [aboutPool(template.pool, code, { kind: 'taint-not-removed', key, template, removers: faultsOn(template) })]
    : [];
}

/** Why the remover cannot serve the nodes. A controller with no pool at all has a problem of its own. */
function faultOf(
  { controller, onNode }: Remover,
  template: PoolTemplate,
  feasibility: Feasibility,
): RemoverFault | undefined {
  if (onNode && !onNode.feasible.fits.has(template)) {
    return { kind: 'not-on-node', pod: onNode.pod, obstacle: feasibility.obstacle(onNode.pod, template)! };
  }
  if (controller?.pod.replicas === 0) {
    return { kind: 'no-replicas', pod: controller.pod };
  }
  if (controller?.pod.daemon && controller.feasible.possible.every(({ pool }) => pool.size === 0)) {
    return { kind: 'no-pool', pod: controller.pod };
  }
  return undefined;
}

/** Where only its name suggests that a taint is for start-up, that is a warning. */
function misdeclared(pool: PoolModel, isStartupKey: (key: string) => OrUnknown<boolean>): Problem[] {
  const keys = unique(pool.templates.flatMap(({ taints }) => taints.map(({ key }) => key)));
  return keys
    .filter((key) => isStartupKey(key) !== false)
    .map((key) => {
      const certain = isStartupKey(key) === true;
      const about = certain ? aboutPool : warningAboutPool;
      return about(pool, FindingCode.STARTUP_TAINT_MISDECLARED, { kind: 'taint-misdeclared', key, pool, certain });
    });
}

/** The replay assumes that Windows nodes have a CNI. Where the cluster is said to come with none, something must show it. */
function unseenWindowsCni(pool: PoolModel, cnis: readonly Remover[], feasibility: Feasibility): Problem[] {
  if (feasibility.cluster.hasCni || feasibility.withRole('windows-cni').length > 0) {
    return [];
  }
  const isServed = (template: PoolTemplate): boolean => cnis.some((cni) => !faultOf(cni, template, feasibility));
  return feasibility.templatesOf(pool).some((template) => template.os === 'windows' && !isServed(template))
    ? [warningAboutPool(pool, FindingCode.UNVERIFIABLE, { kind: 'no-windows-cni', pool })]
    : [];
}

function unrecognised(pool: PoolModel): Problem[] {
  return pool.unrecognised?.length && pool.startupTaints.some(({ key }) => key === UNINITIALIZED_KEY)
    ? [aboutPool(pool, FindingCode.NODE_NAME_MISMATCH, { kind: 'unrecognised-nodes', pool })]
    : [];
}
