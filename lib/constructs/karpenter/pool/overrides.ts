/**
 * What `nodePoolSpec` and `nodeClassSpec` may hold: the fields of the CRDs that no prop covers.
 *
 * The API server drops a field that it does not know without a word, so synth must know them.
 */
import { MAX_INT32 } from './kubelet';
import type { KarpenterNodePoolProps } from './props';
import { isPlainObject } from '../../../util/collections';
import { firstProblem, RequiredRule, Rule } from '../../../util/validator';
import * as rules from '../../cluster/scheduling-rules';
import { OsFamily } from '../../eks/nodes/machine-image';
import { USER_DATA_FIELDS } from '../../eks/nodes/user-data/options';
import * as is from '../../terraform/rules';
import { containsToken, copyOf, isToken } from '../../terraform/tokens';
import { KarpenterVersion } from '../version';

export const MAX_TERMS = 30;
export const CUSTOM_FAMILY = 'Custom';

const UNREGISTERED_TAINT = 'karpenter.sh/unregistered';

type Members = Record<string, Rule | RequiredRule>;

/** The props whose work a field of `nodeClassSpec` takes over. */
const REPLACES: Readonly<Record<string, readonly string[]>> = {
  amiSelectorTerms: ['images'],
  blockDeviceMappings: ['diskSizeGib', 'diskKmsKeyArn'],
  securityGroupSelectorTerms: ['securityGroupIds'],
  subnetSelectorTerms: ['subnetIds'],
  userData: Object.keys(USER_DATA_FIELDS),
};

/** Why the API server would refuse or drop a part of the two overrides, or Karpenter could not use it. */
export function overridesProblem(props: KarpenterNodePoolProps, version: KarpenterVersion): string | undefined {
  const { nodePoolSpec = {}, nodeClassSpec = {} } = copyOf(props);
  return (
    nodePoolRule(version)(nodePoolSpec, 'nodePoolSpec') ??
    nodeClassRule(version)(nodeClassSpec, 'nodeClassSpec') ??
    firstProblem(Object.keys(REPLACES), (field) => {
      const prop = REPLACES[field].find((name) => props[name as keyof KarpenterNodePoolProps] !== undefined);
      return prop && field in nodeClassSpec ? `nodeClassSpec.${field} replaces ${prop}. Give only one.` : undefined;
    }) ??
    imageFamilyProblem(nodeClassSpec)
  );
}

function imageFamilyProblem({ amiFamily, amiSelectorTerms, userData = '' }: Record<string, any>): string | undefined {
  if (amiSelectorTerms && !amiFamily) {
    return 'nodeClassSpec.amiSelectorTerms needs amiFamily, which decides the user data. Add it.';
  }
  if (amiFamily && amiFamily !== CUSTOM_FAMILY && !amiSelectorTerms) {
    return 'nodeClassSpec.amiFamily is for amiSelectorTerms of your own. Otherwise, images decides the family.';
  }
  return amiFamily === CUSTOM_FAMILY && !isToken(userData) && !userData.includes(UNREGISTERED_TAINT)
    ? `With the amiFamily Custom, nodeClassSpec.userData must join the node with the taint ${UNREGISTERED_TAINT}:NoExecute. Add that.`
    : undefined;
}

function nodePoolRule(version: KarpenterVersion): Rule {
  const byProp = (...names: string[]): Record<string, string> => Object.fromEntries(names.map((name) => [name, name]));
  const metadata = part(version, { annotations: is.map(is.text, rules.labelKey) }, byProp('labels'));
  const spec = part(
    version,
    {},
    {
      ...byProp('requirements', 'taints', 'startupTaints', 'expireAfter', 'terminationGracePeriod'),
      nodeClassRef: 'nodeClassSpec',
    },
  );
  return part(
    version,
    {
      replicas: since(version, 8, is.resolved(is.integer(0, MAX_INT32))),
      template: part(version, { metadata, spec }),
    },
    byProp('disruption', 'limits', 'weight'),
  );
}

function nodeClassRule(version: KarpenterVersion): Rule {
  const object = (members: Members, ...more: Rule[]): Rule => is.all(part(version, members), ...more);
  const from = (minor: number, rule: Rule): Rule => since(version, minor, rule);
  const terms = (term: Rule): Rule => is.list(term, { min: 1, max: MAX_TERMS });
  const id = (prefix: string): Rule =>
    is.matching(new RegExp(`^${prefix}-[0-9a-z]+$`), `an id that starts with ${prefix}-`);
  const switched = is.oneOf(['enabled', 'disabled']);
  const index = is.integer(0, MAX_INT32);
  const tags = is.all(
    is.map(is.string, is.string),
    is.such(
      '1 to 20 tags',
      (value) => isToken(value) || (Object.keys(value).length > 0 && Object.keys(value).length <= 20),
    ),
  );

  const imageTerm = is.all(
    part(
      version,
      { id: id('ami'), name: is.string, owner: is.string, ssmParameter: from(4, is.string), tags },
      { alias: 'images' },
    ),
    someOf('id', 'name', 'ssmParameter', 'tags'),
    alone('id', 'ssmParameter'),
  );
  const ebs = object(
    {
      deleteOnTermination: is.boolean,
      encrypted: is.boolean,
      iops: is.integer(1, MAX_INT32),
      kmsKeyID: is.string,
      snapshotID: is.string,
      throughput: is.integer(1, MAX_INT32),
      volumeInitializationRate: from(5, is.integer(100, 300)),
      volumeSize: is.matching(
        /^(([1-9]\d{0,3}|[1-4]\d{4}|5[0-8]\d{3})Gi?|([1-9]|[1-5][0-7])Ti|([1-9]|[1-5]\d|6[0-4])T)$/,
        'a size in Gi, G, Ti or T that EBS offers, such as "100Gi"',
      ),
      volumeType: is.oneOf(['standard', 'io1', 'io2', 'gp2', 'sc1', 'st1', 'gp3']),
    },
    someOf('volumeSize', 'snapshotID'),
    holds(
      'has volumeInitializationRate, which needs snapshotID',
      (disk) => !disk.volumeInitializationRate || disk.snapshotID,
    ),
  );
  const networkInterface = object({
    deviceIndex: is.required(index),
    interfaceType: is.required(is.oneOf(['interface', 'efa-only'])),
    networkCardIndex: is.required(index),
  });
  const reservationTerm = object(
    {
      id: id('cr'),
      instanceMatchCriteria: from(8, is.oneOf(['open', 'targeted'])),
      ownerID: is.matching(/^\d{12}$/, 'an account id'),
      tags,
    },
    someOf('id', 'instanceMatchCriteria', 'tags'),
    alone('id'),
  );
  const timeouts = {
    tcpEstablishedTimeout: is.integer(60, 432_000),
    udpStreamTimeout: is.integer(60, 180),
    udpTimeout: is.integer(30, 60),
  };

  const members: Members = {
    amiFamily: is.oneOf([OsFamily.AL2023, OsFamily.BOTTLEROCKET, OsFamily.AL2, CUSTOM_FAMILY]),
    amiSelectorTerms: terms(imageTerm),
    associatePublicIPAddress: is.boolean,
    blockDeviceMappings: is.all(
      is.list(object({ deviceName: is.required(is.string), ebs: is.required(ebs), rootVolume: is.boolean }), {
        min: 1,
        max: 50,
      }),
      holds('has two root volumes', (disks) => disks.filter((disk: any) => disk.rootVolume).length <= 1),
    ),
    capacityReservationSelectorTerms: from(3, terms(reservationTerm)),
    connectionTracking: from(13, object(timeouts, someOf(...Object.keys(timeouts)))),
    context: is.string,
    cpuOptions: from(13, object({ nestedVirtualization: switched })),
    detailedMonitoring: is.boolean,
    instanceProfile: is.string,
    instanceStorePolicy: is.oneOf(['RAID0']),
    ipPrefixCount: from(8, index),
    metadataOptions: part(
      version,
      { httpEndpoint: switched, httpProtocolIPv6: switched, httpTokens: is.oneOf(['required', 'optional']) },
      { httpPutResponseHopLimit: 'metadataHopLimit' },
    ),
    networkInterfaces: from(11, is.all(is.list(networkInterface, { min: 1, max: 150 }), interfacesRule)),
    placementGroupSelector: from(11, object({ id: id('pg'), name: is.string }, someOf('id', 'name'), alone('id'))),
    securityGroupSelectorTerms: terms(
      object({ id: id('sg'), name: is.string, tags }, someOf('id', 'name', 'tags'), alone('id', 'name')),
    ),
    subnetSelectorTerms: terms(object({ id: id('subnet'), tags }, someOf('id', 'tags'), alone('id'))),
    userData: is.text,
  };
  return part(version, members, { kubelet: 'kubelet or maxPods', role: "Karpenter's nodeRoleArn", tags: 'tags' });
}

const interfacesRule: Rule = is.all(
  holds('lacks the interface of type "interface" at device 0 of card 0', (list: any[]) =>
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

/** An object of a CRD. `byProp` names the prop for each field that has one. A newer Karpenter may have more fields. */
function part(version: KarpenterVersion, members: Members, byProp: Record<string, string> = {}): Rule {
  const rule = is.struct<any>(members as never);
  return (value, name) => {
    if (!isPlainObject(value) || isToken(value)) {
      return rule(value, name);
    }
    const taken = Object.keys(value).find((key) => Object.hasOwn(byProp, key));
    const judged = Object.entries(value).filter(([key]) => !version.mayBeNewer || Object.hasOwn(members, key));
    return taken
      ? `${name}.${taken} is written from a prop, which synth checks. Use ${byProp[taken]}.`
      : rule(Object.fromEntries(judged), name);
  };
}

function since(version: KarpenterVersion, minor: number, rule: Rule): Rule {
  return is.all((_value, name) => version.featureProblem(name, minor), rule);
}

/** A rule across the members of a value, which is not judged if it holds a token. */
function holds(fault: string, test: (value: any) => unknown): Rule {
  return (value, name) => (containsToken(value) || test(value) ? undefined : `${name} ${fault}. Correct that.`);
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
