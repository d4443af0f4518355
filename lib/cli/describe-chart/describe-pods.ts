import { isDeepStrictEqual } from 'node:util';
import { operatorLabels } from './labels';
import { CONTESTED_LABEL, Field, FIELDS, Marker, markersFor } from './markers';
import { fieldOf, labelsOf, Objects, Pod } from './pods';
import { Marked, Probe, Reach, reaches } from './probe';
import { includes, merged, nonEmpty, pathsIn, Values, without } from './values';
import { Subject } from './variants';
import { hooksOf } from '../../kubernetes/helm-hooks';
import { byChartField, PodFieldType, PlacementSpec } from '../../kubernetes/pod-fields';
import { podTemplateOf } from '../../kubernetes/pod-template';
import { DescribedPod, PodValues } from '../../readers/charts/description-format';
import { valueAt } from '../../readers/charts/values-path';
import { isPlainObject } from '../../util/collections';

export interface Described {
  readonly pod: Pod;
  /** With all of the pod's labels, and no conditions yet. */
  readonly description: DescribedPod;
}

/** Some objects that one set of values renders together. */
export interface Group {
  readonly values: Values;
  readonly objectIds: readonly string[];
}

/** The pods of a group as the chart renders them unplaced, and the values that they were rendered with. */
export interface DescribedGroup {
  readonly values: Values;
  readonly plain: Objects;
  readonly pods: readonly Described[];
}

export async function describePods(subject: Subject, group: Group): Promise<DescribedGroup> {
  const { chart, outline, renderer } = subject;
  const named = markersFor(outline, merged(chart.defaults, group.values));
  const bare = await unplaced(subject, group, named);
  const candidates = markersFor(outline, merged(chart.defaults, bare.values));
  const reach = await new Probe(renderer, bare.values, bare.plain, group.objectIds).reach(candidates);

  // Only what HelmAddon reads from the user's values is left out of the defaults. A preset, say, stays in.
  const found = [...new Set([...reach.values()].flatMap((fields) => Object.values(fields).flat()))];
  const { values, plain } = await unplaced(subject, group, found);
  const probe = new Probe(renderer, values, plain, group.objectIds);
  const distinct = found.filter(({ field }) => field !== 'hostNetwork');
  const together = await probe.mark(distinct);
  const ordered = [...reach].map(([pod, fields]) => [pod, inOrderOfPrecedence(fields, pod, together)] as const);
  const own = await probe.mark(distinct.filter((m) => ordered.some(([, fields]) => fields[m.field]?.[0] === m)));

  const pods = ordered.map(([pod, fields]) => {
    const { kind, manifest } = plain.get(pod.objectId)!;
    const replicas = fieldOf(plain, pod, 'replicas');
    const spec = specOf(plain, pod);
    const description = {
      kind,
      name: pod.name,
      hooks: hooksOf(manifest),
      replicas: typeof replicas === 'number' ? replicas : undefined,
      labels: asText(labelsOf(plain, pod) ?? (podTemplateOf(manifest) ? {} : operatorLabels(spec))),
      spec,
      values: valuesOf(pod, fields, spec, own, together),
    };
    return { pod, description };
  });
  return { values, plain, pods };
}

export function specOf(objects: Objects, pod: Pod): PlacementSpec {
  const map = (value: unknown): Values | undefined =>
    isPlainObject(value) ? nonEmpty(withoutBlanks(value)) : undefined;
  const readers: Record<PodFieldType, (value: unknown) => unknown> = {
    list: (value) => (Array.isArray(value) ? nonEmpty(value) : undefined),
    map,
    labels: (value) => nonEmpty(asText(map(value) ?? {})),
    boolean: (value) => value === true || undefined,
    string: (value) => `${value ?? ''}` || undefined,
  };
  return byChartField((name, type) => readers[type](fieldOf(objects, pod, name))) as PlacementSpec;
}

/** The group's values without those at the markers' paths, unless the objects need them. */
async function unplaced(
  { renderer }: Subject,
  group: Group,
  markers: readonly Marker[],
): Promise<Omit<DescribedGroup, 'pods'>> {
  let result = { values: group.values, plain: (await renderer.render(group.values)).objects! };
  const given = markers.map(({ path }) => path).filter((path) => valueAt(group.values, path) !== undefined);
  for (const paths of [given, ...given.map((path) => [path])]) {
    const values = without(result.values, paths);
    const { objects } = await renderer.render(values);
    if (objects && group.objectIds.every((id) => objects.has(id))) {
      result = { values, plain: objects };
    }
  }
  return result;
}

/** In a few charts the shared value hides the component's own. */
function inOrderOfPrecedence(reach: Reach, pod: Pod, together: Marked): Reach {
  const entries = Object.entries(reach).map(([field, [first, second]]) => {
    const isHidden = second && !reaches(first, pod, together) && reaches(second, pod, together);
    return [field, isHidden ? [second, first] : [first, second].filter(Boolean)];
  });
  return Object.fromEntries(entries);
}

function valuesOf(pod: Pod, reach: Reach, spec: PlacementSpec, own: Marked, together: Marked): PodValues {
  const marked = specOf(own.objects, pod);
  const contested = specOf(together.objects, pod).nodeSelector?.[CONTESTED_LABEL];
  const fallback = reach.nodeSelector?.[1];
  const survives = (toleration: unknown): boolean => includes(marked.tolerations, toleration);
  const details: Partial<Record<Field, object>> = {
    tolerations: { fixed: nonEmpty(spec.tolerations?.filter(survives) ?? []) },
    nodeSelector: {
      replaces: losesAny(spec.nodeSelector, marked.nodeSelector) || undefined,
      fallbackWins: (fallback && (fallback.value as Values)[CONTESTED_LABEL] === contested) || undefined,
    },
    affinity: { replaces: losesAny(spec.affinity, marked.affinity) || undefined },
  };
  const entries = FIELDS.flatMap((field) => {
    const [first, second] = reach[field] ?? [];
    const works = first && (field === 'hostNetwork' || reaches(first, pod, own));
    return works ? [[field, { path: first.path, fallbackPath: second?.path, ...details[field] }]] : [];
  });
  return Object.fromEntries(entries);
}

function losesAny(before: unknown, after: unknown): boolean {
  return isPlainObject(before) && pathsIn(before).some((path) => valueAt(after, path) === undefined);
}

function asText(map: Values): Record<string, string> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, `${value ?? ''}`]));
}

/** Templates leave `podAffinity:` with nothing under it, which Kubernetes reads as not set. */
function withoutBlanks(map: Values): Values {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== null && !isDeepStrictEqual(value, {})));
}
