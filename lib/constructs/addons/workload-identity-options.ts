import { TerraformProvider, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { Cluster } from '../cluster/cluster';
import { refuse } from '../terraform/errors';

/** How much access a statement of an OCI policy gives. Each verb includes those before it. */
export enum OciVerb {
  /** Lists resources. */
  INSPECT = 'inspect',
  /** Also reads them. */
  READ = 'read',
  /** Also works with those that exist. */
  USE = 'use',
  /** Also creates and deletes them. */
  MANAGE = 'manage',
}

/** One statement of an OCI policy, less whom it is for. */
export interface OciPolicyStatement {
  /** How much access it gives. */
  readonly verb: OciVerb;

  /** A type or a family of resources, such as `objects` or `secret-family`. */
  readonly resourceType: string;

  /**
   * The OCID of the compartment, or of the tenancy, that holds the resources. The policy is created there.
   *
   * @default - the cluster's compartment
   */
  readonly compartmentId?: string;

  /**
   * Variables and the value that each must have, such as `{ 'target.bucket.name': 'backups' }`.
   *
   * @default - it applies to all such resources
   */
  readonly conditions?: Record<string, string>;
}

/** An IAM policy for the pods of a chart, through OKE's workload identity. */
export interface WorkloadIdentityOptions {
  /** What the pods may do. */
  readonly statements: OciPolicyStatement[];

  /**
   * The service account that its pods run under.
   *
   * @default - that of a chart's controller which the library knows. Otherwise it is required.
   */
  readonly serviceAccount?: string;

  /**
   * The namespace of the service account.
   *
   * @default - that of the release
   */
  readonly namespace?: string;

  /**
   * The OCID of a compartment to map the namespace to. Oracle asks for that to reach another one than the cluster's.
   *
   * @default - no workload mapping
   */
  readonly mappedCompartmentId?: string;

  /**
   * An OCI provider for the tenancy's home region, the only one in which policies can be written.
   *
   * @default - the cluster's provider
   */
  readonly homeRegionProvider?: TerraformProvider;
}

/** A cluster that can give pods a workload identity. */
interface WorkloadIdentitySource {
  /** Checks the options, and returns what the release must wait for. */
  readonly _grantWorkloadIdentity: (
    addon: Construct,
    options: WorkloadIdentityOptions,
    namespace: string,
  ) => TerraformResource[];
}

/** Has the cluster create the policies of a chart's pods, if they are to have any. */
export function grantWorkloadIdentity(
  addon: Construct,
  cluster: Cluster & Partial<WorkloadIdentitySource>,
  namespace: string,
  options?: WorkloadIdentityOptions,
): TerraformResource[] {
  if (options && !cluster._grantWorkloadIdentity) {
    refuse(addon, `workloadIdentity needs an OKE cluster, and ${cluster.node.path} is none. On EKS, use podIdentity.`);
  }
  return options ? cluster._grantWorkloadIdentity!(addon, options, namespace) : [];
}
