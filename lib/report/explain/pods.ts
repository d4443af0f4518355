import { platformTable } from './images';
import { nearMiss } from './near-miss';
import { NEAREST_FIRST, reasonText, untaintFix, wordsFor } from './obstacles';
import { Vocabulary } from './vocabulary';
import { PodCause } from '../../check/cause';
import { ARCH_LABEL, OS_LABEL } from '../../kubernetes/labels';
import { Explanation } from '../../model/finding';
import { imagesLacking, isArchitecture } from '../../model/images';
import { podNamespace, podText, requestOf } from '../../model/workload';
import { table } from '../../util/wording';
import { templateText } from '../bring-up/events';

export function explainNoPool(cause: PodCause & { kind: 'no-pool' }, words: Vocabulary): Explanation {
  const { pod, pools, profile } = cause;
  const { headline, details = [], fix } = explainPools(cause, words);
  if (!profile) {
    return { headline, details, fix };
  }
  const [kind, namespace] = [`${profile.compute} profile`, podNamespace(pod)];
  const select = pod.avoidsProfiles
    ? `drop the annotation or the value that keeps it off ${profile.compute}`
    : `select its namespace, ${namespace}, in a ${kind}`;
  return {
    headline,
    details: [...details, pod.avoidsProfiles ? `It asks that no ${kind} captures it.` : `No ${kind} selects it.`],
    fix: pools.length === 0 ? `${select}; or ${fix}` : fix,
  };
}

function explainPools({ pod, pools, unless }: PodCause & { kind: 'no-pool' }, words: Vocabulary): Explanation {
  const details = table(pools, ({ pool, obstacles }) => [pool.name, reasonText(obstacles, pod, pool, words)]);
  if (unless === 'undeclared-pools') {
    return {
      headline: `${podText(pod)} fits none of the ${pools.length} declared pools, but the cluster may have others.`,
      details,
      fix: `${words.declareOtherPools}.`,
    };
  }
  const all = pools.flatMap(({ pool, obstacles }) => obstacles.map((obstacle) => ({ pool, obstacle })));
  const kind = NEAREST_FIRST.find((each) => all.some(({ obstacle }) => obstacle.kind === each));
  const alike = all.filter(({ obstacle }) => obstacle.kind === kind);
  // A taint that is named after a resource marks the very nodes that have it.
  const nearest =
    all.find(({ obstacle }) => obstacle.kind === 'taint' && requestOf(pod, obstacle.taint.key) > 0) ??
    alike.find(
      ({ obstacle }) => obstacle.kind === 'resources' && (obstacle.sufficientType ?? obstacle.shortages[0].lacksPlugin),
    ) ??
    alike.find(({ obstacle, pool }) => obstacle.kind === 'selector' && nearMiss(obstacle.unmet, pool)) ??
    alike[0];
  const fix = nearest ? wordsFor(nearest.obstacle, pod, nearest.pool, words).fix : 'add a pool that can run its images';
  return unless
    ? {
        headline: `${podText(pod)} may have nowhere to run: that depends on what is known only at apply.`,
        details,
        fix: `${fix}, or ${words.acknowledge}.`,
      }
    : {
        headline: `${podText(pod)} has nowhere to run: 0/${pools.length} pools are available.`,
        details,
        fix: (kind === 'resources' || kind === 'port' ? undefined : pod.fix) ?? `${fix}.`,
      };
}

export function explainWrongImage(
  { pod, landings, certain }: PodCause & { kind: 'wrong-image' },
  words: Vocabulary,
): Explanation {
  const [{ misfit, template }] = landings;
  const wanted = misfit.kind === 'os' ? misfit.images : (misfit.images.find(isArchitecture) ?? misfit.images[0]);
  const selector = `give it the node selector ${misfit.kind === 'os' ? OS_LABEL : ARCH_LABEL}=${wanted}`;
  const platform = `${template.os}/${template.architecture}`;
  const unbuilt = pod.lock && certain ? imagesLacking(pod.lock, [platform]) : [];
  const rebuild = `build its images for ${platform} and lock them again`;
  const fixes =
    misfit.kind === 'os'
      ? [
          `${selector} and a pool that has it`,
          unbuilt.length > 0
            ? `, or ${rebuild}`
            : ` or, if its images are for ${misfit.node}, the selector ${OS_LABEL}=${misfit.node}`,
        ]
      : pod.isPresumed
        ? [`no key sets its selector, so add ${misfit.node} to \`architectures\` if its images are built for that`]
        : isArchitecture(wanted)
          ? [
              selector,
              unbuilt.length > 0 && `, or ${rebuild}`,
              !pod.origin &&
                (pod.unreached?.includes('nodeSelector')
                  ? '; no value of the chart reaches its selector, so that takes a change to the chart'
                  : words.placement && `; ${words.placement.selectorPath}`),
            ]
          : [rebuild];
  return {
    headline: `${podText(pod)} ${certain ? 'can' : 'might'} land on a node that cannot run its ${wanted} images.`,
    details: [
      ...table(landings, (each) => [
        each.template.pool.name,
        `is ${each.misfit.node}, and nothing keeps the pod off it`,
      ]),
      ...platformTable(unbuilt),
    ],
    fix: `${fixes.filter(Boolean).join('')}.`,
  };
}

export function explainGap(
  { pod, template, obstacle, certain }: PodCause & { kind: 'daemon-set-gap' },
  words: Vocabulary,
): Explanation {
  const { reason, daemonSetFix } = wordsFor(obstacle, pod, template.pool, words);
  const cannotTolerate = obstacle.kind === 'taint' && pod.unknowns?.some(({ kind }) => kind === 'tolerations');
  const otherwise = cannotTolerate ? ` Otherwise ${untaintFix(template.pool)}.` : '';
  return {
    headline: `${podText(pod)} ${certain ? 'misses' : 'may miss nodes of'} ${templateText(template)}.`,
    details: [`${template.pool.name}  ${reason}`],
    fix: pod.fix ? pod.fix + otherwise : `${daemonSetFix}, or ${words.exemptPool}.`,
  };
}
