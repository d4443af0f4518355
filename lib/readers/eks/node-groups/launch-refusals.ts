/** What EC2 or EKS would refuse of a node group with EFA interfaces or a Capacity Block. */
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { UNKNOWN } from '../../../util/unknown';
import { count, listText } from '../../../util/wording';
import { Arguments, blockAt, textAt } from '../../terraform/language/arguments';
import { efaInTemplate } from '../instances/efa';
import { findInstanceType } from '../instances/instance-types';

const REFUSED = { code: FindingCode.LAUNCH_REFUSED, severity: Severity.ERROR };

export function launchRefusals(group: Arguments, template: Arguments, types: readonly string[]): StatedFinding[] {
  return [...efaRefusals(template, types), ...blockRefusals(group, template)];
}

function efaRefusals(template: Arguments, types: readonly string[]): StatedFinding[] {
  const interfaces = efaInTemplate(template)?.interfaces;
  if (typeof interfaces !== 'number') {
    return [];
  }
  const short = types.flatMap((name) => findInstanceType(name) ?? []).filter((type) => type.efaInterfaces < interfaces);
  const takes = short.map(({ name, efaInterfaces }) => `${name} takes ${efaInterfaces || 'none'}`);
  const finding = {
    ...REFUSED,
    // EC2 can still launch the others.
    ...(short.length < types.length && { severity: Severity.WARNING }),
    headline: `Its launch template has ${count(interfaces, 'EFA interface')}, and ${listText(takes)}.`,
    fix: 'use instance types that take as many, or remove interfaces from network_interfaces.',
  };
  return short.length > 0 ? [finding] : [];
}

function blockRefusals(group: Arguments, template: Arguments): StatedFinding[] {
  if (textAt(group, 'capacity_type') !== 'CAPACITY_BLOCK') {
    return [];
  }
  const market = textAt(blockAt(template, 'instance_market_options'), 'market_type') ?? '';
  const target = ['capacity_reservation_specification', 'capacity_reservation_target'].reduce(blockAt, template);
  const needs = {
    'the market_type capacity-block': ['capacity-block', UNKNOWN].includes(market),
    'a capacity_reservation_id':
      textAt(target, 'capacity_reservation_id') || textAt(target, 'capacity_reservation_resource_group_arn'),
    'an instance_type': textAt(template, 'instance_type'),
  };
  const missing = Object.entries(needs).flatMap(([what, isMet]) => (isMet ? [] : what));
  const finding = {
    ...REFUSED,
    headline: `Its capacity_type is CAPACITY_BLOCK, and EKS refuses that without ${listText(missing)} in the launch template.`,
    fix: "give the launch template the market type, the block's id and its instance type, and the group no instance_types.",
  };
  return missing.length > 0 ? [finding] : [];
}
