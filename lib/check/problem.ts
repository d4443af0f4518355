/** Findings as data, and the severity that each gets. */
import { Cause } from './cause';
import { MatchedPod } from './match/feasibility';
import { FindingCode, Severity, Subject } from '../model/finding';
import { PoolModel } from '../model/pool';
import { isCertain } from '../model/workload';

export interface Problem {
  readonly code: string;
  readonly severity: Severity;
  readonly path: string;
  /** The Terraform address of the part that it is about. */
  readonly address?: string;
  readonly subject?: Subject;
  readonly pool?: string;
  readonly cause: Cause;
  /** It arises only once the cluster has bootstrapped. */
  readonly later?: boolean;
  /** Something is missing, which a workload that the check has not seen may provide. */
  readonly unlessUnseen?: boolean;
  /** It arises only with, or only without, some parts that may belong to another cluster. */
  readonly unknownMembers?: { readonly holds: 'with' | 'without'; readonly paths: readonly string[] };
}

/** A problem of a pod. It is only `unverifiable` if anything about the pod is unknown. */
export function aboutPod({ workload, pod }: MatchedPod, code: string, cause: Cause): Problem {
  const verdict = verdictOf(code, code !== FindingCode.UNVERIFIABLE && isCertain(pod));
  return { ...verdict, path: workload.path, address: workload.address, subject: pod, cause };
}

/** A risk to a pod, which is never an error. */
export function warningAbout({ workload, pod }: MatchedPod, code: string, cause: Cause): Problem {
  return { code, severity: Severity.WARNING, path: workload.path, address: workload.address, subject: pod, cause };
}

export function aboutPool({ path, address, name }: PoolModel, code: string, cause: Cause): Problem {
  return { code, severity: Severity.ERROR, path, address, pool: name, cause };
}

export function warningAboutPool(pool: PoolModel, code: string, cause: Cause): Problem {
  return { ...aboutPool(pool, code, cause), severity: Severity.WARNING };
}

/** An error needs a proof. */
export function verdictOf(code: string, isProved: boolean): Pick<Problem, 'code' | 'severity'> {
  return isProved ? { code, severity: Severity.ERROR } : { code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING };
}

/** The same for a problem in either phase. */
export function identity({ code, path, subject, pool, cause }: Problem): string {
  const named =
    'budget' in cause
      ? cause.budget.name
      : 'claim' in cause
        ? cause.claim
        : 'resource' in cause
          ? cause.resource
          : undefined;
  const detail = 'key' in cause ? cause.key : cause.kind === 'stated' ? cause.headline : named;
  return JSON.stringify([code, path, subject?.kind, subject?.name, subject?.namespace, pool, cause.kind, detail]);
}
