/** Reads a pod's spec out of a chart's defaults and the masked values. */
import { DescribedPod, FieldValue, TolerationsValue } from './description/description-format';
import { isSet, mergeMasked, readMasked, valueAtPath, withoutNulls } from './values/masked-values';
import { decoded, isText, withoutTemplates } from './values/text-values';
import { byChartField } from '../../kubernetes/pod-fields';
import { countIn, OrUnknown, UNKNOWN } from '../../util/unknown';

/** The fields of the pod's spec that decide where it runs. */
export function specOf(pod: DescribedPod, values: unknown): Record<string, unknown> {
  const { spec = {}, values: paths } = pod;
  const tolerations = valueOf(paths.tolerations, values) ?? replaceableTolerations(pod);
  const affinity = valueOf(paths.affinity, values);
  const fields = {
    ...byChartField((name) => overDefault(spec[name], valueOf(paths[name], values))),
    tolerations: tolerations === null ? paths.tolerations?.fixed : withFixed(pod, tolerations),
    nodeSelector: selectorOf(pod, values),
    affinity: withoutNulls(
      overDefault(
        (paths.affinity?.replaces || isGivenAsText(paths.affinity, values)) && isSet(affinity) ? {} : spec.affinity,
        affinity,
      ),
    ),
  };
  return withoutTemplates(fields) as Record<string, unknown>;
}

export function replicasOf(pod: DescribedPod, values: unknown): OrUnknown<number> {
  return countIn(valueOf(pod.values.replicas, values) ?? pod.replicas ?? 1);
}

/** The chart's default tolerations that a value would drop. */
export function replaceableTolerations({ spec, values }: DescribedPod): unknown[] {
  const canonical = (toleration: unknown): string => JSON.stringify(Object.entries(toleration as object).sort());
  const fixed = new Set(values.tolerations?.fixed?.map(canonical));
  return (spec?.tolerations ?? []).filter((toleration) => !fixed.has(canonical(toleration)));
}

/** The path whose value the pod takes: its own, unless only the shared one is set. */
export function pathInUse({ path, fallbackPath, stands }: TolerationsValue, values: unknown): string {
  const isGiven = (at: string): boolean =>
    isSet(valueAtPath(values, at)) || (stands === true && Array.isArray(valueAtPath(values, at)));
  return fallbackPath && !isGiven(path) && isGiven(fallbackPath) ? fallbackPath : path;
}

/** Whether the values give the pod tolerations that stand as they are. */
export function hasOwnTolerations({ values: { tolerations } }: DescribedPod, values: unknown): boolean {
  return tolerations?.stands === true && (valueOf(tolerations, values) ?? null) !== null;
}

/** What the values give a field, with text decoded and an alias merged in. */
export function valueOf(field: FieldValue | undefined, values: unknown): unknown {
  if (!field) {
    return undefined;
  }
  const [own, alias] = [pathInUse(field, values), aliasInUse(field, values)].map((path) => {
    const value = path === undefined ? undefined : valueAtPath(values, path);
    return field.text && isText(value) ? decoded(value) : value;
  });
  return alias === undefined ? own : mergeMasked(own, alias);
}

export function aliasInUse({ aliasPath }: FieldValue, values: unknown): string | undefined {
  return aliasPath && isSet(valueAtPath(values, aliasPath)) ? aliasPath : undefined;
}

/** Text takes the place of the chart's default, where a map would merge with it. */
export function isGivenAsText(field: FieldValue | undefined, values: unknown): boolean {
  return field?.text !== undefined && isText(valueAtPath(values, pathInUse(field, values)));
}

function withFixed({ values }: DescribedPod, tolerations: unknown): unknown {
  const list = tolerations === UNKNOWN ? [UNKNOWN] : tolerations;
  return Array.isArray(list) ? [...list, ...(values.tolerations?.fixed ?? [])] : list;
}

function selectorOf({ spec, values: { nodeSelector: field } }: DescribedPod, values: unknown): unknown {
  const given = valueOf(field, values);
  const selector = overDefault(
    (field?.replaces || isGivenAsText(field, values)) && isSet(given) ? {} : spec?.nodeSelector,
    given,
  );
  const shared = field?.fallbackWins && field.fallbackPath ? valueAtPath(values, field.fallbackPath) : undefined;
  return withoutNulls(isSet(shared) ? mergeMasked(selector, shared) : selector);
}

function overDefault(byDefault: unknown, value: unknown): unknown {
  return value === undefined ? byDefault : mergeMasked(byDefault, value);
}

/** The namespace to which masked values move a chart's pods, if they do. */
export function namespaceIn(values: unknown, key = 'namespaceOverride'): string | undefined {
  const moved = readMasked(values, [key]);
  return typeof moved === 'string' && moved !== '' ? moved : undefined;
}
