/** Reads the charts that are in the checkout. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { ChartRelease, declared, Installation } from './release';
import { fieldAt } from '../../kubernetes/pod-template';
import { listAt, ManifestError } from '../../kubernetes/yaml/document';
import { chartFileIn, identityOfArchive } from '../charts/chart-identity';
import { nameOf, readSource } from '../manifests/files';
import { asWritten } from '../manifests/variables';

export type LocalChart = Pick<Installation, 'chart' | 'version' | 'localFolder' | 'localDependencies' | 'isLibrary'>;

export interface Dependency {
  readonly name: string;
  /** That of the lock file, if there is one. Otherwise it may be a range. */
  readonly version?: string;
  readonly repository?: string;
  /** Where `file://` leads. */
  readonly folder?: string;
}

/** A chart that is in a folder or an archive, and that nothing deploys. It has its default values. */
export function localChartRelease(folder: string): ChartRelease {
  const origin = isArchive(folder) ? nameOf(folder) : `${nameOf(path.join(folder, 'Chart.yaml'))}:1`;
  const [release] = declared({ kind: 'Chart', name: path.basename(folder), origin }, () => {
    const chart = localChart(folder);
    const releaseName = chart.chart ?? 'release';
    return { ...chart, isBare: true, releaseName, namespace: 'default', values: {}, unknowns: [] };
  });
  return { ...release, localFolder: folder, subject: { ...release.subject, name: release.releaseName } };
}

export function holdsChart(location: string | undefined): location is string {
  return location !== undefined && fs.existsSync(isArchive(location) ? location : path.join(location, 'Chart.yaml'));
}

/** Of a chart whose path in a repository leads to none. */
export function missingChart(repositoryPath: string): Pick<Installation, 'chart' | 'notFound'> {
  const problem = `the checkout has no chart at ${asWritten(repositoryPath)}`;
  return { chart: path.posix.basename(repositoryPath), notFound: { problem, fix: 'check the repository that has it' } };
}

export function isArchive(location: string): boolean {
  return /\.(tgz|tar\.gz)$/.test(location);
}

/** It throws `ManifestError`. */
export function localChart(localFolder: string): LocalChart {
  if (isArchive(localFolder)) {
    const { name, version } = identityOfArchive(localFolder);
    return { chart: name, version, localFolder };
  }
  const metadata = chartFile(localFolder, 'Chart.yaml');
  const [chart, version] = ['name', 'version'].map((key) => {
    const text = fieldAt(metadata, [key]);
    if (typeof text !== 'string' || text === '') {
      throw new ManifestError(`${nameOf(path.join(localFolder, 'Chart.yaml'))}:1`, `It has no ${key}. Add one.`);
    }
    return text;
  });
  const folders = new Set([path.resolve(localFolder)]);
  for (const each of folders) {
    dependenciesOf(each).forEach(({ folder }) => holdsChart(folder) && folders.add(folder));
  }
  const isLibrary = fieldAt(metadata, ['type']) === 'library';
  return { chart, version, localFolder, localDependencies: [...folders].slice(1), isLibrary };
}

/** A chart of `apiVersion: v1` has them in files of their own. It throws `ManifestError`. */
export function dependenciesOf(folder: string): Dependency[] {
  const listed = (...files: string[]): any[] =>
    files.flatMap((file) => listAt(chartFile(folder, file), ['dependencies']));
  const locked = listed('Chart.lock', 'requirements.lock');
  return listed('Chart.yaml', 'requirements.yaml').map((entry): Dependency => {
    const [name, range, repository] = ['name', 'version', 'repository'].map((key) => `${entry?.[key] ?? ''}`);
    const pins = locked.filter((each) => each?.name === name);
    return {
      name,
      version: (pins.length === 1 && `${pins[0].version}`) || range || undefined,
      repository: repository || undefined,
      folder: repository.startsWith('file://') ? path.resolve(folder, repository.slice('file://'.length)) : undefined,
    };
  });
}

function chartFile(folder: string, name: string): unknown {
  const file = path.join(folder, name);
  return fs.existsSync(file) ? chartFileIn(readSource(file)) : undefined;
}
