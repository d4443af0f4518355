import { TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { withJsonRead } from './configuration';
import { providerOf } from './dependencies';
import { unpinnedNotes, withDaemonSelector } from './pinning';
import { addonResource, readManagedAddons } from './resource';
import { Architecture } from '../../../kubernetes/architecture';
import { isDaemonSet } from '../../../readers/charts/addon-pod';
import { joinPath, splitPath } from '../../../readers/charts/values/values-path';
import { listedName, plainAddon } from '../../../readers/oke/addons/catalogue';
import { withDetails } from '../../../readers/oke/addons/details';
import { OkeAddonEntry, OkeAddonPod } from '../../../readers/oke/addons/entry';
import { entryOf } from '../../../readers/oke/addons/reader';
import { Fields, Rule } from '../../../util/validator';
import { Addon, ADDON_FIELDS, AddonOptions } from '../../addons/addon';
import { AddonPod, addonPodsRule, declaredPods } from '../../addons/declared-pods';
import { UserValues, Values } from '../../addons/user-values';
import * as rules from '../../cluster/scheduling-rules';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { OkeClusterBase, okeClusterRule } from '../cluster/oke-cluster-base';

/** The options that all of OKE's add-ons share. */
export interface OkeAddonOptions extends AddonOptions {
  /** The cluster. It must be an enhanced one. */
  readonly cluster: OkeClusterBase;

  /**
   * The add-on's version.
   *
   * @default - Oracle keeps it up to date
   */
  readonly addonVersion?: string;

  /**
   * Its configuration arguments. Strings are sent as they are, and anything else as JSON.
   *
   * @default - only what the library writes
   */
  readonly configuration?: Record<string, any>;

  /**
   * The OCI provider.
   *
   * @default - that of the cluster
   */
  readonly ociProvider?: TerraformProvider;
}

/** Props of `OkeAddon`. */
export interface OkeAddonProps extends OkeAddonOptions {
  /** OKE's name for the add-on, such as `CoreDNS`, `NvidiaGpuPlugin` or `ClusterAutoscaler`. */
  readonly addonName: string;

  /**
   * The architectures of its images.
   *
   * @default - both for the add-ons that a cluster comes with and for the GPU plugins. Other add-ons require it.
   */
  readonly architectures?: Architecture[];

  /**
   * Its pods, where they have configuration keys of their own. A path is one whole key, such as `daemonsets.tolerations`.
   *
   * @default - those that the library knows; else one Deployment, placed by `tolerations` and `nodeSelectors`
   */
  readonly pods?: AddonPod[];

  /**
   * Whether destroying the resource also removes the add-on's objects from the cluster.
   *
   * @default - false for the add-ons that a cluster comes with, NVIDIA's device plugin included; true for others
   */
  readonly removeResourcesOnDelete?: boolean;
}

const addonName: Rule = is.all(
  is.resolved(is.matching(/^[A-Za-z][A-Za-z0-9]*$/, "OKE's name for an add-on, such as CoreDNS or CertManager")),
  (value: string, name) => {
    const meant = entryOf(value)?.assumesName ? value : (listedName(value) ?? value);
    return meant === value ? undefined : `${name} is "${value}". OKE spells it ${meant}.`;
  },
);

export const OKE_ADDON_FIELDS: Fields<OkeAddonOptions> = {
  ...ADDON_FIELDS,
  cluster: is.required(okeClusterRule),
  addonVersion: is.string,
  configuration: is.all(
    is.spelledOut(is.document),
    (value, name) => value.nodeSelector && `${name}.nodeSelector is not a key of OKE's. Use the nodeSelector prop.`,
  ),
  ociProvider: is.provider('oci'),
};

const FIELDS: Fields<OkeAddonProps> = {
  ...OKE_ADDON_FIELDS,
  addonName: is.required(addonName),
  architectures: rules.architectures,
  pods: addonPodsRule,
  removeResourcesOnDelete: is.boolean,
};

/**
 * One of OKE's own add-ons, with its pods placed and checked. It takes over the add-on if the cluster has it already.
 *
 * @example
 * new OkeAddon(stack, 'Dns', { cluster: oke, addonName: 'CoreDNS', configuration: { 'minReplica': 2 } });
 */
export class OkeAddon extends Addon {
  /** OKE's name for the add-on. */
  public readonly addonName: string;

  /** The `oci_containerengine_addon`, for overrides and references. */
  public readonly resource: TerraformResource;

  private readonly entry: OkeAddonEntry;
  private readonly okeCluster: OkeClusterBase;

  constructor(scope: Construct, id: string, props: OkeAddonProps) {
    props = checkProps([OkeAddon, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    this.addonName = props.addonName;
    this.okeCluster = props.cluster;
    this.refuseUnmanageable(props.cluster);

    this.entry = entryOf(this.addonName) ?? plainAddon(this.addonName);
    const { namespace, removesTaints, isStock, stage } = this.entry;
    const architectures =
      props.architectures ??
      this.entry.architectures ??
      refuse(this, `The architectures of ${this.addonName}'s images are not known. Set architectures.`);
    const declared = this.podsOf(props.pods);
    const given = withJsonRead(props.configuration ?? {}, declared);
    const values = new UserValues(this, { values: withDaemonSelector(given, this.entry, props) });
    const notes = unpinnedNotes(declared, props);
    const pods = this._place({
      pods: withDetails(declared, values.masked),
      architectures: [...architectures],
      namespace,
      removesTaints,
      values,
    });

    this.resource = addonResource(this, 'Resource', {
      cluster: props.cluster,
      addonName: this.addonName,
      version: props.addonVersion,
      removeResourcesOnDelete: props.removeResourcesOnDelete ?? !isStock,
      configuration: () => ({
        ...this.skipDependencyCheck(),
        ...values.merged(pods.placementValues()),
        ...this._lateConfiguration(),
      }),
      provider: props.cluster._providerFor(this, props.ociProvider),
    });
    props.cluster._addons.add(this.addonName, this);
    this._join({
      pods,
      resources: [this.resource],
      // The provider is content with an add-on that "needs attention".
      waits: false,
      stage,
      alsoDependsOn: () => this._prerequisites(),
      extra: (_phase, configuration) => ({ notes, managedAddons: readManagedAddons(this.resource, configuration) }),
    });
  }

  /**
   * Keys that depend on what may be declared afterwards. They win over the user's.
   *
   * @internal
   */
  protected _lateConfiguration(): Values {
    return {};
  }

  /**
   * What it waits for beyond its stage. It is called at synth.
   *
   * @internal
   */
  protected _prerequisites(): TerraformResource[] {
    const { needs } = this.entry;
    const { resource, waitsFor = [] } = (needs && providerOf(this.okeCluster, needs)) ?? {};
    const comesLater = waitsFor.includes(this) || waitsFor.includes(this.resource);
    // A wait for another stack could close a cycle, so that is left to `after`.
    return resource?.cdktfStack === TerraformStack.of(this) && !comesLater ? [resource] : [];
  }

  /** OKE looks only for its own add-on, unless a key says that something else installs what this one needs. */
  private skipDependencyCheck(): Values {
    const { needs } = this.entry;
    return needs?.skipKey && providerOf(this.okeCluster, needs)?.isStandalone ? { [needs.skipKey]: true } : {};
  }

  private podsOf(given?: readonly AddonPod[]): OkeAddonPod[] {
    const { pods, assumesPods } = this.entry;
    const isListed = ({ name, everyNode }: AddonPod): boolean =>
      pods.some((pod) => pod.name === name && (!everyNode || isDaemonSet(pod)));
    const isOwnList = assumesPods && given && !given.some(isListed);
    return declaredPods(this, given?.map(withFlatKeys), isOwnList ? undefined : pods);
  }

  private refuseUnmanageable(cluster: OkeClusterBase): void {
    if (!cluster.enhanced) {
      refuse(
        this,
        `${cluster.node.path} is a basic cluster, and OKE configures add-ons such as ${this.addonName} only on ` +
          'enhanced ones. Upgrade the cluster, or leave one pool untainted for the add-ons that come with it.',
      );
    }
    const twin = cluster._addons.get(this.addonName);
    if (twin) {
      refuse(this, `${twin.text} already configures ${this.addonName}. Keep one of the two.`);
    }
  }
}

/** OKE's configuration is flat: a dot is part of the key. */
function withFlatKeys(pod: AddonPod): AddonPod {
  const flat = (path?: string): string | undefined => path && joinPath([splitPath(path).join('.')]);
  return { ...pod, tolerationsPath: flat(pod.tolerationsPath), nodeSelectorPath: flat(pod.nodeSelectorPath) };
}
