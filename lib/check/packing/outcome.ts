/** What the placing of pods can come to. */
import { HostPort } from '../../kubernetes/host-ports';
import { PoolModel } from '../../model/pool';

/** Why a node that a pod can reach, and that has room for it, does not take it. */
export type RuleRefusal = 'cordoned' | 'spread' | 'affinity' | 'anti-affinity' | 'existing-anti-affinity';

export type Reason =
  /** `free` is the most that any of these nodes has left. */
  | { readonly kind: 'resource'; readonly resource: string; readonly requested: number; readonly free: number }
  | { readonly kind: 'host-port'; readonly port: HostPort }
  | { readonly kind: RuleRefusal | 'selector' | 'taint' | 'volume' | 'no-volume' | 'too-late' };

/** Why no node takes a pod. */
export interface Pending {
  readonly nodes: number;
  readonly reasons: ReadonlyArray<Reason & { readonly nodes: number }>;
  /** The pools that could take it, and whose scalers add no node for it. */
  readonly exhausted: readonly PoolModel[];
}

/** What one pool would need for the pods to fit. */
export interface Growth {
  readonly pool: PoolModel;
  /** Beyond the most that it may have now. */
  readonly nodes: number;
  /** It names a scaler that is not declared. */
  readonly lacksScaler?: boolean;
  /** The limits that would be enough, where its own are too low. */
  readonly limits: Readonly<Record<string, number>>;
}
