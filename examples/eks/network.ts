import { DataAwsAvailabilityZones } from '@cdktf/provider-aws/lib/data-aws-availability-zones';
import { Eip } from '@cdktf/provider-aws/lib/eip';
import { InternetGateway } from '@cdktf/provider-aws/lib/internet-gateway';
import { NatGateway } from '@cdktf/provider-aws/lib/nat-gateway';
import { Route } from '@cdktf/provider-aws/lib/route';
import { RouteTable } from '@cdktf/provider-aws/lib/route-table';
import { RouteTableAssociation } from '@cdktf/provider-aws/lib/route-table-association';
import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { Vpc } from '@cdktf/provider-aws/lib/vpc';
import { Fn } from 'cdktf';
import { Construct } from 'constructs';

const ZONES = [0, 1];

/** A VPC in two zones: public subnets for load balancers, and private ones for nodes behind one NAT gateway. */
export class Network extends Construct {
  /** Resources that use these also wait for the route to the internet, which nodes need in order to join. */
  public readonly privateSubnetIds: string[];

  private readonly vpc: Vpc;
  private readonly zones: DataAwsAvailabilityZones;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.vpc = new Vpc(this, 'Vpc', { cidrBlock: '10.0.0.0/16', enableDnsHostnames: true });
    this.zones = new DataAwsAvailabilityZones(this, 'Zones', {
      filter: [{ name: 'zone-type', values: ['availability-zone'] }],
    });

    const internet = new InternetGateway(this, 'Internet', { vpcId: this.vpc.id });
    const publicSubnetIds = this.tier('Public', 'elb', (zone) => `10.0.${zone}.0/24`, { gatewayId: internet.id });
    const nat = new NatGateway(this, 'Nat', {
      allocationId: new Eip(this, 'NatAddress', { domain: 'vpc' }).allocationId,
      subnetId: publicSubnetIds[0],
    });
    this.privateSubnetIds = this.tier('Private', 'internal-elb', (zone) => `10.0.${64 * (zone + 1)}.0/18`, {
      natGatewayId: nat.id,
    });
  }

  /** One subnet in each zone, with a default route. Returns their ids. */
  private tier(
    name: string,
    loadBalancerRole: string,
    cidrOf: (zone: number) => string,
    gateway: { gatewayId?: string; natGatewayId?: string },
  ): string[] {
    const table = new RouteTable(this, `${name}Routes`, { vpcId: this.vpc.id });
    const route = new Route(this, `${name}DefaultRoute`, {
      routeTableId: table.id,
      destinationCidrBlock: '0.0.0.0/0',
      ...gateway,
    });
    return ZONES.map((zone) => {
      const subnet = new Subnet(this, `${name}${zone}`, {
        vpcId: this.vpc.id,
        cidrBlock: cidrOf(zone),
        availabilityZone: Fn.element(this.zones.names, zone),
        tags: { [`kubernetes.io/role/${loadBalancerRole}`]: '1' },
      });
      return new RouteTableAssociation(this, `${name}${zone}Routing`, {
        subnetId: subnet.id,
        routeTableId: route.routeTableId,
      }).subnetId;
    });
  }
}
