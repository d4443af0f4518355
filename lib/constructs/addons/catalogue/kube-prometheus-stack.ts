import { Construct } from 'constructs';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const ENTRY: CatalogueEntry = {
  chart: 'kube-prometheus-stack',
  repository: 'https://prometheus-community.github.io/helm-charts',
  namespace: 'monitoring',
};

/**
 * The Prometheus operator with Prometheus, Alertmanager, Grafana and the exporters.
 *
 * @example
 * new KubePrometheusStack(stack, 'Monitoring', { cluster, values: { alertmanager: { enabled: false } } });
 */
export class KubePrometheusStack extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([KubePrometheusStack, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
