import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { InputError } from '../command';
import { DEFAULT_KUBE_VERSION } from '../helm';
import { Chart, loadChart, withPublicDefaults } from './chart/chart';
import { ChartSource, fetchArchive, readValues } from './chart/chart-source';
import { findComponents } from './components/components';
import { Component, misdescribed } from './components/pod-set';
import { findVariants } from './components/variants';
import { describeDetails } from './details/describe-details';
import { findLabelValues } from './details/label-values';
import { shapingValuesOf } from './flow/record';
import { describeImages } from './images/describe-images';
import { Described, describePods, findReach, Group } from './placement/describe-pods';
import { Label, labelsAmong, labelsOfSelector, labelsSelectedIn } from './placement/labels';
import { MarkerNumbers } from './placement/markers';
import { findOperatorSettings } from './placement/operator-settings';
import { prove } from './placement/proof';
import { Helm, helmFailure } from './rendering/helm';
import { Release, Render, Renderer } from './rendering/renderer';
import { SharedRenders } from './rendering/shared-renders';
import { Subject } from './subject';
import { Outline } from './templates/outline';
import { uniqueByValue, Values } from './values';
import { mayMakePods } from '../../kubernetes/custom-resources';
import { podTemplateOf } from '../../kubernetes/pod-template';
import { podText } from '../../model/workload';
import {
  ChartDescription,
  DescribedPod,
  FORMAT_VERSION,
  ShapedField,
  Unplaced,
} from '../../readers/charts/description/description-format';
import { isEnabled } from '../../readers/charts/values/conditions';
import { valueAt } from '../../readers/charts/values/values-path';
import { groupBy, nonEmpty, sortedBy, uniqueBy } from '../../util/collections';

export interface DescribeOptions extends ChartSource {
  /** helm's own flags, such as `--values=prod.yaml` and `--set=a=b`. */
  readonly valueFlags?: readonly string[];
  readonly release?: Partial<Release>;
  readonly progress?: (message: string) => void;
}

export interface DescribeResult {
  readonly description: ChartDescription;
  /** Those of its pods that the given values render. */
  readonly enabled: readonly DescribedPod[];
  /** Likewise, those of its operators' pods that it cannot place. */
  readonly unplaced: readonly Unplaced[];
  /** Templates that can write a workload, but did so in no render. */
  readonly unexplored: readonly string[];
  readonly renders: number;
}

/** Finds a chart's pods and the values that place them, by rendering it. */
export async function describeChart(helm: Helm, options: DescribeOptions): Promise<DescribeResult> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'describe-chart-'));
  try {
    options.progress?.(`Loading ${options.chart}`);
    const archive = await fetchArchive(helm, options, scratch);
    const given = await readValues(helm, options.valueFlags ?? [], scratch);
    const { chart, outline, renderer } = rendererOf(helm, archive, options);
    const base = await renderer.render(given);
    if (!base.objects) {
      const failure = `${chart.name} does not render. Give the values that it needs with --values or --set.`;
      throw helmFailure(failure, base.stderr);
    }
    const opened = withPublicDefaults(chart);
    const renders = new SharedRenders(renderer, opened, outline, given, base);
    const subject = { chart: opened, outline, renderer, renders, numbers: new MarkerNumbers() };
    const result = await renders.untilConsistent(() => describe(subject, chart, given, base, options.progress));
    const { formatVersion, chart: name, chartVersion, releaseName, ...rest } = result.description;
    const { namespace, kubeVersion, apiVersions = [] } = options.release ?? {};
    const madeWith = { releaseName, namespace, kubeVersion, apiVersions: nonEmpty(apiVersions) };
    return { ...result, description: { formatVersion, chart: name, chartVersion, ...madeWith, ...rest } };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function rendererOf(
  helm: Helm,
  archive: string,
  { version, release = {} }: DescribeOptions,
): Pick<Subject, 'chart' | 'outline' | 'renderer'> {
  const chart = loadChart(fs.readFileSync(archive));
  if (version !== undefined && version.replace(/^v/, '') !== chart.version.replace(/^v/, '')) {
    throw new InputError(
      `--version is ${version}, but this ${chart.name} is ${chart.version}. Give the exact version.`,
    );
  }
  const outline = new Outline(chart);
  const name = release.name ?? chart.name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  const { namespace = name, kubeVersion = DEFAULT_KUBE_VERSION, apiVersions = [] } = release;
  const renderer = new Renderer(helm, archive, { name, namespace, kubeVersion, apiVersions }, outline);
  return { chart, outline, renderer };
}

async function describe(
  subject: Subject,
  chart: Chart,
  given: Values,
  base: Render,
  progress?: (message: string) => void,
): Promise<DescribeResult> {
  const { renderer } = subject;
  progress?.(`Switching on the optional components of ${chart.name} ${chart.version}`);
  const variants = [{ values: given, objects: base.objects! }, ...(await findVariants(subject, given))];
  progress?.('Finding the values that switch each pod on');
  const components = await findComponents(subject, variants);

  progress?.('Finding and proving the paths that place each pod');
  const groups = groupsOf(components);
  const described = await describeGroups(subject, given, groups);

  progress?.('Finding the values that set requests, ports, claims and budgets');
  const [details, labelValues, imagesOf] = await Promise.all([
    describeDetails(subject, { values: given, render: base }, groups, described, components),
    findLabelValues(subject, given, groups),
    describeImages(subject, given, groups),
  ]);

  const selected = labelsSelectedIn([given, described.map(({ description }) => description.spec)]);
  const podsOf = (component: Component): DescribedPod[] =>
    described
      .filter(({ pod }) => pod.objectId === component.object.id)
      .map(({ pod, description }) => ({
        ...finished(description, component, selected),
        details: details.pods.get(pod),
        images: imagesOf(pod, { enabledWhen: component.enabledWhen, details: details.pods.get(pod) }),
      }));
  const enabled = components.filter(({ values }) => values === given).flatMap(podsOf);
  const optional = components.filter(({ values }) => values !== given).flatMap(podsOf);
  const operated = await findOperatorSettings(subject, given, [...enabled, ...optional]);
  const pods = sortedBy([...enabled, ...optional, ...operated.pods], ({ name, kind }) => `${name} ${kind}`);
  const resources = components.filter(
    (component) => podsOf(component).length === 0 && mayMakePods(component.object.manifest),
  );
  const unplaced = resources.map(({ object: { kind, name }, enabledWhen }) => ({
    kind,
    name,
    enabledWhen: nonEmpty(enabledWhen),
  }));
  const relevant = components.filter((component) => podsOf(component).length > 0 || resources.includes(component));
  const description = {
    formatVersion: FORMAT_VERSION,
    chart: chart.name,
    chartVersion: chart.version,
    releaseName: renderer.release.name,
    pods,
    objects: nonEmpty(details.objects),
    labelValues: nonEmpty(labelValues),
    unplaced: nonEmpty([...unplaced, ...operated.unplaced]),
    unproved: nonEmpty(misdescribed(relevant, given, base.objects!).map(podText)),
  };
  return {
    description: {
      ...description,
      shapingValues: nonEmpty(withoutPrivateTwins(shapingValuesOf(chart, given, description, components), pods)),
    },
    enabled: [...enabled, ...operated.pods.filter((pod) => isEnabled(pod, given))],
    unplaced: (description.unplaced ?? []).filter((each) => isEnabled(each, given)),
    unexplored: unexploredTemplates(subject, components),
    renders: renderer.count,
  };
}

async function describeGroups(subject: Subject, given: Values, groups: readonly Group[]): Promise<Described[]> {
  const reaches = await Promise.all(groups.map((group) => findReach(subject, group)));
  const proofs = groups.map(async (group, index) => {
    const beside = reaches
      .filter((_, other) => other !== index && [given, group.values].includes(groups[other].values))
      .flatMap((reach) => [...reach.values()])
      .flatMap(({ tolerations = [], nodeSelector = [] }) => [...tolerations.slice(0, 1), ...nodeSelector.slice(0, 1)]);
    return prove(subject, await describePods(subject, group, reaches[index], beside));
  });
  return (await Promise.all(proofs)).flat();
}

/** A private default that a described path overrides is followed by way of that path. */
function withoutPrivateTwins(fields: readonly ShapedField[], pods: readonly DescribedPod[]): ShapedField[] {
  const described = pods.flatMap(({ values }) => Object.values(values).map((value) => value?.path));
  const isTwin = (each: string): boolean =>
    described.includes(each.replace(/(^|\.)_\w*\./, '$1')) && /(^|\.)_/.test(each);
  return fields
    .map((field) => ({ ...field, values: field.values.filter((value) => !isTwin(value.path)) }))
    .filter(({ values }) => values.length > 0);
}

/** Adds the conditions, and keeps the labels that the chart selects. The order of the apply reads no others. */
function finished(pod: DescribedPod, { object, enabledWhen }: Component, selected: readonly Label[]): DescribedPod {
  const { kind, name, hooks, replicas, labels = {}, spec = {}, values } = pod;
  const identifying = labelsOfSelector(valueAt(object.manifest, 'spec.selector'));
  return {
    kind,
    name,
    hooks,
    enabledWhen: nonEmpty(enabledWhen),
    replicas,
    labels: nonEmpty(labelsAmong(labels, [...identifying, ...selected])),
    spec: nonEmpty(spec),
    values,
  };
}

/** Each object is described with the first values that render it. */
function groupsOf(components: readonly Component[]): Group[] {
  const firsts = uniqueBy(components, ({ object }) => object.id);
  return [...groupBy(firsts, ({ object, values }) => `${object.source} ${JSON.stringify(values)}`).values()].map(
    (members) => ({
      source: members[0].object.source,
      values: members[0].values,
      objectIds: members.map(({ object }) => object.id),
    }),
  );
}

function unexploredTemplates({ outline }: Subject, components: readonly Component[]): string[] {
  const missed = outline.podSites.filter(
    ({ source, kind }) =>
      (kind === undefined || podTemplateOf({ kind })) &&
      !components.some(({ object }) => object.source === source && object.kind === (kind ?? object.kind)),
  );
  return uniqueByValue(missed.map(({ source }) => source)).map((source) => {
    const kinds = uniqueByValue(missed.filter((site) => site.source === source).map(({ kind }) => kind ?? 'workload'));
    return `${kinds.join(' or ')} in ${source}`;
  });
}
