import { IConstruct } from 'constructs';
import { GivenValues } from './given-values';
import { Severity } from '../../../model/finding';
import { CATALOGUE_ARCHITECTURES, cataloguePods, TraitsByPod } from '../../../readers/charts/catalogue/charts';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { catalogueDescription } from '../../../readers/charts/description/read-description';
import { withValueAt } from '../../../readers/charts/values/values-path';
import { Fields } from '../../../util/validator';
import { Cluster } from '../../cluster/cluster';
import * as is from '../../terraform/rules';
import { CHART_ADDON_FIELDS, ChartAddonOptions, ChartSpec } from '../chart-addon';
import { descriptionFindings, descriptionOf } from '../described-chart';

/** What a chart of the catalogue takes. */
export interface CatalogueOptions extends ChartAddonOptions {
  /**
   * A mirror of the chart's repository.
   *
   * @default - the project's own repository
   */
  readonly repository?: string;
}

/** Props of a chart of the catalogue that runs on any cluster. */
export interface CatalogueAddonProps extends CatalogueOptions {
  /** The cluster to install it in. */
  readonly cluster: Cluster;
}

export const CATALOGUE_FIELDS: Fields<CatalogueOptions> = { ...CHART_ADDON_FIELDS, repository: is.string };

export const CATALOGUE_ADDON_FIELDS: Fields<CatalogueAddonProps> = {
  ...CATALOGUE_FIELDS,
  cluster: is.required(is.instanceOf(Cluster)),
};

/** How the library installs a chart. Its description in data/charts/ pins its version. */
export interface CatalogueEntry extends Pick<
  ChartSpec,
  'chart' | 'namespace' | 'stage' | 'defaults' | 'removesTaints' | 'crdsPath'
> {
  readonly repository: string;
  /** What depends on the cluster. */
  readonly pods?: TraitsByPod;
  /** That of its controller, which gets the pod identity. */
  readonly serviceAccount?: ChartServiceAccount;
}

interface ChartServiceAccount {
  readonly name: string;
  /** The map of values that has its `name` and `annotations`. */
  readonly path: ValuesPath;
  /** The top-level value that moves it out of the release's namespace. */
  readonly namespacePath?: ValuesPath;
}

/** The entry with the user's choices applied. */
export function catalogueChart(owner: IConstruct, entry: CatalogueEntry, options: CatalogueOptions): ChartSpec {
  const description = options.descriptionFile
    ? descriptionOf(owner, options.descriptionFile)
    : catalogueDescription(entry.chart);
  const version = options.chartVersion ?? description.chartVersion;
  // The paths of these charts seldom move, so another version than the library's is worth a warning, not a refusal.
  const severity = options.descriptionFile ? Severity.ERROR : Severity.WARNING;
  const findings = descriptionFindings(description, { name: entry.chart, version }, severity);
  const given = new GivenValues(owner, options);
  const spec: ChartSpec = {
    ...entry,
    releaseName: entry.chart,
    repository: options.repository ?? entry.repository,
    version,
    namespace: options.namespace ?? entry.namespace,
    namespacePath: entry.serviceAccount?.namespacePath,
    architectures: CATALOGUE_ARCHITECTURES,
    pods: cataloguePods(entry.chart, description.pods, given, entry.pods),
    description,
    extra: () => ({ findings }),
  };
  const whole = entry.serviceAccount ? withIdentity(spec, entry.serviceAccount, given, options) : spec;
  given.refuseBlanks(whole.defaults);
  return whole;
}

/** Ties the identity to the controller's service account. Its name is written out, so `fullnameOverride` leaves it. */
function withIdentity(
  spec: ChartSpec,
  account: ChartServiceAccount,
  given: GivenValues,
  options: CatalogueOptions,
): ChartSpec {
  const prop = options.podIdentity ? 'podIdentity' : 'workloadIdentity';
  const identity = options[prop];
  if (!identity || identity.serviceAccount !== undefined) {
    return spec;
  }
  const namePath = `${account.path}.name`;
  const namespace = account.namespacePath && given.text(account.namespacePath, spec.namespace);
  return {
    ...spec,
    defaults: withValueAt(spec.defaults, namePath, account.name),
    [prop]: {
      ...identity,
      serviceAccount: given.text(namePath, account.name),
      namespace: identity.namespace ?? namespace ?? spec.namespace,
    },
  };
}
