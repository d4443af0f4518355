/** The pools, and how full each is. */
import { Content, Markup, markup, table } from './markup';
import { PhaseResult } from '../../../check/check';
import { PoolUsage } from '../../../check/packing/usage';
import { count } from '../../../util/wording';
import { otherResources, permanentTaintsOf, poolRow, profileRows, shareOf, USUAL_RESOURCES } from '../../pool-rows';

/** From this share on, a bar is drawn as nearly full. */
const NEARLY_FULL_PERCENT = 90;

export function poolTable({ feasibility, fit }: PhaseResult, label: string): Markup {
  const usages = fit.usage();
  const hasOthers = [...usages.values()].some((usage) => otherResources(usage).length > 0);
  const rows = feasibility.cluster.pools.map((pool) => {
    const [name, architectures, size, , startupTaints] = poolRow(pool);
    const usage = usages.get(pool);
    const taints = permanentTaintsOf(pool).map((taint) => markup`<div><code>${taint}</code></div>`);
    const bars = usage && [
      USUAL_RESOURCES.map((resource) => markup`<td>${bar(usage, resource)}</td>`),
      hasOthers && markup`<td>${otherResources(usage).map((other) => [other, bar(usage, other)])}</td>`,
    ];
    const why = usages.size > 0 ? 'No node is running or needed' : 'Not known';
    return markup`<tr>
      <th scope="row" title="${pool.source ?? pool.path}">${name}</th>
      <td>${architectures}</td>
      <td class="figure">${size}${usage && pool.scaler && markup` <span class="muted">(${count(usage.nodes, 'node')})</span>`}</td>
      <td>${taints}${pool.startupTaints.length > 0 && markup`<div class="muted">At start-up: <code>${startupTaints}</code></div>`}</td>
      ${bars ?? markup`<td class="muted" colspan="${hasOthers ? 4 : 3}">${why}</td>`}
    </tr>`;
  });
  const requested = ['CPU requested', 'Memory requested', 'Pod slots taken', ...(hasOthers ? ['Other'] : [])];
  return table(label, ['Pool', 'Arch', 'Nodes', 'Taints', ...requested], rows);
}

export function profileTable({ feasibility }: PhaseResult): Markup {
  const rows = profileRows(feasibility).map(
    ([name, selectors, pods]) =>
      markup`<tr><th scope="row">${name}</th> <td><code>${selectors}</code></td> <td class="figure">${pods}</td></tr>`,
  );
  return table('Profiles', ['Profile', 'Selects', 'Pods'], rows);
}

function bar(usage: PoolUsage, resource: string): Content {
  const share = shareOf(usage, resource);
  if (!share) {
    return markup`<span class="muted">Not known</span>`;
  }
  const { percent, amounts } = share;
  return markup`<div class="usage${percent >= NEARLY_FULL_PERCENT && ' full'}">
    <svg aria-hidden="true"><rect width="${Math.min(percent, 100)}%" height="100%"/></svg>&nbsp;<b>${percent}%</b> <span class="muted">${amounts}</span>
  </div>`;
}
