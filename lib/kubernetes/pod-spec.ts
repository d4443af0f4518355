import { HostAccess, readHostAccess } from './host-access';
import { HostPort, readContainerPorts, readHostPorts } from './host-ports';
import { currentKey, Labels, OS_LABEL, WINDOWS_BUILD_LABEL } from './labels';
import { PodFieldName } from './pod-fields';
import { Field } from './pod-spec-field';
import {
  ownSpreads,
  PodTerm,
  PREFERRED,
  readPodTerms,
  readSpreadConstraints,
  REQUIRED,
  Spread,
  SpreadConstraint,
} from './pod-terms';
import { meets, Requirement } from './requirement';
import { PodResources, readResources } from './resources';
import { NodeTerms, readLabelMap, readNodeTerms } from './selectors';
import { InlineVolume, PodClaim, readInlineVolumes, readPodClaims } from './storage';
import { tolerationProblem } from './syntax';
import { Toleration, UNKNOWN_TOLERATION } from './toleration';
import { nonEmpty } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

const DNS_POLICIES = ['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'];

/** What a pod spec asks of a node. */
export interface PodConstraints {
  readonly tolerations: readonly Toleration[];
  /** Its node selector. All must hold. */
  readonly requirements: readonly Requirement[];
  /** The terms of its required node affinity. One must hold. */
  readonly affinityTerms?: NodeTerms;
  /** The keys of its hard topology spread constraints. A node must have them all. */
  readonly topologyKeys?: readonly string[];
  /** What the three lists below ask of its own replicas. Without them, it is all that is known. */
  readonly spreads?: readonly Spread[];
  readonly podAffinity?: readonly PodTerm[];
  readonly podAntiAffinity?: readonly PodTerm[];
  readonly spreadConstraints?: readonly SpreadConstraint[];
  /** Absent where nothing states what it requests. */
  readonly resources?: PodResources;
  readonly hostPorts?: readonly HostPort[];
  readonly containerPorts?: readonly number[];
  readonly claims?: readonly PodClaim[];
  readonly inlineVolumes?: readonly InlineVolume[];
  readonly priorityClassName?: string;
  readonly runtimeClassName?: string;
  /** The operating system that it says it is for, in `os` or by what it selects. */
  readonly os?: string;
  readonly hostNetwork?: boolean;
  readonly hostAccess?: HostAccess;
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
  affinity.get('nodeAffinity').keysAmong([REQUIRED, PREFERRED]);
  const antiAffinity = readPodTerms(affinity.get('podAntiAffinity'));
  const hardSpreads = readSpreadConstraints(field('topologySpreadConstraints'));
  const selector = readLabelMap(field('nodeSelector'));
  const affinityTerms = readNodeTerms(affinity.get('nodeAffinity').get(REQUIRED));
  const os = field('os').get('name').text();
  const hostNetwork = field('hostNetwork').boolean() ?? field('hostNetwork').isUnknown;
  return {
    tolerations: field('tolerations').items().map(readToleration),
    requirements: selector,
    affinityTerms: os === 'windows' && !selectsWindows(selector) ? onWindows(affinityTerms) : affinityTerms,
    topologyKeys: hardSpreads.map(({ topologyKey }) => topologyKey),
    os: selectsWindows(selector, affinityTerms) ? 'windows' : os === UNKNOWN ? undefined : os,
    spreads: ownSpreads(antiAffinity, hardSpreads, podLabels, namespace),
    podAffinity: nonEmpty(readPodTerms(affinity.get('podAffinity'))),
    podAntiAffinity: nonEmpty(antiAffinity),
    spreadConstraints: nonEmpty(hardSpreads),
    resources: readResources(new Field(podSpec)),
    hostPorts: nonEmpty(readHostPorts(new Field(podSpec))),
    containerPorts: nonEmpty(readContainerPorts(new Field(podSpec))),
    claims: nonEmpty(readPodClaims(field('volumes'))),
    inlineVolumes: nonEmpty(readInlineVolumes(field('volumes'))),
    priorityClassName: field('priorityClassName').text() || undefined,
    runtimeClassName: field('runtimeClassName').text() || undefined,
    hostNetwork,
    hostAccess: readHostAccess(new Field(podSpec)),
    usesClusterDns: usesClusterDns(field('dnsPolicy'), hostNetwork),
  };
}

/** The scheduler ignores `os`, but a kubelet on Linux refuses a Windows pod. An empty term still selects nothing. */
function onWindows(terms?: NodeTerms): NodeTerms {
  const windows: Requirement = { key: OS_LABEL, operator: 'In', values: ['windows'] };
  return terms?.map((term) => (term.length > 0 ? [...term, windows] : term)) ?? [[windows]];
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

function usesClusterDns(field: Field, hostNetwork: boolean): boolean {
  const policy = field.text() ? field.oneOf(DNS_POLICIES) : 'ClusterFirst';
  return policy === 'ClusterFirstWithHostNet' || (policy === 'ClusterFirst' && !hostNetwork);
}
