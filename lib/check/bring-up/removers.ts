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
      const find = (name?: string, onlyDaemon = false): MatchedPod | undefined =>
        feasibility.pods.find(
          (each) => each.workload === workload && each.pod.name === name && (each.pod.daemon || !onlyDaemon),
        );
      const [controller, onNode] = [find(controllerPod), find(nodePod, true)];
      const isIncomplete = (controllerPod !== undefined && !controller) || (nodePod !== undefined && !onNode);
      return isIncomplete ? [] : [{ key, controller, onNode }];
    }),
  );
  return groupBy(removers, ({ key }) => key);
}

/** Whether nodes get Ready without a declared CNI. On Windows the CNI is part of the node's image. */
export function comesWithCni({ os }: NodeTemplate, { hasCni }: ClusterFacts): boolean {
  return hasCni || os === 'windows';
}
