import { TerraformStack } from 'cdktf';
import { isPinned, Member, Members, stackOf } from './member';
import { isScaled, poolsFor } from './pool-choice';
import { matchesPattern } from '../../../model/profile';
import { Stage } from '../../../model/stage';
import { mustRun } from '../../../model/workload';
import { groupBy, sortedBy, unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { OrderedPool } from '../part';

/** One stack should be applied after another. */
export interface StackNeed {
  readonly later: TerraformStack;
  readonly earlier: TerraformStack;
  /** Where needs oppose each other, the lower rank wins. */
  readonly rank: number;
}

/** What users say comes before what the stages do, and of those the earlier come first. */
export const RANKS = { controlPlane: -3, named: -2, pinned: -1 };

/** What each stack needs of the cluster's other stacks, and no more: teams' stacks do not wait for each other. */
export function stackNeeds(members: Members): StackNeed[] {
  const { controlPlane, profiles } = members.cluster._registry;
  const { pools } = members;
  const stacks = sortedBy(members.stacks, ({ node }) => node.path);
  const all = stacks.flatMap((stack) => members.in(stack));
  const byStage = groupBy(
    all.filter(({ isPool, stage }) => !isPool && stage < Stage.ADDONS),
    ({ stage }) => stage,
  );
  const stagesOfPools = new Map(all.map(({ part, stage }) => [part, stage]));
  const claimed = new Set(all.flatMap(({ pool, stack }) => (pool && stackOf(pool) === stack ? pool : [])));
  const systemPool = pools.find(({ construct }) => construct === members.cluster._systemPool);
  const withProfiles = unique(all.flatMap(({ namespaces, stack }) => (namespaces ? stack : [])));
  const dns = members.stockDns()?.resource;

  const needsOf = (member: Member): Array<[TerraformStack, number]> => {
    const named = members.poolsNamedBy(member);
    const applied = [member.stack, controlPlane?.stack, ...named.map(stackOf)];
    const choice = {
      pools,
      systemPool,
      existsAlready: (pool: OrderedPool) => !pool.install || applied.includes(stackOf(pool)),
      isClaimed: (pool: OrderedPool) => claimed.has(pool),
    };
    const free = isPinned(member) || member.stage === Stage.BEFORE_NODES ? [] : member.pods;
    const chosen = unique(free.filter((pod) => !pod.daemon && mustRun(pod)).flatMap((pod) => poolsFor(pod, choice)));
    const used = [...chosen, ...(member.pool ? [member.pool] : [])];
    const providers = [...byStage].flatMap(([stage, ofStage]) => (stage < member.stage ? ofStage : []));
    return [
      ...need(controlPlane ? [controlPlane.stack] : [], RANKS.controlPlane),
      ...need(named.map(stackOf), RANKS.pinned),
      ...chosen.flatMap((pool) => (pool.install ? need([stackOf(pool)], stagesOfPools.get(pool)!) : [])),
      ...need(dns && member.stage > Stage.ESSENTIALS ? [dns.stack] : [], Stage.ESSENTIALS),
      ...providers.flatMap((provider) =>
        (provider.namespaces ? mayCapture(provider, member) : serves(provider, used))
          ? need([provider.stack], provider.stage)
          : [],
      ),
      // EKS changes one profile of a cluster at a time. Within a stack, the provider sees to that.
      ...need(member.namespaces ? withProfiles.slice(0, withProfiles.indexOf(member.stack)) : [], Stage.UNORDERED),
    ];
  };
  // Unless the library makes the cluster, the stack of a user's own node group may be the one that does.
  const ownProfiles = profiles.all.flatMap(({ holder }) => holder.node.children);
  const waiting = all.filter(
    ({ part: { construct }, install }) =>
      controlPlane || construct !== install.resources[0] || ownProfiles.includes(construct),
  );
  return waiting.flatMap((member) =>
    needsOf(member).map(([earlier, rank]) => ({ later: member.stack, earlier, rank })),
  );
}

function need(stacks: readonly TerraformStack[], rank: number): Array<[TerraformStack, number]> {
  return stacks.map((stack) => [stack, rank]);
}

/** By namespace alone. This rule is frozen: it must not follow the labels that a chart or the check may learn. */
function mayCapture({ namespaces = [] }: Member, { pods }: Member): boolean {
  return pods.some(
    ({ daemon, namespace = UNKNOWN }) =>
      !daemon && namespaces.some((each) => matchesPattern(each, namespace) !== false),
  );
}

/** The CNI, DNS, storage drivers and webhooks serve every later part. Another remover or a scaler serves only the pods on its pools. */
function serves({ stage, pods, removals }: Member, pools: readonly OrderedPool[]): boolean {
  if (stage === Stage.SCALERS) {
    // Karpenter's pools wait for it themselves.
    return pods.some(({ role }) => role === 'autoscaler') && pools.some(isScaled);
  }
  const isStorageDriver = removals.some(({ key }) => key.includes('.csi.'));
  if (stage === Stage.ESSENTIALS && !isStorageDriver && !pods.some(({ role }) => role === 'dns')) {
    return pools.some(({ startupTaints }) =>
      startupTaints.some((taint) => removals.some(({ key }) => key === taint.key)),
    );
  }
  return true;
}
