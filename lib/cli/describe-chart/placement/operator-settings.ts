/** Finds the tolerations that a chart hands to an operator, in a ConfigMap or a variable, for pods that no render shows. */
import { Marker, markerAt, settingsOf } from './markers';
import { podTemplateOf } from '../../../kubernetes/pod-template';
import {
  DescribedPod,
  OPERATOR_PODS,
  Unplaced,
  ValueCondition,
  ValuesPath,
} from '../../../readers/charts/description/description-format';
import { valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject, nonEmpty, unique } from '../../../util/collections';
import { documentsIn } from '../rendering/renderer';
import { Subject } from '../subject';
import { ancestorsOf, isSettable, merged, parseYaml, pathsIn, Values, withValues } from '../values';

interface OperatorSettings {
  /** One for each value that takes Kubernetes' own list. */
  readonly pods: readonly DescribedPod[];
  /** Those that take something else. */
  readonly unplaced: readonly Unplaced[];
}

/** A document that holds this value holds all of them, and so says nothing about any. */
const CONTROL = 'describeChartControl';

export async function findOperatorSettings(
  subject: Subject,
  given: Values,
  described: readonly DescribedPod[],
): Promise<OperatorSettings> {
  const { chart, outline } = subject;
  const values = merged(chart.defaults, given);
  const claimed = described.flatMap(({ values: { tolerations: it } }) => [it?.path, it?.fallbackPath, it?.aliasPath]);
  const paths = unique([...pathsIn(values), ...outline.pathsReadAnywhere()])
    .filter(
      (path) =>
        /tolerations?$/i.test(path) &&
        !claimed.includes(path) &&
        isSettable(path, values) &&
        typeof valueAt(values, path) !== 'boolean',
    )
    .filter((path) => !isPlainObject(valueAt(values, path)) || !nonEmpty(valueAt(values, path) as Values))
    .sort();
  const markers = paths.map((path, index): Marker => {
    const marker = markerAt('tolerations', path, index);
    const isList = /s$/i.test(path) && typeof valueAt(values, path) !== 'string';
    return isList ? marker : { ...marker, value: `describe-chart/${index}` };
  });
  const selectors = paths.map((path, index) => markerAt('nodeSelector', selectorBeside(path), paths.length + index));
  const beside = selectors.filter(({ path }) => [...pathsIn(values), ...outline.pathsReadAnywhere()].includes(path));
  // A value under `enabled: false` belongs to a component that is off.
  const switchesOf = (path: ValuesPath): ValueCondition[] =>
    ancestorsOf(path)
      .map((each) => `${each}.enabled`)
      .filter((each) => typeof valueAt(values, each) === 'boolean')
      .map((each) => ({ path: each, default: valueAt(chart.defaults, each), equals: true }));
  const on = withValues(
    given,
    paths.flatMap(switchesOf).map(({ path }) => [path, true]),
  );
  const text = paths.length > 0 ? await settingsText(subject, [on, given], markers, beside) : '';

  const arrived = markers.filter((_, index) => new RegExp(`describe-chart/${index}\\b`).test(text));
  // Go prints a list that is neither YAML nor JSON as `[map[key:...]]`.
  const lists = arrived.filter((marker) =>
    new RegExp(`key(\\\\*": ?\\\\*"|: )describe-chart/${markers.indexOf(marker)}\\b`).test(text),
  );
  const pods = lists.map((marker): DescribedPod => {
    const { path } = marker;
    const index = markers.indexOf(marker);
    const hasSelector = new RegExp(`describe-chart/${paths.length + index}\\b`).test(text);
    const [tolerations, nodeSelector] = [path, selectors[index].path].map((each) => valueAt(chart.defaults, each));
    return {
      kind: OPERATOR_PODS,
      name: path.replace(/\.?tolerations$/i, '') || path,
      enabledWhen: nonEmpty(switchesOf(path)),
      spec: nonEmpty({
        tolerations: Array.isArray(tolerations) ? nonEmpty(tolerations) : undefined,
        nodeSelector:
          hasSelector && isPlainObject(nodeSelector) ? nonEmpty(nodeSelector as Record<string, string>) : undefined,
      }),
      values: { tolerations: { path }, nodeSelector: hasSelector ? { path: selectors[index].path } : undefined },
    };
  });
  // `toleration` beside `tolerations` is an older way to place the same pods.
  const unplaced = arrived
    .filter(({ path }) => !lists.some((list) => [path, `${path}s`].includes(list.path)))
    .map(({ path }) => ({ path, enabledWhen: nonEmpty(switchesOf(path)) }));
  return { pods, unplaced };
}

/** All that the chart writes with the markers, but for the tolerations and selectors of its own pods. */
async function settingsText(
  { renderer }: Subject,
  starts: readonly Values[],
  markers: readonly Marker[],
  selectors: readonly Marker[],
): Promise<string> {
  const render = async (start: Values, some: readonly Marker[]): Promise<string | undefined> => {
    const { ok, stdout } = await renderer.template(withValues(start, [...settingsOf(some), [CONTROL, CONTROL]]), false);
    return ok ? stdout : undefined;
  };
  const [on, given] = starts;
  // A template that refuses a list may take a word.
  const alone = async (marker: Marker): Promise<string | undefined> =>
    (await render(given, [marker])) ??
    render(given, [{ ...marker, value: /describe-chart\/\d+/.exec(JSON.stringify(marker.value))![0] }]);
  const output =
    (await render(on, [...markers, ...selectors])) ??
    (await render(given, markers)) ??
    (await Promise.all(markers.map(alone))).join('\n---\n');
  return documentsIn(output)
    .filter(({ text }) => text.includes('describe-chart/') && !text.includes(CONTROL))
    .map(({ text }) => {
      const manifest = parseYaml(text);
      const isOwn = (key: string): boolean => /(tolerations|nodeSelector)$/i.test(key);
      const hasPods = podTemplateOf(manifest) !== undefined || manifest.spec !== undefined;
      return JSON.stringify(manifest, (key, value) =>
        hasPods && isOwn(key) && typeof value === 'object' ? undefined : value,
      );
    })
    .join('\n');
}

function selectorBeside(path: ValuesPath): ValuesPath {
  return path.replace(/tolerations?$/, 'nodeSelector').replace(/Tolerations?$/i, 'NodeSelector');
}
