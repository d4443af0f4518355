/** Hands the resources of one cluster to the readers that an app's resources go to, and says where each part is written. */
import { Found } from './found';
import { groupOrderOf, setsUpPodSubnets } from './group-order';
import { unawaitedProfilesAmong } from './profile-order';
import { readSelfManaged } from './self-managed';
import { concealmentOf, uncertainFactsOf, unseenIn } from './unseen';
import { FindingCode } from '../../../model/finding';
import { InputRecord } from '../../../model/inputs';
import { PartModel } from '../../../model/part';
import { PoolFacts } from '../../../model/pool';
import { withRemarks } from '../../../model/remarks';
import { WorkloadFacts, WorkloadModel } from '../../../model/workload';
import { groupBy } from '../../../util/collections';
import { Reading } from '../../inputs/reading';
import { KARPENTER_ROLE } from '../../karpenter/roles';
import { FoundPool } from '../../nodes/found-pool';
import { FILE_ADVICE } from '../advice';
import { isRead } from '../belonging';
import { Arguments } from '../language/arguments';
import { forEachKeyOf, Resource, Surroundings } from '../resource';
import { AUTO_SCALING_GROUP } from '../resource-types';
import { Contribution, readResources } from '../resources';

interface FoundResource extends Resource {
  readonly found: Found;
}

type Part = Contribution<FoundResource>;

interface ClusterResources {
  readonly members: readonly Found[];
  /** These may be another cluster's. */
  readonly uncertain: readonly Found[];
  /** The members that are checked by a render of their chart. Their parts only say where they are written. */
  readonly rendered: ReadonlySet<Found>;
}

export interface ClusterParts extends Required<Pick<Reading, 'pools' | 'workloads'>> {
  /** The objects of Karpenter that the resources send. */
  readonly nodeObjects: readonly Arguments[];
}

export function readParts(
  { members, uncertain, rendered }: ClusterResources,
  surroundings: Surroundings,
): ClusterParts {
  const byAddress = groupBy([...members, ...uncertain], ({ address }) => address);
  const resourceOf = (found: Found): FoundResource => {
    const { address, type, file, args, isUncounted, ignoredChanges, referredTypes } = found;
    const path = byAddress.get(address)!.length > 1 ? `${file}:${address}` : address;
    return { path, address, type, instances: [{ index: '', args, isUncounted }], ignoredChanges, referredTypes, found };
  };
  const stated = (found: Found, facts?: WorkloadFacts): Part[] =>
    facts ? [{ resource: resourceOf(found), pools: [], workload: () => facts }] : [];
  const own = members.flatMap((found) => ownPoolsOf(resourceOf(found), surroundings) ?? []);
  const taken = new Set(own.map(({ resource }) => resource.found));
  const others = members.filter((found) => !taken.has(found) && !rendered.has(found));
  const parts = [
    ...readResources(others.filter(({ type }) => isRead(type)).map(resourceOf), surroundings, FILE_ADVICE),
    ...own,
    ...[...rendered].flatMap((found) => stated(found, { pods: [], groupOrder: groupOrderOf(found, members) })),
    ...others.flatMap((found) => stated(found, unseenIn(found))),
    ...uncertain.flatMap((found) => stated(found, uncertainFactsOf(found))),
  ];
  const unawaitedBy = unawaitedProfilesAmong(members);
  return {
    pools: parts.flatMap((part) => part.pools.map((pool) => poolOf(pool, part))),
    nodeObjects: parts.flatMap(({ nodeObjects = [] }) => nodeObjects),
    workloads: (pools) =>
      parts.flatMap((part) =>
        workloadOf(part, pools, members).map((each) => ({
          ...each,
          unawaitedProfiles: unawaitedBy(part.resource.found),
        })),
      ),
  };
}

/** For the nodes that an app's check leaves to its constructs. Undefined for any other resource, or if too little is known. */
function ownPoolsOf(resource: FoundResource, surroundings: Surroundings): Part | undefined {
  const { path, address, type, found } = resource;
  const pool =
    type === AUTO_SCALING_GROUP && !found.isUncounted ? readSelfManaged(found.args, surroundings) : undefined;
  return pool && { resource, pools: [{ ...pool, path, address }] };
}

function placeOf({ path, address, found }: FoundResource): PartModel {
  return { path, address, source: found.source() };
}

function poolOf(pool: FoundPool, { resource, workload }: Part): FoundPool {
  return {
    ...withRemarks(pool, { findings: workload ? [] : concealmentOf(resource.found) }),
    source: resource.found.source(),
    names: namesOf(pool, resource.address),

    // No NodePool can be applied to a cluster that has no Karpenter.
    ...(pool.scaler === KARPENTER_ROLE && { assumesScaler: true }),
  };
}

/** A name that EKS completes changes with each replacement, so its prefix comes first. */
function namesOf({ names, namePrefix }: FoundPool, address: string): string[] {
  const stem = namePrefix?.replace(/[-_]$/, '');
  const own = names.flatMap((name) => (stem && name.startsWith(namePrefix!) ? [stem, name] : name));
  const key = forEachKeyOf(address) ?? /\.([\w-]+)(\[\d+\])?$/.exec(address)?.[1];
  return own.length > 0 ? own : [stem || key || address];
}

function workloadOf(
  { resource, workload }: Part,
  pools: readonly PoolFacts[],
  members: readonly Found[],
): WorkloadModel[] {
  const facts = workload?.(pools);
  if (!facts) {
    return [];
  }
  const own = facts.findings ?? [];
  const unseen = own.find(({ code }) => code === FindingCode.UNVERIFIABLE && facts.pods.length === 0);
  const findings = [...own, ...(unseen ? [] : concealmentOf(resource.found))];
  const inputs: InputRecord[] = unseen ? [{ path: resource.path, outcome: 'unjudged', detail: unseen.headline }] : [];
  const groupOrder = setsUpPodSubnets(facts) ? groupOrderOf(resource.found, members) : facts.groupOrder;
  return [{ ...facts, ...placeOf(resource), findings, inputs, groupOrder }];
}
