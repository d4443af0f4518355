import { Labels, NODE_NAME } from './labels';
import { Field } from './pod-spec-field';
import { meets, Requirement } from './requirement';
import { expressionProblem, fieldProblem, keyProblem, tolerationProblem, valueProblem } from './syntax';
import { Toleration, UNKNOWN_TOLERATION } from './toleration';
import { PodConstraints, Spread } from '../model/profiles';
import { own } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const UNKNOWN_REQUIREMENT: Requirement = { key: UNKNOWN, operator: UNKNOWN };
const DNS_POLICIES = ['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'];
const SELECTOR_OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist'];

/** Reads what a pod spec in Kubernetes spelling asks of a node. It throws `PodSpecError`. */
export function constraintsOf(podSpec: unknown, podLabels: Labels = {}, namespace?: string): PodConstraints {
  const spec = new Field(podSpec);
  const affinity = spec.get('affinity');
  affinity.keysAmong(['nodeAffinity', 'podAffinity', 'podAntiAffinity']);
  affinity.get('podAntiAffinity').keysAmong([REQUIRED, PREFERRED]);
  const antiAffinity = affinity.get('podAntiAffinity').get(REQUIRED).items();
  const hardSpreads = spec.get('topologySpreadConstraints').items().filter(isHardSpread);
  const spreadKeys = hardSpreads.map((spread) => ({ key: topologyKeyOf(spread), operator: 'Exists' }));
  const hostNetwork = spec.get('hostNetwork').boolean() ?? spec.get('hostNetwork').isUnknown;
  return {
    tolerations: spec.get('tolerations').items().map(readToleration),
    requirements: [...readSelector(spec.get('nodeSelector')), ...spreadKeys],
    affinityTerms: readNodeAffinity(affinity.get('nodeAffinity')),
    spreads: readSpreads(
      antiAffinity.filter((term) => reaches(term, namespace)),
      hardSpreads,
      podLabels,
    ),
    hostNetwork,
    usesClusterDns: usesClusterDns(spec.get('dnsPolicy'), hostNetwork),
  };
}

function readToleration(field: Field): Toleration {
  if (field.keysAmong(['key', 'operator', 'value', 'effect', 'tolerationSeconds']).includes(UNKNOWN)) {
    return UNKNOWN_TOLERATION;
  }
  const [key, operator, value, effect] = ['key', 'operator', 'value', 'effect'].map((name) => field.get(name).text());
  const toleration = { key, operator, value, effect, tolerationSeconds: field.get('tolerationSeconds').integer() };
  field.refuse(tolerationProblem(toleration));
  return toleration;
}

function readSelector(selector: Field): Requirement[] {
  return selector.keysAmong().map((key) => {
    const value = selector.get(key).text() ?? '';
    selector.get(key).refuse(keyProblem(key) ?? valueProblem(value));
    return { key, operator: 'In', values: [value] };
  });
}

function readNodeAffinity(nodeAffinity: Field): Requirement[][] | undefined {
  nodeAffinity.keysAmong([REQUIRED, PREFERRED]);
  const required = nodeAffinity.get(REQUIRED);
  if (required.value === undefined) {
    return undefined;
  }
  required.keysAmong(['nodeSelectorTerms']);
  const terms = required.get('nodeSelectorTerms').items();
  required.refuse(terms.length === 0 ? 'nodeSelectorTerms needs at least one term' : undefined);
  return terms.map((term) => {
    term.keysAmong(['matchExpressions', 'matchFields']);
    const [expressions, fields] = [term.get('matchExpressions').items(), term.get('matchFields').items()];
    return [
      ...expressions.map((item) => readRequirement(item, expressionProblem)),
      ...fields.map((item) => ({ ...readRequirement(item, fieldProblem), key: NODE_NAME })),
    ];
  });
}

function readRequirement(field: Field, problemOf?: (requirement: Requirement) => string | undefined): Requirement {
  if (field.keysAmong(['key', 'operator', 'values']).includes(UNKNOWN)) {
    return UNKNOWN_REQUIREMENT;
  }
  const values = field.get('values').items();
  const requirement = {
    key: field.get('key').text() ?? '',
    operator: field.get('operator').text() ?? '',
    values: values.map((value) => value.text() ?? ''),
  };
  field.refuse(problemOf?.(requirement));
  return requirement;
}

function isHardSpread(rule: Field): boolean {
  topologyKeyOf(rule);
  for (const field of [rule.get('maxSkew'), rule.get('minDomains')]) {
    field.refuse((field.integer() ?? 1) < 1 ? 'it must be at least 1' : undefined);
  }
  return rule.get('whenUnsatisfiable').oneOf(['DoNotSchedule', 'ScheduleAnyway']) === 'DoNotSchedule';
}

/** Whether a term is sure to cover the pod's own namespace. One that names none covers just that. */
function reaches(term: Field, namespace: string | undefined): boolean {
  topologyKeyOf(term);
  const [named, selector] = [term.get('namespaces').items(), term.get('namespaceSelector')];
  const knownLabels: Labels = namespace ? { 'kubernetes.io/metadata.name': namespace } : {};
  const readsOnlyKnown = selectorOf(selector).every(({ key }) => Object.hasOwn(knownLabels, key));
  return (
    (named.length === 0 && selector.value === undefined) ||
    named.some((name) => name.text() === namespace) ||
    (readsOnlyKnown && selects(selector, knownLabels))
  );
}

/** Only rules among a pod's own replicas count: the check does not weigh one workload against another. */
function readSpreads(antiAffinity: readonly Field[], hardSpreads: readonly Field[], labels: Labels): Spread[] {
  const isOwn = (rule: Field): boolean => selects(rule.get('labelSelector'), labels);
  const apart = antiAffinity.filter(isOwn).map((term) => ({ topologyKey: topologyKeyOf(term), perDomain: 1 }));
  // Without minDomains, a spread is met by however few domains there are.
  const spread = hardSpreads.filter(isOwn).map((rule) => ({
    topologyKey: topologyKeyOf(rule),
    perDomain: rule.get('maxSkew').integer() ?? Infinity,
    minDomains: rule.get('minDomains').integer() ?? 1,
  }));
  return [...apart, ...spread.filter(({ minDomains }) => minDomains > 1)];
}

function topologyKeyOf(rule: Field): string {
  const key = rule.get('topologyKey').text() ?? '';
  rule.get('topologyKey').refuse(key === '' ? 'it needs a label key' : undefined);
  return key;
}

function selects(selector: Field, labels: Labels): boolean {
  const holds = (requirement: Requirement): boolean =>
    ![requirement.key, requirement.operator, ...(requirement.values ?? [])].includes(UNKNOWN) &&
    meets(own(labels, requirement.key), requirement);
  return selector.value !== undefined && selectorOf(selector).every(holds);
}

function selectorOf(selector: Field): Requirement[] {
  selector.keysAmong(['matchLabels', 'matchExpressions']);
  const expressions = selector.get('matchExpressions').items();
  expressions.forEach((item) => item.get('operator').oneOf(SELECTOR_OPERATORS));
  return [...readSelector(selector.get('matchLabels')), ...expressions.map((item) => readRequirement(item))];
}

function usesClusterDns(field: Field, hostNetwork: boolean): boolean {
  const policy = field.text() ? field.oneOf(DNS_POLICIES) : 'ClusterFirst';
  return policy === 'ClusterFirstWithHostNet' || (policy === 'ClusterFirst' && !hostNetwork);
}
