/** The VPC CNI's custom networking: pods take their addresses from subnets of their own. */
import { DataAwsSubnet } from '@cdktf/provider-aws/lib/data-aws-subnet';
import { IResolvable, Postcondition, TerraformCount, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { SubnetFinder } from './subnets';
import { ZONE_LABEL } from '../../../kubernetes/labels';
import { Subnets } from '../../../readers/eks/labels';
import { CUSTOM_NETWORKING, ENI_CONFIG_LABEL } from '../../../readers/eks/vpc-cni/settings';
import { firstRepeated } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { count, listText } from '../../../util/wording';
import { Values } from '../../addons/user-values';
import { lenientCondition } from '../../terraform/conditions';
import { refuse } from '../../terraform/errors';
import { call, expression } from '../../terraform/expression';

/** What they need of their cluster. */
interface SubnetOwner extends Construct {
  readonly region: string;
  readonly awsProvider?: TerraformProvider;
  readonly _subnets: SubnetFinder;
}

/** Terraform looks their zones up. The zones that synth already knows are checked at once. */
export class PodSubnets {
  private readonly known: Subnets;
  private readonly zones: IResolvable;
  private readonly lookUp: DataAwsSubnet;

  constructor(
    private readonly cluster: SubnetOwner,
    ids: string[],
  ) {
    this.known = cluster._subnets.read(ids, cluster);
    const shared = firstRepeated(this.known.ids.filter((name) => name !== UNKNOWN));
    if (shared !== undefined) {
      const zone = this.known.zones?.[shared] ?? 'one zone';
      refuse(cluster, `podSubnetIds has two subnets in ${zone}, and a node finds its own by its zone. Keep one.`);
    }
    this.lookUp = lookUpSubnets(cluster, 'PodSubnets', ids, cluster.awsProvider);
    this.zones = expression`${this.lookUp.fqn}[*].availability_zone`;
  }

  /** The add-on's configuration. It makes the ENIConfigs itself, so they exist as soon as the CNI asks for them. */
  public get cniValues(): Values {
    // With no security group of its own, a pod's network interface has those of its node.
    const configs = expression`[for subnet in ${this.lookUp.fqn} : { id = subnet.id, securityGroups = [] }]`;
    return {
      env: { [CUSTOM_NETWORKING]: 'true', [ENI_CONFIG_LABEL]: ZONE_LABEL },
      eniConfig: { create: true, region: this.cluster.region, subnets: call('zipmap', this.zones, configs) },
    };
  }

  /** Refuses subnets of nodes unless each of their zones has one pod subnet: now if synth knows the zones, and else in Terraform. */
  public serve(owner: Construct, subnetIds: string[], provider?: TerraformProvider): void {
    const problem = this.zonesProblem(Object.keys(this.cluster._subnets.read(subnetIds, owner).zones ?? {}));
    if (problem) {
      refuse(
        owner,
        `${problem} Nodes there would never become Ready. Give podSubnetIds one subnet in each zone of subnetIds.`,
      );
    }
    const zone = Token.asString(expression`self.availability_zone`);
    lookUpSubnets(owner, 'NodeSubnets', subnetIds, provider, [
      lenientCondition(
        owner,
        expression`contains(${this.zones}, ${zone})`,
        `subnetIds has a subnet in ${zone}, and podSubnetIds has none, so nodes there would never become Ready. Add one.`,
      ),
      lenientCondition(
        owner,
        expression`length([for zone in ${this.zones} : zone if zone == ${zone}]) < 2`,
        `podSubnetIds has two subnets in ${zone}, and a node finds its own by its zone. Keep one.`,
      ),
    ]);
  }

  private zonesProblem(nodeZones: readonly string[]): string | undefined {
    const { ids, zones = {} } = this.known;
    const lacking = nodeZones.filter((zone) => !(zone in zones));
    const open = ids.filter((name) => !(name in zones));
    if (open.includes(UNKNOWN) || lacking.length <= open.length) {
      return undefined;
    }
    return open.length === 0
      ? `subnetIds has subnets in ${listText(lacking)}, and podSubnetIds has none.`
      : `subnetIds covers ${nodeZones.length} zones, and podSubnetIds has ${count(open.length, 'subnet')} for ${listText(lacking)}.`;
  }
}

function lookUpSubnets(
  scope: Construct,
  id: string,
  ids: string[],
  provider?: TerraformProvider,
  postcondition?: Postcondition[],
): DataAwsSubnet {
  return new DataAwsSubnet(scope, id, {
    count: TerraformCount.of(Token.asNumber(call('length', ids))),
    id: Token.asString(expression`tolist(${ids})[count.index]`),
    lifecycle: postcondition && { postcondition },
    provider,
  });
}
