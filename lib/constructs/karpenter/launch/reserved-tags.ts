import { Rule } from '../../../util/validator';
import * as aws from '../../eks/aws-rules';
import { call, expression } from '../../terraform/expression';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';

export const CLUSTER_NAME_TAG = 'eks:eks-cluster-name';
export const OWNER_TAG_PREFIX = 'kubernetes.io/cluster';
export const NODE_CLAIM_TAG = 'karpenter.sh/nodeclaim';

/** The tags that whatever launches a pool's nodes sets itself, and refuses in a class. */
export class ReservedTags {
  /** For a pool's own tags. */
  public readonly rule: Rule;
  /** Terraform reads it too. */
  private readonly pattern: RegExp;

  /** The tags that start with `OWNER_TAG_PREFIX` are reserved beside `keys`. */
  constructor(owner: string, keys: readonly string[]) {
    this.pattern = new RegExp(`^(${OWNER_TAG_PREFIX}.*|${keys.join('|')})$`.replace(/\.(?!\*)/g, '[.]'));
    const isFree = is.valid((key) => (this.pattern.test(key) ? `${owner} sets that tag itself` : undefined));
    this.rule = is.all(aws.tags, is.map(is.text, isFree));
  }

  /** The cluster's tags are meant for all its resources, so those that are reserved are left out, not refused. */
  public merged(shared: Record<string, string>, own: Record<string, string> = {}): unknown {
    const allowed = isToken(shared)
      ? expression`{ for key, value in ${shared} : key => value if !can(regex(${this.pattern.source}, key)) }`
      : Object.fromEntries(Object.entries(shared).filter(([key]) => !this.pattern.test(key)));
    if (isToken(allowed) || isToken(own)) {
      return call('merge', allowed, own);
    }
    const tags = { ...allowed, ...own };
    return Object.keys(tags).length > 0 ? tags : undefined;
  }
}
