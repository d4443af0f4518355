import { Outline } from './outline';
import { parentKeys, pathsIn, uniqueByValue, Values } from './values';
import { PodValues, ValuesPath } from '../../readers/charts/description-format';
import { joinPath, valueAt, withValueAt } from '../../readers/charts/values-path';
import { isPlainObject } from '../../util/collections';

export type Field = keyof PodValues;

/** A path that may reach a field, and a value for it that can be recognised in a render. */
export interface Marker {
  readonly field: Field;
  readonly path: ValuesPath;
  readonly value: unknown;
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
  replicas: /(^|\.)(replicas|replicaCount)$/i,
  hostNetwork: /hostNetwork(ing|\.enabled)?$/i,
  dnsPolicy: /dnsPolicy$/i,
};

export const FIELDS = Object.keys(NAMES) as Field[];

/** Above any default, and low enough for templates that write an object for each replica. */
const FIRST_REPLICA_MARKER = 21;

/** A marker for each path that its name, its place in a template or its neighbours make a candidate. */
export function markersFor(outline: Outline, values: Values): Marker[] {
  const known = uniqueByValue([...pathsIn(values), ...outline.pathsRead()]).sort();
  // A helper that is handed a component's values may read keys that values.yaml leaves out.
  const components = known.filter((path) => /(^|\.)(tolerations|nodeSelector|affinity|resources|image)$/.test(path));
  const markers = FIELDS.flatMap((field) => {
    const guessed = field === 'tolerations' || field === 'nodeSelector' ? components : [];
    const paths = uniqueByValue([
      ...known.filter((path) => NAMES[field].test(path)),
      ...outline.pathsPrintedAt(field).filter((path) => !FIELDS.some((other) => NAMES[other].test(path))),
      ...guessed.map((path) => joinPath([...parentKeys(path), field])),
    ]);
    return paths.map((path, index) => markerAt(field, path, index, valueAt(values, path)));
  }).filter((marker) => fits(marker, values));
  // A marker would overwrite those below it.
  return markers.filter(({ path }) => !markers.some((other) => other.path.startsWith(`${path}.`)));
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

export function settingsOf(markers: readonly Marker[]): [ValuesPath, unknown][] {
  return markers.map(({ path, value }) => [path, value]);
}

/** Whether the marker has the type of what it replaces, and only maps lie on the way to it. */
function fits({ field, path, value }: Marker, values: Values): boolean {
  const parents = parentKeys(path).map((_, index, keys) => valueAt(values, joinPath(keys.slice(0, index + 1))));
  const current = valueAt(values, path) ?? value;
  // Charts often write `{}` or `""` for an empty list. One that wants its affinity as text would only cost renders.
  const isBlank = ['{}', '[]', ...(field === 'affinity' ? [] : ['""'])].includes(JSON.stringify(current));
  const hasSameType = typeof current === typeof value && Array.isArray(current) === Array.isArray(value);
  return parents.every((parent) => isPlainObject(parent ?? {})) && (isBlank || hasSameType);
}
