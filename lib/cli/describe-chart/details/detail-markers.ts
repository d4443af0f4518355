/** Values that can be recognised in the details of a render. */
import { DetailFields, ValuesPath } from '../../../readers/charts/description/description-format';
import { NAMED_LISTS, PORTS } from '../../../readers/charts/details';
import { joinPath, splitPath, valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject, unique } from '../../../util/collections';
import { MarkerNumbers } from '../placement/markers';
import { Outline } from '../templates/outline';
import { isAmount, isVolumeSource, Nesting } from '../templates/yaml-nesting';
import { isSettable, parentKeys, parentOf, pathsIn, Values, withValues } from '../values';

export interface DetailMarker {
  readonly path: ValuesPath;
  readonly value: unknown;
  /** What is looked for, and the keys that lead to it inside `value`. */
  readonly token: string | number;
  readonly inside: readonly string[];
}

type Shape = (token: number) => Omit<DetailMarker, 'path'>;

interface Candidates {
  readonly shape: Shape;
  /** How charts name such a value. */
  readonly named?: RegExp;
  /** The fields after which a template prints one, whatever its name. */
  readonly printedAt?: readonly string[];
  /** The places in the YAML at which a template prints one, whatever its name. */
  readonly printedIn?: (nesting: Nesting) => boolean;
}

/** A map of values that holds a budget's `minAvailable` or `maxUnavailable`. */
const BUDGET = /(podDisruptionBudget|pdb|disruptionBudget)(\.\w+)?$/i;
export const SHARES = ['minAvailable', 'maxUnavailable'];

/** It takes the place of the chart's own claim, so it would hide the other markers. */
export const EXISTING_CLAIM = /existing(Volume)?Claim(Name)?$/i;

/** Far from any default, and still a valid port. */
const FIRST_TOKEN = 41001;
/** A template may add a little to a port, and the sum must not pass for another marker. */
const TOKEN_STEP = 37;

const word = (token: number): string => `describe-chart-${token}`;
const nested = (inside: readonly string[], token: string | number, rest: Values = {}): ReturnType<Shape> => ({
  token,
  inside,
  value: withValues(rest, [[joinPath(inside), token]]),
});
const number: Shape = (token) => ({ token, inside: [], value: token });
const address: Shape = (token) => ({ token, inside: [], value: `:${token}` });
const text: Shape = (token) => ({ token: word(token), inside: [], value: word(token) });
const listOf =
  (item: (name: string) => unknown): Shape =>
  (token) => ({ token: word(token), inside: [], value: [item(word(token))] });

/** The first that names a path and suits its default gives its marker. */
const CANDIDATES: readonly Candidates[] = [
  { shape: (token) => nested(['requests', 'cpu'], `${token}m`), named: /resources$/i, printedAt: ['resources'] },
  {
    shape: (token) => nested(['rollingUpdate', 'maxSurge'], token, { type: 'RollingUpdate' }),
    named: /(^|\.)(update|upgrade|deployment)?strategy$/i,
    printedAt: ['strategy'],
  },
  { shape: (token) => nested([word(token)], word(token)), named: /(pod|common|additional|extra|custom)Labels$/i },
  { shape: (token) => nested(['spec', 'storageClassName'], word(token)), named: /volumeClaimTemplate$/ },
  {
    shape: number,
    named: /(^|\.)(minAvailable|maxUnavailable|maxSurge|minReplicas|minReplicaCount)$/,
    printedAt: [...SHARES, 'maxSurge', 'minReplicas', 'minReplicaCount', ...PORTS],
  },
  { shape: number, named: /(^|\.)(hostPorts?|containerPorts?)(\.\w+)?$/ },
  {
    shape: (token) => ({ token: `${token}Mi`, inside: [], value: `${token}Mi` }),
    printedAt: ['storage', 'memory', 'cpu'],
  },
  { shape: number, printedIn: (nesting) => nesting.isInline && isAmount(nesting) },
  { shape: listOf((name) => name), named: /accessModes$/ },
  {
    shape: text,
    named: /(priorityClassName|storageClass(Name)?|accessMode|existing(Volume)?Claim(Name)?|strategy(Type)?)$/i,
    printedAt: ['priorityClassName', 'storageClassName', 'claimName', 'volumeName'],
  },
  { shape: listOf((name) => ({ name, image: name })), named: /(containers|sidecars|sidecarContainer)$/i },
  { shape: listOf((name) => ({ name, persistentVolumeClaim: { claimName: 'data' } })), named: /volumes$/i },
  { shape: (token) => nested(['persistentVolumeClaim', 'claimName'], word(token)), printedIn: isVolumeSource },
];

/** A marker for each path that its name or its place in a template makes a candidate. */
export function detailMarkers(outline: Outline, numbers: MarkerNumbers, values: Values): DetailMarker[] {
  const read = outline.detailPaths();
  const known = unique([...pathsIn(values), ...read]);
  const isEmptyMap = (path: ValuesPath): boolean => JSON.stringify(valueAt(values, path)) === '{}';
  // A template that prints a whole map reads keys that it does not name.
  const guessed = [
    ...known.filter((path) => isBudget(path, values)).flatMap((path) => SHARES.map((key) => `${path}.${key}`)),
    ...read
      .filter((path) => /storage(Spec)?$/i.test(path) && isEmptyMap(path))
      .map((path) => `${path}.volumeClaimTemplate`),
    ...known.filter((path) => /(^|\.)image$/.test(path)).map((path) => joinPath([...parentKeys(path), 'resources'])),
  ];
  const words = outline.detailPaths('type').filter((path) => /strategy$/i.test(path));
  const addresses = portPaths(outline).filter(
    (path) => /addr(ess)?$/i.test(path) || /:\d+$/.test(`${valueAt(values, path)}`),
  );
  const markers = new Map<ValuesPath, DetailMarker>();
  for (const { shape, named, printedAt = [], printedIn } of CANDIDATES) {
    const paths = [
      ...[...known, ...guessed].filter((path) => named?.test(path)),
      ...printedAt.flatMap((field) => outline.detailPaths(field)),
      ...(printedIn ? outline.pathsPrintedIn(printedIn) : []),
    ];
    // Some charts gather a map for each component under one name, as in `podLabels.webhook`.
    const gathered = read.filter(
      (path) =>
        named?.test(parentOf(path)) &&
        isEmptyMap(path) &&
        !/\.(requests|limits|rollingUpdate|spec|metadata)$/.test(path),
    );
    for (const path of unique([...paths, ...gathered]).sort()) {
      const shapeOfPath = words.includes(path) ? text : addresses.includes(path) ? address : shape;
      if (!markers.has(path) && suits({ path, ...shapeOfPath(FIRST_TOKEN) }, values)) {
        markers.set(path, { path, ...shapeOfPath(FIRST_TOKEN + TOKEN_STEP * numbers.of('detail', path)) });
      }
    }
  }
  return withoutOverlaps([...markers.values()]);
}

/** The paths from which templates make the number of a port. */
export function portPaths(outline: Outline): ValuesPath[] {
  return unique(PORTS.flatMap((field) => outline.detailPaths(field)));
}

/** Whether the value is, or could be, the map of one budget. */
export function isBudget(path: ValuesPath, values: Values): boolean {
  const value = valueAt(values, path) ?? {};
  const isMember = /\.(enabled?|create|labels|annotations|selector|apiVersion|name|m(in|ax)\w+|unhealthy\w+)$/.test(
    path,
  );
  return BUDGET.test(path) && !isMember && isPlainObject(value);
}

/** The fields in which the marker has arrived. */
export function arrivals({ token, inside }: DetailMarker, fields: DetailFields): string[] {
  return pathsIn(fields).flatMap((path) => {
    const [keys, value] = [splitPath(path), valueAt(fields, path)];
    if (keys.length === 2 && NAMED_LISTS.includes(keys[0]) && keys[1] === token) {
      return keys[0];
    }
    const start = keys.length - inside.length;
    const isThere = Array.isArray(value) ? value.includes(token) : value === token || value === `${token}`;
    return isThere && start > 0 && inside.every((key, index) => keys[start + index] === key)
      ? joinPath(keys.slice(0, start))
      : [];
  });
}

function suits({ path, value }: DetailMarker, values: Values): boolean {
  const current = valueAt(values, path) ?? value;
  const typeOf = (each: unknown): string => (Array.isArray(each) ? 'list' : isPlainObject(each) ? 'map' : 'scalar');
  const isAlike = typeOf(current) === typeOf(value) && typeof current !== 'boolean';
  return isAlike && isSettable(path, values);
}

/** A map's marker covers its members, unless the map only gathers those of several components. */
function withoutOverlaps(markers: readonly DetailMarker[]): DetailMarker[] {
  const isBelow = (inner: DetailMarker, outer: DetailMarker): boolean => inner.path.startsWith(`${outer.path}.`);
  const kept = markers.filter(
    (outer) =>
      !markers.some((inner) => isBelow(inner, outer) && (inner.inside.length > 0 || outer.inside.length === 0)),
  );
  return kept.filter((inner) => !kept.some((outer) => isBelow(inner, outer)));
}
