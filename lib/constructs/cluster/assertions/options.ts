import { IConstruct } from 'constructs';
import { Severity } from '../../../model/finding';
import { NodePool } from '../cluster';

/** A phase of a cluster's life. */
export enum ClusterPhase {
  /** While `bootstrapMode` is on. */
  BOOTSTRAP = 'bootstrap',
  /** After `bootstrapMode` is set to false. It is the only phase of a cluster that has no bootstrap mode. */
  STEADY = 'steady',
}

/** When an assertion must hold. */
export interface PhaseAssertionOptions {
  /**
   * The one phase in which it must hold.
   *
   * @default - now and, while the cluster bootstraps, also after `bootstrapMode` is set to false
   */
  readonly phase?: ClusterPhase;
}

/** Of which pods an assertion must hold, and when. */
export interface PodAssertionOptions extends PhaseAssertionOptions {
  /**
   * The name of one Deployment, DaemonSet, Job or the like of the workload, as the report shows it.
   *
   * @default - each of them
   */
  readonly pod?: string;

  /**
   * Only those of this kind, such as `Deployment`.
   *
   * @default - any kind
   */
  readonly kind?: string;

  /**
   * Only those in this namespace.
   *
   * @default - any namespace
   */
  readonly namespace?: string;
}

/** What a finding must be like. */
export interface FindingAssertionOptions {
  /**
   * The construct that it is about, or one that contains it.
   *
   * @default - any construct
   */
  readonly scope?: IConstruct;

  /**
   * The name of the pod that it is about.
   *
   * @default - any pod, or none
   */
  readonly pod?: string;

  /**
   * The pool that it is about.
   *
   * @default - any pool, or none
   */
  readonly pool?: NodePool;

  /**
   * Its severity. While the cluster bootstraps, what goes wrong only afterwards is a warning.
   *
   * @default - either
   */
  readonly severity?: Severity;

  /**
   * Text that its message holds.
   *
   * @default - any message
   */
  readonly containing?: string;
}
