import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformAsset } from 'cdktf';
import { Construct } from 'constructs';
import {
  ChartIdentity,
  identityOfArchive,
  PinnedIdentity,
  readChartFile,
  referenceTo,
} from '../../readers/charts/chart-identity';
import { isPlainObject, once } from '../../util/collections';
import { refuse, show } from '../terraform/errors';
import { isToken } from '../terraform/tokens';

interface ChartLocation extends PinnedIdentity {
  /** The `chart` argument of the release. */
  readonly chart: string;
}

/** Where Helm finds a chart. A local one becomes an asset, since Terraform runs in another folder than synth. */
export function locateChart(owner: Construct, chart: string, repository?: string): ChartLocation {
  if (isToken(chart)) {
    return { chart, isPinned: false };
  }
  const named = identityOfArchive(chart);
  if (!chart.startsWith('.') && !path.isAbsolute(chart)) {
    return { chart, ...(chart.endsWith('.tgz') ? { isPinned: true, ...named } : referenceTo(chart)) };
  }
  if (repository !== undefined) {
    refuse(owner, `chart is the local path "${chart}", so repository has no use. Drop it, or give the chart's name.`);
  }
  const source = path.resolve(chart);
  const metadata = path.join(source, 'Chart.yaml');
  const isFile = fs.statSync(source, { throwIfNoEntry: false })?.isFile();
  if (!isFile && !fs.existsSync(metadata)) {
    refuse(
      owner,
      `chart is "${chart}", but ${source} is no archive, and no folder with a Chart.yaml. Correct the path.`,
    );
  }
  const outdir = path.resolve(App.of(owner).outdir);
  if (!isFile && holds(source, fs.existsSync(outdir) ? fs.realpathSync(outdir) : outdir)) {
    refuse(
      owner,
      `chart is "${chart}", which holds the app's output folder, ${outdir}. The chart is copied there, and Helm would ` +
        'send all else in that folder to the cluster. Move Chart.yaml and its templates into a folder of their own.',
    );
  }
  const asset = new TerraformAsset(owner, 'Chart', { path: source });
  if (isFile) {
    return { chart: asset.path, isPinned: true, ...named };
  }
  // Chart.yaml is read at the first use, so that a caller that needs only `chart` does not load the YAML parser.
  const identify = once(() => identityIn(owner, metadata));
  return {
    chart: asset.path,
    isPinned: true,
    get name(): string | undefined {
      return identify().name;
    },
    get version(): string | undefined {
      return identify().version;
    },
  };
}

/** Whether a copy of the folder, which follows links, would take in the target. */
function holds(folder: string, target: string, seen = new Set<string>()): boolean {
  const real = fs.realpathSync(folder);
  if (path.join(target, path.sep).startsWith(path.join(real, path.sep))) {
    return true;
  }
  if (seen.has(real)) {
    return false;
  }
  seen.add(real);
  return fs
    .readdirSync(real)
    .map((name) => path.join(real, name))
    .some((entry) => fs.statSync(entry, { throwIfNoEntry: false })?.isDirectory() && holds(entry, target, seen));
}

function identityIn(owner: Construct, file: string): ChartIdentity {
  const metadata = readMetadata(owner, file);
  const field = (key: string, example: string): string => {
    const value = isPlainObject(metadata) ? metadata[key] : undefined;
    if (typeof value === 'string' && value !== '') {
      return value;
    }
    const problem = value ? `its ${key} must be text, not ${show(value)}` : `it has no ${key}`;
    return refuse(owner, `Helm would refuse ${file}: ${problem}. Write a line such as \`${key}: ${example}\`.`);
  };
  return { name: field('name', 'my-chart'), version: field('version', '1.0.0') };
}

function readMetadata(owner: Construct, file: string): unknown {
  try {
    return readChartFile(file);
  } catch (error) {
    return refuse(owner, `The chart's Chart.yaml cannot be read. ${(error as Error).message}`);
  }
}
