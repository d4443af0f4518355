/** An add-on that cannot be installed without another. */
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { PodModel, podText, WorkloadModel } from '../../model/workload';

/** Whether the pod is one of a component, to judge by its name or its namespace. */
function isPartOf(component: string, { name, namespace }: PodModel): boolean {
  return name.includes(component) || namespace === component;
}

/** Whether it is the component's controller or its webhook, and no extension that may itself come later. */
export function isCoreOf(component: string, pod: PodModel): boolean {
  return isPartOf(component, pod) && new RegExp(`(^|${component}-)(controller|webhook)$|${component}$`).test(pod.name);
}

/** Adds a finding to each workload whose prerequisite is not among them. */
export function withPrerequisites(workloads: readonly WorkloadModel[], areAll = false): WorkloadModel[] {
  const isDeclared = (component: string): boolean =>
    workloads.some(({ pods }) => pods.some((pod) => !pod.prerequisite && isPartOf(component, pod)));
  return workloads.map((workload) => {
    const lacking = workload.pods.filter(({ prerequisite }) => prerequisite && !isDeclared(prerequisite));
    const findings = lacking.map((pod) => lacks(pod, areAll && !pod.unknowns?.length));
    return findings.length > 0 ? { ...workload, findings: [...(workload.findings ?? []), ...findings] } : workload;
  });
}

function lacks(pod: PodModel, isProved: boolean): StatedFinding {
  return {
    code: FindingCode.ADDON_MISCONFIGURED,
    severity: isProved ? Severity.ERROR : Severity.WARNING,
    headline: `${podText(pod)} cannot be installed without ${pod.prerequisite}, and nothing declared installs that.`,
    fix: `install ${pod.prerequisite} first. If something else does, declare its pods or acknowledge this.`,
  };
}
