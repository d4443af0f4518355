/** Cuts a value down to what the templates read of it, so that a description holds no secret. */
import { ShapingValue } from '../../../readers/charts/description-format';
import { checkedParts, WITHHELD } from '../../../readers/charts/shaping-values';
import { isPlainObject } from '../../../util/collections';

/** Whether some text or a number is there for anyone to read, in the chart or in the rest of its description. */
export type IsPublic = (scalar: string | number) => boolean;

const SECRET_KEY = /pass(word|wd|phrase)?$|secret$|token$|credentials?$|(api|access|secret|private|license)_?key$/i;

/** Counts are below this, and PINs are not. */
const MAX_COUNT = 1000;

/** A value that the templates cannot tell from this one. `key` is the last of its path. */
export function standIn(
  value: unknown,
  key: string,
  how: Pick<ShapingValue, 'reads' | 'comparedWith'>,
  isPublic: IsPublic,
): unknown {
  const { reads = [], comparedWith = [] } = how;
  if (!value || value === true) {
    return value;
  }
  if (reads.includes('whole')) {
    return censored(value, key, isPublic);
  }
  const parts = reads.includes('manifest') ? checkedParts(value) : undefined;
  if (parts !== undefined) {
    return censored(parts, key, isPublic);
  }
  if (typeof value === 'object') {
    const all = Object.keys(value);
    const keys = reads.includes('keys') ? all : all.slice(0, 1).map(() => WITHHELD);
    return Array.isArray(value) ? keys.map(() => true) : Object.fromEntries(keys.map((each) => [each, true]));
  }
  if (comparedWith.some((operand) => `${operand}` === `${value}`)) {
    return value;
  }
  const bounds = comparedWith.filter((operand) => typeof operand === 'number');
  if (typeof value === 'number' || (bounds.length > 0 && !Number.isNaN(Number(value)))) {
    return Math.min(Number(value), Math.max(0, ...bounds) + 1);
  }
  return WITHHELD;
}

function censored(value: unknown, key: string, isPublic: IsPublic): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => censored(item, key, isPublic));
  }
  if (isPlainObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, censored(member, name, isPublic)]));
  }
  if (!value || value === true) {
    return value;
  }
  const isCount = typeof value === 'number' && Math.abs(value) < MAX_COUNT;
  return !SECRET_KEY.test(key) && (isCount || isPublic(value as string | number)) ? value : WITHHELD;
}
