/** Recognises the pods of well-known system components by name, in any chart or manifest. */
import { StartupTaint } from './startup-taint';
import { NOT_READY_TAINT } from '../kubernetes/taint';
import { PodProfile, Role, TaintRemoval } from '../model/profiles';

type NamedPod = Pick<PodProfile, 'kind' | 'name'>;

interface KnownRemover {
  readonly keys: readonly string[];
  readonly controllerPod?: RegExp;
  readonly nodePod?: RegExp;
}

const ROLES: ReadonlyArray<[Role, RegExp]> = [
  ['dns', /^Deployment (.*-)?(coredns|kube-dns)$/],
  ['service-proxy', /^DaemonSet kube-proxy$/],
  ['autoscaler', /^Deployment (.*-)?cluster-autoscaler$/],
  ['nvidia-device-plugin', /^DaemonSet (.*-)?nvidia-(gpu-)?device-plugin(-daemonset)?$/],
  ['neuron-device-plugin', /^DaemonSet (.*-)?neuron-device-plugin(-daemonset)?$/],
  ['amd-device-plugin', /^DaemonSet (.*-)?amd-?gpu-device-plugin(-daemonset)?$/],
];

const REMOVERS: readonly KnownRemover[] = [
  // The agent waits for the operator's CRDs, and it is the operator that removes the taint.
  {
    keys: [NOT_READY_TAINT.key, StartupTaint.CILIUM.key],
    controllerPod: /^Deployment cilium-operator$/,
    nodePod: /^DaemonSet cilium$/,
  },
  { keys: [NOT_READY_TAINT.key], nodePod: /^DaemonSet (aws-node|calico-node|kube-flannel-ds)$/ },
  { keys: [StartupTaint.EBS_CSI.key], nodePod: /^DaemonSet ebs-csi-node$/ },
  { keys: [StartupTaint.EFS_CSI.key], nodePod: /^DaemonSet efs-csi-node$/ },
  {
    keys: [StartupTaint.CLOUD_PROVIDER.key],
    controllerPod: /^(Deployment|DaemonSet) ((.*-)?cloud-controller-manager|(.*-)?cloud-provider-equinix-metal)$/,
  },
];

/** The keys that are only ever meant as start-up taints. */
export const KNOWN_STARTUP_KEYS: ReadonlySet<string> = new Set([
  ...REMOVERS.flatMap(({ keys }) => keys),
  'cni.istio.io/not-ready',
]);

export function knownRole(pod: NamedPod): Role | undefined {
  return ROLES.find(([, pattern]) => pattern.test(podText(pod)))?.[0];
}

/** What the workload declares that it removes, and what its pods are known to remove besides. */
export function removalsOf(pods: readonly NamedPod[], declared: readonly TaintRemoval[] = []): TaintRemoval[] {
  const find = (pattern?: RegExp): string | undefined =>
    pattern && pods.find((pod) => pattern.test(podText(pod)))?.name;
  const recognised = REMOVERS.flatMap((remover) => {
    const [controllerPod, nodePod] = [find(remover.controllerPod), find(remover.nodePod)];
    const isWhole = !remover.controllerPod === !controllerPod && !remover.nodePod === !nodePod;
    return isWhole ? remover.keys.map((key) => ({ key, controllerPod, nodePod })) : [];
  });
  return [...declared, ...recognised.filter(({ key }) => !declared.some((removal) => removal.key === key))];
}

/** `Deployment coredns`. */
export function podText({ kind, name }: NamedPod): string {
  return `${kind} ${name}`;
}
