import { isIP } from 'node:net';
import { Rule } from '../../../util/validator';
import { OsFamily } from '../../eks/nodes/machine-image';
import { UserDataOptions } from '../../eks/nodes/user-data/options';
import * as is from '../../terraform/rules';
import { copyOf, isToken } from '../../terraform/tokens';
import { duration, MAX_INT32, quantity } from '../launch/formats';

/** The kubelet settings that Karpenter knows of, and counts when it chooses an instance type. */
export interface KubeletSettings {
  /**
   * What is set aside for Kubernetes' daemons: `cpu`, `memory`, `ephemeral-storage` and `pid`.
   *
   * @default - Karpenter works it out from the instance type
   */
  readonly kubeReserved?: Record<string, string>;

  /**
   * What is set aside for the operating system, with the same keys.
   *
   * @default - nothing
   */
  readonly systemReserved?: Record<string, string>;

  /**
   * Thresholds at which pods are evicted at once, such as `{ 'memory.available': '5%' }`.
   *
   * @default - the image's thresholds
   */
  readonly evictionHard?: Record<string, string>;

  /**
   * Thresholds at which pods are evicted after a grace period.
   *
   * @default - none
   */
  readonly evictionSoft?: Record<string, string>;

  /**
   * The grace period of each threshold in `evictionSoft`, such as `1m`.
   *
   * @default - none
   */
  readonly evictionSoftGracePeriod?: Record<string, string>;

  /**
   * The longest that a pod may take to stop after a soft eviction.
   *
   * @default - the kubelet's default
   */
  readonly evictionMaxPodGracePeriodSeconds?: number;

  /**
   * The disk usage at which unused images are removed.
   *
   * @default 85
   */
  readonly imageGcHighThresholdPercent?: number;

  /**
   * The disk usage down to which they are removed.
   *
   * @default 80
   */
  readonly imageGcLowThresholdPercent?: number;

  /**
   * The most pods for each vCPU. Not on Bottlerocket.
   *
   * @default - only `maxPods` limits them
   */
  readonly podsPerCore?: number;

  /**
   * Whether CPU limits are enforced.
   *
   * @default true
   */
  readonly cpuCfsQuota?: boolean;

  /**
   * The addresses of the DNS servers that pods use, as for a node-local cache.
   *
   * @default - the cluster's DNS service
   */
  readonly clusterDns?: string[];
}

/** Where the CRD and the kubelet spell a setting otherwise. */
const SPELLING: Readonly<Record<string, string>> = {
  evictionMaxPodGracePeriodSeconds: 'evictionMaxPodGracePeriod',
  imageGcHighThresholdPercent: 'imageGCHighThresholdPercent',
  imageGcLowThresholdPercent: 'imageGCLowThresholdPercent',
  cpuCfsQuota: 'cpuCFSQuota',
  clusterDns: 'clusterDNS',
};

const SIGNALS = [
  'memory.available',
  'nodefs.available',
  'nodefs.inodesFree',
  'imagefs.available',
  'imagefs.inodesFree',
  'pid.available',
];

const bySignal = (rule: Rule): Rule => is.spelledOut(is.map(rule, is.oneOf(SIGNALS)));

const reserved = is.map(quantity, is.oneOf(['cpu', 'memory', 'ephemeral-storage', 'pid']));

const share = is.matching(/^(\d{1,2}(\.\d{1,2})?|100)%$/, 'a share up to 100%, with at most two decimals');

const thresholds = bySignal((value, name) => (String(value).endsWith('%') ? share : quantity)(value, name));

const FIELDS = {
  kubeReserved: reserved,
  systemReserved: reserved,
  evictionHard: thresholds,
  evictionSoft: thresholds,
  evictionSoftGracePeriod: bySignal(duration),
  evictionMaxPodGracePeriodSeconds: is.integer(0, MAX_INT32),
  imageGcHighThresholdPercent: is.integer(0, 100),
  imageGcLowThresholdPercent: is.integer(0, 100),
  podsPerCore: is.integer(1, MAX_INT32),
  cpuCfsQuota: is.boolean,
  clusterDns: is.list(
    is.valid((address) => (isIP(address) ? undefined : 'it is no IP address')),
    { min: 1 },
  ),
};

const gracePeriodsMatch: Rule = (settings: KubeletSettings, name) => {
  const { evictionSoft: soft = {}, evictionSoftGracePeriod: periods = {} } = settings;
  const alone = SIGNALS.find((signal) => (soft[signal] === undefined) !== (periods[signal] === undefined));
  return alone && `${name} has ${alone} in only one of evictionSoft and evictionSoftGracePeriod. Give it in both.`;
};

/** The CRD compares them only if both are set. The kubelet compares one with the other's default, and exits. */
const imageThresholdsRise: Rule = (settings: KubeletSettings, name) => {
  const { imageGcHighThresholdPercent: high = 85, imageGcLowThresholdPercent: low = 80 } = settings;
  return isToken(high) || isToken(low) || low < high
    ? undefined
    : `${name}.imageGcHighThresholdPercent is ${high}, and must be above imageGcLowThresholdPercent, ${low}. Set both.`;
};

export const kubeletRule: Rule = is.all(is.struct<KubeletSettings>(FIELDS), gracePeriodsMatch, imageThresholdsRise);

/** Why a setting would not reach the kubelet of an image of this family, or would without Karpenter's knowing. */
export function kubeletProblem(
  family: OsFamily,
  { kubelet, kubeletConfig = {}, kubeletFlags = [] }: UserDataOptions & { readonly kubelet?: KubeletSettings },
): string | undefined {
  if (family === OsFamily.BOTTLEROCKET && kubelet?.podsPerCore !== undefined) {
    return 'kubelet.podsPerCore has no effect on Bottlerocket. Use maxPods.';
  }
  if (family !== OsFamily.AL2023 && kubeletFlags.length > 0) {
    return `kubeletFlags cannot reach the kubelet on ${family}, whose arguments Karpenter writes. Use kubelet.`;
  }
  const hidden = Object.keys(FIELDS).find((key) => kubeletConfig[SPELLING[key] ?? key] !== undefined);
  return (
    hidden && `kubeletConfig sets ${SPELLING[hidden] ?? hidden}, where Karpenter cannot see it. Use kubelet.${hidden}.`
  );
}

/** The `kubelet` of an EC2NodeClass. Undefined if there is nothing to say. */
export function kubeletSpec(settings?: KubeletSettings, maxPods?: number): object | undefined {
  const entries = Object.entries(copyOf({ ...settings, maxPods })).map(([key, value]) => [SPELLING[key] ?? key, value]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
