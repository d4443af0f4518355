/** An object that was meant as one of the kinds that the check reads must not be passed over as an unknown kind. */
import { KubernetesObject } from './objects';
import { refuseObject } from './pod-spec-checks';
import { cached, own } from '../../util/collections';
import { typoOf } from '../../util/suggestion';

/** Those of Kubernetes itself that make no pods. */
const API_VERSIONS: Readonly<Record<string, string>> = {
  CSIDriver: 'storage.k8s.io/v1',
  HorizontalPodAutoscaler: 'autoscaling/v2',
  LimitRange: 'v1',
  Namespace: 'v1',
  Node: 'v1',
  PersistentVolume: 'v1',
  PersistentVolumeClaim: 'v1',
  PodDisruptionBudget: 'policy/v1',
  PriorityClass: 'scheduling.k8s.io/v1',
  RuntimeClass: 'node.k8s.io/v1',
  StorageClass: 'storage.k8s.io/v1',
};

/** Those of other groups that make pods or nodes. */
const CUSTOM_KINDS: Readonly<Record<string, readonly string[]>> = {
  'argoproj.io': ['Application', 'ApplicationSet', 'Rollout'],
  'eksctl.io': ['ClusterConfig'],
  'helm.cattle.io': ['HelmChart', 'HelmChartConfig'],
  'helm.toolkit.fluxcd.io': ['HelmRelease'],
  'karpenter.sh': ['NodePool'],
  'kustomize.toolkit.fluxcd.io': ['Kustomization'],
};

const meantKinds = new Map<string, string | undefined>();

/** It throws `ManifestError` for a misspelt kind, or for one in another of Kubernetes' own groups. */
export function checkKind(object: KubernetesObject): void {
  const { apiVersion, kind } = object;
  const group = groupOf(apiVersion);
  const isCustom = group.includes('.') && !group.endsWith('.k8s.io');
  const kinds = isCustom ? (own(CUSTOM_KINDS, group) ?? []) : Object.keys(API_VERSIONS);
  const meant = cached(meantKinds, `${group} ${kind}`, () => typoOf(kind.normalize('NFKC').trim(), kinds));
  if (meant && meant !== kind) {
    refuseObject(object, ['kind'], `${apiVersion} has no such kind. Did you mean ${meant}?`);
  }
  if (kind === 'NodePool' && group === 'karpenter.k8s.aws') {
    refuseObject(object, ['apiVersion'], `${apiVersion} has no such kind. Use karpenter.sh/v1.`);
  }
  if (meant && !isCustom && group !== groupOf(API_VERSIONS[meant])) {
    refuseObject(object, ['apiVersion'], `${apiVersion} has no such kind. Use ${API_VERSIONS[meant]}.`);
  }
}

/** A version that is not well formed is read as a group, so that it matches none. */
function groupOf(apiVersion: string): string {
  return apiVersion.replace(/(^|\/)v\d[a-z\d]*$/, '');
}
