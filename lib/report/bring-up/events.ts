import { BringUpEvent } from '../../check/bring-up/events';
import { Replay } from '../../check/bring-up/replay';
import { PoolTemplate } from '../../check/match/match';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { profileText } from '../../model/profile';
import { podText } from '../../model/workload';
import { sortedBy } from '../../util/collections';
import { knownOr } from '../../util/unknown';

/** The event as a clause: `pool system has nodes`. */
export function eventText(event: BringUpEvent): string {
  switch (event.type) {
    case 'install':
      return `Terraform creates ${event.part.path}`;
    case 'stack':
      return `stack ${event.stack} is applied`;
    case 'open':
      return `pool ${event.pool.name} ${event.pool.size === 0 ? 'can launch nodes' : 'has nodes'}`;
    case 'clear':
      return event.key === NOT_READY_TAINT.key
        ? `the nodes of ${templateText(event.template)} have a CNI and are Ready`
        : `${event.key} is removed from ${templateText(event.template)}`;
    case 'run': {
      const { pod, capture } = event.pod;
      const place = event.template ? templateText(event.template) : capture?.isCertain && profileText(capture.profile);
      return `${podText(pod)} runs${place ? ` on ${place}` : ''}`;
    }
    case 'dns':
      return 'cluster DNS answers';
  }
}

/** `pool system`, with the architecture if the pool has two. */
export function templateText({ pool, architecture }: PoolTemplate): string {
  return `pool ${pool.name}${pool.templates.length > 1 ? ` (${architecture})` : ''}`;
}

/** The event as the JSON report has it. */
export function eventObject(event: BringUpEvent): object {
  const about = { type: event.type, text: eventText(event) };
  const nodes = (template?: PoolTemplate): object => ({
    pool: template?.pool.name,
    architecture: template?.architecture,
  });
  switch (event.type) {
    case 'install':
      return { ...about, path: event.part.path };
    case 'stack':
      return { ...about, stack: event.stack };
    case 'open':
      return { ...about, pool: event.pool.name };
    case 'clear':
      return { ...about, ...nodes(event.template), taint: event.key };
    case 'run': {
      const { workload, pod } = event.pod;
      const namespace = knownOr(pod.namespace, undefined);
      return { ...about, ...nodes(event.template), path: workload.path, kind: pod.kind, name: pod.name, namespace };
    }
    case 'dns':
      return about;
  }
}

/** The bring-up step by step, with the events of each step in the order of their sentences. */
export function stepsOf(replay: Replay): BringUpEvent[][] {
  return replay.steps().map((events) => sortedBy(events, eventText));
}
