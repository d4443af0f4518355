/** The NodePools of a pool, as they are for any Karpenter and any class. */
import { chooseInstances, Machines } from './instance-choice';
import { limitsProblem } from './limits';
import { NodeLaunchOptions } from './options';
import { PoolRequirement, requirement } from './requirements';
import { reservedTaintProblem } from './restrictions';
import { constraintsProblem, LabelConstraints, labelConstraints } from './varying-labels';
import { Labels } from '../../../kubernetes/labels';
import { Taint } from '../../../kubernetes/taint';
import { acceleratorTaints } from '../../../readers/eks/instances/accelerators';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { Accelerator } from '../../../readers/eks/instances/instance-types';
import { CAPACITY_TYPE_LABEL } from '../../../readers/karpenter/labels';
import { ControllerSettings } from '../../../readers/karpenter/node-class';
import { NodeTraits } from '../../cluster/pools/taints';
import { Refuse } from '../../terraform/errors';
import { copyOf } from '../../terraform/tokens';

/** A NodeClaim holds its pool's labels and requirements together as requirements, and its CRD takes no more. */
const MAX_REQUIREMENTS = 100;

/** With the props that each kind of pool describes in its own words. */
interface LaunchProps extends NodeLaunchOptions {
  readonly terminationGracePeriod?: string;
  readonly nodeClassSpec?: Record<string, any>;
}

export interface LaunchRequest<P extends LaunchProps = LaunchProps> {
  readonly props: P;
  readonly poolName: string;
  readonly labels: Labels;
  readonly startupTaints: readonly Taint[];
  readonly permanentTaintsOf: (traits: NodeTraits) => Taint[];
}

/** The NodePool of one architecture. */
export interface NodePoolPlan extends Machines {
  readonly name: string;
  readonly taints: readonly Taint[];
  readonly constraints: LabelConstraints;
}

export interface LaunchPlan<P extends LaunchProps = LaunchProps> extends Omit<LaunchRequest<P>, 'permanentTaintsOf'> {
  readonly nodePools: readonly NodePoolPlan[];
  readonly accelerator?: Accelerator;
  /** It keeps a fixed number of nodes, whatever pods are pending. */
  readonly isStatic: boolean;
}

/** `implied` is what holds of every type that is launched, whatever a NodePool says. */
export function planLaunches<P extends LaunchProps>(
  request: LaunchRequest<P>,
  refuse: Refuse,
  implied: readonly PoolRequirement[] = [],
): LaunchPlan<P> {
  const { props, poolName, labels, startupTaints } = request;
  const { accelerator, machines } = chooseInstances(props, implied, refuse);
  const nodePools = machines.map((each) => planNodePool(request, each, accelerator));
  const isStatic = props.nodePoolSpec?.replicas !== undefined;
  return { props, poolName, labels, startupTaints, accelerator, nodePools, isStatic };
}

/** Why the API server would refuse the NodePool, or it could launch no node. */
export function launchProblem(
  pool: NodePoolPlan,
  { props, labels, startupTaints }: LaunchPlan,
  controller: ControllerSettings = {},
): string | undefined {
  const count = pool.requirements.length + Object.keys(labels).length;
  if (count > MAX_REQUIREMENTS) {
    return `The pool has ${count} labels and requirements, the library's included, and Karpenter takes ${MAX_REQUIREMENTS}. Remove some.`;
  }
  return (
    limitsProblem(props.limits ?? {}, pool.candidates, controller) ??
    constraintsProblem(pool.constraints, labels, pool) ??
    reservedTaintProblem([...pool.taints, ...startupTaints])
  );
}

export function staticPoolProblem({ props, isStatic }: LaunchPlan): string | undefined {
  const hasOtherLimit = Object.keys(copyOf(props.limits ?? {})).some((key) => key !== 'nodes');
  return isStatic && (props.weight !== undefined || hasOtherLimit)
    ? 'With nodePoolSpec.replicas, a pool takes no weight, and no limit but nodes. Remove the others.'
    : undefined;
}

/** What the report says of instance types that synth cannot check. */
export function typeNotesOf({ nodePools }: LaunchPlan): string[] {
  const untabled = nodePools.flatMap(({ candidates }) =>
    candidates.filter(({ type }) => !type).map(({ name }) => name),
  );
  return [
    untabled.length > 0 &&
      `The library knows ${untabled.join(', ')} by name alone, and cannot tell if EC2 offers that.`,
    nodePools.some(({ typesUnknown }) => typesUnknown) &&
      'A token chooses its instance types, so synth cannot tell whether any meets all its requirements.',
  ].flatMap((note) => note || []);
}

function planNodePool(
  { props, poolName, permanentTaintsOf }: LaunchRequest,
  chosen: Machines,
  accelerator: Accelerator | undefined,
): NodePoolPlan {
  const { architecture, candidates } = chosen;
  const { capacityTypes = [CapacityType.ON_DEMAND], taints } = props;
  const reserved = props.nodeClassSpec?.capacityReservationSelectorTerms ? ['reserved'] : [];
  const capacity = requirement('capacityTypes', CAPACITY_TYPE_LABEL, 'In', [...reserved, ...capacityTypes]);
  const machines = { ...chosen, requirements: [...chosen.requirements, capacity] };
  return {
    ...machines,
    // Suffixed even where there is one architecture: renaming a NodePool drains it.
    name: `${poolName}-${architecture}`,
    taints: permanentTaintsOf({
      architecture,
      spot: capacityTypes.includes(CapacityType.SPOT),
      burstable: candidates.some(({ burstable }) => burstable),
      machineTaints: acceleratorTaints(accelerator, taints),
    }),
    constraints: labelConstraints(machines, props.nodeClassSpec),
  };
}
