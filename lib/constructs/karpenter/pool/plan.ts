import { imagesProblem } from './images';
import { kubeletProblem } from './kubelet';
import { KarpenterNodePoolProps } from './props';
import { acceleratorLabels } from '../../../readers/eks/instances/accelerators';
import { firstProblem } from '../../../util/validator';
import { EksCluster } from '../../eks/eks-cluster';
import { diskProblem } from '../../eks/nodes/image-rules';
import { MachineImage, OsFamily } from '../../eks/nodes/machine-image';
import { addressProblem } from '../../eks/nodes/pod-limit';
import { userDataProblem } from '../../eks/nodes/user-data/options';
import { userDataSizeProblem, userDataText } from '../../eks/nodes/user-data/user-data';
import { Refuse } from '../../terraform/errors';
import { known } from '../../terraform/tokens';
import { CUSTOM_FAMILY } from '../crd/field-notes';
import { overridesProblem } from '../crd/overrides';
import { ConsolidationPolicy } from '../launch/disruption';
import {
  LaunchPlan,
  launchProblem,
  LaunchRequest,
  NodePoolPlan,
  planLaunches,
  staticPoolProblem,
} from '../launch/plan';
import { labelsProblem, requirementsProblem } from '../launch/restrictions';
import { MAX_TERMS } from '../launch/selector-terms';

const BALANCED_SINCE = 14;

type PoolRequest = LaunchRequest<KarpenterNodePoolProps>;

/** A pool that the API server would accept and Karpenter can use, before any resource exists. */
export interface PoolPlan extends LaunchPlan<KarpenterNodePoolProps> {
  readonly cluster: EksCluster;
  readonly images: readonly MachineImage[];
  readonly family: OsFamily;
  /** The pool's own, or else the cluster's. */
  readonly kubernetesVersion: string;
  readonly userData?: string;
}

export function planPool(request: PoolRequest, refuse: Refuse): PoolPlan {
  const { props } = request;
  const refuseIf = (problem?: string): void => (problem ? refuse(problem) : undefined);
  refuseIf(versionedProblem(request));

  const launches = planLaunches(request, refuse);
  const { amiFamily = CUSTOM_FAMILY } = props.nodeClassSpec ?? {};
  const images = props.images ?? [MachineImage.eksOptimized(OsFamily.AL2023)];
  const family: OsFamily = amiFamily === CUSTOM_FAMILY ? images[0].family : amiFamily;
  const cluster = props.karpenter.cluster as EksCluster;
  const plan: PoolPlan = {
    ...launches,
    labels: { ...acceleratorLabels(launches.accelerator), ...request.labels },
    images,
    family,
    cluster,
    kubernetesVersion: props.kubernetesVersion ?? cluster.kubernetesVersion,
    // maxPods goes in the EC2NodeClass, where Karpenter counts it.
    userData: userDataText(family, { ...props, maxPods: undefined }),
  };
  refuseIf(
    firstProblem(plan.nodePools, (each) => nodePoolProblem(each, plan)) ??
      nodeClassProblem(plan) ??
      staticProblem(plan),
  );
  return plan;
}

/** What the CRDs of this version of Karpenter would refuse or drop. */
function versionedProblem({ props, labels }: PoolRequest): string | undefined {
  const version = props.karpenter._version;
  const isBalanced = props.disruption?.consolidationPolicy === ConsolidationPolicy.BALANCED;
  return (
    labelsProblem(labels, version) ??
    requirementsProblem(props.requirements ?? [], version) ??
    (isBalanced ? version.featureProblem('The consolidation policy Balanced', BALANCED_SINCE) : undefined) ??
    overridesProblem(props, version)
  );
}

function nodePoolProblem(pool: NodePoolPlan, plan: PoolPlan): string | undefined {
  const { cluster, props } = plan;
  const types = pool.typesUnknown ? [] : pool.candidates.flatMap(({ type }) => type ?? []);
  const shortage = addressProblem(types, cluster, props.maxPods);
  return (
    launchProblem(pool, plan, props.karpenter._estimateSettings()) ??
    (shortage && `${shortage} The pool may launch that type: instanceSizes, minVcpus or requirements leave it out.`)
  );
}

function nodeClassProblem({
  cluster,
  props,
  images,
  family,
  nodePools,
  accelerator,
  userData,
  kubernetesVersion,
}: PoolPlan): string | undefined {
  const { nodeClassSpec = {}, subnetIds = cluster.subnetIds } = props;
  if (!nodeClassSpec.subnetSelectorTerms && (known(subnetIds)?.length ?? 0) > MAX_TERMS) {
    return `The pool has ${subnetIds.length} subnets, and an EC2NodeClass lists ${MAX_TERMS}. Give fewer in subnetIds.`;
  }
  const ofImages = nodeClassSpec.amiSelectorTerms
    ? undefined
    : (imagesProblem(images, nodePools, accelerator, kubernetesVersion) ?? diskProblem(images[0], props.diskSizeGib));
  return (
    ofImages ??
    userDataProblem(family, props) ??
    kubeletProblem(family, props) ??
    userDataSizeProblem(nodeClassSpec.userData ?? userData)
  );
}

function staticProblem(plan: PoolPlan): string | undefined {
  const gate = 'settings.featureGates.staticCapacity';
  return plan.isStatic && !plan.props.karpenter._mayEnable(gate)
    ? `nodePoolSpec.replicas has no effect until Karpenter's value ${gate} is true. Set it.`
    : staticPoolProblem(plan);
}
