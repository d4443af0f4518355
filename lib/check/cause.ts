/** Why each finding holds, as data. The reports put it into words. */
import { Capture } from './profiles/capture';
import { Profile } from '../model/profile';
import { BringUpEvent } from './bring-up/events';
import { LatePool } from './capacity/in-time';
import { Obstacle } from './match/feasibility';
import { PoolTemplate } from './match/match';
import { ImageMisfit, Misfit, Shortage } from './match/misfit';
import { Growth, Pending } from './packing/outcome';
import { ClaimFault } from './volumes/binding';
import { PodDisruptionBudget } from '../kubernetes/disruption';
import { HostPort } from '../kubernetes/host-ports';
import { Spread } from '../kubernetes/pod-terms';
import { Acknowledgement } from '../model/cluster';
import { Explanation } from '../model/finding';
import { PodLock } from '../model/images';
import { PoolModel } from '../model/pool';
import { PodModel } from '../model/workload';
import { OrUnknown } from '../util/unknown';

export type Cause =
  | PodCause
  | EmptyPoolCause
  | ChosenZonesCause
  | ProfileCause
  | ImageCause
  | StartupCause
  | CapacityCause
  | PackingCause
  | VolumeCause
  | DrainCause
  | RolloutCause
  | OtherCause;

export type PodCause =
  | {
      readonly kind: 'no-pool';
      readonly pod: PodModel;
      readonly pools: ReadonlyArray<{ readonly pool: PoolModel; readonly obstacles: readonly Obstacle[] }>;
      /** One of the cluster's profiles, where none selects the pod. */
      readonly profile?: Profile;
      /** What may yet give it a node. */
      readonly unless?: 'unknown' | 'undeclared-pools';
    }
  | {
      readonly kind: 'wrong-image';
      readonly pod: PodModel;
      readonly landings: ReadonlyArray<{ readonly template: PoolTemplate; readonly misfit: ImageMisfit }>;
      readonly certain: boolean;
    }
  | {
      readonly kind: 'daemon-set-gap';
      readonly pod: PodModel;
      readonly template: PoolTemplate;
      readonly obstacle: Obstacle;
      readonly certain: boolean;
    };

/** The autoscaler would not see that a node of an empty pool takes the pod. */
export interface EmptyPoolCause {
  readonly kind: 'wakes-no-pool';
  readonly pod: PodModel;
  readonly pools: ReadonlyArray<{ readonly pool: PoolModel; readonly oversight: Oversight }>;
}

export type Oversight =
  Misfit | { readonly kind: 'unseen-resource'; readonly resource: string } | { readonly kind: 'one-zone' };

export type ProfileCause = { readonly pod: PodModel } & (
  | { readonly kind: 'profile-refuses'; readonly capture: Capture }
  | { readonly kind: 'before-profile' | 'daemon-set-on-profile'; readonly profile: Profile }
);

export type ImageCause = { readonly pod: PodModel; readonly lock: PodLock } & (
  | { readonly kind: 'no-shared-platform' }
  /** It is declared to run on the one, and its images are built for the other. */
  | { readonly kind: 'not-built-for'; readonly lacking: readonly string[]; readonly built: readonly string[] }
);

export type StartupCause =
  | { readonly kind: 'no-cni'; readonly pools: readonly PoolModel[]; readonly othersHaveOwn?: boolean }
  | { readonly kind: 'no-windows-cni'; readonly pool: PoolModel }
  | { readonly kind: 'no-dns'; readonly waiting: readonly PodModel[] }
  | { readonly kind: 'no-service-proxy' }
  | {
      readonly kind: 'taint-not-removed';
      readonly key: string;
      readonly template: PoolTemplate;
      readonly removers: readonly RemoverFault[];
    }
  | { readonly kind: 'taint-misdeclared'; readonly key: string; readonly pool: PoolModel; readonly certain: boolean }
  | { readonly kind: 'unrecognised-nodes'; readonly pool: PoolModel }
  | {
      readonly kind: 'deadlock';
      readonly cycle: readonly BringUpEvent[];
      /** Other nodes on which the same cycle happens. */
      readonly alsoOn: readonly PoolTemplate[];
      readonly certain: boolean;
    };

/** Why a declared remover does not remove its taint from some nodes. */
export type RemoverFault =
  | { readonly kind: 'not-on-node'; readonly pod: PodModel; readonly obstacle: Obstacle }
  | { readonly kind: 'no-replicas' | 'no-pool'; readonly pod: PodModel };

export type CapacityCause =
  | Shortfall
  | {
      readonly kind: 'too-many-daemon-sets';
      readonly pool: PoolModel;
      readonly slots: number;
      readonly daemons: number;
    }
  | {
      readonly kind: 'daemon-sets-clash';
      readonly pool: PoolModel;
      /** The name of the machine, or of its type. */
      readonly node: string;
      readonly pods: readonly PodModel[];
      /** They lack the one, or both claim the other. */
      readonly shortage?: Shortage;
      readonly port?: HostPort;
      readonly sufficientType?: string;
      readonly certain: boolean;
    }
  | {
      readonly kind: 'too-many-pods';
      readonly resource: string;
      /** What the pods that can run nowhere else request of it, all together. */
      readonly requested: number;
      readonly confined: readonly PodModel[];
      readonly growth?: Growth;
      readonly rooms: readonly Room[];
      readonly late: readonly LatePool[];
    }
  | { readonly kind: 'no-pool-in-time'; readonly pod: PodModel; readonly late: readonly LatePool[] };

/** Replicas that must be apart have enough zones only if the apply chooses enough for these pools. */
export interface ChosenZonesCause {
  readonly kind: 'zones-chosen';
  readonly pod: PodModel;
  readonly needed: OrUnknown<number>;
  /** How many it is sure to have. */
  readonly certain: number;
  readonly pools: readonly PoolModel[];
}

/** Replicas that must be apart have too few domains. */
export interface Shortfall {
  readonly kind: 'too-few-domains';
  readonly pod: PodModel;
  readonly spread: Spread;
  readonly needed: OrUnknown<number>;
  readonly domains: number;
  readonly supplies: readonly Supply[];
  /** The pools that are not counted, since the order of the apply keeps them from the pod. */
  readonly late: readonly LatePool[];
  readonly growth?: Growth;
}

/** What bounds a count of nodes or domains: the values there are, the pod's own selector, or the pool's size or limits. */
export type Bound = 'values' | 'selector' | 'size' | 'limits';

/** The most domains of a topology key that a pool can give a pod. */
export interface Supply {
  readonly pool: PoolModel;
  readonly domains: OrUnknown<number>;
  readonly bound: Bound;
}

/** What the nodes that some pods can reach in one template have of a resource. */
export interface Room {
  readonly template: PoolTemplate;
  readonly nodes: number;
  readonly bound: Bound;
  /** Of its largest node, and what DaemonSets take of that. */
  readonly allocatable: number;
  readonly daemons: number;
  /** What is left on all the nodes together. */
  readonly free: number;
}

export type PackingCause =
  | {
      readonly kind: 'pending';
      readonly pod: PodModel;
      /** How many stay pending. */
      readonly replicas: number;
      /** The pods that it does not fit beside. */
      readonly others: readonly PodModel[];
      readonly pending: Pending;
      readonly growth?: Growth;
      /** For a pod that is too large for any node as estimated: the smallest type that fits it, or a larger disk. */
      readonly larger?: { readonly pool: PoolModel; readonly type?: string; readonly needsDisk?: boolean };
      /** It is proved, or all but for what is not declared or known. Else it fails by order, by estimate, or if it comes last. */
      readonly verdict: 'proved' | 'pools' | 'pods' | 'unknown' | 'order' | 'estimate' | 'last';
    }
  | { readonly kind: 'no-neighbour'; readonly pod: PodModel; readonly certain: boolean }
  | ({ readonly kind: 'crowded-out'; readonly pod: PodModel; readonly pool: PoolModel } & Omit<Shortage, 'daemons'>)
  | { readonly kind: 'too-large'; readonly pods: number; readonly nodes: number };

export type VolumeCause = { readonly pod: PodModel } & (
  | { readonly kind: 'claim-unbound'; readonly claim: string; readonly fault: ClaimFault }
  | {
      readonly kind: 'volume-elsewhere';
      readonly claims: readonly string[];
      readonly pools: ReadonlyArray<{ readonly pool: PoolModel; readonly obstacles: readonly Obstacle[] }>;
      readonly certain: boolean;
    }
  | {
      /** Its driver runs on none of the pod's pools, or on some and not on `pools`. */
      readonly kind: 'driver-elsewhere' | 'driver-lacking';
      readonly claim: string;
      readonly driver: string;
      /** The driver that those pools have in its place. */
      readonly builtIn?: string;
      readonly pools: readonly PoolModel[];
    }
  | {
      readonly kind: 'claim-shared';
      readonly claim: string;
      readonly by: 'pod' | 'node';
      readonly count: number;
      readonly users: readonly PodModel[];
    }
);

/** `pools` are those whose drain would be blocked. */
export type DrainCause = { readonly pod: PodModel; readonly pools: readonly PoolModel[] } & (
  | {
      readonly kind: 'strict-budget';
      readonly budget: PodDisruptionBudget;
      readonly why: 'always' | 'at-floor' | 'no-scale';
      readonly replicas?: number;
    }
  | { readonly kind: 'several-budgets'; readonly budgets: readonly PodDisruptionBudget[] }
  | { readonly kind: 'nowhere-to-go'; readonly budget: PodDisruptionBudget; readonly pending: Pending }
);

export type RolloutCause = { readonly pod: PodModel } & (
  | { readonly kind: 'no-surge'; readonly pending: Pending }
  | { readonly kind: 'volume-in-use'; readonly claim: string; readonly by: 'pod' | 'node' }
);

type OtherCause =
  | { readonly kind: 'no-device-plugin'; readonly pool: PoolModel; readonly accelerator: string }
  | { readonly kind: 'stale-acknowledgement'; readonly acknowledgement: Acknowledgement }
  | ({ readonly kind: 'stated' } & Explanation);
