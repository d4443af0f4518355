/** Finds each claim its volume, or the class that makes one. */
import { VolumeMatching } from './matching';
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { NodeTerms, selects } from '../../kubernetes/selectors';
import { ClaimSpec, NO_PROVISIONER, PersistentVolume, PersistentVolumeClaim, PodClaim } from '../../kubernetes/storage';
import { ClusterModel } from '../../model/cluster';
import { namespacedName, ofKind } from '../../model/objects';
import { objectsOf, PodModel } from '../../model/workload';
import { own, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/** Why a claim gets no volume. */
export type ClaimFault =
  | { readonly kind: 'no-claim' | 'no-default-class' | 'unknown' }
  | { readonly kind: 'no-volume' | 'no-class'; readonly name: string }
  /** The class has no provisioner, and none of its volumes that suits the claim is free. */
  | { readonly kind: 'no-free-volume'; readonly className: string }
  | {
      readonly kind: 'no-driver';
      readonly driver: string;
      readonly className?: string;
      readonly recognised: boolean;
      readonly builtIn?: string;
    }
  | { readonly kind: 'block-volume'; readonly driver: string; readonly className: string };

/** What a claim's volume asks of its pod. */
export interface Binding {
  readonly nodeTerms: readonly NodeTerms[];
  readonly driver?: string;
  /** Once the pod has run, it can move only among the nodes that share these labels. */
  readonly keeps?: readonly string[];
  /** It takes one of these, and no other claim can have that one. */
  readonly among?: readonly PersistentVolume[];
}

export class Binder {
  private readonly claims: ReadonlyMap<string, PersistentVolumeClaim>;
  private readonly volumes: ReadonlyMap<string, PersistentVolume>;
  private readonly reserved: ReadonlyMap<string, PersistentVolume>;
  private readonly classes;
  private readonly drivers: ReadonlySet<string | undefined>;
  /** The volumes that are kept for no claim. */
  private readonly unclaimed: readonly PersistentVolume[];
  private readonly matching = new VolumeMatching();

  constructor(private readonly cluster: ClusterModel) {
    const objects = objectsOf(cluster.workloads);
    const [claims, volumes] = [ofKind('PersistentVolumeClaim', objects), ofKind('PersistentVolume', objects)];
    const named = new Set(claims.map(({ volumeName }) => volumeName));
    this.claims = new Map(claims.map((claim) => [namespacedName(claim), claim]));
    this.volumes = new Map(volumes.map((volume) => [volume.name, volume]));
    this.reserved = new Map(
      volumes.flatMap((volume) => (volume.claim ? [[namespacedName(volume.claim), volume]] : [])),
    );
    this.classes = new Map(ofKind('StorageClass', objects).map((each) => [each.name, each]));
    this.drivers = new Set([
      ...ofKind('CSIDriver', objects).map(({ name }) => name),
      ...cluster.workloads.flatMap(({ pods }) => pods.map(({ csiDriver }) => csiDriver)),
    ]);
    this.unclaimed = [...this.volumes.values()].filter(({ name, claim }) => !claim && !named.has(name));
  }

  /** The claim that one replica mounts: the declared one, or else that which its template makes. */
  public claimOf(
    { name: podName, namespace }: PodModel,
    { name: given, template, firstOrdinal }: PodClaim,
    replica: number,
  ): { name: string; claim?: PersistentVolumeClaim } {
    const prefix = firstOrdinal === undefined ? `${podName}-${given}` : given;
    const name = template ? `${prefix}-${(firstOrdinal ?? 0) + replica}` : given;
    const declared = this.claims.get(namespacedName({ name, namespace }));
    return { name, claim: declared ?? (template && { ...template, name, namespace }) };
  }

  /** Ask once for each claim, since it may take a free volume. */
  public bind(claim: PersistentVolumeClaim, isReachable: (volume: PersistentVolume) => boolean): Binding | ClaimFault {
    const { volumeName, storageClassName } = claim;
    if (volumeName === UNKNOWN || storageClassName === UNKNOWN) {
      return { kind: 'unknown' };
    }
    const volume = volumeName === undefined ? this.reserved.get(namespacedName(claim)) : this.volumes.get(volumeName);
    if (volume) {
      return this.attach(claim, volume);
    }
    if (volumeName !== undefined) {
      return claim.bound && !this.cluster.allWorkloadsDeclared
        ? { nodeTerms: [] }
        : { kind: 'no-volume', name: volumeName };
    }
    const className = storageClassName ?? this.defaultClass();
    const made = className === undefined ? ({ kind: 'no-default-class' } as const) : this.provision(claim, className);
    const suitable = this.unclaimed.filter((each) => suits(each, claim, className ?? '') && isReachable(each));
    // Where a volume can be made on any node, a free one changes nothing.
    const isMadeAnywhere = 'nodeTerms' in made && made.nodeTerms.length === 0;
    if (isMadeAnywhere || !this.matching.add(suitable)) {
      return made;
    }
    if ('nodeTerms' in made) {
      return anyOf([made, ...suitable]);
    }
    const attached = suitable.map((each) => this.attach(claim, each));
    return attached.every((each) => 'kind' in each) ? attached[0] : { ...anyOf(suitable), among: suitable };
  }

  /** The driver of the claim's volume, installed or not, and whether a class must first make that volume. */
  public sourceOf(claim: PersistentVolumeClaim): { driver?: string; isProvisioned?: boolean } {
    const { volumeName, storageClassName, bound } = claim;
    const className = storageClassName ?? this.defaultClass();
    const volume =
      volumeName === undefined
        ? (this.reserved.get(namespacedName(claim)) ??
          this.unclaimed.find((each) => suits(each, claim, className ?? '')))
        : this.volumes.get(volumeName);
    const provisioner = this.classes.get(className ?? '')?.provisioner;
    return volume || provisioner === NO_PROVISIONER || volumeName === UNKNOWN
      ? { driver: volume?.driver }
      : { driver: provisioner, isProvisioned: !bound && volumeName === undefined };
  }

  /** The built-in driver that takes its place on some nodes, if the cluster has that one. */
  public builtInFor(driver: string): string | undefined {
    const { replacedBy } = own(this.cluster.storageDrivers, driver) ?? {};
    return this.drivers.has(replacedBy) ? replacedBy : undefined;
  }

  private defaultClass(): string | undefined {
    return [...this.classes.values()].filter(({ isDefault }) => isDefault).pop()?.name;
  }

  /** A block volume is assumed to have the driver that made it, and so is any that a live cluster has bound. */
  private attach({ bound }: PersistentVolumeClaim, { nodeTerms, driver }: PersistentVolume): Binding | ClaimFault {
    const { recognised, block } = own(this.cluster.storageDrivers, driver ?? '') ?? {};
    return recognised && !block && !bound && !this.drivers.has(driver)
      ? { kind: 'no-driver', driver: driver!, recognised }
      : { nodeTerms: [...nodeTerms, ...this.nodesWith(driver)], driver };
  }

  private provision({ accessModes, selector }: ClaimSpec, className: string): Binding | ClaimFault {
    const storageClass = this.classes.get(className);
    if (!storageClass && className !== '') {
      return { kind: 'no-class', name: className };
    }
    // No provisioner serves a claim that has a selector.
    if (!storageClass || storageClass.provisioner === NO_PROVISIONER || selector?.length) {
      return { kind: 'no-free-volume', className };
    }
    const { provisioner: driver, allowedTopologies } = storageClass;
    const { recognised = false, block, local } = own(this.cluster.storageDrivers, driver) ?? {};
    if (!this.drivers.has(driver)) {
      return driver === UNKNOWN
        ? { kind: 'unknown' }
        : { kind: 'no-driver', driver, className, recognised, builtIn: this.builtInFor(driver) };
    }
    return block && accessModes.includes('ReadWriteMany')
      ? { kind: 'block-volume', driver, className }
      : {
          nodeTerms: [...(allowedTopologies ? [allowedTopologies] : []), ...this.nodesWith(driver)],
          driver,
          keeps: local ? [HOSTNAME_LABEL] : block ? [ZONE_LABEL] : [],
        };
  }

  private nodesWith(driver = ''): NodeTerms[] {
    const terms = own(this.cluster.storageDrivers, driver)?.nodeTerms;
    return terms ? [terms] : [];
  }
}

function suits(
  volume: PersistentVolume,
  { accessModes, bytes = 0, selector = [] }: ClaimSpec,
  className: string,
): boolean {
  return (
    volume.storageClassName === className &&
    bytes <= (volume.bytes ?? Infinity) &&
    accessModes.every((mode) => volume.accessModes.includes(mode)) &&
    selects(selector, volume.labels) !== false
  );
}

/** Which of them the claim gets is up to the scheduler, so the pod may go wherever one is. */
function anyOf(volumes: ReadonlyArray<Pick<Binding, 'nodeTerms'>>): Binding {
  const terms = volumes.every(({ nodeTerms }) => nodeTerms.length > 0)
    ? volumes.flatMap(({ nodeTerms }) => nodeTerms[0])
    : [];
  return { nodeTerms: terms.length > 0 ? [terms] : [], keeps: unique(terms.flat().map(({ key }) => key)) };
}
