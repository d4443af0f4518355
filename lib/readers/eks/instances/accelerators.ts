/** What an accelerator means for the nodes of a pool, whether EKS or Karpenter launches them. */
import { Accelerator } from './instance-types';
import { Labels } from '../../../kubernetes/labels';
import { Taint, TaintEffect } from '../../../kubernetes/taint';

/** The resource that each device plugin offers. */
export const ACCELERATOR_RESOURCES: Record<Accelerator, string> = {
  nvidia: 'nvidia.com/gpu',
  neuron: 'aws.amazon.com/neuron',
};

/** NVIDIA's device plugin selects its nodes by this label. */
export function acceleratorLabels(accelerator?: Accelerator): Labels {
  return accelerator === Accelerator.NVIDIA ? { 'nvidia.com/gpu.present': 'true' } : {};
}

/**
 * The accelerator's taint, unless one of the pool's own has its key.
 *
 * That key is the resource's name, so EKS's admission lets a pod that asks for the resource tolerate it.
 */
export function acceleratorTaints(accelerator: Accelerator | undefined, own: readonly Taint[] = []): Taint[] {
  const key = accelerator && ACCELERATOR_RESOURCES[accelerator];
  return key && !own.some((taint) => taint.key === key)
    ? [{ key, value: 'true', effect: TaintEffect.NO_SCHEDULE }]
    : [];
}

/** The accelerator whose device plugin a pod must bring. Bottlerocket runs NVIDIA's itself, unless told not to. */
export function neededDevicePlugin(
  accelerator: Accelerator | undefined,
  isBottlerocket: boolean,
  { bottlerocketPluginOff }: DevicePluginContext,
): Accelerator | undefined {
  return accelerator === Accelerator.NVIDIA && isBottlerocket && !bottlerocketPluginOff ? undefined : accelerator;
}

export interface DevicePluginContext {
  /** The user data switches off Bottlerocket's own device plugin. */
  readonly bottlerocketPluginOff?: boolean;
}
