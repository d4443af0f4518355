import { stepTexts } from './bring-up';
import { permanentTaintsOf, podRows } from './placements';
import { CheckResult } from '../check/check';
import { taintText } from '../kubernetes/taint';

/** Later versions may add members, and keep these. */
export function jsonReport({ phases, findings, acknowledged, notes }: CheckResult): string {
  const report = {
    cluster: phases[0].seating.cluster.path,
    findings,
    acknowledged,
    notes,
    phases: phases.map(({ seating, replay }) => ({
      phase: seating.cluster.phase,
      pools: seating.cluster.pools.map((pool) => ({
        name: pool.name,
        path: pool.path,
        architectures: pool.nodes.map(({ architecture }) => architecture),
        taints: permanentTaintsOf(pool),
        startupTaints: pool.startupTaints.map(taintText),
      })),
      pods: podRows(seating).map(({ seated: { workload, pod }, pools, maybePools }) => ({
        path: workload.path,
        kind: pod.kind,
        name: pod.name,
        pools,
        maybePools,
      })),
      bringUp: stepTexts(replay),
    })),
  };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
