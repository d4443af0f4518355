import { Release } from '@cdktf/provider-helm/lib/release';
import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { bottlerocketFindings, bottlerocketProblem } from './bottlerocket-settings';
import { keepArchitectures, keepsName } from './guards';
import { heldImageSpec, imageVersionPreconditions, imageVersionProblem, pinFindings } from './image-versions';
import { needsOf } from './needs';
import { nodeClassOf } from './node-class';
import { nodePoolsOf } from './node-pools';
import { planPool } from './plan';
import { POOL_FIELDS } from './prop-rules';
import { KarpenterNodePoolProps } from './props';
import { readerFor } from './read-back';
import { Stage } from '../../../model/stage';
import { POOL_RELEASE_PREFIX } from '../../../readers/terraform/manifests';
import { packageFile } from '../../../util/package-file';
import { locateChart } from '../../addons/chart-location';
import { mergeLive } from '../../addons/user-values';
import { NodePool } from '../../cluster/cluster';
import { imagePrecondition, lookUpImage } from '../../eks/nodes/preconditions';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import { escapeTemplate, yamlText } from '../../terraform/text';
import { copyOf } from '../../terraform/tokens';

const CHART = packageFile('charts/custom-resources');

/** Helm allows a release 53 characters. */
const MAX_NAME_LENGTH = 53 - POOL_RELEASE_PREFIX.length;

/** When a destroy times out, Helm forgets the release, and the next destroy takes the controller from its nodes. */
const DEFAULT_TIMEOUT_SECONDS = 3600;

/** Nodes that Karpenter launches for pending pods, of no other architectures than the declared ones. */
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
    if (poolName.length > MAX_NAME_LENGTH) {
      fail(
        `The name "${poolName}" is too long for its Helm release. Set a poolName of at most ${MAX_NAME_LENGTH} characters.`,
      );
    }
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
    const objects = [mergeLive(nodeClass, { spec: heldImageSpec(plan, fail) }), ...nodePoolsOf(plan)];
    const preconditions = [
      ...customImages.map(({ precondition }) => precondition),
      ...imageVersionPreconditions(this, plan),
    ];
    const policies = karpenter._poolPermissions?.grant(this, needsOf(plan), awsProvider) ?? [];
    this.manifests = copyOf(objects);
    this.release = new Release(this, 'Release', {
      name: POOL_RELEASE_PREFIX + poolName,
      namespace: escapeTemplate(karpenter.namespace),
      chart: locateChart(this, CHART).chart,
      values: [escapeTemplate(yamlText({ objects: copyOf(objects) }))],
      // The EC2NodeClass keeps its finalizer until its last node is gone, so a destroy that waits for it waits for them.
      wait: true,
      timeout: props.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
      lifecycle: {
        // Either would replace the release. Its objects have no namespace, so it may stay in any.
        ignoreChanges: ['name', 'namespace'],
        precondition: preconditions.length > 0 ? preconditions : undefined,
        postcondition: [keepsName(this, poolName, () => this.release)],
      },
      dependsOn: [...policies, keepArchitectures(this, props.architectures)],
      provider: helmProvider ?? this.cluster._helmProviderFor(this),
    });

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
