/** The input of the check. It is plain data that survives JSON, with `UNKNOWN` for what only the apply will know. */
import { StatedFinding } from './finding';
import { InputRecord } from './inputs';
import { PoolModel } from './pool';
import { WorkloadModel } from './workload';
import { NodeTerms } from '../kubernetes/selectors';
import { own } from '../util/collections';
import { OrUnknown } from '../util/unknown';

/** A cluster that has no bootstrap phase is always `steady`. */
export type Phase = 'bootstrap' | 'steady';

export interface ClusterFacts {
  /** No pool exists but the declared ones. */
  readonly allPoolsDeclared: boolean;
  /** No pod, claim, volume, class or driver exists but the declared ones. */
  readonly allWorkloadsDeclared?: boolean;
  /** It is known to run the admission plugin ExtendedResourceToleration. */
  readonly toleratesResourceTaints?: boolean;
  /** Its pods are known to have IPv6 addresses. */
  readonly isIpv6?: boolean;
  /** These work without any declared pod. A declared one takes over. */
  readonly hasCni: boolean;
  readonly hasDns: boolean;
  readonly hasServiceProxy: boolean;
  /** Notes for the report. */
  readonly notes?: readonly string[];
}

export interface StorageDriver {
  /** Its pods would be recognised if they were declared. */
  readonly recognised?: boolean;
  /** A volume stays in its zone, and is attached to one node at a time. */
  readonly block?: boolean;
  /** A volume stays on the node where it was made. */
  readonly local?: boolean;
  /** It has no pod, and is built into these nodes alone. */
  readonly nodeTerms?: NodeTerms;
  /** The built-in driver on whose nodes it cannot run. */
  readonly replacedBy?: string;
}

/** A cluster in one phase. */
export interface ClusterModel extends ClusterFacts {
  readonly path: string;
  readonly phase: Phase;
  readonly pools: readonly PoolModel[];
  readonly workloads: readonly WorkloadModel[];
  /** For each stack, all those that are applied before it. */
  readonly stacksBefore: Readonly<Record<string, readonly string[]>>;
  /** For the keys of its pools' permanent taints, whether they are only ever meant for start-up. */
  readonly startupTaintKeys?: Readonly<Record<string, OrUnknown<boolean>>>;
  /** What is known of storage drivers, by name. */
  readonly storageDrivers?: Readonly<Record<string, StorageDriver>>;
  /** The files that it was read from, beside those that its pools and workloads list. */
  readonly inputs?: readonly InputRecord[];
  /** It is read from files alone, so a fix speaks of their fields and of the command's flags, and of no prop. */
  readonly isFromFiles?: boolean;
  /** What is wrong with it beyond scheduling, each with the path of a construct. */
  readonly findings?: ReadonlyArray<StatedFinding & { readonly path: string; readonly address?: string }>;
}

/** Findings that the user accepts. */
export interface Acknowledgement {
  /** It covers the construct with this path, and those inside it. */
  readonly path: string;
  readonly code: string;
  readonly reason: string;
  readonly pod?: string;
  readonly namespace?: string;
  readonly pool?: string;
  /** `file:line` of its entry, if it is in a file. Then `path` may also be that of a manifest, or of a folder of them. */
  readonly origin?: string;
}

export interface Phases {
  readonly now: ClusterModel;
  /** While it bootstraps: the cluster as it will be afterwards. */
  readonly later?: ClusterModel;
}

export interface Model extends Phases {
  /** The paths of the parts that may belong to another cluster, and the cluster without some or all of them. */
  readonly unknownMembers?: { readonly paths: readonly string[]; readonly readings: readonly Phases[] };
  readonly acknowledgements?: readonly Acknowledgement[];
}

/** Whether the one stack is certainly applied after the other. */
export function followsStack({ stacksBefore }: ClusterModel, later: string, earlier: string): boolean {
  return own(stacksBefore, later)?.includes(earlier) ?? false;
}
