import { IamRolePolicy } from '@cdktf/provider-aws/lib/iam-role-policy';
import { Construct } from 'constructs';
import { AWS_CHART_FIELDS, AwsChartAddon, AwsChartOptions, AwsEntry } from './aws-chart-addon';
import { ciliumNetwork } from './cilium-network';
import { Architecture } from '../../../kubernetes/architecture';
import { HOSTNAME_LABEL } from '../../../kubernetes/labels';
import { Phase } from '../../../model/cluster';
import { PodModel } from '../../../model/workload';
import { routesServices, taintRemoval } from '../../../readers/charts/catalogue/cilium';
import { Fields } from '../../../util/validator';
import { GivenValues } from '../../addons/catalogue/given-values';
import { PolicyStatement } from '../../addons/pod-identity-options';
import { Values } from '../../addons/user-values';
import { Cluster } from '../../cluster/cluster';
import { call } from '../../terraform/expression';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { BootstrappableEksCluster } from '../bootstrappable-eks-cluster';
import { EksCluster } from '../eks-cluster';
import { policyDocument } from '../iam/policy';
import { ManagedNodePool } from '../nodes/managed-node-pool';

/** Props of `Cilium`. */
export interface CiliumProps extends AwsChartOptions {
  /** The cluster to install it in. On EKS it gets defaults and an IAM role; elsewhere the chart's defaults hold. */
  readonly cluster: Cluster;
}

const FIELDS: Fields<CiliumProps> = { ...AWS_CHART_FIELDS, cluster: is.required(is.instanceOf(Cluster)) };

const ENTRY: AwsEntry = {
  chart: 'cilium',
  repository: 'https://helm.cilium.io/',
  namespace: 'kube-system',
  serviceAccount: { name: 'cilium-operator', path: 'serviceAccounts.operator', namespacePath: 'namespaceOverride' },
};

/**
 * Cilium as the cluster's CNI, installed before the nodes. Where there is no kube-proxy, it routes Services too.
 *
 * @example
 * const prod = new BootstrappableEksCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 *   bootstrapMode: true,
 *   vpcCni: false,
 *   kubeProxy: false,
 *   systemPool: { startupTaints: [StartupTaint.CILIUM] },
 * });
 * new Cilium(stack, 'Cilium', { cluster: prod });
 */
export class Cilium extends AwsChartAddon {
  constructor(scope: Construct, id: string, props: CiliumProps) {
    props = checkProps([Cilium, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster } = props;
    const given = this._given;
    const network = cluster instanceof EksCluster ? ciliumNetwork(this, cluster, given) : {};
    const lacksKubeProxy = cluster instanceof BootstrappableEksCluster && !cluster.kubeProxy;

    this._installEntry({
      ...ENTRY,
      ...taintRemoval(given),
      pods: { cilium: { role: routesServices(given, lacksKubeProxy) ? 'service-proxy' : undefined } },
      defaults: {
        ...(cluster instanceof EksCluster && apiServer(cluster, given)),
        ...(lacksKubeProxy && { kubeProxyReplacement: true }),
        ...network.defaults,
      },
      statements: network.statements,
      extra: (phase) => ({ pods: [connectivityTest(phase)], notes: network.notes }),
    });
    if (network.statements && this.podIdentity && !props.podIdentity) {
      grantToNodes(props, network.statements);
    }
  }
}

/**
 * A pod that is created within seconds of its association never gets the identity, and acts under its node's role.
 * No node is Ready until the operator can call EC2, so the roles of the nodes that may get its first pods allow that.
 */
function grantToNodes({ cluster, pool: pinnedTo }: CiliumProps, statements: readonly PolicyStatement[]): void {
  cluster._registry.forEveryPool((pool) => {
    if (pool instanceof ManagedNodePool && pool.nodeRole && (pinnedTo ?? pool) === pool) {
      const { name: role, provider } = pool.nodeRole;
      const policy = policyDocument(statements);
      new IamRolePolicy(pool, 'CiliumOperatorPolicy', { name: 'cilium-operator', role, policy, provider });
    }
  });
}

/** Until something routes Services, the agent and the operator cannot reach the API server through its Service. */
function apiServer({ endpoint }: EksCluster, given: GivenValues): Values {
  const host = given.isSet('k8sServiceHostRef.name') ? undefined : `${call('trimprefix', endpoint, 'https://')}`;
  return { k8sServiceHost: host, k8sServicePort: 443 };
}

/** The pods of `cilium connectivity test` tolerate nothing, and need two nodes. Only a new cluster must have them. */
function connectivityTest(phase: Phase): PodModel {
  return {
    kind: 'Deployment',
    name: 'cilium-connectivity-test',
    architectures: Object.values(Architecture),
    tolerations: [],
    requirements: [],
    replicas: 2,
    spreads: [{ topologyKey: HOSTNAME_LABEL, perDomain: 1 }],
    transient: true,
    optional: phase !== 'bootstrap',
    announced: true,
  };
}
