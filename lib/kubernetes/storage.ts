/** Claims, volumes and their classes. Each reader throws `PodSpecError`. */
import { currentKey, Labels, REGION_LABEL, ZONE_LABEL } from './labels';
import { Field } from './pod-spec-field';
import { fieldAt } from './pod-template';
import { inUnits } from './quantity';
import { Requirement } from './requirement';
import { readAmount } from './resources';
import { NodeTerms, readLabelSelector, readNodeTerms, readRequirement } from './selectors';
import { UNKNOWN } from '../util/unknown';

/** The spec of a PersistentVolumeClaim. */
export interface ClaimSpec {
  /** Absent for the default class, and empty for none. */
  readonly storageClassName?: string;
  readonly accessModes: readonly string[];
  readonly bytes?: number;
  readonly volumeName?: string;
  readonly selector?: readonly Requirement[];
}

/** A claim that a pod mounts. */
export interface PodClaim {
  /** With a template, each replica has a claim of its own, and this is what their names start with. */
  readonly name: string;
  readonly template?: ClaimSpec;
  /** The number that ends the name of a StatefulSet's first claim. Without it, a claim lives as long as its pod. */
  readonly firstOrdinal?: number;
}

/** A volume that a pod's own spec defines. */
export interface InlineVolume {
  readonly name: string;
  readonly driver: string;
}

export interface PersistentVolumeClaim extends ClaimSpec {
  readonly name: string;
  readonly namespace?: string;
  /** It comes from a live cluster, where it has its volume. */
  readonly bound?: boolean;
}

export interface PersistentVolume {
  readonly name: string;
  readonly labels: Labels;
  readonly storageClassName: string;
  readonly accessModes: readonly string[];
  readonly bytes?: number;
  /** A node must meet each of these. */
  readonly nodeTerms: readonly NodeTerms[];
  readonly driver?: string;
  /** The claim that it is kept for. */
  readonly claim?: { readonly name: string; readonly namespace?: string };
}

export interface StorageClass {
  readonly name: string;
  /** As a CSI driver, where one has taken over from Kubernetes' own code. */
  readonly provisioner: string;
  readonly isDefault?: boolean;
  readonly allowedTopologies?: NodeTerms;
}

/** The provisioner of a class whose volumes are made by hand. */
export const NO_PROVISIONER = 'kubernetes.io/no-provisioner';

export const EBS_DRIVER = 'ebs.csi.aws.com';

const MIGRATED: ReadonlyMap<string, string> = new Map([
  ['kubernetes.io/aws-ebs', EBS_DRIVER],
  ['kubernetes.io/gce-pd', 'pd.csi.storage.gke.io'],
  ['kubernetes.io/azure-disk', 'disk.csi.azure.com'],
  ['kubernetes.io/azure-file', 'file.csi.azure.com'],
  ['kubernetes.io/cinder', 'cinder.csi.openstack.org'],
  ['kubernetes.io/vsphere-volume', 'csi.vsphere.vmware.com'],
]);

const DEFAULT_CLASS_KEYS = ['', 'beta.'].map((stage) => `storageclass.${stage}kubernetes.io/is-default-class`);

/** The claims among a pod spec's `volumes`. */
export function readPodClaims(volumes: Field): PodClaim[] {
  return volumes.items().flatMap((volume): PodClaim[] => {
    const [name, template] = [volume.get('persistentVolumeClaim').get('claimName'), volume.get('ephemeral')];
    if (name.value !== undefined) {
      return [{ name: name.text()! }];
    }
    return template.value === undefined
      ? []
      : [{ name: volume.get('name').text() ?? '', template: readClaimSpec(template.get('volumeClaimTemplate')) }];
  });
}

/** Those among a pod spec's `volumes` that a driver mounts with no claim. It refuses nothing. */
export function readInlineVolumes(volumes: Field): InlineVolume[] {
  return volumes.items().flatMap(({ value }) => {
    const driver = driverOf(value);
    return driver === undefined ? [] : { name: `${fieldAt(value, ['name'])}`, driver };
  });
}

function driverOf(source: unknown): string | undefined {
  const driver = fieldAt(source, ['awsElasticBlockStore']) ? EBS_DRIVER : fieldAt(source, ['csi', 'driver']);
  return typeof driver === 'string' ? driver : undefined;
}

/** The claims of the `volumeClaimTemplates` in a StatefulSet's spec. */
export function readClaimTemplates(spec: Field, setName: string): PodClaim[] {
  const firstOrdinal = spec.get('ordinals').get('start').integer() ?? 0;
  return spec
    .get('volumeClaimTemplates')
    .items()
    .map((claim) => ({
      name: `${claim.get('metadata').get('name').text()}-${setName}`,
      template: readClaimSpec(claim),
      firstOrdinal,
    }));
}

/** Of a claim, or a template for one. */
export function readClaimSpec(claim: Field): ClaimSpec {
  const spec = claim.get('spec');
  const annotated = claim.get('metadata').get('annotations').get('volume.beta.kubernetes.io/storage-class');
  return {
    storageClassName: annotated.text() ?? spec.get('storageClassName').text(),
    accessModes: accessModesIn(spec),
    bytes: bytesIn(spec.get('resources').get('requests')),
    volumeName: spec.get('volumeName').text() || undefined,
    selector: readLabelSelector(spec.get('selector')),
  };
}

export function readVolume(volume: Field, name: string, labels: Labels): PersistentVolume {
  const spec = volume.get('spec');
  const affinity = readNodeTerms(spec.get('nodeAffinity').get('required'));
  const [claimName, namespace] = ['name', 'namespace'].map((key) => spec.get('claimRef').get(key).text());
  return {
    name,
    labels,
    storageClassName: spec.get('storageClassName').text() ?? '',
    accessModes: accessModesIn(spec),
    bytes: bytesIn(spec.get('capacity')),
    nodeTerms: [...(affinity ? [affinity] : []), ...zoneTerms(labels)],
    driver: spec.get('csi').get('driver').text() ?? driverOf(spec.value),
    claim: claimName ? { name: claimName, namespace } : undefined,
  };
}

export function readStorageClass(object: Field, name: string): StorageClass {
  const provisioner = object.get('provisioner').text() ?? '';
  object.get('provisioner').refuse(provisioner === '' ? 'a class needs one' : undefined);
  const terms = object
    .get('allowedTopologies')
    .items()
    .map((term) =>
      term
        .get('matchLabelExpressions')
        .items()
        .map((each) => ({ ...readRequirement(each), operator: 'In' })),
    );
  return {
    name,
    provisioner: MIGRATED.get(provisioner) ?? provisioner,
    isDefault: DEFAULT_CLASS_KEYS.some((key) => object.get('metadata').get('annotations').get(key).text() === 'true'),
    allowedTopologies: terms.length > 0 ? terms : undefined,
  };
}

/** A volume's own zone and region labels bind too, but not on a node that has neither. `a__b` means either. */
function zoneTerms(labels: Labels): NodeTerms[] {
  const keys = [ZONE_LABEL, REGION_LABEL];
  const unlabelled = keys.map((key) => ({ key, operator: 'DoesNotExist' }));
  return Object.entries(labels)
    .filter(([key]) => keys.includes(currentKey(key)))
    .map(([key, value]) => [[{ key: currentKey(key), operator: 'In', values: value.split('__') }], unlabelled]);
}

function accessModesIn(spec: Field): string[] {
  const modes = ['ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod'];
  return spec
    .get('accessModes')
    .items()
    .map((mode) => mode.oneOf(modes));
}

function bytesIn(resources: Field): number | undefined {
  const storage = resources.get('storage');
  const amount = storage.value === undefined ? UNKNOWN : readAmount(storage);
  return amount === UNKNOWN ? undefined : inUnits('storage', amount);
}
