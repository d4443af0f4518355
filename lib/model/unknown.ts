/** What a verdict depends on and cannot be known here. No verdict that has one of these is an error. */
import { Requirement } from '../kubernetes/requirement';
import { Taint } from '../kubernetes/taint';

/** Why the pod that runs may differ from the one in the model. */
export type PodUnknown =
  /** A token decides whether it exists. */
  | { readonly kind: 'enabled' }
  /** These values may shape it in a way that its chart's description does not hold. */
  | { readonly kind: 'values'; readonly paths: readonly string[] }
  /** Its release may make it otherwise, for a reason that a finding about the release gives. */
  | { readonly kind: 'release' }
  /** Its RuntimeClass is not declared. */
  | { readonly kind: 'runtime-class'; readonly name: string }
  /** Admission may let it tolerate the taint of a resource that it asks for. */
  | { readonly kind: 'admission'; readonly resource: string }
  /** It is assumed to come with a cluster that the inputs do not create. */
  | { readonly kind: 'stock' }
  /** Its maker does not publish its tolerations. */
  | { readonly kind: 'tolerations' }
  /** This profile may capture it, and could run it. */
  | { readonly kind: 'profile'; readonly profile: string }
  /** It is a DaemonSet of which only the pods are given. */
  | { readonly kind: 'daemon-set-affinity' };

/** Why a pod may or may not fit a pool. */
export type MatchUnknown =
  /** Whether it tolerates this taint. */
  | { readonly kind: 'toleration'; readonly taint: Taint }
  /** Whether any node meets these. */
  | { readonly kind: 'labels'; readonly requirements: readonly Requirement[] }
  /** Only some of the pool's possible nodes meet these, and nothing sees to it that the pool has one. */
  | { readonly kind: 'some-nodes'; readonly requirements: readonly Requirement[] }
  /** Only some of the pool's types are large enough, and nothing sees to it that the pool has one. */
  | { readonly kind: 'some-types'; readonly types: readonly string[] }
  /** Too few types suit it for a node to be launched, so it needs one that was launched for another pod. */
  | {
      readonly kind: 'min-values';
      readonly key: string;
      readonly wanted: number;
      readonly count: number;
      readonly certain: boolean;
    }
  /** How much it requests, of this resource or of any. */
  | { readonly kind: 'request'; readonly resource: string }
  /** Whether the nodes offer this resource at all. If they may lack the devices, no device plugin settles that. */
  | { readonly kind: 'offer'; readonly resource: string; readonly mayLackDevices?: boolean };
