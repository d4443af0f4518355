import { Construct } from 'constructs';
import { CORE_ADDON_FIELDS, CoreAddonOptions, createCoreAddon } from './addons/core-addons';
import { EksAddon } from './addons/eks-addon';
import { POD_SUBNET_FIELDS, PodSubnetOptions, usePodSubnets } from './network/pod-subnet-options';
import { NEW_CLUSTER_FIELDS, newClusterSettings, NewEksCluster, NewEksClusterProps } from './new-eks-cluster';
import { ManagedNodePool } from './nodes/managed-node-pool';
import { createSystemPool, SystemPoolOptions, systemPoolRule } from './nodes/system-pool';
import { Fields } from '../../util/validator';
import { ClusterSettings } from '../cluster/cluster-settings';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';

/** Props of `BootstrappableEksCluster`. */
export interface BootstrappableEksClusterProps extends NewEksClusterProps, CoreAddonOptions, PodSubnetOptions {
  /**
   * Whether the system pool is amd64 and untainted, so that any pod can run while the cluster is first set up.
   * Set it to false afterwards, to switch that pool to arm64.
   *
   * A change replaces the system node group, new before old, and nothing else.
   */
  readonly bootstrapMode: boolean;

  /**
   * The pool where add-ons run by default.
   *
   * @default - the defaults of `SystemPoolOptions`
   */
  readonly systemPool?: SystemPoolOptions;
}

const FIELDS: Fields<BootstrappableEksClusterProps> = {
  ...NEW_CLUSTER_FIELDS,
  ...CORE_ADDON_FIELDS,
  ...POD_SUBNET_FIELDS,
  bootstrapMode: is.required(is.boolean),
  systemPool: systemPoolRule,
};

/**
 * An EKS cluster that starts on untainted amd64 nodes and then moves to tainted arm64 ones.
 *
 * @example
 * const prod = new BootstrappableEksCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 *   bootstrapMode: true, // Set it to false after the first apply.
 * });
 * new MetricsServer(stack, 'MetricsServer', { cluster: prod });
 */
export class BootstrappableEksCluster extends NewEksCluster {
  /** Whether the system pool is still on its untainted amd64 nodes. */
  public readonly bootstrapMode: boolean;

  /** The pool where add-ons run by default. */
  public readonly systemPool: ManagedNodePool;

  /** The VPC CNI, unless it is switched off. */
  public readonly vpcCni?: EksAddon;

  /** kube-proxy, unless it is switched off. */
  public readonly kubeProxy?: EksAddon;

  /** The pod identity agent, unless it is switched off. */
  public readonly podIdentityAgent?: EksAddon;

  /** CoreDNS, unless it is switched off. */
  public readonly coreDns?: EksAddon;

  /** @internal */
  public readonly _settings: ClusterSettings;

  constructor(scope: Construct, id: string, props: BootstrappableEksClusterProps) {
    props = checkProps([BootstrappableEksCluster, new.target], scope, id, props, FIELDS);
    super(scope, id, props, props);
    this.bootstrapMode = props.bootstrapMode;
    this._settings = { ...newClusterSettings(this, props), bootstrapping: props.bootstrapMode };

    usePodSubnets(this, props);
    this.systemPool = createSystemPool(this, props.bootstrapMode, props.systemPool);
    this.vpcCni = createCoreAddon(this, props, 'vpcCni');
    this.kubeProxy = createCoreAddon(this, props, 'kubeProxy');
    this.podIdentityAgent = createCoreAddon(this, props, 'podIdentityAgent');
    this.coreDns = createCoreAddon(this, props, 'coreDns');
  }
}
