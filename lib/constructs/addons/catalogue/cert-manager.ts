import { Construct } from 'constructs';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const ENTRY: CatalogueEntry = {
  chart: 'cert-manager',
  repository: 'https://charts.jetstack.io',
  namespace: 'cert-manager',
  defaults: { crds: { enabled: true } },
  serviceAccount: { name: 'cert-manager', path: 'serviceAccount', namespacePath: 'namespace' },
};

/**
 * cert-manager with its CRDs. The pods that solve HTTP-01 challenges take their placement from your Issuer.
 *
 * @example
 * new CertManager(stack, 'CertManager', { cluster, values: { 'replicaCount': 2 } });
 */
export class CertManager extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([CertManager, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
