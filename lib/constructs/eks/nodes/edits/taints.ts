import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { Construct } from 'constructs';
import { Guard, replaceOption, whenChanged } from './guard';
import { UpdateRule } from './live-group';
import { isHard, Taint, TaintEffect } from '../../../../kubernetes/taint';
import { API_EFFECTS } from '../../../../readers/eks/node-groups/node-group';
import { lenientCondition } from '../../../terraform/conditions';
import { expression } from '../../../terraform/expression';
import { NodeGroupPlan } from '../node-group-plan';

/**
 * EKS puts a new taint on all running nodes at once. NoExecute then evicts their pods past any PodDisruptionBudget,
 * and a start-up taint stays, because its remover has already run.
 */
export function taintRules(pool: Construct, group: EksNodeGroup, plan: NodeGroupPlan): UpdateRule[] {
  const startupTaints = plan.image.imageId === undefined ? plan.startupTaints.filter(isHard) : [];
  const guarded = [...plan.taints.filter(evicts), ...startupTaints].map(
    ({ key, value = '', effect }) => `${key}=${value}:${API_EFFECTS[effect]}`,
  );
  const rule: UpdateRule = (planned, live) => {
    const textsOf = (taints: unknown): unknown =>
      expression`[for t in ${taints} : format("%s=%s:%s", t.key, t.value == null ? "" : t.value, t.effect)]`;
    const wanted = expression`setintersection(${guarded}, ${textsOf(expression`${planned}.taint`)})`;
    const added = expression`setsubtract(${wanted}, ${textsOf(expression`${live}.taints`)})`;
    return lenientCondition(
      pool,
      expression`${live}.scaling_config[0].desired_size == 0 || length(${added}) == 0`,
      `EKS would put the taint ${expression`try(join(" and ", ${added}), "")`} on all running nodes at once. NoExecute ` +
        'evicts every pod that does not tolerate it, whatever its PodDisruptionBudget, and nothing removes a start-up ' +
        `taint from a node that has started. To bring up new nodes with it first, apply with ${replaceOption(group)}.`,
    );
  };
  return guarded.length > 0 ? [rule] : [];
}

/** With such a taint, a change of `bootstrapMode` replaces the group, even if both phases have the same machines. */
export function phaseGuard(pool: Construct, steadyTaints: readonly Taint[], bootstrapping: boolean): Guard {
  return steadyTaints.some(evicts) ? { replaceTriggeredBy: [whenChanged(pool, 'Bootstrapping', bootstrapping)] } : {};
}

function evicts({ effect }: Taint): boolean {
  return effect === TaintEffect.NO_EXECUTE;
}
