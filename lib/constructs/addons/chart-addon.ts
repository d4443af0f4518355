import { Release } from '@cdktf/provider-helm/lib/release';
import { ITerraformDependable, Lazy, TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { Addon, ADDON_FIELDS, AddonOptions, Installed } from './addon';
import { isCni } from './addon-stage';
import { waitForIdentity } from './identity-wait';
import { grantIdentity, PodIdentityOptions } from './pod-identity-options';
import { refuseReinstall } from './reinstall-guard';
import { mergeLive, UserValues, Values } from './user-values';
import { grantWorkloadIdentity, WorkloadIdentityOptions } from './workload-identity-options';
import { Architecture } from '../../kubernetes/architecture';
import { subdomainProblem } from '../../kubernetes/syntax';
import { Stage } from '../../model/stage';
import { TaintRemoval } from '../../model/workload';
import { PlaceablePod } from '../../readers/charts/addon-pod';
import { ChartDescription, ValuesPath } from '../../readers/charts/description/description-format';
import { namespaceIn } from '../../readers/charts/pod-values';
import { MAX_RELEASE_NAME_LENGTH } from '../../readers/charts/release-name';
import { valueAtPath } from '../../readers/charts/values/masked-values';
import { Fields, Rule } from '../../util/validator';
import { Cluster } from '../cluster/cluster';
import * as rules from '../cluster/scheduling-rules';
import { refuse } from '../terraform/errors';
import * as is from '../terraform/rules';
import { escapeTemplate, yamlText } from '../terraform/text';
import { mask } from '../terraform/tokens';

/** Helm's own 5 minutes are too few for a pod whose node must first be launched. */
const DEFAULT_TIMEOUT_SECONDS = 600;

/** What every add-on from a Helm chart takes. */
export interface ChartAddonOptions extends AddonOptions {
  /**
   * The version of the chart.
   *
   * @default - the version that its description was made for; without one, the repository's latest
   */
  readonly chartVersion?: string;

  /**
   * The namespace of the release, which is created if it is missing.
   *
   * @default - the chart's usual one for a chart of the catalogue; else the name of the release
   */
  readonly namespace?: string;

  /**
   * Values for the chart. They win over `valuesYaml`. Placement adds to your tolerations and selectors.
   *
   * @default - the chart's defaults
   */
  readonly values?: Record<string, any>;

  /**
   * Values as YAML text. From other languages than TypeScript, this is the way to pass `null`.
   *
   * @default - the chart's defaults
   */
  readonly valuesYaml?: string;

  /**
   * The path of the file that `cdktf-schedulable describe-chart` wrote for this chart and version.
   *
   * @default - the library's own description for a chart of the catalogue; else `pods` says it all
   */
  readonly descriptionFile?: string;

  /**
   * Whether the apply waits until the pods are ready.
   *
   * @default - true, but for a CNI, which is installed before there are nodes
   */
  readonly wait?: boolean;

  /**
   * How long Helm waits for each operation.
   *
   * @default 600
   */
  readonly timeoutSeconds?: number;

  /**
   * What its pods may do in AWS. It needs an EKS cluster. A chart for AWS adds it to what it brings itself.
   *
   * @default - only what a chart for AWS brings itself
   */
  readonly podIdentity?: PodIdentityOptions;

  /**
   * What its pods may do in OCI. It needs an enhanced OKE cluster.
   *
   * @default - nothing
   */
  readonly workloadIdentity?: WorkloadIdentityOptions;

  /**
   * The Helm provider of the release.
   *
   * @default - one that the library configures for the cluster, shared within the stack
   */
  readonly helmProvider?: TerraformProvider;
}

export const CHART_ADDON_FIELDS: Fields<ChartAddonOptions> = {
  ...ADDON_FIELDS,
  chartVersion: is.string,
  namespace: rules.namespace,
  values: is.document,
  valuesYaml: is.text,
  descriptionFile: is.resolved(is.string),
  wait: is.boolean,
  timeoutSeconds: is.integer(1),
  // The cluster checks its members.
  podIdentity: is.such('an object', (value) => typeof value === 'object' && value !== null),
  workloadIdentity: is.such('an object', (value) => typeof value === 'object' && value !== null),
  helmProvider: is.provider('helm'),
};

export const releaseNameRule: Rule = is.valid((name) =>
  name.length > MAX_RELEASE_NAME_LENGTH ? `Helm allows ${MAX_RELEASE_NAME_LENGTH} characters` : subdomainProblem(name),
);

/** A chart and its pods, with every default settled. */
export interface ChartSpec extends Pick<Installed, 'stage' | 'extra'> {
  readonly releaseName: string;
  readonly chart: string;
  /** As the user wrote it, where `chart` is the copy of a local one. */
  readonly givenChart?: string;
  readonly repository?: string;
  readonly version?: string;
  readonly namespace: string;
  /** The top-level value that moves its pods out of that namespace, where it is not Helm's usual `namespaceOverride`. */
  readonly namespacePath?: ValuesPath;
  readonly architectures: readonly Architecture[];
  readonly pods: readonly PlaceablePod[];
  /** Where its pods come from, for the objects that come with them. */
  readonly description?: ChartDescription;
  readonly removesTaints?: readonly TaintRemoval[];
  /** The keys of taints that its pods are known to remove, but that its values make them leave. */
  readonly leavesTaints?: readonly string[];
  /** The library's values, under the user's. */
  readonly defaults?: Values;
  /** Values that depend on what may be declared afterwards. They go over the user's, and must not change the pods. */
  readonly lateValues?: () => Values;
  /** The user's `podIdentity` with its defaults settled. */
  readonly podIdentity?: PodIdentityOptions;
  /** The same for `workloadIdentity`. */
  readonly workloadIdentity?: WorkloadIdentityOptions;
  /** If it has CRDs that Helm deletes with the release: the value that leaves them out when it is false. */
  readonly crdsPath?: ValuesPath;
  /** The association of a pod identity that the add-on has made itself. */
  readonly association?: TerraformResource;
  /** The policies of a role that its pods assume by themselves. */
  readonly policies?: readonly ITerraformDependable[];
  /** Resources of its own that the release waits for. They take its place in the order with it. */
  readonly prerequisites?: Installed['resources'];
}

/**
 * An add-on that is one Helm release.
 *
 * @example
 * const metrics = new MetricsServer(stack, 'MetricsServer', { cluster, values: { replicas: 2 }, timeoutSeconds: 300 });
 * metrics.release.addOverride('atomic', true);
 */
export abstract class ChartAddon extends Addon {
  private readonly options: ChartAddonOptions;
  private installed?: Release;

  protected constructor(scope: Construct, id: string, cluster: Cluster, options: ChartAddonOptions) {
    super(scope, id, cluster, options);
    this.options = options;
    const providerStack = options.helmProvider?.cdktfStack;
    if (providerStack && providerStack !== TerraformStack.of(this)) {
      refuse(this, `helmProvider belongs to the stack ${providerStack.node.path}. Give one of the add-on's own stack.`);
    }
  }

  /** The `helm_release`, for overrides. */
  public get release(): Release {
    return this.installed!;
  }

  /**
   * Creates the release and joins the cluster. Call it last.
   *
   * @internal
   */
  protected _install(spec: ChartSpec): void {
    const { values, valuesYaml, wait, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, helmProvider } = this.options;
    const userValues = new UserValues(this, { defaults: spec.defaults, valuesYaml, values });
    const pods = this._place({
      ...spec,
      namespace: namespaceIn(userValues.masked, spec.namespacePath) ?? mask(spec.namespace),
      values: userValues,
      libraryValues: mask(spec.defaults),
      origin: mask({
        chart: spec.givenChart ?? spec.chart,
        repository: spec.repository,
        descriptionFile: this.options.descriptionFile,
      }),
    });
    if (spec.podIdentity ?? this.options.podIdentity) {
      pods.refuseIdentityOnWindows();
    }
    const isBeforeNodes = spec.stage === Stage.BEFORE_NODES || isCni(pods.removals);
    const waits = wait ?? !isBeforeNodes;
    if (waits && isBeforeNodes && this.cluster._systemPool) {
      refuse(this, 'wait is true, but it is installed before the nodes that its pods need. Leave wait out.');
    }

    const documents = (): string[] =>
      userValues
        .documents(mergeLive(spec.lateValues?.() ?? {}, pods.placementValues()) as Values)
        .map((document) => escapeTemplate(typeof document === 'string' ? document : yamlText(document)));
    const { releaseName: name, chart, repository, version, namespace } = spec;
    this.cluster._registry.claimRelease(this, name, namespace);
    const { podIdentity = this.options.podIdentity, prerequisites = [] } = spec;
    const association = spec.association ?? grantIdentity(this, this.cluster, namespace, podIdentity);
    const { workloadIdentity = this.options.workloadIdentity } = spec;
    const policies = grantWorkloadIdentity(this, this.cluster, namespace, workloadIdentity);
    const loss = lossOnUninstall(spec, userValues, isCni(pods.removals));
    this.installed = new Release(this, 'Release', {
      ...escapeTemplate({ name, chart, repository, version, namespace }),
      createNamespace: true,
      values: Lazy.listValue({ produce: documents }),
      wait: waits,
      timeout: timeoutSeconds,
      lifecycle: loss ? refuseReinstall(this, { name, namespace }, loss) : undefined,
      provider: helmProvider ?? this.cluster._helmProviderFor(this),
      dependsOn: [...prerequisites, ...policies, ...(spec.policies ?? []), ...waitForIdentity(association)],
    });
    this._join({ ...spec, pods, waits, resources: [this.installed, ...prerequisites] });
  }
}

/** What goes with the release beyond its own pods. */
function lossOnUninstall({ crdsPath }: ChartSpec, { masked }: UserValues, isNetwork: boolean): string | undefined {
  if (isNetwork) {
    return 'takes the network from every node';
  }
  return crdsPath && valueAtPath(masked, crdsPath) !== false ? 'deletes its CRDs and all their objects' : undefined;
}
