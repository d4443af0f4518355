import { autoModeKeyOf, autoModeType, ec2KeyOf } from './auto-mode/labels';
import { Candidate, newerCandidates } from './candidates';
import { INSTANCE_KEYS } from './labels';
import { machineTypesOf } from './machine-types';
import { AUTO_MODE_ROLE, isKarpenters } from './roles';
import { atMost, hasValue } from '../../kubernetes/label-values';
import { currentKey } from '../../kubernetes/labels';
import { NodeSet } from '../../model/nodes';
import { NodeTemplate, PoolModel } from '../../model/pool';
import { WorkloadModel } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';

/** Karpenter can launch a type that is newer than the table, so one that a pod names is not ruled out. */
export function withUnlistedTypes(
  pools: readonly PoolModel[],
  workloads: readonly WorkloadModel[],
): readonly PoolModel[] {
  if (!pools.some(isKarpenters)) {
    return pools;
  }
  const asked = workloads
    .flatMap(({ pods }) =>
      pods.flatMap(({ requirements, affinityTerms = [] }) => [...requirements, ...affinityTerms.flat()]),
    )
    .map((requirement) => ({ ...requirement, key: ec2KeyOf(currentKey(requirement.key)) }))
    .filter(({ key }) => INSTANCE_KEYS.has(key));
  const complete = (template: NodeTemplate, { scaler }: PoolModel): NodeTemplate => {
    const { architecture, nodes } = template;
    const newer = architecture === UNKNOWN ? [] : newerCandidates([architecture], asked);
    const unlistedTypes = machineTypesOf(
      newer.filter((each) => isAllowed(each, nodes)),
      {},
    ).map((type) => (scaler === AUTO_MODE_ROLE ? autoModeType(type) : type));
    return unlistedTypes.length > 0 ? { ...template, nodes: { ...nodes, unlistedTypes } } : template;
  };
  return pools.map((pool) =>
    isKarpenters(pool) ? { ...pool, templates: pool.templates.map((each) => complete(each, pool)) } : pool,
  );
}

function isAllowed({ name, labels }: Candidate, nodes: NodeSet): boolean {
  const meetsPool = [...INSTANCE_KEYS].every((key) => {
    const [value, allowed] = [labels[key], nodes.labels[key] ?? nodes.labels[autoModeKeyOf(key)]];
    return !allowed || value === UNKNOWN || (value === undefined ? allowed.absent : hasValue(atMost(allowed), value));
  });
  return meetsPool && !nodes.types.some((type) => type.name === name);
}
