/** The labels, requirements and taints that a NodePool cannot have. */
import { NodeRequirement, RequirementOperator } from './requirements';
import {
  ARCH_LABEL,
  HOSTNAME_LABEL,
  LABEL_ALIASES,
  Labels,
  OS_LABEL,
  POOL_LABEL,
  REGION_LABEL,
  WINDOWS_BUILD_LABEL,
  ZONE_LABEL,
} from '../../../kubernetes/labels';
import { Taint } from '../../../kubernetes/taint';
import { EBS_ZONE_LABEL, ZONE_ID_LABEL } from '../../../readers/eks/labels';
import {
  AWS_GROUP,
  AWS_KEYS,
  CAPACITY_TYPE_LABEL,
  CORE_GROUP,
  INSTANCE,
  KEY_SINCE,
} from '../../../readers/karpenter/labels';
import { StartupTaint } from '../../../readers/nodes/startup-taint';
import { suggestion } from '../../../util/suggestion';
import { firstProblem } from '../../../util/validator';
import { taintsProblem } from '../../eks/nodes/label-rules';
import { KarpenterVersion } from '../version';

/** What to do in place of naming a key that the pool writes itself. */
const WRITTEN_BY_POOL = new Map([
  [ARCH_LABEL, 'Use architectures.'],
  [CAPACITY_TYPE_LABEL, 'Use capacityTypes.'],
  [POOL_LABEL, 'Use poolName.'],
  [OS_LABEL, 'Its nodes run Linux: remove it.'],
  [WINDOWS_BUILD_LABEL, 'Its nodes run Linux: remove it.'],
]);

/** Labels that describe the machine, so a pool can choose among their values but cannot set one. */
const WELL_KNOWN = new Set([...AWS_KEYS, INSTANCE.type, ZONE_LABEL, ZONE_ID_LABEL, REGION_LABEL]);

/** Like the CRD's rules, these match a domain by its plain suffix. */
const KUBERNETES_DOMAIN = /(kubernetes\.io|k8s\.io)$/;
const OPEN_KUBERNETES_DOMAIN = /(node\.kubernetes\.io|node-restriction\.kubernetes\.io|kops\.k8s\.io)$/;
const KUBERNETES_DOMAINS_SINCE = 9;
const INCLUSIVE_BOUNDS_SINCE = 9;

export function labelsProblem(labels: Labels, version: KarpenterVersion): string | undefined {
  return firstProblem(
    Object.keys(labels).filter((key) => key !== POOL_LABEL),
    (key) =>
      WELL_KNOWN.has(key)
        ? `The label ${key} describes the machine, and Karpenter sets it. Choose its values with requirements.`
        : keyProblem('The label', key, version),
  );
}

export function requirementsProblem(
  requirements: readonly NodeRequirement[],
  version: KarpenterVersion,
): string | undefined {
  return firstProblem(requirements, ({ key, operator }) => {
    const isInclusive = operator === RequirementOperator.GTE || operator === RequirementOperator.LTE;
    return (
      (WELL_KNOWN.has(key)
        ? version.featureProblem(`The requirement on ${key}`, KEY_SINCE.get(key) ?? 0)
        : keyProblem('The requirement on', key, version)) ??
      (isInclusive ? version.featureProblem(`The operator ${operator}`, INCLUSIVE_BOUNDS_SINCE) : undefined)
    );
  });
}

export function reservedTaintProblem(taints: readonly Taint[]): string | undefined {
  const own = taints.find(({ key }) => key.startsWith(`${CORE_GROUP}/`));
  return own
    ? `The taint ${own.key} is in the domain of those that Karpenter adds and removes itself. Use a key of your own.`
    : taintsProblem(taints.filter(({ key }) => key === StartupTaint.CLOUD_PROVIDER.key));
}

function keyProblem(subject: string, key: string, version: KarpenterVersion): string | undefined {
  const [domain] = key.split('/');
  const current = key === EBS_ZONE_LABEL ? ZONE_LABEL : LABEL_ALIASES.get(key);
  if (WRITTEN_BY_POOL.has(current ?? key)) {
    return `${subject} ${key} is one that the pool writes itself. ${WRITTEN_BY_POOL.get(current ?? key)}`;
  }
  if (current) {
    return `${subject} ${key} is another name for ${current}. Use that, in requirements.`;
  }
  if (key === HOSTNAME_LABEL) {
    return `${subject} ${key} is restricted, since each node has its own. Remove it.`;
  }
  if (domain.endsWith(AWS_GROUP)) {
    return `${subject} ${key} is in the restricted domain ${AWS_GROUP}. ${suggestion(key, AWS_KEYS)}`;
  }
  if (domain.endsWith(CORE_GROUP)) {
    return `${subject} ${key} is in the restricted domain ${CORE_GROUP}. Use a domain of your own.`;
  }
  const reserved = OPEN_KUBERNETES_DOMAIN.test(domain) ? undefined : KUBERNETES_DOMAIN.exec(domain)?.[0];
  return reserved && !version.has(KUBERNETES_DOMAINS_SINCE)
    ? `${subject} ${key} is in the domain ${reserved}, which is restricted before Karpenter ` +
        `1.${KUBERNETES_DOMAINS_SINCE}. Use a domain of your own, or a later chartVersion.`
    : undefined;
}
