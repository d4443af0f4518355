import { ITerraformDependable, TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { Taint } from '../../kubernetes/taint';
import { Phase, PoolFacts, WorkloadFacts } from '../../model/profiles';
import { Stage } from '../../model/stage';

/** How Terraform creates a pool or a workload. */
export interface TerraformInstall {
  /** Asked late, since it may hang on what is declared afterwards. It must not hang on the phase. */
  readonly stage: () => Stage;
  /** They wait for the earlier stages, and the later stages wait for them. */
  readonly resources: readonly TerraformResource[];
  /** Pools and add-ons that must be finished first. */
  readonly after?: readonly IConstruct[];
  /** Anything else that must be. What belongs to a pool or an add-on counts as that one in `after`. */
  readonly dependsOn?: readonly ITerraformDependable[];
  /** A part whose stack should be applied first, such as the pool that a workload is pinned to. */
  readonly prefersAfter?: IConstruct;
}

/** A pool or a workload, as its cluster knows it. */
export interface Part {
  readonly construct: IConstruct;
  /** Undefined for one that something else creates. */
  readonly install?: TerraformInstall;
}

export interface PoolPart extends Part {
  readonly name: string;
  readonly startupTaints: readonly Taint[];
  readonly describe: (phase: Phase) => PoolFacts;
}

export interface WorkloadPart extends Part {
  readonly describe: (phase: Phase) => WorkloadFacts;
}
