/** What the library knows about OKE's add-ons. Oracle publishes their configuration keys, but not their manifests. */
import { ANY_NODE, Dependency, deployment, EVERY_TAINT, key, OkeAddonEntry, PLACEMENT_KEYS, switchedOn } from './entry';
import { GPU_ADDONS } from './gpu-entries';
import { NOT_READY_TAINT } from '../../../kubernetes/taint';
import { Toleration } from '../../../kubernetes/toleration';
import { Stage } from '../../../model/stage';
import { Role } from '../../../model/workload';
import { CERT_MANAGER } from '../../prerequisites';

export const CORE_DNS = 'CoreDNS';
export const AUTOSCALER = 'ClusterAutoscaler';

/** Oracle's taint for a pool that runs only critical add-ons. */
export const CRITICAL_ADDONS_ONLY: Toleration = { key: 'CriticalAddonsOnly', operator: 'Exists' };

const STOCK = { architectures: ANY_NODE, namespace: 'kube-system', isStock: true };

const NEEDS_CERT_MANAGER: Dependency = {
  addonName: 'CertManager',
  component: CERT_MANAGER,
  skipKey: 'skipAddonDependenciesCheck',
};

function nodeAgent(name: string, role?: Role): OkeAddonEntry {
  const spec = { tolerations: [EVERY_TAINT], hostNetwork: true };
  return { ...STOCK, pods: [{ kind: 'DaemonSet', name, role, spec, values: PLACEMENT_KEYS }] };
}

function cni(name: string): OkeAddonEntry {
  return { ...nodeAgent(name), removesTaints: [{ key: NOT_READY_TAINT.key, nodePod: name }] };
}

/** Labels switch it on and off for each node, and no node needs it. */
function observer(name: string): OkeAddonEntry {
  return {
    ...STOCK,
    pods: [{ kind: 'DaemonSet', name, values: PLACEMENT_KEYS, assumedTolerations: [EVERY_TAINT], optional: true }],
    assumesPods: true,
  };
}

/** One Deployment with the usual keys, which goes by the name of its add-on. */
export function plainAddon(name: string): OkeAddonEntry {
  return { pods: [deployment(name)], assumesPods: true };
}

export const OKE_ADDONS: Readonly<Record<string, OkeAddonEntry>> = {
  [CORE_DNS]: {
    ...STOCK,
    // Oracle does not say whether a configured list replaces the default one, so the default is repeated.
    pods: [{ ...deployment('coredns', 'minReplica'), role: 'dns', spec: { tolerations: [CRITICAL_ADDONS_ONLY] } }],
    unusedKeys: ['numOfReplicas'],
  },
  KubeProxy: nodeAgent('kube-proxy', 'service-proxy'),
  Flannel: cni('kube-flannel-ds'),
  OciVcnIpNative: cni('vcn-native-ip-cni'),
  ObservabilityAgent: observer('oke-dataplane-observability-agent'),
  NodeProblemDetector: observer('oke-node-problem-detector'),
  ...GPU_ADDONS,
  [AUTOSCALER]: {
    pods: [{ ...deployment('cluster-autoscaler'), role: 'autoscaler', needsClusterDns: true }],
    namespace: 'kube-system',
  },
  [NEEDS_CERT_MANAGER.addonName]: {
    pods: ['cert-manager', 'cert-manager-cainjector', 'cert-manager-webhook'].map((name) => deployment(name)),
    namespace: 'cert-manager',
    stage: Stage.WEBHOOKS,
  },
  KubernetesMetricsServer: {
    pods: [deployment('metrics-server')],
    namespace: 'kube-system',
    needs: NEEDS_CERT_MANAGER,
  },
  OracleDatabaseOperator: { ...plainAddon('OracleDatabaseOperator'), needs: NEEDS_CERT_MANAGER },
  NativeIngressController: {
    ...plainAddon('NativeIngressController'),
    namespace: 'native-ingress-controller-system',
    needs: { ...NEEDS_CERT_MANAGER, skipKey: undefined },
    requiredKeys: ['compartmentId', 'loadBalancerSubnetId'],
  },
  CsiDriverSmb: {
    pods: [
      {
        kind: 'Deployment',
        name: 'csi-smb-controller',
        isPresumed: true,
        values: { tolerations: key('controller.tolerations'), affinity: key('controller.affinity') },
      },
      {
        kind: 'DaemonSet',
        name: 'csi-smb-node',
        isPresumed: true,
        spec: { tolerations: [EVERY_TAINT], hostNetwork: true },
        values: {},
      },
    ],
    assumesPods: true,
    unusedKeys: ['nodeSelectors', 'numOfReplicas', 'rollingUpdate', 'topologySpreadConstraints'],
  },
  Istio: {
    pods: [
      { ...deployment('istiod'), resourcesPath: key('discovery.ContainerResources').path },
      {
        ...deployment('istio-ingressgateway', 'istio-ingressgateway.HorizontalPodAutoscalerMinReplicas'),
        enabledWhen: switchedOn('enableIngressGateway', false),
      },
    ],
    assumesPods: true,
    namespace: 'istio-system',
  },
  WeblogicKubernetesOperator: {
    pods: ['weblogic-operator', 'weblogic-operator-webhook'].map((name) => deployment(name)),
    assumesPods: true,
    assumesName: true,
  },
  KubernetesDashboard: plainAddon('KubernetesDashboard'),
  Tiller: plainAddon('Tiller'),
};

/** The catalogue's spelling of a name that is given in any case. */
export function listedName(name: string): string | undefined {
  return Object.keys(OKE_ADDONS).find((each) => each.toLowerCase() === name.toLowerCase());
}
