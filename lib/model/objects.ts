import { Profile } from './profile';
import { PodDisruptionBudget } from '../kubernetes/disruption';
import { Labels } from '../kubernetes/labels';
import { Resources } from '../kubernetes/quantity';
import { Thousandths } from '../kubernetes/resources';
import { PersistentVolume, PersistentVolumeClaim, StorageClass } from '../kubernetes/storage';
import { OrUnknown } from '../util/unknown';

/** What one source says of the settings of EKS's network. Readers turn them into pod slots and findings. */
export interface VpcCniSettings {
  readonly prefixes?: OrUnknown<boolean>;
  readonly customNetworking?: OrUnknown<boolean>;
  /** The label whose value names a node's ENIConfig. */
  readonly eniConfigLabel?: string;
  readonly windowsIpam?: OrUnknown<boolean>;
  readonly windowsPrefixes?: OrUnknown<boolean>;
}

/** An object that makes no pods, and affects those of any workload. */
export type ClusterObject =
  | ({ readonly kind: 'PodDisruptionBudget' } & PodDisruptionBudget)
  | ({ readonly kind: 'PersistentVolumeClaim' } & PersistentVolumeClaim)
  | ({ readonly kind: 'PersistentVolume' } & PersistentVolume)
  | ({ readonly kind: 'StorageClass' } & StorageClass)
  /** A driver that is installed, whether or not its pods are known. */
  | { readonly kind: 'CSIDriver'; readonly name: string }
  /** Declared settings override assumed ones. */
  | ({ readonly kind: 'VpcCniSettings'; readonly name: string; readonly isAssumed?: boolean } & VpcCniSettings)
  /** The name `UNKNOWN` stands for any number of them. */
  | { readonly kind: 'ENIConfig'; readonly name: string; readonly origin?: string }
  | { readonly kind: 'Namespace'; readonly name: string; readonly labels: Labels }
  | { readonly kind: 'LimitRange'; readonly name: string; readonly namespace?: string; readonly requests: Thousandths }
  | {
      readonly kind: 'PriorityClass';
      readonly name: string;
      readonly value: number;
      readonly isDefault?: boolean;
      readonly neverPreempts?: boolean;
    }
  | { readonly kind: 'RuntimeClass'; readonly name: string; readonly overhead: Thousandths }
  | ({ readonly kind: 'Profile' } & Profile)
  /** A Pod of a live cluster that has a node, and is no DaemonSet's. */
  | { readonly kind: 'BoundPod'; readonly name: string; readonly node: string; readonly hasClaims: boolean }
  /** A pod that a kubelet runs by itself. The scheduler counts it against that node. */
  | { readonly kind: 'StaticPod'; readonly name: string; readonly node: string; readonly requests: Resources }
  /** A HorizontalPodAutoscaler, or the like: it may take its target down to so many replicas. */
  | {
      readonly kind: 'Autoscaler';
      readonly name: string;
      readonly namespace?: string;
      readonly target: { readonly kind: string; readonly name: string };
      readonly minReplicas: number;
    };

export type ObjectOf<K extends ClusterObject['kind']> = Extract<ClusterObject, { kind: K }>;

export function ofKind<K extends ClusterObject['kind']>(
  kind: K,
  objects: readonly ClusterObject[] = [],
): ObjectOf<K>[] {
  return objects.filter((object): object is ObjectOf<K> => object.kind === kind);
}

/** What names no namespace is assumed to be in `default`. */
export function namespaceOf({ namespace = 'default' }: { readonly namespace?: string }): string {
  return namespace;
}

/** `namespace/name`, which no two objects of one kind share. */
export function namespacedName(object: { readonly name: string; readonly namespace?: string }): string {
  return `${namespaceOf(object)}/${object.name}`;
}
