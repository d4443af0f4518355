/** An autoscaler that has no node of a pool to look at goes by what it assumes, and may not see that a pod would fit. */
import { Oversight } from './cause';
import { Feasibility, MatchedPod } from './match/feasibility';
import { matchNodes, PoolTemplate } from './match/match';
import { Problem, warningAbout } from './problem';
import { FindingCode } from '../model/finding';
import { mustRun, PodModel, requestedResources, requestOf } from '../model/workload';
import { own } from '../util/collections';
import { knownOr } from '../util/unknown';

/** A pod that only pools which can be empty take wakes one of them. Builds of an autoscaler differ, so it only warns. */
export function emptyPoolProblems({ templates, pods }: Feasibility): Problem[] {
  return templates.some(({ assumed }) => assumed) ? pods.flatMap(overlooked) : [];
}

function overlooked(matched: MatchedPod): Problem[] {
  const { pod, feasible } = matched;
  // A pod that is not certain of any pool has a finding already.
  if (!mustRun(pod) || pod.daemon || feasible.certain.length === 0) {
    return [];
  }
  const pools = feasible.possible.flatMap((template) => {
    const oversight = oversightOf(pod, template);
    return oversight ? { pool: template.pool, oversight } : [];
  });
  return pools.length === feasible.possible.length
    ? [warningAbout(matched, FindingCode.UNVERIFIABLE, { kind: 'wakes-no-pool', pod, pools })]
    : [];
}

function oversightOf(pod: PodModel, template: PoolTemplate): Oversight | undefined {
  const { assumed, nodes } = template;
  if (!assumed) {
    return undefined;
  }
  const match = matchNodes(pod, { ...template, taints: assumed.taints, nodes: { ...nodes, labels: assumed.labels } });
  if ('misfit' in match) {
    return match.misfit;
  }
  const resource = requestedResources(pod).find(
    (each) => requestOf(pod, each) > knownOr(own(assumed.resources, each) ?? 0, Infinity),
  );
  if (resource) {
    return { kind: 'unseen-resource', resource };
  }
  return match.nodes.zones.length < nodes.zones.length ? { kind: 'one-zone' } : undefined;
}
