/** Reads a NodePool whose machines are not EC2's: all but its instance types is there to read. */
import { nodeMetadataOf, nodeSpecOf } from './fields';
import { CAPACITY_TYPE_LABEL } from './labels';
import { allows, launchFactsOf, nodePoolLabels, requirementsAt, templateRulesOf } from './node-pool';
import { Architecture } from '../../kubernetes/architecture';
import { ANY_VALUE_OR_NONE, labelsMeeting, UNKNOWN_LABEL } from '../../kubernetes/label-values';
import { ARCH_LABEL, INSTANCE_TYPE_LABEL, OS_LABEL, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { PoolFacts } from '../../model/pool';
import { UNKNOWN } from '../../util/unknown';
import { ANY_HOSTS, anyChoice, kubeletLabels } from '../nodes/labels';
import { Arguments, labelsAt } from '../terraform/language/arguments';

/** Every provider gives its nodes these. */
const WELL_KNOWN = [ZONE_LABEL, REGION_LABEL, INSTANCE_TYPE_LABEL, CAPACITY_TYPE_LABEL];

const ANY_TYPE = { ...anyChoice(), capacity: { cpu: UNKNOWN, memory: UNKNOWN } } as const;

/** `group` is the API group of its class, in which the provider labels its types. */
export function readOtherCloudsPool(nodePool: Arguments, group: string): PoolFacts {
  const required = labelsMeeting([
    ...requirementsAt(nodeSpecOf(nodePool)),
    ...WELL_KNOWN.map((key) => ({ key, operator: 'Exists' })),
  ]);

  const os = allows(required, OS_LABEL, 'linux') ? 'linux' : 'windows';
  const zones = [{ name: UNKNOWN, labels: { [ZONE_LABEL]: required[ZONE_LABEL] } }];
  const templates = Object.values(Architecture)
    .filter((architecture) => allows(required, ARCH_LABEL, architecture))
    .map((architecture) => {
      const labels = {
        [`${group}/*`]: ANY_VALUE_OR_NONE,
        // The cloud may add any label that has a domain.
        '*/*': UNKNOWN_LABEL,
        ...required,
        ...labelsAt(nodeMetadataOf(nodePool), 'labels'),
        ...kubeletLabels(architecture, os),
        ...nodePoolLabels(nodePool),
      };
      return {
        ...templateRulesOf(nodePool),
        architecture,
        os,
        nodes: { labels, types: [ANY_TYPE], zones, hosts: ANY_HOSTS },
      };
    });
  return { ...launchFactsOf([nodePool]), templates };
}
