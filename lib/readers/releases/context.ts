/** What the readers of releases are given. */
import { ChartRelease, Reason } from './release';
import { ChartDescription } from '../charts/description/description-format';
import { KubernetesObject } from '../manifests/objects';

/** What `helm template` printed, or why it printed nothing. */
export type Rendering = { readonly text: string } | Refusal;

/** Its `problem` completes "The pods are not checked:". */
export interface Refusal extends Reason {
  readonly details?: readonly string[];
  /** Helm ran, and the chart refused the values. Others might do. */
  readonly isAboutValues?: boolean;
  /** The chart is in a repository, and the network is not allowed. */
  readonly isOffline?: boolean;
}

export type RenderRequest = Pick<
  ChartRelease,
  'localFolder' | 'remote' | 'releaseName' | 'namespace' | 'values' | 'skipsHooks' | 'kubeVersion' | 'apiVersions'
>;

export type ChartRenderer = (request: RenderRequest) => Rendering;

export interface ReleaseContext {
  /** An object among the inputs. It need hold only those that `affectsReleases`. */
  readonly find: (kind: string, name: string, namespace?: string) => KubernetesObject | undefined;
  /** The local file or folder for a path from the root of a Git repository, unless `url` is known to be of another. */
  readonly locate: (repositoryPath: string, from: KubernetesObject, url?: string) => string | undefined;
  /** Those among the inputs. */
  readonly descriptions: readonly ChartDescription[];
  /** Absent where no program may run. */
  readonly render?: ChartRenderer;
}

/** Whether a release may refer to the object for its chart or its values. */
export function affectsReleases({ apiVersion, kind }: Pick<KubernetesObject, 'apiVersion' | 'kind'>): boolean {
  return (
    (apiVersion === 'v1' && (kind === 'ConfigMap' || kind === 'Secret')) ||
    apiVersion.startsWith('source.toolkit.fluxcd.io/') ||
    (apiVersion.startsWith('helm.cattle.io/') && kind === 'HelmChartConfig')
  );
}
