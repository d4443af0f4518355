import { TerraformElement, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { isPinned, Member, Members, Unordered } from './member';
import { Installation } from '../../../model/part';
import { Stage } from '../../../model/stage';
import { cached, groupBy, once, unique } from '../../../util/collections';
import { Edges, findCycle, reachedFrom, withoutImplied } from '../../../util/graph';
import { draftAddressOf } from '../../terraform/deployed';
import { References, Uses } from '../../terraform/references';

/** A member of the stack, with its place. */
interface Step {
  readonly member: Member;
  /** The first is the part itself. */
  readonly addresses: readonly string[];
  /** What its `after` and `dependsOn` name. */
  readonly named: Uses;
  /** The steps of its cluster that it must wait for, directly or not. */
  after: Step[];
  stage: Stage;
}

/**
 * What waits for what within one stack, among the parts of all its clusters.
 *
 * What users name or refer to comes first. A part that waits for a later one moves to that one's stage, so no edge
 * between stages can oppose theirs.
 */
export class ResourceOrder {
  private readonly steps = new Map<Member, Step>();
  /** By address: what the part's props name, and then also what its stage puts before it. */
  private readonly required = new Map<string, readonly string[]>();
  private readonly ordered = new Map<string, readonly string[]>();
  private readonly addresses = new Map<TerraformElement, string>();
  private readonly inputsOfModules = new Map<string, readonly string[]>();

  /** A cycle that Terraform would refuse. */
  public readonly cycle: () => string[] | undefined = once(() =>
    findCycle(this.ordered.keys(), (address) => [...this.usedBy(address), ...(this.ordered.get(address) ?? [])]),
  );

  constructor(
    private readonly stack: TerraformStack,
    clusters: readonly Members[],
    private readonly references: References,
  ) {
    const stepsByCluster = clusters.map((cluster) => cluster.in(stack).map((member) => this.add(member, clusters)));
    clusters.forEach((cluster, index) => this.arrange(cluster, stepsByCluster[index]));
  }

  /** What its `after` and `dependsOn` name in other stacks. */
  public stacksNamedBy(member: Member): readonly TerraformStack[] {
    return this.steps.get(member)!.named.stacks;
  }

  public installationOf(member: Member, unordered: readonly Unordered[]): Installation {
    const { stage, after, addresses } = this.steps.get(member)!;
    return {
      stack: this.stack.node.path,
      stage,
      // A cycle has a finding of its own.
      after: this.cycle()
        ? []
        : [
            ...after.map(({ member: other }) => pathOf(other.part)),
            ...this.reachedOf(addresses, unordered).map(pathOf),
          ],
      ...(isPinned(member) && { pinned: true }),
    };
  }

  /** It waits only for those of the cluster's members and other resources that it refers to. */
  public installationOfUnordered(
    { resource }: Unordered,
    members: readonly Member[],
    unordered: readonly Unordered[],
  ): Installation {
    const parts = members.map(({ part, install }) => ({ construct: part.construct, resource: install.resources[0] }));
    const after = this.cycle() ? [] : this.reachedOf([draftAddressOf(resource)], [...parts, ...unordered]);
    return { stack: this.stack.node.path, stage: Stage.UNORDERED, after: after.map(pathOf) };
  }

  /** What each resource's `depends_on` gains: nothing that the rest of it implies. */
  public edges(): Map<string, string[]> {
    const own = (address: string): readonly string[] => this.references.of(address).dependsOn;
    const all: Edges<string> = (address) => [...own(address), ...(this.ordered.get(address) ?? [])];
    return new Map(
      [...this.ordered].map(([address, before]) => {
        // Within a cycle, every edge is implied.
        const needed = this.cycle() ? before : withoutImplied(unique(all(address)), all);
        return [address, needed.filter((other) => !own(address).includes(other)).sort()];
      }),
    );
  }

  private add(member: Member, clusters: readonly Members[]): Step {
    const { resources, after = [], dependsOn = [] } = member.install;
    const ofAfter = after.flatMap((construct) => clusters.flatMap((cluster) => cluster.resourcesOf(construct)));
    const named = this.references.named([...ofAfter, ...dependsOn]);
    const addresses = resources.map(draftAddressOf).filter((address) => this.references.has(address));
    addresses.forEach((address) => this.required.set(address, named.addresses));
    return cached(this.steps, member, () => ({ member, addresses, named, after: [], stage: member.stage }));
  }

  private arrange(cluster: Members, steps: readonly Step[]): void {
    const stepsByPart = new Map(steps.map((step) => [step.member.part, step]));
    const poolsOf = ({ member }: Step): Step[] =>
      cluster.poolsNamedBy(member).flatMap((pool) => stepsByPart.get(pool) ?? []);
    for (const step of steps) {
      // A pool that waits for the add-on cannot come first. The replay shows whether that matters.
      const pools = poolsOf(step).filter(
        (pool) => !step.addresses.some((own) => this.reached(pool.addresses).has(own)),
      );
      for (const address of step.addresses) {
        this.required.set(address, [...this.required.get(address)!, ...pools.flatMap(({ addresses }) => addresses)]);
      }
    }
    this.moveBehindPredecessors(steps);
    this.addStages(cluster, steps);
  }

  private moveBehindPredecessors(steps: readonly Step[]): void {
    const owners = new Map(steps.flatMap((step) => step.addresses.map((address) => [address, step] as const)));
    const ownersOf = (addresses: Iterable<string>): Step[] =>
      unique([...addresses].flatMap((address) => owners.get(address) ?? []));
    const predecessors = new Map(steps.map((step) => [step, ownersOf(this.reached(step.addresses))]));
    const allBefore = (step: Step): Step[] => [...reachedFrom([step], (each) => predecessors.get(each)!)];

    // A profile needs no CNI. So one that the CNI waits for moves ahead with it, and the nodes still come after both.
    const first = steps.filter(({ member }) => member.stage === Stage.BEFORE_NODES).flatMap(allBefore);
    const stageOf = (step: Step): Stage =>
      step.member.namespaces && first.includes(step) ? Stage.BEFORE_NODES : step.member.stage;

    for (const step of steps) {
      step.stage = Math.max(...[step, ...allBefore(step)].map(stageOf));
      const reached = this.reached(step.addresses.slice(0, 1));
      step.after = ownersOf(reached).filter((other) => other !== step && reached.has(other.addresses[0]));
    }
    // The other add-ons still wait for a pool, a webhook or a scaler that has moved among them.
    const moved = steps.filter(({ member, stage }) => member.stage < Stage.ADDONS && stage >= Stage.ADDONS);
    const ahead = moved.flatMap((step) => [step, ...allBefore(step).filter(({ stage }) => stage === step.stage)]);
    for (const step of unique(ahead)) {
      step.stage = step.stage === Stage.ADDONS ? Stage.BEFORE_ADDONS : Stage.BEFORE_LAST;
    }
  }

  private addStages(cluster: Members, steps: readonly Step[]): void {
    const { controlPlane } = cluster.cluster._registry;
    const first = controlPlane?.stack === this.stack ? this.references.named(controlPlane.resources).addresses : [];
    const dns = cluster.stockDns()?.resource;
    const stages = groupBy(steps, ({ stage }) => stage);
    for (const { member, addresses, stage, after } of steps) {
      const earlier = [...stages]
        .flatMap(([other, ofStage]) => (other < stage ? ofStage : []))
        .filter((step) => !step.member.isPool || !isPinned(member));
      const stockDns = dns?.stack === this.stack && !member.isPool && stage > Stage.ESSENTIALS ? [dns.address] : [];
      const before = [...first, ...stockDns, ...earlier.flatMap((step) => step.addresses)];
      for (const address of addresses) {
        const implied = address === addresses[0] ? after.map((step) => step.addresses[0]) : [];
        this.ordered.set(address, unique([...before, ...implied, ...this.required.get(address)!]));
      }
    }
  }

  private reachedOf(addresses: readonly string[], others: readonly Unordered[]): Unordered[] {
    const reached = others.length > 0 ? this.reached(addresses.slice(0, 1)) : new Set();
    reached.delete(addresses[0]);
    return others.filter(({ resource }) =>
      reached.has(cached(this.addresses, resource, () => draftAddressOf(resource))),
    );
  }

  /** All that users' own references and props make the blocks wait for. */
  private reached(addresses: readonly string[]): Set<string> {
    return reachedFrom(addresses, (address) => [...this.usedBy(address), ...(this.required.get(address) ?? [])]);
  }

  /**
   * Terraform follows each input of a module to the outputs that use it, and we cannot see inside. So an output is assumed
   * to use every input, but for those that wait for the module themselves.
   */
  private usedBy(address: string): readonly string[] {
    const { addresses, dependsOn } = this.references.of(address);
    if (!address.startsWith('module.')) {
      return addresses;
    }
    const all: Edges<string> = (each) => [...this.references.of(each).addresses, ...(this.required.get(each) ?? [])];
    return cached(this.inputsOfModules, address, () =>
      addresses.filter((input) => dependsOn.includes(input) || !reachedFrom([input], all).has(address)),
    );
  }
}

function pathOf({ construct }: { readonly construct: IConstruct }): string {
  return construct.node.path;
}
