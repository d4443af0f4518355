import { Construct } from 'constructs';
import { IOkeNetwork, OkeCniType, OkeSubnet, subnetsIn } from './network';
import { contains } from '../../../util/cidr';
import { Fields, firstProblem, Rule } from '../../../util/validator';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { containsToken, copyOf, known } from '../../terraform/tokens';
import { compartmentOcid, ipv4Cidr, ocid } from '../oci-rules';

/** Props of `ExistingOkeNetwork`. */
export interface ExistingOkeNetworkProps {
  /** The OCID of the VCN. */
  readonly vcnId: string;

  /**
   * The OCID of the VCN's compartment.
   *
   * @default - that of the cluster
   */
  readonly compartmentId?: string;

  /**
   * The VCN's IPv4 ranges, which the cluster's own must not overlap.
   *
   * @default - only the subnets that state a `cidr` are compared with the cluster's ranges
   */
  readonly cidrs?: string[];

  /** Whether the Kubernetes API endpoint gets a public address. Its subnet must then be public. */
  readonly publicEndpoint: boolean;

  /** Where the Kubernetes API endpoint is. */
  readonly endpoint: OkeSubnet;

  /** Where nodes are, unless a pool names a subnet of its own. */
  readonly workers: OkeSubnet;

  /**
   * Where pods are. With it the cluster has VCN-native pod networking. The subnet must be private.
   *
   * @default - flannel
   */
  readonly pods?: OkeSubnet;

  /**
   * Where the load balancers of Services are. It takes no `nsgIds`: a Service names those in an annotation.
   *
   * @default - each Service of type LoadBalancer must name its subnet
   */
  readonly loadBalancers?: OkeSubnet;
}

const SUBNET_FIELDS: Fields<OkeSubnet> = {
  subnetId: is.required(ocid('subnet')),
  cidr: ipv4Cidr(16, 30),
  nsgIds: is.all(is.list(ocid('networksecuritygroup'), { max: 5 }), is.distinct),
};

const subnet = is.struct(SUBNET_FIELDS);

const noGroups: Rule = (_, name) =>
  `${name} would have no effect, since a cluster cannot give groups to its load balancers. ` +
  'Name them in the annotation oci.oraclecloud.com/oci-network-security-groups of each Service.';

const FIELDS: Fields<ExistingOkeNetworkProps> = {
  vcnId: is.required(ocid('vcn')),
  compartmentId: compartmentOcid,
  cidrs: is.list(ipv4Cidr(16, 30), { min: 1 }),
  publicEndpoint: is.required(is.boolean),
  endpoint: is.required(subnet),
  workers: is.required(subnet),
  pods: subnet,
  loadBalancers: is.struct<OkeSubnet>({ ...SUBNET_FIELDS, nsgIds: noGroups }),
};

/**
 * A VCN that something else built. It creates nothing, and nothing checks its routes and security rules.
 *
 * @example
 * new ExistingOkeNetwork(stack, 'Network', {
 *   vcnId: 'ocid1.vcn.oc1.phx.example',
 *   cidrs: ['10.2.0.0/16'],
 *   publicEndpoint: false,
 *   endpoint: { subnetId: 'ocid1.subnet.oc1.phx.endpoint' },
 *   workers: { subnetId: 'ocid1.subnet.oc1.phx.workers', cidr: '10.2.16.0/20' },
 *   pods: { subnetId: 'ocid1.subnet.oc1.phx.pods', cidr: '10.2.64.0/18' },
 * });
 */
export class ExistingOkeNetwork extends Construct implements IOkeNetwork {
  public readonly vcnId: string;
  public readonly compartmentId?: string;
  public readonly cidrs: string[];
  public readonly cniType: OkeCniType;
  public readonly publicEndpoint: boolean;
  public readonly endpoint: OkeSubnet;
  public readonly workers: OkeSubnet;
  public readonly pods?: OkeSubnet;
  public readonly loadBalancers?: OkeSubnet;

  constructor(scope: Construct, id: string, props: ExistingOkeNetworkProps) {
    props = copyOf({ ...checkProps([ExistingOkeNetwork, new.target], scope, id, props, FIELDS) });
    super(scope, id);
    const problem = subnetRangeProblem(props);
    if (problem) {
      refuse(this, problem);
    }
    this.vcnId = props.vcnId;
    this.compartmentId = props.compartmentId;
    this.cidrs = props.cidrs ?? [];
    this.cniType = props.pods ? OkeCniType.OCI_VCN_IP_NATIVE : OkeCniType.FLANNEL_OVERLAY;
    this.publicEndpoint = props.publicEndpoint;
    this.endpoint = props.endpoint;
    this.workers = props.workers;
    this.pods = props.pods;
    this.loadBalancers = props.loadBalancers;
  }
}

function subnetRangeProblem(props: ExistingOkeNetworkProps): string | undefined {
  const { cidrs } = props;
  if (cidrs === undefined || containsToken(cidrs)) {
    return undefined;
  }
  return firstProblem(subnetsIn(props), ([name, given]) => {
    const cidr = known(given.cidr);
    return cidr && !cidrs.some((range) => contains(range, cidr))
      ? `${name}.cidr is ${cidr}, which is outside the VCN's cidrs (${cidrs.join(', ')}). Correct one of them.`
      : undefined;
  });
}
