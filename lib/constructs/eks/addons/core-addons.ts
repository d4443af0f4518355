import { EksAddon } from './eks-addon';
import { coreAddonId, KNOWN_ADDONS } from './known-addons';
import { EKS_ADDON_OPTIONS, EksAddonOptions } from './props';
import { Fields } from '../../../util/validator';
import { PodPermissions } from '../../addons/pod-identity-options';
import { refuse } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { EksCluster } from '../eks-cluster';
import { POD_PERMISSIONS } from '../iam/pod-identity';

/** The settings of the VPC CNI. */
export interface VpcCniOptions extends EksAddonOptions {
  /**
   * Gives the CNI a role of its own, and takes its permissions from the node roles. `{}` grants just what it needs.
   *
   * @default - it acts under the node's role
   */
  readonly podIdentity?: PodPermissions;
}

/** The add-ons that make a cluster work. Each is an `EksAddon`. */
export interface CoreAddonOptions {
  /**
   * Whether to install the VPC CNI. Without it, another add-on must be the CNI.
   *
   * @default true
   */
  readonly vpcCni?: boolean;

  /**
   * Its settings. Pools follow `configuration.env.ENABLE_PREFIX_DELEGATION`.
   *
   * @default - EKS's defaults
   */
  readonly vpcCniOptions?: VpcCniOptions;

  /**
   * Whether to install kube-proxy. Without it, another add-on must route Services.
   *
   * @default true
   */
  readonly kubeProxy?: boolean;

  /**
   * Its settings.
   *
   * @default - EKS's defaults
   */
  readonly kubeProxyOptions?: EksAddonOptions;

  /**
   * Whether to install CoreDNS. To pin it to a pool, call `cluster.coreDns.pinTo`.
   *
   * @default true
   */
  readonly coreDns?: boolean;

  /**
   * Its settings.
   *
   * @default - EKS's defaults, with tolerations for the system pool
   */
  readonly coreDnsOptions?: EksAddonOptions;

  /**
   * Whether to install the agent that `podIdentity` needs.
   *
   * @default true
   */
  readonly podIdentityAgent?: boolean;

  /**
   * Its settings.
   *
   * @default - EKS's defaults
   */
  readonly podIdentityAgentOptions?: EksAddonOptions;
}

export const CORE_ADDON_FIELDS: Fields<CoreAddonOptions> = {
  vpcCni: is.boolean,
  vpcCniOptions: is.struct<VpcCniOptions>({ ...EKS_ADDON_OPTIONS, podIdentity: is.struct(POD_PERMISSIONS) }),
  kubeProxy: is.boolean,
  kubeProxyOptions: is.struct(EKS_ADDON_OPTIONS),
  coreDns: is.boolean,
  coreDnsOptions: is.struct(EKS_ADDON_OPTIONS),
  podIdentityAgent: is.boolean,
  podIdentityAgentOptions: is.struct(EKS_ADDON_OPTIONS),
};

/** The add-on that a prop of the cluster stands for, unless the prop is false. */
export function createCoreAddon(
  cluster: EksCluster,
  props: CoreAddonOptions,
  prop: 'vpcCni' | 'kubeProxy' | 'coreDns' | 'podIdentityAgent',
): EksAddon | undefined {
  const options = props[`${prop}Options`];
  if (props[prop] === false) {
    return options && refuse(cluster, `${prop}Options has no effect when ${prop} is false. Remove one of them.`);
  }
  const [addonName] = [...KNOWN_ADDONS].find(([, { clusterProp }]) => clusterProp === prop)!;
  return new EksAddon(cluster, coreAddonId(prop), { ...options, cluster, addonName });
}
