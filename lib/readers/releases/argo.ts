/** Reads the charts of an Argo CD Application. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { ReleaseContext } from './context';
import { Fields } from './fields';
import { Layers } from './layers';
import { holdsChart, LocalChart, localChart, missingChart } from './local-chart';
import { ChartRelease, declared, Installation, subjectOf } from './release';
import { withoutSecrets } from '../../util/url';
import { KubernetesObject } from '../manifests/objects';
import { asWritten } from '../manifests/variables';
import { NAMELESS } from '../terraform/language/symbols';

/** `sources` takes the place of `source`. */
export function argoSourcesOf(application: KubernetesObject): Fields[] {
  const spec = new Fields(application).at('spec');
  const listed = spec.at('sources');
  return Array.isArray(listed.value) && listed.value.length > 0 ? listed.items() : [spec.at('source')];
}

/** Such a source is no chart, whatever its folder holds. */
export function usesOtherTool(source: Fields): boolean {
  return ['kustomize', 'directory', 'plugin'].some((key) => source.at(key).isSet);
}

/** One for each source that is a chart. */
export function argoReleases(application: KubernetesObject, context: ReleaseContext): ChartRelease[] {
  return argoSourcesOf(application).flatMap((source) =>
    declared(subjectOf(application), () => new ArgoSource(application, source, context).installation()),
  );
}

/** Its methods throw `ManifestError`. */
class ArgoSource {
  private readonly layers = new Layers();
  private readonly helm: Fields;

  constructor(
    private readonly application: KubernetesObject,
    private readonly source: Fields,
    private readonly context: ReleaseContext,
  ) {
    this.helm = source.at('helm');
  }

  public installation(): Installation | undefined {
    const { application, helm, layers } = this;
    const chart = this.remoteChart() ?? this.chartInGit();
    if (!chart) {
      return undefined;
    }
    helm
      .at('valueFiles')
      .texts()
      .forEach((name) => this.addFile(name, chart.localFolder));
    // Argo CD does not merge these two.
    if (helm.at('valuesObject').isSet) {
      layers.addMap(helm.at('valuesObject'));
    } else {
      layers.addText(helm.at('values'));
    }
    this.addParameters();
    const destination = new Fields(application).at('spec', 'destination', 'namespace').name();
    return {
      ...chart,
      releaseName: helm.at('releaseName').name() ?? application.name,
      namespace: helm.at('namespace').name() ?? destination ?? 'default',
      defaultNamespace: destination,
      kubeVersion: helm.at('kubeVersion').text(),
      apiVersions: helm.at('apiVersions').texts(),
      values: layers.values,
      unknowns: layers.unknowns,
    };
  }

  /** A `repoURL` without a scheme is an OCI registry, and one with `oci://` may be the chart itself. */
  private remoteChart(): (LocalChart & Pick<Installation, 'remote'>) | undefined {
    const [url = '', chart, version] = ['repoURL', 'chart', 'targetRevision'].map((key) => this.source.at(key).text());
    if (url.startsWith('oci://') && (chart ? url.endsWith(`/${chart}`) : this.helm.isSet)) {
      return { chart: path.posix.basename(url), version, remote: { chart: url, version } };
    }
    const repository = url.includes('://') ? url : `oci://${url}`;
    return chart ? { chart: path.posix.basename(chart), version, remote: { chart, repository, version } } : undefined;
  }

  private chartInGit(): (LocalChart & Pick<Installation, 'notFound'>) | undefined {
    const given = this.source.at('path').text();
    if (given === undefined || usesOtherTool(this.source)) {
      return undefined;
    }
    const folder = this.context.locate(given, this.application, this.source.at('repoURL').text());
    if (!holdsChart(folder)) {
      return this.helm.isSet ? missingChart(given) : undefined;
    }
    const overrides = ['.argocd-source.yaml', `.argocd-source-${this.application.name}.yaml`];
    for (const name of overrides.filter((each) => fs.existsSync(path.join(folder, each)))) {
      this.layers.hide(`${name} beside its chart overrides its parameters`, 'move them into the Application');
    }
    return localChart(folder);
  }

  /** A path starts at the chart, at the root of its repository with `/`, or at that of another source with `$ref/`. */
  private addFile(name: string, chartFolder?: string): void {
    const [, ref, referred] = /^\$([\w-]+)\/(.*)$/.exec(name) ?? [];
    const sources = new Fields(this.application).at('spec', 'sources').items();
    const url =
      ref &&
      sources
        .find((each) => each.at('ref').text() === ref)
        ?.at('repoURL')
        .text();
    const chartPath = chartFolder && this.source.at('path').text();
    const inChart = chartPath && (name.startsWith('/') ? name.slice(1) : path.posix.join(chartPath, name));
    const wanted = name.includes('://') ? undefined : (referred ?? inChart);
    const locate = (each: string): string | undefined => this.context.locate(each, this.application, url);
    const file = wanted && locate(wanted);
    if (file) {
      return this.layers.addFile(file);
    }
    // Another source's repository is assumed to be the checkout if that has the file's folder.
    const isMissing = wanted && !/[*?[$]/.test(asWritten(wanted)) && (!referred || locate(path.posix.dirname(wanted)));
    const isDefault = !chartFolder && name === 'values.yaml';
    if (!isDefault && !(isMissing && this.helm.at('ignoreMissingValueFiles').value === true)) {
      const problem = `valueFiles names ${withoutSecrets(asWritten(name))}, which is no file of the checkout`;
      this.layers.hide(problem, 'name each file by its path, or copy the values that place its pods into valuesObject');
    }
  }

  /** Helm applies `--set`, then `--set-string`, then `--set-file`. Argo CD fills in its own variables. */
  private addParameters(): void {
    const nameOf = (each: Fields): string => each.at('name').text() ?? each.at('name').refuse('is missing');
    const parameters = this.helm.at('parameters').items();
    for (const isText of [false, true]) {
      for (const each of parameters.filter((other) => (other.at('forceString').value === true) === isText)) {
        const value = (each.at('value').text() ?? '').replace(/\$\{?(ARGOCD|KUBE)_\w+\}?/g, NAMELESS);
        this.layers.setWhole(nameOf(each), value, isText);
      }
    }
    for (const each of this.helm.at('fileParameters').items()) {
      this.layers.set(nameOf(each), NAMELESS);
    }
  }
}
