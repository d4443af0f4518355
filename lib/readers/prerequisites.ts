/** The components without which some add-ons cannot be installed, in any cloud. */
import { FEATURE_DISCOVERY_WORKER } from './components';
import { ClusterModel } from '../model/cluster';
import { Severity, StatedFinding } from '../model/finding';
import { ACKNOWLEDGE, misconfigured, withRemarks } from '../model/remarks';
import { isCertain, PodModel, podText, WorkloadModel } from '../model/workload';

export const CERT_MANAGER = 'cert-manager';
export const FEATURE_DISCOVERY = 'Node Feature Discovery';

/** Whether the pod is what others need of a component, and no extension of it that may itself come later. */
export function isCoreOf(component: string, pod: PodModel): boolean {
  return component === FEATURE_DISCOVERY
    ? FEATURE_DISCOVERY_WORKER.test(podText(pod))
    : isPartOf(component, pod) && new RegExp(`(^|${component}-)(controller|webhook)$|${component}$`).test(pod.name);
}

/** Whether no pod can be the component's. A chart's values may rename its pods, so their namespace counts too. */
export function isAbsent(component: string, workloads: readonly WorkloadModel[]): boolean {
  const mayBeIts = (pod: PodModel): boolean =>
    !pod.prerequisite && (isPartOf(component, pod) || isCoreOf(component, pod));
  return !workloads.some(({ pods }) => pods.some(mayBeIts));
}

/** Adds a finding for each pod whose prerequisite is absent. */
export function withPrerequisites(cluster: ClusterModel): ClusterModel {
  const { workloads, allWorkloadsDeclared } = cluster;
  const findingsOf = ({ pods }: WorkloadModel): StatedFinding[] =>
    pods
      .filter(({ prerequisite }) => prerequisite && isAbsent(prerequisite, workloads))
      .map((pod) =>
        misconfigured(
          allWorkloadsDeclared && isCertain(pod) ? Severity.ERROR : Severity.WARNING,
          `${podText(pod)} cannot be installed without ${pod.prerequisite}, and nothing declared installs that.`,
          `install ${pod.prerequisite} first. If something else does, declare its pods or ${ACKNOWLEDGE}.`,
        ),
      );
  return { ...cluster, workloads: workloads.map((each) => withRemarks(each, { findings: findingsOf(each) })) };
}

function isPartOf(component: string, { name, namespace }: PodModel): boolean {
  return name.includes(component) || namespace === component;
}
