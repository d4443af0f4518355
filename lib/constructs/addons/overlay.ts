/** Writes placements into values, beside the chart's defaults and the user's own, since Helm replaces lists. */
import { mergeLive, UserValues, Values } from './user-values';
import { missingTolerations, Toleration } from '../../kubernetes/toleration';
import { DescribedPod } from '../../readers/charts/description/description-format';
import {
  aliasInUse,
  hasOwnTolerations,
  isGivenAsText,
  pathInUse,
  replaceableTolerations,
  valueOf,
} from '../../readers/charts/pod-values';
import { mergeMasked, valueAtPath } from '../../readers/charts/values/masked-values';
import { isText } from '../../readers/charts/values/text-values';
import { splitPath, withValueAt } from '../../readers/charts/values/values-path';
import { groupBy, isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { Placement } from '../cluster/placement/place';
import { call } from '../terraform/expression';
import { jsonText, yamlText } from '../terraform/text';
import { containsToken, mask } from '../terraform/tokens';

interface PlacedPod {
  readonly pod: DescribedPod;
  readonly placement: Placement;
}

export interface Overlay {
  /** What goes on top of the user's values. */
  readonly live: Values;
  /** All the values that result, masked for the check. */
  readonly masked: unknown;
}

interface Entry {
  /** Where it goes, if not to the pods' own path. */
  readonly path?: string;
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
        [live, masked] = [
          withValueAt(live, entry.path ?? path!, entry.live),
          withValueAt(masked, entry.path ?? path!, entry.masked),
        ];
      }
    }
  }
  return { live, masked: mergeMasked(user.masked, masked) };
}

/** Nothing where the list is right as it is: writing it would only narrow a pod that tolerates everything. */
function tolerationsEntry(sharing: readonly PlacedPod[], user: UserValues): Entry | undefined {
  const field = sharing[0].pod.values.tolerations!;
  // An alias that is set overrides the path, so the list goes there.
  const path = aliasInUse(field, user.masked);
  const source = path ?? pathInUse(field, user.masked);
  const [written, given] = [valueAtPath(user.masked, source), valueOf(field, user.masked)];
  const visible: Toleration[] = Array.isArray(given) ? given.filter(isPlainObject) : [];
  const defaults = sharing.flatMap(({ pod }) => replaceableTolerations(pod)) as Toleration[];
  const kept = hasOwnTolerations(sharing[0].pod, user.masked) ? [] : missingTolerations(visible, defaults);
  const wanted = sharing.flatMap(({ pod, placement }) =>
    missingTolerations((pod.values.tolerations!.fixed ?? []) as Toleration[], placement.tolerations),
  );
  const added = missingTolerations([...kept, ...visible], wanted);
  if (added.length === 0 && (given === undefined || kept.length === 0)) {
    return undefined;
  }
  const isWrittenAsText = field.text !== undefined && isText(written);
  if (given === UNKNOWN) {
    const masked = [...kept, UNKNOWN, ...mask(added)];
    if (isWrittenAsText) {
      return besideTemplate(written, /^(- |\{\{)/, [...kept, ...added], { path, masked });
    }
    const live = call('concat', kept, user.live(splitPath(source), [], field.text !== undefined), added);
    return { path, live: field.text === 'only' ? blockText(live) : live, masked };
  }
  const list = [...kept, ...(isWrittenAsText ? visible : (user.live(splitPath(source), []) as unknown[])), ...added];
  return { path, live: isWrittenAsText || field.text === 'only' ? blockText(list) : list, masked: mask(list) };
}

/** The user's own entries win, and the result is checked. */
function selectorEntry(sharing: readonly PlacedPod[], user: UserValues): Entry | undefined {
  const { spec, values } = sharing[0].pod;
  const field = values.nodeSelector!;
  const source = pathInUse(field, user.masked);
  const given = valueOf(field, user.masked);
  const isGiven = (key: string): boolean => isPlainObject(given) && Object.hasOwn(given, key);
  const unset = (selector: object = {}): Values =>
    Object.fromEntries(Object.entries(selector).filter(([key]) => !isGiven(key)));

  const wanted = unset(Object.assign({}, ...sharing.map(({ placement }) => placement.nodeSelector)));
  if (Object.keys(wanted).length === 0) {
    return undefined;
  }
  const added = { ...(field.replaces ? unset(spec?.nodeSelector) : {}), ...wanted };
  const isWrittenAsText = isGivenAsText(field, user.masked);
  if (isWrittenAsText && given === UNKNOWN) {
    const masked = mergeMasked(given, mask(added));
    return besideTemplate(valueAtPath(user.masked, source) as string, /^([\w"']|\{\{)/, added, { masked });
  }
  if (isWrittenAsText || (field.text && (given === UNKNOWN || field.text === 'only'))) {
    const whole = mergeLive(isWrittenAsText ? (given ?? {}) : user.live(splitPath(source), {}, true), added);
    const masked = mergeMasked(given ?? {}, mask(added));
    const asText = isWrittenAsText || field.text === 'only';
    return {
      live: asText ? blockText(whole) : whole,
      masked: asText && given !== UNKNOWN ? JSON.stringify(masked) : masked,
    };
  }
  // Setting the pod's own path hides the shared one.
  return source === field.path || field.fallbackWins
    ? { live: added, masked: mask(added) }
    : { live: mergeLive(user.live(splitPath(source), {}), added), masked: mergeMasked(given, mask(added)) };
}

/** YAML in block style, since a template may put entries of its own beside it. */
function blockText(value: unknown): string {
  if (containsToken(value)) {
    return yamlText(value);
  }
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${jsonText(item)}`)
    : Object.entries(value as Values).map(([key, item]) => `${jsonText(key)}: ${jsonText(item)}`);
  return lines.map((line) => `${line}\n`).join('');
}

/** Only Helm can read a template, so entries can join one only if it starts as a block does. */
function besideTemplate(text: string, block: RegExp, entries: unknown, entry: Omit<Entry, 'live'>): Entry | undefined {
  return block.test(text.replace(/^(\s*(#.*)?\n)+/, ''))
    ? { ...entry, live: `${blockText(entries)}${text}` }
    : undefined;
}
