/** Moves pods in a running cluster. Do it inside `tentatively`. */
import { highestPriority, preemptsBelow } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';
import { ANY, Node } from '../packing/packing';
import { PodGroup } from '../packing/pod-groups';
import { Applicant } from '../packing/scaler';
import { Scheduler } from '../packing/scheduler';

/** A pod that has left a node, and needs one that its volumes can follow it to. */
export function evictedFrom({ packing }: Scheduler, group: PodGroup, from: Node): Applicant {
  const keys = group.keeps?.map((label) => packing.groups.rules.keyOf(label)) ?? [];
  const follows = ({ domains }: Node): boolean =>
    keys.every((key) => domains[key] === from.domains[key] || [domains[key], from.domains[key]].includes(ANY));
  return { group, reach: group.reach, accepts: follows };
}

/** Cordons the node, and takes off all but its DaemonSets. Returns an entry for each replica. */
export function evictAll({ packing }: Scheduler, node: Node): PodGroup[] {
  packing.cordon(node);
  return [...node.pods]
    .filter(([{ pod }]) => !pod.daemon)
    .flatMap(([group, replicas]) => {
      packing.bind(group, node, -replicas);
      return Array<PodGroup>(replicas).fill(group);
    });
}

/** Returns those that find no node. One that waits for others, or for a skew to shrink, is tried again after them. */
export function strandedOf(scheduler: Scheduler, applicants: readonly Applicant[]): Applicant[] {
  const left = applicants.filter((applicant) => !findsNode(scheduler, applicant));
  return left.length < applicants.length ? strandedOf(scheduler, left) : left;
}

/** Whether the pod gets a node, if need be by preempting pods of lower priority. */
export function findsNode(scheduler: Scheduler, applicant: Applicant): boolean {
  if (scheduler.place(applicant)) {
    return true;
  }
  const { packing } = scheduler;
  const { group } = applicant;
  // A class that is not declared is assumed to preempt.
  const priority = group.pod.priority === UNKNOWN ? Infinity : preemptsBelow(group.pod);
  const clear = (node: Node): void =>
    [...node.pods]
      .filter(([{ pod }]) => !pod.daemon && highestPriority(pod) < priority)
      .forEach(([victim, replicas]) => packing.bind(victim, node, -replicas));
  const node =
    priority > 0 &&
    packing.tentatively(() => {
      packing.nodes.forEach(clear);
      return scheduler.place(applicant);
    });
  if (node) {
    clear(node);
    packing.bind(group, node);
  }
  return Boolean(node);
}
