import { EksChartProps } from '../../eks/catalogue/aws-chart-addon';

/** Props of `Karpenter`. */
export interface KarpenterProps extends EksChartProps {
  /**
   * An IAM role of your own for the nodes of all its pools.
   *
   * @default - a new role
   */
  readonly nodeRoleArn?: string;

  /**
   * Set it to false if `nodeRoleArn` already has an `EC2_LINUX` access entry, as a managed node group's role does.
   *
   * @default true
   */
  readonly createNodeAccessEntry?: boolean;

  /**
   * More managed policies for the node role that it creates, such as `AmazonSSMManagedInstanceCore`.
   *
   * @default - only what a node needs to join and to pull from ECR
   */
  readonly nodePolicyArns?: string[];

  /**
   * Whether it gets a queue of spot and maintenance warnings, and so drains a node before EC2 takes it.
   *
   * @default true
   */
  readonly interruptionHandling?: boolean;

  /**
   * Whether Terraform creates the service-linked role for spot instances, which an account has once and all clusters share.
   *
   * @default - the controller may have EC2 create it at the first spot request, once a pool has spot capacity
   */
  readonly createSpotServiceLinkedRole?: boolean;
}
