/** The report in one line. */
import { Report } from './report';
import { Finding, Severity } from '../model/finding';
import { count } from '../util/wording';

export function clusterName({ phases }: Report): string {
  return phases[0].feasibility.cluster.path;
}

/** `2 errors and 1 warning`, or `No new findings`. */
export function verdictText({ findings, changes }: Report): string {
  return findingCounts(findings, changes ? 'new ' : '') || `No ${changes ? 'new ' : ''}findings`;
}

/** What qualifies the verdict: how much was checked, and what was set aside or could not be seen. */
export function scopeText({ phases, acknowledged, inputs, changes }: Report): string {
  const { pods, cluster, profiles } = phases[0].feasibility;
  const unjudged = inputs.filter(({ outcome }) => outcome === 'unjudged');
  const clauses = [
    `Checked ${count(pods.length, 'pod')} on ${count(cluster.pools.length, 'pool')}${profiles.length > 0 ? ` and ${count(profiles.length, 'profile')}` : ''}`,
    changes && changes.cluster !== cluster.path && 'the baseline is of a cluster with another name',
    changes?.fixed.length && `${count(changes.fixed.length, 'finding')} fixed`,
    changes?.unchanged.length && `${findingCounts(changes.unchanged)} unchanged`,
    acknowledged.length && `${count(acknowledged.length, 'finding')} acknowledged`,
    unjudged.length && `${count(unjudged.length, 'input')} not checked`,
  ];
  return `${clauses.filter(Boolean).join('; ')}.`;
}

function findingCounts(findings: readonly Finding[], adjective = ''): string {
  return Object.values(Severity)
    .flatMap((severity) => {
      const { length } = findings.filter((finding) => finding.severity === severity);
      return length > 0 ? count(length, adjective + severity) : [];
    })
    .join(' and ');
}
