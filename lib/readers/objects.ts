/** Reads the objects that affect pods, from a manifest or from a chart. */
import { groupKindOf } from './manifests/objects';
import { readBudgetSpec, readRollingUpdate } from '../kubernetes/disruption';
import { Labels } from '../kubernetes/labels';
import { Field } from '../kubernetes/pod-spec-field';
import { readAmounts, Thousandths } from '../kubernetes/resources';
import { readClaimSpec, readClaimTemplates, readPodClaims, readStorageClass, readVolume } from '../kubernetes/storage';
import { ClusterObject } from '../model/objects';
import { PodModel } from '../model/workload';

/** What identifies an object. */
interface Header {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly origin?: string;
}

/** The value is in Kubernetes' spelling, and may hold `UNKNOWN`. Undefined for any other kind. It throws `PodSpecError`. */
export function readObject(header: Header, value: unknown): ClusterObject | undefined {
  const { name, namespace, origin } = header;
  const object = new Field(value);
  const spec = object.get('spec');
  switch (groupKindOf(header)) {
    case 'policy/PodDisruptionBudget':
      return { kind: 'PodDisruptionBudget', name, namespace, origin, ...readBudgetSpec(spec) };
    case '/PersistentVolumeClaim': {
      const bound = object.get('status').get('phase').value === 'Bound';
      return { kind: 'PersistentVolumeClaim', name, namespace, bound, ...readClaimSpec(object) };
    }
    case '/PersistentVolume':
      return { kind: 'PersistentVolume', ...readVolume(object, name, readLabels(object)) };
    case 'storage.k8s.io/StorageClass':
      return { kind: 'StorageClass', ...readStorageClass(object, name) };
    case 'storage.k8s.io/CSIDriver':
      return { kind: 'CSIDriver', name };
    case '/Namespace':
      return { kind: 'Namespace', name, labels: readLabels(object) };
    case '/LimitRange':
      return { kind: 'LimitRange', name, namespace, requests: defaultRequests(spec) };
    case 'scheduling.k8s.io/PriorityClass': {
      const isDefault = object.get('globalDefault').boolean();
      const neverPreempts = object.get('preemptionPolicy').text() === 'Never';
      return { kind: 'PriorityClass', name, value: object.get('value').integer() ?? 0, isDefault, neverPreempts };
    }
    case 'node.k8s.io/RuntimeClass':
      return { kind: 'RuntimeClass', name, overhead: readAmounts(object.get('overhead').get('podFixed')) };
    case 'autoscaling/HorizontalPodAutoscaler':
      return autoscalerOf(header, spec, spec.get('minReplicas'), 1);
    case 'keda.sh/ScaledObject':
      return autoscalerOf(header, spec, spec.get('minReplicaCount'), 0);
    default:
      return undefined;
  }
}

/** What an object that makes pods says of them outside their template. It throws `PodSpecError`. */
export function readController(pod: PodModel, value: unknown): Pick<PodModel, 'claims' | 'rollingUpdate'> {
  const spec = new Field(value).get('spec');
  const own = pod.kind === 'StatefulSet' ? readClaimTemplates(spec, pod.name) : [];
  return {
    claims: own.length > 0 ? [...own, ...readPodClaims(volumesBesideTemplates(spec))] : pod.claims,
    rollingUpdate: pod.kind === 'Deployment' ? readRollingUpdate(spec.get('strategy')) : undefined,
  };
}

/** Those in the `metadata` of an object or a template. It throws `PodSpecError`. */
export function readLabels(object: Field): Labels {
  const labels = object.get('metadata').get('labels');
  return Object.fromEntries(labels.keysAmong().map((key) => [key, labels.get(key).text() ?? '']));
}

/** A StatefulSet's claim template takes the place of the volume of its name. */
function volumesBesideTemplates(spec: Field): Field {
  const names = spec
    .get('volumeClaimTemplates')
    .items()
    .map((claim) => claim.get('metadata').get('name').value);
  const volumes = spec.get('template').get('spec').get('volumes').items();
  return new Field(volumes.filter((volume) => !names.includes(volume.get('name').value)).map(({ value }) => value));
}

/** The API server fills in a missing default request from the default limit, the maximum or the minimum. */
function defaultRequests(spec: Field): Thousandths {
  const ofContainers = spec
    .get('limits')
    .items()
    .filter((limit) => limit.get('type').text() === 'Container');
  const maps = ofContainers.flatMap((limit) =>
    ['min', 'max', 'default', 'defaultRequest'].map((name) => readAmounts(limit.get(name))),
  );
  return Object.assign({}, ...maps);
}

function autoscalerOf(
  { name, namespace }: Header,
  spec: Field,
  floor: Field,
  usual: number,
): ClusterObject | undefined {
  const reference = spec.get('scaleTargetRef');
  const target = { kind: reference.get('kind').text() ?? 'Deployment', name: reference.get('name').text() ?? '' };
  return floor.isUnknown
    ? undefined
    : { kind: 'Autoscaler', name, namespace, target, minReplicas: floor.integer() ?? usual };
}
