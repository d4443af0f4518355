/** A pool is planned in the labels of Karpenter's AWS provider, and written in those of Auto Mode. */
import { Labels, OS_LABEL } from '../../../kubernetes/labels';
import { COMPUTE_TYPE_LABEL } from '../../../readers/eks/labels';
import { AUTO_MODE_GROUP, autoModeKeyOf, ec2KeyOf } from '../../../readers/karpenter/auto-mode/labels';
import { AWS_GROUP, AWS_KEYS, INSTANCE } from '../../../readers/karpenter/labels';
import { typoOf } from '../../../util/suggestion';
import { firstProblem } from '../../../util/validator';
import { NodeRequirement, PoolRequirement } from '../launch/requirements';

const NEURON_CATEGORIES = ['inf', 'trn'];

/** The user guide lists none of the others. */
const KEYS = AWS_KEYS.filter((key) => !/accelerator|capability|clock-speed|tenancy/.test(key)).map(autoModeKeyOf);

export function autoModeKeysProblem(labels: Labels, requirements: readonly NodeRequirement[]): string | undefined {
  return (
    firstProblem(Object.keys(labels), (key) =>
      [AUTO_MODE_GROUP, AWS_GROUP].some((domain) => isIn(domain, key))
        ? `The label ${key} is in a domain of AWS's own labels. Use a domain of your own, or choose machines with requirements.`
        : undefined,
    ) ?? firstProblem(requirements, ({ key }) => requiredKeyProblem(key))
  );
}

/** It may be newer than the library. */
export function isUnlistedKey(key: string): boolean {
  return isIn(AUTO_MODE_GROUP, key) && !KEYS.includes(key);
}

export function inKarpentersLabels(requirement: NodeRequirement): NodeRequirement {
  return KEYS.includes(requirement.key) ? { ...requirement, key: ec2KeyOf(requirement.key) } : requirement;
}

/** Auto Mode has no label of the operating system to require, and none of a Neuron device. */
export function inAutoModesLabels(requirement: PoolRequirement): PoolRequirement[] {
  const { key, operator } = requirement;
  if (key === INSTANCE.acceleratorManufacturer) {
    const byCategory = { key: INSTANCE.category, operator: operator === 'In' ? 'In' : 'NotIn' };
    return inAutoModesLabels({ ...requirement, ...byCategory, values: NEURON_CATEGORIES });
  }
  return key === OS_LABEL ? [] : [{ ...requirement, key: autoModeKeyOf(key) }];
}

/** For the message of a refusal. */
export function inAutoModesWords(text: string): string {
  return text.replaceAll(`${AWS_GROUP}/`, `${AUTO_MODE_GROUP}/`);
}

function requiredKeyProblem(key: string): string | undefined {
  if (key === COMPUTE_TYPE_LABEL) {
    return `The requirement on ${key} has no effect: every node of Auto Mode has that label. Remove it.`;
  }
  const meant = typoOf(autoModeKeyOf(key), KEYS);
  if (isIn(AWS_GROUP, key)) {
    return `The requirement on ${key} names a label of your own Karpenter's nodes. Use ${meant ?? `a label of ${AUTO_MODE_GROUP}`}.`;
  }
  return meant && isUnlistedKey(key) ? `Auto Mode has no label ${key}. Did you mean ${meant}?` : undefined;
}

function isIn(domain: string, key: string): boolean {
  return key.includes('/') && key.split('/')[0].endsWith(domain);
}
