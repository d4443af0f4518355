import { PodModel } from '../../model/workload';
import { unique } from '../../util/collections';
import { suggestion } from '../../util/suggestion';
import * as is from '../terraform/rules';

/** Picks pods of one workload. What is left out matches any. */
interface PodFilter {
  readonly name?: string;
  readonly kind?: string;
  readonly namespace?: string;
}

export const POD_FILTER_FIELDS = { kind: is.resolved(is.string), namespace: is.resolved(is.string) };

/** A set of manifests can have thousands of names. */
const MAX_HINT_LENGTH = 400;

/** The pods that match. A filter that matches none is a mistake, which `fail` gets as the rest of a sentence. */
export function podsMatching(
  pods: readonly PodModel[],
  filter: PodFilter,
  fail: (problem: string) => never,
): readonly PodModel[] {
  return (['name', 'kind', 'namespace'] as const).reduce((left, key) => {
    const wanted = filter[key];
    const valueOf = (pod: PodModel): string => pod[key] ?? 'default';
    const matching = wanted === undefined ? left : left.filter((pod) => valueOf(pod) === wanted);
    if (wanted !== undefined && matching.length === 0) {
      const hint = suggestion(wanted, unique(left.map(valueOf)));
      const cut = hint.length > MAX_HINT_LENGTH ? `${hint.slice(0, MAX_HINT_LENGTH)}...` : hint;
      fail(`matches no pod: none has the ${key} "${wanted}". ${cut}`);
    }
    return matching;
  }, pods);
}
