import { App, TerraformElement, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Member, Members, OrderedCluster } from './member';
import { ResourceOrder } from './resource-order';
import { RANKS, stackNeeds } from './stack-needs';
import { StackOrder } from './stack-order';
import { ClusterModel } from '../../../model/cluster';
import { Explanation, FindingCode, Severity } from '../../../model/finding';
import { Installation } from '../../../model/part';
import { cached, once, sortedBy, unique } from '../../../util/collections';
import { draftAddressOf } from '../../terraform/deployed';
import { References } from '../../terraform/references';
import { StockDnsResource } from '../part';
import { Survey } from '../raw/survey';

/** What the library has put into the app, which the order must not take for the user's. */
interface OwnAdditions {
  readonly isOwnElement: (element: TerraformElement) => boolean;
  readonly dependenciesAddedTo: (stack: TerraformStack) => readonly TerraformStack[];
}

/** The order of one cluster, as the check receives it. */
export interface ClusterOrder extends Required<Pick<ClusterModel, 'stacksBefore' | 'findings'>> {
  /** By the construct of each part, or by a resource that the library did not make. */
  readonly installations: ReadonlyMap<IConstruct, Installation>;
}

/**
 * What waits for what in an app as it is now, for Terraform and for the check alike.
 *
 * It changes nothing, and reads a stack only when it is asked about it.
 */
export class Order {
  /** The resources that the library did not make. */
  public readonly survey: Survey;
  private readonly clusters: ReadonlyMap<OrderedCluster, Members>;
  private readonly references = new Map<TerraformStack, References>();
  private readonly resourceOrders = new Map<TerraformStack, ResourceOrder>();

  /** Across stacks `depends_on` is invalid, so there an edge is a stack dependency. */
  public readonly stacks: () => StackOrder = once(() => {
    const given = new Map<TerraformStack, TerraformStack[]>();
    const needs = [...this.clusters.values()].flatMap((members) => [
      ...members.stacks.flatMap((later) =>
        members
          .in(later)
          .flatMap((member) => this.within(later).stacksNamedBy(member))
          .map((earlier) => ({ later, earlier, rank: RANKS.named })),
      ),
      ...(isInOneStack(members) ? [] : stackNeeds(members)),
    ]);
    return new StackOrder(needs, (stack) => cached(given, stack, () => this.givenTo(stack)));
  });

  constructor(
    app: App,
    clusters: readonly OrderedCluster[],
    private readonly own: OwnAdditions,
  ) {
    const inOrder = sortedBy(clusters, ({ node }) => node.path);
    this.survey = new Survey(app, inOrder);
    this.clusters = new Map(inOrder.map((cluster) => [cluster, new Members(cluster, this.survey)]));
  }

  /** Those that hold a part which Terraform creates. */
  public get stacksWithParts(): TerraformStack[] {
    return unique([...this.clusters.values()].flatMap(({ stacks }) => stacks));
  }

  public of(cluster: OrderedCluster): ClusterOrder {
    const members = this.clusters.get(cluster) ?? new Members(cluster, this.survey);
    const { stacks } = members;
    const all = stacks.flatMap((stack) => members.in(stack));
    const pathsBefore = (stack: TerraformStack): string[] =>
      stacks.filter((other) => other !== stack && this.stacks().stacksBefore(stack).has(other)).map(pathOf);
    return {
      installations: new Map(stacks.flatMap((stack) => this.installationsIn(stack, members))),
      stacksBefore: Object.fromEntries(stacks.map((stack) => [pathOf(stack), pathsBefore(stack).sort()])),
      findings: [
        ...stacks.flatMap((stack) => this.resourceCycleIn(stack, members)),
        ...all.flatMap((member) => this.stackCyclesOf(member)),
      ],
    };
  }

  /** What the stack's configuration gains: `depends_on`, which CDKTF appends to a resource's own, and stock DNS. */
  public fragmentFor(stack: TerraformStack): object {
    const resource: Record<string, Record<string, object>> = {};
    for (const { address, body } of this.stockDnsIn(stack)) {
      const [type, id] = address.split('.');
      (resource[type] ??= {})[id] = body();
    }
    for (const [address, before] of this.within(stack).edges()) {
      const [type, id] = address.split('.');
      if (before.length > 0) {
        (resource[type] ??= {})[id] = { depends_on: before };
      }
    }
    return Object.keys(resource).length > 0 ? { resource } : {};
  }

  public stockDnsIn(stack: TerraformStack): StockDnsResource[] {
    const all = [...this.clusters.values()].flatMap((members) => members.stockDns()?.resource ?? []);
    return all.filter((resource) => resource.stack === stack);
  }

  public referencesIn(stack: TerraformStack): References {
    return cached(this.references, stack, () => new References(stack, this.own.isOwnElement));
  }

  private within(stack: TerraformStack): ResourceOrder {
    return cached(
      this.resourceOrders,
      stack,
      () => new ResourceOrder(stack, [...this.clusters.values()], this.referencesIn(stack)),
    );
  }

  private installationsIn(stack: TerraformStack, members: Members): Array<[IConstruct, Installation]> {
    const [order, ordered, unordered] = [this.within(stack), members.in(stack), members.unorderedIn(stack)];
    return [
      ...ordered.map((each): [IConstruct, Installation] => [
        each.part.construct,
        order.installationOf(each, unordered),
      ]),
      ...unordered.map((each): [IConstruct, Installation] => [
        each.construct,
        order.installationOfUnordered(each, ordered, unordered),
      ]),
    ];
  }

  private givenTo(stack: TerraformStack): TerraformStack[] {
    const added = this.own.dependenciesAddedTo(stack);
    return unique([
      ...stack.dependencies.filter((other) => !added.includes(other)),
      ...this.referencesIn(stack).stacks,
    ]);
  }

  private resourceCycleIn(stack: TerraformStack, members: Members): ClusterOrder['findings'] {
    const cycle = this.within(stack).cycle();
    if (!cycle) {
      return [];
    }
    const member = members
      .in(stack)
      .find(({ install }) => install.resources.some((r) => cycle.includes(draftAddressOf(r))));
    const [first, ...rest] = cycle;
    return [
      deadlock(member?.part.construct ?? members.cluster, {
        headline: 'Terraform would refuse the stack, since this waits for itself:',
        details: [first, ...[...rest, first].map((address) => `only after ${address}`)],
        fix: 'drop the reference, `after` or `dependsOn` that closes the cycle. A name that you chose can be given as text.',
      }),
    ];
  }

  private stackCyclesOf(member: Member): ClusterOrder['findings'] {
    const { stack, part } = member;
    return this.within(stack)
      .stacksNamedBy(member)
      .filter((other) => !this.stacks().stacksBefore(stack).has(other))
      .map((other) =>
        deadlock(part.construct, {
          headline: `It waits for something in stack ${pathOf(other)}, which is applied only after its own, ${pathOf(stack)}.`,
          fix: `move what it waits for into stack ${pathOf(stack)}, or move it into stack ${pathOf(other)} or a later one.`,
        }),
      );
  }
}

function isInOneStack({ stacks, cluster }: Members): boolean {
  return stacks.every((stack) => stack === TerraformStack.of(cluster));
}

function deadlock(construct: IConstruct, explanation: Explanation): ClusterOrder['findings'][number] {
  return { ...explanation, code: FindingCode.STARTUP_DEADLOCK, severity: Severity.ERROR, path: pathOf(construct) };
}

function pathOf({ node }: IConstruct): string {
  return node.path;
}
