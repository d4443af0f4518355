import { ClusterModel } from '../../model/cluster';
import { isCertain } from '../../model/workload';
import { Cause } from '../cause';
import { Problem, verdictOf } from '../problem';

/**
 * That a cluster lacks a CNI, DNS, a service proxy or a taint's remover is proved only if all its pods are known.
 *
 * An app can declare what it does not install. Files cannot, so there it is enough that some of them are not checked.
 */
export function unlessUnseen(problem: Problem, { isFromFiles, allWorkloadsDeclared }: ClusterModel): Problem {
  return isFromFiles && !allWorkloadsDeclared && isLack(problem.cause)
    ? { ...problem, ...verdictOf(problem.code, false), unlessUnseen: true }
    : problem;
}

function isLack(cause: Cause): boolean {
  return cause.kind === 'taint-not-removed'
    ? cause.removers.length === 0 || !cause.removers.every(({ pod }) => isCertain(pod))
    : ['no-cni', 'no-dns', 'no-service-proxy'].includes(cause.kind);
}
