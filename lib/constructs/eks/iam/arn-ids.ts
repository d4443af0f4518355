import { createHash } from 'node:crypto';
import { isToken } from '../../terraform/tokens';

/**
 * ARNs by a construct id that follows the ARN and not its place in the list: a grant that changes its Terraform
 * address is made and removed at once, which can leave it removed. Only a token has nothing but its place.
 */
export function byStableId(arns: readonly string[], tokenPrefix: string): Map<string, string> {
  const digest = (arn: string): string => createHash('sha256').update(arn).digest('hex').slice(0, 8);
  const idOf = (arn: string): string => lastPartOf(arn) + (arn.includes(':iam::aws:') ? '' : digest(arn));
  return new Map([
    ...arns.filter((arn) => !isToken(arn)).map((arn) => [idOf(arn), arn] as const),
    ...arns.filter(isToken).map((arn, index) => [`${tokenPrefix}${index}`, arn] as const),
  ]);
}

/** A name without its path. */
export function lastPartOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
