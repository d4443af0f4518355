/** The DaemonSets of a node must fit on it together: their controller makes their pods whether or not there is room. */
import { FindingCode } from '../../model/finding';
import { requestedResources } from '../../model/workload';
import { groupBy, maxBy } from '../../util/collections';
import { CapacityCause } from '../cause';
import { portMisfit, shortagesOn, smallestSufficientType } from '../match/empty-node';
import { Feasibility } from '../match/feasibility';
import { PoolTemplate } from '../match/match';
import { Estimate, Machine, NodeRoom } from '../match/node-room';
import { aboutPool, Problem, warningAboutPool } from '../problem';

type Clash = CapacityCause & { kind: 'daemon-sets-clash' };

/** One problem a pool. */
export function daemonRoomProblems({ templates, room }: Feasibility): Problem[] {
  const takeRoom = room.daemonSets.some(({ pod }) => pod.hostPorts ?? requestedResources(pod).length > 0);
  return [...groupBy(takeRoom ? templates : [], ({ pool }) => pool)].flatMap(([pool, ofPool]) => {
    const causes = ofPool.flatMap(
      (template) => clashOn(template, room, 'most') ?? clashOn(template, room, 'expected') ?? [],
    );
    const cause = causes.find(({ certain }) => certain) ?? causes[0];
    if (!cause) {
      return [];
    }
    return cause.certain
      ? aboutPool(pool, FindingCode.INSUFFICIENT_CAPACITY, cause)
      : warningAboutPool(pool, FindingCode.TIGHT_FIT, cause);
  });
}

/** Any listed machine proves it. Of types, all must: the cloud may pick any, and a provisioner picks one that fits. */
function clashOn(template: PoolTemplate, room: NodeRoom, estimate: Estimate): Clash | undefined {
  const machines = room.machinesOf(template, template.nodes);
  const clashOf = (machine: Machine): Clash | undefined => clashAt(machine, room, estimate);
  const needsAll = !machines[0]?.host && (estimate === 'most' || template.pool.suitsPods);
  if (needsAll) {
    const failsOnAll = machines.length > 0 && machines.every(clashOf);
    return failsOnAll ? clashOf(maxBy(machines, (machine) => room.allocatable(machine, 'cpu', estimate))) : undefined;
  }
  const first = machines.find(clashOf);
  return first && clashOf(first);
}

function clashAt(machine: Machine, room: NodeRoom, estimate: Estimate): Clash | undefined {
  const { template, host, type } = machine;
  const daemons = room.daemonsOn(machine, template.nodes);
  const about = { kind: 'daemon-sets-clash', pool: template.pool, node: host?.name ?? type.name } as const;
  const [shortage] = shortagesOn(machine, daemons, [], room, estimate);
  if (shortage) {
    const pods = daemons.filter((pod) => requestedResources(pod).includes(shortage.resource));
    return {
      ...about,
      certain: estimate === 'most',
      pods,
      shortage,
      sufficientType: smallestSufficientType(daemons, template, room),
    };
  }
  for (const [index, pod] of daemons.entries()) {
    const taken = pod.hostPorts && portMisfit(pod, daemons.slice(0, index));
    if (taken) {
      return { ...about, certain: estimate === 'most', pods: [taken.daemon, pod], port: taken.port };
    }
  }
  return undefined;
}
