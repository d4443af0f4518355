/** Recognises the pods of well-known system components by name, in any chart or manifest. */
import { EBS_ZONE_LABEL } from './eks/labels';
import { StartupTaint } from './nodes/startup-taint';
import { labelsWith, Requirements, UNKNOWN_LABEL } from '../kubernetes/label-values';
import { INSTANCE_TYPE_LABEL, REGION_LABEL, ZONE_LABEL } from '../kubernetes/labels';
import { NOT_READY_TAINT, UNINITIALIZED_KEY } from '../kubernetes/taint';
import { PodModel, podText, Role, TaintRemoval } from '../model/workload';
import { UNKNOWN } from '../util/unknown';

type NamedPod = Pick<PodModel, 'kind' | 'name' | 'namespace' | 'role'>;

/** Who serves a cluster, whatever its pods are called. */
export interface KnownRoles {
  /** The roles that some pod is declared to have. */
  readonly declared: readonly Role[];
  /** Those that the cluster serves by itself, unless a pod takes over. */
  readonly builtIn: readonly Role[];
}

interface KnownRole {
  readonly role: Role;
  readonly pattern: RegExp;
  /** The names under which a cluster comes with it. */
  readonly stockNames?: readonly string[];
  /** Each of several may serve some nodes, so one that is declared leaves room for others. */
  readonly perNode?: boolean;
}

interface KnownRemover {
  readonly keys: readonly string[];
  readonly controllerPod?: RegExp;
  readonly nodePod?: RegExp;
}

/** No pod of another kind is recognised. */
export const COMPONENT_KINDS = ['Deployment', 'DaemonSet'];

export const FEATURE_DISCOVERY_WORKER = /^DaemonSet (.*-)?(node-feature-discovery|nfd)-worker$/;
const CLOUD_CONTROLLER = /^(Deployment|DaemonSet) (.*-)?(cloud-controller-manager|cloud-provider-equinix-metal)$/;

const ROLES: readonly KnownRole[] = [
  { role: 'dns', pattern: /^Deployment (.*-)?(coredns|kube-dns)$/, stockNames: ['coredns', 'kube-dns'] },
  { role: 'service-proxy', pattern: /^DaemonSet kube-proxy$/, stockNames: ['kube-proxy'] },
  { role: 'autoscaler', pattern: /^Deployment (.*-)?cluster-autoscaler$/ },
  {
    role: 'nvidia-device-plugin',
    pattern: /^DaemonSet (.*-)?nvidia-(gpu-)?device-plugin(-daemonset)?$/,
    perNode: true,
  },
  { role: 'neuron-device-plugin', pattern: /^DaemonSet (.*-)?neuron-device-plugin(-daemonset)?$/, perNode: true },
  { role: 'amd-device-plugin', pattern: /^DaemonSet (.*-)?amd-?gpu-device-plugin(-daemonset)?$/, perNode: true },
  { role: 'efa-device-plugin', pattern: /^DaemonSet (.*-)?efa-(k8s-)?device-plugin(-.*)?$/, perNode: true },
  // The VPC CNI's half for Windows is in EKS's images.
  {
    role: 'windows-cni',
    pattern: /^DaemonSet (aws-node|calico-node-windows|kube-flannel-ds-windows(-.*)?)$/,
    perNode: true,
  },
];

const REMOVERS: readonly KnownRemover[] = [
  // The agent waits for the operator's CRDs, and it is the operator that removes the taint.
  {
    keys: [NOT_READY_TAINT.key, StartupTaint.CILIUM.key],
    controllerPod: /^Deployment cilium-operator$/,
    nodePod: /^DaemonSet cilium$/,
  },
  { keys: [NOT_READY_TAINT.key], nodePod: /^DaemonSet (aws-node|calico-node|kube-flannel-ds)$/ },
  { keys: [StartupTaint.EBS_CSI.key], nodePod: /^DaemonSet ebs-csi-node(-.*)?$/ },
  { keys: [StartupTaint.EFS_CSI.key], nodePod: /^DaemonSet efs-csi-node$/ },
];

/** These count in manifests only: what the pods of an add-on remove decides the order of the apply, which must not change. */
const OTHER_CNIS: readonly KnownRemover[] = [
  {
    keys: [NOT_READY_TAINT.key],
    nodePod: /^DaemonSet (canal|rke2-canal|weave-net|antrea-agent|kindnet|kube-ovn-cni)$/,
  },
];

/** It makes calico-node of an Installation. */
const CALICO_OPERATOR: KnownRemover = { keys: [NOT_READY_TAINT.key], controllerPod: /^Deployment tigera-operator$/ };

const perhaps = (...keys: string[]): Requirements => labelsWith(keys, UNKNOWN_LABEL);
const CLOUD_KEYS = [ZONE_LABEL, REGION_LABEL, INSTANCE_TYPE_LABEL];
const FEATURE_KEYS = ['feature.node.kubernetes.io/*', '*.feature.node.kubernetes.io/*'];

/** The first that matches holds. Most of these labels depend on the machine, which only the running node shows. */
const LABELLERS: ReadonlyArray<[RegExp, Requirements]> = [
  [/^DaemonSet (.*-)?ebs-csi-node(-.*)?$/, { [EBS_ZONE_LABEL]: { sameAs: ZONE_LABEL } }],
  [/^DaemonSet (.*-)?csi(-.*)?$/, perhaps('topology.*csi*/*', 'csi.*/*', 'topology.gke.io/*', 'topology.linode.com/*')],
  [/^DaemonSet (.*-)?topolvm-node$/, perhaps('topology.topolvm.io/*')],
  [/^DaemonSet (.*-)?localpv-node$/, perhaps('openebs.io/*')],
  [FEATURE_DISCOVERY_WORKER, perhaps(...FEATURE_KEYS)],
  [/^DaemonSet (.*-)?gpu-feature-discovery$/, perhaps('nvidia.com/*')],
  [/^Deployment (.*-)?gpu-operator$/, perhaps('nvidia.com/*', ...FEATURE_KEYS)],
  [/^DaemonSet (.*-)?amd-?gpu-labeller(-daemonset)?$/, perhaps('amd.com/*', 'beta.amd.com/*')],
  [
    /^\w+ (.*-)?aws-cloud-controller-manager$/,
    perhaps(...CLOUD_KEYS, 'topology.k8s.aws/*', 'k8s.io/cloud-provider-aws'),
  ],
  [/^\w+ (.*-)?hcloud-cloud-controller-manager$/, perhaps(...CLOUD_KEYS, 'instance.hetzner.cloud/*')],
  [/^\w+ (.*-)?oci-cloud-controller-manager$/, perhaps(...CLOUD_KEYS, 'oci.oraclecloud.com/*')],
  [CLOUD_CONTROLLER, perhaps(...CLOUD_KEYS)],
];

/** The role that a pod is declared to have, or else the one that its name suggests if no declaration says otherwise. */
export function roleOf(pod: NamedPod, { declared, builtIn }: KnownRoles): Role | undefined {
  const known = pod.role === undefined ? ROLES.find(({ pattern }) => pattern.test(podText(pod))) : undefined;
  if (!known) {
    return pod.role;
  }
  const isTaken = declared.includes(known.role) && !known.perNode;
  return isTaken || (builtIn.includes(known.role) && !isStockPod(pod, known)) ? undefined : known.role;
}

/** The labels that a pod is known to put on nodes. */
export function nodeLabelsOf(pod: NamedPod): Requirements | undefined {
  const text = podText(pod);
  return LABELLERS.find(([pattern]) => pattern.test(text))?.[1];
}

/**
 * What the workload declares that it removes, and what its pods are known to remove besides.
 *
 * An empty declaration says that it removes nothing. `startupKeys` are those of the pools' start-up taints.
 */
export function removalsOf(
  pods: readonly NamedPod[],
  declared: readonly TaintRemoval[] | undefined,
  startupKeys: readonly string[],
  others: readonly KnownRemover[] = [],
): TaintRemoval[] {
  // A driver may have several DaemonSets, each for some of the nodes.
  const namesLike = (pattern?: RegExp): Array<string | undefined> =>
    pattern ? pods.filter((pod) => pattern.test(podText(pod))).map(({ name }) => name) : [undefined];
  const removals = [...(declared ?? [])];
  for (const remover of declared?.length === 0 ? [] : [...REMOVERS, ...others, ...startupKeys.flatMap(removerByKind)]) {
    const keys = remover.keys.filter((key) => !declared?.some((removal) => removal.key === key));
    for (const controllerPod of namesLike(remover.controllerPod).slice(0, 1)) {
      for (const nodePod of namesLike(remover.nodePod)) {
        const isNew = (key: string): boolean => !removals.some((each) => each.key === key && each.nodePod === nodePod);
        removals.push(...keys.filter(isNew).map((key) => ({ key, controllerPod, nodePod })));
      }
    }
  }
  return removals;
}

/** The further removers to look for in manifests that have custom resources of these kinds. */
export function removersAmong(kinds: readonly string[]): KnownRemover[] {
  return [...OTHER_CNIS, ...(kinds.includes('Installation') ? [CALICO_OPERATOR] : [])];
}

/** These names are loose, so they count only where a pool has the taint. */
function removerByKind(key: string): KnownRemover | [] {
  if (key === UNINITIALIZED_KEY) {
    return { keys: [key], controllerPod: CLOUD_CONTROLLER };
  }
  // fsx.openzfs.csi.aws.com/agent-not-ready is removed by fsx-openzfs-csi-node.
  const driver = /^([a-z0-9.-]+)\.csi\.[^/]+\/agent-not-ready$/.exec(key)?.[1].replaceAll('.', '-');
  return driver ? { keys: [key], nodePod: new RegExp(`^DaemonSet (.*-)?${driver}-csi-node(-.*)?$`) } : [];
}

/** Whether it is the cluster's own, and no second one that is named like it. A chart's namespace defaults to its name. */
function isStockPod({ name, namespace = UNKNOWN }: NamedPod, { stockNames = [] }: KnownRole): boolean {
  return stockNames.includes(name) && ['kube-system', name, UNKNOWN].includes(namespace);
}
