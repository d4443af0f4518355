/** What is kept by hand about the fields of Karpenter's CRDs. Their names, types and bounds are in the table. */
import { FieldNotes } from './schema-rule';
import { firstProblem, Rule } from '../../../util/validator';
import * as rules from '../../cluster/scheduling-rules';
import { OsFamily } from '../../eks/nodes/machine-image';
import * as is from '../../terraform/rules';
import { containsToken, isToken } from '../../terraform/tokens';
import { MAX_INT32 } from '../launch/formats';

export const CUSTOM_FAMILY = 'Custom';

export const NODE_POOL_NOTES: FieldNotes = {
  writtenFrom: {
    'spec.disruption': 'disruption',
    'spec.limits': 'limits',
    'spec.template.metadata.labels': 'labels',
    'spec.template.spec.expireAfter': 'expireAfter',
    'spec.template.spec.nodeClassRef': 'nodeClassSpec',
    'spec.template.spec.requirements': 'requirements',
    'spec.template.spec.startupTaints': 'startupTaints',
    'spec.template.spec.taints': 'taints',
    'spec.template.spec.terminationGracePeriod': 'terminationGracePeriod',
    'spec.weight': 'weight',
  },
  since: { 'spec.replicas': 8 },
  // The rules that tie replicas to weight and limits need the props, so the pool's plan has them.
  cel: {},
  usable: {
    // The check counts the pool's nodes. The schema says int64, but the scale subresource holds it to 32 bits.
    'spec.replicas': is.resolved(is.integer(0, MAX_INT32)),
    // They become the annotations of a NodeClaim, whose keys the API server does check.
    'spec.template.metadata.annotations': is.map(is.text, rules.labelKey),
  },
};

const notEmpty: Rule = (value, name) =>
  isToken(value) || Object.keys(value).length > 0 ? undefined : `${name} has 0 entries; give it at least 1.`;

const selectorTags: Rule = is.map(is.string, is.string);

const interfaces: Rule = is.all(
  holds(
    'lacks the interface of type "interface" at device 0 of card 0',
    (list: any[]) =>
      list.length === 0 ||
      list.some((each) => each.interfaceType === 'interface' && !each.deviceIndex && !each.networkCardIndex),
  ),
  (list: any[], name) =>
    containsToken(list)
      ? undefined
      : is.distinct(
          list.flatMap(({ networkCardIndex: card, deviceIndex, interfaceType }) => [
            `device ${deviceIndex} of card ${card}`,
            ...(interfaceType === 'efa-only' ? [`an efa-only interface on card ${card}`] : []),
          ]),
          name,
        ),
);

export const NODE_CLASS_NOTES: FieldNotes = {
  writtenFrom: {
    'spec.amiSelectorTerms[].alias': 'images',
    'spec.kubelet': 'kubelet or maxPods',
    'spec.metadataOptions.httpPutResponseHopLimit': 'metadataHopLimit',
    'spec.role': "Karpenter's nodeRoleArn",
    'spec.tags': 'tags',
  },

  since: {
    'spec.amiSelectorTerms[].ssmParameter': 4,
    'spec.blockDeviceMappings[].ebs.volumeInitializationRate': 5,
    'spec.capacityReservationSelectorTerms': 3,
    'spec.capacityReservationSelectorTerms[].instanceMatchCriteria': 8,
    'spec.connectionTracking': 13,
    'spec.cpuOptions': 13,
    'spec.ipPrefixCount': 8,
    'spec.networkInterfaces': 11,
    'spec.placementGroupSelector': 11,
  },

  // Where the CRD lets one sound term excuse the others, each term is held to the rule here.
  cel: {
    'spec.amiSelectorTerms[]': is.all(someOf('id', 'name', 'ssmParameter', 'tags'), alone('id')),
    'spec.amiSelectorTerms[].tags': selectorTags,
    'spec.blockDeviceMappings': holds(
      'has two root volumes',
      (disks: any[]) => disks.filter((disk) => disk.rootVolume).length <= 1,
    ),
    'spec.blockDeviceMappings[].ebs': is.all(
      someOf('volumeSize', 'snapshotID'),
      holds(
        'has volumeInitializationRate, which needs snapshotID',
        (disk) => !disk.volumeInitializationRate || disk.snapshotID,
      ),
    ),
    'spec.capacityReservationSelectorTerms[]': is.all(someOf('id', 'instanceMatchCriteria', 'tags'), alone('id')),
    'spec.capacityReservationSelectorTerms[].tags': selectorTags,
    'spec.connectionTracking': someOf('tcpEstablishedTimeout', 'udpStreamTimeout', 'udpTimeout'),
    'spec.instanceProfile': is.string,
    'spec.networkInterfaces': interfaces,
    'spec.placementGroupSelector': is.all(someOf('id', 'name'), alone('id')),
    'spec.securityGroupSelectorTerms': notEmpty,
    'spec.securityGroupSelectorTerms[]': is.all(someOf('id', 'name', 'tags'), alone('id', 'name')),
    'spec.securityGroupSelectorTerms[].tags': selectorTags,
    'spec.subnetSelectorTerms': notEmpty,
    'spec.subnetSelectorTerms[]': is.all(someOf('id', 'tags'), alone('id')),
    'spec.subnetSelectorTerms[].tags': selectorTags,
  },

  usable: {
    // The library makes Linux nodes only.
    'spec.amiFamily': is.oneOf([OsFamily.AL2023, OsFamily.BOTTLEROCKET, OsFamily.AL2, CUSTOM_FAMILY]),
    'spec.amiSelectorTerms[]': alone('ssmParameter'),

    // The CRD's patterns for these ids match anywhere in the text.
    'spec.amiSelectorTerms[].id': id('ami'),
    'spec.securityGroupSelectorTerms[].id': id('sg'),
    'spec.subnetSelectorTerms[].id': id('subnet'),

    // What a launch template needs of a disk. The CRD's pattern takes a unit with no number.
    'spec.blockDeviceMappings[]': allOf('deviceName', 'ebs'),
    'spec.blockDeviceMappings[].ebs.iops': is.integer(1, MAX_INT32),
    'spec.blockDeviceMappings[].ebs.throughput': is.integer(1, MAX_INT32),
    'spec.blockDeviceMappings[].ebs.volumeSize': is.matching(
      /^\d+[GT]i?$/,
      'a size in Gi, G, Ti or T, such as "100Gi"',
    ),

    // An empty value says nothing, so the term would select more than was meant, or the setting be lost.
    ...forPaths(notEmpty, [
      'spec.amiSelectorTerms[].tags',
      'spec.blockDeviceMappings',
      'spec.capacityReservationSelectorTerms',
      'spec.capacityReservationSelectorTerms[].tags',
      'spec.networkInterfaces',
      'spec.securityGroupSelectorTerms[].tags',
      'spec.subnetSelectorTerms[].tags',
    ]),
    ...forPaths(is.string, [
      'spec.amiSelectorTerms[].name',
      'spec.amiSelectorTerms[].owner',
      'spec.amiSelectorTerms[].ssmParameter',
      'spec.blockDeviceMappings[].deviceName',
      'spec.blockDeviceMappings[].ebs.kmsKeyID',
      'spec.blockDeviceMappings[].ebs.snapshotID',
      'spec.context',
      'spec.securityGroupSelectorTerms[].name',
    ]),
  },
};

function forPaths(rule: Rule, paths: readonly string[]): Record<string, Rule> {
  return Object.fromEntries(paths.map((path) => [path, rule]));
}

function id(prefix: string): Rule {
  return is.matching(new RegExp(`^${prefix}-[0-9a-z]+$`), `an id that starts with ${prefix}-`);
}

/** A rule across the members of a value, which is skipped if it holds a token. */
function holds(fault: string, test: (value: any) => unknown): Rule {
  return (value, name) => (containsToken(value) || test(value) ? undefined : `${name} ${fault}. Correct that.`);
}

function allOf(...keys: string[]): Rule {
  return (value, name) =>
    firstProblem(keys, (key) => (key in value ? undefined : `${name}.${key} is required. Add it.`));
}

function someOf(...keys: string[]): Rule {
  return (value, name) => (keys.some((key) => key in value) ? undefined : `${name} needs one of ${keys.join(', ')}.`);
}

function alone(...keys: string[]): Rule {
  return (value, name) => {
    const key = keys.find((each) => each in value && Object.keys(value).length > 1);
    return key && `${name} has ${key} beside other fields, and it must stand alone. Remove the others.`;
  };
}
