import { Construct } from 'constructs';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const ENTRY: CatalogueEntry = {
  chart: 'argo-cd',
  repository: 'https://argoproj.github.io/argo-helm',
  namespace: 'argocd',
};

/**
 * Argo CD. Its `redis-ha` option needs three nodes.
 *
 * @example
 * new ArgoCd(stack, 'ArgoCd', { cluster, values: { dex: { enabled: false } } });
 */
export class ArgoCd extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([ArgoCd, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
