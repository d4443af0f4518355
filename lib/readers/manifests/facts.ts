import { Operated } from './inventory';
import { WrittenPod } from './written-pod';
import { podBears } from '../../check/match/fit';
import { Share, shareMeeting } from '../../check/match/node-match';
import { LABEL_ALIASES, OS_LABEL } from '../../kubernetes/labels';
import { meets, Requirement } from '../../kubernetes/requirement';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { Finding, FindingCode, messageOf, Severity } from '../../model/finding';
import { NodeProfile, PodProfile, WorkloadFacts } from '../../model/profiles';
import { podText } from '../known-pods';

/** A set of manifests, read. */
export interface Contents {
  readonly workloads: readonly WrittenPod[];
  readonly unseen: readonly Operated[];
  readonly otherKinds: readonly string[];
  readonly emptyFiles: readonly string[];
}

/** What the check is told about the manifests. Some of it hangs on the nodes, which may be declared later. */
export function factsOf(
  { workloads, unseen, otherKinds, emptyFiles }: Contents,
  nodes: readonly NodeProfile[],
): WorkloadFacts {
  const windows: Requirement = { key: OS_LABEL, operator: 'In', values: ['windows'] };
  const hasWindows = nodes.some((node) => shareMeeting([windows], node) !== Share.NONE);
  const isSetAside = (pod: PodProfile): boolean => !hasWindows && isForWindows(pod);
  const taints = nodes.flatMap((node) => node.taints).filter(({ effect }) => effect === TaintEffect.NO_SCHEDULE);
  const pods = workloads.map((written) => withAdmissionDoubt(written, taints));
  const notes = pods.flatMap((pod) => {
    const reason = isSetAside(pod)
      ? 'is for Windows, and no declared pool is'
      : pod.replicas === 0 && 'has no replicas';
    return reason ? `${podText(pod)} at ${pod.origin} ${reason}, so it is not judged.` : [];
  });
  if (otherKinds.length > 0) {
    notes.push(`If an operator makes pods from these kinds, those are not checked: ${otherKinds.join(', ')}.`);
  }
  return {
    pods: pods.map((pod) => (isSetAside(pod) ? { ...pod, optional: true } : pod)),
    findings: unseen.map(unseenFinding),
    notes: [...notes, ...emptyFiles.map((file) => `${file} holds no Kubernetes object.`)],
  };
}

function isForWindows({ requirements, affinityTerms = [[]] }: PodProfile): boolean {
  const wantsWindows = (each: Requirement): boolean =>
    (LABEL_ALIASES.get(each.key) ?? each.key) === OS_LABEL && meets('windows', each) && !meets('linux', each);
  return requirements.some(wantsWindows) || affinityTerms.every((term) => term.some(wantsWindows));
}

/** Some clusters let a pod tolerate the taint that is named after a resource that it asks for. */
function withAdmissionDoubt({ pod, extendedResources }: WrittenPod, taints: readonly Taint[]): PodProfile {
  const key = extendedResources.find((name) =>
    taints.some((each) => each.key === name && podBears(pod, each) === 'no'),
  );
  if (key === undefined) {
    return pod;
  }
  return {
    ...pod,
    doubt: `It asks for ${key}, and tolerates that taint only if the cluster runs ExtendedResourceToleration.`,
  };
}

function unseenFinding(resource: Operated): Omit<Finding, 'path'> {
  const message = messageOf(
    `${podText(resource)} is a custom resource, so the pods that its operator makes are not checked.`,
    [`At ${resource.origin}`],
    'add the output of `kubectl get` for the workloads that it owns, or acknowledge this.',
  );
  return { code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING, pod: resource.name, message };
}
