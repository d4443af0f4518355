import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { listText } from '../../util/wording';
import { Arguments, blocksAt } from '../terraform/language/arguments';
import { textOf } from '../terraform/language/functions';
import { areSame, isSymbolic, nameOf } from '../terraform/language/symbols';
import { Surroundings } from '../terraform/resource';

const FIX = 'give the profile only private subnets, which reach AWS through a NAT gateway or VPC endpoints.';

/** EKS refuses a subnet that has a route to an internet gateway. Only the subnets and routes at hand can be checked. */
export function publicSubnetFindings(ids: unknown, { referredTo, allOf }: Surroundings): StatedFinding[] {
  const where = (type: string, argument: string, value: unknown): Arguments[] =>
    allOf(type)
      .map(({ args }) => args)
      .filter((args) => areSame(textOf(args[argument]), textOf(value)));
  const leadsOut = ({ gateway_id: id }: Arguments): boolean =>
    textOf(id).startsWith('igw-') || referredTo(id, 'aws_internet_gateway') !== undefined;
  const tablesOf = (subnet: unknown): unknown[] =>
    where('aws_route_table_association', 'subnet_id', subnet).map((association) => association.route_table_id);
  const routesOf = (table: unknown): Arguments[] => [
    ...blocksAt(referredTo(table, 'aws_route_table') ?? {}, 'route'),
    ...where('aws_route', 'route_table_id', table),
  ];
  const subnets: unknown[] = Array.isArray(ids) ? ids : [];
  const routed = subnets.filter((subnet) => tablesOf(subnet).flatMap(routesOf).some(leadsOut));
  const likely = subnets.filter(
    (subnet) => tablesOf(subnet).length === 0 && referredTo(subnet, 'aws_subnet')?.map_public_ip_on_launch === true,
  );
  const finding = (severity: Severity, some: readonly unknown[], why: string): StatedFinding[] => {
    const headline = `EKS takes only private subnets for a Fargate profile, and these ${why}: ${listText(some.map(subnetText))}.`;
    return some.length > 0 ? [{ code: FindingCode.ACCESS_MISCONFIGURED, severity, headline, fix: FIX }] : [];
  };
  return [
    ...finding(Severity.ERROR, routed, 'have a route to an internet gateway'),
    ...finding(Severity.WARNING, likely, 'give out public addresses, as public ones do'),
  ];
}

function subnetText(id: unknown): string {
  return isSymbolic(id) ? (/(data\.)?aws_subnet\.[\w-]+(\[.*\])?/.exec(nameOf(id) ?? '')?.[0] ?? 'a subnet') : `${id}`;
}
