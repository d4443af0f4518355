/** Gets a chart ready for `helm template`. Each function throws `HelmRefusal`. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { HelmRefusal, HelmRunner } from './helm-runner';
import { identityOfArchive } from '../../readers/charts/chart-identity';
import { RenderRequest } from '../../readers/releases/context';
import { dependenciesOf, Dependency, holdsChart, isArchive, localChart } from '../../readers/releases/local-chart';
import { RemoteChart } from '../../readers/releases/release';
import { cached, uniqueBy } from '../../util/collections';
import { withoutSecrets } from '../../util/url';
import { ociReference } from '../helm';

/** The archive of each chart that was asked for, or why it could not be had. */
export type Pulls = Map<string, Buffer | HelmRefusal>;

const ALLOW = 'pass --allow-network to have helm pull it';

/** A folder or an archive that has all its dependencies. */
export function chartFor({ localFolder, remote }: RenderRequest, helm: HelmRunner, pulls: Pulls): string {
  if (localFolder !== undefined) {
    return completed(path.resolve(localFolder), helm, pulls, []);
  }
  if (!helm.options.allowNetwork) {
    throw new HelmRefusal({ problem: 'its chart is in a repository', fix: ALLOW, isOffline: true });
  }
  return pulledOnce(remote!, helm, pulls);
}

/** `helm dependency build` would write into the user's folder, and refresh their repositories. So this fills a copy. */
function completed(folder: string, helm: HelmRunner, pulls: Pulls, dependents: readonly string[]): string {
  const missing = isArchive(folder) ? [] : dependenciesOf(folder).filter(({ name }) => !isVendored(folder, name));
  if (missing.length === 0) {
    return folder;
  }
  if (dependents.includes(folder)) {
    throw new HelmRefusal({ problem: `the chart ${path.basename(folder)} depends on itself`, fix: 'break the circle' });
  }
  const subcharts = uniqueBy(missing, JSON.stringify).map((dependency) =>
    fetched(dependency, helm, pulls, [...dependents, folder]),
  );
  const copy = helm.newFolder();
  const filter = (source: string): boolean => path.basename(source) !== '.git';
  fs.cpSync(folder, copy, { recursive: true, dereference: true, filter });
  for (const [index, subchart] of subcharts.entries()) {
    const name = `dependency-${index}${isArchive(subchart) ? '.tgz' : ''}`;
    fs.cpSync(subchart, path.join(copy, 'charts', name), { recursive: true, dereference: true, filter });
  }
  return copy;
}

function isVendored(folder: string, name: string): boolean {
  const home = path.join(folder, 'charts');
  const entries = fs.existsSync(home) ? fs.readdirSync(home).map((entry) => path.join(home, entry)) : [];
  const nameOf = (entry: string): unknown =>
    isArchive(entry) ? (identityOfArchive(entry).name ?? path.basename(entry, '.tgz')) : localChart(entry).chart;
  return entries.filter(holdsChart).some((entry) => nameOf(entry) === name);
}

function fetched(
  { name, version, repository, folder }: Dependency,
  helm: HelmRunner,
  pulls: Pulls,
  dependents: string[],
): string {
  if (holdsChart(folder)) {
    return completed(folder, helm, pulls, dependents);
  }
  const problem = `its chart depends on ${name}, which is not in its charts/ folder`;
  const vendor = 'run `helm dependency build` there';
  if (!/^(https?|oci):\/\//.test(repository ?? '')) {
    throw new HelmRefusal({ problem, fix: vendor });
  }
  if (!helm.options.allowNetwork) {
    throw new HelmRefusal({ problem, fix: `${vendor}, or ${ALLOW}` });
  }
  return pulledOnce({ chart: name, version, repository }, helm, pulls);
}

function pulledOnce(remote: RemoteChart, helm: HelmRunner, pulls: Pulls): string {
  const archive = cached(pulls, JSON.stringify(remote), () => {
    try {
      return fs.readFileSync(pulled(remote, helm));
    } catch (error) {
      if (!(error instanceof HelmRefusal)) {
        throw error;
      }
      return error;
    }
  });
  if (archive instanceof HelmRefusal) {
    throw archive;
  }
  const file = path.join(helm.newFolder(), 'chart.tgz');
  fs.writeFileSync(file, archive);
  return file;
}

function pulled({ chart, repository, version, isPlainHttp }: RemoteChart, helm: HelmRunner): string {
  const reference = ociReference(chart, repository);
  const problem = `helm cannot pull ${withoutSecrets(chart)}${repository ? ` from ${withoutSecrets(repository)}` : ''}`;
  if (!/^(https?|oci):\/\//.test(repository ?? chart)) {
    throw new HelmRefusal({ problem, fix: 'name a repository by its https:// or oci:// URL' });
  }
  const destination = helm.newFolder();
  const flags = [
    ...(repository && !reference ? [`--repo=${repository}`] : []),
    ...(version ? [`--version=${version}`] : []),
    ...(isPlainHttp ? ['--plain-http'] : []),
  ];
  const fix = 'correct its name and version, or log helm in to the repository';
  helm.run(['pull', `--destination=${destination}`, ...flags, '--', reference ?? chart], { problem, fix });
  return path.join(destination, fs.readdirSync(destination)[0]);
}
