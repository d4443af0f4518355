/** Reads a HelmRelease of Flux, in any of its API versions. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ReleaseContext } from './context';
import { Fields } from './fields';
import { concealed, entryOf, KeyReference, Layers } from './layers';
import { holdsChart, isArchive, localChart, missingChart } from './local-chart';
import { mayChangePods } from './patches';
import { Reason, Installation } from './release';
import { isPlainObject, own } from '../../util/collections';
import { shortHash } from '../../util/digest';
import { MAX_RELEASE_NAME_LENGTH } from '../charts/release-name';
import { KubernetesObject } from '../manifests/objects';
import { asWritten } from '../manifests/variables';
import { NAMELESS } from '../terraform/language/symbols';

type FoundChart = Omit<Installation, 'releaseName' | 'namespace' | 'values' | 'unknowns'>;

/** It throws `ManifestError`. */
export function fluxRelease(object: KubernetesObject, context: ReleaseContext): Installation {
  const spec = new Fields(object).at('spec');
  const layers = new Layers();
  const chart = chartOf(object, layers, context);
  addValues(spec, object.namespace, layers, context);
  const target = spec.at('targetNamespace').name();
  return {
    ...chart,
    releaseName: spec.at('releaseName').name() ?? shortened(target ? `${target}-${object.name}` : object.name),
    namespace: target ?? object.namespace ?? 'default',
    values: layers.values,
    skipsHooks: ['install', 'upgrade'].every((action) => spec.at(action, 'disableHooks').value === true),
    unknowns: [...layers.unknowns, ...otherUnknowns(spec)],
  };
}

function chartOf(release: KubernetesObject, layers: Layers, context: ReleaseContext): FoundChart {
  const spec = new Fields(release).at('spec');
  if (spec.at('chart', 'spec').isSet) {
    return templatedChart(release, spec.at('chart', 'spec'), layers, context);
  }
  if (!spec.at('chartRef').isSet) {
    const notFound = { problem: 'it names no chart', fix: 'add the patch that gives it spec.chart or spec.chartRef' };
    return { notFound };
  }
  const { source, notFound } = sourceOf(spec.at('chartRef'), release, context);
  if (source?.kind === 'HelmChart') {
    return templatedChart(source, new Fields(source).at('spec'), layers, context);
  }
  return source?.kind === 'OCIRepository' ? ociChart(new Fields(source).at('spec')) : { notFound };
}

/** `spec` is that of a HelmChart, or of the template for one. */
function templatedChart(owner: KubernetesObject, spec: Fields, layers: Layers, context: ReleaseContext): FoundChart {
  const chart = spec.at('chart').text() ?? spec.at('chart').refuse('is missing', "Give the chart's name or path.");
  const { source, notFound } = sourceOf(spec.at('sourceRef'), owner, context);
  const files = [spec.at('valuesFile').text() ?? [], spec.at('valuesFiles').texts()].flat();
  if (spec.at('sourceRef', 'kind').text() !== 'HelmRepository') {
    // The source that `flux bootstrap` makes is the repository itself, whatever its clone is called.
    const isOwn = source?.kind !== 'GitRepository' || source.name === 'flux-system';
    const url = isOwn ? undefined : new Fields(source).at('spec', 'url').text();
    const folder = context.locate(chart, owner, url);
    if (!holdsChart(folder)) {
      return missingChart(chart);
    }
    const located = files.map((file): [string, string | undefined] => [file, context.locate(file, owner)]);
    const skipsMissing = spec.at('ignoreMissingValuesFiles').value === true;
    replaceDefaults(folder, skipsMissing ? located.filter(([, file]) => file) : located, layers);
    return localChart(folder);
  }
  if (files.some((file) => path.posix.normalize(file) !== 'values.yaml')) {
    layers.hide('valuesFiles names files inside its chart, which are not read', 'copy their values into spec.values');
  }
  const version = spec.at('version').text();
  const settings = source && new Fields(source).at('spec');
  const repository = settings?.at('url').text();
  const isPlainHttp = settings?.at('insecure').value === true;
  return { chart, version, ...(repository ? { remote: { chart, repository, version, isPlainHttp } } : { notFound }) };
}

/** A digest wins over a range, and that over a tag. A tag beside a digest still gives the version. */
function ociChart(spec: Fields): FoundChart {
  const url = (spec.at('url').text() ?? spec.at('url').refuse('is missing')).replace(/\/+$/, '');
  const [digest, range, tag] = ['digest', 'semver', 'tag'].map((key) => spec.at('ref', key).text());
  const version = (digest ? tag : (range ?? tag))?.replaceAll('_', '+');
  const isPlainHttp = spec.at('insecure').value === true;
  const remote = digest ? { chart: `${url}@${digest}` } : { chart: url, version };
  return { chart: path.posix.basename(url), version, remote: { ...remote, isPlainHttp } };
}

function sourceOf(
  reference: Fields,
  from: KubernetesObject,
  context: ReleaseContext,
): { readonly source?: KubernetesObject; readonly notFound: Reason } {
  const [kind = 'source', name = '', namespace] = ['kind', 'name', 'namespace'].map((key) => reference.at(key).name());
  const source = context.find(kind, name, namespace ?? from.namespace);
  const notFound = source
    ? { problem: `its ${kind} ${name} names no repository of charts`, fix: 'add its rendered manifests to the inputs' }
    : { problem: `its ${kind} ${name} is not among the inputs`, fix: `add that ${kind} to the inputs` };
  return { source, notFound };
}

/** `valuesFiles` take the place of the chart's values.yaml, so a default that none of them has is removed. */
function replaceDefaults(chart: string, files: ReadonlyArray<[string, string | undefined]>, layers: Layers): void {
  for (const [name, file] of files) {
    if (file) {
      layers.addFile(file);
    } else {
      layers.hide(`the checkout has no ${asWritten(name)}, which valuesFiles names`, 'correct the path');
    }
  }
  const [defaults, file] = [new Layers(), path.join(chart, 'values.yaml')];
  if (files.length > 0 && !isArchive(chart) && fs.existsSync(file)) {
    defaults.addFile(file);
    layers.values = withNullDefaults(layers.values, defaults.values);
  }
}

function withNullDefaults(values: unknown, defaults: unknown): unknown {
  if (!isPlainObject(values) || !isPlainObject(defaults)) {
    return values ?? null;
  }
  const kept = Object.entries(defaults).map(([key, inner]) => [key, withNullDefaults(own(values, key), inner)]);
  return { ...values, ...Object.fromEntries(kept) };
}

/** The entries of `valuesFrom` in their order, and then `values`. */
function addValues(spec: Fields, namespace: string | undefined, layers: Layers, context: ReleaseContext): void {
  const settings: Array<Parameters<Layers['set']>> = [];
  for (const entry of spec.at('valuesFrom').items()) {
    const reference: KeyReference = {
      kind: entry.at('kind').text() ?? entry.at('kind').refuse('is missing', 'Give ConfigMap or Secret.'),
      name: entry.at('name').name() ?? entry.at('name').refuse('is missing'),
      namespace,
      key: entry.at('valuesKey').name() ?? 'values.yaml',
      isOptional: entry.at('optional').value === true,
    };
    const target = entry.at('targetPath').text();
    const found = target === undefined ? undefined : entryOf(reference, context);
    if (target === undefined) {
      layers.addKey(reference, context);
    } else if (found) {
      const text =
        'problem' in found ? NAMELESS : `${reference.kind === 'Secret' ? concealed(found.text) : found.text}`;
      const isLiteral = entry.at('literal').value === true;
      const quoted = isLiteral ? text.replace(/[\\,{]/g, '\\$&') : /^(["'])(.*)\1$/s.exec(text)?.[2];
      settings.push([target, quoted ?? text, quoted !== undefined]);
      layers.set(...settings.at(-1)!);
    }
  }
  layers.addMap(spec.at('values'));
  // Flux documents that a targetPath wins over `values`, but its code sees to that only in some cases.
  for (const setting of settings) {
    const before = layers.values;
    layers.set(...setting);
    if (!isDeepStrictEqual(before, layers.values)) {
      layers.set(setting[0], NAMELESS);
    }
  }
}

function otherUnknowns(spec: Fields): Reason[] {
  const patches = spec
    .at('postRenderers')
    .items()
    .map((each) => each.at('kustomize'));
  const postRendered = {
    problem: 'its postRenderers may change its pods after the check has seen them',
    fix: 'place the pods through the values alone',
  };
  const elsewhere = { problem: 'its kubeConfig may be for another cluster', fix: 'exclude it if so' };
  return [
    ...(patches.some((each) => mayChangePods(each)) ? [postRendered] : []),
    ...(spec.at('kubeConfig').isSet ? [elsewhere] : []),
  ];
}

function shortened(name: string): string {
  const hash = shortHash(name, 12);
  return name.length > MAX_RELEASE_NAME_LENGTH
    ? `${name.slice(0, MAX_RELEASE_NAME_LENGTH - hash.length - 1)}-${hash}`
    : name;
}
