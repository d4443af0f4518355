/** Whether nodes can reach an endpoint that is public only, and limited to some ranges. */
import { ClusterNetwork, vpcConfigOf } from './network';
import { FindingCode, Severity } from '../../../model/finding';
import { Remarks } from '../../../model/remarks';
import { contains, isIPv4Cidr } from '../../../util/cidr';
import { UNKNOWN } from '../../../util/unknown';
import { listText, table } from '../../../util/wording';
import { Arguments, textAt, textsAt } from '../../terraform/language/arguments';
import { isSymbolic, masked, NAMELESS } from '../../terraform/language/symbols';

/** An address that the inputs allocate, so that no range which is written out can hold it at the first apply. */
const NEW = 'new';

export function nodeReach(network: ClusterNetwork): Remarks {
  const ranges = masked(textsAt(vpcConfigOf(network), 'public_access_cidrs') ?? []);
  if (ranges.length === 0 || ranges.includes('0.0.0.0/0') || ranges.includes(UNKNOWN)) {
    return {};
  }
  const gateways = network
    .allOf('aws_nat_gateway')
    .filter(({ args }) => args.connectivity_type !== 'private')
    .map(({ address, args }) => ({ address, ip: publicIpOf(args, network) }));
  const isOutside = (ip?: string): boolean => ip !== undefined && !ranges.some((range) => holds(range, ip));
  const limited = `Its endpoint is public only, and admits only ${listText(ranges)}`;
  if (gateways.length > 0 && gateways.every(({ ip }) => isOutside(ip))) {
    const finding = {
      code: FindingCode.ENDPOINT_UNREACHABLE,
      severity: Severity.WARNING,
      headline: `${limited}, so nodes behind a NAT gateway could not join.`,
      details: table(gateways, ({ address, ip }) => [
        address,
        ip === NEW ? 'gets a new address' : `has the address ${ip}`,
      ]),
      fix: "set `endpoint_private_access` to true, or add the gateways' `public_ip` to `public_access_cidrs`.",
    };
    return { findings: [finding] };
  }
  const isSettled = gateways.length > 0 && gateways.every(({ ip }) => ip !== undefined && !isOutside(ip));
  const note = `${limited}. Nodes can join only if all their traffic leaves the VPC from those addresses. With \`endpoint_private_access\` they need not.`;
  return isSettled ? {} : { notes: [note] };
}

/** Undefined for an address that was allocated elsewhere. */
function publicIpOf(gateway: Arguments, { referredTo, isPlanned }: ClusterNetwork): string | undefined {
  const allocation = referredTo(gateway.allocation_id, 'aws_eip');
  const known = [gateway, allocation ?? {}]
    .map((each) => textAt(each, 'public_ip'))
    .find((ip) => ip && !isSymbolic(ip));
  return known ?? (allocation || (isPlanned && gateway.allocation_id === NAMELESS) ? NEW : undefined);
}

function holds(range: string, ip: string): boolean {
  return isIPv4Cidr(range) && contains(range, `${ip}/32`);
}
