import { isDeepStrictEqual } from 'node:util';
import { operatorLabels } from './labels';
import { CONTESTED_LABEL, Field, FIELDS, Marker, markerAt, markersFor } from './markers';
import { Marked, Probe, Reach, reaches } from './probe';
import { hooksOf } from '../../../kubernetes/helm-hooks';
import { byChartField, PlacementSpec, PodFieldType } from '../../../kubernetes/pod-fields';
import { podTemplateOf } from '../../../kubernetes/pod-template';
import { DescribedPod, PodValues } from '../../../readers/charts/description/description-format';
import { operatedAffinity } from '../../../readers/charts/operators';
import { valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject, nonEmpty } from '../../../util/collections';
import { fieldOf, labelsOf, Objects, Pod } from '../rendering/pods';
import { Subject } from '../subject';
import { includes, losesAny, merged, uniqueByValue, Values, without, withTextValues } from '../values';

export interface Described {
  readonly pod: Pod;
  /** With all of the pod's labels, and no conditions yet. */
  readonly description: DescribedPod;
}

/** Some objects that one template writes with one set of values. */
export interface Group {
  readonly source: string;
  readonly values: Values;
  readonly objectIds: readonly string[];
}

/** The pods of a group as the chart renders them unplaced, and the values that they were rendered with. */
export interface DescribedGroup {
  readonly values: Values;
  readonly plain: Objects;
  readonly pods: readonly Described[];
  /** The markers of other pods that its template reads. */
  readonly beside: readonly Marker[];
}

/** The pods of a group, and the markers that reach each of their fields. */
export async function findReach(subject: Subject, group: Group): Promise<Map<Pod, Reach>> {
  const { chart, outline, renders, numbers } = subject;
  const { objects: all } = await renders.probe(group.values, [group.source]);
  const objects = group.objectIds.map((id) => all!.get(id)!);
  const markersWith = (values: Values): Marker[] =>
    markersFor({
      outline,
      numbers,
      objects,
      values: merged(chart.defaults, values),
      reads: renders.readsOf(group.source),
    });
  const bare = await unplaced(subject, group, markersWith(group.values));
  return new Probe(renders, bare.values, bare.plain, group.objectIds).reach(markersWith(bare.values));
}

/** `beside` holds the markers of the pods that are placed whenever these are. A few templates ask for those too. */
export async function describePods(
  subject: Subject,
  group: Group,
  reach: ReadonlyMap<Pod, Reach>,
  beside: readonly Marker[],
): Promise<DescribedGroup> {
  const { outline, renders, numbers } = subject;
  // Only what HelmAddon reads from the user's values is left out of the defaults. A preset, say, stays in.
  const found = [...reach.values()].flatMap((fields) => Object.values(fields).flat());
  const aliasesOf = ({ field, path }: Marker): Marker[] =>
    field === 'hostNetwork'
      ? []
      : outline.aliasesOf(path).map((alias) => markerAt(field, alias, numbers.of(field, alias)));
  const { values, plain } = await unplaced(subject, group, [...found, ...found.flatMap(aliasesOf)]);
  const probe = new Probe(renders, values, plain, group.objectIds);
  const others = beside.filter(
    ({ path }) => renders.readsOf(group.source)(path) && !found.some((each) => each.path === path),
  );
  const distinct = found.filter(({ field }) => field !== 'hostNetwork');
  const together = await probe.mark(uniqueByValue([...others, ...distinct]));
  const ordered = [...reach].map(([pod, fields]) => [pod, inOrderOfPrecedence(fields, pod, together)] as const);
  const firsts = distinct.filter((m) => ordered.some(([, fields]) => fields[m.field]?.[0] === m));
  const [own, aliased] = await Promise.all(
    [[], firsts.flatMap(aliasesOf)].map((more) => probe.mark(uniqueByValue([...others, ...firsts, ...more]))),
  );

  const pods = ordered.map(([pod, fields]) => {
    const { kind, manifest } = plain.get(pod.objectId)!;
    const replicas = fieldOf(plain, pod, 'replicas');
    const spec = specOf(plain, pod);
    const description = {
      kind,
      name: pod.name,
      hooks: hooksOf(manifest),
      replicas: typeof replicas === 'number' ? replicas : undefined,
      labels: withTextValues(labelsOf(plain, pod) ?? (podTemplateOf(manifest) ? {} : operatorLabels(spec))),
      spec,
      values: valuesOf(pod, fields, spec, own, together, (marker) =>
        aliasesOf(marker).find((alias) => reaches(alias, pod, aliased)),
      ),
    };
    return { pod, description };
  });
  return { values, plain, pods, beside: others };
}

export function specOf(objects: Objects, pod: Pod): PlacementSpec {
  const map = (value: unknown): Values | undefined =>
    isPlainObject(value) ? nonEmpty(withoutBlanks(value)) : undefined;
  const readers: Record<PodFieldType, (value: unknown) => unknown> = {
    list: (value) => (Array.isArray(value) ? nonEmpty(value) : undefined),
    map,
    labels: (value) => nonEmpty(withTextValues(map(value) ?? {})),
    boolean: (value) => value === true || undefined,
    string: (value) => `${value ?? ''}` || undefined,
  };
  const spec = byChartField((name, type) => readers[type](fieldOf(objects, pod, name))) as PlacementSpec;
  const affinity = spec.affinity ?? operatedAffinity(objects.get(pod.objectId)?.manifest);
  return affinity ? { ...spec, affinity } : spec;
}

/** The group's values without those at the markers' paths, unless the objects need them. */
async function unplaced(
  { renders }: Subject,
  group: Group,
  markers: readonly Marker[],
): Promise<Pick<DescribedGroup, 'values' | 'plain'>> {
  let result = { values: group.values, plain: (await renders.probe(group.values, [group.source])).objects! };
  const given = markers.map(({ path }) => path).filter((path) => valueAt(group.values, path) !== undefined);
  for (const paths of [given, ...given.map((path) => [path])]) {
    const values = without(result.values, paths);
    const { objects } = await renders.render(values, [group.source]);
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

function valuesOf(
  pod: Pod,
  reach: Reach,
  spec: PlacementSpec,
  own: Marked,
  together: Marked,
  aliasOf: (marker: Marker) => Marker | undefined,
): PodValues {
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
    if (!works) {
      return [];
    }
    const text = first.isText ? 'only' : first.takesText ? 'also' : undefined;
    return [
      [
        field,
        { path: first.path, fallbackPath: second?.path, aliasPath: aliasOf(first)?.path, text, ...details[field] },
      ],
    ];
  });
  return Object.fromEntries(entries);
}

/** Templates leave `podAffinity:` with nothing under it, which Kubernetes reads as not set. */
function withoutBlanks(map: Values): Values {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== null && !isDeepStrictEqual(value, {})));
}
