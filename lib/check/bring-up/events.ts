import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { PartModel } from '../../model/part';
import { PoolModel } from '../../model/pool';
import { podText } from '../../model/workload';
import { MatchedPod } from '../match/feasibility';
import { PoolTemplate } from '../match/match';

/** Something that happens while a new cluster starts. */
export type BringUpEvent =
  | { readonly type: 'install'; readonly part: PartModel }
  | { readonly type: 'stack'; readonly stack: string }
  | { readonly type: 'open'; readonly pool: PoolModel }
  | { readonly type: 'clear'; readonly template: PoolTemplate; readonly key: string }
  | { readonly type: 'run'; readonly pod: MatchedPod; readonly template?: PoolTemplate }
  | { readonly type: 'dns' };

/** Orders events the same way on every machine, whatever the order of declaration. */
export function eventKey(event: BringUpEvent): string {
  const nodes = (template?: PoolTemplate): string => (template ? `${template.pool.name} ${template.architecture}` : '');
  switch (event.type) {
    case 'install':
      return event.part.path;
    case 'stack':
      return event.stack;
    case 'open':
      return event.pool.name;
    case 'clear':
      return `${Number(event.key === NOT_READY_TAINT.key)} ${event.key} ${nodes(event.template)}`;
    case 'run':
      return `${podText(event.pod.pod)} ${nodes(event.template)}`;
    case 'dns':
      return '';
  }
}
