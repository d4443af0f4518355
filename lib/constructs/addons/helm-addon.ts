import { Construct } from 'constructs';
import { CHART_ADDON_FIELDS, ChartAddon, ChartAddonOptions, releaseNameRule } from './chart-addon';
import { locateChart } from './chart-location';
import { AddonPod, addonPodsRule, declaredPods } from './declared-pods';
import { descriptionFindings, descriptionOf } from './described-chart';
import { Architecture } from '../../kubernetes/architecture';
import { OperatingSystem } from '../../kubernetes/operating-system';
import { Severity } from '../../model/finding';
import { Stage } from '../../model/stage';
import { TaintRemoval } from '../../model/workload';
import { Fields } from '../../util/validator';
import { Cluster } from '../cluster/cluster';
import { PLACEMENT_FIELDS } from '../cluster/placement/options';
import * as rules from '../cluster/scheduling-rules';
import { checkRemovals, removesTaintsRule } from '../cluster/taint-removals';
import { refuse } from '../terraform/errors';
import { call } from '../terraform/expression';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { copyOf, isToken } from '../terraform/tokens';

/** Props of `HelmAddon`. */
export interface HelmAddonProps extends ChartAddonOptions {
  /** The cluster to install it in. */
  readonly cluster: Cluster;

  /** A name in `repository`, an `oci://` reference, a URL, or a local path that starts with `.` or is absolute. */
  readonly chart: string;

  /**
   * The URL of the chart's repository.
   *
   * @default - `chart` says where it is
   */
  readonly repository?: string;

  /**
   * The name of the release. Changing it reinstalls the chart.
   *
   * @default - the name of the chart
   */
  readonly releaseName?: string;

  /** The architectures that its images are built for. */
  readonly architectures: Architecture[];

  /**
   * The operating system of its images. Its pods select that and, for Windows, tolerate its taint.
   *
   * @default - Windows for a pod that selects it or is pinned to a Windows pool; else Linux
   */
  readonly os?: OperatingSystem;

  /**
   * Its pods, and the values that place each. For a chart with no pods, give an empty list.
   *
   * @default - those of `descriptionFile`. One of the two is required.
   */
  readonly pods?: AddonPod[];

  /**
   * The start-up taints that its pods remove. A CNI removes `node.kubernetes.io/not-ready`.
   *
   * They add to those that are recognised. An empty list says that its pods remove none.
   *
   * @default - recognised by the pods' names for Cilium, CSI drivers and cloud controllers
   */
  readonly removesTaints?: TaintRemoval[];

  /**
   * Whether its webhooks refuse other charts' objects until it runs. It is then installed before them.
   *
   * @default false
   */
  readonly blocksOtherInstalls?: boolean;
}

const FIELDS: Fields<HelmAddonProps> = {
  ...CHART_ADDON_FIELDS,
  cluster: is.required(is.instanceOf(Cluster)),
  chart: is.required(is.string),
  repository: is.string,
  releaseName: releaseNameRule,
  architectures: is.required(rules.architectures),
  os: is.oneOf(OperatingSystem),
  pods: addonPodsRule,
  removesTaints: removesTaintsRule,
  blocksOtherInstalls: is.boolean,
};

/**
 * Any Helm chart, with tolerations and a selector written to each of its pods.
 *
 * @example
 * new HelmAddon(stack, 'Podinfo', {
 *   cluster,
 *   chart: 'podinfo',
 *   repository: 'https://stefanprodan.github.io/podinfo',
 *   chartVersion: '6.9.2',
 *   architectures: [Architecture.ARM64, Architecture.AMD64],
 *   pods: [{ name: 'podinfo', tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' }],
 * });
 */
export class HelmAddon extends ChartAddon {
  constructor(scope: Construct, id: string, props: HelmAddonProps) {
    props = checkProps([HelmAddon, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    if (!props.pods && !props.descriptionFile) {
      refuse(this, 'Its pods are not known. List them in pods, or run describe-chart and set descriptionFile.');
    }
    const description = props.descriptionFile === undefined ? undefined : descriptionOf(this, props.descriptionFile);
    const pods = declaredPods(this, props.pods, description?.pods).map((pod) => ({ os: props.os, ...pod }));
    checkRemovals(this, props.removesTaints, pods);
    const unused = [...Object.keys(PLACEMENT_FIELDS), 'os'].find(
      (name) => props[name as keyof HelmAddonProps] !== undefined,
    );
    if (unused && pods.length === 0) {
      refuse(this, `${unused} has no effect, since the chart is said to have no pods. List them in pods, or drop it.`);
    }

    const location = locateChart(this, props.chart, props.repository);
    const releaseName = props.releaseName ?? this.defaultReleaseName(location.name ?? description?.chart);
    const identity = { name: location.name, version: location.version ?? props.chartVersion };
    const findings = description ? descriptionFindings(description, identity, Severity.ERROR) : [];
    this._install({
      releaseName,
      chart: location.chart,
      givenChart: props.chart,
      repository: props.repository,
      version: props.chartVersion ?? (location.isPinned ? undefined : description?.chartVersion),
      namespace: props.namespace ?? namespaceFor(releaseName),
      architectures: [...props.architectures],
      pods,
      description,
      removesTaints: copyOf(props.removesTaints),
      stage: props.blocksOtherInstalls ? Stage.WEBHOOKS : undefined,
      extra: () => ({ findings }),
    });
  }

  private defaultReleaseName(chartName?: string): string {
    if (chartName === undefined || releaseNameRule(chartName, 'chart')) {
      refuse(
        this,
        `The release cannot be named after ${chartName ?? 'a chart whose name is unknown'}. Set releaseName.`,
      );
    }
    return chartName;
  }
}

/** A release's name may have dots, and a namespace's may not. */
function namespaceFor(releaseName: string): string {
  return isToken(releaseName) ? `${call('replace', releaseName, '.', '-')}` : releaseName.replaceAll('.', '-');
}
