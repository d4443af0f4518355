/** A NodeOverlay tells Karpenter of extended resources that some instance types will offer. */
import { requirementsAt } from './node-pool';
import { atMost, intersect, isEmpty, lookUp, NO_LABEL, valuesMeeting } from '../../kubernetes/label-values';
import { amountOf } from '../../kubernetes/quantity';
import { Requirement } from '../../kubernetes/requirement';
import { dimensionOf, labelOf, MachineType, NodeSet } from '../../model/nodes';
import { NodeTemplate } from '../../model/pool';
import { UNKNOWN } from '../../util/unknown';
import { offering } from '../node-sources/offers';
import { Arguments, blockAt, textAt } from '../terraform/language/arguments';

/** Of several overlays that a type may meet, the largest amount counts. `specs` are masked. */
export function withOverlays(template: NodeTemplate, specs: readonly Arguments[]): NodeTemplate {
  return specs.reduce<NodeTemplate>((overlaid, spec) => {
    const [{ nodes }, capacity, requirements] = [overlaid, blockAt(spec, 'capacity'), requirementsAt(spec)];
    const offers = Object.keys(capacity).map((name) => [name, amountOf(name, textAt(capacity, name)) ?? UNKNOWN]);
    const overlay = (type: MachineType): MachineType =>
      requirements.every((each) => mayMeet(nodes, type, each)) ? offering(type, Object.fromEntries(offers)) : type;
    return offers.length > 0 ? { ...overlaid, nodes: { ...nodes, types: nodes.types.map(overlay) } } : overlaid;
  }, template);
}

function mayMeet(nodes: NodeSet, type: MachineType, requirement: Requirement): boolean {
  const { key, values = [] } = requirement;
  const label = dimensionOf(nodes, key) === 'types' ? labelOf(type, key) : (lookUp(nodes.labels, key) ?? NO_LABEL);
  return [key, ...values].includes(UNKNOWN) || !isEmpty(intersect(atMost(label), valuesMeeting(requirement)));
}
