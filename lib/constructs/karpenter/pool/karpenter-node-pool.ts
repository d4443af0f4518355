import { Release } from '@cdktf/provider-helm/lib/release';
import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { bottlerocketFindings, bottlerocketProblem } from './bottlerocket-settings';
import { heldImageSpec, imageVersionPreconditions, imageVersionProblem, pinFindings } from './image-versions';
import { needsOf } from './needs';
import { nodeClassOf } from './node-class';
import { planPool } from './plan';
import { KarpenterNodePoolProps, POOL_FIELDS } from './props';
import { readerFor } from './read-back';
import { Stage } from '../../../model/stage';
import { AWS_GROUP } from '../../../readers/karpenter/labels';
import { mergeLive } from '../../addons/user-values';
import { NodePool } from '../../cluster/cluster';
import { imagePrecondition, lookUpImage } from '../../eks/nodes/preconditions';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import { copyOf } from '../../terraform/tokens';
import { nodePoolsOf } from '../launch/node-pools';
import { checkReleaseName, createRelease } from '../launch/release';

/**
 * Nodes that Karpenter launches for pending pods, of no other architectures than the declared ones.
 *
 * @example
 * new KarpenterNodePool(stack, 'Spot', {
 *   karpenter,
 *   architectures: [Architecture.ARM64, Architecture.AMD64],
 *   capacityTypes: [CapacityType.SPOT],
 *   limits: { cpu: '100' },
 * });
 */
export class KarpenterNodePool extends NodePool {
  /** The `helm_release` that holds its objects, for overrides. */
  public readonly release: Release;

  /** The objects as they are sent, with tokens intact: the EC2NodeClass, then a NodePool for each architecture. */
  public readonly manifests: any[];

  /** The names of its NodePools: `<poolName>-amd64`, `<poolName>-arm64`, or both. */
  public readonly nodePoolNames: string[];

  constructor(scope: Construct, id: string, props: KarpenterNodePoolProps) {
    props = checkProps([KarpenterNodePool, new.target], scope, id, props, POOL_FIELDS);
    const { karpenter } = props;
    super(scope, id, karpenter.cluster, props);
    const { poolName, _labels: labels, _startupTaints: startupTaints } = this;
    const fail = (message: string): never => refuse(this, message);
    checkReleaseName(this);
    const plan = planPool(
      {
        props: copyOf(props),
        poolName,
        labels,
        startupTaints,
        permanentTaintsOf: (traits) => this._permanentTaints(traits),
      },
      fail,
    );
    const problem = imageVersionProblem(plan) ?? bottlerocketProblem(plan);
    if (problem) {
      fail(problem);
    }
    const findings = [...pinFindings(plan, fail), ...bottlerocketFindings(plan)];

    const inherited = TerraformStack.of(karpenter) === TerraformStack.of(this) ? karpenter._providers : {};
    const { awsProvider = inherited.awsProvider, helmProvider = inherited.helmProvider } = props;
    if (props.subnetIds) {
      plan.cluster._podSubnets?.serve(this, props.subnetIds, plan.cluster._awsProviderFor(this, awsProvider));
    }
    const customImages = plan.images.flatMap(({ imageId, architecture }) => {
      if (!imageId || !architecture) {
        return [];
      }
      const provider = plan.cluster._awsProviderFor(this, awsProvider);
      const ami = lookUpImage(new Construct(this, architecture), imageId, provider);
      return { ami, precondition: imagePrecondition(this, ami, architecture) };
    });

    this.nodePoolNames = plan.nodePools.map(({ name }) => name);
    const nodeClass = nodeClassOf(plan, customImages[0]?.ami.rootDeviceName, fail);
    const nodePools = nodePoolsOf(plan, { group: AWS_GROUP, kind: 'EC2NodeClass' }, props.expireAfter ?? '720h');
    const objects = [mergeLive(nodeClass, { spec: heldImageSpec(plan, fail) }), ...nodePools];
    const preconditions = [
      ...customImages.map(({ precondition }) => precondition),
      ...imageVersionPreconditions(this, plan),
    ];
    const policies = karpenter._poolPermissions?.grant(this, needsOf(plan), awsProvider) ?? [];
    this.manifests = copyOf(objects);
    const { namespace } = karpenter;
    this.release = createRelease(this, { props, objects, namespace, preconditions, dependsOn: policies, helmProvider });

    this.cluster._registry.addValidation(this, () => findings);
    const declared = {
      size: 0,
      nodes: plan.nodePools.map(({ architecture, taints }) => this._nodesOf(architecture, taints)),
    };
    this._register(declared, readerFor(this.release, objects, plan), {
      stage: () => Stage.LAUNCHED_POOLS,
      resources: [this.release],
      after: [karpenter],
      dependsOn: [...(props.dependsOn ?? [])],
    });
  }
}
