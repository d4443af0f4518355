/** Hands the resources of one cluster to the readers that an app's resources go to, and says where each part is written. */
import { Found } from './found';
import { concealmentOf, uncertainFactsOf, unseenIn } from './unseen';
import { FindingCode } from '../../../model/finding';
import { InputRecord } from '../../../model/inputs';
import { PartModel } from '../../../model/part';
import { PoolFacts } from '../../../model/pool';
import { WorkloadFacts, WorkloadModel } from '../../../model/workload';
import { groupBy } from '../../../util/collections';
import { Reading } from '../../inputs/reading';
import { FILE_ADVICE } from '../advice';
import { EKS_NODE_GROUP } from '../node-groups';
import { Resource, Surroundings } from '../resource';
import { belongingOf, Contribution, FoundPool, readResources } from '../resources';

interface FoundResource extends Resource {
  readonly found: Found;
}

const ASSUMED_AUTOSCALER =
  'Its sizes leave room for an autoscaler. If none is among the inputs, one is taken to run all the same.';

export function readParts(
  members: readonly Found[],
  uncertain: readonly Found[],
  surroundings: Surroundings,
): Required<Pick<Reading, 'pools' | 'workloads'>> {
  const byAddress = groupBy([...members, ...uncertain], ({ address }) => address);
  const resourceOf = (found: Found): FoundResource => {
    const { address, type, file, args, isUncounted, ignoredChanges, referredTypes } = found;
    const path = byAddress.get(address)!.length > 1 ? `${file}:${address}` : address;
    return { path, address, type, instances: [{ index: '', args, isUncounted }], ignoredChanges, referredTypes, found };
  };
  const stated = (found: Found, facts?: WorkloadFacts): Array<Contribution<FoundResource>> =>
    facts ? [{ resource: resourceOf(found), pools: [], workload: () => facts }] : [];
  const contributions = [
    ...readResources(members.filter(({ type }) => belongingOf(type)).map(resourceOf), surroundings, FILE_ADVICE),
    ...members.flatMap((found) => stated(found, unseenIn(found))),
    ...uncertain.flatMap((found) => stated(found, uncertainFactsOf(found))),
  ];
  const autoscaled = contributions.filter(
    ({ resource, pools }) => resource.type === EKS_NODE_GROUP && pools.some(({ scaler }) => scaler),
  );
  return {
    pools: contributions.flatMap((each) => each.pools.map((pool) => poolOf(pool, each, autoscaled.includes(each)))),
    workloads: (pools) => [
      ...contributions.flatMap((each) => workloadOf(each, pools)),
      ...autoscaled.slice(0, 1).map(({ resource }) => ({
        path: `${resource.path}/autoscaler`,
        pods: [],
        unseenScalers: ['autoscaler'],
      })),
    ],
  };
}

function placeOf({ path, address, found }: FoundResource): PartModel {
  return { path, address, source: found.source() };
}

function poolOf(pool: FoundPool, { resource, workload }: Contribution<FoundResource>, isAutoscaled: boolean): FoundPool {
  const { findings = [] } = workload ? {} : concealmentOf(resource.found);
  return {
    ...pool,
    source: resource.found.source(),
    names: namesOf(pool, resource.address),
    findings: [...(pool.findings ?? []), ...findings],
    notes: [...(pool.notes ?? []), ...(isAutoscaled ? [ASSUMED_AUTOSCALER] : [])],
  };
}

/** A name that EKS completes changes with each replacement, so its prefix comes first. */
function namesOf({ names, namePrefix }: FoundPool, address: string): string[] {
  const stem = namePrefix?.replace(/[-_]$/, '');
  const own = names.flatMap((name) => (stem && name.startsWith(namePrefix!) ? [stem, name] : name));
  const key = /\["([^"]+)"\][^"]*$/.exec(address)?.[1] ?? /\.([\w-]+)(\[\d+\])?$/.exec(address)?.[1];
  return own.length > 0 ? own : [stem || key || address];
}

function workloadOf({ resource, workload }: Contribution<FoundResource>, pools: readonly PoolFacts[]): WorkloadModel[] {
  const facts = workload?.(pools);
  if (!facts) {
    return [];
  }
  const own = facts.findings ?? [];
  const unseen = own.find(({ code }) => code === FindingCode.UNVERIFIABLE && facts.pods.length === 0);
  const findings = [...own, ...(unseen ? [] : (concealmentOf(resource.found).findings ?? []))];
  const inputs: InputRecord[] = unseen ? [{ path: resource.path, outcome: 'unjudged', detail: unseen.headline }] : [];
  return [{ ...facts, ...placeOf(resource), findings, inputs }];
}
