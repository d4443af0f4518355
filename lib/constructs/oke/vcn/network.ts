import { IConstruct } from 'constructs';

/** How pods get their addresses. It cannot be changed once the cluster exists. */
export enum OkeCniType {
  /** From an overlay, with a range that the VCN does not know. A node holds 110 pods. */
  FLANNEL_OVERLAY = 'FLANNEL_OVERLAY',
  /** From a subnet of the VCN. A node holds 31 pods for each VNIC after its first. */
  OCI_VCN_IP_NATIVE = 'OCI_VCN_IP_NATIVE',
}

/** A regional subnet, and the network security groups of what is put in it. */
export interface OkeSubnet {
  /** The subnet's OCID. */
  readonly subnetId: string;

  /**
   * The subnet's IPv4 range.
   *
   * @default - nothing checks that the pools fit in it
   */
  readonly cidr?: string;

  /**
   * The OCIDs of the network security groups.
   *
   * @default - only the subnet's security lists apply
   */
  readonly nsgIds?: string[];
}

/** The network of an `OkeCluster`: an `OkeNetwork`, or an `ExistingOkeNetwork`. */
export interface IOkeNetwork extends IConstruct {
  /** The OCID of the VCN. */
  readonly vcnId: string;

  /** The OCID of the VCN's compartment, if it is known. */
  readonly compartmentId?: string;

  /** The VCN's IPv4 ranges, as far as they are known. */
  readonly cidrs: string[];

  /** The pod networking that its subnets and rules are for. */
  readonly cniType: OkeCniType;

  /** Whether the Kubernetes API endpoint gets a public address. */
  readonly publicEndpoint: boolean;

  /** Where the Kubernetes API endpoint is. */
  readonly endpoint: OkeSubnet;

  /** Where nodes are, unless a pool names a subnet of its own. */
  readonly workers: OkeSubnet;

  /** Where pods are, with VCN-native pod networking. */
  readonly pods?: OkeSubnet;

  /** Where the load balancers of Services are. */
  readonly loadBalancers?: OkeSubnet;
}

type Subnets = Pick<IOkeNetwork, 'endpoint' | 'workers' | 'pods' | 'loadBalancers'>;

/** The subnets that a network has, by the name of each one's member. */
export function subnetsIn({ endpoint, workers, pods, loadBalancers }: Subnets): Array<[string, OkeSubnet]> {
  const all = Object.entries({ endpoint, workers, pods, loadBalancers });
  return all.filter((entry): entry is [string, OkeSubnet] => entry[1] !== undefined);
}
