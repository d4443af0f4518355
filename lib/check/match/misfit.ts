import { Architecture } from '../../kubernetes/architecture';
import { HostPort } from '../../kubernetes/host-ports';
import { Requirement } from '../../kubernetes/requirement';
import { Taint } from '../../kubernetes/taint';
import { lockedArchitectures, lockedSystems } from '../../model/images';
import { NodeTemplate } from '../../model/pool';
import { osOf, PodModel, Role } from '../../model/workload';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

/** Why a pod cannot run on any node of a template. */
export type Misfit =
  | ImageMisfit
  /** With none unmet, its affinity has only empty terms. */
  | { readonly kind: 'selector'; readonly unmet: readonly Requirement[] }
  /** The nodes lack the keys of a topology spread constraint. */
  | { readonly kind: 'topology'; readonly keys: readonly string[] }
  | { readonly kind: 'taint'; readonly taint: Taint }
  /** No node is where its volume is, or can be made. */
  | { readonly kind: 'volume'; readonly unmet: readonly Requirement[] }
  /** It is too large for an empty node. These are the resources that the nearest fit lacks. */
  | { readonly kind: 'resources'; readonly shortages: readonly Shortage[]; readonly sufficientType?: string }
  /** A DaemonSet has the port on every node. */
  | { readonly kind: 'port'; readonly port: HostPort; readonly daemon: PodModel }
  /** Every type that suits the pod is larger than a limit. `type` is the first of them. */
  | { readonly kind: 'limits'; readonly resource: string; readonly type: string }
  /** The pool's own requirements leave it nothing to choose from. */
  | { readonly kind: 'no-choice'; readonly of: 'types' | 'zones' }
  /** The pool is empty, and lacks the scaler that could fill it, or names none. */
  | { readonly kind: 'no-nodes'; readonly scaler?: Role };

export interface Shortage {
  readonly resource: string;
  readonly requested: number;
  /** The most that a node has left for it. */
  readonly free: number;
  /** What DaemonSets take of that node. */
  readonly daemons: number;
  /** The node has the devices, and nothing offers them to pods. */
  readonly lacksPlugin?: boolean;
}

/** The scheduler knows nothing of these: it would bind the pod, whose containers would then not start. */
export type ImageMisfit =
  | { readonly kind: 'architecture'; readonly node: OrUnknown<Architecture>; readonly images: readonly string[] }
  | { readonly kind: 'os'; readonly node: string; readonly images: string };

/** Where the nodes' architecture is unknown, only images for both are sure to run. */
export function imageMisfit(pod: PodModel, { architecture, os }: NodeTemplate): ImageMisfit | undefined {
  const images = architecturesOf(pod, os);
  const needed = architecture === UNKNOWN ? Object.values(Architecture) : [architecture];
  if (images && !needed.every((each) => images.includes(each))) {
    return { kind: 'architecture', node: architecture, images };
  }
  const systems = systemsOf(pod);
  return os === UNKNOWN || systems.includes(os) ? undefined : { kind: 'os', node: os, images: systems[0] };
}

/** What is declared counts for the images that the lock lacks. */
function architecturesOf({ lock, architectures: declared }: PodModel, os: string): readonly string[] | undefined {
  if (!lock) {
    return declared;
  }
  const built = lockedArchitectures(lock, os);
  const agreed = lock.isComplete ? [] : (declared ?? []).filter((each) => built.includes(each));
  return agreed.length > 0 ? agreed : built;
}

/** A kubelet refuses a pod that names another operating system, whatever its images. */
function systemsOf(pod: PodModel): readonly string[] {
  const built = pod.lock ? lockedSystems(pod.lock) : [];
  const isOpen = pod.os === undefined && pod.lock?.isComplete;
  return built.length > 0 && (isOpen || !built.includes(osOf(pod))) ? built : [osOf(pod)];
}
