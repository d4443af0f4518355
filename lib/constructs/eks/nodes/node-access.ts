import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { identityOf } from '../../terraform/deployed';
import { AccessEntry } from '../access-entry';
import { EksCluster } from '../eks-cluster';

/** EKS makes the access entry of a node group's role, so nothing else may. Ask at synth: entries can come later. */
export function nodeAccessFindings(pool: IConstruct, cluster: EksCluster, roleArn: string): StatedFinding[] {
  const role = identityOf(roleArn, TerraformStack.of(pool));
  return cluster._accessEntries.all
    .filter(({ key, holder }) => key === roleArn || identityOf(key, TerraformStack.of(holder)) === role)
    .map(({ holder, text }) => ({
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
