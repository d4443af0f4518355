/** The reason and the fix for each way in which a pod and a pool do not match. */
import { nearMiss } from './near-miss';
import { shortageFix, shortageText } from './shortages';
import { Vocabulary } from './vocabulary';
import { Obstacle } from '../../check/match/feasibility';
import { ImageMisfit } from '../../check/match/misfit';
import { portText } from '../../kubernetes/host-ports';
import { Requirement, requirementText } from '../../kubernetes/requirement';
import { Taint } from '../../kubernetes/taint';
import { tolerationOf } from '../../kubernetes/toleration';
import { isArchitecture } from '../../model/images';
import { isListed, PoolModel } from '../../model/pool';
import { PodModel, podText } from '../../model/workload';
import { unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { listText } from '../../util/wording';

interface ObstacleWords {
  /** It continues the pool's name, in the scheduler's words where it has any. */
  readonly reason: string;
  /** For a pod that needs some node, in the words of its source: a field for a manifest, and a prop for a construct. */
  readonly fix: string;
  /** For a DaemonSet that is meant for these very nodes. */
  readonly daemonSetFix: string;
}

/** Of a pod's obstacles, the first here is the nearest miss, whose fix is the smallest. */
export const NEAREST_FIRST: ReadonlyArray<Obstacle['kind']> = [
  'toleration',
  'labels',
  'some-nodes',
  'some-types',
  'min-values',
  'request',
  'offer',
  'no-nodes',
  'limits',
  'volume',
  'resources',
  'port',
  'taint',
  'no-choice',
  'topology',
  'selector',
  'os',
  'architecture',
];

const OUT_OF_SERVICE = /^node\.kubernetes\.io\/(unschedulable|unreachable|out-of-service|\w+-pressure)$/;

const WIDEN = 'widen its selector or affinity';

export function wordsFor(obstacle: Obstacle, pod: PodModel, pool: PoolModel, words: Vocabulary): ObstacleWords {
  const placement = (pod.origin ?? pod.release) === undefined ? words.placement : undefined;
  const same = (reason: string, fix: string): ObstacleWords => ({ reason, fix, daemonSetFix: fix });
  const [isIntolerant, isUnselectable] = (['tolerations', 'nodeSelector'] as const).map((field) =>
    pod.unreached?.includes(field),
  );
  switch (obstacle.kind) {
    case 'architecture': {
      const wanted = obstacle.images.find(isArchitecture);
      const unpinned =
        !placement || isUnselectable || !wanted
          ? 'add a pool that can run its images'
          : `add an ${wanted} pool, or ${placement.pin}`;
      return {
        reason: imageReason(obstacle),
        fix: pod.pinned ? 'pin it to a pool that suits its images' : unpinned,
        daemonSetFix: `build its images for ${obstacle.node}`,
      };
    }
    case 'os':
      return same(
        imageReason(obstacle),
        pod.pinned ? `pin it to a ${obstacle.images} pool` : `add a ${obstacle.images} pool`,
      );
    case 'selector': {
      const meant = nearMiss(obstacle.unmet, pool);
      const change = `change its selector or affinity${meant ? ` (did you mean ${meant}, which pool ${pool.name} has?)` : ''}`;
      return {
        reason: `didn't match Pod's node affinity/selector (${unmetText(obstacle.unmet)})${meant ? `, but has ${meant}` : ''}`,
        fix: pod.pinned
          ? 'pin it to a pool that suits its images and its selector'
          : `${change}, or give a pool the labels that it asks for`,
        daemonSetFix: WIDEN,
      };
    }
    case 'topology':
      return same(
        `didn't match pod topology spread constraints (missing required label ${obstacle.keys.join(', ')})`,
        `give a pool the label ${obstacle.keys.join(', ')}, or set whenUnsatisfiable to ScheduleAnyway in its topologySpreadConstraints`,
      );
    case 'taint': {
      const reason = `had untolerated taint ${schedulerText(obstacle.taint)}`;
      if (isListed(pool) && OUT_OF_SERVICE.test(obstacle.taint.key)) {
        return same(reason, `bring the nodes of pool ${pool.name} back into service, or add others`);
      }
      if (isIntolerant) {
        const untainted = pod.daemon ? untaintFix(pool) : 'add a pool without that taint';
        return same(
          reason,
          `no value of the chart reaches its tolerations, so ${untainted}, switch the pod off, or change the chart`,
        );
      }
      return {
        reason,
        fix: placement
          ? `${placement.tolerate}, or add a pool without it`
          : `add the toleration ${JSON.stringify(tolerationOf(obstacle.taint))} for pool ${pool.name}, or add a pool without that taint`,
        daemonSetFix: 'give it a toleration of that taint',
      };
    }
    case 'limits': {
      const node = obstacle.type === UNKNOWN ? 'node' : obstacle.type;
      return same(
        `cannot launch a node that suits it: one ${node} exceeds limits.${obstacle.resource}`,
        `raise limits.${obstacle.resource} of pool ${pool.name}, or let the pod run on a smaller type`,
      );
    }
    case 'volume':
      return same(
        `had volume node affinity conflict (${unmetText(obstacle.unmet)})`,
        'add a pool where the volume is, or restore the volume where the pod can run',
      );
    case 'resources':
      return same(obstacle.shortages.map(shortageText).join('; '), shortageFix(obstacle, pool, words));
    case 'port':
      return same(
        `didn't have free ports for the requested pod ports (${podText(obstacle.daemon)} has ${portText(obstacle.port)})`,
        `give one of the two another port, or keep ${podText(obstacle.daemon)} off a pool`,
      );
    case 'some-types':
      return same(
        `has enough resources for it only on ${listText(obstacle.types)}, and may launch its other types`,
        `drop the smaller types of pool ${pool.name}`,
      );
    case 'min-values':
      return same(
        `launches no node for it: minValues asks for ${obstacle.wanted} values of ${obstacle.key}, and the types that suit it have ${obstacle.count}`,
        `lower that minValues in pool ${pool.name}, or give the pool more types that suit the pod`,
      );
    case 'request':
      return same(
        `may or may not have enough resources: ${words.unknownValue} decides what it requests${obstacle.resource === UNKNOWN ? '' : ` of ${obstacle.resource}`}`,
        'give its requests as plain values',
      );
    case 'offer':
      return obstacle.mayLackDevices
        ? same(
            `may or may not offer ${obstacle.resource}: nothing shows whether its nodes are launched with those devices`,
            `give it a pool that is known to offer ${obstacle.resource}`,
          )
        : same(`may or may not offer ${obstacle.resource}: nothing that is declared says so`, words.declareOffer);
    case 'no-choice':
      return obstacle.of === 'zones'
        ? same('has no subnet in a zone that its requirements allow', `give pool ${pool.name} a subnet in such a zone`)
        : same('has no instance type that meets its requirements', `loosen the requirements of pool ${pool.name}`);
    case 'no-nodes':
      return obstacle.scaler
        ? same(
            `has no nodes, and no ${obstacle.scaler} is declared`,
            `give the pool a node, or declare its ${obstacle.scaler}`,
          )
        : same('has no nodes, and is not autoscaled', `give the pool a node, or ${words.makeScaled}`);
    case 'toleration':
      return same(
        `has taint ${schedulerText(obstacle.taint)}, and ${words.unknownValue} decides whether it is tolerated`,
        'give the taint and its tolerations as plain values',
      );
    case 'labels':
      return {
        reason: `may or may not match ${listOf(obstacle.requirements)}: that depends on ${words.unknownValue}, on a label that is set at run time, or on an instance type that is newer than the check knows`,
        fix: 'give its placement as plain values and select by labels that the pool declares',
        daemonSetFix: WIDEN,
      };
    case 'some-nodes':
      return {
        reason: `may or may not have a node with ${listOf(obstacle.requirements)}`,
        fix: 'select by labels that all the nodes of a pool have',
        daemonSetFix: WIDEN,
      };
  }
}

export function untaintFix({ name, isBuiltIn }: PoolModel): string {
  return isBuiltIn
    ? `replace the built-in pool ${name} with one of your own that has no taint`
    : `take the taint off pool ${name}`;
}

/** Why a pool does not take a pod, as it continues the pool's name. */
export function reasonText(obstacles: readonly Obstacle[], pod: PodModel, pool: PoolModel, words: Vocabulary): string {
  return unique(obstacles.map((obstacle) => wordsFor(obstacle, pod, pool, words).reason)).join(', or ');
}

/** As it continues the name of a pool or of a profile. */
export function imageReason(misfit: ImageMisfit): string {
  if (misfit.kind === 'os') {
    return `runs ${misfit.node}; the images are for ${misfit.images}`;
  }
  const built = misfit.images.length > 0 ? `are ${misfit.images.join(' and ')} only` : 'share no platform';
  return `is ${misfit.node}; the images ${built}`;
}

export function unmetText(unmet: readonly Requirement[]): string {
  return listOf(unmet) || 'an empty term matches no node';
}

function listOf(requirements: readonly Requirement[]): string {
  return unique(requirements.map((each) => (each.key === UNKNOWN ? 'its selector' : requirementText(each)))).join(', ');
}

function schedulerText(taint: Taint): string {
  return `{${taint.key}: ${taint.value ?? ''}}`;
}
