/** The taints and labels that OKE itself gives a node. */
import { Shape } from './shapes';
import { INSTANCE_TYPE_LABEL, Labels, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { NodeProfile } from '../../model/profiles';

/** The key of a taint, and of a label with the value `true`. */
export const PREEMPTIBLE_KEY = 'oci.oraclecloud.com/oke-is-preemptible';

/** With the value `true`, it keeps OKE's device plugin off the node. */
export const NO_DEVICE_PLUGIN_LABEL = 'oci.oraclecloud.com/disable-gpu-device-plugin';

/** The key of a GPU node's taint, and of the label that the pool gives such a node. */
export const GPU_KEYS = { nvidia: 'nvidia.com/gpu', amd: 'amd.com/gpu' };

const FAULT_DOMAIN_LABEL = 'oci.oraclecloud.com/fault-domain';

// Images differ on the values of these taints. With none, placement tolerates them by key.
export const PREEMPTIBLE_TAINT: Taint = { key: PREEMPTIBLE_KEY, effect: TaintEffect.NO_SCHEDULE };
const NVIDIA_TAINT: Taint = { key: GPU_KEYS.nvidia, effect: TaintEffect.NO_SCHEDULE };
const AMD_TAINT: Taint = { key: GPU_KEYS.amd, effect: TaintEffect.NO_SCHEDULE };

export const OKE_LABELS: NonNullable<NodeProfile['varyingLabels']> = Object.fromEntries(
  [REGION_LABEL, ZONE_LABEL, FAULT_DOMAIN_LABEL, INSTANCE_TYPE_LABEL].map((key) => [
    key,
    [{ key, operator: 'Exists' }],
  ]),
);

/** The taints that OKE's bootstrap adds to the kubelet's flag. */
export function okeTaints({ gpu }: Shape, preemptible: boolean): Taint[] {
  return [
    // Older images give NVIDIA's taint to every GPU shape, so a pod for AMD's must bear either.
    ...(gpu ? [NVIDIA_TAINT] : []),
    ...(gpu === 'amd' ? [AMD_TAINT] : []),
    ...(preemptible ? [PREEMPTIBLE_TAINT] : []),
  ];
}

/** The labels that OKE gives a node for its machine. */
export function okeLabels({ name }: Shape, preemptible: boolean): Labels {
  return {
    [INSTANCE_TYPE_LABEL]: name,
    ...(preemptible && { [PREEMPTIBLE_KEY]: 'true' }),
  };
}
