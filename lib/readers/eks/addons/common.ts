/** The pods of the add-ons that most EKS clusters have, and where their configuration places each. */
import * as details from './details';
import {
  CRITICAL_ADDONS,
  csiController,
  EksAddonPods,
  EVERYTHING,
  LINUX,
  NO_EXECUTE_FOR_A_WHILE,
  ON_LINUX,
  placedAt,
} from './shapes';
import { PlaceablePod, requiring } from '../../charts/addon-pod';
import { PodValues } from '../../charts/description/description-format';
import { StartupTaint } from '../../nodes/startup-taint';

export const POD_IDENTITY_AGENT = 'eks-pod-identity-agent';

function hostAgent(name: string, values: PodValues): PlaceablePod {
  return { kind: 'DaemonSet', name, spec: { tolerations: EVERYTHING, nodeSelector: LINUX, hostNetwork: true }, values };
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

export const COMMON_ADDONS: Readonly<Record<string, EksAddonPods>> = {
  'vpc-cni': {
    requiredKeys: { eniConfig: ['create', 'region', 'subnets'] },
    pods: [{ ...hostAgent('aws-node', { ...placedAt(''), nodeSelector: undefined }), details: details.AWS_NODE }],
  },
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
        replicas: 2,
        spec: { tolerations: [CRITICAL_ADDONS], affinity: requiring(ON_LINUX) },
        values: { ...placedAt(''), replicas: { path: 'replicas' } },
        details: details.METRICS_SERVER,
      },
    ],
    objects: details.METRICS_SERVER_OBJECTS,
  },
  'snapshot-controller': {
    keysSince: { tolerations: 'v8.0.0', nodeSelector: 'v8.0.0' },
    pods: [
      {
        kind: 'Deployment',
        name: 'snapshot-controller',
        spec: { tolerations: [CRITICAL_ADDONS, NO_EXECUTE_FOR_A_WHILE], nodeSelector: LINUX },
        values: placedAt(''),
        details: details.SNAPSHOT_CONTROLLER,
      },
    ],
  },
};
