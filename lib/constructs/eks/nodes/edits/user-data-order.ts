import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { taintText } from '../../../../kubernetes/taint';
import { isPlainObject, sortedBy } from '../../../../util/collections';
import { call, expression } from '../../../terraform/expression';
import { Memo } from '../../../terraform/memo';
import { base64 } from '../../../terraform/text';
import { containsToken, isToken } from '../../../terraform/tokens';
import { NodeGroupPlan } from '../node-group-plan';
import { UserDataRequest, userDataText } from '../user-data/user-data';

/**
 * The user data in base64. Labels, taints and settings in another order leave it as it was, so no node is replaced.
 *
 * Sorting them would change the user data of live groups. So Terraform keeps the text until its sorted form changes.
 */
export function stableUserData(pool: Construct, plan: NodeGroupPlan): string | undefined {
  const encoded = plan.userData && base64(plan.userData);
  if (!encoded || !canBeReordered(plan)) {
    return encoded;
  }
  const sorted = userDataText(plan.image.family, inOrder(plan.userDataRequest))!;
  const kept = new Memo(pool, 'UserData', { value: encoded });
  kept.addOverride('triggers_replace', call('sha256', base64(sorted)));
  // The text stays in the template's own argument too, where users' tests and policy tools look for it.
  return Token.asString(expression`try(${kept.value}, ${encoded})`);
}

function canBeReordered({ options, userDataRequest: { join } }: NodeGroupPlan): boolean {
  const { labels = {}, taints = [], startupTaints = [], kubeletConfig, bottlerocketSettings } = options;
  const joined = join ? [Object.keys(labels), taints, startupTaints] : [];
  const settings = [kubeletConfig, bottlerocketSettings];
  // A token here may be a secret, and a plan shows the `output` of a terraform_data even if its input is sensitive.
  const mayBeSecret = containsToken([settings, options.scripts, options.kubeletFlags]);
  return !mayBeSecret && (joined.some(({ length }) => length > 1) || settings.some(hasSeveralKeys));
}

function hasSeveralKeys(value: unknown): boolean {
  const members = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return (isPlainObject(value) && members.length > 1) || members.some(hasSeveralKeys);
}

function inOrder(request: UserDataRequest): UserDataRequest {
  const { join, kubeletConfig, bottlerocketSettings } = request;
  return {
    ...request,
    join: join && { ...join, labels: withSortedKeys(join.labels), taints: sortedBy(join.taints, taintText) },
    kubeletConfig: withSortedKeys(kubeletConfig),
    bottlerocketSettings: withSortedKeys(bottlerocketSettings),
  };
}

function withSortedKeys<T>(value: T): T {
  if (Array.isArray(value)) {
    return value.map(withSortedKeys) as T;
  }
  if (!isPlainObject(value) || isToken(value)) {
    return value;
  }
  const entries = sortedBy(Object.entries(value), ([key]) => key);
  return Object.fromEntries(entries.map(([key, item]) => [key, withSortedKeys(item)])) as T;
}
