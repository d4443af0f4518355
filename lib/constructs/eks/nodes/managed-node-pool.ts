import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { TerraformProvider } from 'cdktf';
import { guardEdits } from './edits/guard-edits';
import { phaseGuard } from './edits/taints';
import { Hardware } from './hardware';
import { releaseFindings } from './image-rules';
import { createLaunchTemplate } from './launch-template';
import { isWindows } from './machine-image';
import { nodeAccessFindings } from './node-access';
import { createNodeGroup } from './node-group';
import { ManagedPoolOptions, NodeGroupOptions } from './node-group-options';
import { MachineRequest, NodeGroupPlan, planNodeGroup } from './node-group-plan';
import { unsetLimitFindings } from './pod-limit';
import { declaredNodesOf, readerFor } from './pool-facts';
import { SizeRequest } from './sizes';
import { amiTypeFindings, prepareForWindows, windowsProblem } from './windows';
import { Architecture } from '../../../kubernetes/architecture';
import { Taint } from '../../../kubernetes/taint';
import { Stage } from '../../../model/stage';
import { acceleratorTaints } from '../../../readers/eks/instances/accelerators';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { unique } from '../../../util/collections';
import { NodePool } from '../../cluster/cluster';
import { refuse } from '../../terraform/errors';
import { mask } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';
import { NodeRole } from '../iam/node-role';

interface ManagedPoolRequest {
  readonly cluster: EksCluster;
  readonly options: ManagedPoolOptions;
  readonly sizes: SizeRequest;
  readonly machines: MachineRequest;
  /** For the system pool: its untainted machines, and whether they are the ones to create. */
  readonly bootstrap?: { readonly machines: MachineRequest; readonly active: boolean };
  readonly awsProvider?: TerraformProvider;
}

interface Created {
  readonly architecture: Architecture;
  readonly nodeGroup: EksNodeGroup;
  readonly launchTemplate: LaunchTemplate;
  readonly role?: NodeRole;
}

/**
 * A pool that is an EKS managed node group: an `ArchAwareNodePool`, or the system pool of a cluster.
 *
 * @example
 * const pool: ManagedNodePool = new ArchAwareNodePool(stack, 'Workers', { cluster, instanceTypes: ['m7g.large'] });
 * pool.launchTemplate.addOverride('monitoring.enabled', true);
 */
export abstract class ManagedNodePool extends NodePool {
  private created!: Created;

  /** The architecture of its nodes. */
  public get architecture(): Architecture {
    return this.created.architecture;
  }

  /** The node group, for its attributes and for overrides. */
  public get nodeGroup(): EksNodeGroup {
    return this.created.nodeGroup;
  }

  /** The launch template of the node group. */
  public get launchTemplate(): LaunchTemplate {
    return this.created.launchTemplate;
  }

  /** The role that the pool created for its nodes, unless it was given one. */
  public get nodeRole(): IamRole | undefined {
    return this.created.role?.resource;
  }

  /**
   * Creates the resources and joins the cluster. It is no constructor, because jsii cannot keep one internal.
   *
   * @internal
   */
  protected _create(request: ManagedPoolRequest): void {
    const { cluster, options, machines, bootstrap } = request;
    const windows = isWindows(machines.image.family);
    const steady = this.plan(request, machines, (hardware) => this.taintsOf(hardware, options, windows));
    const early = bootstrap ? this.plan(request, bootstrap.machines, () => []) : steady;
    const current = bootstrap?.active ? early : steady;

    const awsProvider = cluster._awsProviderFor(this, request.awsProvider);
    if (options.subnetIds && !windows) {
      cluster._podSubnets?.serve(this, options.subnetIds, awsProvider);
    }
    // A role's access entry is for one operating system, so a pool that changes its own gets a new role.
    const roleId = windows ? 'WindowsRole' : 'Role';
    const role = options.nodeRoleArn
      ? undefined
      : new NodeRole(this, roleId, {
          cluster,
          purpose: this.poolName,
          policyArns: options.nodePolicyArns,
          awsProvider,
        });
    const launchTemplate = createLaunchTemplate(this, current, awsProvider);
    const nodeGroup = createNodeGroup(this, current, launchTemplate, role);
    this.created = { architecture: current.hardware.architecture, nodeGroup, launchTemplate, role };
    guardEdits(this, current, this.created, bootstrap ? [phaseGuard(this, steady.taints, bootstrap.active)] : []);
    const roleArn = options.nodeRoleArn ?? role!.arn;
    cluster._registry.addValidation(this, () => [
      ...nodeAccessFindings(this, cluster, roleArn),
      ...amiTypeFindings(nodeGroup.cdktfStack, current.image),
      ...unsetLimitFindings(cluster, steady.image, steady.podSlots),
      ...unique([current, steady]).flatMap(({ image, kubernetesVersion }) => releaseFindings(image, kubernetesVersion)),
    ]);

    const declared = {
      size: mask(steady.sizes.desiredSize),
      autoscaled: options.autoscaled,
      nodes: unique([early, steady]).map(declaredNodesOf),
    };
    const readBack = readerFor(nodeGroup, launchTemplate, current);
    this._register(
      declared,
      (phase, configuration) => readBack(phase === 'bootstrap' ? early : steady, configuration),
      {
        stage: () => Stage.POOLS,
        resources: [nodeGroup],
        dependsOn: [...(options.dependsOn ?? []), ...(windows ? prepareForWindows(this, cluster, role) : [])],
      },
    );
  }

  private plan(
    { cluster, options, sizes }: ManagedPoolRequest,
    machines: MachineRequest,
    permanentTaintsOf: (hardware: Hardware) => Taint[],
  ): NodeGroupPlan {
    const { poolName, _labels: labels, _startupTaints: startupTaints } = this;
    const plan = planNodeGroup(
      { cluster, poolName, options, sizes, machines, labels, startupTaints, permanentTaintsOf },
      (message) => refuse(this, message),
    );
    const problem = windowsProblem(plan);
    return problem ? refuse(this, problem) : plan;
  }

  private taintsOf(hardware: Hardware, { capacityType, taints }: NodeGroupOptions, windows: boolean): Taint[] {
    const { architecture, accelerator, burstable } = hardware;
    const machineTaints = acceleratorTaints(accelerator, taints);
    return this._permanentTaints({
      architecture,
      burstable,
      windows,
      spot: capacityType === CapacityType.SPOT,
      machineTaints,
    });
  }
}
