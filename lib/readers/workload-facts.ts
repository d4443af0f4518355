import { removalsOf } from './components';
import { startupKeysOf } from './nodes/startup-keys';
import { StatedFinding } from '../model/finding';
import { PoolFacts } from '../model/pool';
import { WorkloadFacts } from '../model/workload';
import { uniqueBy } from '../util/collections';

/** The facts of several installs as those of one part. */
export function joinFacts(all: readonly WorkloadFacts[]): WorkloadFacts {
  const each = <T>(partOf: (facts: WorkloadFacts) => readonly T[] | undefined): T[] =>
    uniqueBy(
      all.flatMap((facts) => partOf(facts) ?? []),
      JSON.stringify,
    );
  const adding = all.flatMap(({ addsPools }) => addsPools ?? []);
  return {
    pods: all.flatMap(({ pods }) => pods),
    objects: each(({ objects }) => objects),
    removals: each(({ removals }) => removals),
    leavesTaints: each(({ leavesTaints }) => leavesTaints),
    findings: each(({ findings }) => findings),
    unseenScalers: each(({ unseenScalers }) => unseenScalers),
    managedAddons: each(({ managedAddons }) => managedAddons),
    addsPools: adding.includes('always') ? 'always' : adding[0],
    notes: each(({ notes }) => notes),
    inputs: each(({ inputs }) => inputs),
    ...(all.some(({ isIncomplete }) => isIncomplete) && { isIncomplete: true }),
  };
}

/** Adds the start-up taints that its pods are known to remove. */
export function withRemovals(facts: WorkloadFacts, pools: readonly PoolFacts[]): WorkloadFacts {
  const keys = startupKeysOf(pools);
  const removals = removalsOf(facts.pods, facts.removals?.length ? facts.removals : undefined, keys);
  return { ...facts, removals: removals.filter(({ key }) => !facts.leavesTaints?.includes(key)) };
}

/** Of something that installs pods which cannot be read. The finding says why. */
export function unseenPods(finding: StatedFinding): WorkloadFacts {
  return { pods: [], findings: [finding], isIncomplete: true };
}
