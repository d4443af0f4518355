/** Which types of resources the readers take, and how each names its cluster. */
import { mayEditCni } from './cni-edits';
import { isTypedResource } from './kubernetes-blocks';
import {
  AUTO_SCALING_GROUP,
  EKS_ADDON,
  EKS_CLUSTER,
  EKS_NODE_GROUP,
  FARGATE_PROFILE,
  HELM_RELEASE,
  KUBERNETES_LABELS,
  NODE_TAINT,
  OKE_ADDON,
  OKE_NODE_POOL,
  VIRTUAL_NODE_POOL,
} from './resource-types';
import { own } from '../../util/collections';

/** How a resource says which cluster it is for: by an argument that names one of a cloud's, or by its provider. */
type Belonging = 'eks' | 'oke' | 'provider';

const BELONGINGS: Readonly<Record<string, Belonging>> = {
  [EKS_NODE_GROUP]: 'eks',
  [EKS_ADDON]: 'eks',
  [FARGATE_PROFILE]: 'eks',
  [AUTO_SCALING_GROUP]: 'eks',
  [OKE_NODE_POOL]: 'oke',
  [OKE_ADDON]: 'oke',
  [VIRTUAL_NODE_POOL]: 'oke',
  [HELM_RELEASE]: 'provider',
  kubernetes_manifest: 'provider',
  kubectl_manifest: 'provider',
  [NODE_TAINT]: 'provider',
  [KUBERNETES_LABELS]: 'provider',
};

/** Undefined for a type that has no effect on scheduling. */
export function belongingOf(type: string): Belonging | undefined {
  return own(BELONGINGS, type) ?? (isTypedResource(type) ? 'provider' : undefined);
}

/** Whether it names its cluster through its provider. */
export function belongsByProvider(type: string): boolean {
  return belongingOf(type) === 'provider' || mayEditCni(type);
}

/** A cluster's own resource belongs to no other, and is read for its Auto Mode. */
export function isRead(type: string): boolean {
  return type === EKS_CLUSTER || belongingOf(type) !== undefined || mayEditCni(type);
}

export function makesNodes(type: string): boolean {
  return type === EKS_NODE_GROUP || type === OKE_NODE_POOL;
}
