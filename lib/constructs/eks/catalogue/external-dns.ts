import { Construct } from 'constructs';
import { AWS_CHART_FIELDS, AwsChartAddon, AwsChartOptions, AwsEntry } from './aws-chart-addon';
import { UNKNOWN } from '../../../util/unknown';
import { Fields } from '../../../util/validator';
import { Cluster } from '../../cluster/cluster';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { EksCluster } from '../eks-cluster';
import { actions } from '../iam/statements';

/** Props of `ExternalDns`. */
export interface ExternalDnsProps extends AwsChartOptions {
  /** The cluster to install it in. Outside EKS, name the DNS provider in the value `provider.name`. */
  readonly cluster: Cluster;

  /**
   * On EKS, the Route 53 zones that it manages. Its role can change no other.
   *
   * @default - every hosted zone of the account
   */
  readonly hostedZoneIds?: string[];
}

const FIELDS: Fields<ExternalDnsProps> = {
  ...AWS_CHART_FIELDS,
  cluster: is.required(is.instanceOf(Cluster)),
  hostedZoneIds: is.spelledOut(
    is.list(is.matching(/^Z[A-Z0-9]+$/, 'the id of a hosted zone, such as Z0123456789ABCDEFGHIJ'), { min: 1 }),
  ),
};

const ENTRY: AwsEntry = {
  chart: 'external-dns',
  repository: 'https://kubernetes-sigs.github.io/external-dns/',
  namespace: 'external-dns',
  serviceAccount: { name: 'external-dns', path: 'serviceAccount', namespacePath: 'namespaceOverride' },
};

/**
 * ExternalDNS. On EKS it manages Route 53, with its own IAM role, unless `values` name another provider.
 *
 * @example
 * new ExternalDns(stack, 'Dns', { cluster, hostedZoneIds: ['Z0123456789ABCDEFGHIJ'] });
 */
export class ExternalDns extends AwsChartAddon {
  constructor(scope: Construct, id: string, props: ExternalDnsProps) {
    props = checkProps([ExternalDns, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster, hostedZoneIds } = props;
    const given = this._given.at('provider');
    const provider = typeof given === 'string' ? given : this._given.at('provider.name');
    const isEks = cluster instanceof EksCluster;
    if (!isEks && provider === undefined) {
      refuse(
        this,
        'Its provider defaults to Route 53, for which only EKS gives it a role. Set the value provider.name.',
      );
    }
    // A role that the hidden provider turns out not to need does less harm than a missing one.
    const usesRoute53 = isEks && [undefined, 'aws', UNKNOWN].includes(provider as string);
    if (hostedZoneIds && !usesRoute53) {
      refuse(
        this,
        'hostedZoneIds is for Route 53 on EKS. Remove it, and narrow the zones with the value domainFilters.',
      );
    }
    if (hostedZoneIds && Array.isArray(this._given.at('extraArgs'))) {
      refuse(
        this,
        'The value extraArgs is a list, which would replace the filter for hostedZoneIds. Give it as a map.',
      );
    }
    this._installEntry({
      ...ENTRY,
      // Two clusters with one owner id would change each other's records.
      ...(isEks && { defaults: { txtOwnerId: cluster._givenName } }),
      ...(usesRoute53 && route53(cluster, hostedZoneIds)),
    });
  }
}

function route53({ partition, region, _givenName }: EksCluster, zoneIds?: string[]): Partial<AwsEntry> {
  return {
    defaults: {
      txtOwnerId: _givenName,
      env: [{ name: 'AWS_DEFAULT_REGION', value: region }],
      ...(zoneIds && { extraArgs: { 'zone-id-filter': zoneIds } }),
    },
    statements: [
      { sid: 'FindZones', actions: actions('route53', 'ListHostedZones ListTagsForResources'), resources: ['*'] },
      {
        sid: 'ManageRecords',
        actions: actions('route53', 'ChangeResourceRecordSets ListResourceRecordSets'),
        resources: (zoneIds ?? ['*']).map((zone) => `arn:${partition}:route53:::hostedzone/${zone}`),
      },
    ],
  };
}
