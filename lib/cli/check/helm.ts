/** Renders the charts of releases with `helm template`. */
import { chartFor, Pulls } from './helm-charts';
import { HelmOptions, HelmRefusal, HelmRunner } from './helm-runner';
import { ManifestError } from '../../kubernetes/yaml/document';
import { MAX_RELEASE_NAME_LENGTH } from '../../readers/charts/release-name';
import { ChartRenderer, Refusal, Rendering, RenderRequest } from '../../readers/releases/context';
import { NAMELESS } from '../../readers/terraform/language/symbols';
import { cached } from '../../util/collections';
import { DEFAULT_KUBE_VERSION } from '../helm';

const REFUSED: Refusal = {
  problem: 'helm cannot render its chart',
  fix: 'correct what helm names',
  isAboutValues: true,
};

/** It runs helm once for each request, and pulls each chart once. It leaves no file behind. */
export function helmRenderer(options: HelmOptions): ChartRenderer {
  const pulls: Pulls = new Map();
  const renders = new Map<string, Rendering>();
  return (request) => {
    const { localFolder, remote, values } = request;
    const [args, input] = [templateArguments(request), JSON.stringify(values)];
    return cached(renders, JSON.stringify([localFolder, remote, args, input]), () => {
      const helm = new HelmRunner(options);
      try {
        return { text: helm.run([...args, chartFor(request, helm, pulls)], REFUSED, input) };
      } catch (error) {
        return refusalOf(error);
      } finally {
        helm.cleanUp();
      }
    });
  };
}

function templateArguments(request: RenderRequest): string[] {
  const { releaseName, namespace, skipsHooks, kubeVersion = DEFAULT_KUBE_VERSION, apiVersions = [] } = request;
  return [
    'template',
    `--namespace=${namespace === validName(namespace) ? namespace : NAMELESS}`,
    `--kube-version=${kubeVersion}`,
    ...apiVersions.map((version) => `--api-versions=${version}`),
    ...(skipsHooks ? ['--no-hooks'] : []),
    '--values=-',
    // A schema would refuse the words that stand for unknown values, and helm fetches the URLs that it refers to.
    '--skip-schema-validation',
    '--',
    validName(releaseName),
  ];
}

/** A name may hold a `${VAR}`, which helm would refuse. */
function validName(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+([.-]+[a-z0-9]+)*/g) ?? ['release'];
  return words
    .join('-')
    .slice(0, MAX_RELEASE_NAME_LENGTH)
    .replace(/[.-]+$/, '');
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof HelmRefusal) {
    return error.refusal;
  }
  if (error instanceof ManifestError || (error as NodeJS.ErrnoException).syscall) {
    const details = [(error as Error).message];
    return { problem: 'a file of its chart cannot be read', details, fix: 'correct that file' };
  }
  throw error;
}
