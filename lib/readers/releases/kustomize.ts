/** Reads the `helmCharts` of a kustomization. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Fields } from './fields';
import { Layers } from './layers';
import { holdsChart, localChart } from './local-chart';
import { mayChangePods } from './patches';
import { ChartRelease, declared, Installation, Reason } from './release';
import { Document, listAt } from '../../kubernetes/yaml/document';
import { isPlainObject, own } from '../../util/collections';
import { withoutSecrets } from '../../util/url';

const PATCHED: Reason = {
  problem: 'its kustomization may change its pods after the check has seen them',
  fix: 'place the pods through the values alone, or check the output of `kustomize build --enable-helm`',
};

/** `folder` holds the kustomization. */
export function kustomizeReleasesOf(kustomization: Document, folder: string): ChartRelease[] {
  const root = new Fields(kustomization);
  return listAt(kustomization.value, ['helmCharts']).flatMap((given, index) => {
    const entry = root.at('helmCharts', index);
    const subject = { kind: 'Chart', name: `${given?.releaseName ?? given?.name}`, origin: entry.place };
    return declared(subject, () => installationOf(entry, root, folder));
  });
}

function installationOf(entry: Fields, root: Fields, folder: string): Installation {
  const chart = entry.at('name').text() ?? entry.at('name').refuse('is missing', "Give the chart's name.");
  const [repository, version] = [entry.at('repo').text(), entry.at('version').text()];
  // Kustomize pulls a chart into its home once, and then takes it from there.
  const home = path.resolve(folder, root.at('helmGlobals', 'chartHome').text() ?? 'charts');
  const local = path.join(home, repository && version ? `${chart}-${version}` : '', chart);
  const notFound = { problem: 'it has no repo, and its chartHome has no such chart', fix: 'give it one of the two' };
  const remote = repository ? { remote: { chart, repository, version } } : { notFound };
  const layers = layersOf(entry, folder, holdsChart(local) ? local : undefined);
  const files = [entry.at('valuesFile').text() ?? '', ...entry.at('additionalValuesFiles').texts()];
  return {
    ...(holdsChart(local) ? localChart(local) : { chart, version, ...remote }),
    releaseName: entry.at('releaseName').name() ?? entry.at('nameTemplate').name() ?? 'release-name',
    namespace: root.at('namespace').name() ?? entry.at('namespace').name() ?? 'default',
    kubeVersion: entry.at('kubeVersion').text(),
    apiVersions: entry.at('apiVersions').texts(),
    values: layers.values,
    skipsHooks: entry.at('skipHooks').value === true,
    unknowns: [...layers.unknowns, ...(mayChangePods(root, folder) ? [PATCHED] : [])],
    hasRemoteValues: files.some((name) => name.includes('://')),
  };
}

/** `valuesMerge` says whether `valuesInline` goes over `valuesFile`, under it or in its place. */
function layersOf(entry: Fields, folder: string, chartFolder?: string): Layers {
  const [layers, file, inline] = [new Layers(), new Layers(), new Layers()];
  inline.addMap(entry.at('valuesInline'));
  const isMerged = Object.keys(inline.values as object).length > 0;
  const merge = isMerged ? (entry.at('valuesMerge').text() ?? 'override') : undefined;
  const defaults = chartFolder && path.join(chartFolder, 'values.yaml');
  if (merge !== 'replace' && entry.at('valuesFile').isSet) {
    addFile(entry.at('valuesFile'), folder, file);
  } else if (merge === 'merge' && defaults && fs.existsSync(defaults)) {
    file.addFile(defaults);
  } else if (merge === 'merge') {
    file.hide("valuesMerge lets the chart's defaults win over valuesInline", 'remove valuesMerge');
  }
  const [under, over] = merge === 'merge' ? [inline, file] : [file, inline];
  layers.values = merge === 'replace' ? inline.values : merged(under.values, over.values);
  layers.unknowns.push(...file.unknowns, ...inline.unknowns);
  for (const each of entry.at('additionalValuesFiles').items()) {
    addFile(each, folder, layers);
  }
  return layers;
}

function addFile(field: Fields, folder: string, layers: Layers): void {
  const name = field.text();
  if (name?.includes('://')) {
    layers.hide(`it takes values from ${withoutSecrets(name)}, which is not read`, 'save them beside it');
  } else if (name && !fs.existsSync(path.resolve(folder, name))) {
    field.refuse(`names ${name}, which does not exist`, 'Correct the path.');
  } else if (name) {
    layers.addFile(path.resolve(folder, name));
  }
}

/** Kustomize takes a null to drop the key, so that the chart's default comes back. Helm would remove that too. */
function merged(under: unknown, over: unknown): unknown {
  if (!isPlainObject(over)) {
    return over;
  }
  const below = isPlainObject(under) ? under : {};
  const entries = Object.entries({ ...below, ...over }).filter(([key]) => own(over, key) !== null);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, Object.hasOwn(over, key) ? merged(own(below, key), value) : value]),
  );
}
