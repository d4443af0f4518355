import { CPU, MEMORY, PODS } from './pod-groups';
import { Simulation } from './simulation';
import { PoolModel } from '../../model/pool';
import { groupBy, sum } from '../../util/collections';

/** How full a pool is once the pods are placed. A resource whose allocatable amount is unknown is left out. */
export interface PoolUsage {
  readonly nodes: number;
  readonly resources: Readonly<Record<string, { readonly requested: number; readonly allocatable: number }>>;
}

export function usageOf(simulation: Simulation): Map<PoolModel, PoolUsage> {
  const { resources } = simulation.groups;
  const byPool = groupBy(simulation.first().scheduler.packing.nodes, ({ kind }) => kind.template.pool);
  return new Map(
    [...byPool].map(([pool, nodes]) => {
      const figures = resources.flatMap((resource, index) => {
        const allocatable = sum(nodes.map((node) => node.allocatable[index]));
        const requested = allocatable - sum(nodes.map(({ free }) => free[index]));
        const isReported = [PODS, CPU, MEMORY].includes(index) || requested > 0;
        return 'name' in resource && Number.isFinite(allocatable) && allocatable > 0 && isReported
          ? [[resource.name, { requested, allocatable }]]
          : [];
      });
      return [pool, { nodes: nodes.length, resources: Object.fromEntries(figures) }];
    }),
  );
}
