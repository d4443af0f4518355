/** Turns the details of a description into the model's pods and objects. Each function throws `PodSpecError`. */
import { PlaceablePod } from './addon-pod';
import { DescribedObject, DetailFields } from './description/description-format';
import { operatedNames } from './operators';
import { mergeMasked } from './values/masked-values';
import { valueAt } from './values/values-path';
import { readRollingUpdate } from '../../kubernetes/disruption';
import { Labels } from '../../kubernetes/labels';
import { constraintsOf } from '../../kubernetes/pod-spec';
import { Field } from '../../kubernetes/pod-spec-field';
import { API_VERSIONS } from '../../kubernetes/pod-template';
import { readResources } from '../../kubernetes/resources';
import { readClaimTemplates } from '../../kubernetes/storage';
import { ClusterObject } from '../../model/objects';
import { PodModel } from '../../model/workload';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { readObject } from '../objects';

/** What the check reads of a pod, beyond what placement and the order of the apply do. */
export type PodDetails = Partial<PodModel>;

const ANY_OTHERS: Labels = { [UNKNOWN]: UNKNOWN };

/** The fields that take a number, which a template prints without its quotes. */
const NUMBERS = /^(minAvailable|maxUnavailable|maxSurge|minReplicas|minReplicaCount|containerPort|hostPort)$/;

/** `spec` has the fields that place the pod. */
export function readPodDetails(pod: PlaceablePod, given: DetailFields, spec: object, namespace?: string): PodDetails {
  const fields = asPrinted(given) as DetailFields;
  const isOperated = !API_VERSIONS.has(pod.kind);
  const own = Object.entries(isPlainObject(fields.labels) ? fields.labels : {}).map(([key, value]) => [
    key,
    `${value}`,
  ]);
  const labels: Labels = {
    ...(isOperated && { ...ANY_OTHERS, ...pod.labels, ...pod.operatorLabels }),
    ...Object.fromEntries(own),
  };
  const { containers, templates, setName } = isOperated
    ? operatedParts(pod, fields)
    : {
        containers: membersOf(fields.containers),
        templates: membersOf(fields.volumeClaimTemplates),
        setName: pod.name,
      };
  const whole = {
    ...spec,
    priorityClassName: fields.priorityClassName,
    resources: isOperated ? undefined : fields.resources,
    initContainers: membersOf(fields.initContainers).map(containerOf),
    containers: containers.length > 0 ? containers.map(containerOf) : undefined,
    // A claim template takes the place of the volume of its name.
    volumes: membersOf(fields.volumes).filter(({ name }) => !templates.some((template) => template.name === name)),
  };
  const read = constraintsOf(whole, labels, namespace);
  const volumeClaimTemplates = templates.map(({ name, spec: claim }) => ({ metadata: { name }, spec: claim }));
  const claims = [...readClaimTemplates(new Field({ volumeClaimTemplates }), setName), ...(read.claims ?? [])];
  return {
    labels,
    spreads: read.spreads,
    podAffinity: read.podAffinity,
    podAntiAffinity: read.podAntiAffinity,
    spreadConstraints: read.spreadConstraints,
    resources: read.resources,
    hostPorts: read.hostPorts,
    containerPorts: read.containerPorts,
    hostAccess: read.hostAccess,
    inlineVolumes: read.inlineVolumes,
    priorityClassName: read.priorityClassName,
    claims: claims.length > 0 ? claims : undefined,
    rollingUpdate: pod.kind === 'Deployment' ? readRollingUpdate(new Field(fields).get('strategy')) : undefined,
    csiDriver: new Field(fields).get('csiDriver').text(),
    operated: isOperated || undefined,
  };
}

interface PodParts {
  readonly containers: Array<Record<string, unknown>>;
  readonly templates: Array<Record<string, unknown>>;
  /** The names of its claims hold it. */
  readonly setName: string;
}

/** What an operator makes of a custom resource. It merges `containers` into its own by name. */
function operatedParts(pod: PlaceablePod, { resources, containers, volumeClaimTemplate }: DetailFields): PodParts {
  const { container, statefulSet, claimTemplate } = operatedNames(pod);
  const templateName = valueAt(volumeClaimTemplate, 'metadata.name') || claimTemplate;
  return {
    containers: membersOf(mergeMasked({ [container]: { resources } }, isPlainObject(containers) ? containers : {})),
    templates: membersOf({ [`${templateName}`]: volumeClaimTemplate }),
    setName: statefulSet,
  };
}

/** Of a pod that has no details. It may have more labels, and a DaemonSet may well have a priority. */
export function assumedDetails({ kind, labels }: PlaceablePod): PodDetails {
  return { labels: labels && { ...ANY_OTHERS, ...labels }, priority: kind === 'DaemonSet' ? UNKNOWN : undefined };
}

/** Of a pod whose user says what it requests. */
export function declaredDetails({ requests }: PlaceablePod): PodDetails {
  return requests ? { resources: readResources(new Field({ containers: [{ resources: { requests } }] })) } : {};
}

/** Undefined for an autoscaler whose minimum is unknown. */
export function readObjectDetails(
  { apiVersion, kind, name }: DescribedObject,
  fields: DetailFields,
  namespace?: string,
): ClusterObject | undefined {
  return readObject({ apiVersion, kind, name, namespace }, asPrinted(fields));
}

/** The members of a list, or of a map by name. One that a token switches on or off is left out. */
function membersOf(members: unknown): Array<Record<string, unknown>> {
  const entries = Array.isArray(members) || isPlainObject(members) ? Object.entries(members) : [];
  return entries.flatMap(([name, member]) => (isPlainObject(member) ? { name, ...member } : []));
}

/** A chart may keep settings of its own beside `requests` and `limits`. */
function containerOf({ restartPolicy, resources, ports }: Record<string, unknown>): object {
  const partOf = (key: string): unknown => valueAt(resources, key) ?? valueAt(resources, UNKNOWN);
  return {
    restartPolicy,
    resources: isPlainObject(resources) ? { requests: partOf('requests'), limits: partOf('limits') } : resources,
    ports: membersOf(ports),
  };
}

function asPrinted(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => asPrinted(item));
  }
  if (isPlainObject(value)) {
    const isAmounts = key === 'requests' || key === 'limits';
    const entries = Object.entries(value).filter(([, inner]) => !isAmounts || inner !== '');
    return Object.fromEntries(entries.map(([name, inner]) => [name, asPrinted(inner, name)]));
  }
  if (key === 'accessModes' && typeof value === 'string' && value !== UNKNOWN) {
    return [value];
  }
  return NUMBERS.test(key) && /^\d+$/.test(`${value}`) ? Number(value) : value;
}
