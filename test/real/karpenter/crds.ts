import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import { BootstrappableEksCluster, Karpenter } from 'cdktf-schedulable';
import { scratchDirectory } from '../support/cleanup';
import { run } from '../support/tools';

export interface CrdChart {
  readonly repository: string;
  readonly chart: string;
  readonly version: string;
}

/** A chart in a scratch folder, with templates by file name. */
export function localChart(templates: Record<string, string>): string {
  const chart = scratchDirectory('chart');
  fs.mkdirSync(path.join(chart, 'templates'));
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: local\nversion: 1.0.0\n');
  Object.entries(templates).forEach(([name, text]) => fs.writeFileSync(path.join(chart, 'templates', name), text));
  return chart;
}

/** The chart of CRDs that `Karpenter` installs by default. */
export function pinnedCrdChart(): CrdChart {
  const stack = new TerraformStack(new App({ outdir: scratchDirectory('crds'), stackTraces: false }), 'pinned');
  new AwsProvider(stack, 'aws');
  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'example',
    kubernetesVersion: '1.35',
    subnetIds: ['subnet-a', 'subnet-b'],
    bootstrapMode: false,
  });
  const { crdRelease } = new Karpenter(stack, 'Karpenter', { cluster });
  return { repository: crdRelease.repositoryInput!, chart: crdRelease.chartInput!, version: crdRelease.versionInput! };
}

/** Karpenter's CRDs as YAML: from the folder KARPENTER_CRDS_DIR, or else from their chart in an OCI registry. */
export async function karpenterCrds(source: CrdChart, helmFlags: readonly string[] = []): Promise<string> {
  const folder = process.env.KARPENTER_CRDS_DIR;
  if (!folder) {
    const { repository, chart, version } = source;
    return (await run('helm', ['template', chart, `${repository}/${chart}`, '--version', version, ...helmFlags]))
      .stdout;
  }
  const files = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith('.yaml')) : [];
  if (files.length === 0) {
    throw new Error(`KARPENTER_CRDS_DIR is ${folder}, which has no .yaml file. Unset it to pull the CRDs' chart.`);
  }
  return files.map((name) => fs.readFileSync(path.join(folder, name), 'utf8')).join('\n---\n');
}
