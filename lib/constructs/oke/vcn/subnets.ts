import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { Flow, Tier } from './flows';
import { OkeSubnet } from './network';
import { Peers, securityRules } from './security-rules';
import { Vcn } from './vcn';
import { cidrSubnet } from '../../../util/cidr';
import { capitalise } from '../../../util/wording';
import { call } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';
import { oci } from '../bindings';

/** Each tier's share of the VCN, as `cidrsubnet` takes it. The upper half is left for subnets of the user's. */
const LAYOUT: Record<Tier, { readonly newBits: number; readonly index: number; readonly label: string }> = {
  endpoint: { newBits: 7, index: 0, label: 'endpoint' },
  loadBalancers: { newBits: 6, index: 1, label: 'loadbalancers' },
  workers: { newBits: 4, index: 1, label: 'workers' },
  pods: { newBits: 2, index: 1, label: 'pods' },
};

interface SubnetOptions {
  /** The VCN's range, as it was given. */
  readonly cidr: string;
  readonly tiers: readonly Tier[];
  readonly isPublic: Partial<Record<Tier, boolean>>;
  readonly flows: readonly Flow[];
  /** Ready as an argument. */
  readonly clientCidrs: string[];
}

/** For each tier a subnet, and a network security group with its rules. */
export function createSubnets(network: Construct, vcn: Vcn, options: SubnetOptions): Partial<Record<Tier, OkeSubnet>> {
  const { cidr, tiers, isPublic, flows, clientCidrs } = options;
  const groups = tiers.map((tier) => {
    const scope = new Construct(network, capitalise(tier));
    const shared = vcn.member(LAYOUT[tier].label);
    return { tier, scope, shared, group: new oci.securityGroup.CoreNetworkSecurityGroup(scope, 'Group', shared) };
  });
  const peers: Peers = {
    groupIds: Object.fromEntries(groups.map(({ tier, group }) => [tier, group.id])),
    loadBalancerCidr: rangeOf('loadBalancers', cidr),
    clientCidrs,
    oracleServices: vcn.oracleServices,
  };

  return Object.fromEntries(
    groups.map(({ tier, scope, shared, group }) => {
      // Without a list of its own, a subnet gets the VCN's default one, which admits SSH from anywhere.
      const list = new oci.securityList.CoreSecurityList(scope, 'SecurityList', {
        ...shared,
        // OKE adds rules here for each Service of type LoadBalancer.
        lifecycle: { ignoreChanges: ['ingress_security_rules', 'egress_security_rules'] },
      });
      const subnet = new oci.subnet.CoreSubnet(scope, 'Subnet', {
        ...shared,
        cidrBlock: rangeOf(tier, cidr),
        dnsLabel: LAYOUT[tier].label,
        prohibitPublicIpOnVnic: !isPublic[tier],
        routeTableId: isPublic[tier] ? vcn.publicRouteTableId : vcn.privateRouteTableId,
        securityListIds: [list.id],
        // So whatever is put in the subnet finds its rules in place, and is destroyed before them.
        dependsOn: securityRules(scope, tier, flows, peers, shared.provider),
      });
      return [tier, { subnetId: subnet.id, cidr: rangeOf(tier, cidr), nsgIds: [group.id] }];
    }),
  );
}

function rangeOf(tier: Tier, cidr: string): string {
  const { newBits, index } = LAYOUT[tier];
  return isToken(cidr) ? Token.asString(call('cidrsubnet', cidr, newBits, index)) : cidrSubnet(cidr, newBits, index);
}
