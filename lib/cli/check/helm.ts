/** Renders the charts of releases with `helm template`. */
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { chartFor } from './helm-charts';
import { HelmOptions, HelmRefusal, HelmRunner } from './helm-runner';
import { ManifestError } from '../../kubernetes/yaml/document';
import { ChartRenderer, Rendering, RenderRequest } from '../../readers/releases/context';
import { cached, once } from '../../util/collections';
import { DEFAULT_KUBE_VERSION } from '../describe-chart/describe-chart';

/** It runs helm once for each request, and pulls each chart once. Its files are in a temporary folder until the exit. */
export function helmRenderer(options: HelmOptions): ChartRenderer {
  const runner = once(() => {
    const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'cdktf-schedulable-'));
    process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
    return new HelmRunner(options, scratch);
  });
  const charts = new Map<string, string | HelmRefusal>();
  const renders = new Map<string, Rendering>();
  return (request) => {
    const { localFolder, remote, values } = request;
    const chart = cached(charts, JSON.stringify([localFolder, remote]), () =>
      attempt(() => chartFor(request, runner())),
    );
    if (chart instanceof HelmRefusal) {
      return chart.refusal;
    }
    const [args, input] = [templateArguments(request, chart), JSON.stringify(values)];
    return cached(renders, JSON.stringify([args, input]), () => {
      const refusal = { problem: 'helm cannot render its chart', fix: FIX, isAboutValues: true };
      const text = attempt(() => runner().run(args, refusal, input));
      return text instanceof HelmRefusal ? text.refusal : { text };
    });
  };
}

const FIX = 'correct what helm names';

function templateArguments(request: RenderRequest, chart: string): string[] {
  const { releaseName, namespace, kubeVersion = DEFAULT_KUBE_VERSION, apiVersions = [] } = request;
  return [
    'template',
    `--namespace=${validName(namespace)}`,
    `--kube-version=${kubeVersion}`,
    ...apiVersions.map((version) => `--api-versions=${version}`),
    '--values=-',
    // A schema would refuse the words that stand for unknown values, and helm fetches the URLs that it refers to.
    '--skip-schema-validation',
    '--',
    validName(releaseName),
    chart,
  ];
}

/** A name may hold a `${VAR}`, which helm would refuse. */
function validName(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+([.-]+[a-z0-9]+)*/g) ?? ['release'];
  return words
    .join('-')
    .slice(0, 53)
    .replace(/[.-]+$/, '');
}

function attempt<T>(action: () => T): T | HelmRefusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof HelmRefusal) {
      return error;
    }
    if (error instanceof ManifestError || (error as NodeJS.ErrnoException).syscall) {
      const details = [(error as Error).message];
      return new HelmRefusal({ problem: 'a file of its chart cannot be read', details, fix: 'correct that file' });
    }
    throw error;
  }
}
