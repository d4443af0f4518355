import { Refusal, Refusals } from './refusals';
import { DeclaredProfile, ProfileSelection, Selection } from './selection';
import { ClusterModel } from '../../model/cluster';
import { profileText } from '../../model/profile';
import { PodModel } from '../../model/workload';

/** What a profile makes of a pod that it captures, or may. */
export interface Capture extends Selection {
  readonly refusals: readonly Refusal[];
}

/** Returns a function that gives the capture of each pod. It costs nothing in a cluster that has no profile. */
export function capturing(
  cluster: ClusterModel,
  profiles: readonly DeclaredProfile[],
): (pod: PodModel) => Capture | undefined {
  if (profiles.length === 0) {
    return () => undefined;
  }
  const pods = cluster.workloads.flatMap((workload) => workload.pods);
  const [selections, reasons] = [new ProfileSelection(profiles, pods), new Refusals(cluster)];
  return (pod) => {
    const selection = selections.of(pod);
    if (!selection) {
      return undefined;
    }
    const { profile, askedFor: name, isCertain } = selection;
    const ofLabel: Refusal[] = name === undefined ? [] : [{ kind: 'other-profile', name, isCertain: false }];
    const capture = { ...selection, refusals: [...reasons.of(pod, profile), ...ofLabel] };
    // Where only nodes show a profile, nothing suggests that it selects a pod which it could not run.
    if (!profile.selectors && !isCertain) {
      return isRefused(capture) ? undefined : { ...capture, refusals: [] };
    }
    return capture;
  };
}

export function isRefused({ refusals }: Capture): boolean {
  return refusals.some(({ isCertain }) => isCertain);
}

/** Whether the pod is sure to run on the profile. */
export function isServed({ isCertain, refusals }: Capture): boolean {
  return isCertain && refusals.length === 0;
}

/** That the pools have no place for a pod proves nothing if a profile may run it. */
export function asLeftToPools(pod: PodModel, capture: Capture): PodModel {
  return capture.isCertain || isRefused(capture)
    ? pod
    : { ...pod, unknowns: [...(pod.unknowns ?? []), { kind: 'profile', profile: profileText(capture.profile) }] };
}
