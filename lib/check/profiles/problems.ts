import { isRefused } from './capture';
import { selectionOn } from './refusals';
import { DeclaredProfile } from './selection';
import { ClusterModel, followsStack } from '../../model/cluster';
import { FindingCode } from '../../model/finding';
import { PartModel } from '../../model/part';
import { Stage } from '../../model/stage';
import { mustRun, PodModel, WorkloadModel } from '../../model/workload';
import { own } from '../../util/collections';
import { reachedFrom } from '../../util/graph';
import { UNKNOWN } from '../../util/unknown';
import { Feasibility, MatchedPod } from '../match/feasibility';
import { podTolerates } from '../match/match';
import { aboutPod, Problem, warningAbout } from '../problem';

/** Each captured pod can run on its profile and is created after it, and no DaemonSet waits for the profile's nodes. */
export function profileProblems(feasibility: Feasibility): Problem[] {
  const pods = feasibility.profiles.length > 0 ? feasibility.pods.filter(({ pod }) => mustRun(pod)) : [];
  const inUse = feasibility.profiles.find(
    ({ profile }) =>
      !profile.selectors || pods.some(({ capture }) => capture?.profile === profile && capture.isCertain),
  );
  return pods.flatMap((matched) =>
    matched.pod.daemon
      ? ((inUse && strayDaemonSet(matched, inUse)) ?? [])
      : (refused(matched) ?? tooEarly(matched, feasibility.cluster) ?? []),
  );
}

function refused(matched: MatchedPod): Problem | undefined {
  const { pod, capture } = matched;
  if (!capture?.refusals.length) {
    return undefined;
  }
  const code = capture.isCertain && isRefused(capture) ? FindingCode.UNSCHEDULABLE : FindingCode.UNVERIFIABLE;
  return aboutPod(matched, code, { kind: 'profile-refuses', pod, capture });
}

/** A pod that is created before its profile is left to the pools permanently. */
function tooEarly(matched: MatchedPod, cluster: ClusterModel): Problem | undefined {
  const { pod, workload, capture, uncaptured } = matched;
  if (!capture?.isCertain || uncaptured!.certain.length > 0) {
    return undefined;
  }
  // The pods of a rendered chart are among the manifests, and have its release for their origin.
  const isItsRelease = ({ address, pods }: WorkloadModel): boolean => pods.length === 0 && address === pod.origin;
  const installer = (pod.origin && cluster.workloads.find(isItsRelease)) || workload;
  return comesAfter(installer, capture.part, cluster)
    ? undefined
    : aboutPod(matched, FindingCode.UNVERIFIABLE, { kind: 'before-profile', pod, profile: capture.profile });
}

/** What something else creates is assumed to be in time. */
function comesAfter(later: WorkloadModel, profile: PartModel, cluster: ClusterModel): boolean {
  const { path, address, installation: first } = profile;
  if (later.unawaitedProfiles) {
    return !later.unawaitedProfiles.includes(address!);
  }
  if (!later.installation || !first) {
    return true;
  }
  if (later.installation.stack !== first.stack) {
    return followsStack(cluster, later.installation.stack, first.stack);
  }
  const parts = new Map<string, PartModel>([...cluster.pools, ...cluster.workloads].map((part) => [part.path, part]));
  const awaited = reachedFrom([later.path], (each) => parts.get(each)?.installation?.after ?? []);
  const isOfLaterStage = (each: string): boolean => {
    const { stage = Stage.UNORDERED } = parts.get(each)?.installation ?? {};
    return stage !== Stage.UNORDERED && stage > first.stage;
  };
  return awaited.has(path) || [later.path, ...awaited].some(isOfLaterStage);
}

/** Its controller makes a pod for each node that it tolerates and selects, and a profile's node takes no second pod. */
function strayDaemonSet(matched: MatchedPod, { profile }: DeclaredProfile): Problem | undefined {
  const { pod } = matched;
  const { taints } = profile.template;
  const selection = selectionOn(profile, pod);
  const isSelected = 'nodes' in selection && selection.undecided.length === 0;
  return isSelected && isWhollyKnown(pod) && taints.every((taint) => podTolerates(pod, taint) === true)
    ? warningAbout(matched, FindingCode.UNSCHEDULABLE, { kind: 'daemon-set-on-profile', pod, profile })
    : undefined;
}

/** Of a pod whose labels are not all known, such as a cloud's own, neither is the affinity that may keep it off. */
function isWhollyKnown({ labels, unknowns = [] }: PodModel): boolean {
  return labels !== undefined && own(labels, UNKNOWN) === undefined && unknowns.every(({ kind }) => kind === 'enabled');
}
