/** A pod with the annotation `eks.amazonaws.com/compute-type: ec2` is captured by no profile. */
import { PodModel } from '../../model/workload';
import { isPlainObject, own } from '../../util/collections';
import { anyTrue, OrUnknown, UNKNOWN } from '../../util/unknown';
import { COMPUTE_TYPE_LABEL } from '../eks/labels';

type OptOut = PodModel['avoidsProfiles'];

/** Of a pod's annotations, masked. */
export function optOutIn(annotations: unknown): OptOut {
  const given = isPlainObject(annotations)
    ? (own(annotations, COMPUTE_TYPE_LABEL) ?? own(annotations, UNKNOWN))
    : annotations;
  return isEc2(given) || undefined;
}

/**
 * Of a release's masked values. No description says which pod an annotation reaches, so it is certain only for the one
 * pod of a release.
 */
export function optOutByValues(values: unknown, pods: ReadonlyArray<Pick<PodModel, 'kind' | 'name'>>): OptOut {
  if (!isPlainObject(values)) {
    return undefined;
  }
  const ofCoreDns = pods[0]?.name === 'coredns' && isEc2(values.computeType);
  const ofRelease = anyTrue([ofCoreDns, optOutIn(values.podAnnotations) ?? false]);
  if (ofRelease === true && pods.filter(({ kind }) => kind !== 'DaemonSet' && kind !== 'Job').length === 1) {
    return true;
  }
  return ofRelease !== false || hasAnnotation(values) ? UNKNOWN : undefined;
}

function isEc2(computeType: unknown): OrUnknown<boolean> {
  return computeType === UNKNOWN ? UNKNOWN : typeof computeType === 'string' && computeType.toLowerCase() === 'ec2';
}

function hasAnnotation(values: Record<string, unknown>): boolean {
  return Object.entries(values).some(
    ([key, inner]) =>
      isPlainObject(inner) &&
      (/annotations$/i.test(key) ? isEc2(own(inner, COMPUTE_TYPE_LABEL)) : hasAnnotation(inner)),
  );
}
