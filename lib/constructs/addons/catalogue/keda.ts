import { Construct } from 'constructs';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const ENTRY: CatalogueEntry = {
  chart: 'keda',
  repository: 'https://kedacore.github.io/charts',
  namespace: 'keda',
  crdsPath: 'crds.install',
  serviceAccount: { name: 'keda-operator', path: 'serviceAccount.operator' },
};

/**
 * KEDA, which scales workloads on events. `podIdentity` is for its operator.
 *
 * @example
 * new Keda(stack, 'Keda', {
 *   cluster,
 *   podIdentity: {
 *     statements: [{ actions: ['sqs:GetQueueAttributes'], resources: ['arn:aws:sqs:us-west-2:111122223333:orders'] }],
 *   },
 * });
 */
export class Keda extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([Keda, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
