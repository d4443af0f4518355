import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformAsset } from 'cdktf';
import { Construct } from 'constructs';
import { ChartIdentity } from './described-chart';
import { Source } from '../../kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../kubernetes/yaml/guarded-yaml';
import { Arguments, textAt } from '../../readers/terraform/arguments';
import { masked } from '../../readers/terraform/symbols';
import { isPlainObject } from '../../util/collections';
import { decodeText } from '../../util/encoding';
import { UNKNOWN } from '../../util/unknown';
import { refuse, show } from '../terraform/errors';
import { isToken } from '../terraform/tokens';

export interface ChartLocation extends ChartIdentity {
  /** The `chart` argument of the release. */
  readonly chart: string;
  /** It is one fixed chart, so the release needs no version. */
  readonly isPinned: boolean;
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
  let identity: ChartIdentity | undefined;
  const identify = (): ChartIdentity => (identity ??= identityIn(owner, metadata));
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

/** An OCI reference may end in a tag, where `_` stands for a version's `+`, and in a digest. */
function referenceTo(chart: string): Omit<ChartLocation, 'chart'> {
  const [tagged, digest] = chart.split('/').pop()!.split('@');
  const [name, tag] = tagged.split(':');
  return { name, version: tag?.replaceAll('_', '+'), isPinned: Boolean(tag ?? digest) };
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

/** Helm reads only the first document. */
function readMetadata(owner: Construct, file: string): unknown {
  try {
    const source = new Source(file, decodeText(fs.readFileSync(file)));
    const [first] = guardedDocuments(source, { ...HELM_RULES, asText: true });
    return first.value;
  } catch (error) {
    return refuse(owner, `The chart's Chart.yaml cannot be read. ${(error as Error).message}`);
  }
}

function identityOfArchive(chart: string): ChartIdentity {
  const archive = /([^/\\]+?)-(v?\d+\.\d+\.\d+[^/\\]*)\.tgz$/.exec(chart);
  return archive ? { name: archive[1], version: archive[2] } : {};
}

/** The chart that a release's evaluated arguments name. A folder's name says nothing, and a range is no version. */
export function chartIdentityOf(release: Arguments): Omit<ChartLocation, 'chart'> {
  const [chart = UNKNOWN, repository, given] = masked(
    ['chart', 'repository', 'version'].map((key) => textAt(release, key)),
  );
  const version = given === UNKNOWN || /^v?\d+\.\d+\.\d+\S*$/.test(given ?? '') ? given : undefined;
  if (chart.endsWith('.tgz')) {
    return { isPinned: true, ...identityOfArchive(chart) };
  }
  const reference =
    chart !== UNKNOWN && (repository || chart.startsWith('oci://')) ? referenceTo(chart) : { isPinned: true };
  return { ...reference, version: reference.version ?? version };
}
