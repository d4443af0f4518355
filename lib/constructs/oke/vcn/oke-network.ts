import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { requiredFlows, Tier } from './flows';
import { IOkeNetwork, OkeCniType, OkeSubnet } from './network';
import { createSubnets } from './subnets';
import { ANYWHERE, createVcn } from './vcn';
import { Fields } from '../../../util/validator';
import { ChangeGuard } from '../../terraform/change-guard';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { compartmentOcid, ipv4Cidr } from '../oci-rules';
import { checkProviderStack } from '../provider-stack';
import { definedTags, freeformTags, tagArguments } from '../tags';

/** Props of `OkeNetwork`. */
export interface OkeNetworkProps {
  /** The OCID of the compartment in which the network is created. */
  readonly compartmentId: string;

  /**
   * The VCN's IPv4 range, from a /16 to a /22. Pods get a quarter of it and nodes a sixteenth. It cannot be changed later.
   *
   * @default "10.0.0.0/16"
   */
  readonly cidr?: string;

  /**
   * The pod networking of the cluster. It cannot be changed later.
   *
   * @default OkeCniType.OCI_VCN_IP_NATIVE
   */
  readonly cniType?: OkeCniType;

  /**
   * Whether the Kubernetes API endpoint gets a public address. It cannot be changed later.
   *
   * Without one, Terraform must run in the VCN, or in a network connected to it, to install charts.
   *
   * @default true
   */
  readonly publicEndpoint?: boolean;

  /**
   * The ranges that may reach the Kubernetes API, beside the nodes and pods. Include the machine that runs Terraform.
   *
   * @default - anywhere for a public endpoint, and the VCN for a private one
   */
  readonly endpointAccessCidrs?: string[];

  /**
   * Whether the load balancers' subnet is public. It cannot be changed later.
   *
   * @default true
   */
  readonly publicLoadBalancers?: boolean;

  /**
   * Whether nodes and pods may connect to the internet, as images from a public registry need.
   *
   * @default true
   */
  readonly internetAccess?: boolean;

  /**
   * The VCN's name in the console, which also starts the names of its parts.
   *
   * @default - the construct's id
   */
  readonly networkName?: string;

  /**
   * Free-form tags of everything in the network.
   *
   * @default - none
   */
  readonly freeformTags?: Record<string, string>;

  /**
   * Defined tags of everything in the network, with keys such as `Operations.CostCenter`.
   *
   * @default - the tenancy's tag defaults
   */
  readonly definedTags?: Record<string, string>;

  /**
   * The OCI provider of the network.
   *
   * @default - the stack's default OCI provider
   */
  readonly ociProvider?: TerraformProvider;
}

/** A network security group holds 120 rules, and the endpoint's has up to ten others. */
const MAX_CLIENT_RANGES = 110;

const FIELDS: Fields<OkeNetworkProps> = {
  compartmentId: is.required(compartmentOcid),
  cidr: ipv4Cidr(16, 22),
  cniType: is.oneOf(OkeCniType),
  publicEndpoint: is.boolean,
  endpointAccessCidrs: is.all(is.list(ipv4Cidr(), { min: 1, max: MAX_CLIENT_RANGES }), is.distinct),
  publicLoadBalancers: is.boolean,
  internetAccess: is.boolean,
  networkName: is.matching(/^.{1,240}$/, 'one line of up to 240 characters'),
  freeformTags,
  definedTags,
  ociProvider: is.provider('oci'),
};

/**
 * A VCN for one OKE cluster, with the gateways, routes, subnets and security rules that Oracle documents.
 *
 * Nodes and pods are in private subnets.
 *
 * @example
 * new OkeNetwork(stack, 'Network', {
 *   compartmentId: 'ocid1.compartment.oc1..example',
 *   cidr: '10.1.0.0/16',
 *   endpointAccessCidrs: ['203.0.113.0/24'],
 * });
 */
export class OkeNetwork extends Construct implements IOkeNetwork {
  public readonly vcnId: string;
  public readonly compartmentId?: string;
  public readonly cidrs: string[];
  public readonly cniType: OkeCniType;
  public readonly publicEndpoint: boolean;
  public readonly endpoint: OkeSubnet;
  public readonly workers: OkeSubnet;
  public readonly pods?: OkeSubnet;
  public readonly loadBalancers?: OkeSubnet;

  /** The OCID of the route table of its private subnets, for a subnet of your own. */
  public readonly privateRouteTableId: string;

  constructor(scope: Construct, id: string, props: OkeNetworkProps) {
    props = checkProps([OkeNetwork, new.target], scope, id, props, FIELDS);
    super(scope, id);
    const { cidr = '10.0.0.0/16', cniType = OkeCniType.OCI_VCN_IP_NATIVE, ociProvider } = props;
    const { publicEndpoint = true, publicLoadBalancers = true, internetAccess = true } = props;
    checkProviderStack(this, 'ociProvider', ociProvider);

    const given = escapeTemplate({ ...props, cidr });
    const vcn = createVcn(this, {
      name: props.networkName ?? id,
      cidr: given.cidr,
      hasPublicSubnet: publicEndpoint || publicLoadBalancers,
      shared: { compartmentId: given.compartmentId, ...tagArguments(props), provider: ociProvider },
    });
    const podTier: Tier[] = cniType === OkeCniType.OCI_VCN_IP_NATIVE ? ['pods'] : [];
    const subnets = createSubnets(this, vcn, {
      cidr,
      tiers: ['endpoint', 'loadBalancers', 'workers', ...podTier],
      isPublic: { endpoint: publicEndpoint, loadBalancers: publicLoadBalancers },
      flows: requiredFlows(cniType, internetAccess),
      clientCidrs: given.endpointAccessCidrs ?? [publicEndpoint ? ANYWHERE : given.cidr],
    });
    new ChangeGuard(this, 'Guard', {
      values: { cidr: given.cidr, cni: cniType, public_endpoint: publicEndpoint, public_lbs: publicLoadBalancers },
      problem: () =>
        'This plan would replace, resize or remove subnets that a cluster cannot leave, or only the apply knows cidr. ' +
        'Undo the edit of cidr, cniType, publicEndpoint or publicLoadBalancers, or add a new network and cluster.',
    });

    this.vcnId = vcn.vcnId;
    this.compartmentId = props.compartmentId;
    this.cidrs = [cidr];
    this.cniType = cniType;
    this.publicEndpoint = publicEndpoint;
    this.endpoint = subnets.endpoint!;
    this.workers = subnets.workers!;
    this.pods = subnets.pods;
    this.loadBalancers = subnets.loadBalancers;
    this.privateRouteTableId = vcn.privateRouteTableId;
  }
}
