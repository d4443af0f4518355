import { Binder, Binding, ClaimFault } from './binding';
import { poolsWithoutDriver } from './built-in-drivers';
import { MAX_CLUSTER } from '../../kubernetes/cluster-size';
import { NodeTerms } from '../../kubernetes/selectors';
import { PersistentVolume, PersistentVolumeClaim, PodClaim } from '../../kubernetes/storage';
import { FindingCode, Severity } from '../../model/finding';
import { mayHaveLabel } from '../../model/nodes';
import { namespacedName } from '../../model/objects';
import { isCertain, mustRun, takesRoom } from '../../model/workload';
import { cached, groupBy, own, sum, unique, uniqueBy } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { VolumeCause } from '../cause';
import { Feasibility, FeasibleNodes, MatchedPod } from '../match/feasibility';
import { matchNodes } from '../match/match';
import { aboutPod, Problem } from '../problem';
import { isServed } from '../profiles/capture';

/** The replicas of a pod whose volumes ask the same of a node. */
export interface Replicas {
  readonly matched: MatchedPod;
  readonly count: number;
  /** Where labels, taints and volumes let them run. */
  readonly selected: FeasibleNodes;
  readonly volumeTerms?: readonly NodeTerms[];
  /** Once one has run, it can move only among the nodes that share these labels. */
  readonly keeps?: readonly string[];
  /** The strictest first. */
  readonly holds?: readonly Hold[];
  /** For each claim that is one replica's alone and takes a free volume, those that it may take. */
  readonly picks?: ReadonlyArray<readonly PersistentVolume[]>;
}

/** A claim that no other pod can mount beside its user: on no node, or on no other node. */
interface Hold {
  readonly claim: string;
  readonly by: 'pod' | 'node';
}

interface Mount {
  readonly claim: PersistentVolumeClaim;
  readonly binding: Binding;
  /** Each replica has a claim of its own. */
  readonly isOwn: boolean;
}

/** Each claim has a volume, or a class whose driver runs, where its pod can. */
export class Volumes {
  public readonly problems: Problem[] = [];
  private readonly binder: Binder;
  private readonly bindings = new Map<string, Binding | ClaimFault>();
  /** An entry for each workload that names the claim. */
  private readonly users: ReadonlyMap<string, readonly string[]>;
  private readonly replicas = new Map<MatchedPod, readonly Replicas[]>();

  constructor(private readonly feasibility: Feasibility) {
    this.binder = new Binder(feasibility.cluster);
    const pods = feasibility.pods.filter(
      ({ pod, feasible, capture }) =>
        pod.claims && mustRun(pod) && (feasible.possible.length > 0 || (capture && isServed(capture))),
    );
    this.users = groupBy(
      pods.flatMap(({ pod }) => unique(pod.claims!.map(({ name }) => namespacedName({ ...pod, name })))),
      String,
    );
    pods.forEach((matched) => this.replicas.set(matched, this.resolve(matched)));
    this.reportShared(pods.filter(({ pod }) => takesRoom(pod)));
  }

  /** Those that a volume keeps from every node are left out. An unknown number of replicas counts as one. */
  public replicasOf(matched: MatchedPod): readonly Replicas[] {
    return (
      this.replicas.get(matched) ?? [{ matched, count: knownOr(matched.pod.replicas, 1), selected: matched.selected }]
    );
  }

  private resolve(matched: MatchedPod): Replicas[] {
    const { pod } = matched;
    const faults = new Map<PodClaim, { claim: string; fault: ClaimFault }>();
    const mountsOf = (replica: number): Mount[] =>
      pod.claims!.flatMap((wanted) => {
        const { name, claim, outcome } = this.mount(matched, wanted, replica);
        // A profile's nodes need no driver for the volumes that they can mount.
        if ('kind' in outcome && outcome.kind === 'no-driver' && matched.capture?.isCertain) {
          return [];
        }
        if ('kind' in outcome) {
          cached(faults, wanted, () => ({ claim: name, fault: outcome }));
          return [];
        }
        return { claim: claim!, binding: outcome, isOwn: wanted.template !== undefined };
      });
    const count = knownOr(pod.replicas, 1);
    const differ = pod.claims!.some(({ template }) => template);
    const all = Array.from({ length: differ ? Math.min(count, MAX_CLUSTER.pods) : 1 }, (_, replica) =>
      mountsOf(replica),
    );
    const alike = groupBy(all, (mounts) =>
      JSON.stringify(mounts.map(({ binding }) => ({ ...binding, among: binding.among?.map(({ name }) => name) }))),
    );
    for (const { claim, fault } of faults.values()) {
      this.report(matched, { kind: 'claim-unbound', pod, claim, fault }, this.isProved(fault));
    }
    return (matched.capture?.isCertain ? [] : [...alike.values()]).flatMap(
      (some) => this.place(matched, some[0], differ ? some.length : count) ?? [],
    );
  }

  private mount(
    { pod, capture }: MatchedPod,
    wanted: PodClaim,
    replica: number,
  ): { name: string; claim?: PersistentVolumeClaim; outcome: Binding | ClaimFault } {
    const { name, claim } = this.binder.claimOf(pod, wanted, replica);
    if (!claim) {
      return { name, outcome: { kind: name === UNKNOWN || pod.namespace === UNKNOWN ? 'unknown' : 'no-claim' } };
    }
    const isReachable = ({ nodeTerms }: PersistentVolume): boolean =>
      capture?.isCertain || this.feasibility.select({ ...pod, volumeTerms: nodeTerms }).possible.length > 0;
    return {
      name,
      claim,
      outcome: cached(this.bindings, namespacedName(claim), () => this.binder.bind(claim, isReachable)),
    };
  }

  private place(matched: MatchedPod, mounts: readonly Mount[], count: number): Replicas | undefined {
    const { feasibility } = this;
    const volumeTerms = mounts.flatMap(({ binding }) => binding.nodeTerms);
    const pod = { ...matched.pod, volumeTerms };
    const selected = volumeTerms.length > 0 ? feasibility.select(pod) : matched.selected;
    const roomy = feasibility.withRoomFor(pod, selected);
    const { possible, certain } = roomy;
    if (certain.length === 0 && matched.feasible.certain.length > 0 && !pod.daemon) {
      const claims = mounts.filter(({ binding }) => binding.nodeTerms.length > 0).map(({ claim }) => claim.name);
      const pools = feasibility.cluster.pools.map((pool) => ({ pool, obstacles: feasibility.obstacles(pod, pool) }));
      // A driver that is not declared may put its own labels on the nodes.
      const hasKeys = matched.feasible.possible.every(({ nodes }) =>
        volumeTerms.flat(2).every(({ key }) => mayHaveLabel(nodes, key)),
      );
      const isProved = possible.length === 0 && (hasKeys || Boolean(feasibility.cluster.allWorkloadsDeclared));
      const cause = {
        kind: 'volume-elsewhere',
        pod: matched.pod,
        claims,
        pools,
        certain: possible.length === 0,
      } as const;
      this.report(matched, cause, isProved && !feasibility.mayRunElsewhere(pod));
      return undefined;
    }
    mounts.forEach((mount) => this.reportAbsentDriver(matched, mount, mounts, roomy));
    const keeps = unique(mounts.flatMap(({ binding }) => binding.keeps ?? []));
    const isAlone = ({ claim, isOwn }: Mount): boolean =>
      isOwn || (count === 1 && this.users.get(namespacedName(claim))!.length === 1);
    const picks = mounts.flatMap((mount) => (mount.binding.among && isAlone(mount) ? [mount.binding.among] : []));
    return { matched, count, selected, volumeTerms, keeps, picks, holds: this.holdsOf(mounts) };
  }

  private reportAbsentDriver(
    matched: MatchedPod,
    { claim, binding: { driver } }: Mount,
    mounts: readonly Mount[],
    { possible, fits }: FeasibleNodes,
  ): void {
    if (!driver) {
      return;
    }
    const about = { pod: matched.pod, claim: claim.name, driver, builtIn: this.binder.builtInFor(driver) };
    const bindings = mounts.map(({ binding }) => binding);
    const lacking = poolsWithoutDriver(this.feasibility, matched.pod, bindings, about);
    const plugins = this.feasibility.pods.filter(({ pod }) => pod.daemon && pod.csiDriver === driver);
    const reachable = possible.map((template) => ({ ...template, nodes: fits.get(template)!.nodes }));
    if (plugins.length > 0 && !plugins.some(({ pod }) => reachable.some((each) => 'nodes' in matchNodes(pod, each)))) {
      const pools = unique(possible.map(({ pool }) => pool));
      const builtIn = lacking.length > 0 ? about.builtIn : undefined;
      this.report(
        matched,
        { ...about, kind: 'driver-elsewhere', pools, builtIn },
        Boolean(this.feasibility.cluster.allWorkloadsDeclared) && !this.feasibility.mayRunElsewhere(matched.pod),
      );
    } else if (lacking.length > 0) {
      this.report(matched, { ...about, kind: 'driver-lacking', pools: lacking }, false);
    }
  }

  private holdsOf(mounts: readonly Mount[]): Hold[] {
    const holds = mounts.flatMap(({ claim, binding, isOwn }): Hold[] => {
      const isBlock = own(this.feasibility.cluster.storageDrivers, binding.driver ?? '')?.block;
      const by = claim.accessModes.includes('ReadWriteOncePod')
        ? 'pod'
        : isBlock && !claim.accessModes.includes('ReadWriteMany') && 'node';
      return by && !isOwn ? [{ claim: claim.name, by }] : [];
    });
    return uniqueBy(holds, ({ claim }) => claim).sort((a, b) => Number(b.by === 'pod') - Number(a.by === 'pod'));
  }

  /** The scheduler holds a ReadWriteOncePod claim to one pod. It does not look at ReadWriteOnce, and the attach fails later. */
  private reportShared(pods: readonly MatchedPod[]): void {
    const holders = pods
      .flatMap((matched) => this.replicasOf(matched))
      .flatMap((replicas) => replicas.holds?.map((hold) => ({ ...replicas, hold })) ?? []);
    const byClaim = groupBy(holders, ({ matched, hold }) => namespacedName({ ...matched.pod, name: hold.claim }));
    for (const users of byClaim.values()) {
      const [{ matched, hold }] = users;
      const count = sum(users.map((each) => each.count));
      const areTogether =
        users.some((each) => each.matched.pod.podAffinity) || users.every((each) => hasOneNode(each.selected));
      if (count > 1 && (hold.by === 'pod' || !areTogether)) {
        const others = unique(users.map((each) => each.matched.pod));
        const isProved = hold.by === 'pod' && others.every(isCertain);
        this.report(matched, { kind: 'claim-shared', pod: matched.pod, ...hold, count, users: others }, isProved);
      }
    }
  }

  private isProved(fault: ClaimFault): boolean {
    const mayBeWrong =
      fault.kind === 'unknown' || fault.kind === 'block-volume' || (fault.kind === 'no-driver' && !fault.recognised);
    return Boolean(this.feasibility.cluster.allWorkloadsDeclared) && !mayBeWrong;
  }

  private report(matched: MatchedPod, cause: VolumeCause, isProved: boolean): void {
    const isUnknown =
      cause.kind === 'claim-unbound'
        ? cause.fault.kind === 'unknown'
        : cause.kind === 'volume-elsewhere' && !cause.certain;
    const problem = aboutPod(matched, isUnknown ? FindingCode.UNVERIFIABLE : FindingCode.VOLUME_UNAVAILABLE, cause);
    this.problems.push(isProved ? problem : { ...problem, severity: Severity.WARNING });
  }
}

function hasOneNode({ fits }: FeasibleNodes): boolean {
  const counts = [...fits].map(([{ pool }, { nodes }]) =>
    nodes.hosts[0]?.name === UNKNOWN ? (pool.scaler ? Infinity : knownOr(pool.size, Infinity)) : nodes.hosts.length,
  );
  return sum(counts) <= 1;
}
