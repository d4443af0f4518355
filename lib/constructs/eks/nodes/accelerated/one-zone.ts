/** EFA's traffic, a cluster placement group and a reservation each stay in one availability zone. */
import { DataAwsSubnet } from '@cdktf/provider-aws/lib/data-aws-subnet';
import { DataAwsSubnets } from '@cdktf/provider-aws/lib/data-aws-subnets';
import { Precondition, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { unique } from '../../../../util/collections';
import { UNKNOWN } from '../../../../util/unknown';
import { listText } from '../../../../util/wording';
import { condition } from '../../../terraform/conditions';
import { refuse } from '../../../terraform/errors';
import { call, expression } from '../../../terraform/expression';
import { escapeTemplate } from '../../../terraform/text';
import { NodeGroupPlan } from '../node-group-plan';

/** Refuses subnets that are known to be in several zones. Where synth does not know, the plan asks EC2. */
export function oneZonePreconditions(
  pool: Construct,
  { cluster, options }: NodeGroupPlan,
  provider?: TerraformProvider,
): Precondition[] {
  const prop = options.efa ? 'efa' : options.capacityReservationId !== undefined && 'capacityReservationId';
  if (!prop) {
    return [];
  }
  const subnetIds = options.subnetIds ?? cluster.subnetIds;
  const { ids, zones = {} } = cluster._subnets.read(subnetIds, pool);
  if (unique(ids).length === 1 && ids[0] !== UNKNOWN) {
    return [];
  }
  const need = `${prop} needs all the nodes in one availability zone`;
  const fix = `Give subnetIds only a private subnet in ${options.capacityReservationId ? "the reservation's zone" : 'one zone'}.`;
  const named = Object.keys(zones);
  if (named.length > 1) {
    refuse(pool, `${need}, and the subnets are in ${listText(named)}. ${fix}`);
  }
  if (!options.subnetIds) {
    refuse(pool, `${need}, and the pool would take all the cluster's subnets. ${fix}`);
  }
  const first = new DataAwsSubnet(pool, 'FirstSubnet', { id: Token.asString(call('element', subnetIds, 0)), provider });
  const inZone = new DataAwsSubnets(pool, 'SubnetsInZone', {
    filter: [
      { name: 'subnet-id', values: escapeTemplate(subnetIds) },
      { name: 'availability-zone', values: [first.availabilityZone] },
    ],
    provider,
  });
  return [
    condition(
      pool,
      expression`length(${call('setsubtract', subnetIds, inZone.ids)}) == 0`,
      `${need}, and not all the subnets are in ${first.availabilityZone}. ${fix}`,
    ),
  ];
}
