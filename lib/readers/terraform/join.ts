/** Joins what the app's other resources add to the parts that constructs declare. */
import { describedAs, merged } from './described-pools';
import { lessPlacedPods } from './placed-pods';
import { Contribution } from './resources';
import { PartModel } from '../../model/part';
import { PoolModel } from '../../model/pool';
import { WorkloadModel } from '../../model/workload';
import { named } from '../nodes/found-pool';

interface Parts {
  readonly pools: readonly PoolModel[];
  readonly workloads: readonly WorkloadModel[];
}

/** The declared workloads are read last, since some of what they say depends on all the pools. */
export function joinParts(
  declaredPools: readonly PoolModel[],
  readDeclared: (pools: readonly PoolModel[]) => WorkloadModel[],
  contributions: readonly Contribution[],
): Parts {
  const foundPools = contributions.flatMap(({ pools }) => pools);
  const pairs = describedAs(
    foundPools,
    declaredPools.filter(({ address }) => address === undefined),
  );
  const twins = new Map([...pairs].map(([found, described]) => [described, found]));
  const names = new Set(declaredPools.map(({ name }) => name));
  const pools = [
    ...declaredPools.map((pool) => (twins.has(pool) ? merged(pool, twins.get(pool)!) : pool)),
    ...foundPools.filter((pool) => !pairs.has(pool)).map((pool) => named(pool, names)),
  ];
  const found = contributions.flatMap(({ resource: { path, address }, workload, installation }) => {
    const facts = workload?.(pools);
    return facts && addsAnything(facts) ? { ...facts, path, address, installation } : [];
  });
  const workloads = [...lessPlacedPods(readDeclared(pools), found), ...found];
  // A resource may have added no part, or go by the path of its description.
  const paths = new Map([
    ...[...pools, ...workloads].map(({ path }) => [path, path] as const),
    ...[...pairs].map(([{ path }, described]) => [path, described.path] as const),
  ]);
  const renamed = <T extends PartModel>(part: T): T => {
    const after = part.installation?.after.flatMap((path) => paths.get(path) ?? []);
    return after ? { ...part, installation: { ...part.installation, after } } : part;
  };
  return { pools: pools.map(renamed), workloads: workloads.map(renamed) };
}

function addsAnything({ pods, objects = [], findings = [], notes = [] }: Omit<WorkloadModel, 'path'>): boolean {
  return pods.length + objects.length + findings.length + notes.length > 0;
}
