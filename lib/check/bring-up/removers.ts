import { ClusterFacts } from '../../model/cluster';
import { NodeTemplate } from '../../model/pool';
import { groupBy } from '../../util/collections';
import { MatchedPod, Feasibility } from '../match/feasibility';

/** The pods that together remove a start-up taint. */
export interface Remover {
  readonly key: string;
  readonly controller?: MatchedPod;
  readonly onNode?: MatchedPod;
}

/** The removers of each key. One with a pod that is switched off removes nothing. */
export function removersOf(feasibility: Feasibility): Map<string, Remover[]> {
  const removers = feasibility.cluster.workloads.flatMap((workload) =>
    (workload.removals ?? []).flatMap(({ key, controllerPod, nodePod }) => {
      // Pods of one name may stand in several namespaces.
      const named = (name?: string): Array<MatchedPod | undefined> =>
        name === undefined
          ? [undefined]
          : feasibility.pods.filter((each) => each.workload === workload && each.pod.name === name);
      const onNodes = named(nodePod).filter((each) => !each || each.pod.daemon);
      return named(controllerPod).flatMap((controller) => onNodes.map((onNode) => ({ key, controller, onNode })));
    }),
  );
  return groupBy(removers, ({ key }) => key);
}

/** Whether nodes are assumed to get Ready without a declared CNI. On Windows the CNI is often a service of the host. */
export function comesWithCni({ os, hasOwnNetwork = false }: NodeTemplate, { hasCni }: ClusterFacts): boolean {
  return hasCni || hasOwnNetwork || os === 'windows';
}
