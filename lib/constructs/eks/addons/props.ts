import { TerraformProvider } from 'cdktf';
import { Architecture } from '../../../kubernetes/architecture';
import { TaintRemoval } from '../../../model/workload';
import { Fields, Rule } from '../../../util/validator';
import { ADDON_FIELDS, AddonOptions } from '../../addons/addon';
import { AddonPod, addonPodsRule } from '../../addons/declared-pods';
import { PodIdentityOptions } from '../../addons/pod-identity-options';
import * as rules from '../../cluster/scheduling-rules';
import { removesTaintsRule } from '../../cluster/taint-removals';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import * as aws from '../aws-rules';
import { EksCluster } from '../eks-cluster';
import { podIdentityRule } from '../iam/pod-identity';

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

export const EKS_ADDON_FIELDS: Fields<EksAddonProps> = {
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
