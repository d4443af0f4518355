/** Whether what an add-on needs is installed, and before it. */
import { Dependency } from './entry';
import { entryOf, settingOf } from './reader';
import {
  atMost,
  intersect,
  isEmpty,
  labelsMeeting,
  LabelValues,
  lookUp,
  NO_LABEL,
} from '../../../kubernetes/label-values';
import { ClusterModel } from '../../../model/cluster';
import { Severity, StatedFinding } from '../../../model/finding';
import { dimensionOf, NodeSet } from '../../../model/nodes';
import { NodeTemplate, PoolModel } from '../../../model/pool';
import { misconfigured } from '../../../model/remarks';
import { Stage } from '../../../model/stage';
import { ManagedAddon, PodModel, WorkloadModel } from '../../../model/workload';
import { own } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { isAbsent, isCoreOf } from '../../prerequisites';
import { isSymbolic } from '../../terraform/language/symbols';
import { describeShape } from '../shapes';

export function provides(pods: readonly PodModel[], { component }: Dependency): boolean {
  return pods.some((pod) => isCoreOf(component, pod));
}

export function dependencyFindings(addon: ManagedAddon, owner: WorkloadModel, cluster: ClusterModel): StatedFinding[] {
  const { needs, serves } = entryOf(addon.name) ?? {};
  if (!needs?.skipKey) {
    return [];
  }
  const { addonName, component, skipKey } = needs;
  const { workloads, allWorkloadsDeclared: isWhole } = cluster;
  const managed = workloads.find(({ managedAddons }) => managedAddons?.some(({ name }) => name === addonName));
  const provider = managed ?? workloads.find(({ pods }) => provides(pods, needs));
  const skip = settingOf(addon, skipKey) ?? 'false';
  const skips = isSymbolic(skip) || skip.toLowerCase() === 'true';
  const finding = (isProved: boolean | undefined, problem: string, fix: string): StatedFinding[] => [
    misconfigured(isProved ? Severity.ERROR : Severity.WARNING, `${addon.name} needs ${component}, ${problem}.`, fix),
  ];
  const setKey = `set ${skipKey} to true in the configuration.`;
  if (!provider) {
    const fix = `add OKE's add-on ${addonName}. Or install ${component} in another way, and ${setKey}`;
    return skips && !(isWhole && isAbsent(component, workloads))
      ? []
      : finding(isWhole, 'and nothing that is declared installs it', fix);
  }
  if (!managed && !skips) {
    return finding(isWhole, `which ${provider.path} installs, but OKE looks only for its own add-on`, setKey);
  }
  const agent = provider.pods.find((pod) => provides([pod], needs));
  const missed = serves && agent ? gpuPoolsWithout(agent, serves, cluster.pools) : [];
  if (missed.length > 0) {
    const problem = `whose selector keeps it off the GPU nodes of ${missed.map(({ name }) => name).join(', ')}`;
    return finding(false, problem, `let ${provider.path} select those nodes too, or their GPUs are not found.`);
  }
  return mayComeFirst(owner, provider, cluster)
    ? finding(false, `and does not wait for ${provider.path}, which installs it`, 'make it depend on that.')
    : [];
}

function gpuPoolsWithout({ requirements }: PodModel, maker: string, pools: readonly PoolModel[]): PoolModel[] {
  const selector = Object.entries(labelsMeeting(requirements));
  const isRuledOut = (nodes: NodeSet, key: string, wanted: LabelValues): boolean =>
    key !== UNKNOWN &&
    !dimensionOf(nodes, key) &&
    isEmpty(intersect(atMost(lookUp(nodes.labels, key) ?? NO_LABEL), atMost(wanted)));
  const isMissed = ({ nodes }: NodeTemplate): boolean =>
    nodes.types.some(({ name }) => describeShape(name).gpu === maker) &&
    selector.some(([key, wanted]) => isRuledOut(nodes, key, wanted));
  return pools.filter(({ templates }) => templates.some(isMissed));
}

/** Within a stack the library orders its own parts, and a plan does not hold the order. */
function mayComeFirst(addon: WorkloadModel, provider: WorkloadModel, { stacksBefore }: ClusterModel): boolean {
  const [first, then] = [provider.installation, addon.installation];
  if (!first || !then) {
    return false;
  }
  return first.stack === then.stack
    ? first.after.includes(addon.path) ||
        ([first.stage, then.stage].includes(Stage.UNORDERED) && !then.after.includes(provider.path))
    : own(stacksBefore, then.stack)?.includes(first.stack) === false;
}
