import { ITerraformDependable } from 'cdktf';
import * as aws from '../aws-rules';
import { publicCidr, serviceCidr } from './cidr';
import { Fields, Rule } from '../../../util/validator';
import { show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';

/** From where the API server can be reached. Nodes always reach it inside the VPC. */
export enum EndpointAccess {
  /**
   * From any address outside the VPC. Callers still need an access entry.
   *
   * Inside the VPC its name leads to the private endpoint, where one of `securityGroupIds` must admit the caller.
   */
  PUBLIC = 'public',
  /** As PUBLIC, but only from `publicAccessCidrs`. */
  RESTRICTED = 'restricted',
  /** Only from the VPC and the networks connected to it, so Terraform must run there to install charts. */
  PRIVATE = 'private',
}

/** Where the cluster looks up who an IAM principal is. EKS moves a cluster towards API, and never back. */
export enum AuthenticationMode {
  /** In its access entries. */
  API = 'API',
  /** In its access entries, and then in the `aws-auth` ConfigMap. */
  API_AND_CONFIG_MAP = 'API_AND_CONFIG_MAP',
}

/** A log of the control plane. */
export enum ControlPlaneLog {
  /** The API server's own log. */
  API = 'api',
  /** Who did what through the API. */
  AUDIT = 'audit',
  /** Logins with IAM credentials. */
  AUTHENTICATOR = 'authenticator',
  /** The built-in controllers' log. */
  CONTROLLER_MANAGER = 'controllerManager',
  /** The scheduler's log. */
  SCHEDULER = 'scheduler',
}

/** The settings of an EKS control plane. */
export interface ControlPlaneOptions {
  /**
   * From where the API server can be reached.
   *
   * @default - RESTRICTED with `publicAccessCidrs`, else PUBLIC
   */
  readonly endpointAccess?: EndpointAccess;

  /**
   * The ranges that may reach the public endpoint. Include the machine that runs Terraform.
   *
   * @default - decided by `endpointAccess`
   */
  readonly publicAccessCidrs?: string[];

  /**
   * The subnets of the control plane's network interfaces, in at least two zones.
   *
   * @default - `subnetIds`
   */
  readonly controlPlaneSubnetIds?: string[];

  /**
   * More security groups for the control plane's network interfaces, such as one that admits your VPN on port 443.
   *
   * Terraform needs one if it runs inside the VPC, even when the endpoint is public.
   *
   * @default - only the cluster security group
   */
  readonly securityGroupIds?: string[];

  /**
   * The range of service addresses in an IPv4 cluster. It cannot be changed once the cluster exists.
   *
   * @default - EKS picks 10.100.0.0/16 or 172.20.0.0/16
   */
  readonly serviceIpv4Cidr?: string;

  /**
   * A role of your own for the control plane. It cannot be changed once the cluster exists.
   *
   * @default - a new role with AmazonEKSClusterPolicy
   */
  readonly clusterRoleArn?: string;

  /**
   * Whether secrets are encrypted with a KMS key in your account. Once on, it cannot be turned off.
   *
   * With false, EKS encrypts them with a key that AWS owns.
   *
   * @default true
   */
  readonly encryptSecrets?: boolean;

  /**
   * A symmetric KMS key of your own for secrets. It cannot be changed once the cluster exists.
   *
   * @default - a new key that rotates yearly
   */
  readonly secretsKeyArn?: string;

  /**
   * The logs that go to CloudWatch Logs. An empty list sends none; on a live cluster it needs `keepLogGroup`.
   *
   * @default - API, AUDIT and AUTHENTICATOR
   */
  readonly logTypes?: ControlPlaneLog[];

  /**
   * How long logs are kept: one of the periods that CloudWatch Logs offers, or 0 for ever.
   *
   * @default 90
   */
  readonly logRetentionDays?: number;

  /**
   * With an empty `logTypes`: whether the log group stays, with the logs that it holds, or is deleted.
   *
   * @default - there is no log group, and the plan fails for a cluster that has been sending logs
   */
  readonly keepLogGroup?: boolean;

  /**
   * Whether the cluster reads the `aws-auth` ConfigMap beside its access entries. Once it does not, it never can again.
   *
   * @default - API, and the plan fails for a cluster that has been reading the ConfigMap
   */
  readonly authenticationMode?: AuthenticationMode;

  /**
   * Whether the identity that creates the cluster becomes its administrator. It counts only at creation.
   *
   * EKS makes that identity's access entry itself and refuses a second, so set this to false if
   * `adminRoleArns` lists it.
   *
   * @default true
   */
  readonly creatorIsAdmin?: boolean;

  /**
   * Whether to create an IAM OIDC provider, for software that needs IAM roles for service accounts (IRSA).
   *
   * @default false
   */
  readonly oidcProvider?: boolean;

  /**
   * Whether EKS refuses to delete the cluster.
   *
   * @default false
   */
  readonly deletionProtection?: boolean;

  /**
   * Whether a version past standard support stays, at a higher price. With false, EKS upgrades the control plane.
   *
   * @default true
   */
  readonly extendedSupport?: boolean;

  /**
   * What must exist before the cluster and outlast it, such as the policies of your own role or a route to the internet.
   *
   * @default - only what the props refer to
   */
  readonly dependsOn?: ITerraformDependable[];
}

const RETENTION_DAYS = [
  0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653,
];

const retention: Rule = (days, name) =>
  typeof days === 'number' && (isToken(days) || RETENTION_DAYS.includes(days))
    ? undefined
    : `${name} cannot be ${show(days)}. CloudWatch Logs takes ${RETENTION_DAYS.join(', ')}.`;

const authenticationMode: Rule = (mode, name) =>
  mode === 'CONFIG_MAP'
    ? `${name} cannot be CONFIG_MAP, under which EKS refuses the access entries of administrators and of Karpenter's ` +
      'nodes. Use API_AND_CONFIG_MAP, which still reads the ConfigMap.'
    : is.oneOf(AuthenticationMode)(mode, name);

export const controlPlaneSubnets: Rule = aws.subnetIds(2);

export const CONTROL_PLANE_OPTIONS: Fields<ControlPlaneOptions> = {
  endpointAccess: is.oneOf(EndpointAccess),
  publicAccessCidrs: is.list(publicCidr, { min: 1, max: 40 }),
  controlPlaneSubnetIds: controlPlaneSubnets,
  securityGroupIds: is.list(aws.securityGroupId, { max: 5 }),
  serviceIpv4Cidr: serviceCidr,
  clusterRoleArn: aws.roleArn,
  encryptSecrets: is.boolean,
  secretsKeyArn: aws.kmsKeyArn,
  logTypes: is.resolved(is.list(is.oneOf(ControlPlaneLog))),
  logRetentionDays: retention,
  keepLogGroup: is.boolean,
  authenticationMode,
  creatorIsAdmin: is.boolean,
  oidcProvider: is.boolean,
  deletionProtection: is.boolean,
  extendedSupport: is.boolean,
  dependsOn: is.dependables,
};
