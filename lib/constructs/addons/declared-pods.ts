import { IConstruct } from 'constructs';
import { Architecture } from '../../kubernetes/architecture';
import { HOSTNAME_LABEL } from '../../kubernetes/labels';
import { OperatingSystem } from '../../kubernetes/operating-system';
import { REVISION_LABELS } from '../../kubernetes/pod-terms';
import { Toleration } from '../../kubernetes/toleration';
import { ClusterService } from '../../model/cluster-service';
import { PlaceablePod, PodTraits } from '../../readers/charts/addon-pod';
import { DescribedPod } from '../../readers/charts/description/description-format';
import { splitPath } from '../../readers/charts/values/values-path';
import { unique } from '../../util/collections';
import { suggestion } from '../../util/suggestion';
import { Rule } from '../../util/validator';
import * as rules from '../cluster/scheduling-rules';
import { refuse } from '../terraform/errors';
import * as is from '../terraform/rules';
import { copyOf, mask } from '../terraform/tokens';

/** One Deployment, DaemonSet, Job or the like of an add-on. With a description, it adds to the pod of that name. */
export interface AddonPod {
  /** Its name, for findings and for `removesTaints`. */
  readonly name: string;

  /**
   * Where the values hold its tolerations, such as `webhook.tolerations`. A backslash escapes a dot inside a key.
   *
   * @default - as in the description. Without one it is required.
   */
  readonly tolerationsPath?: string;

  /**
   * Where the values hold its node selector. A pod needs it to be pinned, or to be kept to one architecture.
   *
   * @default - as in the description; without one, no selector is written
   */
  readonly nodeSelectorPath?: string;

  /**
   * The tolerations that it has by default. They are written again, since a list in the values replaces them.
   *
   * @default - as in the description; without one, none
   */
  readonly defaultTolerations?: Toleration[];

  /**
   * How many replicas it has. Only the check reads it: it sets no value.
   *
   * @default - as in the description and the values; without a description, 1
   */
  readonly replicas?: number;

  /**
   * What one pod requests, all its containers together, such as `{ cpu: '500m', memory: '1Gi' }`.
   *
   * Only the check reads it: it sets no value.
   *
   * @default - as in the description and the values; without a description, it takes only a pod slot
   */
  readonly requests?: Record<string, string>;

  /**
   * Whether its replicas must be on different nodes.
   *
   * @default - as in the description; without one, false
   */
  readonly onePerNode?: boolean;

  /**
   * Whether it is a DaemonSet that must reach every node.
   *
   * @default - true for a described DaemonSet that nothing narrows to some nodes; else false
   */
  readonly everyNode?: boolean;

  /**
   * Whether it is on the host network, and so can run before the CNI does.
   *
   * @default - as in the description; without one, false
   */
  readonly hostNetwork?: boolean;

  /**
   * Whether it cannot become ready without cluster DNS.
   *
   * @default false
   */
  readonly needsClusterDns?: boolean;

  /**
   * Whether it must run while nodes still have their start-up taints.
   *
   * @default - true for a pod that removes one
   */
  readonly startup?: boolean;

  /**
   * The architectures of its own images.
   *
   * @default - those of the add-on
   */
  readonly architectures?: Architecture[];

  /**
   * The operating system of its own images. It selects that and, for Windows, tolerates its taint.
   *
   * @default - that of the add-on
   */
  readonly os?: OperatingSystem;

  /**
   * What it does for the rest of the cluster.
   *
   * @default - recognised by name for CoreDNS, kube-proxy, the cluster autoscaler and the device plugins
   */
  readonly provides?: ClusterService;
}

const valuesPath: Rule = is.resolved(
  is.all(is.string, (path, name) => {
    try {
      return void splitPath(path);
    } catch (error) {
      return `${name}: ${(error as Error).message}`;
    }
  }),
);

export const addonPodsRule: Rule = is.spelledOut(
  is.list(
    is.struct<AddonPod>({
      name: is.required(is.resolved(is.string)),
      tolerationsPath: valuesPath,
      nodeSelectorPath: valuesPath,
      defaultTolerations: is.resolved(rules.tolerations),
      replicas: is.integer(),
      requests: rules.resources,
      onePerNode: is.boolean,
      everyNode: is.boolean,
      hostNetwork: is.boolean,
      needsClusterDns: is.boolean,
      startup: is.boolean,
      architectures: rules.architectures,
      os: is.oneOf(OperatingSystem),
      provides: is.oneOf(ClusterService),
    }),
  ),
);

/** The described pods with what the user adds to them, or the user's own where there is no description. */
export function declaredPods(
  owner: IConstruct,
  declared: readonly AddonPod[] = [],
  described?: readonly PlaceablePod[],
): PlaceablePod[] {
  const names = unique(described?.map(({ name }) => name) ?? []);
  declared.forEach((pod, index) => {
    const problem = problemOf(pod, declared.slice(0, index), described && names);
    if (problem) {
      refuse(owner, `pods[${index}], "${pod.name}", ${problem}`);
    }
  });
  const amended = (described ?? []).map((pod) => {
    const more = declared.find(({ name }) => name === pod.name);
    if (more?.everyNode && pod.kind !== 'DaemonSet') {
      refuse(owner, `pods gives "${pod.name}" everyNode, but it is a ${pod.kind}. Leave everyNode out.`);
    }
    return more ? amend(pod, more) : pod;
  });
  const added = declared.filter(({ name }) => !names.includes(name));
  const blank = ({ name, everyNode }: AddonPod): DescribedPod => ({
    kind: everyNode ? 'DaemonSet' : 'Deployment',
    name,
    values: {},
  });
  return [...amended, ...added.map((pod) => amend(blank(pod), pod))];
}

function problemOf(pod: AddonPod, earlier: readonly AddonPod[], describedNames?: string[]): string | undefined {
  if (earlier.some(({ name }) => name === pod.name)) {
    return 'repeats a name. Give each pod its own.';
  }
  if (pod.everyNode && (pod.replicas !== undefined || pod.onePerNode !== undefined)) {
    return 'is a DaemonSet, since it has everyNode, so it has no replicas and no onePerNode. Drop them.';
  }
  if (pod.tolerationsPath || describedNames?.includes(pod.name)) {
    return undefined;
  }
  return describedNames
    ? `is not in the description, and has no tolerationsPath. ${suggestion(pod.name, describedNames)}`
    : 'has no tolerationsPath. Say where the values hold its tolerations.';
}

function amend(pod: PlaceablePod, more: AddonPod): PlaceablePod {
  const { architectures, os, everyNode, startup, needsClusterDns, provides } = more;
  const traits: PodTraits = {
    architectures,
    os,
    everyNode,
    startup,
    needsClusterDns,
    role: provides,
    requests: mask(more.requests),
  };
  const pathOf = (path?: string): { path: string } | undefined => (path ? { path } : undefined);
  const apart = { topologyKey: HOSTNAME_LABEL, labelSelector: {}, matchLabelKeys: REVISION_LABELS };
  const affinity =
    more.onePerNode === undefined
      ? undefined
      : {
          ...(pod.spec?.affinity as object),
          podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: more.onePerNode ? [apart] : [] },
        };
  // A user's word that it needs cluster DNS holds on the host network too.
  const dnsPolicy = needsClusterDns && !pod.spec?.dnsPolicy ? 'ClusterFirstWithHostNet' : undefined;
  const spec = { tolerations: more.defaultTolerations, hostNetwork: more.hostNetwork, affinity, dnsPolicy };
  const paths = { tolerations: pathOf(more.tolerationsPath), nodeSelector: pathOf(more.nodeSelectorPath) };
  return {
    ...pod,
    ...copyOf(traits),
    replicas: mask(more.replicas) ?? pod.replicas,
    spec: { ...pod.spec, ...copyOf(spec) },
    values: { ...pod.values, ...copyOf(paths) },
  };
}
