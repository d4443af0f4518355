import { IConstruct } from 'constructs';
import { parseValuesYaml } from './values-yaml';
import { mergeMasked, readMasked } from '../../readers/charts/values/masked-values';
import { isPlainObject, own } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { call, member } from '../terraform/expression';
import { copyOf, isToken, mask } from '../terraform/tokens';

export type Values = Record<string, unknown>;

/** The values that an add-on has before its pods are placed. A later layer wins, as in Helm. */
export interface ValueLayers {
  /** The library's own, such as the cluster's name. */
  readonly defaults?: Values;
  readonly valuesYaml?: string;
  readonly values?: Values;
}

/** A layer as synth can read it, and as Terraform can. */
interface Layer {
  readonly data: unknown;
  readonly atPlan: unknown;
}

/** Reads the layers as the chart will see them, tokens and all. */
export class UserValues {
  /** All layers merged, for the check. */
  public readonly masked: unknown;
  private readonly given: ValueLayers;
  private readonly layers: readonly Layer[];

  constructor(owner: IConstruct, given: ValueLayers) {
    this.given = copyOf(given);
    const { defaults, valuesYaml, values } = this.given;
    const yaml = valuesYaml === undefined ? undefined : parseValuesYaml(owner, valuesYaml);
    this.layers = [
      { data: defaults, atPlan: defaults },
      { data: yaml, atPlan: call('yamldecode', valuesYaml) },
      { data: values, atPlan: values },
    ].filter(({ data }) => data !== undefined);
    this.masked = this.layers.reduce<unknown>((merged, { data }) => mergeMasked(merged, mask(data)), {});
  }

  /** The value at a path with its tokens intact, or an expression for it if a token hides it. `empty` stands for none. */
  public live(keys: readonly string[], empty: [] | {}, mayBeText = false): unknown {
    return this.layers.reduce<unknown>((below, { data, atPlan }) => {
      const masked = readMasked(mask(data), keys);
      if (masked === UNKNOWN) {
        // Both functions fail on null, and `try` takes a failure as absence.
        const forms = [member(atPlan, keys), ...(mayBeText ? [call('yamldecode', member(atPlan, keys))] : [])];
        return call('try', ...forms.map((form) => call(Array.isArray(empty) ? 'concat' : 'merge', form, empty)), below);
      }
      return masked === undefined ? below : mergeLive(below, readLive(data, keys) ?? empty);
    }, empty);
  }

  /** The text at a path, or an expression for it if a token hides it. Null and the empty text count as not set. */
  public liveText(keys: readonly string[], byDefault: string): string {
    return this.layers.reduce((below, { data, atPlan }) => {
      const value = readLive(data, keys);
      if (!value && readMasked(mask(data), keys) === UNKNOWN) {
        return `${call('try', call('coalesce', member(atPlan, keys)), below)}`;
      }
      return value ? `${value}` : below;
    }, byDefault);
  }

  /** The documents for Helm, with `overlay` on top: one, unless something must be merged that only Helm can. */
  public documents(overlay: Values): Array<Values | string> {
    const { defaults = {}, valuesYaml, values = {} } = this.given;
    const documents =
      valuesYaml === undefined && !hidesMap(values, defaults)
        ? [this.merged(overlay)]
        : [defaults, valuesYaml ?? {}, mergeLive(values, overlay) as Values];
    return documents.filter((document) => typeof document === 'string' || Object.keys(document).length > 0);
  }

  /** The defaults, the values and `overlay` as one document. */
  public merged(overlay: Values): Values {
    return [this.given.defaults ?? {}, this.given.values ?? {}, overlay].reduce<unknown>(mergeLive, {}) as Values;
  }
}

/** Merges as Helm does, and leaves it to Terraform where a token stands for a map. */
export function mergeLive(base: unknown, over: unknown): unknown {
  if (isToken(over) && isKnownMap(base) && !Array.isArray(over) && typeof over === 'object') {
    return Object.keys(base).length === 0 ? over : call('merge', base, over);
  }
  if (!isKnownMap(over) || !(isKnownMap(base) || isToken(base))) {
    return over;
  }
  const below = (key: string): unknown => (isKnownMap(base) ? own(base, key) : call('try', member(base, [key]), {}));
  const merged = Object.fromEntries(Object.entries(over).map(([key, value]) => [key, mergeLive(below(key), value)]));
  if (isKnownMap(base)) {
    return { ...base, ...merged };
  }
  return Object.keys(merged).length === 0 ? base : call('merge', base, merged);
}

/** Whether a token in `over` stands where `base` has a map. Terraform's `merge` would go only one level into it. */
function hidesMap(over: unknown, base: unknown): boolean {
  if (!isKnownMap(base) || Object.keys(base).length === 0) {
    return false;
  }
  return isToken(over) || (isKnownMap(over) && Object.keys(base).some((key) => hidesMap(own(over, key), base[key])));
}

function readLive(values: unknown, keys: readonly string[]): unknown {
  return keys.reduce((parent, key) => (isKnownMap(parent) ? own(parent, key) : undefined), values);
}

/** A token for a map is a plain object too. */
function isKnownMap(value: unknown): value is Values {
  return isPlainObject(value) && !isToken(value);
}
