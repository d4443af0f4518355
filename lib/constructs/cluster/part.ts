import { ITerraformDependable, TerraformResource, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Labels, OS_LABEL } from '../../kubernetes/labels';
import { Taint } from '../../kubernetes/taint';
import { Phase } from '../../model/cluster';
import { PoolFacts } from '../../model/pool';
import { Stage } from '../../model/stage';
import { PodModel, Role, TaintRemoval, WorkloadFacts } from '../../model/workload';
import { KnownRoles } from '../../readers/components';
import { OrUnknown } from '../../util/unknown';
import { Configuration } from '../terraform/configuration';

/** How Terraform creates a pool or a workload. */
export interface TerraformInstall {
  /** It must not depend on the phase. */
  readonly stage: (needs: AddonNeeds) => Stage;
  /** For an add-on. Asked late, since it may depend on what is declared afterwards. */
  readonly needs?: (roles: KnownRoles) => AddonNeeds;
  /** They wait for the earlier stages, and the later stages wait for them. The first is the part itself. */
  readonly resources: readonly TerraformResource[];
  /** Pools and add-ons that must be finished first. */
  readonly after?: readonly IConstruct[];
  /** Anything else that must be. What belongs to a pool or an add-on counts as that one in `after`. */
  readonly dependsOn?: readonly ITerraformDependable[];
}

/** What the order knows of an add-on. */
export interface AddonNeeds {
  readonly pods: readonly PodModel[];
  readonly removals: readonly TaintRemoval[];
  /** For a profile: the patterns of the namespaces in which it captures pods. */
  readonly namespaces?: readonly string[];
  /** The pool that it is pinned to. */
  readonly pool?: OrderedPool;
}

/** The control plane that the library creates for a cluster: every part waits for it. */
export interface ControlPlaneResources {
  readonly stack: TerraformStack;
  readonly resources: readonly ITerraformDependable[];
}

/** Cluster DNS that comes with the cluster, but runs on the declared pools. Add-ons wait for it. */
export interface StockDnsInstall {
  /** The pool that suits it best. */
  readonly pool: OrderedPool;
  /** The resource that lets it onto that pool, if it needs one. */
  readonly resource?: StockDnsResource;
}

/** Only the whole app shows whether it is needed, so the order writes it. */
export interface StockDnsResource {
  readonly stack: TerraformStack;
  readonly address: string;
  readonly body: () => object;
}

/** A pool or a workload, as its cluster knows it. */
export interface Part {
  readonly construct: IConstruct;
  /** Undefined for one that something else creates. */
  readonly install?: TerraformInstall;
}

/** What a pool's props say. Terraform is written from this, so that an override or a new rule of the check rewrites none. */
export interface DeclaredPool {
  readonly size: OrUnknown<number>;
  readonly autoscaled?: boolean;
  /** One for each architecture and each phase. */
  readonly nodes: readonly DeclaredNodes[];
}

export interface DeclaredNodes {
  /** The permanent ones. */
  readonly taints: readonly Taint[];
  /** The labels that its props give a node of each type, `UNKNOWN` where the cloud chooses. */
  readonly labelsByType: readonly Labels[];
}

/** What the order knows of a pool, whether the library or the user wrote its resource. */
export interface OrderedPool extends Part {
  readonly startupTaints: readonly Taint[];
  readonly declared: DeclaredPool;
}

/** A pool that is one of the library's constructs. */
export interface PoolPart extends OrderedPool {
  readonly name: string;
  /** Reads its nodes back from what will be deployed. */
  readonly read: (phase: Phase, configuration: Configuration) => PoolFacts;
}

export interface WorkloadPart extends Part {
  /** The roles that its pods are declared to have. */
  readonly provides?: readonly Role[];
  /** The user's own resource that installs them. */
  readonly describes?: TerraformResource;
  readonly read: (phase: Phase, pools: readonly PoolFacts[], configuration: Configuration) => WorkloadFacts;
}

/** A pool's permanent taints in either phase, so that the end of bootstrapping changes no toleration. */
export function permanentTaintsOf({ nodes }: DeclaredPool): Taint[] {
  return nodes.flatMap(({ taints }) => taints);
}

export function declaresWindows({ nodes }: DeclaredPool): boolean {
  return nodes.some(({ labelsByType }) => labelsByType[0]?.[OS_LABEL] === 'windows');
}
