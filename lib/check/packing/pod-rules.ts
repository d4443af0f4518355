/** Works out once which pods each term of affinity, anti-affinity or spread selects. */
import { Reach } from './node-kinds';
import { Labels } from '../../kubernetes/labels';
import {
  looksIn,
  NAMESPACE_LABEL,
  PodTerm,
  REVISION_LABELS,
  selectorFor,
  SpreadConstraint,
} from '../../kubernetes/pod-terms';
import { Requirement } from '../../kubernetes/requirement';
import { selects } from '../../kubernetes/selectors';
import { namespaceOf, ofKind } from '../../model/objects';
import { objectsOf, PodModel, podNamespace } from '../../model/workload';
import { cached, groupBy, own, unique } from '../../util/collections';
import { allTrue, areEqual, OrUnknown, UNKNOWN } from '../../util/unknown';
import { Feasibility, FeasibleNodes, MatchedPod } from '../match/feasibility';

export const TOLERATE_ALL = [{ operator: 'Exists' }];
const ANY_LABELS: Labels = { [UNKNOWN]: UNKNOWN };

/** A count of some pods in each domain of a topology key. */
export interface Tally {
  readonly id: number;
  /** The index of the key. */
  readonly key: number;
  /** Only pods on these nodes count, and only these nodes form domains. */
  readonly scope?: Reach;
  /** A cordon is a taint, so a cordoned node forms no domain either. */
  readonly honorsTaints?: boolean;
  readonly members: readonly PodModel[];
}

export interface SpreadRule {
  readonly tally: Tally;
  readonly maxSkew: number;
  readonly minDomains: number;
  readonly countsItself: boolean;
}

interface Affinity {
  /** One for each term. A pod counts only if it matches all the terms. */
  readonly tallies: readonly Tally[];
  /** Its first replica may then go anywhere. */
  readonly matchesItself: boolean;
  /** Pods whose labels are not known may match too. */
  readonly isOpen: boolean;
}

export interface PodRules {
  /** Those that count it. */
  readonly counted: Tally[];
  /** It must be in a domain where these count none: by its own anti-affinity, and by that of other pods. */
  readonly avoids: Tally[];
  readonly avoidedBy: Tally[];
  readonly spreads: SpreadRule[];
  affinity?: Affinity;
}

/** One revision of a pod, as other pods' terms see it. */
export interface Peer {
  readonly pod: PodModel;
  readonly labels: Labels;
  readonly rules: PodRules;
  /** The next revision, where a term can tell the two apart. */
  readonly next?: Peer;
}

export class Rules {
  public readonly keys: string[] = [];

  private readonly peers: ReadonlyMap<PodModel, Peer>;
  private readonly namespaces: ReadonlyMap<string, Labels>;
  private readonly all: readonly Peer[];
  /** The pods that run on a profile's nodes, of which it is not known in which domain each is. */
  private readonly captured: ReadonlySet<PodModel>;
  private readonly byLabel = new Map<string, Map<string | undefined, Peer[]>>();
  private tallyCount = 0;

  constructor(
    private readonly feasibility: Feasibility,
    pods: readonly MatchedPod[],
    private readonly reachOf: (feasible: FeasibleNodes) => Reach,
  ) {
    const objects = objectsOf(feasibility.cluster.workloads);
    this.namespaces = new Map(ofKind('Namespace', objects).map(({ name, labels }) => [name, labels]));
    this.captured = new Set(pods.flatMap(({ pod, capture }) => (capture?.isCertain ? pod : [])));
    this.peers = new Map(pods.map(({ pod }, index) => [pod, peerOf(pod, `${index}`)]));
    this.all = [...this.peers.values()].flatMap((peer) => (peer.next ? [peer, peer.next] : peer));
    for (const peer of this.all.filter(({ pod }) => !this.captured.has(pod))) {
      this.addAntiAffinity(peer);
      this.addAffinity(peer);
      peer.pod.spreadConstraints?.forEach((constraint) => this.addSpread(peer, constraint));
    }
  }

  public peerOf(pod: PodModel): Peer {
    return this.peers.get(pod)!;
  }

  /** The pods of a namespace that a selector certainly selects. */
  public selectedBy(selector: readonly Requirement[] | undefined, namespace: string): PodModel[] {
    const isSelected = (peer: Peer): boolean =>
      peer === this.peerOf(peer.pod) && namespaceOf(peer.pod) === namespace && selects(selector, peer.labels) === true;
    return this.candidates(selector)
      .filter(isSelected)
      .map(({ pod }) => pod);
  }

  public keyOf(label: string): number {
    return this.keys.includes(label) ? this.keys.indexOf(label) : this.keys.push(label) - 1;
  }

  private addAntiAffinity(peer: Peer): void {
    const { podAntiAffinity, spreads = [] } = peer.pod;
    const add = (topologyKey: string, selected: readonly Peer[]): void => {
      peer.rules.avoids.push(this.tally(topologyKey, selected));
      const others = selected.filter((other) => other !== peer);
      const holders = others.length > 0 ? this.tally(topologyKey, [peer]) : undefined;
      others.forEach(({ rules }) => rules.avoidedBy.push(holders!));
    };
    podAntiAffinity?.forEach((term) => add(term.topologyKey, this.matching(peer, [term])));
    if (!podAntiAffinity) {
      spreads.filter(({ minDomains }) => !minDomains).forEach(({ topologyKey }) => add(topologyKey, [peer]));
    }
  }

  private addAffinity(peer: Peer): void {
    const terms = peer.pod.podAffinity;
    if (terms) {
      const selected = this.matching(peer, terms);
      const mayMatch = [
        ...this.candidates(selectorFor(terms[0], peer.labels)),
        ...this.withUnknown(selectorFor(terms[0], peer.labels)),
      ];
      peer.rules.affinity = {
        tallies: terms.map(({ topologyKey }) => this.tally(topologyKey, selected)),
        matchesItself: selected.includes(peer),
        isOpen: mayMatch.some((other) => this.matches(peer, terms, other) === UNKNOWN),
      };
    }
  }

  private addSpread(peer: Peer, constraint: SpreadConstraint): void {
    const { pod } = peer;
    const { topologyKey, maxSkew, minDomains = 1, ignoresAffinity, honorsTaints } = constraint;
    if (maxSkew === UNKNOWN || !selectorFor(constraint, peer.labels)?.length) {
      return;
    }
    const scope = this.feasibility.select({
      ...(ignoresAffinity ? { topologyKeys: pod.topologyKeys, requirements: [] } : pod),
      tolerations: honorsTaints ? pod.tolerations : TOLERATE_ALL,
    });
    const selected = this.matching(peer, [constraint]);
    const tally = this.tally(topologyKey, selected, { scope: this.reachOf(scope), honorsTaints });
    peer.rules.spreads.push({ tally, maxSkew, minDomains, countsItself: selected.includes(peer) });
  }

  private tally(topologyKey: string, peers: readonly Peer[], nodes: Pick<Tally, 'scope' | 'honorsTaints'> = {}): Tally {
    const tally = {
      id: this.tallyCount++,
      key: this.keyOf(topologyKey),
      ...nodes,
      members: peers.map(({ pod }) => pod),
    };
    peers.forEach(({ rules }) => rules.counted.push(tally));
    return tally;
  }

  private matching(owner: Peer, terms: readonly PodTerm[]): Peer[] {
    return this.candidates(selectorFor(terms[0], owner.labels)).filter(
      (peer) => this.matches(owner, terms, peer) === true,
    );
  }

  private matches(owner: Peer, terms: readonly PodTerm[], other: Peer): OrUnknown<boolean> {
    const [here, there] = [podNamespace(owner.pod), podNamespace(other.pod)];
    const isOwn = owner.pod === other.pod || areEqual(here, there);
    // Only its own manifest shows a namespace's labels.
    const others =
      this.namespaces.get(there) ??
      (this.feasibility.cluster.allWorkloadsDeclared && there !== UNKNOWN ? {} : ANY_LABELS);
    const labels = { ...others, [NAMESPACE_LABEL]: there };
    const answer = allTrue(
      terms.flatMap((term) => [selects(selectorFor(term, owner.labels), other.labels), looksIn(term, labels, isOwn)]),
    );
    return answer && this.captured.has(other.pod) ? UNKNOWN : answer;
  }

  /** At least the pods that a selector certainly selects. An index keeps that from costing a look at every pod. */
  private candidates(selector: readonly Requirement[] | undefined): readonly Peer[] {
    const lists = selector?.flatMap(({ key, operator, values = [] }) =>
      operator === 'In' ? [unique(values).flatMap((value) => this.index(key).get(value) ?? [])] : [],
    );
    return lists
      ? lists.reduce<readonly Peer[]>((least, list) => (list.length < least.length ? list : least), this.all)
      : [];
  }

  private withUnknown(selector: readonly Requirement[] = []): Peer[] {
    return selector.flatMap(({ key, values }) =>
      key === UNKNOWN || values?.includes(UNKNOWN) ? this.all : (this.index(key).get(UNKNOWN) ?? []),
    );
  }

  private index(key: string): ReadonlyMap<string | undefined, Peer[]> {
    return cached(this.byLabel, key, () => groupBy(this.all, ({ labels }) => own(labels, key) ?? own(labels, UNKNOWN)));
  }
}

function peerOf(pod: PodModel, revision: string, isNext = false): Peer {
  const key = REVISION_LABELS[pod.kind === 'StatefulSet' || pod.kind === 'DaemonSet' ? 1 : 0];
  const terms = [...(pod.podAffinity ?? []), ...(pod.podAntiAffinity ?? []), ...(pod.spreadConstraints ?? [])];
  const tellsApart =
    pod.rollingUpdate && terms.some((term) => [term.matchLabelKeys, term.mismatchLabelKeys].flat().includes(key));
  return {
    pod,
    labels: { [key]: `(revision ${revision})`, ...(pod.labels ?? ANY_LABELS) },
    rules: { counted: [], avoids: [], avoidedBy: [], spreads: [] },
    next: tellsApart && !isNext ? peerOf(pod, `after ${revision}`, true) : undefined,
  };
}
