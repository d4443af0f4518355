import { App, Aspects, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Order } from './order';
import { SchedulingReport } from './report';
import { validateStack } from './validation';
import { refuse } from '../terraform/errors';

interface Checkable extends IConstruct {
  readonly check: () => SchedulingReport;
  readonly _order: () => Order;
}

/** The stacks that have a part of one cluster. No stack sees the others' Aspects, so each orders and checks for itself. */
export class ClusterStacks {
  private readonly stacks = new Set<TerraformStack>();

  constructor(private readonly cluster: Checkable) {}

  /** The cluster's path as part of a name. A hash keeps apart the paths that would otherwise meet. */
  public get slug(): string {
    const { path, addr } = this.cluster.node;
    return /^[A-Za-z0-9/-]{1,100}$/.test(path)
      ? path.replaceAll('/', '_')
      : `${path.replace(/[^\w-]/g, '_').slice(-90)}_${addr.slice(2, 10)}`;
  }

  /** Has the construct's stack order its parts and run the check. */
  public includeStackOf(construct: IConstruct): void {
    const stack = TerraformStack.of(construct);
    if (this.stacks.has(stack)) {
      return;
    }
    if (App.of(stack).hclOutput) {
      refuse(
        construct,
        "HCL output is on, and CDKTF's HCL is invalid for the helm provider and for preconditions. " +
          'Synthesize JSON: drop `--hcl`, `hclOutput` and SYNTH_HCL_OUTPUT.',
      );
    }
    const { cluster } = this;
    this.stacks.add(stack);
    Aspects.of(stack).add({ visit: (node) => void (node === stack && cluster._order().applyTo(stack)) });
    validateStack(stack, () => ({ report: cluster.check(), cluster, stacks: [...this.stacks], slug: this.slug }));
  }
}
