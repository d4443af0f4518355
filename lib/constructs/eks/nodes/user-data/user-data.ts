import { Token } from 'cdktf';
import { entriesOf, tomlDocument, yamlDocument } from './documents';
import { HostRequest, instanceConfig, settingsWithRaid } from './host-setup';
import { MimePart, multipart, shellPart, userScriptPart } from './mime';
import { windowsBootstrap } from './powershell';
import { Labels } from '../../../../kubernetes/labels';
import { Taint, taintText } from '../../../../kubernetes/taint';
import { nonEmpty } from '../../../../util/collections';
import { call } from '../../../terraform/expression';
import { shellWord } from '../../../terraform/text';
import { replaceTokens } from '../../../terraform/tokens';
import { isWindows, OsFamily } from '../machine-image';

/** EC2's limit, before base64. */
const MAX_BYTES = 16_384;

/** What a node needs in order to join, when nothing else writes user data for it. */
export interface Join {
  readonly clusterName: string;
  readonly endpoint: string;
  readonly certificateAuthority: string;
  readonly serviceCidr: string;
  readonly ipv6: boolean;
  readonly labels: Labels;
  readonly taints: readonly Taint[];
}

export interface UserDataRequest extends HostRequest {
  /** Absent where EKS or Karpenter adds the join to this user data. */
  readonly join?: Join;
  readonly maxPods?: number;
}

/** The user data as text, for `base64` or a document. Undefined if there is nothing to say. */
export function userDataText(family: OsFamily, request: UserDataRequest): string | undefined {
  if (family === OsFamily.BOTTLEROCKET) {
    return bottlerocketSettings(request);
  }
  if (isWindows(family)) {
    return windowsScript(request);
  }
  const scripts = (request.scripts ?? []).map(userScriptPart);
  const parts =
    family === OsFamily.AL2023 ? [...nodeConfig(request), ...scripts] : [...scripts, ...bootstrapScript(request)];
  return parts.length > 0 ? multipart(parts) : undefined;
}

/** Why EC2 would refuse the text. The values of tokens are not counted. */
export function userDataSizeProblem(text = ''): string | undefined {
  const bytes = Buffer.byteLength(replaceTokens(text, () => ''));
  return bytes > MAX_BYTES
    ? `The user data is at least ${bytes} bytes, and EC2 takes ${MAX_BYTES}. Move long scripts or files into the image.`
    : undefined;
}

function nodeConfig(request: UserDataRequest): MimePart[] {
  const { join, maxPods, kubeletConfig, kubeletFlags = [] } = request;
  // EKS puts its own maxPods in the kubelet's configuration, over which only a flag is sure to win.
  const flags = [...(join ? registrationFlags(join) : maxPodsFlag(maxPods)), ...kubeletFlags];
  const config = { ...kubeletConfig, maxPods };
  const spec = {
    cluster: join && {
      name: join.clusterName,
      apiServerEndpoint: join.endpoint,
      certificateAuthority: join.certificateAuthority,
      cidr: join.serviceCidr,
    },
    instance: instanceConfig(request),
    kubelet: nonEmpty({ config: nonEmpty(config), flags: nonEmpty(flags) }),
  };
  const body = yamlDocument({ apiVersion: 'node.eks.aws/v1alpha1', kind: 'NodeConfig', spec });
  return nonEmpty(spec) ? [{ contentType: 'application/node.eks.aws', body }] : [];
}

/** Only options that AL2's and Ubuntu's scripts share: Ubuntu's takes one that it does not know for an argument. */
function bootstrapScript(request: UserDataRequest): MimePart[] {
  const { join, maxPods } = request;
  if (!join) {
    return [];
  }
  const options = entriesOf({
    'apiserver-endpoint': join.endpoint,
    'b64-cluster-ca': join.certificateAuthority,
    'ip-family': join.ipv6 ? 'ipv6' : 'ipv4',
    'service-ipv6-cidr': join.ipv6 ? join.serviceCidr : undefined,
    'dns-cluster-ip': clusterDns(join),
    'use-max-pods': maxPods === undefined ? undefined : 'false',
    'kubelet-extra-args': kubeletArguments(join, request),
  });
  const command = [
    `/etc/eks/bootstrap.sh ${shellWord(join.clusterName)}`,
    ...options.map(([name, value]) => `--${name} ${shellWord(value as string)}`),
  ];
  return [shellPart(`#!/bin/bash\n${command.join(' \\\n  ')}\n`)];
}

/** Without the range of Services, the script guesses one from the node's own address. */
function windowsScript(request: UserDataRequest): string | undefined {
  const { join } = request;
  return (
    join &&
    windowsBootstrap({
      EKSClusterName: join.clusterName,
      APIServerEndpoint: join.endpoint,
      Base64ClusterCA: join.certificateAuthority,
      ServiceCIDR: join.serviceCidr,
      DNSClusterIP: clusterDns(join),
      KubeletExtraArgs: kubeletArguments(join, request),
    })
  );
}

function bottlerocketSettings(request: UserDataRequest): string | undefined {
  const { join, maxPods } = request;
  const own = settingsWithRaid(request);
  const kubernetes = {
    ...(join && {
      'cluster-name': join.clusterName,
      'api-server': join.endpoint,
      'cluster-certificate': join.certificateAuthority,
      'cluster-dns-ip': clusterDns(join),
      'node-labels': nonEmpty(join.labels),
      'node-taints': nonEmpty(taintsByKey(join)),
    }),
    'max-pods': maxPods,
    ...Object.fromEntries(entriesOf(own.kubernetes ?? {})),
  };
  const settings = nonEmpty({ ...own, kubernetes: nonEmpty(kubernetes) });
  return settings && tomlDocument({ settings });
}

function taintsByKey({ taints }: Join): Record<string, string[]> {
  const settingsOf = (key: string): string[] =>
    taints.filter((taint) => taint.key === key).map(({ value = '', effect }) => `${value}:${effect}`);
  return Object.fromEntries(taints.map(({ key }) => [key, settingsOf(key)]));
}

function kubeletArguments(join: Join, { maxPods, kubeletFlags = [] }: UserDataRequest): string {
  return [...registrationFlags(join), ...maxPodsFlag(maxPods), ...kubeletFlags].join(' ');
}

function registrationFlags({ labels, taints }: Join): string[] {
  const lists = {
    'node-labels': Object.entries(labels).map(([key, value]) => `${key}=${value}`),
    'register-with-taints': taints.map(taintText),
  };
  return Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => `--${name}=${items.join(',')}`);
}

function maxPodsFlag(maxPods?: number): string[] {
  return maxPods === undefined ? [] : [`--max-pods=${maxPods}`];
}

/** EKS gives CoreDNS the tenth address of the service range, in either family. */
function clusterDns({ serviceCidr }: Join): string {
  return Token.asString(call('cidrhost', serviceCidr, 10));
}
