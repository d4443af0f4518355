/** EKS allows a principal one access entry, whichever construct makes it. */
import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { EksCluster } from './eks-cluster';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { Reservation, Reservations } from '../cluster/reservations';
import { identityOf } from '../terraform/deployed';

/**
 * Records the holder's entry, and reports it if the principal already has one. Each read of a role's `arn` is another
 * token, and only at synth is it safe to resolve and compare them.
 */
export function reserveAccessEntry(cluster: EksCluster, holder: IConstruct, arn: string, text: string): void {
  cluster._accessEntries.add(arn, holder, text);
  cluster._registry.addValidation(holder, () => {
    const [first] = reservationsOfRole(cluster._accessEntries, holder, arn);
    return first && first.holder !== holder ? [secondEntry(first)] : [];
  });
}

/** Those that are for the role that `user` names, however they spell it. */
export function reservationsOfRole({ all }: Reservations, user: IConstruct, roleArn: string): Reservation[] {
  const role = identityOf(roleArn, TerraformStack.of(user));
  return all.filter(({ key, holder }) => key === roleArn || identityOf(key, TerraformStack.of(holder)) === role);
}

function secondEntry(first: Reservation): StatedFinding {
  return {
    code: FindingCode.ACCESS_MISCONFIGURED,
    severity: Severity.ERROR,
    headline: `It makes an access entry for a principal that already has ${first.text}, and EKS allows only one.`,
    fix: 'remove one of the entries, or use another role.',
  };
}
