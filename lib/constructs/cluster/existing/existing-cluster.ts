import { HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { Construct } from 'constructs';
import { StartupTaint } from '../../../readers/nodes/startup-taint';
import { Fields } from '../../../util/validator';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { Cluster } from '../cluster';
import { ClusterSettings } from '../cluster-settings';
import { imageLockFileRule, imageLockOf } from '../image-lock';
import { ClusterIdentity } from '../raw/identity';

/** What the check needs to know about any cluster that something else built. */
export interface ExistingClusterOptions {
  /**
   * Whether the pools in this app are all that the cluster has. If not, a pod that fits none is only `unverifiable`.
   *
   * @default false
   */
  readonly allPoolsDeclared?: boolean;

  /**
   * Whether the workloads in this app are all that the cluster has, with their claims, volumes, classes and drivers.
   *
   * If so, a pod that needs one that is not declared is an error, and not a warning.
   *
   * @default false
   */
  readonly allWorkloadsDeclared?: boolean;

  /**
   * The file that `cdktf-schedulable lock-images` writes, by which each pod's images are checked.
   *
   * It changes findings, and never the Terraform. A relative path starts at the working directory. A file that does not
   * exist yet is a warning.
   *
   * @default - the declared architectures are trusted
   */
  readonly imageLockFile?: string;

  /**
   * Whether it has a CNI that serves every node. If not, one of the declared workloads must be the CNI.
   *
   * @default true
   */
  readonly hasCni?: boolean;
}

/** Props of `ExistingCluster`. */
export interface ExistingClusterProps extends ExistingClusterOptions {
  /**
   * Whether its kubelets run with `--cloud-provider=external`, so that every node starts as uninitialized.
   *
   * @default false
   */
  readonly externalCloudController?: boolean;

  /**
   * The kubeconfig that Helm uses.
   *
   * @default - add-ons use their `helmProvider`, or the stack's default Helm provider
   */
  readonly kubeconfigPath?: string;

  /**
   * The context in that kubeconfig.
   *
   * @default - its current context
   */
  readonly kubeconfigContext?: string;
}

export const EXISTING_CLUSTER_FIELDS: Fields<ExistingClusterOptions> = {
  allPoolsDeclared: is.boolean,
  allWorkloadsDeclared: is.boolean,
  imageLockFile: imageLockFileRule,
  hasCni: is.boolean,
};

const FIELDS: Fields<ExistingClusterProps> = {
  ...EXISTING_CLUSTER_FIELDS,
  externalCloudController: is.boolean,
  kubeconfigPath: is.string,
  kubeconfigContext: is.string,
};

/** What holds of a cluster that was built elsewhere, unless its options say otherwise. */
export function existingClusterSettings(cluster: Construct, options: ExistingClusterOptions): ClusterSettings {
  const { allPoolsDeclared = false, allWorkloadsDeclared, hasCni = true } = options;
  const imageLock = imageLockOf(cluster, options.imageLockFile);
  return { allPoolsDeclared, allWorkloadsDeclared, imageLock, hasCni, hasDns: true, hasServiceProxy: true };
}

/**
 * Any Kubernetes cluster that something else built, described to the check. It creates nothing.
 *
 * @example
 * const onPremises = new ExistingCluster(stack, 'OnPremises', {
 *   kubeconfigPath: '~/.kube/config',
 *   allPoolsDeclared: true,
 * });
 * new ExistingNodePool(stack, 'Workers', { cluster: onPremises, architecture: Architecture.AMD64, size: 3 });
 * new MetricsServer(stack, 'MetricsServer', { cluster: onPremises });
 */
export class ExistingCluster extends Cluster {
  /** @internal */
  public readonly _settings: ClusterSettings;

  /** @internal */
  public readonly _identity: ClusterIdentity;

  private readonly helmAccess?: HelmProviderKubernetes;

  constructor(scope: Construct, id: string, props: ExistingClusterProps = {}) {
    props = checkProps([ExistingCluster, new.target], scope, id, props, FIELDS);
    super(scope, id);
    this._settings = {
      ...existingClusterSettings(this, props),
      startupTaints: props.externalCloudController ? [StartupTaint.CLOUD_PROVIDER] : [],
    };
    const { kubeconfigPath: configPath, kubeconfigContext: configContext } = props;
    if (configContext && !configPath) {
      refuse(this, `kubeconfigContext is "${configContext}", but no kubeconfig is named. Set kubeconfigPath too.`);
    }
    this._identity = configPath ? { kubeconfig: escapeTemplate({ path: configPath, context: configContext }) } : {};
    this.helmAccess = configPath ? escapeTemplate({ configPath, configContext }) : undefined;
  }

  /** @internal */
  protected _helmAccess(): HelmProviderKubernetes | undefined {
    return this.helmAccess;
  }
}
