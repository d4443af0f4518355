import { Stage } from './stage';

/** When Terraform creates a part of the cluster. */
export interface Installation {
  readonly stack: string;
  readonly stage: Stage;
  /** The paths of the parts that it waits for, beyond those of earlier stages. */
  readonly after: readonly string[];
  /** It is pinned, so it waits for no pools but those in `after`. */
  readonly pinned?: boolean;
}

/** What pools and workloads have in common. */
export interface PartModel {
  /** The construct's path. */
  readonly path: string;
  /** The Terraform address of its main resource, if it has one. */
  readonly address?: string;
  /** `file:line` of what declares it, if it was read from a file. */
  readonly source?: string;
  /** Absent for a part that something else creates. */
  readonly installation?: Installation;
}
