import { isSwitchedByToken, provenance, reasonText } from './obstacles';
import { PROPS } from './vocabulary';
import { Objection } from '../check/claims';
import { PodModel, podText } from '../model/workload';
import { printable, table } from '../util/wording';

const SEE_FINDINGS = 'allSchedulable() shows why';

/** Why an assertion about a pod fails, pool by pool. */
export function objectionsText(pod: PodModel, objections: readonly Objection[]): string {
  const rows = table(objections, (objection) => [objection.pool?.name ?? '(others)', groundText(objection, pod)]);
  return [`${podText(pod)}:`, ...provenance(pod), ...rows].map(printable).join('\n    ');
}

function groundText({ pool, ground }: Objection, pod: PodModel): string {
  switch (ground.kind) {
    case 'obstacles':
      return reasonText(ground.obstacles, pod, pool!, PROPS);
    case 'takes-it': {
      const images = ground.misfit ? `, though it ${reasonText([ground.misfit], pod, pool!, PROPS)}` : '';
      return `takes it: no taint, selector or affinity keeps it off${images}`;
    }
    case 'pod-unknown':
      return ground.takesIt && isSwitchedByToken(pod)
        ? 'takes it, but a token decides whether it exists'
        : `${ground.takesIt ? 'takes' : 'refuses'} it as written, which proves nothing`;
    case 'keeps-taint':
      return `never loses the start-up taint ${ground.key}; ${SEE_FINDINGS}`;
    case 'never-opens':
      return `never gets nodes; ${SEE_FINDINGS}`;
    case 'never-starts':
      return `takes it, but it never starts; ${SEE_FINDINGS}`;
    case 'undeclared-pools':
      return 'may exist and take it: describe them with ExistingNodePool, and set `allPoolsDeclared`';
  }
}
