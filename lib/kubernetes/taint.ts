/** What a taint does to a pod that does not tolerate it. */
export enum TaintEffect {
  /** The pod is not placed on the node. */
  NO_SCHEDULE = 'NoSchedule',
  /** The pod is placed there only if no other node suits it. */
  PREFER_NO_SCHEDULE = 'PreferNoSchedule',
  /** The pod is not placed on the node, and is evicted if it is already there. */
  NO_EXECUTE = 'NoExecute',
}

/** A mark on a node that keeps away the pods that do not tolerate it. */
export interface Taint {
  /** A qualified name, such as `dedicated` or `example.com/gpu`. */
  readonly key: string;

  /**
   * A label value.
   *
   * @default - the taint has no value
   */
  readonly value?: string;

  /** What it does to a pod that does not tolerate it. */
  readonly effect: TaintEffect;
}

export const ARM64_TAINT: Taint = { key: 'arm64', value: 'true', effect: TaintEffect.NO_SCHEDULE };
export const SPOT_TAINT: Taint = { key: 'spot', value: 'true', effect: TaintEffect.NO_SCHEDULE };
export const WINDOWS_TAINT: Taint = { key: 'os', value: 'windows', effect: TaintEffect.NO_SCHEDULE };
export const BURSTABLE_TAINT: Taint = { key: 'burstable', value: 'true', effect: TaintEffect.NO_SCHEDULE };

/** Every node has it until its CNI runs. */
export const NOT_READY_TAINT: Taint = { key: 'node.kubernetes.io/not-ready', effect: TaintEffect.NO_SCHEDULE };

/** A kubelet with an external cloud provider sets it, and the cloud controller removes it. */
export const UNINITIALIZED_KEY = 'node.cloudprovider.kubernetes.io/uninitialized';

/** Whether it can keep a pod off a node. */
export function isHard(taint: Taint): boolean {
  return taint.effect !== TaintEffect.PREFER_NO_SCHEDULE;
}

/** A node may have only one taint with a given key and effect. */
export function collide(a: Taint, b: Taint): boolean {
  return a.key === b.key && a.effect === b.effect;
}

export function sameTaint(a: Taint, b: Taint): boolean {
  return collide(a, b) && (a.value ?? '') === (b.value ?? '');
}

/** `key=value:Effect`, as the kubelet and kubectl spell it. */
export function taintText(taint: Taint): string {
  return `${taint.key}${taint.value ? `=${taint.value}` : ''}:${taint.effect}`;
}

/** Reads the kubelet's spelling. */
export function parseTaint(text: string): Taint {
  const [, key, value, effect] = /^([^=:]*)=?([^:]*):?(.*)$/s.exec(text)!;
  return { key, ...(value && { value }), effect: effect as TaintEffect };
}
