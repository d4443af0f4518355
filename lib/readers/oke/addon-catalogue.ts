/** What the library knows about OKE's add-ons. Oracle publishes their configuration keys, but not their manifests. */
import { GPU_KEYS, NO_DEVICE_PLUGIN_LABEL } from './node-marks';
import { Architecture } from '../../kubernetes/architecture';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { Toleration } from '../../kubernetes/toleration';
import { Stage } from '../../model/stage';
import { Role, TaintRemoval } from '../../model/workload';
import { PlaceablePod } from '../charts/addon-pod';

export interface OkeAddonEntry {
  readonly pods: readonly PlaceablePod[];
  /** Undefined where Oracle does not say, so that the user must. */
  readonly architectures?: readonly Architecture[];
  /** Where it is not kube-system. */
  readonly namespace?: string;
  /** The cluster does not work without it. */
  readonly essential?: boolean;
  readonly removesTaints?: readonly TaintRemoval[];
  readonly stage?: Stage;
}

export const CORE_DNS = 'CoreDNS';
export const NVIDIA_PLUGIN = 'NvidiaGpuPlugin';

/** Oracle's taint for a pool that runs only critical add-ons. */
export const CRITICAL_ADDONS_ONLY: Toleration = { key: 'CriticalAddonsOnly', operator: 'Exists' };

/** The configuration keys that place the pods of nearly every add-on. Their values are JSON. */
export const PLACEMENT_KEYS = {
  tolerations: { path: 'tolerations' },
  nodeSelector: { path: 'nodeSelectors' },
  affinity: { path: 'affinity', replaces: true },
  topologySpreadConstraints: { path: 'topologySpreadConstraints' },
};

const ANY_NODE = [Architecture.AMD64, Architecture.ARM64];

export function deployment(name: string, replicasKey = 'numOfReplicas'): PlaceablePod {
  return { kind: 'Deployment', name, values: { ...PLACEMENT_KEYS, replicas: { path: replicasKey } } };
}

function nodeAgent(name: string, role?: Role): OkeAddonEntry {
  const spec = { tolerations: [{ operator: 'Exists' }], hostNetwork: true };
  return {
    pods: [{ kind: 'DaemonSet', name, role, spec, values: PLACEMENT_KEYS }],
    architectures: ANY_NODE,
    essential: true,
  };
}

function cni(name: string): OkeAddonEntry {
  return { ...nodeAgent(name), removesTaints: [{ key: NOT_READY_TAINT.key, nodePod: name }] };
}

/** Oracle keeps it to the shapes that it serves, so it needs no selector for the architecture. */
function devicePlugin(name: string, gpuLabel: string): OkeAddonEntry {
  const enabled = { key: NO_DEVICE_PLUGIN_LABEL, operator: 'NotIn', values: ['true'] };
  const required = { nodeSelectorTerms: [{ matchExpressions: [{ key: gpuLabel, operator: 'Exists' }, enabled] }] };
  const spec = { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } } };
  return { pods: [{ kind: 'DaemonSet', name, spec, values: PLACEMENT_KEYS }], architectures: ANY_NODE };
}

export const OKE_ADDONS: Readonly<Record<string, OkeAddonEntry>> = {
  [CORE_DNS]: {
    // Oracle does not say whether a configured list replaces the default one, so the default is repeated.
    pods: [{ ...deployment('coredns', 'minReplica'), role: 'dns', spec: { tolerations: [CRITICAL_ADDONS_ONLY] } }],
    architectures: ANY_NODE,
    essential: true,
  },
  KubeProxy: nodeAgent('kube-proxy', 'service-proxy'),
  Flannel: cni('kube-flannel-ds'),
  OciVcnIpNative: cni('vcn-native-ip-cni'),
  [NVIDIA_PLUGIN]: devicePlugin('nvidia-gpu-device-plugin', GPU_KEYS.nvidia),
  AmdGpuPlugin: devicePlugin('amdgpu-device-plugin-daemonset', GPU_KEYS.amd),
  ClusterAutoscaler: { pods: [{ ...deployment('cluster-autoscaler'), role: 'autoscaler' }] },
  CertManager: {
    pods: ['cert-manager', 'cert-manager-cainjector', 'cert-manager-webhook'].map((name) => deployment(name)),
    namespace: 'cert-manager',
    stage: Stage.WEBHOOKS,
  },
  KubernetesMetricsServer: { pods: [deployment('metrics-server')] },
};
