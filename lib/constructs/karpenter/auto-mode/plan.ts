import { autoModeKeysProblem, inAutoModesLabels, inAutoModesWords, inKarpentersLabels } from './labels';
import { AutoModeNodePoolProps } from './props';
import { lifetimeProblem, SMALLEST_NODES } from '../../../readers/karpenter/auto-mode/limits';
import { DEFAULT_CLASS } from '../../../readers/karpenter/auto-mode/pools';
import { firstProblem } from '../../../util/validator';
import { Refuse } from '../../terraform/errors';
import { mask } from '../../terraform/tokens';
import { overridesProblem, replacedPropProblem } from '../crd/overrides';
import { LaunchPlan, launchProblem, LaunchRequest, planLaunches, staticPoolProblem } from '../launch/plan';
import { labelsProblem, requirementsProblem } from '../launch/restrictions';
import { KarpenterVersion, NEWEST_KNOWN_VERSION } from '../version';

export type AutoModePlan = LaunchPlan<AutoModeNodePoolProps>;

/** AWS does not say which Karpenter it runs. */
const VERSION = new KarpenterVersion(NEWEST_KNOWN_VERSION);

/** A pool that the API server would accept and Auto Mode can use, before any resource exists. */
export function planAutoModePool(request: LaunchRequest<AutoModeNodePoolProps>, refuse: Refuse): AutoModePlan {
  const { labels, props: given } = request;
  const problem = ownProblem(request) ?? autoModeKeysProblem(labels, given.requirements ?? []);
  if (problem) {
    refuse(problem);
  }
  const fail: Refuse = (message) => refuse(inAutoModesWords(message));
  const refuseIf = (found?: string): void => (found ? fail(found) : undefined);
  const props = { ...given, requirements: given.requirements?.map(inKarpentersLabels) };
  refuseIf(
    labelsProblem(labels, VERSION) ??
      requirementsProblem(props.requirements ?? [], VERSION) ??
      overridesProblem({ nodePoolSpec: props.nodePoolSpec }, VERSION),
  );
  const plan = planLaunches({ ...request, props }, fail, SMALLEST_NODES);
  refuseIf(firstProblem(plan.nodePools, (each) => launchProblem(each, plan)) ?? staticPoolProblem(plan));
  const nodePools = plan.nodePools.map((each) => ({
    ...each,
    requirements: each.requirements.flatMap(inAutoModesLabels),
  }));
  return { ...plan, nodePools };
}

function ownProblem({ props, poolName }: LaunchRequest<AutoModeNodePoolProps>): string | undefined {
  const { cluster, nodeClassSpec = {} } = props;
  if (!cluster._builtInPools) {
    return (
      `${cluster.node.path} is not in Auto Mode. Use an AutoModeEksCluster, or set autoModePools on an ` +
      'ExistingEksCluster that is. Elsewhere, use a KarpenterNodePool.'
    );
  }
  if (poolName === DEFAULT_CLASS) {
    return `The name "${poolName}" is that of the built-in pools' NodeClass, and its own would have it too. Set another poolName.`;
  }
  if (nodeClassSpec.instanceProfile && !props.nodeRoleArn) {
    return 'nodeClassSpec.instanceProfile needs nodeRoleArn, the role in that profile, for its access entry. Add it.';
  }
  const lifetime = lifetimeProblem(mask(props.expireAfter), mask(props.terminationGracePeriod));
  return lifetime ? `${lifetime}. Shorten one.` : replacedPropProblem(nodeClassSpec, props);
}
