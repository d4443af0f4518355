import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { nodeCycling, OkeNodeCycling } from './cycling';
import { NETWORK_FIELDS, OkeNetworkOptions } from './network-options';
import { OkeSizeOptions, SIZE_FIELDS } from './sizes';
import { bootstrapScript } from './user-data/cloud-init';
import { kubeletFlag } from './user-data/kubelet-flags';
import { extraMetadata } from './user-data/metadata';
import { Architecture } from '../../../kubernetes/architecture';
import { shapeProblem } from '../../../readers/oke/shapes';
import { Fields } from '../../../util/validator';
import { NODE_POOL_FIELDS, NodePoolOptions } from '../../cluster/pools/options';
import * as is from '../../terraform/rules';
import { OkeClusterBase, okeClusterRule } from '../cluster/oke-cluster-base';
import { compartmentOcid, ocid } from '../oci-rules';
import { definedTags, freeformTags } from '../tags';
import { exactVersion } from '../version';

/** Props of `OkeTaintedNodePool`. */
export interface OkeTaintedNodePoolProps extends NodePoolOptions, OkeNetworkOptions, OkeSizeOptions {
  /** The cluster that its nodes join. */
  readonly cluster: OkeClusterBase;

  /** The compute shape, such as `VM.Standard.A1.Flex`. The architecture, the GPU and the image follow from it. */
  readonly shape: string;

  /**
   * The OCPUs of a node of a flexible shape.
   *
   * @default - 2; 8 on Dense I/O shapes
   */
  readonly ocpus?: number;

  /**
   * The memory of a node of a flexible shape.
   *
   * @default - 8 GB for each OCPU; 6 GB on A1 in an `OkeCluster`; on Dense I/O shapes, 16 GB for E4 and 12 GB for later ones
   */
  readonly memoryInGbs?: number;

  /**
   * The architecture of a shape that is newer than the library.
   *
   * @default - follows from the shape
   */
  readonly architecture?: Architecture;

  /**
   * The nodes' Kubernetes version with its patch level, such as `v1.35.2`.
   *
   * @default - that of the cluster
   */
  readonly kubernetesVersion?: string;

  /**
   * The OCID of an Oracle Linux image for the shape and the Kubernetes version. It stays until you change it.
   *
   * A plan fails if the pool's Kubernetes version changes and this does not.
   *
   * @default - the newest OKE image for the shape and the version, kept until either calls for another
   */
  readonly imageId?: string;

  /**
   * The major version of Oracle Linux in the image that is chosen.
   *
   * @default 8
   */
  readonly oracleLinuxVersion?: number;

  /**
   * The size of the boot volume, from 50 GB. The root file system grows to fill it.
   *
   * @default - that of the image
   */
  readonly bootVolumeSizeInGbs?: number;

  /**
   * The OCID of the KMS key that encrypts the boot volume.
   *
   * @default - a key that Oracle manages
   */
  readonly kmsKeyId?: string;

  /**
   * Whether traffic to paravirtualized volumes is encrypted.
   *
   * @default false
   */
  readonly encryptInTransit?: boolean;

  /**
   * Further flags for the kubelet, one `--name=value` in each entry.
   *
   * @default - none
   */
  readonly kubeletExtraArgs?: string[];

  /**
   * Bash scripts that run as root before OKE's bootstrap. If one fails, the node does not join.
   *
   * @default - none
   */
  readonly preBootstrapScripts?: string[];

  /**
   * Bash scripts that run as root after OKE's bootstrap.
   *
   * @default - none
   */
  readonly postBootstrapScripts?: string[];

  /**
   * Further instance metadata.
   *
   * @default - none
   */
  readonly metadata?: Record<string, string>;

  /**
   * A public key for SSH access to the nodes. To revoke it, give another: the provider ignores its removal.
   *
   * @default - no SSH access
   */
  readonly sshPublicKey?: string;

  /**
   * How OKE replaces running nodes when taints, labels, scripts or the image change.
   *
   * @default - one extra node at a time on an enhanced cluster; off on a basic one, and for bare metal
   */
  readonly nodeCycling?: OkeNodeCycling;

  /**
   * How long OKE drains a node before it gives up, up to 60 minutes. 0 deletes nodes without draining them.
   *
   * @default 60
   */
  readonly evictionGraceMinutes?: number;

  /**
   * Whether OKE ends a node that is not drained after `evictionGraceMinutes`, whatever disruption budgets say.
   *
   * Otherwise the update or the destroy fails. To switch it off again, set it to false: the provider ignores its removal.
   *
   * @default false
   */
  readonly forceAfterEvictionGrace?: boolean;

  /**
   * Free-form tags of the pool and its nodes.
   *
   * @default - none
   */
  readonly freeformTags?: Record<string, string>;

  /**
   * Defined tags of the pool and its nodes, with keys such as `Operations.CostCenter`.
   *
   * @default - none
   */
  readonly definedTags?: Record<string, string>;

  /**
   * The OCID of the compartment of the pool and its nodes.
   *
   * @default - the cluster's `compartmentId`
   */
  readonly compartmentId?: string;

  /**
   * What must exist before its nodes start, such as a route or a policy. It may be in another stack.
   *
   * @default - only what its props refer to
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * The OCI provider.
   *
   * @default - that of the cluster
   */
  readonly ociProvider?: TerraformProvider;
}

export const POOL_FIELDS: Fields<OkeTaintedNodePoolProps> = {
  ...NODE_POOL_FIELDS,
  ...NETWORK_FIELDS,
  ...SIZE_FIELDS,
  cluster: is.required(okeClusterRule),
  shape: is.required(is.resolved(is.valid(shapeProblem))),
  ocpus: is.integer(1),
  memoryInGbs: is.number(1),
  architecture: is.oneOf(Architecture),
  kubernetesVersion: exactVersion,
  imageId: ocid('image'),
  oracleLinuxVersion: is.resolved(is.integer(7)),
  bootVolumeSizeInGbs: is.integer(50, 32_768),
  kmsKeyId: ocid('key'),
  encryptInTransit: is.boolean,
  kubeletExtraArgs: is.spelledOut(is.list(kubeletFlag)),
  preBootstrapScripts: is.spelledOut(is.list(bootstrapScript)),
  postBootstrapScripts: is.spelledOut(is.list(bootstrapScript)),
  metadata: extraMetadata,
  sshPublicKey: is.matching(/^(?![^]*PRIVATE KEY)(ssh|ecdsa|sk)-\S+ \S/, 'a public key in OpenSSH form'),
  nodeCycling,
  evictionGraceMinutes: is.resolved(is.integer(0, 60)),
  forceAfterEvictionGrace: is.boolean,
  freeformTags,
  definedTags,
  compartmentId: compartmentOcid,
  dependsOn: is.dependables,
  ociProvider: is.provider('oci'),
};
