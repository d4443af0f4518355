import { cidrProblem, contains, isIPv4Cidr, prefixLength } from '../../../util/cidr';
import { Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';

const PRIVATE_RANGES = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];

/** A range from which the public endpoint can be reached. */
export const publicCidr: Rule = is.valid(
  (cidr) =>
    cidrProblem(cidr) ??
    (isPrivate(cidr)
      ? 'EKS refuses private ranges here; open the private endpoint to them with securityGroupIds'
      : undefined),
);

/** A range for IPv4 services. */
export const serviceCidr: Rule = is.valid((cidr) => {
  const fits = (): boolean => isPrivate(cidr) && prefixLength(cidr) >= 12 && prefixLength(cidr) <= 24;
  return cidrProblem(cidr) ?? (fits() ? undefined : `EKS takes a /12 to /24 within ${PRIVATE_RANGES.join(', ')}`);
});

function isPrivate(cidr: string): boolean {
  return isIPv4Cidr(cidr) && PRIVATE_RANGES.some((range) => contains(range, cidr));
}
