import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { condition } from '../../terraform/conditions';
import { escapeTemplate } from '../../terraform/text';
import { oci } from '../bindings';
import type { CoreRouteTableRouteRules } from '../generated/core-route-table';

export const ANYWHERE = '0.0.0.0/0';

const NO_SERVICES =
  'The data source oci_core_services lists no Oracle Services Network, which the service gateway needs. A mock ' +
  'provider must give it one item in `services`, with an id and a cidr_block.';

/** The arguments that every resource of a network has, but for its rules. */
interface Shared {
  readonly compartmentId: string;
  readonly freeformTags: Record<string, string>;
  readonly definedTags?: Record<string, string>;
  readonly provider?: TerraformProvider;
}

/** A VCN with its gateways and route tables. */
export interface Vcn {
  /** The arguments of a resource in it, which the console shows under the given name. */
  readonly member: (name: string) => Shared & { readonly vcnId: string; readonly displayName: string };
  readonly vcnId: string;
  /** What routes and rules call the Oracle Services Network of the region. */
  readonly oracleServices: string;
  readonly privateRouteTableId: string;
  /** Absent if no subnet is public. */
  readonly publicRouteTableId?: string;
}

interface VcnOptions {
  readonly name: string;
  readonly cidr: string;
  readonly hasPublicSubnet: boolean;
  readonly shared: Shared;
}

/** But for `name`, the options must be ready as arguments. */
export function createVcn(scope: Construct, { name, cidr, hasPublicSubnet, shared }: VcnOptions): Vcn {
  const { id: vcnId } = new oci.vcn.CoreVcn(scope, 'Vcn', {
    ...shared,
    displayName: escapeTemplate(name),
    cidrBlocks: [cidr],
    dnsLabel: 'oke',
  });
  const member: Vcn['member'] = (own) => ({ ...shared, vcnId, displayName: escapeTemplate(`${name}-${own}`) });
  const routeTable = (id: string, routeRules: CoreRouteTableRouteRules[]): string =>
    new oci.routeTable.CoreRouteTable(scope, `${id}Routes`, { ...member(id.toLowerCase()), routeRules }).id;

  const services = new oci.services.DataOciCoreServices(scope, 'OracleServices', {
    filter: [{ name: 'name', values: ['All .* Services In Oracle Services Network'], regex: true }],
    provider: shared.provider,
    lifecycle: { postcondition: [condition(scope, '${length(self.services) > 0}', NO_SERVICES)] },
  }).services.get(0);
  const serviceGateway = new oci.serviceGateway.CoreServiceGateway(scope, 'ServiceGateway', {
    ...member('services'),
    services: [{ serviceId: services.id }],
  });
  const natGateway = new oci.natGateway.CoreNatGateway(scope, 'NatGateway', member('nat'));
  const internetGateway = hasPublicSubnet
    ? new oci.internetGateway.CoreInternetGateway(scope, 'InternetGateway', member('internet'))
    : undefined;

  return {
    member,
    vcnId,
    oracleServices: services.cidrBlock,
    privateRouteTableId: routeTable('Private', [
      defaultRoute(natGateway.id),
      { destination: services.cidrBlock, destinationType: 'SERVICE_CIDR_BLOCK', networkEntityId: serviceGateway.id },
    ]),
    // OCI refuses a table that routes to both an internet gateway and a service gateway.
    publicRouteTableId: internetGateway && routeTable('Public', [defaultRoute(internetGateway.id)]),
  };
}

function defaultRoute(gatewayId: string): CoreRouteTableRouteRules {
  return { destination: ANYWHERE, destinationType: 'CIDR_BLOCK', networkEntityId: gatewayId };
}
