/** Writes placements into values, beside the chart's defaults and the user's own, since Helm replaces lists. */
import { mergeLive, UserValues, Values } from './user-values';
import { missingTolerations, Toleration } from '../../kubernetes/toleration';
import { DescribedPod } from '../../readers/charts/description-format';
import { mergeMasked } from '../../readers/charts/masked-values';
import { pathInUse, replaceableTolerations, valueAtPath } from '../../readers/charts/pod-values';
import { splitPath, withValueAt } from '../../readers/charts/values-path';
import { groupBy, isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { Placement } from '../cluster/placement';
import { call } from '../terraform/expression';
import { mask } from '../terraform/tokens';

export interface PlacedPod {
  readonly pod: DescribedPod;
  readonly placement: Placement;
}

export interface Overlay {
  /** What goes on top of the user's values. */
  readonly live: Values;
  /** All the values that result, masked for the check. */
  readonly judged: unknown;
}

interface Entry {
  readonly live: unknown;
  readonly masked: unknown;
}

export function overlayOf(pods: readonly PlacedPod[], user: UserValues): Overlay {
  let [live, masked]: Values[] = [{}, {}];
  for (const [field, entryOf] of [
    ['tolerations', tolerationsEntry],
    ['nodeSelector', selectorEntry],
  ] as const) {
    for (const [path, sharing] of groupBy(pods, ({ pod }) => pod.values[field]?.path)) {
      const entry = path === undefined ? undefined : entryOf(sharing, user);
      if (entry) {
        [live, masked] = [withValueAt(live, path!, entry.live), withValueAt(masked, path!, entry.masked)];
      }
    }
  }
  return { live, judged: mergeMasked(user.masked, masked) };
}

/** Nothing where the list is right as it is: writing it would only narrow a pod that tolerates everything. */
function tolerationsEntry(sharing: readonly PlacedPod[], user: UserValues): Entry | undefined {
  const field = sharing[0].pod.values.tolerations!;
  const source = pathInUse(field, user.masked);
  const given = valueAtPath(user.masked, source);
  const visible: Toleration[] = Array.isArray(given) ? given.filter(isPlainObject) : [];
  const defaults = sharing.flatMap(({ pod }) => replaceableTolerations(pod)) as Toleration[];
  const kept = missingTolerations(visible, defaults);
  const wanted = sharing.flatMap(({ pod, placement }) =>
    missingTolerations((pod.values.tolerations!.fixed ?? []) as Toleration[], placement.tolerations),
  );
  const added = missingTolerations([...kept, ...visible], wanted);
  if (added.length === 0 && (given === undefined || kept.length === 0)) {
    return undefined;
  }
  const own = user.live(splitPath(source), []);
  return given === UNKNOWN
    ? { live: call('concat', kept, own, added), masked: [...kept, UNKNOWN, ...mask(added)] }
    : { live: [...kept, ...(own as unknown[]), ...added], masked: mask([...kept, ...(own as unknown[]), ...added]) };
}

/** The user's own entries win, and the check judges the result. */
function selectorEntry(sharing: readonly PlacedPod[], user: UserValues): Entry | undefined {
  const { spec, values } = sharing[0].pod;
  const field = values.nodeSelector!;
  const source = pathInUse(field, user.masked);
  const given = valueAtPath(user.masked, source);
  const isGiven = (key: string): boolean => isPlainObject(given) && Object.hasOwn(given, key);
  const unset = (selector: object = {}): Values =>
    Object.fromEntries(Object.entries(selector).filter(([key]) => !isGiven(key)));

  const wanted = unset(Object.assign({}, ...sharing.map(({ placement }) => placement.nodeSelector)));
  if (Object.keys(wanted).length === 0) {
    return undefined;
  }
  const added = { ...(field.replaces ? unset(spec?.nodeSelector) : {}), ...wanted };
  // Setting the pod's own path hides the shared one.
  return source === field.path || field.fallbackWins
    ? { live: added, masked: mask(added) }
    : { live: mergeLive(user.live(splitPath(source), {}), added), masked: mergeMasked(given, mask(added)) };
}
