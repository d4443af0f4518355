import { BlockList, isIPv4, isIPv6 } from 'node:net';
import { Rule } from '../../util/validator';
import * as is from '../terraform/rules';

const PRIVATE_RANGES = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];

/** A range from which the public endpoint can be reached. */
export const publicCidr: Rule = is.valid(
  (cidr) =>
    syntaxProblem(cidr) ??
    (isPrivate(cidr)
      ? 'EKS refuses private ranges here; open the private endpoint to them with securityGroupIds'
      : undefined),
);

/** A range for IPv4 services. */
export const serviceCidr: Rule = is.valid((cidr) => {
  const fits = (): boolean => isPrivate(cidr) && bitsOf(cidr) >= 12 && bitsOf(cidr) <= 24;
  return syntaxProblem(cidr) ?? (fits() ? undefined : `EKS takes a /12 to /24 within ${PRIVATE_RANGES.join(', ')}`);
});

function syntaxProblem(cidr: string): string | undefined {
  const [address, bits] = [addressOf(cidr), bitsOf(cidr)];
  const width = isIPv4(address) ? 32 : isIPv6(address) ? 128 : undefined;
  if (!/^[^/]+\/\d+$/.test(cidr) || width === undefined || bits > width) {
    return 'a range is an address and a prefix length, such as 10.0.0.0/16';
  }
  const hasHostBits = width === 32 && address.split('.').reduce((sum, byte) => sum * 256 + +byte, 0) % 2 ** (32 - bits);
  return hasHostBits ? `the address must be the first of its /${bits}` : undefined;
}

function isPrivate(cidr: string): boolean {
  return PRIVATE_RANGES.some((range) => {
    const block = new BlockList();
    block.addSubnet(addressOf(range), bitsOf(range));
    return bitsOf(cidr) >= bitsOf(range) && block.check(addressOf(cidr));
  });
}

function addressOf(cidr: string): string {
  return cidr.split('/')[0];
}

function bitsOf(cidr: string): number {
  return Number(cidr.split('/')[1]);
}
