/** What was read, what was skipped and what could not be checked. */
import { Changes } from './baseline/changes';
import { ClusterModel } from '../model/cluster';
import { InputRecord } from '../model/inputs';
import { groupBy, uniqueBy } from '../util/collections';
import { count, listText, MAX_LISTED } from '../util/wording';

type Outcome = InputRecord['outcome'];

/** What needs attention comes first. */
export const OUTCOME_TITLES: Readonly<Record<Outcome, string>> = {
  unjudged: 'Not checked',
  skipped: 'Skipped',
  read: 'Read',
};

/** In a long list, the most paths that are named for one detail. */
const MAX_PATHS = 3;

/** The inputs with one outcome. */
export interface InputGroup {
  readonly outcome: Outcome;
  /** `Skipped: 3 inputs`. */
  readonly title: string;
  readonly inputs: readonly InputRecord[];
}

/** Those of the clusters, their pools and their workloads, once each. */
export function inputsOf(clusters: readonly ClusterModel[]): InputRecord[] {
  const parts = clusters.flatMap((cluster) => [cluster, ...cluster.pools, ...cluster.workloads]);
  return uniqueBy(
    parts.flatMap(({ inputs = [] }) => inputs),
    ({ path, outcome, detail }) => JSON.stringify([path, outcome, detail]),
  );
}

/** With `changes`, only what has come to be skipped or not checked. */
export function inputGroups(all: readonly InputRecord[], changes?: Changes): InputGroup[] {
  return (Object.keys(OUTCOME_TITLES) as Outcome[]).flatMap((outcome) => {
    const inputs = (changes?.newInputs ?? all).filter((input) => input.outcome === outcome);
    const title = `${OUTCOME_TITLES[outcome]}: ${count(inputs.length, changes ? 'new input' : 'input')}`;
    return inputs.length > 0 ? { outcome, title, inputs } : [];
  });
}

/** A line for each input. In a long list, those that were read or skipped for one reason share a line. */
export function inputLines({ outcome, inputs }: InputGroup): string[] {
  const sets =
    outcome === 'unjudged' || inputs.length <= MAX_LISTED
      ? inputs.map((input) => [input])
      : [...groupBy(inputs, ({ detail }) => detail).values()].sort((a, b) => b.length - a.length);
  return sets.map((same) => {
    const paths = same.map(({ path }) => path);
    return `${listText(paths, MAX_PATHS)}: ${same[0].detail}`;
  });
}
