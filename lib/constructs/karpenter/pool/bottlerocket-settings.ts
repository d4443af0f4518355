/** Karpenter decodes Bottlerocket's `settings.kubernetes` into a struct of its own, and gives the node what that holds. */
import { PoolPlan } from './plan';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { own } from '../../../util/collections';
import { firstProblem, Rule } from '../../../util/validator';
import { entriesOf } from '../../eks/nodes/user-data/documents';
import * as is from '../../terraform/rules';

interface Setting {
  readonly type: Rule;
  /** The minor version of Karpenter that first kept it. */
  readonly since?: number;
  /** The member of the prop `kubelet` through which Karpenter would count it. */
  readonly counted?: string;
  readonly overwritten?: boolean;
}

const whole = is.integer(-(2 ** 53) + 1);
const [text, texts, textMap, table] = [is.text, is.list(is.text), is.map(is.text), is.document];

const each = (names: string, setting: Setting): Array<[string, Setting]> =>
  names.split(/\s+/).map((name) => [name, setting]);

const SETTINGS = new Map<string, Setting>([
  ...each('api-server cluster-certificate cluster-name', { type: text, overwritten: true }),
  ...each(
    `cloud-provider cluster-dns-ip cluster-domain container-log-max-size cpu-manager-policy cpu-manager-reconcile-period
    image-gc-high-threshold-percent image-gc-low-threshold-percent shutdown-grace-period
    shutdown-grace-period-for-critical-pods topology-manager-policy topology-manager-scope`,
    { type: text },
  ),
  ...each(
    'container-log-max-files event-burst event-qps kube-api-burst kube-api-qps pod-pids-limit registry-burst registry-qps',
    { type: whole },
  ),
  ...each('cpu-cfs-quota-enforced seccomp-default server-tls-bootstrap', { type: is.boolean }),
  ...each('credential-providers static-pods', { type: is.map(table) }),
  ['allowed-unsafe-sysctls', { type: texts }],
  ['eviction-hard', { type: textMap, counted: 'evictionHard' }],
  ['kube-reserved', { type: textMap, counted: 'kubeReserved' }],
  ['system-reserved', { type: textMap, counted: 'systemReserved' }],
  ['device-ownership-from-security-context', { type: is.boolean, since: 3 }],
  ...each('eviction-soft eviction-soft-grace-period', { type: textMap, since: 5 }),
  ['eviction-max-pod-grace-period', { type: whole, since: 5 }],
  ['single-process-oom-kill', { type: is.boolean, since: 5 }],
  ['container-log-max-workers', { type: whole, since: 6 }],
  ['container-log-monitor-interval', { type: text, since: 6 }],
  ['cpu-manager-policy-options', { type: texts, since: 9 }],
  ['hostname-override-source', { type: text, since: 9 }],
  ...each('ids-per-pod log-level', { type: whole, since: 9 }),
  ['memory-manager-policy', { type: text, since: 10 }],
  ['topology-manager-policy-options', { type: table, since: 13 }],
]);

const PREFIX = 'bottlerocketSettings.kubernetes';

function settingsOf({ props }: PoolPlan): Array<[string, unknown]> {
  return entriesOf(own(props.bottlerocketSettings ?? {}, 'kubernetes') ?? {});
}

/** Why Karpenter could not decode the settings, and so would launch no node. */
export function bottlerocketProblem(plan: PoolPlan): string | undefined {
  return firstProblem(settingsOf(plan), ([key, value]) => {
    const { type, since = 0 } = SETTINGS.get(key) ?? {};
    const problem = plan.props.karpenter._version.has(since) ? type?.(value, `${PREFIX}.${key}`) : undefined;
    return problem && `${problem} Karpenter reads no other type there, and would launch no node.`;
  });
}

/** These nodes work, and a correction replaces them, so none of this is an error. */
export function bottlerocketFindings(plan: PoolPlan): StatedFinding[] {
  const version = plan.props.karpenter._version;
  return settingsOf(plan).flatMap(([key]) => {
    const warning = (what: string, fix: string): StatedFinding[] => [
      { code: FindingCode.SETTING_IGNORED, severity: Severity.WARNING, headline: `${PREFIX}.${key} ${what}.`, fix },
    ];
    const setting = SETTINGS.get(key);
    const dropped = 'never reaches the nodes, since Karpenter drops the settings of that table which it does not know';
    if (!setting) {
      return version.mayBeNewer ? [] : warning(dropped, 'remove it, or use a managed pool.');
    }
    if (!version.has(setting.since ?? 0)) {
      return warning(dropped, `set Karpenter's chartVersion to 1.${setting.since} or later.`);
    }
    if (setting.overwritten) {
      return warning('never reaches the nodes, since Karpenter writes its own', 'remove it.');
    }
    return setting.counted
      ? warning('is not counted when Karpenter chooses an instance type', `use kubelet.${setting.counted}.`)
      : [];
  });
}
