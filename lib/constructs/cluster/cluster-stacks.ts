import { App, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Order } from './order/order';
import { Synthesis } from './synth/synthesis';
import { CheckedCluster } from './synth/verdict';
import { refuse } from '../terraform/errors';
import { honourLogicalIds } from '../terraform/logical-ids';

const JSII_TYPE = Symbol.for('jsii.rtti');

/** Each has a package of its own. */
const FRAMEWORKS = ['cdktf', 'cdktn'];

/** The stacks that have a part of one cluster. */
export class ClusterStacks {
  private readonly stacks = new Set<TerraformStack>();

  constructor(private readonly cluster: CheckedCluster) {}

  public get all(): TerraformStack[] {
    return [...this.stacks];
  }

  /** The cluster's path as part of a name. A hash keeps apart the paths that would otherwise meet. */
  public get slug(): string {
    const { path, addr } = this.cluster.node;
    return /^[A-Za-z0-9/-]{1,100}$/.test(path)
      ? path.replaceAll('/', '_')
      : `${path.replace(/[^\w-]/g, '_').slice(-90)}_${addr.slice(2, 10)}`;
  }

  /** The order of the app as it is declared so far. */
  public order(): Order {
    return Synthesis.of(this.cluster).order();
  }

  /** Has the construct's stack order its parts and fail on the cluster's errors. */
  public includeStackOf(construct: IConstruct): void {
    const stack = TerraformStack.of(construct);
    if (!this.stacks.has(stack)) {
      refuseUnsupported(App.of(stack), construct);
      this.stacks.add(stack);
    }
    honourLogicalIds(construct);
    Synthesis.of(stack).include(construct, this.cluster);
  }
}

function refuseUnsupported(app: App, construct: IConstruct): void {
  if (app.hclOutput) {
    refuse(
      construct,
      "HCL output is on, and CDKTF's HCL is invalid for the helm provider and for preconditions. " +
        'Synthesize JSON: drop `--hcl`, `hclOutput` and SYNTH_HCL_OUTPUT.',
    );
  }
  // The manifest, since users subclass the app.
  const [theirs, ours] = [app.manifest.constructor, App].map((type: any) => type[JSII_TYPE]?.fqn.split('.')[0]);
  if (theirs !== ours && FRAMEWORKS.includes(theirs)) {
    refuse(
      construct,
      `The app is from ${theirs}, which cannot synthesize the constructs of ${ours} that this package makes. ` +
        `Install ${theirs}-schedulable in its place, as docs/cdk-terrain.md shows.`,
    );
  }
}
