/** Compares a value with what a description records of it, as far as the chart's templates can tell the two apart. */
import { isCustom, MAKES_NO_PODS, mayMakePods } from '../../../kubernetes/custom-resources';
import { isPlainObject, own, unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { ShapingValue } from '../description/description-format';
import { isTruthy } from '../values/conditions';
import { isBlank, isSet, mergeMasked, readMasked, withoutNulls } from '../values/masked-values';

/** In a path, every member of a map or a list. */
export const ANY_KEY = '*';

/** The field that stands for whether an object is rendered at all. */
export const EXISTENCE = 'existence';

/** The field of a value that is printed among fields, as extra containers are. */
export const ANY_FIELD = 'any';

/** Stands for text or a number that a description does not hold. */
export const WITHHELD = '(withheld)';

/** From the best to the worst. `withheld` means that only text which is not recorded could differ. */
const COMPARISONS = ['same', 'withheld', 'token', 'differs'] as const;

export type Comparison = (typeof COMPARISONS)[number];

const CHECKED_KEYS =
  'tolerations|nodeSelector|nodeName|affinity|topologySpreadConstraints|hostNetwork|hostPort|priorityClassName|' +
  'requests|limits|replicas|instances|persistentVolumeClaim|ephemeral|volumeClaimTemplates?|' +
  'storageClassName|accessModes|minAvailable|maxUnavailable|minReplicas|minReplicaCount';
const CHECKED_KINDS =
  'Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob|PriorityClass|StorageClass|CSIDriver|LimitRange';
const CHECKED_KEY = new RegExp(`^(${CHECKED_KEYS})$`);
const CHECKED_KIND = new RegExp(`^(${CHECKED_KINDS})$`);
const CHECKED_TEXT = new RegExp(`\\b(${CHECKED_KEYS}|containers)"?:|\\bkind"?: *["']?(${CHECKED_KINDS})\\b`);

/** Whole objects that the check never reads, whatever keys they hold. */
const UNREAD_KIND = /^(ConfigMap|Secret|VerticalPodAutoscaler)$/;

/** These stand among the checked parts for a custom resource that makes pods, and for a list that removes tolerations. */
const [MAKES_PODS, EMPTIED] = ['(makes pods)', '(emptied)'];

/** Compares the masked value that a release has at `keys`. */
export function compareValue(recorded: ShapingValue, keys: readonly string[], values: unknown): Comparison {
  const set = memberAt(values, keys);
  if (set === UNKNOWN) {
    return 'token';
  }
  const now = withoutNulls(set === undefined ? recorded.default : mergeMasked(recorded.default, set)) ?? undefined;
  const then = withoutNulls(recorded.given === undefined ? recorded.default : recorded.given) ?? undefined;
  const result = compareReadings(recorded, keys, now, then);
  if (result !== 'withheld') {
    return result;
  }
  // The chart's default is not the text that was given in its place.
  const isDefault = compare(now, withoutNulls(recorded.default)) === 'same' || set === undefined;
  return !isDefault ? result : recorded.given === undefined ? 'same' : 'differs';
}

/** The masked value at a path that may lead through lists. A list replaces the default one, so it has no others. */
export function memberAt(values: unknown, keys: readonly string[]): unknown {
  const index = keys.findIndex((_, length) => Array.isArray(readMasked(values, keys.slice(0, length))));
  if (index < 0) {
    return readMasked(values, keys);
  }
  const list = readMasked(values, keys.slice(0, index)) as unknown[];
  return memberAt(list[Number(keys[index])], keys.slice(index + 1)) ?? null;
}

/** Of a part of a manifest, as YAML text or as data, only the fields that the check reads. */
export function checkedParts(value: unknown, keys: readonly string[] = []): unknown {
  if (CHECKED_KEY.test(keys[keys.length - 1] ?? '')) {
    return isBlank(value) ? undefined : value;
  }
  if (typeof value === 'string') {
    return value === WITHHELD || CHECKED_TEXT.test(value) ? value : undefined;
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => checkedParts(item)).filter(isSet);
    return items.length > 0 ? items : undefined;
  }
  const map = isPlainObject(value) ? value : {};
  const isOthers = isCustom(map.apiVersion) && map.kind !== 'ScaledObject';
  if (UNREAD_KIND.test(`${map.kind}`) || (isOthers && MAKES_NO_PODS.test(`${map.kind}`))) {
    return undefined;
  }
  const marks = map[MAKES_PODS] || (isOthers && mayMakePods(map)) ? [[MAKES_PODS, true]] : [];
  const emptied = map[EMPTIED] || (Array.isArray(map.tolerations) && isBlank(map.tolerations)) ? [[EMPTIED, true]] : [];
  const entries = Object.entries(map).flatMap(([key, member]) => {
    const part = key === 'kind' && CHECKED_KIND.test(`${member}`) ? member : checkedParts(member, [key]);
    // Text under another key is some program's configuration, unless it is a whole manifest.
    const isSetting = typeof member === 'string' && key !== 'kind' && !CHECKED_KEY.test(key) && !isManifest(member);
    return part === undefined || isSetting ? [] : [[key, part]];
  });
  const all = [...marks, ...emptied, ...entries];
  return all.length > 0 ? Object.fromEntries(all) : undefined;
}

function isManifest(text: string): boolean {
  return text === WITHHELD || /^kind:/m.test(text);
}

function worstOf(comparisons: readonly Comparison[]): Comparison {
  return COMPARISONS[Math.max(0, ...comparisons.map((each) => COMPARISONS.indexOf(each)))];
}

function compareReadings(
  { reads = [], comparedWith = [] }: ShapingValue,
  keys: readonly string[],
  now: unknown,
  then: unknown,
): Comparison {
  const answers = (value: unknown): unknown[] => [
    reads.length === 1 && reads[0] === 'manifest' ? undefined : isTruthy(value),
    ...comparedWith.map((operand) =>
      typeof operand === 'number' ? Math.sign(Number(value ?? 0) - operand) : `${value ?? ''}` === `${operand}`,
    ),
    reads.includes('type') && (Array.isArray(value) ? 'list' : typeof value),
    reads.includes('keys') && typeof value === 'object' && Object.keys(value!).sort().join(),
    reads.includes('manifest') && checkedParts(value, keys),
    reads.includes('whole') && value,
  ];
  return isPlainObject(now) && Object.hasOwn(now, UNKNOWN) ? 'token' : compare(answers(now), answers(then));
}

function compare(now: unknown, then: unknown): Comparison {
  if (now === UNKNOWN) {
    return 'token';
  }
  if (isBlank(now) || isBlank(then)) {
    return isBlank(now) === isBlank(then) ? 'same' : 'differs';
  }
  if (typeof now === 'object' && typeof then === 'object') {
    const [a, b] = [now, then] as Array<Record<string, unknown>>;
    return worstOf(unique([a, b].flatMap(Object.keys)).map((key) => compare(own(a, key), own(b, key))));
  }
  if (typeof now === 'object' || typeof then === 'object') {
    return 'differs';
  }
  return then === WITHHELD ? 'withheld' : `${now}` === `${then}` ? 'same' : 'differs';
}
