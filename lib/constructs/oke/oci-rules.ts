/** Rules for the props that many OCI constructs share. */
import { cidrProblem, isIPv4Cidr, prefixLength } from '../../util/cidr';
import { Rule } from '../../util/validator';
import * as is from '../terraform/rules';

/** The OCID of a resource of the given type, or of a type that can stand in for it. */
export function ocid(type: string, ...alternatives: string[]): Rule {
  return is.matching(
    new RegExp(String.raw`^ocid1\.(${[type, ...alternatives].join('|')})\.[\w.-]+$`),
    `an OCID that starts with ocid1.${type}`,
  );
}

/** A tenancy is its own root compartment. */
export const compartmentOcid: Rule = ocid('compartment', 'tenancy');

/** An IPv4 range whose prefix length is within bounds. */
export function ipv4Cidr(shortest = 0, longest = 32): Rule {
  return is.valid((cidr) => {
    const fits = prefixLength(cidr) >= shortest && prefixLength(cidr) <= longest;
    return (
      cidrProblem(cidr) ??
      (isIPv4Cidr(cidr) ? undefined : 'it must be an IPv4 range') ??
      (fits ? undefined : `its prefix length must be from /${shortest} to /${longest}`)
    );
  });
}
