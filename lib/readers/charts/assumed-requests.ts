/** The requests of a managed add-on are only assumed, so they must never be what makes a user's values invalid. */
import { Details } from './description/description-format';
import { outcomeOf } from './details';
import { joinPath, valueAt, withValueAt } from './values/values-path';
import { thousandthsOf } from '../../kubernetes/quantity';
import { isPlainObject } from '../../util/collections';

/** Details that no render has shown. */
export interface AssumedDetails extends Details {
  readonly assumed: true;
}

/** With each assumed request lowered to the limit that the values set. The same object if none is above its limit. */
export function withinLimits(details: Details, values: unknown): Details {
  if (!('assumed' in details)) {
    return details;
  }
  const { fields } = outcomeOf(details, values);
  const keysOf = (map: unknown): string[] => Object.keys(isPlainObject(map) ? map : {});
  let lowered = details.fields;
  for (const container of keysOf(lowered?.containers)) {
    const at = (...keys: string[]): string => joinPath(['containers', container, 'resources', ...keys]);
    for (const resource of keysOf(valueAt(lowered, at('requests')))) {
      const [path, limit] = [at('requests', resource), valueAt(fields, at('limits', resource))];
      const isAssumed = valueAt(fields, path) === valueAt(lowered, path);
      if (isAssumed && (thousandthsOf(valueAt(lowered, path)) ?? 0) > (thousandthsOf(limit) ?? Infinity)) {
        lowered = withValueAt(lowered, path, limit);
      }
    }
  }
  return lowered === details.fields ? details : { ...details, fields: lowered };
}
