import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { cniVersionFindings } from './accelerated/cni-version';
import { ACCELERATED_POOL_FIELDS, AcceleratedPoolOptions } from './accelerated/options';
import { MachineImage, OsFamily } from './machine-image';
import { ManagedNodePool } from './managed-node-pool';
import { instanceTypesRule, NODE_GROUP_FIELDS, NodeGroupOptions } from './node-group-options';
import { Architecture } from '../../../kubernetes/architecture';
import { Accelerator } from '../../../readers/eks/instances/instance-types';
import { Fields } from '../../../util/validator';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { EfaDevicePlugin, installEfaPluginOn } from '../catalogue/efa-device-plugin';
import { EksCluster } from '../eks-cluster';

/** Props of `ArchAwareNodePool`. */
export interface ArchAwareNodePoolProps extends NodeGroupOptions, AcceleratedPoolOptions {
  /** The cluster that its nodes join. */
  readonly cluster: EksCluster;

  /**
   * Up to 20 EC2 instance types of one architecture and accelerator. On demand, EKS tries them in this order.
   *
   * Other types replace the node group. Another order replaces nothing, and takes effect when the group is next replaced.
   */
  readonly instanceTypes: string[];

  /**
   * The architecture of instance types that are tokens, or newer than the library. The plan checks it against EC2.
   *
   * @default - that of the instance types, or else of the custom image
   */
  readonly architecture?: Architecture;

  /**
   * The accelerator of instance types that are tokens, or newer than the library.
   *
   * @default - that of the instance types; none for tokens
   */
  readonly accelerator?: Accelerator;

  /**
   * What the nodes boot from.
   *
   * @default MachineImage.eksOptimized(OsFamily.AL2023)
   */
  readonly image?: MachineImage;

  /**
   * The fewest nodes that the pool may have.
   *
   * @default - `desiredSize`
   */
  readonly minSize?: number;

  /**
   * How many nodes the pool has. An autoscaled pool only starts with this many.
   *
   * @default - `minSize`, or else 2 (`maxSize` if that is less)
   */
  readonly desiredSize?: number;

  /**
   * The AWS provider of the pool's resources.
   *
   * @default - the cluster's, or in another stack that stack's default one
   */
  readonly awsProvider?: TerraformProvider;
}

const FIELDS: Fields<ArchAwareNodePoolProps> = {
  ...NODE_GROUP_FIELDS,
  ...ACCELERATED_POOL_FIELDS,
  cluster: is.required(is.instanceOf(EksCluster)),
  instanceTypes: is.required(instanceTypesRule),
  architecture: is.oneOf(Architecture),
  accelerator: is.oneOf(Accelerator),
  image: is.instanceOf(MachineImage),
  minSize: is.integer(),
  desiredSize: is.integer(),
  awsProvider: is.provider('aws'),
};

/**
 * An EKS managed node group whose image, taints and user data follow from its instance types.
 *
 * @example
 * new ArchAwareNodePool(stack, 'Batch', {
 *   cluster,
 *   instanceTypes: ['m8g.xlarge', 'm7g.xlarge'],
 *   capacityType: CapacityType.SPOT,
 *   desiredSize: 3,
 *   taints: [{ key: 'dedicated', value: 'batch', effect: TaintEffect.NO_SCHEDULE }],
 * });
 */
export class ArchAwareNodePool extends ManagedNodePool {
  /** The device plugin that an `efa` pool installs on its nodes, for the `after` of what needs it. */
  public readonly efaDevicePlugin?: EfaDevicePlugin;

  constructor(scope: Construct, id: string, props: ArchAwareNodePoolProps) {
    props = checkProps([ArchAwareNodePool, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster, instanceTypes, architecture, accelerator, awsProvider } = props;
    const image = props.image ?? MachineImage.eksOptimized(OsFamily.AL2023);
    this._create({
      cluster,
      options: props,
      sizes: props,
      machines: {
        instanceTypes,
        architecture,
        accelerator,
        image,
        prop: 'instanceTypes',
        imageProp: 'image',
        expectedArchitecture: image.architecture,
      },
      awsProvider,
    });
    if (props.efa) {
      cluster._registry.addValidation(this, () => cniVersionFindings(cluster, this.launchTemplate));
    }
    if (props.efaDevicePlugin ?? props.efa) {
      this.efaDevicePlugin = installEfaPluginOn(this, instanceTypes);
    }
  }
}
