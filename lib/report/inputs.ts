/** What was read, what was skipped and what could not be judged. */
import { ClusterModel } from '../model/cluster';
import { InputRecord } from '../model/inputs';
import { groupBy, uniqueBy } from '../util/collections';
import { count, listText } from '../util/wording';

type Outcome = InputRecord['outcome'];

/** What needs attention comes first. */
export const OUTCOME_TITLES: Readonly<Record<Outcome, string>> = {
  unjudged: 'Not judged',
  skipped: 'Skipped',
  read: 'Read',
};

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

export function inputGroups(all: readonly InputRecord[]): InputGroup[] {
  return (Object.keys(OUTCOME_TITLES) as Outcome[]).flatMap((outcome) => {
    const inputs = all.filter((input) => input.outcome === outcome);
    const title = `${OUTCOME_TITLES[outcome]}: ${count(inputs.length, 'input')}`;
    return inputs.length > 0 ? { outcome, title, inputs } : [];
  });
}

/** A line for each detail. Many files that were read as the same are only counted. */
export function inputLines({ outcome, inputs }: InputGroup): string[] {
  return [...groupBy(inputs, ({ detail }) => detail)].map(([detail, same]) => {
    const isCounted = outcome === 'read' && same.length > 3;
    return `${detail}: ${isCounted ? count(same.length, 'input') : listText(same.map(({ path }) => path))}`;
  });
}
