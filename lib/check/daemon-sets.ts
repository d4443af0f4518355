import { Feasibility, MatchedPod } from './match/feasibility';
import { coversAll, matchNodes, PoolTemplate } from './match/match';
import { aboutPod, Problem, warningAbout, warningAboutPool } from './problem';
import { FindingCode } from '../model/finding';
import { isCertain, osOf, PodModel } from '../model/workload';
import { groupBy } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

const CONTROL_PLANE_KEY = /^node-role\.kubernetes\.io\/(control-?plane|master|etcd)$/;

/** Each DaemonSet reaches the pools that it is meant for, and each accelerator has its device plugin. */
export function daemonSetProblems(feasibility: Feasibility): Problem[] {
  const daemons = feasibility.pods.filter(({ pod }) => pod.daemon && !pod.optional);
  return [...daemons.flatMap((matched) => gaps(matched, feasibility)), ...missingDevicePlugins(feasibility)];
}

/** One problem a pool, so that one pool can be exempted. */
function gaps(matched: MatchedPod, feasibility: Feasibility): Problem[] {
  const { pod, feasible } = matched;
  const missed = feasibility.templates.filter((template) => isMissed(matched, template));
  return [...groupBy(missed, ({ pool }) => pool)].map(([pool, templates]) => {
    const whole = templates.find((template) => !feasible.fits.has(template));
    const template = whole ?? templates[0];
    const requirements = feasible.fits.get(template)?.narrowedBy ?? [];
    const obstacle = feasibility.obstacle(pod, template) ?? { kind: 'some-nodes', requirements };
    const certain = whole !== undefined;
    const code = certain ? FindingCode.DAEMONSET_GAP : FindingCode.UNVERIFIABLE;
    const about = pod.narrowed && obstacle.kind === 'taint' && isCertain(pod) ? warningAbout : aboutPod;
    return {
      ...about(matched, code, { kind: 'daemon-set-gap', pod, template, obstacle, certain }),
      pool: pool.name,
    };
  });
}

function isMissed({ pod, feasible }: MatchedPod, template: PoolTemplate): boolean {
  const fit = feasible.fits.get(template);
  if (template.needsNoDaemonSets || (template.os !== UNKNOWN && template.os !== osOf(pod))) {
    return false;
  }
  const mayBeKeptOff = !fit || (pod.narrowed === true && fit.unknowns.some(({ kind }) => kind === 'toleration'));
  return pod.daemon === 'every-node' ? !fit || !coversAll(fit) : mayBeKeptOff && selects(pod, template);
}

/** Whether it would certainly have some of the nodes, were it not for their taints. Few are meant for the control plane. */
function selects(pod: PodModel, template: PoolTemplate): boolean {
  const asked = [...pod.requirements, ...(pod.affinityTerms ?? []).flat()];
  const isForControlPlane = asked.some(({ key }) => CONTROL_PLANE_KEY.test(key));
  const taints = isForControlPlane ? [] : template.taints.filter(({ key }) => CONTROL_PLANE_KEY.test(key));
  const match = matchNodes(pod, { ...template, taints });
  return 'nodes' in match && match.unknowns.every(({ kind }) => kind === 'some-nodes');
}

function missingDevicePlugins(feasibility: Feasibility): Problem[] {
  const unserved = feasibility.templates.filter((template) => {
    const accelerator = template.needsDevicePlugin;
    const plugins = accelerator && feasibility.withRole(`${accelerator}-device-plugin`);
    return plugins && !plugins.some(({ feasible }) => feasible.fits.has(template));
  });
  return [...groupBy(unserved, ({ pool }) => pool)].map(([pool, [{ needsDevicePlugin }]]) =>
    warningAboutPool(pool, FindingCode.DEVICE_PLUGIN_MISSING, {
      kind: 'no-device-plugin',
      pool,
      accelerator: needsDevicePlugin!,
    }),
  );
}
