import { ExistingWorkloads, FargateProfile } from 'cdktf-schedulable';
import { fileOf, manifest } from '../../../readers/manifests/support';
import { newCluster } from '../clusters';

export const COMPUTE_TYPE_LABEL = 'eks.amazonaws.com/compute-type';
export const PROFILE_LABEL = 'eks.amazonaws.com/fargate-profile';
export const DNS = { namespace: 'kube-system', labels: { 'k8s-app': 'kube-dns' } };

/** Two tainted arm64 nodes, and the profile `apps` for the namespace of that name. */
export function withProfile(props: object = {}, made: any = newCluster()) {
  const { stack, cluster } = made;
  const addProfile = (id: string, more: object) =>
    new FargateProfile(stack, id, { cluster, selectors: [{ namespace: 'apps' }], ...more });
  const add = (objects: object[], more: object = {}) =>
    new ExistingWorkloads(stack, 'Manifests', { cluster, manifests: [fileOf(objects)], ...more });
  return { ...made, profile: addProfile('Apps', props), addProfile, add };
}

/** A Deployment in `apps`. `metadata` is that of its pods. */
export function web(spec: object = {}, { namespace = 'apps', name = 'web', ...metadata }: any = {}): any {
  const object = manifest('Deployment', name, spec, { metadata: { namespace } });
  const { labels } = object.spec.template.metadata;
  object.spec.template.metadata = { ...metadata, labels: { ...labels, ...metadata.labels } };
  return object;
}

export function withContainer(more: object): object {
  return { containers: [{ name: 'main', image: 'example.com/main:1', ...more }] };
}

export function placesOf(cluster: any): Record<string, string> {
  return placesIn(JSON.parse(cluster.check().toJson()));
}

/** By name: the pools of each pod of a JSON report, or its profile. */
export function placesIn({ phases: [{ pods }] }: any): Record<string, string> {
  const placeOf = ({ pools, profile, maybeProfile }: any) =>
    [...pools, profile && `profile ${profile}`, maybeProfile && `maybe ${maybeProfile}`].filter(Boolean).join(', ');
  return Object.fromEntries(pods.map((pod: any) => [pod.name, placeOf(pod)]));
}
