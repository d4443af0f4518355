import { dump } from 'js-yaml';
import { PodValues, ValuesPath } from '../../../readers/charts/description/description-format';
import { operatedField } from '../../../readers/charts/operators';
import { joinPath, valueAt, withValueAt } from '../../../readers/charts/values/values-path';
import { cached, isPlainObject } from '../../../util/collections';
import { RenderedObject } from '../rendering/renderer';
import { Reads } from '../rendering/settings';
import { Outline } from '../templates/outline';
import { innermost, isSettable, parentKeys, pathsIn, uniqueByValue, Values } from '../values';

export type Field = keyof PodValues;

/** A path that may reach a field, and a value for it that can be recognised in a render. */
export interface Marker {
  readonly field: Field;
  readonly path: ValuesPath;
  readonly value: unknown;
  /** The value is YAML text. */
  readonly isText?: boolean;
  /** It was seen to arrive as text too. */
  readonly takesText?: boolean;
  /** Whether the field of a rendered pod holds the value. */
  readonly isIn: (rendered: unknown) => boolean;
}

/** Every selector marker sets this label, to show which of two merged selectors wins. */
export const CONTESTED_LABEL = 'describe-chart/contested';

/** How charts name the value for each field. The compiler asks for every field of the pod table. */
const NAMES: Record<Field, RegExp> = {
  tolerations: /tolerations$/i,
  nodeSelector: /nodeSelectors?$/i,
  affinity: /(^|\.)affinity$/i,
  topologySpreadConstraints: /topologySpread(Constraints)?$/i,
  replicas: /(^|\.)(replicas|replicaCount|instances)$/i,
  hostNetwork: /hostNetwork(ing|\.enabled)?$/i,
  dnsPolicy: /dnsPolicy$/i,
};

export const FIELDS = Object.keys(NAMES) as Field[];

/** Above any default, and low enough for templates that write an object for each replica. */
const FIRST_REPLICA_MARKER = 21;

/** Numbers the markers of each sort in the order in which they are first made. */
export class MarkerNumbers {
  private readonly sorts = new Map<string, Map<ValuesPath, number>>();

  public of(sort: string, path: ValuesPath): number {
    const numbers = cached(this.sorts, sort, () => new Map<ValuesPath, number>());
    return cached(numbers, path, () => numbers.size);
  }
}

/** What suggests the markers for the objects of one template. */
interface Candidacy {
  readonly outline: Outline;
  readonly numbers: MarkerNumbers;
  /** With the chart's defaults. */
  readonly values: Values;
  readonly objects: readonly RenderedObject[];
  readonly reads: Reads;
}

/** A marker for each path that its name, its place in a template or its neighbours make a candidate. */
export function markersFor({ outline, numbers, values, objects, reads }: Candidacy): Marker[] {
  const { source } = objects[0];
  const known = uniqueByValue([...pathsIn(values), ...outline.pathsRead()]).sort();
  // A helper that is handed a component's values may read keys that values.yaml leaves out.
  const components = known.filter((path) => /(^|\.)(tolerations|nodeSelector|affinity|resources|image)$/.test(path));
  const all = FIELDS.flatMap((field) => {
    const isHidden = (field === 'tolerations' || field === 'nodeSelector') && outline.hidesSourceOf(source, field);
    const operated = objects.flatMap(({ kind, manifest }) => {
      const keys = operatedField(`${manifest.apiVersion}`, kind, field);
      return keys ? outline.pathsLeadingTo(source, keys) : [];
    });
    const paths = uniqueByValue([
      ...known.filter((path) => NAMES[field].test(path)),
      ...outline.pathsPrintedAt(field).filter((path) => !FIELDS.some((other) => NAMES[other].test(path))),
      ...(isHidden ? components : []).map((path) => joinPath([...parentKeys(path), field])),
      ...operated,
    ]);
    return paths.filter(reads).map((path) => markerAt(field, path, numbers.of(field, path), valueAt(values, path)));
  });
  const mayBeText = ({ field, path, value }: Marker): boolean =>
    typeof value === 'object' &&
    NAMES[field].test(path) &&
    (typeof valueAt(values, path) === 'string' || outline.printsAsItIs(source, path));
  const markers = [...all.filter((marker) => hasTypeOf(marker, values)), ...all.filter(mayBeText).map(asText)].filter(
    ({ path }) => isSettable(path, values),
  );
  return innermost(markers);
}

export function markerAt(field: Field, path: ValuesPath, index: number, current?: unknown): Marker {
  const key = `describe-chart/${index}`;
  const terms = 'nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms';
  const lists = (rendered: unknown): boolean =>
    Array.isArray(rendered) && JSON.stringify(rendered).includes(`"${key}"`);
  const exact = (value: unknown): Marker => ({ field, path, value, isIn: (rendered) => rendered === value });
  switch (field) {
    case 'tolerations':
      return { field, path, value: [{ key, operator: 'Exists', effect: 'NoSchedule' }], isIn: lists };
    case 'nodeSelector': {
      const value = { [key]: 'marker', [CONTESTED_LABEL]: `marker-${index}` };
      return { field, path, value, isIn: (rendered) => isPlainObject(rendered) && rendered[key] === 'marker' };
    }
    case 'affinity': {
      const value = withValueAt({}, terms, [{ matchExpressions: [{ key, operator: 'Exists' }] }]);
      return { field, path, value, isIn: (rendered) => lists(valueAt(rendered, terms)) };
    }
    case 'topologySpreadConstraints':
      return {
        field,
        path,
        value: [{ maxSkew: 1, topologyKey: key, whenUnsatisfiable: 'ScheduleAnyway' }],
        isIn: lists,
      };
    case 'replicas':
      return exact(FIRST_REPLICA_MARKER + index);
    case 'dnsPolicy':
      return exact(key);
    case 'hostNetwork':
      return { field, path, value: !current, isIn: (rendered) => Boolean(rendered) === !current };
  }
}

export function asText(marker: Marker): Marker {
  return { ...marker, value: dump(marker.value, { noRefs: true }), isText: true };
}

export function settingsOf(markers: readonly Marker[]): [ValuesPath, unknown][] {
  return markers.map(({ path, value }) => [path, value]);
}

/** Whether the marker has the type of what it replaces. */
function hasTypeOf({ field, path, value }: Marker, values: Values): boolean {
  const current = valueAt(values, path) ?? value;
  // Charts often write `{}` or `""` for an empty list. One that wants its affinity as text would only cost renders.
  const isBlank = ['{}', '[]', ...(field === 'affinity' ? [] : ['""'])].includes(JSON.stringify(current));
  const hasSameType = typeof current === typeof value && Array.isArray(current) === Array.isArray(value);
  return isBlank || hasSameType;
}
