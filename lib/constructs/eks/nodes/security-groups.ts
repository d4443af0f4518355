import { Token } from 'cdktf';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { ACKNOWLEDGE } from '../../../model/remarks';
import { unique } from '../../../util/collections';
import { listText } from '../../../util/wording';
import { PoolPart } from '../../cluster/part';
import { call } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

/** The security groups that all the nodes of one cluster share, managed and Karpenter's alike. */
export class NodeSecurityGroups {
  private readonly poolNames = new Set<string>();

  constructor(
    private readonly cluster: { readonly clusterSecurityGroupId: string },
    /** The cluster's `nodeSecurityGroupIds`. */
    public readonly given?: string[],
  ) {}

  /** All the groups of a pool's nodes. The result may be a token. */
  public attachTo(poolName: string, own: string[] = []): string[] {
    this.poolNames.add(poolName);
    const shared = this.given ?? [this.cluster.clusterSecurityGroupId];
    return isToken(shared) || isToken(own) ? Token.asList(call('setunion', shared, own)) : unique([...shared, ...own]);
  }

  /** Call it at synth: pools of either kind can come later. */
  public findings(pools: readonly PoolPart[], allPoolsDeclared: boolean): StatedFinding[] {
    const added = pools.filter(({ install, name }) => install && this.poolNames.has(name));
    const existing = pools.filter(({ install, declared }) => !install && (declared.size !== 0 || declared.autoscaled));
    if (this.given || added.length === 0 || (existing.length === 0 && allPoolsDeclared)) {
      return [];
    }
    const names = (parts: readonly PoolPart[]): string => listText(parts.map(({ name }) => name));
    return [
      {
        code: FindingCode.NODE_SECURITY_GROUP_UNKNOWN,
        severity: Severity.WARNING,
        headline: `The new nodes (${names(added)}) and the existing ones (${names(existing) || 'not declared'}) may not reach each other.`,
        details: [
          'The new nodes get the cluster security group, and terraform-aws-eks gives its nodes another in its place.',
          'Without a group in common, nodes turn Ready, but pods cannot reach DNS or each other across the two sets.',
        ],
        fix:
          "set the cluster's nodeSecurityGroupIds to the group of the existing nodes (the module's " +
          `node_security_group_id). If they have the cluster security group, ${ACKNOWLEDGE}.`,
      },
    ];
  }
}
