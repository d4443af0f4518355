import { valuesOf } from '../../check/match/select';
import { Requirement } from '../../kubernetes/requirement';
import { mayHaveLabel } from '../../model/nodes';
import { PoolModel } from '../../model/pool';
import { unique } from '../../util/collections';
import { typoOf } from '../../util/suggestion';

/** A label of the pool, as `key=value`, that one of the unmet requirements was probably meant to select. */
export function nearMiss(unmet: readonly Requirement[], { templates }: PoolModel): string | undefined {
  const valuesAt = (key: string): string[] =>
    unique(templates.flatMap(({ nodes }) => valuesOf(nodes, key).values ?? []));
  for (const { key, values = [] } of unmet.filter(({ operator }) => operator === 'In')) {
    const isKnown = templates.some(({ nodes }) => mayHaveLabel(nodes, key));
    const meantKey = isKnown
      ? key
      : typoOf(
          key,
          templates.flatMap(({ nodes }) => Object.keys(nodes.labels)),
        );
    const present = meantKey ? valuesAt(meantKey) : [];
    // Where the pool has the very label, it is only together with the others that it fails.
    const exact = values.find((value) => present.includes(value));
    const meant =
      exact === undefined ? values.map((value) => nearestOf(value, present)).find(Boolean) : !isKnown && exact;
    if (meant) {
      return `${meantKey}=${meant}`;
    }
  }
  return undefined;
}

/** One that differs by a slip, or by whole words at either end, as `hot-amd64` does from `hot`. */
function nearestOf(value: string, present: readonly string[]): string | undefined {
  const extendsWord = (long: string, short: string): boolean =>
    ['-', '_', '.'].some((mark) => long.startsWith(short + mark) || long.endsWith(mark + short));
  return (
    (value.length > 2 ? typoOf(value, present) : undefined) ??
    present.find((each) => extendsWord(each, value) || extendsWord(value, each))
  );
}
