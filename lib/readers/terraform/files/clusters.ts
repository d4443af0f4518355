/** Tells the clusters of the documents apart, and picks the resources of one. */
import { Found } from './found';
import { StatedFinding } from '../../../model/finding';
import { unreadable } from '../../../model/remarks';
import { unique } from '../../../util/collections';
import { listText } from '../../../util/wording';
import { PICK_A_CLUSTER } from '../../inputs/reading';
import { belongsByProvider, makesNodes } from '../belonging';
import { textOf } from '../language/functions';
import { isSymbolic } from '../language/symbols';
import { AUTO_SCALING_GROUP, OKE_CLUSTER } from '../resource-types';
import { CREATES_CLUSTER, isSameTarget, Target } from '../targets';

/** Every pod is matched against every group. */
const MAX_GROUPS = 1000;

/** A cluster, as one resource names it. */
interface Claim {
  readonly by: Found;
  readonly target: Target;
}

export interface Choice {
  readonly cloud?: Target['cloud'];
  /** What its cloud calls it, if that is known. */
  readonly name?: string;
  readonly members: readonly Found[];
  /** These may belong to it or to another. */
  readonly uncertain: readonly Found[];
  readonly others: readonly Found[];
  /** Why no cluster could be chosen. */
  readonly problem?: StatedFinding;
}

export interface ClusterNames {
  /** The one to read, where the inputs hold several. */
  readonly cluster?: string;
  /** Those that inputs other than Terraform's name. */
  readonly otherClusters?: readonly string[];
}

export function chooseCluster(all: readonly Found[], names: ClusterNames): Choice {
  const choice = choiceAmong(all, names);
  const groups = choice.members.filter(({ type }) => makesNodes(type) || type === AUTO_SCALING_GROUP).length;
  const headline = `Terraform's files give one cluster ${groups} groups of nodes, and the limit is ${MAX_GROUPS}.`;
  return groups > MAX_GROUPS ? refused(unreadable(headline, 'give the files of only one cluster.')) : choice;
}

function refused(problem: StatedFinding): Choice {
  return { members: [], uncertain: [], others: [], problem };
}

function choiceAmong(all: readonly Found[], { cluster: wanted, otherClusters = [] }: ClusterNames): Choice {
  const claims = claimsOf(all);
  const clusters = clustersIn([...claims.values()].flat());
  const labels = clusters.map((cluster) => labelOf(cluster, clusters));
  const isNameless = clusters.length < 2 && clusters.every(({ target }) => isSymbolic(target.name));
  const isOnly = wanted === undefined ? clusters.length < 2 : isNameless;
  const chosen = isOnly ? clusters[0] : clusters[labels.indexOf(wanted ?? '')];
  if (!isOnly && !chosen) {
    const isElsewhere = wanted !== undefined && otherClusters.includes(wanted);
    return isElsewhere
      ? { members: [], uncertain: [], others: all }
      : refused(problemOf([...labels, ...otherClusters], wanted));
  }
  const cloud = chosen?.target.cloud;
  const name = chosen && cloud !== 'other' && !isSymbolic(chosen.target.name) ? chosen.target.name : undefined;
  if (wanted === undefined && name !== undefined && otherClusters.some((other) => other !== name)) {
    return refused(problemOf([name, ...otherClusters]));
  }
  if (clusters.length < 2) {
    return { cloud, name, members: all, uncertain: [], others: [] };
  }
  const claimed = new Map(all.map((each) => [each, candidatesFor(claims.get(each)!, clusters)]));
  // What names no cluster is for those that its own document names.
  const byFile = new Map(all.map(({ file }) => [file, new Set<Claim>()]));
  claimed.forEach((candidates, { file }) => candidates.length === 1 && byFile.get(file)!.add(candidates[0]));
  const [members, uncertain, others]: Found[][] = [[], [], []];
  for (const [each, candidates] of claimed) {
    const near = candidates.filter((cluster) => byFile.get(each.file)!.has(cluster));
    const possible = near.length > 0 ? near : candidates;
    (!possible.includes(chosen) ? others : possible.length === 1 ? members : uncertain).push(each);
  }
  return { cloud, name, members, uncertain, others };
}

/** An OKE cluster goes by its name wherever a document gives the one of its OCID. */
function claimsOf(all: readonly Found[]): Map<Found, Claim[]> {
  const created = all.filter(({ type, args }) => type === OKE_CLUSTER && !isSymbolic(textOf(args.id)));
  const names = new Map(created.map(({ args }) => [args.id, textOf(args.name)]));
  const named = (target: Target): Target => ({ ...target, name: names.get(target.name) ?? target.name });
  return new Map(all.map((by) => [by, by.targets.map((target) => ({ by, target: named(target) }))]));
}

/** The surest claims come first, and each that suits none before it is another cluster. */
function clustersIn(claims: readonly Claim[]): Claim[] {
  const rankOf = ({ by, target }: Claim): number =>
    (isSymbolic(target.name) ? 3 : 0) + (CREATES_CLUSTER.test(by.type) ? 0 : belongsByProvider(by.type) ? 2 : 1);
  const clusters: Claim[] = [];
  for (const claim of claims.filter(({ by }) => !by.isDeleted).sort((a, b) => rankOf(a) - rankOf(b))) {
    clusters.push(...(clusters.every((cluster) => isSame(cluster, claim) === false) ? [claim] : []));
  }
  return clusters;
}

function candidatesFor(claims: readonly Claim[], clusters: readonly Claim[]): Claim[] {
  const suited = (answer: boolean | undefined): Claim[] =>
    clusters.filter((cluster) => claims.some((claim) => isSame(cluster, claim) === answer));
  return claims.length === 0 ? [...clusters] : suited(true).length > 0 ? suited(true) : suited(undefined);
}

/** Undefined if that cannot be determined. */
function isSame(a: Claim, b: Claim): boolean | undefined {
  const isNear = a.by.file === b.by.file || a.target.through.some((block) => b.target.through.includes(block));
  // One block may make several clusters, and a plan and a state each have a block for the same one.
  const [first, second] = [a, b].map(({ target }) => ({ ...target, through: [] }));
  const byName = isSameTarget(first, second);
  return isNear && byName !== false ? isSameTarget(a.target, b.target) : byName;
}

/** What `--cluster` takes: its name, or as much more as tells it from the others. */
function labelOf(cluster: Claim, clusters: readonly Claim[]): string {
  const ways: Array<(claim: Claim) => string> = [
    ({ target }) => target.name,
    ({ target }) => `${target.name}@${textOf(target.region)}`,
    ({ by }) => by.address,
  ];
  const isApt = (way: (claim: Claim) => string): boolean =>
    !isSymbolic(way(cluster)) && clusters.every((other) => other === cluster || way(other) !== way(cluster));
  return ways.find(isApt)?.(cluster) ?? `${cluster.by.file}:${cluster.by.address}`;
}

function problemOf(labels: readonly string[], wanted?: string): StatedFinding {
  const names = unique(labels).sort();
  return wanted === undefined
    ? unreadable(
        `The inputs hold ${names.length} clusters, and one is checked at a time: ${listText(names)}.`,
        PICK_A_CLUSTER,
      )
    : unreadable(
        `\`--cluster\` is ${JSON.stringify(wanted)}, and the inputs hold only these clusters: ${listText(names)}.`,
        'give one of those names.',
      );
}
