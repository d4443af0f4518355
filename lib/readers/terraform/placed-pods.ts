/** Counts a pod once that both a PodPlacement announces and a resource of the app defines. */
import { isDeepStrictEqual } from 'node:util';
import { effectiveRequests } from '../../kubernetes/resources';
import { Toleration } from '../../kubernetes/toleration';
import { PodModel, podText, WorkloadModel } from '../../model/workload';

/**
 * Each placement whose tolerations, selector and requests one of the resources' pods has counts as that pod.
 *
 * It must still suit a node, since it alone knows the architectures of the images.
 */
export function lessPlacedPods(declared: readonly WorkloadModel[], found: readonly WorkloadModel[]): WorkloadModel[] {
  const open = new Set(found.flatMap(({ pods }) => pods.filter(({ origin }) => origin !== undefined)));
  return declared.map((workload) => {
    const [placement] = workload.pods;
    const users = placement?.standsIn ? [...open].filter((pod) => carries(pod, placement)) : [];
    const user = users.find(({ replicas }) => replicas === placement.replicas) ?? users[0];
    if (!user) {
      return workload;
    }
    open.delete(user);
    const note = `It is assumed to place ${podText(user)} at ${user.origin}, so their requests count once.`;
    return { ...workload, pods: [{ ...placement, repeated: true }], notes: [note] };
  });
}

function carries(pod: PodModel, placement: PodModel): boolean {
  const [wanted, given] = [placement, pod].map(({ resources }) => (resources ? effectiveRequests(resources, {}) : {}));
  return (
    placement.tolerations.every((each) => pod.tolerations.some((other) => textOf(other) === textOf(each))) &&
    placement.requirements.every((each) => pod.requirements.some((other) => isDeepStrictEqual(other, each))) &&
    Object.entries(wanted).every(([resource, amount]) => given[resource] === amount)
  );
}

function textOf({ key, operator, value, effect }: Toleration): string {
  return [key, operator || 'Equal', value, effect].join();
}
