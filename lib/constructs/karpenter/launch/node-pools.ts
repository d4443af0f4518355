import { disruptionSpec } from './disruption';
import { LaunchPlan, NodePoolPlan } from './plan';
import { Architecture } from '../../../kubernetes/architecture';
import { Taint } from '../../../kubernetes/taint';
import { CORE_GROUP } from '../../../readers/karpenter/labels';
import { mergeLive } from '../../addons/user-values';

export const MAX_WEIGHT = 100;

/** The pool's class, which has the pool's name. */
interface ClassKind {
  readonly group: string;
  readonly kind: string;
}

/** One NodePool for each architecture, since a taint covers a whole NodePool. */
export function nodePoolsOf(plan: LaunchPlan, classKind: ClassKind, expireAfter: string): object[] {
  const { props, poolName, labels } = plan;
  return plan.nodePools.map((pool) => {
    const spec = {
      template: {
        metadata: { labels },
        spec: {
          nodeClassRef: { ...classKind, name: poolName },
          requirements: pool.requirements.map(({ source, ...requirement }) => requirement),
          taints: taintsSpec(pool.taints),
          startupTaints: taintsSpec(plan.startupTaints),
          expireAfter,
          terminationGracePeriod: props.terminationGracePeriod,
        },
      },
      disruption: disruptionSpec(props.disruption),
      limits: props.limits,
      weight: weightOf(pool, plan),
    };
    return {
      apiVersion: `${CORE_GROUP}/v1`,
      kind: 'NodePool',
      metadata: { name: pool.name },
      spec: mergeLive(spec, props.nodePoolSpec ?? {}),
    };
  });
}

/** The CRD refuses an empty value. */
function taintsSpec(taints: readonly Taint[]): Taint[] | undefined {
  return taints.length > 0
    ? taints.map(({ key, value, effect }) => ({ key, value: value || undefined, effect }))
    : undefined;
}

/** arm64 is tried first, or a pod that can tolerate both would go to the NodePool whose name sorts first. */
function weightOf({ architecture }: NodePoolPlan, { props, nodePools, isStatic }: LaunchPlan): number | undefined {
  if (nodePools.length === 1 || isStatic) {
    return props.weight;
  }
  const lower = Math.min(props.weight ?? 0, MAX_WEIGHT - 1);
  return architecture === Architecture.ARM64 ? lower + 1 : lower || undefined;
}
