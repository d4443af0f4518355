/** Finds the zones of the subnets that a resource names. */
import { textOf } from './language/functions';
import { areSame, distinctText, knownTexts, NAMELESS } from './language/symbols';
import { Surroundings } from './resource';
import { Subnets } from '../eks/labels';

/** Subnets whose zones are written alike share a zone, even if only the apply knows its name. */
export function subnetsOf(ids: unknown, { referredTo, statedZones }: Surroundings): Subnets {
  const [statedIds, zones] = [statedZones?.ids, statedZones?.zones].map((list) => (Array.isArray(list) ? list : []));
  const zoneOf = (id: unknown): unknown =>
    zones[statedIds.findIndex((each) => areSame(textOf(each), textOf(id)))] ??
    referredTo(id, 'aws_subnet')?.availability_zone;
  const isStated = zones.length > 0 && areSame(textOf(ids), textOf(statedZones?.ids));
  const found = Array.isArray(ids)
    ? ids.map((id) => ({ id, zone: zoneOf(id) }))
    : isStated
      ? zones.map((zone) => ({ id: zone, zone }))
      : [{ id: NAMELESS, zone: undefined }];
  const names = knownTexts(found.map(({ zone }) => (typeof zone === 'string' ? zone : undefined)));
  return {
    ids: found.map(({ id, zone }) => distinctText(textOf(zone ?? id))),
    zones: Object.fromEntries(names.map((name) => [name, name])),
  };
}
