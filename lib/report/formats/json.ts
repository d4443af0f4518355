import { Replay } from '../../check/bring-up/replay';
import { taintText } from '../../kubernetes/taint';
import { mustRun } from '../../model/workload';
import { sortedBy, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { printableLines } from '../../util/wording';
import { eventObject, eventText, stepsOf } from '../bring-up/events';
import { podRecords } from '../placements';
import { architecturesOf, permanentTaintsOf } from '../pool-rows';
import { Report } from '../report';

/** Later versions may add members, and keep these. */
export function jsonReport({ phases, findings, acknowledged, notes, inputs, changes }: Report): string {
  return jsonText({
    cluster: phases[0].feasibility.cluster.path,
    findings,
    acknowledged,
    changes,
    notes,
    inputs,
    images: imagesOf(phases),
    phases: phases.map(({ feasibility, replay, fit }) => ({
      phase: feasibility.cluster.phase,
      pools: feasibility.cluster.pools.map((pool) => ({
        name: pool.name,
        path: pool.path,
        architectures: architecturesOf(pool),
        taints: permanentTaintsOf(pool),
        startupTaints: pool.startupTaints.map(taintText),
        usage: fit.usage().get(pool),
      })),
      profiles: feasibility.profiles.map(({ profile: { name, compute, selectors }, part: { path } }) => ({
        name,
        path,
        compute,
        selectors,
      })),
      pods: podRecords(feasibility),
      ...bringUpOf(replay),
    })),
  });
}

export function jsonText(value: object): string {
  // JSON leaves some control characters as they are, and reads the codes that replace them as the same characters.
  return `${printableLines(JSON.stringify(value, undefined, 2))}\n`;
}

/** What `lock-images` reads: the images of the pods that must run in any phase, as they are written. */
function imagesOf(phases: Report['phases']): string[] {
  const pods = phases.flatMap(({ feasibility }) => feasibility.pods.map(({ pod }) => pod)).filter(mustRun);
  return sortedBy(unique(pods.flatMap(({ images = [] }) => images)), String).filter((image) => image !== UNKNOWN);
}

function bringUpOf(replay: Replay): { bringUp: string[][]; bringUpEvents: object[][] } {
  const steps = stepsOf(replay);
  return {
    bringUp: steps.map((events) => events.map(eventText)),
    bringUpEvents: steps.map((events) => events.map(eventObject)),
  };
}
