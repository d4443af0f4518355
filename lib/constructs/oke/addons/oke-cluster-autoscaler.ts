import { TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { OKE_ADDON_FIELDS, OkeAddon, OkeAddonOptions } from './oke-addon';
import { Architecture } from '../../../kubernetes/architecture';
import { AUTOSCALER } from '../../../readers/oke/addons/catalogue';
import { DISCOVERY, NODES } from '../../../readers/oke/addons/scaling';
import { Fields, Rule } from '../../../util/validator';
import { Values } from '../../addons/user-values';
import { OciPolicyStatement, OciVerb } from '../../addons/workload-identity-options';
import { isInTree } from '../../cluster/reservations';
import * as rules from '../../cluster/scheduling-rules';
import { argumentsOf, referenceIn } from '../../terraform/deployed';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { OkeClusterBase, okeClusterRule } from '../cluster/oke-cluster-base';
import { OWN_POLICY_ID, policyIdFor, Principal, workloadPolicy } from '../iam/workload-policy';
import { OkeTaintedNodePool } from '../nodes/oke-tainted-node-pool';
import { compartmentOcid } from '../oci-rules';

/** Props of `OkeClusterAutoscaler`. */
export interface OkeClusterAutoscalerProps extends OkeAddonOptions {
  /**
   * The architectures of its image.
   *
   * @default - amd64, since Oracle does not say that it has an image for Arm
   */
  readonly architectures?: Architecture[];

  /**
   * Whether to create its IAM policy. If you write your own, name it in `dependsOn`.
   *
   * @default true
   */
  readonly createPolicy?: boolean;

  /**
   * An OCI provider for the tenancy's home region, the only one in which policies can be written.
   *
   * @default - the add-on's provider
   */
  readonly homeRegionProvider?: TerraformProvider;

  /**
   * The OCID of the compartment of the pools' subnets, for its policy.
   *
   * @default - that of the cluster's network if it is known, and else the cluster's
   */
  readonly networkCompartmentId?: string;
}

const DEFAULTS = {
  // Plans ignore a pool's size, so nothing else would bring it up to a raised minSize.
  enforceNodeGroupMinSize: true,
  // Oracle's advice. The add-on's own 15 minutes give up on nodes that are still starting.
  maxNodeProvisionTime: '25m',
};

/** Oracle's statements for the compartment of a pool, and for that of its network. */
const IN_BOTH: OciPolicyStatement[] = [
  { verb: OciVerb.USE, resourceType: 'subnets' },
  { verb: OciVerb.USE, resourceType: 'vnics' },
  { verb: OciVerb.INSPECT, resourceType: 'compartments' },
];
const READ_NETWORK: OciPolicyStatement = { verb: OciVerb.READ, resourceType: 'virtual-network-family' };
const FOR_NETWORK = [READ_NETWORK, ...IN_BOTH];
const FOR_POOLS: OciPolicyStatement[] = [
  { verb: OciVerb.MANAGE, resourceType: 'cluster-node-pools' },
  { verb: OciVerb.MANAGE, resourceType: 'instance-family' },
  ...IN_BOTH,
];

const configuration: Rule = is.all(
  OKE_ADDON_FIELDS.configuration,
  (given: Values, name) => {
    const key = ['authType', DISCOVERY].find((each) => given[each] !== undefined);
    const fix = 'Remove the key, or use an OkeAddon.';
    return key && `${name}.${key} is set, but it uses workload identity and lists the pools in ${NODES}. ${fix}`;
  },
  (given: Values, name) => (given[NODES] === undefined ? undefined : is.string(given[NODES], `${name}.${NODES}`)),
);

const FIELDS: Fields<OkeClusterAutoscalerProps> = {
  ...OKE_ADDON_FIELDS,
  cluster: is.required(
    is.all(okeClusterRule, ({ enhanced, node }: OkeClusterBase) =>
      enhanced
        ? undefined
        : `${node.path} is a basic cluster, which has neither OKE's autoscaler nor workload identity. Make it an enhanced one.`,
    ),
  ),
  configuration,
  architectures: rules.architectures,
  createPolicy: is.boolean,
  homeRegionProvider: is.provider('oci'),
  networkCompartmentId: compartmentOcid,
};

/**
 * OKE's Cluster Autoscaler for every pool that has a `maxSize`, with the policy that it needs by workload identity.
 *
 * @example
 * new OkeTaintedNodePool(stack, 'Batch', { cluster: oke, shape: 'VM.Standard.E5.Flex', minSize: 1, maxSize: 10 });
 * new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster: oke });
 */
export class OkeClusterAutoscaler extends OkeAddon {
  private readonly principal?: Principal;
  private readonly otherPools?: string;

  constructor(scope: Construct, id: string, props: OkeClusterAutoscalerProps) {
    props = checkProps([OkeClusterAutoscaler, new.target], scope, id, props, FIELDS);
    const { createPolicy = true, homeRegionProvider, networkCompartmentId, ...options } = props;
    super(scope, id, {
      ...options,
      addonName: AUTOSCALER,
      architectures: props.architectures ?? [Architecture.AMD64],
      configuration: { ...DEFAULTS, ...props.configuration, authType: 'workload' },
    });
    const { cluster, pool } = props;
    if (pool?._declared.size === 0) {
      refuse(this, `pool is ${pool.node.path}, which has no nodes until the autoscaler runs. Pin it to another pool.`);
    }
    if (!createPolicy && (homeRegionProvider || networkCompartmentId)) {
      const unused = homeRegionProvider ? 'homeRegionProvider' : 'networkCompartmentId';
      refuse(this, `${unused} is only for its policy, and createPolicy is false. Remove one of them.`);
    }
    this.otherPools = props.configuration?.[NODES];

    if (createPolicy) {
      const account = { namespace: 'kube-system', serviceAccount: 'cluster-autoscaler' };
      this.principal = { ...account, cluster, homeRegionProvider: homeRegionProvider ?? props.ociProvider };
      this.allow(cluster.compartmentId, [...FOR_POOLS, READ_NETWORK]);
      const ofNetwork = networkCompartmentId ?? cluster._networkCompartmentId ?? cluster.compartmentId;
      this.allow(ofNetwork, FOR_NETWORK, 'Network');
    }
    cluster._registry.forEveryPool((each) => isInTree(this) && hasSizes(each) && this.admit(each, cluster));
  }

  /** Its `oci_identity_policy` resources so far: one for each compartment of the cluster, its pools and its network. */
  public get policies(): TerraformResource[] {
    return this.node.children.filter(TerraformResource.isTerraformResource).filter((each) => each !== this.resource);
  }

  /** @internal */
  protected _lateConfiguration(): Values {
    const pools = this.cluster._registry.pools.map(({ construct }) => construct).filter(hasSizes);
    const entries = pools.map(({ minSize, maxSize, nodePoolId }) => `${minSize}:${maxSize}:${nodePoolId}`);
    const nodes = [...entries, ...(this.otherPools ? [this.otherPools] : [])].join(', ');
    return nodes ? { [NODES]: nodes } : {};
  }

  /** @internal */
  protected _prerequisites(): TerraformResource[] {
    return this.policies;
  }

  private admit(pool: OkeTaintedNodePool, { clusterId, _registry }: OkeClusterBase): void {
    const [own, theirs] = [this, pool].map(TerraformStack.of);
    if (own !== theirs && own === (_registry.controlPlane?.stack ?? referenceIn(clusterId)?.originStack)) {
      refuse(
        this,
        `It needs the OCID of ${pool.node.path}, whose stack needs the cluster's OCID from ${own.node.path}. ` +
          `Move the autoscaler into ${theirs.node.path} or a later stack.`,
      );
    }
    this.allow(argumentsOf(pool.nodePool).compartment_id, FOR_POOLS);
  }

  /** The policy in the cluster's own compartment holds every statement. */
  private allow(compartmentId: string, statements: readonly OciPolicyStatement[], prefix = ''): void {
    if (!this.principal) {
      return;
    }
    const usual = policyIdFor(this, this.principal.cluster, compartmentId);
    const id = usual === OWN_POLICY_ID ? usual : prefix + usual;
    if (!this.node.tryFindChild(id)) {
      workloadPolicy(this, id, this.principal, compartmentId, statements);
    }
  }
}

function hasSizes(pool: IConstruct): pool is OkeTaintedNodePool {
  return pool instanceof OkeTaintedNodePool && pool.maxSize !== undefined;
}
