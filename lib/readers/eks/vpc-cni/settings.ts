/** Reads how the VPC CNI is set up: from the values of its add-on or its chart, which are alike, or from its objects. */
import { ClusterObject, ofKind, VpcCniSettings } from '../../../model/objects';
import { PodModel, podText } from '../../../model/workload';
import { isPlainObject } from '../../../util/collections';
import { OrUnknown, UNKNOWN } from '../../../util/unknown';
import { readMasked } from '../../charts/values/masked-values';
import { KubernetesObject } from '../../manifests/objects';
import { PodAddressing } from '../pod-network';

export const CUSTOM_NETWORKING = 'AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG';
export const ENI_CONFIG_LABEL = 'ENI_CONFIG_LABEL_DEF';
export const PREFIX_DELEGATION = 'ENABLE_PREFIX_DELEGATION';
export const WINDOWS_IPAM = 'enableWindowsIpam';
const WINDOWS_PREFIXES = 'enableWindowsPrefixDelegation';
export const CNI_CONFIG_MAP = 'amazon-vpc-cni';

export function isAwsNode(pod: Pick<PodModel, 'kind' | 'name'>): boolean {
  return podText(pod) === 'DaemonSet aws-node';
}

/** The values are masked. */
export function objectsOfValues(values: unknown): ClusterObject[] {
  const settings: ClusterObject = {
    kind: 'VpcCniSettings',
    name: 'aws-node',
    ...ofEnvironment((name) => readMasked(values, ['env', name])),
    windowsIpam: flagOf(readMasked(values, [WINDOWS_IPAM])),
    windowsPrefixes: flagOf(readMasked(values, [WINDOWS_PREFIXES])),
  };
  const creates = flagOf(readMasked(values, ['eniConfig', 'create']));
  const subnets = readMasked(values, ['eniConfig', 'subnets']);
  const names = creates === UNKNOWN || subnets === UNKNOWN ? [UNKNOWN] : Object.keys(subnets ?? {});
  return [settings, ...(creates ? names : []).map((name): ClusterObject => ({ kind: 'ENIConfig', name }))];
}

/** Each way in which the CNI may give pods IPv4 addresses, with these masked values. */
export function addressingsOf(values: unknown): PodAddressing[] {
  const usesPrefixes = flagOf(readMasked(values, ['env', PREFIX_DELEGATION]));
  const { PREFIXES, SECONDARY_IPS } = PodAddressing;
  return usesPrefixes === UNKNOWN ? [SECONDARY_IPS, PREFIXES] : [usesPrefixes ? PREFIXES : SECONDARY_IPS];
}

/** What a masked manifest says of the CNI. Most say nothing. */
export function objectsOfManifest({ kind, name, value, placeOf }: KubernetesObject): ClusterObject[] {
  if (kind === 'ENIConfig') {
    return [{ kind, name, origin: placeOf() }];
  }
  if (kind === 'ConfigMap' && name === CNI_CONFIG_MAP) {
    return [settingsOfConfigMap(value)];
  }
  if (!isAwsNode({ kind, name })) {
    return [];
  }
  const container = named(readMasked(value, ['spec', 'template', 'spec', 'containers']), name);
  const variableOf = (key: string): unknown => {
    const variable = named(readMasked(container, ['env']), key);
    return readMasked(variable, ['valueFrom']) ? UNKNOWN : readMasked(variable, ['value']);
  };
  return [{ kind: 'VpcCniSettings', name, ...ofEnvironment(variableOf) }];
}

/** The ConfigMap is masked. */
export function settingsOfConfigMap(configMap: unknown): ClusterObject {
  const [windowsIpam, windowsPrefixes] = ['ipam', 'prefix-delegation'].map((key) =>
    flagOf(readMasked(configMap, ['data', `enable-windows-${key}`])),
  );
  return { kind: 'VpcCniSettings', name: CNI_CONFIG_MAP, windowsIpam, windowsPrefixes };
}

/**
 * All that the cluster's objects say. Undefined if none speaks of the CNI.
 *
 * Where two disagree, a switch is assumed to be on: users edit the CNI's objects to turn on what its defaults leave off.
 */
export function settingsAmong(objects: readonly ClusterObject[]): VpcCniSettings | undefined {
  const all = ofKind('VpcCniSettings', objects);
  const flag = (key: Exclude<keyof VpcCniSettings, 'eniConfigLabel'>): OrUnknown<boolean> | undefined =>
    ([true, UNKNOWN, false] as const).find((value) => all.some((each) => !each.isAssumed && each[key] === value)) ??
    all.find(({ isAssumed }) => isAssumed)?.[key];
  return all.length === 0
    ? undefined
    : {
        prefixes: flag('prefixes'),
        customNetworking: flag('customNetworking'),
        eniConfigLabel: all.find(({ eniConfigLabel }) => eniConfigLabel)?.eniConfigLabel,
        windowsIpam: flag('windowsIpam'),
        windowsPrefixes: flag('windowsPrefixes'),
      };
}

function ofEnvironment(variableOf: (name: string) => unknown): VpcCniSettings {
  const label = variableOf(ENI_CONFIG_LABEL);
  return {
    prefixes: flagOf(variableOf(PREFIX_DELEGATION)),
    customNetworking: flagOf(variableOf(CUSTOM_NETWORKING)),
    eniConfigLabel: typeof label === 'string' && label !== '' ? label : undefined,
  };
}

/** As Go's `ParseBool` reads it. */
function flagOf(value: unknown): OrUnknown<boolean> | undefined {
  if (value === undefined || value === null) {
    return undefined;
  }
  return value === UNKNOWN ? UNKNOWN : ['1', 't', 'T', 'true', 'True', 'TRUE'].includes(`${value}`);
}

function named(list: unknown, name: string): unknown {
  return Array.isArray(list) ? list.find((item) => isPlainObject(item) && item.name === name) : list;
}
