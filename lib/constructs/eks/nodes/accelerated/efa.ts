/** The interfaces of an `efa` pool, and the resources that they need. */
import { LaunchTemplateNetworkInterfaces } from '@cdktf/provider-aws/lib/launch-template';
import { PlacementGroup } from '@cdktf/provider-aws/lib/placement-group';
import { SecurityGroup } from '@cdktf/provider-aws/lib/security-group';
import { TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { familyOf } from '../../../../readers/eks/instances/instance-types';
import { call, expression } from '../../../terraform/expression';
import { escapeTemplate } from '../../../terraform/text';
import { isToken } from '../../../terraform/tokens';
import { NodeGroupPlan } from '../node-group-plan';

/** It has EFA, and EC2 puts it in no cluster placement group. */
const UNCLUSTERED_FAMILY = 'vt1';

/**
 * One interface for each card. Only the first has addresses, which leaves the pod limit as it is without EFA.
 *
 * A template names its security groups on the instance or on its interfaces, so these carry all the pool's.
 */
export function efaInterfaces(
  pool: Construct,
  plan: NodeGroupPlan,
  provider?: TerraformProvider,
): LaunchTemplateNetworkInterfaces[] {
  const { cluster, hardware, options, poolName } = plan;
  const { id } = createSecurityGroup(pool, plan, provider);
  const { securityGroupIds: given = [] } = options;
  const own = isToken(given) ? Token.asList(call('setunion', given, [id])) : [...given, id];
  const securityGroups = escapeTemplate(cluster._nodeSecurityGroups.attachTo(poolName, own));

  const [{ networkCards, efaInterfaces: count }] = hardware.knownTypes;
  const isFirstPlain = count < networkCards;
  // AWS's examples put the further ones at index 1, but for a card with a single place and for p6-b300.
  const laterIndex =
    isFirstPlain || hardware.knownTypes.some(({ networkInterfaces }) => networkInterfaces === 1) ? 0 : 1;
  return Array.from({ length: isFirstPlain ? count + 1 : count }, (_, card) => ({
    networkCardIndex: card,
    deviceIndex: card === 0 ? 0 : laterIndex,
    interfaceType: card > 0 ? 'efa-only' : isFirstPlain ? 'interface' : 'efa',
    securityGroups,
    deleteOnTermination: 'true',
  }));
}

/** EFA's traffic is not IP, so a rule for a range of addresses does not let it pass, even outwards. */
function createSecurityGroup(pool: Construct, plan: NodeGroupPlan, provider?: TerraformProvider): SecurityGroup {
  const { cluster, options, poolName } = plan;
  const itself = [{ protocol: '-1', fromPort: 0, toPort: 0, selfAttribute: true }];
  return new SecurityGroup(pool, 'EfaSecurityGroup', {
    namePrefix: `eks-${poolName}-efa-`,
    description: 'EFA traffic between the nodes of one pool',
    vpcId: cluster.vpcId,
    ingress: itself,
    egress: itself,
    tags: cluster._tagsWith(options.tags),
    lifecycle: { createBeforeDestroy: true },
    provider,
  });
}

/** The name of the nodes' placement group. A new one would keep them out of a reservation, which has its own place. */
export function placementGroupFor(
  pool: Construct,
  plan: NodeGroupPlan,
  provider?: TerraformProvider,
): string | undefined {
  const { cluster, hardware, options, poolName } = plan;
  const { efa, capacityReservationId, placementGroupName, subnetIds = cluster.subnetIds } = options;
  const canCluster = !hardware.names.some((name) => familyOf(name) === UNCLUSTERED_FAMILY);
  if (!efa || !canCluster || (placementGroupName ?? capacityReservationId) !== undefined) {
    return escapeTemplate(placementGroupName);
  }
  // A group stays in the zone of its instances, so a node group that moves needs another beside it.
  const place = Token.asString(expression`substr(sha1(join(",", sort(${subnetIds}))), 0, 8)`);
  return new PlacementGroup(pool, 'PlacementGroup', {
    name: escapeTemplate(`${cluster._givenName}-${poolName}-${place}`),
    strategy: 'cluster',
    tags: cluster._tagsWith(options.tags),
    lifecycle: { createBeforeDestroy: true },
    provider,
  }).name;
}
