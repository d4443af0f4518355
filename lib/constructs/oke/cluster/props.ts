import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { OKE_CLUSTER_FIELDS, OkeClusterOptions } from './oke-cluster-base';
import { Fields, Rule } from '../../../util/validator';
import { imageLockFileRule } from '../../cluster/image-lock';
import * as is from '../../terraform/rules';
import { ipv4Cidr, ocid } from '../oci-rules';
import { definedTags, freeformTags } from '../tags';
import { IOkeNetwork, OkeCniType } from '../vcn/network';

/** Props of `OkeCluster`. */
export interface OkeClusterProps extends OkeClusterOptions {
  /** The name of the cluster in OKE. */
  readonly clusterName: string;

  /** Its VCN and subnets, which also decide its pod networking and whether its endpoint is public. It cannot be changed later. */
  readonly network: IOkeNetwork;

  /**
   * Whether it is an enhanced cluster, which Oracle bills by the hour. A basic one can become enhanced, but not the reverse.
   *
   * `OkeAddon`, the autoscaler, workload identity and node cycling need it.
   *
   * @default false
   */
  readonly enhanced?: boolean;

  /**
   * The range of pod addresses with flannel, of which each node takes a /25. It cannot be changed later.
   *
   * @default - 10.244.0.0/16 with flannel; VCN-native pods are in the network's pod subnet
   */
  readonly podsCidr?: string;

  /**
   * The range of service addresses. It cannot be changed later.
   *
   * @default "10.96.0.0/16"
   */
  readonly servicesCidr?: string;

  /**
   * The OCID of the Vault key that encrypts its secrets. A policy must already let clusters use it. It cannot be changed later.
   *
   * @default - a key that Oracle manages
   */
  readonly kmsKeyId?: string;

  /**
   * Free-form tags of the cluster. Pools and the network have their own.
   *
   * @default - none
   */
  readonly freeformTags?: Record<string, string>;

  /**
   * Defined tags of the cluster, with keys such as `Operations.CostCenter`.
   *
   * @default - the tenancy's tag defaults
   */
  readonly definedTags?: Record<string, string>;

  /**
   * What the cluster must wait for, such as the policy of its key.
   *
   * @default - only what its props refer to
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * Whether the workloads in this app are all that the cluster has, with their claims, volumes, classes and drivers.
   *
   * If so, a pod that needs one that is not declared is an error, and not a warning.
   *
   * @default false
   */
  readonly allWorkloadsDeclared?: boolean;

  /**
   * The file that `cdktf-schedulable lock-images` writes, against which each pod's images are checked.
   *
   * It changes findings, and never the Terraform. A relative path starts at the working directory.
   *
   * @default - the declared architectures are assumed to be right
   */
  readonly imageLockFile?: string;
}

const network: Rule = is.all(
  is.such('an OkeNetwork or an ExistingOkeNetwork', (value) => Construct.isConstruct(value) && 'cniType' in value),
  ({ cniType, pods }: IOkeNetwork, name) =>
    (cniType === OkeCniType.OCI_VCN_IP_NATIVE) === (pods !== undefined)
      ? undefined
      : `${name}.cniType is ${cniType}. Give it a subnet for pods with OCI_VCN_IP_NATIVE, and none with flannel.`,
);

export const CLUSTER_FIELDS: Fields<OkeClusterProps> = {
  clusterName: is.required(is.matching(/^.{1,255}$/, 'one line of up to 255 characters')),
  ...OKE_CLUSTER_FIELDS,
  network: is.required(network),
  enhanced: is.boolean,
  podsCidr: ipv4Cidr(0, 25),
  servicesCidr: ipv4Cidr(),
  kmsKeyId: ocid('key'),
  freeformTags,
  definedTags,
  dependsOn: is.dependables,
  allWorkloadsDeclared: is.boolean,
  imageLockFile: imageLockFileRule,
};
