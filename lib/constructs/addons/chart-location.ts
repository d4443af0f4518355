import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformAsset } from 'cdktf';
import { Construct } from 'constructs';
import { ChartIdentity } from './described-chart';
import { refuse } from '../terraform/errors';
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
  const archive = /([^/\\]+?)-(v?\d+\.\d+\.\d+[^/\\]*)\.tgz$/.exec(chart);
  const named = archive ? { name: archive[1], version: archive[2] } : {};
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
  const asset = new TerraformAsset(owner, 'Chart', { path: source });
  return { chart: asset.path, isPinned: true, ...(isFile ? named : identityIn(fs.readFileSync(metadata, 'utf8'))) };
}

/** An OCI reference may end in a tag, where `_` stands for a version's `+`, and in a digest. */
function referenceTo(chart: string): Omit<ChartLocation, 'chart'> {
  const [tagged, digest] = chart.split('/').pop()!.split('@');
  const [name, tag] = tagged.split(':');
  return { name, version: tag?.replaceAll('_', '+'), isPinned: Boolean(tag ?? digest) };
}

function identityIn(chartYaml: string): ChartIdentity {
  const field = (key: string): string | undefined =>
    new RegExp(`^\uFEFF?${key}:\\s*["']?([^\\s"'#]+)`, 'm').exec(chartYaml)?.[1];
  return { name: field('name'), version: field('version') };
}
