import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { PartProfile, PoolProfile } from '../../model/profiles';
import { podText } from '../../readers/known-pods';
import { Seat, SeatedPod } from '../match/seating';

/** Something that happens while a cluster comes up. */
export type BringUpEvent =
  | { readonly type: 'install'; readonly part: PartProfile }
  | { readonly type: 'stack'; readonly stack: string }
  | { readonly type: 'open'; readonly pool: PoolProfile }
  | { readonly type: 'clear'; readonly seat: Seat; readonly key: string }
  | { readonly type: 'run'; readonly pod: SeatedPod; readonly seat?: Seat }
  | { readonly type: 'dns' };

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
        ? `the nodes of ${seatText(event.seat)} have a CNI and are Ready`
        : `${event.key} is removed from ${seatText(event.seat)}`;
    case 'run':
      return `${podText(event.pod.pod)} runs${event.seat ? ` on ${seatText(event.seat)}` : ''}`;
    case 'dns':
      return 'cluster DNS answers';
  }
}

/** `pool system`, with the architecture if the pool has two. */
export function seatText({ pool, node }: Seat): string {
  return `pool ${pool.name}${pool.nodes.length > 1 ? ` (${node.architecture})` : ''}`;
}
