/** Cuts a rendered object down to the fields that the check reads. */
import { fieldAt, podTemplateOf } from '../../../kubernetes/pod-template';
import { DetailFields } from '../../../readers/charts/description/description-format';
import { byName } from '../../../readers/charts/details';
import { valueAt } from '../../../readers/charts/values/values-path';
import { registeredDriver } from '../../../readers/manifests/written-pod';
import { isPlainObject } from '../../../util/collections';
import { labelsOf, nearest, Objects, Pod } from '../rendering/pods';
import { RenderedObject, VOLATILE_LABEL } from '../rendering/renderer';
import { Values, withTextValues, withValues } from '../values';

const CLAIM = [
  'spec.storageClassName',
  'spec.accessModes',
  'spec.resources.requests',
  'spec.volumeName',
  'spec.selector',
];

const KEPT: Readonly<Record<string, readonly string[]>> = {
  HorizontalPodAutoscaler: ['spec.scaleTargetRef.kind', 'spec.scaleTargetRef.name', 'spec.minReplicas'],
  LimitRange: ['spec.limits'],
  PersistentVolumeClaim: [...CLAIM, 'metadata.annotations.volume\\.beta\\.kubernetes\\.io/storage-class'],
  PodDisruptionBudget: ['spec.selector', 'spec.minAvailable', 'spec.maxUnavailable'],
  PriorityClass: ['value', 'globalDefault'],
  ScaledObject: ['spec.scaleTargetRef.kind', 'spec.scaleTargetRef.name', 'spec.minReplicaCount'],
  StorageClass: [
    'provisioner',
    'allowedTopologies',
    'metadata.annotations.storageclass\\.kubernetes\\.io/is-default-class',
  ],
};

export function otherFields({ kind, manifest }: RenderedObject): DetailFields {
  return picked(manifest, KEPT[kind] ?? []);
}

/** Undefined if the render lacks the pod. A port matters only where it can be one of the host's. */
export function podFields(objects: Objects, pod: Pod, mayUseHostNetwork: boolean): DetailFields | undefined {
  const { kind, manifest } = objects.get(pod.objectId) ?? {};
  if (!manifest) {
    return undefined;
  }
  const spec: Values = fieldAt(manifest, pod.specPath) ?? {};
  const isOperated = podTemplateOf(manifest) === undefined;
  const container = (each: unknown): Values => ({
    ...picked(each, ['restartPolicy', 'resources.requests', 'resources.limits']),
    ...present({
      ports: mapped(byName(valueAt(each, 'ports')), (port) => portOf(port, mayUseHostNetwork)),
    }),
  });
  const labels = Object.entries(labelsOf(objects, pod) ?? {}).filter(([key]) => !VOLATILE_LABEL.test(key));
  const templates = kind === 'StatefulSet' ? valueAt(manifest, 'spec.volumeClaimTemplates') : undefined;
  const operatorClaim = valueAt(spec, 'storage.volumeClaimTemplate') ?? spec.volumeClaimTemplate;
  return present({
    labels: withTextValues(Object.fromEntries(labels)),
    priorityClassName: spec.priorityClassName || undefined,
    strategy: kind === 'Deployment' ? picked(valueAt(manifest, 'spec.strategy'), ['type', 'rollingUpdate']) : undefined,
    resources: picked(
      isOperated && pod.specPath.at(-1) === 'affinity' ? nearest(manifest, pod, ['resources']) : spec.resources,
      ['requests', 'limits'],
    ),
    initContainers: mapped(byName(spec.initContainers), container),
    containers: mapped(byName(spec.containers), container),
    volumes: mapped(byName(spec.volumes), claimOf),
    volumeClaimTemplates: mapped(
      byName(templates, (each) => valueAt(each, 'metadata.name')),
      (each) => picked(each, CLAIM),
    ),
    volumeClaimTemplate: isOperated ? picked(operatorClaim, ['metadata.name', ...CLAIM]) : undefined,
    csiDriver: kind === 'DaemonSet' ? registeredDriver(spec) : undefined,
  });
}

function portOf(port: unknown, mayUseHostNetwork: boolean): Values | undefined {
  const { containerPort, hostPort, protocol, hostIP } = port as Values;
  const number = (value: unknown): unknown => (Number.isInteger(value) && value !== 0 ? value : undefined);
  const numbers = present({
    containerPort: mayUseHostNetwork ? number(containerPort) : undefined,
    hostPort: number(hostPort),
  });
  return Object.keys(numbers).length > 0
    ? { ...numbers, ...present({ protocol: protocol === 'TCP' ? undefined : protocol, hostIP }) }
    : undefined;
}

function claimOf(volume: unknown): Values | undefined {
  const paths = ['persistentVolumeClaim.claimName', ...CLAIM.map((path) => `ephemeral.volumeClaimTemplate.${path}`)];
  const claim = picked(volume, paths);
  return Object.keys(claim).length > 0 ? claim : undefined;
}

function picked(value: unknown, paths: readonly string[]): Values {
  const entries = paths.map((path) => [path, cleaned(valueAt(value, path))] as const);
  return withValues(
    {},
    entries.filter(([, each]) => each !== undefined),
  );
}

/** Templates leave keys with nothing under them, which Kubernetes reads as not set. */
function cleaned(value: unknown): unknown {
  const inner = isPlainObject(value) ? mapped(value, cleaned) : (value ?? undefined);
  return isPlainObject(inner) && Object.keys(inner).length === 0 ? undefined : inner;
}

function mapped(map: DetailFields, change: (value: unknown) => unknown): Values {
  const entries = Object.entries(map).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function present(map: Values): Values {
  return mapped(map, (value) =>
    isPlainObject(value) && Object.keys(value).length === 0 ? undefined : (value ?? undefined),
  );
}
