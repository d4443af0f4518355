import { groupBy } from '../../util/collections';
import { SeatedPod, Seating } from '../match/seating';

/** The pods that together remove a start-up taint. */
export interface Remover {
  readonly key: string;
  readonly controller?: SeatedPod;
  readonly onNode?: SeatedPod;
}

/** The removers of each key. One with a pod that is switched off removes nothing. */
export function removersOf(seating: Seating): Map<string, Remover[]> {
  const removers = seating.cluster.workloads.flatMap((workload) =>
    (workload.removals ?? []).flatMap(({ key, controllerPod, nodePod }) => {
      const find = (name?: string, onlyDaemon = false): SeatedPod | undefined =>
        seating.pods.find(
          (each) => each.workload === workload && each.pod.name === name && (each.pod.daemon || !onlyDaemon),
        );
      const [controller, onNode] = [find(controllerPod), find(nodePod, true)];
      return !controller === !controllerPod && !onNode === !nodePod ? [{ key, controller, onNode }] : [];
    }),
  );
  return groupBy(removers, ({ key }) => key);
}
