import { currentKey, Labels, NODE_NAME, OS_LABEL, WINDOWS_BUILD_LABEL } from './labels';
import { PodFieldName } from './pod-fields';
import { Field } from './pod-spec-field';
import { meets, Requirement } from './requirement';
import { expressionProblem, fieldProblem, keyProblem, tolerationProblem, valueProblem } from './syntax';
import { Toleration, UNKNOWN_TOLERATION } from './toleration';
import { own } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const UNKNOWN_REQUIREMENT: Requirement = { key: UNKNOWN, operator: UNKNOWN };
const DNS_POLICIES = ['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'];
const SELECTOR_OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist'];

/** A limit on how many replicas may share a value of a topology key. */
export interface Spread {
  readonly topologyKey: string;
  readonly perDomain: number;
  /** The limit holds only while there are fewer domains than this. */
  readonly minDomains?: number;
}

/** What a pod spec asks of a node. */
export interface PodConstraints {
  readonly tolerations: readonly Toleration[];
  /** Its node selector. All must hold. */
  readonly requirements: readonly Requirement[];
  /** The terms of its required node affinity. One must hold. */
  readonly affinityTerms?: ReadonlyArray<readonly Requirement[]>;
  /** The keys of its hard topology spread constraints. A node must have them all. */
  readonly topologyKeys?: readonly string[];
  readonly spreads?: readonly Spread[];
  /** The operating system that it says it is for, in `os` or by what it selects. */
  readonly os?: string;
  readonly hostNetwork?: boolean;
  /** Its DNS policy sends it to the cluster's DNS. */
  readonly usesClusterDns?: boolean;
}

/** A field of a pod spec. The compiler admits only those of the table. */
export function podField(podSpec: unknown, name: PodFieldName): Field {
  return new Field(podSpec).get(name);
}

/** Reads what a pod spec in Kubernetes spelling asks of a node. It throws `PodSpecError`. */
export function constraintsOf(podSpec: unknown, podLabels: Labels = {}, namespace?: string): PodConstraints {
  const field = (name: PodFieldName): Field => podField(podSpec, name);
  const affinity = field('affinity');
  affinity.keysAmong(['nodeAffinity', 'podAffinity', 'podAntiAffinity']);
  affinity.get('podAntiAffinity').keysAmong([REQUIRED, PREFERRED]);
  const antiAffinity = affinity.get('podAntiAffinity').get(REQUIRED).items();
  const hardSpreads = field('topologySpreadConstraints').items().filter(isHardSpread);
  const selector = readSelector(field('nodeSelector'));
  const affinityTerms = readNodeAffinity(affinity.get('nodeAffinity'));
  const os = field('os').get('name').text();
  const hostNetwork = field('hostNetwork').boolean() ?? field('hostNetwork').isUnknown;
  return {
    tolerations: field('tolerations').items().map(readToleration),
    // The scheduler ignores `os`, but a kubelet on Linux refuses a Windows pod.
    requirements: os === 'windows' ? [...selector, { key: OS_LABEL, operator: 'In', values: [os] }] : selector,
    affinityTerms,
    topologyKeys: hardSpreads.map(topologyKeyOf),
    os: selectsWindows(selector, affinityTerms) ? 'windows' : os === UNKNOWN ? undefined : os,
    spreads: readSpreads(
      antiAffinity.filter((term) => reaches(term, namespace)),
      hardSpreads,
      podLabels,
    ),
    hostNetwork,
    usesClusterDns: usesClusterDns(field('dnsPolicy'), hostNetwork),
  };
}

function selectsWindows(selector: readonly Requirement[], terms: readonly Requirement[][] = [[]]): boolean {
  const wantsWindows = (each: Requirement): boolean =>
    each.key === WINDOWS_BUILD_LABEL
      ? !meets(undefined, each)
      : currentKey(each.key) === OS_LABEL && meets('windows', each) && !meets('linux', each);
  return selector.some(wantsWindows) || terms.every((term) => term.some(wantsWindows));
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
function reaches(term: Field, givenNamespace: string | undefined): boolean {
  topologyKeyOf(term);
  const namespace = givenNamespace === UNKNOWN ? undefined : givenNamespace;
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
  const spread = hardSpreads
    .filter((rule) => isOwn(rule) && rule.get('maxSkew').integer() !== undefined)
    .map((rule) => ({
      topologyKey: topologyKeyOf(rule),
      perDomain: rule.get('maxSkew').integer()!,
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
