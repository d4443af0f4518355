/** Finds the values, such as `nameOverride`, from which a chart makes the labels of its pods. */
import { LabelValue, ValuesPath } from '../../../readers/charts/description/description-format';
import { valueAt } from '../../../readers/charts/values/values-path';
import { groupBy, isPlainObject, unique } from '../../../util/collections';
import { Group } from '../placement/describe-pods';
import { labelsOf, Objects, podsIn } from '../rendering/pods';
import { VOLATILE_LABEL } from '../rendering/renderer';
import { Subject } from '../subject';
import { merged, pathsIn, uniqueByValue, Values, withValues } from '../values';

const NAME = /(^|\.)nameOverride$/;
const FULL_NAME = /(^|\.)fullnameOverride$/;
const NAME_LABELS = ['app', 'app.kubernetes.io/name', 'app.kubernetes.io/component', 'k8s-app'];

/** A label of one pod, before and after some names were set. */
interface Observation {
  readonly label: string;
  readonly from: string;
  readonly to: string;
  /** The names that appear anywhere in the pod's object. */
  readonly paths: readonly ValuesPath[];
}

/** A full name comes last, since it hides the others. */
export async function findLabelValues(
  subject: Subject,
  given: Values,
  groups: readonly Group[],
): Promise<LabelValue[]> {
  const { chart, outline } = subject;
  const defaults = merged(chart.defaults, given);
  const known = unique([...pathsIn(defaults), ...outline.detailPaths()]).sort();
  const printed = unique(NAME_LABELS.flatMap((label) => outline.detailPaths(label)))
    .filter((path) => typeof valueAt(defaults, path) === 'string' && !NAME.test(path) && !FULL_NAME.test(path))
    .sort();
  const turns = [printed, known.filter((path) => NAME.test(path)), known.filter((path) => FULL_NAME.test(path))];
  const all = turns.flat();
  const byTurn = await Promise.all(
    groups.map(async (group) => {
      // Most labels take nothing but `nameOverride`, which one render with both kinds of name shows.
      const [ofPrinted, together] = await Promise.all(
        [printed, turns.slice(1).flat()].map((paths) => observe(subject, group, paths, all)),
      );
      const takesOnly = ({ to }: Observation): boolean =>
        all.some((path) => to.includes(markerOf(path, all))) &&
        all.every((path) => NAME.test(path) || !to.includes(markerOf(path, all)));
      return together.length > 0 && together.every((each) => each.from === each.to || takesOnly(each))
        ? [ofPrinted, together, []]
        : Promise.all(turns.map((paths) => observe(subject, group, paths, all)));
    }),
  );
  return turns.flatMap((_, turn) => {
    const byLabel = groupBy(
      byTurn.flatMap((observations) => observations[turn]),
      ({ label, from }) => `${label}=${from}`,
    );
    return [...byLabel.values()].flatMap((same) => labelValuesIn(same, all, subject.renderer.release.name));
  });
}

/** Short, since charts cut names. */
function markerOf(path: ValuesPath, paths: readonly ValuesPath[]): string {
  return `zq${paths.indexOf(path)}z`;
}

async function observe(
  { renders }: Subject,
  { source, values }: Group,
  paths: readonly ValuesPath[],
  all: readonly ValuesPath[],
): Promise<Observation[]> {
  const marked = withValues(
    values,
    paths.map((path) => [path, markerOf(path, all)]),
  );
  const [plain, renamed] = await Promise.all([renders.probe(values, [source]), renders.probe(marked, [source])]);
  const after = byPlace(renamed.objects ?? new Map());
  return [...byPlace(plain.objects!)].flatMap(([place, { labels }]) => {
    const twin = after.get(place);
    const present = paths.filter((path) => twin?.text.includes(markerOf(path, all)));
    // A label whose key holds the name is left as it is, so that the chart's own selectors still find it.
    return Object.entries(twin ? labels : {})
      .filter(([label]) => !VOLATILE_LABEL.test(label) && Object.hasOwn(twin!.labels, label))
      .map(([label, from]) => ({ label, from: `${from}`, to: `${twin!.labels[label]}`, paths: present }));
  });
}

/** A new name changes the id of an object, but not its place in its template. */
function byPlace(objects: Objects): Map<string, { readonly labels: Values; readonly text: string }> {
  const byTemplate = groupBy([...objects.values()], ({ source, kind }) => `${source} ${kind}`);
  const entries = [...byTemplate].flatMap(([template, members]) =>
    members.flatMap(podsIn).map((pod, index) => {
      const labels = labelsOf(objects, pod);
      const text = JSON.stringify(objects.get(pod.objectId)!.manifest);
      return [`${template} ${index}`, { labels: isPlainObject(labels) ? labels : {}, text }] as const;
    }),
  );
  return new Map(entries);
}

/** A name that is joined to the release's is not followed: charts leave it out if the release's name contains it. */
function labelValuesIn(same: readonly Observation[], paths: readonly ValuesPath[], release: string): LabelValue[] {
  const changed = same.filter(({ from, to }) => from !== to);
  return uniqueByValue(
    changed.flatMap(({ label, from, to, paths: present }): LabelValue[] => {
      const inside = present.filter((path) => to.includes(markerOf(path, paths)));
      const isPlain = inside.length === 1 && !to.startsWith(`${release}-`) && same.every((other) => other.to === to);
      return isPlain
        ? [{ path: inside[0], label, from, to: to.replace(markerOf(inside[0], paths), '*') }]
        : (inside.length > 0 ? inside : present).map((path) => ({ path, label, from }));
    }),
  );
}
