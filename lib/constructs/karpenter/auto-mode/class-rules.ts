/** What a NodeClass may hold. AWS publishes no CRD of it, so these are the rules of the EKS user guide. */
import { fieldAt } from '../../../kubernetes/pod-template';
import { AUTO_MODE_GROUP } from '../../../readers/karpenter/auto-mode/labels';
import { CORE_GROUP } from '../../../readers/karpenter/labels';
import { isPlainObject } from '../../../util/collections';
import { typoOf } from '../../../util/suggestion';
import { firstProblem, Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import { ReservedTags } from '../launch/reserved-tags';

export const AUTO_MODE_TAGS = new ReservedTags('Auto Mode', [
  ...['provisioner-name', 'nodepool', 'nodeclaim', 'managed-by'].map((name) => `${CORE_GROUP}/${name}`),
  `${AUTO_MODE_GROUP}/nodeclass`,
]);

/** By the path of a field, the prop that writes it. */
const WRITTEN_FROM: Readonly<Record<string, string>> = {
  role: 'nodeRoleArn',
  tags: 'tags',
  'ephemeralStorage.size': 'diskSizeGib',
  'ephemeralStorage.kmsKeyID': 'diskKmsKeyArn',
  'advancedCompute.kubelet.maxPods': 'maxPods',
};

const OF_EC2_CLASS = ['amiFamily', 'amiSelectorTerms', 'blockDeviceMappings', 'kubelet', 'metadataOptions', 'userData'];

const terms = is.list(is.document, { min: 1 });

function choice(...values: string[]): Rule {
  return (value, name) => (isToken(value) ? undefined : is.oneOf(values)(value, name));
}

/** A block that has these fields among others. */
function having(fields: Readonly<Record<string, Rule>>): Rule {
  return is.all(is.spelledOut(is.document), (block, name) =>
    firstProblem(Object.keys(block), (key) =>
      Object.hasOwn(fields, key) && block[key] !== undefined ? fields[key](block[key], `${name}.${key}`) : undefined,
    ),
  );
}

const FIELDS: Readonly<Record<string, Rule>> = {
  advancedCompute: having({ kubelet: having({}) }),
  advancedNetworking: is.document,
  advancedSecurity: is.document,
  capacityReservationSelectorTerms: terms,
  certificateBundles: is.list(is.document),
  ephemeralStorage: having({ iops: is.integer(3000, 16_000), throughput: is.integer(125, 1000) }),
  instanceProfile: is.string,
  networkPolicy: choice('DefaultAllow', 'DefaultDeny'),
  networkPolicyEventLogs: choice('Disabled', 'Enabled'),
  placementGroupSelector: is.document,
  podSecurityGroupSelectorTerms: terms,
  podSubnetSelectorTerms: terms,
  securityGroupSelectorTerms: terms,
  snatPolicy: choice('Random', 'Disabled'),
  subnetSelectorTerms: terms,
};

/** A field that is new to the library passes, unless it looks like a typo. */
const hasOwnFields: Rule = (spec, name) =>
  firstProblem(Object.entries(WRITTEN_FROM), ([path, prop]) =>
    fieldAt(spec, path.split('.')) === undefined
      ? undefined
      : `${name}.${path} is written from a prop, which synth checks. Use ${prop}.`,
  ) ??
  firstProblem(unknownFieldsOf(spec), (key) => {
    const meant = typoOf(key, Object.keys(FIELDS));
    return OF_EC2_CLASS.includes(key)
      ? `${name}.${key} is a field of Karpenter's EC2NodeClass, and Auto Mode's NodeClass lacks it. Remove it.`
      : meant && `${name}.${key} is no field of a NodeClass. Did you mean ${meant}?`;
  });

const pairsPodNetwork: Rule = (spec, name) =>
  (spec.podSubnetSelectorTerms === undefined) === (spec.podSecurityGroupSelectorTerms === undefined)
    ? undefined
    : `${name} has only one of podSubnetSelectorTerms and podSecurityGroupSelectorTerms. Give both, or neither.`;

export const nodeClassSpecRule: Rule = is.all(having(FIELDS), hasOwnFields, pairsPodNetwork);

export function unknownFieldsOf(spec: unknown): string[] {
  return isPlainObject(spec) && !isToken(spec) ? Object.keys(spec).filter((key) => !Object.hasOwn(FIELDS, key)) : [];
}
