/** Assertions about a running cluster that loses nodes. */
import { problemsText } from './findings';
import { PhaseAssertionOptions } from './options';
import { AssertedPhase, phasesOf, requirePods } from './phases';
import { ClusterFit } from '../../../check/fit';
import { Problem } from '../../../check/problem';
import { capturedInOneZone } from '../../../check/profiles/zones';
import { strandedByDrains } from '../../../check/scenarios/drain';
import { zoneLosses } from '../../../check/scenarios/zone-loss';
import { FindingCode } from '../../../model/finding';
import { PoolModel } from '../../../model/pool';
import { findingOf, findingText } from '../../../report/explain/findings';
import { oneZoneLines } from '../../../report/explain/objections';
import { strandedLines, zoneLossLines } from '../../../report/explain/scenarios';
import { PROPS } from '../../../report/explain/vocabulary';
import { firstLines } from '../../../util/wording';
import { refuse } from '../../terraform/errors';
import { Cluster, NodePool } from '../cluster';

const PLACEMENT_CODES = [
  FindingCode.UNSCHEDULABLE,
  FindingCode.INSUFFICIENT_CAPACITY,
  FindingCode.TIGHT_FIT,
  FindingCode.VOLUME_UNAVAILABLE,
  FindingCode.UNVERIFIABLE,
];

interface Scenario {
  /** The method of `SchedulingAssertions`. */
  readonly assertion: string;
  readonly expected: string;
  /** The lines of each reason why it fails. */
  readonly objectionsIn: (phase: AssertedPhase) => string[][];
}

export function assertDrainable({ cluster, poolName }: NodePool, options: PhaseAssertionOptions): void {
  assertScenario(cluster, options, {
    assertion: 'canDrain',
    expected: `Expected to be able to drain pool ${poolName}`,
    objectionsIn: ({ result, open }) => drainObjections(result.fit, open, poolName),
  });
}

export function assertSurvivesZoneLoss(cluster: Cluster, options: PhaseAssertionOptions): void {
  assertScenario(cluster, options, {
    assertion: 'survivesZoneLoss',
    expected: 'Expected the pods to survive the loss of any zone',
    objectionsIn: ({ result: { fit, feasibility } }) => [
      ...zoneLosses(fit.simulation()).map(zoneLossLines),
      ...capturedInOneZone(feasibility).map(oneZoneLines),
    ],
  });
}

/** A scenario starts from a cluster in which all the pods run. */
function assertScenario(cluster: Cluster, options: PhaseAssertionOptions, scenario: Scenario): void {
  for (const phase of phasesOf(cluster, options)) {
    requirePods(cluster, scenario.assertion, phase);
    const start = `${scenario.expected}${phase.when}, but`;
    const unplaced = phase.open.filter(
      ({ code, cause }) => PLACEMENT_CODES.includes(code) && cause.kind !== 'crowded-out',
    );
    if (unplaced.length > 0) {
      refuse(cluster, `${start} not all pods are sure to run in the first place: ${problemsText(unplaced)}`);
    }
    const objections = scenario.objectionsIn(phase).map((lines) => lines.join('\n  '));
    if (objections.length > 0) {
      refuse(cluster, [`${start}:`, ...firstLines(objections)].join('\n  '));
    }
  }
}

function drainObjections(fit: ClusterFit, open: readonly Problem[], poolName: string): string[][] {
  const isDrained = ({ name }: PoolModel): boolean => name === poolName;
  const budgets = open.filter(
    ({ cause }) => (cause.kind === 'strict-budget' || cause.kind === 'several-budgets') && cause.pools.some(isDrained),
  );
  const accepted = fit.problems.filter((problem) => problem.cause.kind === 'nowhere-to-go' && !open.includes(problem));
  const stranded = strandedByDrains(
    fit.simulation(),
    isDrained,
    (pod) => !accepted.some(({ subject }) => subject === pod),
  );
  return [...budgets.map((problem) => [findingText(findingOf(problem, PROPS))]), ...stranded.map(strandedLines)];
}
