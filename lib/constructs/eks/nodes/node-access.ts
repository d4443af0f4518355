import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Reservation } from '../../cluster/reservations';
import { resolveAlike } from '../../terraform/tokens';
import { AccessEntry } from '../access-entry';
import { EksCluster } from '../eks-cluster';

/** EKS makes the access entry of a node group's role, so nothing else may. Ask at synth: entries can come later. */
export function nodeAccessProblems(pool: IConstruct, cluster: EksCluster, roleArn: string): string[] {
  const stack = TerraformStack.of(pool);
  const isForRole = ({ key, holder }: Reservation): boolean =>
    key === roleArn || (TerraformStack.of(holder) === stack && resolveAlike(stack, key, roleArn));
  return cluster._accessEntries.all
    .filter(isForRole)
    .map(({ holder, text }) =>
      holder === cluster || holder instanceof AccessEntry
        ? `The role of its nodes has ${text}, through which no node can join. ` +
          "Remove that entry: EKS makes a node role's own."
        : `The role of its nodes has ${text}, but EKS makes the entry of a node group's role, and allows a role one. ` +
          "Give each a role of its own, or set Karpenter's createNodeAccessEntry to false beside its nodeRoleArn.",
    );
}
