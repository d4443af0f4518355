import { HOST_KEYS } from '../../kubernetes/labels';
import { hasListedHosts, NodeSet } from '../../model/nodes';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { Bound } from '../cause';
import { Feasibility } from '../match/feasibility';
import { nodesWithinLimits } from '../match/limits';
import { PoolTemplate } from '../match/match';
import { valuesOf } from '../match/select';

interface NodeCount {
  /** Infinity if nothing that is known bounds it. */
  readonly max: number;
  readonly bound: Bound;
  /** A size or a limit that is unknown may allow fewer. */
  readonly mayBeFewer: boolean;
}

/** The most nodes of a template that there can be in a part of it. */
export function countNodes(template: PoolTemplate, nodes: NodeSet, feasibility: Feasibility): NodeCount {
  if (hasListedHosts(nodes)) {
    return { max: nodes.hosts.length, bound: 'size', mayBeFewer: false };
  }
  const size = feasibility.maxSize(template.pool);
  const named = nodes === template.nodes ? [] : HOST_KEYS.map((key) => valuesOf(nodes, key));
  const bounds: Array<[Bound, number]> = [
    ['size', knownOr(size, Infinity)],
    ['limits', nodesWithinLimits(template, nodes.types)],
    ['selector', Math.min(...named.map(({ values, absent }) => (values && !absent ? values.length : Infinity)))],
  ];
  const [bound, max] = bounds.reduce((least, each) => (each[1] < least[1] ? each : least));
  return { max, bound, mayBeFewer: size === UNKNOWN || Object.values(template.limits ?? {}).includes(UNKNOWN) };
}
