import * as fs from 'node:fs';
import * as path from 'node:path';
import { InputError } from '../../command';
import { ociReference } from '../../helm';
import { Helm } from '../rendering/helm';
import { parseYaml, Values } from '../values';

export interface ChartSource {
  /** A folder, an archive, a URL, or the name of a chart in `repository`. */
  readonly chart: string;
  readonly repository?: string;
  readonly version?: string;
}

/** Puts the chart in `scratch` as an archive, so that it is fetched once and `.helmignore` has been applied. */
export async function fetchArchive(helm: Helm, source: ChartSource, scratch: string): Promise<string> {
  const { chart, repository, version } = source;
  const destination = fs.mkdtempSync(path.join(scratch, 'chart-'));
  if (repository === undefined && fs.existsSync(chart)) {
    const local = path.resolve(chart);
    if (!fs.statSync(local).isDirectory()) {
      await helm.output(['show', 'chart', local], `${chart} is not a chart archive.`);
      return local;
    }
    await helm.output(
      ['package', local, '--destination', destination],
      `Cannot load the chart in ${chart}. It needs a Chart.yaml, and its subcharts (\`helm dependency build\`).`,
    );
  } else {
    await helm.output(
      ['pull', ...pullArguments(source), '--destination', destination],
      `Cannot fetch ${[chart, version, repository && `from ${repository}`].filter(Boolean).join(' ')}.`,
    );
  }
  return path.join(destination, fs.readdirSync(destination)[0]);
}

export function pullArguments({ chart, repository, version }: ChartSource): string[] {
  if (repository === undefined && /^https?:\/\//.test(chart)) {
    return [chart];
  }
  const isReference = /^oci:\/\/|^\w[\w-]*\/\w[\w-]*$/.test(chart);
  if (repository === undefined && !isReference) {
    throw new InputError(`There is no folder or archive ${chart}. For a published chart, add --repo and --version.`);
  }
  if (version === undefined) {
    throw new InputError(
      `There is no folder or archive ${chart}, and a chart from a repository needs --version: ` +
        'a description holds for one version.',
    );
  }
  const reference = ociReference(chart, repository);
  return [
    reference ?? chart,
    ...(repository === undefined || reference ? [] : ['--repo', repository]),
    '--version',
    version,
  ];
}

/** The values that `--values` and `--set` flags give. helm reads them, so that they mean what they do in an install. */
export async function readValues(helm: Helm, flags: readonly string[], scratch: string): Promise<Values> {
  if (flags.length === 0) {
    return {};
  }
  const echo = fs.mkdtempSync(path.join(scratch, 'echo-'));
  fs.mkdirSync(path.join(echo, 'templates'));
  fs.writeFileSync(path.join(echo, 'Chart.yaml'), 'apiVersion: v2\nname: echo\nversion: 1.0.0\n');
  fs.writeFileSync(path.join(echo, 'templates/values.yaml'), 'json: {{ toJson .Values | b64enc | quote }}\n');
  const output = await helm.output(['template', echo, ...flags], 'Cannot read the values.');
  return JSON.parse(Buffer.from(parseYaml(output).json as string, 'base64').toString());
}
