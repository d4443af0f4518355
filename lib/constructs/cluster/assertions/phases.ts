import { PhaseAssertionOptions } from './options';
import { check, PhaseResult } from '../../../check/check';
import { identity, Problem } from '../../../check/problem';
import { Phase } from '../../../model/cluster';
import { refuse } from '../../terraform/errors';
import { Cluster } from '../cluster';

/** The check of one phase in which an assertion must hold. */
export interface AssertedPhase {
  readonly result: PhaseResult;
  /** The problems that are not acknowledged. */
  readonly open: readonly Problem[];
  /** Names the phase after an expectation, if the cluster has two. */
  readonly when: string;
}

/** Checks the cluster as it is declared so far. */
export function phasesOf(cluster: Cluster, { phase }: PhaseAssertionOptions): AssertedPhase[] {
  const { phases, acknowledged } = check(cluster._model());
  const chosen = phases.filter((result) => phase === undefined || phaseOf(result) === phase);
  if (chosen.length === 0) {
    refuse(cluster, 'phase is BOOTSTRAP, but it is not bootstrapping. Set bootstrapMode, or leave phase out.');
  }
  const accepted = new Set(acknowledged.map(({ problem }) => identity(problem)));
  return chosen.map((result) => ({
    result,
    open: result.problems.filter((problem) => !accepted.has(identity(problem))),
    when: phases.length === 1 ? '' : ` ${phaseOf(result) === 'bootstrap' ? 'while' : 'after'} bootstrapping`,
  }));
}

/** An assertion about every pod would pass on a cluster that has none. */
export function requirePods(cluster: Cluster, assertion: string, { result }: AssertedPhase): void {
  if (result.feasibility.pods.length === 0) {
    refuse(cluster, `${assertion} would prove nothing: no pod is declared. Call it after adding the workloads.`);
  }
}

function phaseOf({ feasibility }: PhaseResult): Phase {
  return feasibility.cluster.phase;
}
