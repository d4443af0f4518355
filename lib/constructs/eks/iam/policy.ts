import { Rule } from '../../../util/validator';
import { PolicyEffect, PolicyStatement } from '../../addons/pod-identity-options';
import * as is from '../../terraform/rules';
import { jsonText, escapeTemplate } from '../../terraform/text';

export { PolicyEffect, type PolicyStatement };

export const statementRule: Rule = is.struct<PolicyStatement>({
  actions: is.required(is.list(is.matching(/^(\*|[\w-]+:[\w*?-]+)$/, 'an action, such as s3:GetObject'), { min: 1 })),
  resources: is.required(is.list(is.matching(/^(\*$|arn:)/, 'an ARN or *'), { min: 1 })),
  sid: is.matching(/^[A-Za-z0-9]+$/, 'letters and digits'),
  effect: is.oneOf(PolicyEffect),
  conditions: is.map(is.document),
});

/** A policy document, ready as an argument of a resource. */
export function policyDocument(statements: readonly PolicyStatement[]): string {
  return iamDocument(
    statements.map(({ sid, effect, actions, resources, conditions }) => ({
      Sid: sid,
      Effect: effect ?? PolicyEffect.ALLOW,
      Action: actions,
      Resource: resources,
      Condition: conditions,
    })),
  );
}

/** A document of statements in IAM's own spelling, ready as an argument of a resource. */
export function iamDocument(statements: readonly object[]): string {
  return escapeTemplate(jsonText({ Version: '2012-10-17', Statement: statements }));
}
