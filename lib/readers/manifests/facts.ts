import { NO_OBJECT } from './contents';
import { Inventory, Operated } from './inventory';
import { unseenOf, workloadsOf } from './workloads';
import { WrittenPod } from './written-pod';
import { StatedFinding } from '../../model/finding';
import { InputRecord } from '../../model/inputs';
import { ClusterObject } from '../../model/objects';
import { PoolFacts } from '../../model/pool';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { PodModel, podText, TaintRemoval, WorkloadFacts } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';
import { removalsOf, removersAmong } from '../components';
import { startupKeysOf } from '../nodes/startup-keys';

/** A set of manifests, read. */
interface Contents {
  readonly workloads: readonly WrittenPod[];
  readonly objects: readonly ClusterObject[];
  readonly unseen: readonly Operated[];
  readonly otherKinds: readonly string[];
  readonly inputs?: readonly InputRecord[];
  /** What the user says that they remove. */
  readonly removals?: readonly TaintRemoval[];
}

/** For manifests that no construct declares, so that nothing says which DaemonSet is meant for every node. */
export function contentsOf(inventory: Inventory): Contents {
  const withDaemon = (written: WrittenPod): WrittenPod =>
    written.pod.kind === 'DaemonSet' ? { ...written, pod: { ...written.pod, daemon: 'selected-nodes' } } : written;
  return {
    workloads: workloadsOf(inventory).map(withDaemon),
    objects: inventory.objects,
    unseen: unseenOf(inventory),
    otherKinds: [...inventory.otherKinds].sort(),
  };
}

/** What the check is given of the manifests. Some of it depends on the pools, which may be declared later. */
export function factsOf(
  { workloads, objects, unseen, otherKinds, inputs = [], removals }: Contents,
  pools: readonly PoolFacts[],
): WorkloadFacts {
  const templates = pools.flatMap((pool) => pool.templates);
  const hasWindows = templates.some(({ os }) => os !== 'linux');
  const isSetAside = (pod: PodModel): boolean => !hasWindows && pod.os === 'windows';
  const pods = workloads.map(({ pod, isUncounted }): PodModel => (isUncounted ? { ...pod, replicas: UNKNOWN } : pod));
  const notes = pods.flatMap((pod) => {
    const reason = isSetAside(pod)
      ? 'is for Windows, and no declared pool is'
      : pod.replicas === 0 && 'has no replicas';
    return reason ? `${podText(pod)} at ${pod.origin} ${reason}, so it is not checked.` : [];
  });
  if (otherKinds.length > 0) {
    notes.push(`If an operator makes pods from these kinds, those are not checked: ${otherKinds.join(', ')}.`);
  }
  return {
    pods: pods.map((pod) => (isSetAside(pod) ? { ...pod, optional: true, isSetAside: true } : pod)),
    objects,
    removals: removalsOf(
      pods,
      removals,
      startupKeysOf(pools),
      removersAmong([...otherKinds, ...unseen.map(({ kind }) => kind)]),
    ),
    findings: unseen.map(unseenFinding),
    notes: [
      ...notes,
      ...inputs.filter(({ detail }) => detail === NO_OBJECT).map(({ path }) => `${path} ${NO_OBJECT}.`),
    ],
    inputs,
  };
}

function unseenFinding(resource: Operated): StatedFinding {
  const finding = unverifiable(
    `${podText(resource)} is a custom resource, so the pods that its operator makes are not checked.`,
    `add the output of \`kubectl get\` for the workloads that it owns, or ${ACKNOWLEDGE}.`,
  );
  return { ...finding, subject: resource };
}
