/** What the Kubernetes API refuses. Each `Problem` function returns the rule that is broken, and accepts `UNKNOWN`. */
import { INSTANCE_TYPE_LABEL } from './labels';
import { Requirement } from './requirement';
import { TaintEffect } from './taint';
import { Toleration } from './toleration';
import { UNKNOWN } from '../util/unknown';

const NAME = /^[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?$/;
const NAME_RULE = "at most 63 letters, digits, '-', '_' and '.', starting and ending with a letter or digit";
const SUBDOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const KUBERNETES_DOMAIN = /(^|\.)(kubernetes|k8s)\.io\//;
const KUBELET_DOMAIN = /(^|\.)(node|kubelet)\.kubernetes\.io\//;
const EFFECTS: readonly string[] = Object.values(TaintEffect);

/** For the key of a label, a taint or a toleration. */
export function keyProblem(key: string): string | undefined {
  if (key === UNKNOWN) {
    return undefined;
  }
  const parts = key.split('/');
  if (parts.length > 2) {
    return "a key has at most one '/'";
  }
  if (parts.length === 2 && subdomainProblem(parts[0])) {
    return "the part before '/' is a lower-case DNS name of at most 253 characters";
  }
  return NAME.test(parts[parts.length - 1]) ? undefined : `the name in a key is ${NAME_RULE}`;
}

/** Whether a pool must leave the label alone: the kubelet refuses to start with it, or Kubernetes sets it itself. */
export function isReservedLabel(key: string): boolean {
  return key === INSTANCE_TYPE_LABEL || (KUBERNETES_DOMAIN.test(key) && !KUBELET_DOMAIN.test(key));
}

/** For the value of a label, a taint or a toleration. */
export function valueProblem(value: string): string | undefined {
  return value === '' || value === UNKNOWN || NAME.test(value) ? undefined : `a value is ${NAME_RULE}`;
}

/** For the name of a node, and of most other objects. */
export function subdomainProblem(name: string): string | undefined {
  return name === UNKNOWN || (name.length <= 253 && SUBDOMAIN.test(name))
    ? undefined
    : "a name is at most 253 lower-case letters, digits, '-' and '.', each part starting and ending with a letter or digit";
}

/** For the name of a namespace. */
export function dnsLabelProblem(name: string): string | undefined {
  return name.length <= 63 && !name.includes('.') && !subdomainProblem(name)
    ? undefined
    : "a name is at most 63 lower-case letters, digits and '-', starting and ending with a letter or digit";
}

export function tolerationProblem({ key, operator, value, effect, tolerationSeconds }: Toleration): string | undefined {
  if (operator === 'Gt' || operator === 'Lt') {
    return 'Gt and Lt need the feature gate TaintTolerationComparisonOperators, and the check takes only Equal and Exists';
  }
  if (operator && !['Equal', 'Exists', UNKNOWN].includes(operator)) {
    return 'the operator is Equal or Exists';
  }
  if (effect && effect !== UNKNOWN && !EFFECTS.includes(effect)) {
    return `the effect is one of ${EFFECTS.join(', ')}`;
  }
  if (!key && operator !== 'Exists' && operator !== UNKNOWN) {
    return 'a toleration with no key needs the operator Exists';
  }
  if (operator === 'Exists' && value && value !== UNKNOWN) {
    return 'the operator Exists takes no value';
  }
  if (tolerationSeconds !== undefined && effect !== TaintEffect.NO_EXECUTE && effect !== UNKNOWN) {
    return 'tolerationSeconds needs the effect NoExecute';
  }
  return (key ? keyProblem(key) : undefined) ?? valueProblem(value ?? '');
}

/** For an entry of `matchExpressions`. */
export function expressionProblem({ key, operator, values = [] }: Requirement): string | undefined {
  const counted = !values.includes(UNKNOWN);
  if (['In', 'NotIn'].includes(operator) && values.length === 0) {
    return `the operator ${operator} needs at least one value`;
  }
  if (['Exists', 'DoesNotExist'].includes(operator) && counted && values.length > 0) {
    return `the operator ${operator} takes no values`;
  }
  if (['Gt', 'Lt'].includes(operator) && counted && values.length !== 1) {
    return `the operator ${operator} takes exactly one value`;
  }
  if (!['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt', UNKNOWN].includes(operator)) {
    return 'the operator is one of In, NotIn, Exists, DoesNotExist, Gt, Lt';
  }
  return keyProblem(key) ?? values.map(valueProblem).find(Boolean);
}

/** For an entry of `matchFields`. */
export function fieldProblem({ key, operator, values = [] }: Requirement): string | undefined {
  if (!['metadata.name', UNKNOWN].includes(key) || !['In', 'NotIn', UNKNOWN].includes(operator)) {
    return 'matchFields selects only metadata.name, with In or NotIn';
  }
  return values.length === 1 ? subdomainProblem(values[0]) : 'matchFields takes exactly one value';
}
