/** How a cluster differs from its baseline, as data and in words. */
import { AcknowledgedFinding, Finding } from '../../model/finding';
import { InputRecord } from '../../model/inputs';
import { poolsText } from '../../model/pool';
import { groupBy } from '../../util/collections';
import { count, listText } from '../../util/wording';

/** A pod and its pools, as the JSON report has them. */
export interface PodRecord {
  readonly path: string;
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly pools: readonly string[];
  readonly maybePools: readonly string[];
  /** The profile that runs it, or the one that may. */
  readonly profile?: string;
  readonly maybeProfile?: string;
}

/** A pool is gained if it has become possible or certain, and lost if it has become uncertain or impossible. */
export interface PodChange extends PodRecord {
  readonly gained: readonly string[];
  readonly lost: readonly string[];
  /** Only the phase after bootstrapping has this change. */
  readonly later?: boolean;
}

export interface Changes {
  /** The cluster that the baseline is about. */
  readonly cluster: string;
  /** The findings that the baseline has too, as they are worded now. */
  readonly unchanged: readonly Finding[];
  /** The findings of the baseline that are gone, as they were worded then. */
  readonly fixed: readonly Finding[];
  readonly newlyAcknowledged: readonly AcknowledgedFinding[];
  readonly changedPods: readonly PodChange[];
  readonly newPods: readonly PodRecord[];
  readonly gonePods: readonly PodRecord[];
  /** What is skipped or not checked, and was not so in the baseline. */
  readonly newInputs: readonly InputRecord[];
}

/** Pods to which the same has happened. */
interface ChangeGroup {
  /** `2 pods lost pool arm`. */
  readonly headline: string;
  readonly pods: readonly PodRecord[];
}

export function podKey({ path, kind, namespace, name }: Omit<PodRecord, 'pools' | 'maybePools'>): string {
  return JSON.stringify([path, kind, namespace, name]);
}

/** Losses first. One new pool is one group, however many pods gain it. */
export function changeGroups({ changedPods, newPods, gonePods }: Changes): ChangeGroup[] {
  const lossesFirst = [...changedPods].sort((a, b) => Number(b.lost.length > 0) - Number(a.lost.length > 0));
  return [
    ...[...groupBy(lossesFirst, changeText)].map(([text, pods]) => ({
      headline: `${count(pods.length, 'pod')} ${text}`,
      pods,
    })),
    { headline: count(newPods.length, 'new pod'), pods: newPods },
    { headline: `${count(gonePods.length, 'pod')} gone`, pods: gonePods },
  ].filter(({ pods }) => pods.length > 0);
}

export function changeGroupText({ headline, pods }: ChangeGroup): string {
  return `${headline}: ${listText(pods.map(namespacedText))}`;
}

/** `Deployment shop/web`. */
export function namespacedText({ kind, name, namespace }: Pick<PodRecord, 'kind' | 'name' | 'namespace'>): string {
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}

function changeText({ gained, lost, pools, maybePools, profile, later }: PodChange): string {
  const clause = (verb: string, names: readonly string[], isMaybe: boolean): string | [] => {
    const some = names.filter((name) => maybePools.includes(name) === isMaybe);
    return some.length > 0 ? `${verb} ${poolsText(some)}` : [];
  };
  const clauses = [
    clause('lost', lost, false),
    clause('may have lost', lost, true),
    clause('gained', gained, false),
    clause('may have gained', gained, true),
  ].flat();
  const stranded = profile
    ? `, since profile ${profile} runs it`
    : pools.length + maybePools.length === 0
      ? ', with no pool left'
      : '';
  return `${clauses.join(' and ')}${later ? ' after bootstrapping' : ''}${stranded}`;
}
