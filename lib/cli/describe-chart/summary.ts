import { DescribeResult } from './describe-chart';
import { includes, uniqueByValue } from './values';
import { isHelmTest } from '../../kubernetes/helm-hooks';
import { podText } from '../../model/workload';
import { DescribedPod, OPERATOR_PODS } from '../../readers/charts/description/description-format';
import { columns } from '../../util/wording';

/** A table of the pods and their paths, then what the user must know about. */
export function summary({ description, enabled, unplaced, unexplored, renders }: DescribeResult): string {
  const { chart, chartVersion, pods } = description;
  const state = (pod: DescribedPod): string => (enabled.includes(pod) ? 'on' : 'off');
  const rows = uniqueByValue([
    ['POD', 'STATE', 'TOLERATIONS', 'NODE SELECTOR'],
    ...pods.map((pod) => [
      podText(pod),
      state(pod),
      pod.values.tolerations?.path ?? '-',
      pod.values.nodeSelector?.path ?? '-',
    ]),
  ]);
  const warnings = uniqueByValue([
    ...(enabled.length === 0 ? [`${chart} renders no pod with these values. It may need one that is not set.`] : []),
    ...pods
      .filter((pod) => unreached(pod).length > 0)
      .map((pod) => `No value reaches the ${unreached(pod).join(' or the ')} of ${podText(pod)} (${state(pod)}).`),
    ...unplaced.map(({ kind, name, path }) =>
      path
        ? `${path} holds tolerations in a form of its own, for pods that the chart does not render. They are neither placed nor checked.`
        : `An operator may make pods of ${kind} ${name}, and no value is known to place them. They are neither placed nor checked.`,
    ),
    ...(description.unproved ?? []).map(
      (title) => `Could not prove when ${title} is rendered: the description and helm disagree for these values.`,
    ),
    ...unexplored.map((site) => `Nothing switched on the ${site}. If you use it, give the values that do.`),
  ]);
  return [
    `${chart} ${chartVersion}, from ${renders} renders:`,
    ...(pods.length > 0 ? columns(rows) : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].join('\n');
}

/** Whether the values render pods, and a value reaches each. An install runs no test, so tests do not count. */
export function isComplete({ description, enabled, unplaced }: DescribeResult): boolean {
  return (
    enabled.length > 0 &&
    unplaced.length === 0 &&
    !description.unproved &&
    enabled.every((pod) => isHelmTest(pod.hooks) || unreached(pod).length === 0)
  );
}

function unreached(pod: DescribedPod): string[] {
  const toleratesAll = includes(pod.spec?.tolerations, { operator: 'Exists' });
  return [
    ...(pod.values.tolerations || toleratesAll ? [] : ['tolerations']),
    ...(pod.values.nodeSelector || pod.kind === OPERATOR_PODS ? [] : ['nodeSelector']),
  ];
}
