/** The pods of EKS's add-ons, and where their configuration places each. All have images for both architectures. */
import * as details from './addon-details';
import { OS_LABEL } from '../../kubernetes/labels';
import { PlaceablePod } from '../charts/addon-pod';
import { DescribedObject, PodValues } from '../charts/description-format';
import { StartupTaint } from '../startup-taint';

export const POD_IDENTITY_AGENT = 'eks-pod-identity-agent';

export interface EksAddonPods {
  /** Named as in the cluster, which is how the taints that they remove are recognised. */
  readonly pods: readonly PlaceablePod[];
  /** Its budgets and classes. */
  readonly objects?: readonly DescribedObject[];
}

const EVERYTHING = [{ operator: 'Exists' }];
const CRITICAL_ADDONS = { key: 'CriticalAddonsOnly', operator: 'Exists' };
const NO_EXECUTE_FOR_A_WHILE = { operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 };
const LINUX = { [OS_LABEL]: 'linux' };

/** An add-on's schema refuses a key that it lacks, so placement writes only to paths that are listed here. */
function placedAt(prefix: string): PodValues {
  return {
    tolerations: { path: `${prefix}tolerations` },
    nodeSelector: { path: `${prefix}nodeSelector` },
    affinity: { path: `${prefix}affinity` },
  };
}

function hostAgent(name: string, values: PodValues): PlaceablePod {
  return { kind: 'DaemonSet', name, spec: { tolerations: EVERYTHING, nodeSelector: LINUX, hostNetwork: true }, values };
}

function csiController(name: string, tolerations: readonly object[]): PlaceablePod {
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

/** The driver ignores `node.tolerations` unless `node.tolerateAllTaints` is false. */
function ebsNode(toleratesAll: boolean): PlaceablePod {
  const fixed = [{ key: StartupTaint.EBS_CSI.key, operator: 'Exists' }];
  return {
    kind: 'DaemonSet',
    name: 'ebs-csi-node',
    details: details.EBS_NODE,
    enabledWhen: [{ path: 'node.tolerateAllTaints', default: true, equals: toleratesAll }],
    spec: { tolerations: toleratesAll ? EVERYTHING : [NO_EXECUTE_FOR_A_WHILE, ...fixed], nodeSelector: LINUX },
    values: {
      ...placedAt('node.'),
      tolerations: toleratesAll ? undefined : { path: 'node.tolerations', fixed },
      hostNetwork: { path: 'node.hostNetwork' },
    },
  };
}

export const COREDNS_POD: PlaceablePod = {
  kind: 'Deployment',
  name: 'coredns',
  role: 'dns',
  details: details.COREDNS,
  replicas: 2,
  labels: { 'k8s-app': 'kube-dns' },
  spec: {
    tolerations: [CRITICAL_ADDONS, { key: 'node-role.kubernetes.io/control-plane', effect: 'NoSchedule' }],
    nodeSelector: LINUX,
    dnsPolicy: 'Default',
  },
  values: {
    ...placedAt(''),
    replicas: { path: 'replicaCount' },
    topologySpreadConstraints: { path: 'topologySpreadConstraints' },
  },
};

export const EKS_ADDON_PODS: Readonly<Record<string, EksAddonPods>> = {
  'vpc-cni': { pods: [{ ...hostAgent('aws-node', placedAt('')), details: details.AWS_NODE }] },
  'kube-proxy': { pods: [{ ...hostAgent('kube-proxy', {}), role: 'service-proxy', details: details.KUBE_PROXY }] },
  [POD_IDENTITY_AGENT]: { pods: [{ ...hostAgent(POD_IDENTITY_AGENT, placedAt('')), details: details.IDENTITY_AGENT }] },
  coredns: { pods: [COREDNS_POD], objects: details.COREDNS_OBJECTS },
  'aws-ebs-csi-driver': {
    pods: [
      {
        ...csiController('ebs-csi-controller', [CRITICAL_ADDONS, NO_EXECUTE_FOR_A_WHILE]),
        labels: { app: 'ebs-csi-controller' },
        details: details.EBS_CONTROLLER,
      },
      ebsNode(true),
      ebsNode(false),
    ],
    objects: details.EBS_OBJECTS,
  },
  'aws-efs-csi-driver': {
    pods: [
      {
        ...csiController('efs-csi-controller', [
          CRITICAL_ADDONS,
          { key: StartupTaint.EFS_CSI.key, operator: 'Exists' },
        ]),
        labels: { app: 'efs-csi-controller' },
        details: details.EFS_CONTROLLER,
      },
      { ...hostAgent('efs-csi-node', placedAt('node.')), details: details.EFS_NODE },
    ],
  },
  'metrics-server': {
    pods: [
      {
        kind: 'Deployment',
        name: 'metrics-server',
        linuxOnly: true,
        values: { ...placedAt(''), replicas: { path: 'replicas' } },
        details: details.METRICS_SERVER,
      },
    ],
    objects: details.METRICS_SERVER_OBJECTS,
  },
  'snapshot-controller': {
    pods: [{ kind: 'Deployment', name: 'snapshot-controller', linuxOnly: true, values: placedAt('') }],
  },
};
