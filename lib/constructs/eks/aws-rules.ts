/** Rules for the props that many AWS constructs share. */
import { Rule } from '../../util/validator';
import * as is from '../terraform/rules';
import { isToken } from '../terraform/tokens';

const MAX_TAGS = 50;

export const roleArn: Rule = is.matching(
  /^arn:aws[a-z-]*:iam::\d{12}:role\/\S+$/,
  'the ARN of an IAM role, such as arn:aws:iam::111122223333:role/Admin',
);

export const policyArn: Rule = is.matching(
  /^arn:aws[a-z-]*:iam::(\d{12}|aws):policy\/\S+$/,
  'the ARN of an IAM policy, such as arn:aws:iam::111122223333:policy/Boundary',
);

export const nodePolicyArns: Rule = is.all(is.spelledOut(is.list(policyArn)), is.distinct);

export const kmsKeyArn: Rule = is.matching(
  /^arn:aws[a-z-]*:kms:[a-z0-9-]+:\d{12}:key\/\S+$/,
  'the ARN of a KMS key, not its id or an alias',
);

const subnetId: Rule = is.matching(/^subnet-\S+$/, 'a subnet id, which starts with subnet-');

export function subnetIds(min: number): Rule {
  return is.all(is.list(subnetId, { min }), is.distinct);
}

export const securityGroupId: Rule = is.matching(/^sg-\S+$/, 'a security group id, which starts with sg-');

/** Tags that IAM, EKS, EC2, KMS and CloudWatch Logs all accept. */
export const tags: Rule = is.all(
  is.map(
    is.matching(/^[\p{L}\p{Z}\p{N}_.:/=+\-@]{0,256}$/u, 'at most 256 letters, digits, spaces and _.:/=+-@'),
    is.matching(
      /^(?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]{1,128}$/iu,
      '1 to 128 letters, digits, spaces and _.:/=+-@ that do not start with aws:',
    ),
  ),
  is.such(`a map of at most ${MAX_TAGS} tags`, (value) => isToken(value) || Object.keys(value).length <= MAX_TAGS),
);

/** Why maps of tags, each within the limit, do not fit on one resource together. Tokens are not counted. */
export function tagCountProblem(resource: string, maps: ReadonlyArray<Record<string, string>>): string | undefined {
  const count = new Set(maps.flatMap((map) => (isToken(map) ? [] : Object.keys(map)))).size;
  return count > MAX_TAGS
    ? `${resource} would have ${count} tags, the cluster's and the library's included, and AWS takes ${MAX_TAGS}. Remove some.`
    : undefined;
}
