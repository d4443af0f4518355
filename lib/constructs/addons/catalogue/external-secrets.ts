import { Construct } from 'constructs';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const ENTRY: CatalogueEntry = {
  chart: 'external-secrets',
  repository: 'https://charts.external-secrets.io',
  namespace: 'external-secrets',
  crdsPath: 'installCRDs',
  serviceAccount: { name: 'external-secrets', path: 'serviceAccount', namespacePath: 'namespaceOverride' },
};

/**
 * The External Secrets operator with its CRDs. On EKS, `podIdentity` says which secrets it may read.
 *
 * @example
 * new ExternalSecrets(stack, 'ExternalSecrets', {
 *   cluster,
 *   podIdentity: {
 *     statements: [
 *       {
 *         actions: ['secretsmanager:DescribeSecret', 'secretsmanager:GetSecretValue'],
 *         resources: ['arn:aws:secretsmanager:us-west-2:111122223333:secret:shop-*'],
 *       },
 *     ],
 *   },
 * });
 */
export class ExternalSecrets extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([ExternalSecrets, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
