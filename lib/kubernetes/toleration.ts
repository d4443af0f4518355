import { isHard, Taint, TaintEffect } from './taint';
import { allTrue, anyTrue, areEqual, OrUnknown, UNKNOWN } from '../util/unknown';

/** A toleration, in plain strings as Kubernetes spells it, so that it can go straight into any manifest or resource. */
export interface Toleration {
  /**
   * The key of the taint.
   *
   * @default - every key, which needs the operator `Exists`
   */
  readonly key?: string;

  /**
   * `Equal` or `Exists`.
   *
   * @default "Equal"
   */
  readonly operator?: string;

  /**
   * The value of the taint, for the operator `Equal`.
   *
   * @default - the empty value
   */
  readonly value?: string;

  /**
   * `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
   *
   * @default - every effect
   */
  readonly effect?: string;

  /**
   * How long the pod may stay after a `NoExecute` taint arrives.
   *
   * @default - forever
   */
  readonly tolerationSeconds?: number;
}

/** Stands for tolerations that only Terraform will know. */
export const UNKNOWN_TOLERATION: Toleration = { key: UNKNOWN, operator: UNKNOWN, effect: UNKNOWN };

/** Whether one toleration matches a taint. Any part of either may be unknown. */
export function matchesTaint({ key, operator, value = '', effect }: Toleration, taint: Taint): OrUnknown<boolean> {
  const keyMatches = !key || areEqual(key, taint.key);
  if (keyMatches === false) {
    return false;
  }
  const takesAnyValue = operator === UNKNOWN ? UNKNOWN : operator === 'Exists';
  const valueMatches = anyTrue([takesAnyValue, areEqual(value, taint.value ?? '')]);
  return allTrue([keyMatches, !effect || areEqual(effect, taint.effect), valueMatches]);
}

/** Whether a pod with these tolerations may be placed on a node with the taint. */
export function tolerates(tolerations: readonly Toleration[], taint: Taint): OrUnknown<boolean> {
  // A taint whose effect is unknown may turn out to keep no pod away.
  let answer: OrUnknown<boolean> = (taint.effect as string) === UNKNOWN ? UNKNOWN : !isHard(taint);
  for (let index = 0; index < tolerations.length && answer !== true; index++) {
    answer = matchesTaint(tolerations[index], taint) || answer;
  }
  return answer;
}

/** The narrowest toleration of a taint. One with no value is matched by key, since images differ on the value. */
export function tolerationOf({ key, value, effect }: Taint): Toleration {
  return value ? { key, operator: 'Equal', value, effect } : { key, operator: 'Exists', effect };
}

/** Those of `wanted` that add something to `present`, each once. */
export function missingTolerations(present: readonly Toleration[], wanted: readonly Toleration[]): Toleration[] {
  const missing: Toleration[] = [];
  for (const toleration of wanted) {
    if (![...present, ...missing].some((other) => covers(other, toleration))) {
      missing.push(toleration);
    }
  }
  return missing;
}

/** The tolerations that Kubernetes itself gives a pod. None covers `not-ready:NoSchedule`. */
export function impliedTolerations(daemon: boolean, hostNetwork: boolean): Toleration[] {
  const conditions = daemon ? ['disk-pressure', 'memory-pressure', 'pid-pressure', 'unschedulable'] : [];
  if (daemon && hostNetwork) {
    conditions.push('network-unavailable');
  }
  const byKey = (name: string, effect: TaintEffect): Toleration =>
    tolerationOf({ key: `node.kubernetes.io/${name}`, effect });
  return [
    ...['not-ready', 'unreachable'].map((name) => byKey(name, TaintEffect.NO_EXECUTE)),
    ...conditions.map((name) => byKey(name, TaintEffect.NO_SCHEDULE)),
  ];
}

/** Whether `wide` tolerates every taint that `narrow` does, for as long. */
function covers(wide: Toleration, narrow: Toleration): boolean {
  if (Object.values(wide).includes(UNKNOWN)) {
    return false;
  }
  return (
    (!wide.key || wide.key === narrow.key) &&
    (!wide.effect || wide.effect === narrow.effect) &&
    (wide.operator === 'Exists' || (narrow.operator !== 'Exists' && (wide.value ?? '') === (narrow.value ?? ''))) &&
    ((wide.tolerationSeconds ?? undefined) === undefined || wide.tolerationSeconds === narrow.tolerationSeconds)
  );
}
