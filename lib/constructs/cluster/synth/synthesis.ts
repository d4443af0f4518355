import { isDeepStrictEqual } from 'node:util';
import { App, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { latePartErrors } from './late-parts';
import { OrderElement } from './order-element';
import { StackDependencies } from './stack-dependencies';
import { CheckedCluster, errorsOf, removeOtherReports, Verdict, warn, warningsIn, writeReport } from './verdict';
import { check } from '../../../check/check';
import { cached, unique } from '../../../util/collections';
import { Order } from '../order/order';
import { SchedulingReport } from '../report';
import { isInTree } from '../reservations';

/** What one `app.synth()` has done so far. Outside of one, as under `Testing.synth`, each step has a run of its own. */
class Run {
  public readonly prepared = new Set<TerraformStack>();
  /** For each stack that has got so far, the order as it was after that stack's Aspects. */
  public readonly validated = new Map<TerraformStack, Order>();
  public readonly written = new Map<TerraformStack, Order>();
  public readonly verdicts = new Map<CheckedCluster, Verdict>();
  /** The parts that Aspects made, each with the stacks that were written by then. */
  public readonly lateParts = new Map<IConstruct, TerraformStack[]>();
  public areStacksOrdered = false;
}

const synthesesByApp = new WeakMap<App, Synthesis>();

/**
 * Orders and checks all the clusters of an app when it is synthesized.
 *
 * CDKTF finishes one stack before it runs the Aspects of the next. So a cluster is checked when its first stack is
 * validated, and once more at the end only if a later stack's Aspects have changed it.
 */
export class Synthesis {
  public static of(construct: IConstruct): Synthesis {
    const app = App.of(construct);
    return cached(synthesesByApp, app, () => new Synthesis(app));
  }

  private readonly clustersByStack = new Map<TerraformStack, Set<CheckedCluster>>();
  private readonly allClusters = new Set<CheckedCluster>();
  private readonly dependencies: StackDependencies;
  private run?: Run;

  private constructor(private readonly app: App) {
    this.dependencies = new StackDependencies(app);
    app.node.addValidation({ validate: () => this.finish() });
  }

  private get clusters(): CheckedCluster[] {
    return [...this.allClusters].filter(isInTree);
  }

  /** The order of the app as it is declared so far. */
  public order(): Order {
    return new Order(this.app, this.clusters, {
      isOwnElement: (element) => element instanceof OrderElement,
      dependenciesAddedTo: (stack) => this.dependencies.addedTo(stack),
    });
  }

  public include(part: IConstruct, cluster: CheckedCluster): void {
    const stack = TerraformStack.of(part);
    this.allClusters.add(cluster);
    cached(this.clustersByStack, stack, () => {
      stack.node.addValidation({ validate: () => this.validate(stack) });
      return new Set();
    }).add(cluster);
    OrderElement.putLast(stack, { prepare: () => this.prepare(stack), write: () => this.write(stack) });
    if (this.run) {
      this.run.lateParts.set(part, [...this.run.written.keys()]);
      this.run.areStacksOrdered = false;
    }
  }

  private clustersIn(stack: TerraformStack): CheckedCluster[] {
    return [...this.clustersByStack.get(stack)!].filter(isInTree);
  }

  private prepare(stack: TerraformStack): void {
    const run = this.runUnless(
      ({ prepared, validated, written }) => prepared.has(stack) || validated.size + written.size > 0,
    );
    if (run !== this.run) {
      this.dependencies.takeBack();
    }
    this.run = run;
    run.prepared.add(stack);
    // Users' Aspects come next, and should find it.
    this.clustersIn(stack).forEach(({ _registry }) => _registry.stockDns?.()?.resource?.body());
  }

  private validate(stack: TerraformStack): string[] {
    const run = this.runUnless(({ validated }) => validated.has(stack));
    const order = cached(run.validated, stack, () => this.order());
    this.orderStacks(run, order);
    if (run.verdicts.size === 0) {
      removeOtherReports(this.app, this.clusters);
    }
    const verdictOn = (cluster: CheckedCluster): Verdict =>
      cached(run.verdicts, cluster, () => checkCluster(cluster, order));
    const own = this.clustersIn(stack).map(verdictOn);
    if (errorsOf(own).length === 0) {
      own.forEach((verdict) => warn(stack, warningsIn(stack, verdict), true));
      return [];
    }
    // Synth ends here, so this is the last chance to report on the app's other clusters and stacks.
    this.run = undefined;
    const all = this.clusters.map(verdictOn);
    for (const each of [...this.clustersByStack.keys()].filter((other) => !run.written.has(other))) {
      all.forEach((verdict) => warn(each, warningsIn(each, verdict), false));
    }
    return errorsOf([...own, ...all.filter((verdict) => !own.includes(verdict))]);
  }

  private write(stack: TerraformStack): object {
    const run = this.runUnless(({ written }) => written.has(stack));
    const order = cached(run.written, stack, () => run.validated.get(stack) ?? this.order());
    this.orderStacks(run, order);
    return order.fragmentFor(stack);
  }

  /** Every Aspect has run, and every stack is written. */
  private finish(): string[] {
    const { run } = this;
    this.run = undefined;
    const [first] = run?.validated.keys() ?? [];
    const wasCheckedLast = this.app.node.findAll().filter(TerraformStack.isStack).pop() === first;
    if (!run || (wasCheckedLast && run.lateParts.size === 0)) {
      return [];
    }
    const order = this.order();
    this.writeDependencies(order);
    const changed = this.clusters.flatMap((cluster) => {
      const earlier = run.verdicts.get(cluster);
      if (isDeepStrictEqual(cluster._model(order), earlier?.model)) {
        return [];
      }
      const verdict = checkCluster(cluster, order);
      const reported = new Set(earlier?.report.warnings.map((finding) => JSON.stringify(finding)));
      const added = verdict.report.warnings.filter((finding) => !reported.has(JSON.stringify(finding)));
      warn(TerraformStack.of(cluster), added, false);
      return verdict;
    });
    const late = run.lateParts.size > 0 ? latePartErrors(run.lateParts, run.written, order) : [];
    return [...late, ...errorsOf(changed)];
  }

  /** A step that is out of turn shows that the run was given up. */
  private runUnless(isOutOfTurn: (run: Run) => boolean): Run {
    if (this.run && isOutOfTurn(this.run)) {
      this.run = undefined;
    }
    return this.run ?? new Run();
  }

  private orderStacks(run: Run, order: Order): void {
    if (!run.areStacksOrdered) {
      run.areStacksOrdered = true;
      this.writeDependencies(order);
    }
  }

  private writeDependencies(order: Order): void {
    this.dependencies.write(unique([...this.clustersByStack.keys(), ...order.stacksWithParts]), order.stacks());
  }
}

/** Checks the cluster, and writes its report. */
function checkCluster(cluster: CheckedCluster, order: Order): Verdict {
  const model = cluster._model(order);
  const verdict = { cluster, model, report: SchedulingReport._of(check(model)) };
  writeReport(verdict);
  return verdict;
}
