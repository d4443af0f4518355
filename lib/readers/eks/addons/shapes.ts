/** What the descriptions of EKS's add-ons are made of. */
import { OS_LABEL } from '../../../kubernetes/labels';
import { Requirement } from '../../../kubernetes/requirement';
import { UNKNOWN } from '../../../util/unknown';
import { PlaceablePod } from '../../charts/addon-pod';
import { AssumedDetails } from '../../charts/assumed-requests';
import {
  Change,
  DescribedObject,
  DetailFields,
  PodValues,
  TolerationsValue,
  ValueCondition,
  ValuesPath,
} from '../../charts/description/description-format';

/** One add-on. Its Linux images are built for both architectures. */
export interface EksAddonPods {
  /** Named as in the cluster, which is how the taints that they remove are recognised. */
  readonly pods: readonly PlaceablePod[];
  /** Its budgets and classes. */
  readonly objects?: readonly DescribedObject[];
  /** Absent for `kube-system`. */
  readonly namespace?: string;
  /** The oldest version that this describes. */
  readonly since?: string;
  /** The version whose schema first took each of these paths. */
  readonly keysSince?: Readonly<Record<ValuesPath, string>>;
  /** The keys that its schema requires of a map at each of these paths. */
  readonly requiredKeys?: Readonly<Record<ValuesPath, readonly string[]>>;
  /** Each of these settings brings pods that no public source describes. */
  readonly unknownWhen?: readonly ValueCondition[];
  /** What the report should tell the user. */
  readonly notes?: readonly string[];
}

export type EksAddons = Readonly<Record<string, EksAddonPods>>;

export const [NODE_CRITICAL, CLUSTER_CRITICAL] = ['system-node-critical', 'system-cluster-critical'];
export const ON_LINUX: Requirement = { key: OS_LABEL, operator: 'In', values: ['linux'] };
export const EVERYTHING = [{ operator: 'Exists' }];
export const CRITICAL_ADDONS = { key: 'CriticalAddonsOnly', operator: 'Exists' };
export const NO_EXECUTE_FOR_A_WHILE = { operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 };
export const LINUX = { [OS_LABEL]: 'linux' };

/** The keys by which Kubernetes, charts and AWS label a pod. */
export const MAKERS_LABEL_KEYS = [
  ...['app', 'k8s-app', 'name', 'component', 'control-plane', 'version', 'chart', 'release', 'heritage'],
  ...['*-hash', '*kubernetes.io/*', '*k8s.io/*', 'helm.sh/*', '*aws*/*'],
];

/** An add-on's schema refuses a key that it lacks, so placement writes only to paths that are listed here. */
export function placedAt(prefix: string): PodValues {
  return {
    tolerations: { path: `${prefix}tolerations` },
    nodeSelector: { path: `${prefix}nodeSelector` },
    affinity: { path: `${prefix}affinity` },
  };
}

/** For a DaemonSet that nodes can do without, so that its user may keep it off some. */
export function agentPlacedAt(prefix: string, tolerations?: Partial<TolerationsValue>): PodValues {
  return { ...placedAt(prefix), tolerations: { path: `${prefix}tolerations`, stands: true, ...tolerations } };
}

export function csiController(name: string, tolerations: readonly object[]): PlaceablePod {
  return {
    kind: 'Deployment',
    name,
    replicas: 2,
    needsClusterDns: true,
    spec: { tolerations, nodeSelector: LINUX },
    values: {
      ...placedAt('controller.'),
      replicas: { path: 'controller.replicaCount' },
      topologySpreadConstraints: { path: 'controller.topologySpreadConstraints' },
    },
  };
}

export function container(requests?: object, ...ports: number[]): DetailFields {
  return {
    resources: requests && { requests },
    ports: Object.fromEntries(ports.map((containerPort, index) => [`#${index + 1}`, { containerPort }])),
  };
}

export function pod(
  labels: object,
  priorityClassName: string | undefined,
  fields: DetailFields,
  changes: Change[],
): AssumedDetails {
  return {
    assumed: true,
    fields: { labels: { ...labels, [UNKNOWN]: UNKNOWN }, priorityClassName, ...fields },
    changes,
  };
}

/** A container's own value, where it has one, takes the place of the shared one. */
export function sized(name: string, path: string, ownPath?: string): Change[] {
  const field = `containers.${name}.resources`;
  return [{ field, path }, ...(ownPath ? [{ field, path: ownPath, replaces: true }] : [])];
}

export function labelled(prefix = ''): Change {
  return { field: 'labels', path: `${prefix}podLabels` };
}

interface BudgetDefaults {
  readonly enabled: boolean;
  readonly maxUnavailable: number | string;
  /** Its template takes a share of 0 for none. */
  readonly skipsZero?: boolean;
}

/** A share that the configuration gives takes the place of the default one. */
export function budget(name: string, matchLabels: object, path: string, defaults: BudgetDefaults): DescribedObject {
  const { enabled, maxUnavailable, skipsZero } = defaults;
  const shares = ['minAvailable', 'maxUnavailable'];
  const spec = { selector: { matchLabels }, maxUnavailable };
  const isGiven = skipsZero ? { equals: true } : { default: null, equals: null, negated: true };
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    name,
    changes: [
      { when: [{ path: `${path}.enabled`, default: enabled, equals: true }], becomes: { spec } },
      ...shares.flatMap((share, index) => {
        const when = [{ path: `${path}.${share}`, ...isGiven }];
        return [
          { when, patch: { spec: { [shares[1 - index]]: null } } },
          { when, field: `spec.${share}`, path: `${path}.${share}` },
        ];
      }),
    ],
  };
}

export function prioritised(prefix: string): Change {
  return { field: 'priorityClassName', path: `${prefix}priorityClassName` };
}

/** A pod of one container, whose `resources` and `podLabels` are under the prefix. Its strategy is not known. */
export function simplePod(
  labels: object,
  priorityClassName: string | undefined,
  main: DetailFields,
  prefix = '',
  changes: Change[] = [prioritised(prefix)],
): AssumedDetails {
  const fields = { strategy: UNKNOWN, containers: { main } };
  return pod(labels, priorityClassName, fields, [...sized('main', `${prefix}resources`), labelled(prefix), ...changes]);
}
