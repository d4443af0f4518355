/** The pools and the profiles, as all the reports show them. */
import { PhaseResult } from '../check/check';
import { Feasibility } from '../check/match/feasibility';
import { nodesWithinLimits } from '../check/match/limits';
import { PoolUsage } from '../check/packing/usage';
import { isServed } from '../check/profiles/capture';
import { quantityText } from '../kubernetes/quantity';
import { taintText } from '../kubernetes/taint';
import { PoolModel } from '../model/pool';
import { ProfileSelector, profileText } from '../model/profile';
import { own, sum, unique } from '../util/collections';
import { knownOr } from '../util/unknown';

export const USUAL_RESOURCES = ['cpu', 'memory', 'pods'];

/** A pool's name, architectures, size, permanent taints and start-up taints. */
export function poolRow(pool: PoolModel): string[] {
  const allowed = sum(pool.templates.map((template) => nodesWithinLimits(template, template.nodes.types)));
  const most = knownOr(pool.maxSize ?? (allowed === Infinity ? 'any' : allowed), '?');
  return [
    pool.name,
    architecturesOf(pool).join(', '),
    `${knownOr(pool.size, '?')}${pool.scaler ? ` to ${most}` : ''}`,
    permanentTaintsOf(pool).join(', ') || 'none',
    pool.startupTaints.map(taintText).join(', ') || 'none',
  ];
}

/** How full each pool is that has nodes: its name, their number, and the requests of each resource. */
export function usageRows({ fit }: PhaseResult): string[][] {
  return [...fit.usage()].flatMap(([{ name }, usage]) => {
    const { nodes, resources } = usage;
    const shareText = (resource: string): string => {
      const share = shareOf(usage, resource);
      return share ? `${share.amounts} (${share.percent}%)` : '?';
    };
    const others = otherResources(usage).map((each) => `${each} ${shareText(each)}`);
    const row = [name, `${nodes}`, ...USUAL_RESOURCES.map(shareText), others.join(', ') || 'none'];
    return resources.cpu || resources.memory ? [row] : [];
  });
}

/** How much of a resource is requested, as `3 of 4` and 75. Undefined if nothing says how much the nodes have. */
export function shareOf({ resources }: PoolUsage, resource: string): { amounts: string; percent: number } | undefined {
  const figures = own(resources, resource);
  return (
    figures && {
      amounts: `${quantityText(resource, figures.requested)} of ${quantityText(resource, figures.allocatable)}`,
      percent: Math.round((100 * figures.requested) / figures.allocatable),
    }
  );
}

export function otherResources({ resources }: PoolUsage): string[] {
  return Object.keys(resources).filter((resource) => !USUAL_RESOURCES.includes(resource));
}

export function architecturesOf(pool: PoolModel): string[] {
  return unique(pool.templates.map(({ architecture }) => architecture));
}

export function permanentTaintsOf(pool: PoolModel): string[] {
  return unique(pool.templates.flatMap(({ taints }) => taints.map(taintText)));
}

/** Each profile, its selectors, and how many of the pods it runs. */
export function profileRows({ profiles, pods }: Feasibility): string[][] {
  const selectorText = ({ namespace, labels }: ProfileSelector): string =>
    [namespace, ...Object.entries(labels).map((label) => label.join('='))].join(' ');
  return profiles.map(({ profile }) => [
    profileText(profile),
    profile.selectors?.map(selectorText).join('; ') ?? '?',
    `${pods.filter(({ capture }) => capture?.profile === profile && isServed(capture)).length}`,
  ]);
}
