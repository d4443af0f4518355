/** Cuts a value down to what the templates read of it, so that a description holds no secret. */
import { ShapingValue } from '../../../readers/charts/description/description-format';
import { checkedParts, WITHHELD } from '../../../readers/charts/drift/shaping-values';
import { isPlainObject } from '../../../util/collections';

/** Whether some text or a number is there for anyone to read, in the chart or in the rest of its description. */
export type IsPublic = (scalar: string | number) => boolean;

const SECRET_KEY =
  /pass(word|wd|phrase)?$|\bpin$|secret$|token$|credentials?$|(api|access|secret|private|license)_?key$/i;

/** What places a pod is no secret, even as YAML text that the description does not hold. */
const PLACEMENT =
  /(^|\.)((tolerations|nodeSelector|affinity|topologySpreadConstraints)($|\.)|(requests|limits)\.(cpu|memory|storage)$|hostPort$)/;

/** Counts are below this, and PINs are not. */
const MAX_COUNT = 1000;

/** A value that the templates cannot tell from this one. `keys` are those of its path. */
export function standIn(
  value: unknown,
  keys: readonly string[],
  how: Pick<ShapingValue, 'reads' | 'comparedWith'>,
  isPublic: IsPublic,
): unknown {
  const { reads = [], comparedWith = [] } = how;
  if (!value || value === true || comparedWith.some((operand) => `${operand}` === `${value}`)) {
    return value;
  }
  if (reads.includes('whole')) {
    return censored(value, keys, isPublic);
  }
  if (reads.includes('manifest')) {
    return censored(checkedParts(value, keys), keys, isPublic) ?? (reads.includes('truth') || undefined);
  }
  if (typeof value === 'object') {
    const all = Object.keys(value);
    const kept = reads.includes('keys') ? all : all.slice(0, 1).map(() => WITHHELD);
    return Array.isArray(value) ? kept.map(() => true) : Object.fromEntries(kept.map((key) => [key, true]));
  }
  const bounds = comparedWith.filter((operand) => typeof operand === 'number');
  if (typeof value === 'number' || (bounds.length > 0 && !Number.isNaN(Number(value)))) {
    return Math.min(Number(value), Math.max(0, ...bounds) + 1);
  }
  return WITHHELD;
}

function censored(value: unknown, keys: readonly string[], isPublic: IsPublic): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => censored(item, keys, isPublic));
  }
  if (isPlainObject(value)) {
    const members = Object.entries(value).map(([key, member]) => [key, censored(member, [...keys, key], isPublic)]);
    return Object.fromEntries(members);
  }
  if (!value || value === true) {
    return value;
  }
  const isCount = typeof value === 'number' && Math.abs(value) < MAX_COUNT;
  const isHarmless = isCount || PLACEMENT.test(keys.join('.')) || isPublic(value as string | number);
  return isHarmless && !SECRET_KEY.test(keys[keys.length - 1]) ? value : WITHHELD;
}
