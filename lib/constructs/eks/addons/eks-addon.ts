import { EksAddon as AddonResource } from '@cdktf/provider-aws/lib/eks-addon';
import { Lazy, TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import * as rules from '../../cluster/scheduling-rules';
import * as is from '../../terraform/rules';
import * as aws from '../aws-rules';
import { coreAddonId, KNOWN_ADDONS, KnownAddon, knownAddon } from './known-addons';
import { checkKubeProxySkew, kubeProxySkewConditions } from './kube-proxy-skew';
import { withText } from './text-settings';
import { vpcCniValues } from './vpc-cni-values';
import { Architecture } from '../../../kubernetes/architecture';
import { FindingCode, Severity } from '../../../model/finding';
import { Stage } from '../../../model/stage';
import { TaintRemoval, WorkloadFacts } from '../../../model/workload';
import { PlaceablePod } from '../../../readers/charts/addon-pod';
import { beyondPods, namespaceOfAddon, unknownVersionsText } from '../../../readers/eks/addons/catalogue';
import { isCoreOf } from '../../../readers/prerequisites';
import { suggestion } from '../../../util/suggestion';
import { Fields, Rule } from '../../../util/validator';
import { Addon, ADDON_FIELDS, AddonOptions } from '../../addons/addon';
import { AddonPods } from '../../addons/addon-pods';
import { isCni } from '../../addons/addon-stage';
import { AddonPod, addonPodsRule, declaredPods } from '../../addons/declared-pods';
import { waitForIdentity } from '../../addons/identity-wait';
import { PodIdentityOptions } from '../../addons/pod-identity-options';
import { UserValues } from '../../addons/user-values';
import { NodePool } from '../../cluster/cluster';
import { PLACEMENT_FIELDS } from '../../cluster/placement/options';
import { Placer } from '../../cluster/placement/placer';
import { checkRemovals, removesTaintsRule } from '../../cluster/taint-removals';
import { refuse } from '../../terraform/errors';
import { MovedFrom } from '../../terraform/moves';
import { checkArgument, checkProps } from '../../terraform/props';
import { escapeTemplate, jsonText } from '../../terraform/text';
import { copyOf, isToken, mask } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';
import { PodIdentity, podIdentityRule } from '../iam/pod-identity';

/** The version and the configuration of an EKS add-on. */
export interface EksAddonOptions {
  /**
   * Such as `v1.12.4-eksbuild.1`. Set it to upgrade the add-on: EKS never does by itself.
   *
   * @default - EKS's default for the cluster's version when the add-on is created
   */
  readonly addonVersion?: string;

  /**
   * Values in the add-on's schema. Placement adds to your tolerations and selectors.
   *
   * @default - the add-on's defaults
   */
  readonly configuration?: Record<string, any>;
}

/** Props of `EksAddon`. */
export interface EksAddonProps extends EksAddonOptions, AddonOptions {
  /** The cluster to install it in. */
  readonly cluster: EksCluster;

  /** Its name in EKS, such as `aws-ebs-csi-driver`. */
  readonly addonName: string;

  /**
   * What its pods may do in AWS. Policies add to those that a known add-on needs, and `roleArn` replaces them.
   *
   * @default - the EBS and EFS drivers get a role with AWS's policy for them; others get none
   */
  readonly podIdentity?: PodIdentityOptions;

  /**
   * What its other service accounts may do in AWS, such as that of the EFS driver's node pods. Each names its own.
   *
   * @default - they get no role
   */
  readonly otherPodIdentities?: PodIdentityOptions[];

  /**
   * A role for its service account through IRSA, in place of pod identity.
   *
   * @default - `podIdentity` decides
   */
  readonly serviceAccountRoleArn?: string;

  /**
   * Its pods, and where `configuration` places each. A pod with no `tolerationsPath` is checked as it comes.
   *
   * For the core add-ons, the EBS and EFS drivers, metrics-server and the snapshot controller, these add to the pods that
   * the library knows. For any other add-on they take their place.
   *
   * @default - those that the library knows of. For any other add-on, synth warns that it is not checked.
   */
  readonly pods?: AddonPod[];

  /**
   * The architectures that its images are built for.
   *
   * @default - both for an add-on that the library knows. For any other it is required with `pods`.
   */
  readonly architectures?: Architecture[];

  /**
   * The start-up taints that its pods remove.
   *
   * @default - recognised for the VPC CNI and the EBS, EFS, FSx and S3 drivers
   */
  readonly removesTaints?: TaintRemoval[];

  /**
   * Whether its pods stay in the cluster when the add-on is deleted.
   *
   * @default - true for the VPC CNI, kube-proxy and CoreDNS of an `ExistingEksCluster`; else false
   */
  readonly preserveOnDelete?: boolean;

  /**
   * The AWS provider of the add-on.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
}

export const EKS_ADDON_OPTIONS: Fields<EksAddonOptions> = {
  addonVersion: is.matching(/^v\d+\.\d+\.\d+\S*$/, 'a version such as v1.12.4-eksbuild.1'),
  configuration: is.document,
};

/** The name is part of a construct id. */
const namesItsAccount: Rule = ({ serviceAccount }: PodIdentityOptions, name) =>
  serviceAccount === undefined || isToken(serviceAccount)
    ? `${name}.serviceAccount is required, as a plain value. Add it.`
    : undefined;

const FIELDS: Fields<EksAddonProps> = {
  ...EKS_ADDON_OPTIONS,
  ...ADDON_FIELDS,
  cluster: is.required(is.instanceOf(EksCluster)),
  addonName: is.required(is.resolved(is.matching(/^[A-Za-z0-9][\w-]*$/, 'the name of an add-on, such as coredns'))),
  podIdentity: podIdentityRule,
  otherPodIdentities: is.spelledOut(is.list(is.all(podIdentityRule, namesItsAccount))),
  serviceAccountRoleArn: aws.roleArn,
  pods: addonPodsRule,
  architectures: rules.architectures,
  removesTaints: removesTaintsRule,
  preserveOnDelete: is.boolean,
  awsProvider: is.provider('aws'),
};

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
    props = checkProps([EksAddon, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster, addonName } = props;
    const known = knownAddon(addonName, props.addonVersion, props.pods !== undefined);
    const isChecked = known !== undefined || props.pods !== undefined;
    const isKubeProxy = addonName === 'kube-proxy';
    const fail = (message: string): never => refuse(this, message);
    this.refuseConflicts(props, known);
    const findings = isKubeProxy ? checkKubeProxySkew(this, props.addonVersion, cluster.kubernetesVersion) : [];

    const declared = declaredPods(this, props.pods, known?.pods ?? props.pods?.map(asItComes));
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

    this.podIdentity = this.createIdentity(props, known);
    this.otherPodIdentities = (props.otherPodIdentities ?? []).map((each) => this.createOtherIdentity(each, known));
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
      // What the check judged must be what runs, whatever was there before.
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
      const notes = [...(more.notes ?? []), ...(known?.notesOn?.(values.masked, cluster) ?? [])];
      return isChecked ? { ...more, findings: [...findings, ...(more.findings ?? [])], notes } : unchecked(addonName);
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
    this.refuseIdle(props, this.known);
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
    this.refuseIdle(props, known);
  }

  private refuseIdle(props: EksAddonProps, known?: KnownAddon): void {
    const needPods = [...Object.keys(PLACEMENT_FIELDS), 'architectures'] as Array<keyof EksAddonProps>;
    const idle = known || props.pods ? undefined : needPods.find((name) => props[name] !== undefined);
    if (idle) {
      refuse(this, `${idle} has no effect, since the pods of ${props.addonName} are not known. List them in pods.`);
    }
  }

  private createOtherIdentity(given: PodIdentityOptions, known?: KnownAddon): PodIdentity {
    const { cluster, awsProvider, addonName } = this.props;
    const serviceAccount = given.serviceAccount!;
    const namespace = given.namespace ?? (known && namespaceOfAddon(known));
    const id = `PodIdentity-${serviceAccount}`;
    if (!namespace) {
      refuse(
        this,
        `otherPodIdentities needs a namespace for ${serviceAccount}, since that of ${addonName} is not known.`,
      );
    }
    if (this.node.tryFindChild(id)) {
      refuse(this, `otherPodIdentities has ${serviceAccount} twice. Put all its permissions in one.`);
    }
    return new PodIdentity(this, id, { ...given, cluster, awsProvider, namespace, serviceAccount });
  }

  private createIdentity(props: EksAddonProps, known?: KnownAddon): PodIdentity | undefined {
    const { cluster, awsProvider, podIdentity: given } = props;
    const needed = given?.roleArn || props.serviceAccountRoleArn ? undefined : known?.identity?.permissions?.(cluster);
    if (!given && !needed) {
      return undefined;
    }
    const serviceAccount = given?.serviceAccount ?? known?.identity?.serviceAccount;
    const namespace = given?.namespace ?? (known && namespaceOfAddon(known));
    if (!serviceAccount || !namespace) {
      const missing = serviceAccount ? 'namespace' : 'serviceAccount';
      refuse(this, `podIdentity.${missing} is required, since that of ${props.addonName} is not known. Add it.`);
    }
    return new PodIdentity(this, 'PodIdentity', {
      ...given,
      cluster,
      awsProvider,
      namespace,
      serviceAccount,
      awsManagedPolicies: [...(needed?.awsManagedPolicies ?? []), ...(given?.awsManagedPolicies ?? [])],
      statements: [...(needed?.statements ?? []), ...(given?.statements ?? [])],
    });
  }
}

/** Many add-ons offer no way to place a pod, so one that the user declares need not have a path. */
function asItComes({ name, everyNode }: AddonPod): PlaceablePod {
  return { kind: everyNode ? 'DaemonSet' : 'Deployment', name, values: {} };
}

function unchecked(addonName: string): Pick<WorkloadFacts, 'findings'> {
  const nearest = suggestion(addonName, [...KNOWN_ADDONS.keys()]);
  const typo = nearest.endsWith('?') && !KNOWN_ADDONS.has(addonName) ? ` ${nearest}` : '';
  const headline = `The pods of the add-on ${addonName} are not known${unknownVersionsText(addonName)}, so they get no tolerations and are not checked.${typo}`;
  const fix = 'list them in `pods`, or give an empty list if it has none.';
  return { findings: [{ code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING, headline, fix }] };
}
