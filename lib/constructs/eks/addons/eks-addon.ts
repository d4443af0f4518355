import { EksAddon as AddonResource } from '@cdktf/provider-aws/lib/eks-addon';
import { Lazy, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { mainIdentity, otherIdentities } from './identities';
import { coreAddonId, KNOWN_ADDONS, KnownAddon, knownAddon } from './known-addons';
import { checkKubeProxySkew, kubeProxySkewConditions } from './kube-proxy-skew';
import { EKS_ADDON_FIELDS, EksAddonProps } from './props';
import { withText } from './text-settings';
import { vpcCniValues } from './vpc-cni-values';
import { Architecture } from '../../../kubernetes/architecture';
import { unverifiable, withRemarks } from '../../../model/remarks';
import { Stage } from '../../../model/stage';
import { WorkloadFacts } from '../../../model/workload';
import { PlaceablePod } from '../../../readers/charts/addon-pod';
import { beyondPods, namespaceOfAddon, unknownVersionsText } from '../../../readers/eks/addons/catalogue';
import { isCoreOf } from '../../../readers/prerequisites';
import { suggestion } from '../../../util/suggestion';
import { Addon } from '../../addons/addon';
import { AddonPods } from '../../addons/addon-pods';
import { isCni } from '../../addons/addon-stage';
import { AddonPod, declaredPods } from '../../addons/declared-pods';
import { waitForIdentity } from '../../addons/identity-wait';
import { UserValues } from '../../addons/user-values';
import { NodePool } from '../../cluster/cluster';
import { PLACEMENT_FIELDS } from '../../cluster/placement/options';
import { Placer } from '../../cluster/placement/placer';
import { checkRemovals } from '../../cluster/taint-removals';
import { refuse } from '../../terraform/errors';
import { MovedFrom } from '../../terraform/moves';
import { checkArgument, checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate, jsonText } from '../../terraform/text';
import { copyOf, mask } from '../../terraform/tokens';
import { PodIdentity } from '../iam/pod-identity';

/**
 * An add-on that EKS manages, with tolerations and a selector written into its configuration.
 *
 * @example
 * new EksAddon(stack, 'Ebs', {
 *   cluster,
 *   addonName: 'aws-ebs-csi-driver',
 *   configuration: { controller: { 'replicaCount': 2 } },
 * });
 */
export class EksAddon extends Addon {
  /** The `aws_eks_addon`, for overrides. */
  public readonly resource: AddonResource;

  /** The role and the association of its pods, if it has them. */
  public readonly podIdentity?: PodIdentity;

  /** The roles and the associations of its other service accounts. */
  public readonly otherPodIdentities: PodIdentity[];

  private readonly props: EksAddonProps;
  private readonly pods: AddonPods;
  private readonly known?: KnownAddon;

  constructor(scope: Construct, id: string, props: EksAddonProps) {
    props = checkProps([EksAddon, new.target], scope, id, props, EKS_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster, addonName } = props;
    const known = knownAddon(addonName, props.addonVersion, props.pods !== undefined);
    const isChecked = known !== undefined || props.pods !== undefined;
    const isKubeProxy = addonName === 'kube-proxy';
    const fail = (message: string): never => refuse(this, message);
    this.refuseConflicts(props, known);
    const findings = isKubeProxy ? checkKubeProxySkew(this, props.addonVersion, cluster.kubernetesVersion) : [];

    const declared = declaredPods(this, props.pods, known?.pods ?? props.pods?.map(withoutPlacement));
    checkRemovals(this, props.removesTaints, declared);
    const values = new UserValues(this, {
      values: withText(props.configuration ?? {}, known?.textSettings ?? {}, fail),
    });
    const pods = this._place({
      pods: declared,
      description: { objects: known?.objects },
      architectures: [...(props.architectures ?? Object.values(Architecture))],
      namespace: known ? namespaceOfAddon(known) : mask(props.podIdentity?.namespace),
      // What the library knows of an add-on is no guess from a name, so an empty list leaves it.
      removesTaints: known && !props.removesTaints?.length ? undefined : copyOf(props.removesTaints),
      values,
      clusterValues: addonName === 'vpc-cni' ? () => vpcCniValues(this, cluster, values.masked) : undefined,
    });
    if (props.podIdentity && props.pods) {
      pods.refuseIdentityOnWindows();
    }
    this.props = copyOf(props);
    this.pods = pods;
    this.known = known;

    this.podIdentity = mainIdentity(this, props, known);
    this.otherPodIdentities = otherIdentities(this, props, known);
    const identities = [this.podIdentity, ...this.otherPodIdentities];
    const conditions = isKubeProxy ? kubeProxySkewConditions(this, props.addonVersion, cluster.kubernetesVersion) : [];
    const configuration = (): string | undefined => {
      const merged = values.merged(pods.placementValues());
      // Only `{}` clears an earlier configuration, but an add-on without a schema refuses even that.
      return known || props.configuration || Object.keys(merged).length > 0
        ? escapeTemplate(jsonText(merged))
        : undefined;
    };
    this.resource = new AddonResource(this, 'Resource', {
      ...escapeTemplate({
        addonName,
        addonVersion: props.addonVersion,
        serviceAccountRoleArn: props.serviceAccountRoleArn,
      }),
      clusterName: cluster.clusterName,
      configurationValues: Lazy.stringValue({ produce: configuration }),
      // What was checked must be what runs, whatever was there before.
      resolveConflictsOnCreate: 'OVERWRITE',
      resolveConflictsOnUpdate: 'OVERWRITE',
      preserve: props.preserveOnDelete ?? (known?.vital === true && !cluster._registry.controlPlane),
      tags: cluster._tagsWith(),
      dependsOn: identities.flatMap((identity) => waitForIdentity(identity?.association)),
      lifecycle: conditions.length > 0 ? { postcondition: conditions } : undefined,
      provider: cluster._awsProviderFor(this, props.awsProvider),
    });

    this.takeOverFromCluster(known);

    const beforeNodes = known?.beforeNodes || isCni(pods.removals);
    const isLast = known ? !known.servesOthers && !props.removesTaints?.length : !isChecked;
    const extra = (): Partial<WorkloadFacts> => {
      const more = known ? beyondPods(known, values.masked) : {};
      const notes = known?.notesOn?.(values.masked, cluster);
      return isChecked ? withRemarks(more, { findings, notes }) : unchecked(addonName);
    };
    cluster._addons.add(addonName, this);
    this._join({
      pods,
      resources: [this.resource],
      waits: !beforeNodes,
      stage: beforeNodes ? Stage.BEFORE_NODES : isLast ? Stage.LAST : undefined,
      alsoAfter: () => (known?.pods ?? []).flatMap(({ prerequisite }) => this.installersOf(prerequisite)),
      extra,
    });
  }

  /**
   * Pins its pods to a pool, as the prop `pool` does. It is for an add-on that exists before the pool, such as the
   * cluster's CoreDNS, and updates it in place.
   */
  public pinTo(pool: NodePool): void {
    checkArgument(this.node.path, 'pool', pool, is.instanceOf(NodePool));
    const props = { ...this.props, pool };
    this.refuseUnusedPlacement(props, this.known);
    if ((this.pods.pool ?? pool) !== pool) {
      refuse(this, `It is already pinned to ${this.pods.pool!.node.path}, and a pod selects one pool. Keep one.`);
    }
    this.pods.placeAgain(new Placer(this, this.cluster, props));
  }

  /** Those of its own stack. A wait for another stack could close a cycle, so that is left to `after`. */
  private installersOf(component?: string): IConstruct[] {
    if (component === undefined) {
      return [];
    }
    const near = this.cluster._registry.workloads.filter(
      ({ construct }) => construct !== this && TerraformStack.of(construct) === TerraformStack.of(this),
    );
    return near
      .filter(({ install }) =>
        install?.needs?.({ declared: [], builtIn: [] }).pods.some((pod) => isCoreOf(component, pod)),
      )
      .map(({ construct }) => construct);
  }

  /** A core add-on that was the cluster's own, until its prop was set to false, stays installed. */
  private takeOverFromCluster(known?: KnownAddon): void {
    const id = known?.clusterProp && coreAddonId(known.clusterProp);
    const isWithControlPlane = this.cluster._registry.controlPlane?.stack === TerraformStack.of(this);
    if (id && isWithControlPlane && !this.cluster.node.tryFindChild(id)) {
      new MovedFrom(this, this.cluster, id);
    }
  }

  private refuseConflicts(props: EksAddonProps, known?: KnownAddon): void {
    const { cluster, addonName } = props;
    const other = cluster._addons.get(addonName)?.holder;
    if (other) {
      const prop = other.node.scope === cluster ? known?.clusterProp : undefined;
      const fix = prop ? `Configure it with the cluster's ${prop}Options, or set ${prop} to false.` : 'Remove one.';
      refuse(this, `${other.node.path} already installs ${addonName}, and a cluster has each add-on once. ${fix}`);
    }
    if (props.podIdentity && props.serviceAccountRoleArn) {
      refuse(this, 'podIdentity and serviceAccountRoleArn both give its pods a role. Remove one of them.');
    }
    if (!known && props.pods?.length && !props.architectures) {
      refuse(this, `The images of ${addonName} are not known. Set architectures to those that they are built for.`);
    }
    this.refuseUnusedPlacement(props, known);
  }

  private refuseUnusedPlacement(props: EksAddonProps, known?: KnownAddon): void {
    const needPods = [...Object.keys(PLACEMENT_FIELDS), 'architectures'] as Array<keyof EksAddonProps>;
    const unused = known || props.pods ? undefined : needPods.find((name) => props[name] !== undefined);
    if (unused) {
      refuse(this, `${unused} has no effect, since the pods of ${props.addonName} are not known. List them in pods.`);
    }
  }
}

/** Many add-ons offer no way to place a pod, so one that the user declares need not have a path. */
function withoutPlacement({ name, everyNode }: AddonPod): PlaceablePod {
  return { kind: everyNode ? 'DaemonSet' : 'Deployment', name, values: {} };
}

function unchecked(addonName: string): Pick<WorkloadFacts, 'findings'> {
  const nearest = suggestion(addonName, [...KNOWN_ADDONS.keys()]);
  const typo = nearest.endsWith('?') && !KNOWN_ADDONS.has(addonName) ? ` ${nearest}` : '';
  const headline = `The pods of the add-on ${addonName} are not known${unknownVersionsText(addonName)}, so they get no tolerations and are not checked.${typo}`;
  const fix = 'list them in `pods`, or give an empty list if it has none.';
  return { findings: [unverifiable(headline, fix)] };
}
