/** Assertions about where the pods of one workload run. */
import { IConstruct } from 'constructs';
import { PodAssertionOptions } from './options';
import { phasesOf } from './phases';
import { Claim, Prover } from '../../../check/assertions';
import { PhaseResult } from '../../../check/check';
import { MatchedPod } from '../../../check/match/feasibility';
import { objectionsText, profileObjections } from '../../../report/explain/objections';
import { isAtOrBelow } from '../../../util/paths';
import { firstLines } from '../../../util/wording';
import { refuse } from '../../terraform/errors';
import { NodePool } from '../cluster';
import { podsMatching } from '../pod-filter';
import { Workload } from '../workload';

const VERBS: Record<Claim, string> = {
  canRunOn: 'to be able to run',
  onlyRunsOn: 'to run only',
  neverRunsOn: 'never to run',
};

export function assertOnPool(claim: Claim, workload: Workload, pool: NodePool, options: PodAssertionOptions): void {
  for (const { result, when } of phasesOf(workload.cluster, options)) {
    const pods = podsOf(workload, result, claim, options);
    // Test hooks and the like need not be able to run, unless they are all that is asked about.
    const needsAll = pods.every(({ pod }) => pod.optional);
    const prover = new Prover(result, pool.poolName);
    const failures = pods.flatMap((matched) => {
      const objections = prover.objections(claim, matched, needsAll || !matched.pod.optional);
      return objections.length > 0 ? objectionsText(matched.pod, objections) : [];
    });
    if (failures.length > 0) {
      const hint = failures.length < pods.length ? '\n  To assert on some of its pods, give `pod` or `kind`.' : '';
      refuse(workload, failureText(`${VERBS[claim]} on pool ${pool.poolName}${when}`, failures, pods) + hint);
    }
  }
}

export function assertOnProfile(
  workload: Workload,
  { node: { path } }: IConstruct,
  options: PodAssertionOptions,
): void {
  const { cluster } = workload;
  for (const { result, when } of phasesOf(cluster, options)) {
    const profiles = result.feasibility.profiles.filter(({ part }) => isAtOrBelow(part.path, path));
    const pods = podsOf(workload, result, 'runsOnProfile', options).filter(({ pod }) => !pod.daemon);
    if (profiles.length === 0) {
      refuse(cluster, `runsOnProfile: profile is ${path}, which is no profile of this cluster. Use one that is.`);
    }
    if (pods.length === 0) {
      refuse(workload, 'runsOnProfile would prove nothing: it has only DaemonSets, and no profile runs those.');
    }
    const failures = profileObjections(pods, profiles, result);
    if (failures.length > 0) {
      refuse(workload, failureText(`to run on ${path}${when}`, failures, pods));
    }
  }
}

function podsOf(
  workload: Workload,
  { feasibility }: PhaseResult,
  claim: string,
  options: PodAssertionOptions,
): MatchedPod[] {
  const all = feasibility.pods.filter((matched) => matched.workload.path === workload.node.path);
  if (all.length === 0) {
    refuse(workload, `${claim} would prove nothing: it has no pods. Assert on a workload that has some.`);
  }
  const fail = (problem: string): never => refuse(workload, `${claim} ${problem}`);
  const chosen = new Set(
    podsMatching(
      all.map(({ pod }) => pod),
      { ...options, name: options.pod },
      fail,
    ),
  );
  return all.filter(({ pod }) => chosen.has(pod));
}

function failureText(expected: string, failures: readonly string[], pods: readonly MatchedPod[]): string {
  const headline = `Expected its pods ${expected}, but that fails for ${failures.length} of ${pods.length}.`;
  return [headline, ...firstLines(failures)].join('\n  ');
}
