import { acceleratedProblem } from './accelerated/rules';
import { Hardware, HardwareRequest, resolveHardware } from './hardware';
import {
  diskProblem,
  familyVersionProblem,
  imageHardwareProblem,
  releaseProblem,
  stockKubeletProblem,
  takesKubeletSettings,
} from './image-rules';
import { labelsProblem, taintsProblem } from './label-rules';
import { isWindows, MachineImage } from './machine-image';
import { conflictProblem, ManagedPoolOptions, NodeGroupOptions } from './node-group-options';
import { addressProblem, defaultMaxPods } from './pod-limit';
import { resolveSizes, SizeRequest, Sizes } from './sizes';
import { userDataProblem } from './user-data/options';
import { Join, UserDataRequest, userDataSizeProblem, userDataText } from './user-data/user-data';
import { Labels } from '../../../kubernetes/labels';
import { Taint } from '../../../kubernetes/taint';
import { skewProblem } from '../../../kubernetes/version-skew';
import { acceleratorLabels } from '../../../readers/eks/instances/accelerators';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { EFA_LABEL } from '../../../readers/eks/instances/efa';
import { Accelerator } from '../../../readers/eks/instances/instance-types';
import { GROUP_CAPACITY_LABEL } from '../../../readers/eks/labels';
import { IpFamily } from '../../../readers/eks/pod-network';
import { Refuse } from '../../terraform/errors';
import { mask } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';

/** A name's 63 characters, less the 26 that Terraform appends. */
const MAX_PREFIX_LENGTH = 37;
const CUSTOM_SUFFIX = '-custom-';

export const CAPACITY_TYPES: Record<CapacityType, string> = {
  'on-demand': 'ON_DEMAND',
  spot: 'SPOT',
  'capacity-block': 'CAPACITY_BLOCK',
};

/** The machines of a pool in one phase. */
export interface MachineRequest extends HardwareRequest {
  readonly image: MachineImage;
  /** The prop that holds the image, as messages name it. */
  readonly imageProp: string;
}

interface NodeGroupRequest {
  readonly cluster: EksCluster;
  readonly poolName: string;
  readonly options: ManagedPoolOptions;
  readonly sizes: SizeRequest;
  readonly machines: MachineRequest;
  readonly labels: Labels;
  readonly startupTaints: readonly Taint[];
  readonly permanentTaintsOf: (hardware: Hardware) => Taint[];
}

/** A node group that EKS would accept and whose nodes can join, before any resource exists. */
export interface NodeGroupPlan {
  readonly cluster: EksCluster;
  readonly poolName: string;
  readonly options: ManagedPoolOptions;
  readonly namePrefix: string;
  readonly hardware: Hardware;
  readonly image: MachineImage;
  readonly kubernetesVersion: string;
  readonly capacityType: CapacityType;
  readonly sizes: Sizes;
  /** The labels that EKS is given. */
  readonly labels: Labels;
  /** Those, and the one that EKS adds whose value synth knows. */
  readonly nodeLabels: Labels;
  readonly taints: readonly Taint[];
  readonly startupTaints: readonly Taint[];
  /** It may be a token. Undefined for an instance type that the table lacks. */
  readonly podSlots?: number;
  readonly userData?: string;
  /** What the user data was written from. */
  readonly userDataRequest: UserDataRequest;
}

export function planNodeGroup(request: NodeGroupRequest, refuse: Refuse): NodeGroupPlan {
  const { cluster, poolName, options, machines, startupTaints } = request;
  const { image, imageProp } = machines;
  const { kubernetesVersion = cluster.kubernetesVersion, capacityType = CapacityType.ON_DEMAND } = options;
  const hardware = resolveHardware(machines, refuse);
  const labels = {
    ...acceleratorLabels(hardware.accelerator),
    ...autoscalerLabels(hardware, options),
    ...(options.efa && { [EFA_LABEL]: 'true' }),
    ...request.labels,
  };
  const nodeLabels = { ...labels, [GROUP_CAPACITY_LABEL]: CAPACITY_TYPES[capacityType] };
  const taints = request.permanentTaintsOf(hardware);
  // On Windows the scheduler counts addresses by themselves, so the kubelet's limit need not.
  const isLinux = !isWindows(image.family);
  const podSlots = options.maxPods ?? (isLinux ? defaultMaxPods(hardware, cluster) : undefined);

  const join = image.imageId ? joinOf(cluster, nodeLabels, [...taints, ...startupTaints]) : undefined;
  // An image's own maxPods ignores prefixes and EKS's ceiling, so a custom one is given what EKS would have set.
  // With pod subnets a stock one is too: only new nodes use them, and new user data replaces the old nodes.
  const setsLimit = join !== undefined || (cluster._podSubnets !== undefined && takesKubeletSettings(image));
  const userDataRequest = { ...options, join, maxPods: setsLimit ? podSlots : options.maxPods };
  const userData = userDataText(image.family, userDataRequest);

  const problem =
    conflictProblem(options) ??
    imageHardwareProblem(imageProp, image, hardware) ??
    skewProblem(mask(kubernetesVersion), mask(cluster.kubernetesVersion)) ??
    familyVersionProblem(image.family, kubernetesVersion) ??
    releaseProblem(imageProp, image, kubernetesVersion) ??
    diskProblem(image, options.diskSizeGib) ??
    acceleratedProblem(options, hardware, image) ??
    labelsProblem(labels) ??
    taintsProblem([...taints, ...startupTaints]) ??
    (isLinux ? addressProblem(hardware.knownTypes, cluster, options.maxPods) : undefined) ??
    userDataProblem(image.family, options) ??
    stockKubeletProblem(image, options) ??
    userDataSizeProblem(userData);
  if (problem) {
    refuse(problem);
  }
  return {
    cluster,
    poolName,
    options,
    hardware,
    image,
    kubernetesVersion,
    capacityType,
    labels,
    nodeLabels,
    taints,
    startupTaints,
    podSlots,
    userData,
    userDataRequest,
    namePrefix: namePrefixOf(poolName, image),
    sizes: resolveSizes(request.sizes, refuse),
  };
}

/** EKS cannot switch a group between its own image and a custom one, and a new prefix makes Terraform replace it. */
function namePrefixOf(poolName: string, image: MachineImage): string {
  return poolName.slice(0, MAX_PREFIX_LENGTH - CUSTOM_SUFFIX.length) + (image.imageId ? CUSTOM_SUFFIX : '-');
}

/** By this the autoscaler knows to wait for a new node's GPUs, and does not add another node meanwhile. */
function autoscalerLabels({ accelerator }: Hardware, { autoscaled }: NodeGroupOptions): Labels {
  return autoscaled && accelerator === Accelerator.NVIDIA ? { 'k8s.amazonaws.com/accelerator': accelerator } : {};
}

function joinOf(cluster: EksCluster, labels: Labels, taints: readonly Taint[]): Join {
  const { clusterName, endpoint, certificateAuthority, serviceCidr, ipFamily } = cluster;
  return { clusterName, endpoint, certificateAuthority, serviceCidr, ipv6: ipFamily === IpFamily.IPV6, labels, taints };
}
