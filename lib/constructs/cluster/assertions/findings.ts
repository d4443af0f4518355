/** Assertions about the findings of the check. */
import { FindingAssertionOptions, PhaseAssertionOptions } from './options';
import { phasesOf, requirePods } from './phases';
import { Problem } from '../../../check/problem';
import { Finding, FindingCode } from '../../../model/finding';
import { findingOf } from '../../../report/explain/findings';
import { PROPS } from '../../../report/explain/vocabulary';
import { MAX_ERROR_BYTES, summaryText } from '../../../report/groups';
import { isAtOrBelow } from '../../../util/paths';
import { count } from '../../../util/wording';
import { refuse } from '../../terraform/errors';
import { Cluster } from '../cluster';

/** Warnings that leave every pod with somewhere to run. */
const HARMLESS_CODES = [
  FindingCode.DEVICE_PLUGIN_MISSING,
  FindingCode.STALE_ACKNOWLEDGEMENT,
  FindingCode.DRAIN_BLOCKED,
  FindingCode.ROLLOUT_BLOCKED,
];

export function assertSchedulable(cluster: Cluster, options: PhaseAssertionOptions): void {
  for (const phase of phasesOf(cluster, options)) {
    requirePods(cluster, 'allSchedulable', phase);
    const problems = phase.open.filter(({ code }) => !HARMLESS_CODES.includes(code));
    if (problems.length > 0) {
      refuse(cluster, `Expected every pod to be schedulable${phase.when}, but ${problemsText(problems)}`);
    }
  }
}

export function assertNoFindings(cluster: Cluster): void {
  const { findings } = cluster.check();
  if (findings.length > 0) {
    refuse(cluster, `Expected no findings, but ${findingsText(findings)}`);
  }
}

export function assertFinding(cluster: Cluster, code: string, options: FindingAssertionOptions): Finding {
  const { scope, pod, pool, severity, containing } = options;
  const matches = (each: Finding): boolean =>
    each.code === code &&
    (!scope?.node.path || isAtOrBelow(each.path, scope.node.path)) &&
    (!pod || each.pod === pod) &&
    (!pool || each.pool === pool.poolName) &&
    (!severity || each.severity === severity) &&
    each.message.includes(containing ?? '');
  const { findings, acknowledged } = cluster.check();
  const found = findings.find(matches);
  if (found) {
    return found;
  }
  const wanted = [
    `the ${severity ?? 'finding'} ${code}`,
    scope && `in ${scope.node.path}`,
    pod && `for pod ${pod}`,
    pool && `on pool ${pool.poolName}`,
    containing && `containing "${containing}"`,
  ];
  const reason = acknowledged.find(({ finding }) => matches(finding))?.reason;
  const instead = reason === undefined ? findingsText(findings) : `it is acknowledged: ${reason}`;
  return refuse(cluster, `Expected ${wanted.filter(Boolean).join(' ')}, but ${instead}`);
}

export function problemsText(problems: readonly Problem[]): string {
  return findingsText(problems.map((problem) => findingOf(problem, PROPS)));
}

function findingsText(findings: readonly Finding[]): string {
  return findings.length === 0
    ? 'the check has no findings.'
    : `the check has ${count(findings.length, 'finding')}:\n\n${summaryText(findings, MAX_ERROR_BYTES)}`;
}
