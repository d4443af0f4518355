import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { loadChart } from './chart';
import { ChartSource, fetchArchive, readValues } from './chart-source';
import { Component, findComponents } from './components';
import { describeImages } from './describe-images';
import { Described, describePods, Group } from './describe-pods';
import { describeDetails } from './details/describe-details';
import { findLabelValues } from './details/label-values';
import { shapingValuesOf } from './flow/record';
import { Helm, helmFailure, InputError } from './helm';
import { Label, labelsAmong, labelsOfSelector, labelsSelectedIn } from './labels';
import { Outline } from './outline';
import { prove } from './proof';
import { Release, Renderer } from './renderer';
import { merged, nonEmpty, uniqueByValue, Values } from './values';
import { findVariants, Subject, Variant } from './variants';
import { podTemplateOf } from '../../kubernetes/pod-template';
import { ChartDescription, DescribedPod, FORMAT_VERSION } from '../../readers/charts/description-format';
import { valueAt } from '../../readers/charts/values-path';
import { sortedBy } from '../../util/collections';

/** Fixed, because helm's own default changes with its build, and a description must not. */
export const DEFAULT_KUBE_VERSION = '1.34.0';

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
    return await describe(subjectOf(helm, archive, options), given, options.progress);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function subjectOf(helm: Helm, archive: string, { version, release = {} }: DescribeOptions): Subject {
  const chart = loadChart(fs.readFileSync(archive));
  if (version !== undefined && version.replace(/^v/, '') !== chart.version.replace(/^v/, '')) {
    throw new InputError(
      `--version is ${version}, but this ${chart.name} is ${chart.version}. Give the exact version.`,
    );
  }
  const outline = new Outline(chart);
  const name = release.name ?? chart.name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  const { namespace = name, kubeVersion = DEFAULT_KUBE_VERSION, apiVersions = [] } = release;
  const renderer = new Renderer(helm, archive, { name, namespace, kubeVersion, apiVersions }, outline.podSites);
  return { chart, outline, renderer };
}

async function describe(
  subject: Subject,
  given: Values,
  progress?: (message: string) => void,
): Promise<DescribeResult> {
  const { chart, renderer } = subject;
  const { objects, stderr } = await renderer.render(given);
  if (!objects) {
    throw helmFailure(`${chart.name} does not render. Give the values that it needs with --values or --set.`, stderr);
  }
  progress?.(`Switching on the optional components of ${chart.name} ${chart.version}`);
  const variants = [{ values: given, objects }, ...(await findVariants(subject, given))];
  progress?.('Finding the values that switch each pod on');
  const components = await findComponents(subject, variants);

  const groups = await groupsOf(renderer, variants[0], components);
  const described: Described[] = [];
  for (const [index, group] of groups.entries()) {
    progress?.(`Finding and proving the paths that place each pod (${index + 1} of ${groups.length})`);
    described.push(...(await prove(renderer, await describePods(subject, group))));
  }

  progress?.('Finding the values that set requests, ports, claims and budgets');
  const details = await describeDetails(subject, groups, described, components);
  const labelValues = await findLabelValues(subject, groups);
  const imagesOf = await describeImages(subject, groups);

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
  const pods = sortedBy([...enabled, ...optional], ({ name, kind }) => `${name} ${kind}`);
  const description = {
    formatVersion: FORMAT_VERSION,
    chart: chart.name,
    chartVersion: chart.version,
    releaseName: renderer.release.name,
    pods,
    objects: nonEmpty(details.objects),
    labelValues: nonEmpty(labelValues),
  };
  return {
    description: { ...description, shapingValues: nonEmpty(shapingValuesOf(chart, given, description, components)) },
    enabled,
    unexplored: unexploredTemplates(subject, components),
    renders: renderer.count,
  };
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

/** The objects of the given values, then the optional ones in as few sets of values as the chart allows. */
async function groupsOf(renderer: Renderer, base: Variant, components: readonly Component[]): Promise<Group[]> {
  const groups: Group[] = [];
  const placed = new Set(base.objects.keys());
  for (const values of uniqueByValue(components.map((component) => component.values))) {
    const ids = components.filter((c) => c.values === values && !placed.has(c.object.id)).map((c) => c.object.id);
    ids.forEach((id) => placed.add(id));
    if (ids.length > 0) {
      await join(renderer, groups, { values, objectIds: ids });
    }
  }
  return [{ values: base.values, objectIds: [...base.objects.keys()] }, ...groups].filter(
    (g) => g.objectIds.length > 0,
  );
}

async function join(renderer: Renderer, groups: Group[], newcomer: Group): Promise<void> {
  for (const [index, group] of groups.entries()) {
    const values = merged(group.values, newcomer.values);
    const objectIds = [...group.objectIds, ...newcomer.objectIds];
    const { objects } = await renderer.render(values);
    if (objectIds.every((id) => objects?.has(id))) {
      groups[index] = { values, objectIds };
      return;
    }
  }
  groups.push(newcomer);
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
