/** What EKS and the kubelet refuse, beyond Kubernetes' own syntax. */
import { Labels } from '../../../kubernetes/labels';
import { isReservedLabel } from '../../../kubernetes/syntax';
import { Taint } from '../../../kubernetes/taint';
import { StartupTaint } from '../../../readers/nodes/startup-taint';
import { firstProblem } from '../../../util/validator';
import { show } from '../../terraform/errors';

/** Kubernetes allows a prefix of 253 characters besides; EKS and the provider count the whole key. */
const MAX_KEY_LENGTH = 63;
const MAX_TAINTS = 50;

export function labelsProblem(labels: Labels): string | undefined {
  return firstProblem(Object.entries(labels), ([key, value]) => {
    if (isReservedLabel(key) || key.startsWith('eks.amazonaws.com/')) {
      return `The label ${key} is reserved for Kubernetes or EKS, and a node that sets it may not join. Use a domain of your own.`;
    }
    if (value === '') {
      return `The label ${key} has an empty value, which EKS refuses. Give it one, such as "true".`;
    }
    return keyLengthProblem('label', key);
  });
}

export function taintsProblem(taints: readonly Taint[]): string | undefined {
  if (taints.length > MAX_TAINTS) {
    return `The pool has ${taints.length} taints, the library's included, and EKS takes ${MAX_TAINTS}. Remove some.`;
  }
  return firstProblem(taints, ({ key }) =>
    key === StartupTaint.CLOUD_PROVIDER.key
      ? `The kubelet sets the taint ${key} itself, and cannot register a node that has it twice. Remove it.`
      : keyLengthProblem('taint', key),
  );
}

function keyLengthProblem(kind: string, key: string): string | undefined {
  return key.length > MAX_KEY_LENGTH
    ? `The ${kind} key ${show(key)} has ${key.length} characters, and a node group takes ${MAX_KEY_LENGTH}. Shorten it.`
    : undefined;
}
