import { IConstruct } from 'constructs';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { AccessEntry } from '../access-entry';
import { EksCluster } from '../eks-cluster';
import { reservationsOfRole } from '../principal-entries';

/** EKS makes the access entry of a node group's role, so nothing else may. Call it at synth: entries can come later. */
export function nodeAccessFindings(pool: IConstruct, cluster: EksCluster, roleArn: string): StatedFinding[] {
  const [inAutoMode] = reservationsOfRole(cluster._autoModeRoles, pool, roleArn);
  if (inAutoMode) {
    return [sharedWithAutoMode(`is also that of ${inAutoMode.text}`)];
  }
  return reservationsOfRole(cluster._accessEntries, pool, roleArn).map(({ holder, text }) => ({
    code: FindingCode.ACCESS_MISCONFIGURED,
    severity: Severity.ERROR,
    ...(holder === cluster || holder instanceof AccessEntry
      ? {
          headline: `The role of its nodes has ${text}, through which no node can join.`,
          fix: "remove that entry: EKS makes a node role's own.",
        }
      : {
          headline: `The role of its nodes has ${text}, but EKS makes the entry of a node group's role, and allows a role one.`,
          fix: "give each a role of its own, or set Karpenter's createNodeAccessEntry to false beside its nodeRoleArn.",
        }),
  }));
}

export function sharedWithAutoMode(problem: string): StatedFinding {
  return {
    code: FindingCode.ACCESS_MISCONFIGURED,
    severity: Severity.ERROR,
    headline: `The role of its nodes ${problem}. A role has one access entry, and Auto Mode's nodes need one of their own type, EC2.`,
    fix: 'give each a role of its own.',
  };
}
