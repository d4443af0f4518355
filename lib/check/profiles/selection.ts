/** Which profile captures a pod. That is settled when the pod is created, before any scheduler sees it. */
import { ClusterModel } from '../../model/cluster';
import { ofKind } from '../../model/objects';
import { matchesPattern, Profile, ProfileSelector } from '../../model/profile';
import { PodModel, podNamespace, WorkloadModel } from '../../model/workload';
import { own, sortedBy } from '../../util/collections';
import { allTrue, anyTrue, OrUnknown, UNKNOWN } from '../../util/unknown';

/** The labels that say which program a pod runs. */
const NAMING_KEYS = ['app', 'k8s-app', 'app.kubernetes.io/name', 'app.kubernetes.io/instance'];

export interface DeclaredProfile {
  readonly profile: Profile;
  /** What creates it. */
  readonly part: WorkloadModel;
}

export interface Selection extends DeclaredProfile {
  /** Without it, the pod may be left to the pools. */
  readonly isCertain: boolean;
  /** The profile that the pod's label asks for, where that one does not select it. */
  readonly askedFor?: string;
}

/** By name, as the cloud tries them. What only nodes show counts only if no profile is declared. */
export function profilesOf({ workloads }: Pick<ClusterModel, 'workloads'>): DeclaredProfile[] {
  const all = workloads.flatMap((part) => ofKind('Profile', part.objects).map((profile) => ({ profile, part })));
  const declared = all.filter(({ profile }) => profile.selectors);
  return declared.length > 0 ? sortedBy(declared, ({ profile }) => profile.name) : all.slice(0, 1);
}

export class ProfileSelection {
  private readonly names: ReadonlySet<string>;

  constructor(
    private readonly profiles: readonly DeclaredProfile[],
    pods: readonly PodModel[],
  ) {
    const namesOf = ({ labels }: PodModel): string[] => NAMING_KEYS.map((key) => `${key}=${own(labels, key)}`);
    this.names = new Set(pods.flatMap(namesOf));
  }

  /** A DaemonSet's pods are left to the scheduler, in any namespace. */
  public of(pod: PodModel): Selection | undefined {
    if (pod.daemon || pod.avoidsProfiles === true) {
      return undefined;
    }
    const candidates = this.profiles.flatMap((each) => {
      const answer = this.selects(each.profile, pod);
      return answer === false ? [] : { ...each, isCertain: answer === true && !pod.avoidsProfiles };
    });
    const first = candidates.find(({ isCertain }) => isCertain) ?? candidates[0];
    const askedFor = first && own(pod.labels, first.profile.choiceLabel);
    if (askedFor === undefined || askedFor === UNKNOWN) {
      return first;
    }
    // The cloud gives that label to the pods that it has captured.
    if (!first.profile.selectors) {
      return { ...first, isCertain: true };
    }
    const named = candidates.filter(({ profile: { name, isNamePrefix } }) =>
      isNamePrefix ? askedFor.startsWith(name) : askedFor === name,
    );
    return named.pop() ?? { ...first, isCertain: false, askedFor };
  }

  private selects({ selectors, isUncertain }: Profile, pod: PodModel): OrUnknown<boolean> {
    const holds = (selector: ProfileSelector): OrUnknown<boolean> =>
      allTrue([
        matchesPattern(selector.namespace, podNamespace(pod)),
        ...Object.entries(selector.labels).map(([key, value]) => this.has(pod, key, value)),
      ]);
    return selectors ? allTrue([anyTrue(selectors.map(holds)), isUncertain ? UNKNOWN : true]) : UNKNOWN;
  }

  /** The labels of a pod that are not known are taken not to name another pod's program. */
  private has(pod: PodModel, key: string, value: string): OrUnknown<boolean> {
    if (key === UNKNOWN) {
      return UNKNOWN;
    }
    const { labels = { [UNKNOWN]: UNKNOWN }, otherLabelKeys = ['*'] } = pod;
    const mayHaveKey = /[*?]/.test(key) || otherLabelKeys.some((pattern) => matchesPattern(pattern, key));
    const mayHaveIt = mayHaveKey && own(labels, key) === undefined && !this.names.has(`${key}=${value}`);
    return anyTrue(
      Object.entries(labels).map(([itsKey, itsValue]) =>
        itsKey === UNKNOWN
          ? mayHaveIt && UNKNOWN
          : allTrue([matchesPattern(key, itsKey), matchesPattern(value, itsValue)]),
      ),
    );
  }
}
