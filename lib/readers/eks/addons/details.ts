/**
 * What the pods of EKS's add-ons need, and the configuration that changes it. The figures are those of each project's
 * own chart, and for CoreDNS and kube-proxy those of public listings. EKS adds labels that are not known.
 */
import { budget, CLUSTER_CRITICAL, container, labelled, NODE_CRITICAL, pod, sized } from './shapes';
import { EBS_DRIVER } from '../../../kubernetes/storage';
import { UNKNOWN } from '../../../util/unknown';
import { DescribedObject } from '../../charts/description/description-format';
import { EFS_DRIVER } from '../../storage-drivers';

const ONE_AT_A_TIME = { rollingUpdate: { maxUnavailable: 1 } };
const DNS_LABELS = { 'k8s-app': 'kube-dns', 'eks.amazonaws.com/component': 'coredns' };

export const AWS_NODE = pod(
  { 'k8s-app': 'aws-node' },
  NODE_CRITICAL,
  { containers: { cni: container({ cpu: '25m' }, 61678), agent: container({ cpu: '25m' }) } },
  [
    { when: [{ path: 'nodeAgent.enabled', default: true, equals: false }], patch: { containers: { agent: null } } },
    ...sized('cni', 'resources'),
    ...sized('agent', 'resources', 'nodeAgent.resources'),
    labelled(),
  ],
);

export const KUBE_PROXY = pod(
  { 'k8s-app': 'kube-proxy' },
  NODE_CRITICAL,
  { containers: { main: container({ cpu: '100m' }) } },
  [...sized('main', 'resources'), labelled()],
);

/** It listens on port 80 of a link-local address only, but its pod claims the port on all. */
export const IDENTITY_AGENT = pod(
  { 'app.kubernetes.io/name': 'eks-pod-identity-agent' },
  NODE_CRITICAL,
  { containers: { main: container(undefined, 80, 2703) } },
  [
    ...sized('main', 'resources'),
    labelled(),
    { field: 'containers.main.ports.#2.containerPort', path: 'agent.probePort' },
    {
      when: [{ path: 'agent.advertiseProxyPort', default: true, equals: false }],
      patch: { containers: { main: { ports: { '#1': null } } } },
    },
  ],
);

export const COREDNS = pod(
  DNS_LABELS,
  CLUSTER_CRITICAL,
  { strategy: ONE_AT_A_TIME, containers: { main: container({ cpu: '100m', memory: '70Mi' }) } },
  [...sized('main', 'resources'), labelled()],
);

export const COREDNS_OBJECTS: readonly DescribedObject[] = [
  budget('coredns', DNS_LABELS, 'podDisruptionBudget', { enabled: true, maxUnavailable: 1 }),
  {
    // EKS scales the Deployment itself, as an autoscaler would.
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    name: 'coredns',
    changes: [
      {
        when: [{ path: 'autoScaling.enabled', equals: true }],
        becomes: { spec: { scaleTargetRef: { name: 'coredns' }, minReplicas: 2 } },
      },
      { field: 'spec.minReplicas', path: 'autoScaling.minReplicas' },
    ],
  },
];

const EBS_PLUGIN = { cpu: '10m', memory: '40Mi' };
const EBS_PROBE = { cpu: '10m', memory: '32Mi' };
const EBS_SIDECARS = ['provisioner', 'attacher', 'resizer'];

/** The snapshotter is left out, since it comes only with the snapshot CRDs. */
export const EBS_CONTROLLER = pod(
  { app: 'ebs-csi-controller' },
  CLUSTER_CRITICAL,
  {
    strategy: ONE_AT_A_TIME,
    containers: {
      ...Object.fromEntries(['plugin', ...EBS_SIDECARS].map((name) => [name, container(EBS_PLUGIN)])),
      probe: container(EBS_PROBE),
    },
  },
  [
    ...sized('plugin', 'controller.resources'),
    ...EBS_SIDECARS.flatMap((name) => sized(name, 'controller.resources', `sidecars.${name}.resources`)),
    { field: 'containers.probe.resources', path: 'sidecars.livenessProbe.resources', replaces: true },
    { field: 'strategy', path: 'controller.updateStrategy' },
    labelled('controller.'),
  ],
);

export const EBS_NODE = pod(
  { app: 'ebs-csi-node' },
  NODE_CRITICAL,
  {
    csiDriver: EBS_DRIVER,
    containers: { plugin: container(EBS_PLUGIN, 9808), registrar: container(EBS_PROBE), probe: container(EBS_PROBE) },
  },
  [
    ...sized('plugin', 'node.resources'),
    { field: 'containers.registrar.resources', path: 'sidecars.nodeDriverRegistrar.resources', replaces: true },
    { field: 'containers.probe.resources', path: 'sidecars.livenessProbe.resources', replaces: true },
    labelled('node.'),
  ],
);

export const EBS_OBJECTS: readonly DescribedObject[] = [
  budget('ebs-csi-controller', { app: 'ebs-csi-controller' }, 'controller.podDisruptionBudget', {
    enabled: true,
    skipsZero: true,
    maxUnavailable: 1,
  }),
  {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    name: 'ebs-csi-default-sc',
    changes: [
      {
        when: [{ path: 'defaultStorageClass.enabled', equals: true }],
        becomes: {
          provisioner: EBS_DRIVER,
          metadata: { annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
        },
      },
    ],
  },
];

export const EFS_CONTROLLER = pod(
  { app: 'efs-csi-controller' },
  CLUSTER_CRITICAL,
  { strategy: UNKNOWN, containers: { plugin: container(), provisioner: container(), probe: container() } },
  [
    ...sized('plugin', 'controller.resources'),
    ...sized('provisioner', 'controller.resources', 'sidecars.csiProvisioner.resources'),
    ...sized('probe', 'controller.resources', 'sidecars.livenessProbe.resources'),
    labelled('controller.'),
  ],
);

export const EFS_NODE = pod(
  { app: 'efs-csi-node' },
  NODE_CRITICAL,
  {
    csiDriver: EFS_DRIVER,
    containers: { plugin: container(undefined, 9809), registrar: container(), probe: container() },
  },
  [
    ...sized('plugin', 'node.resources'),
    ...sized('registrar', 'sidecars.nodeDriverRegistrar.resources'),
    ...sized('probe', 'sidecars.livenessProbe.resources'),
    { field: 'containers.plugin.ports.#1.containerPort', path: 'node.healthPort' },
    labelled('node.'),
  ],
);

/** The add-on's own strategy is not published, and may differ from the chart's. */
export const METRICS_SERVER = pod(
  { 'app.kubernetes.io/name': 'metrics-server' },
  CLUSTER_CRITICAL,
  { strategy: UNKNOWN, containers: { main: container({ cpu: '100m', memory: '200Mi' }) } },
  [...sized('main', 'resources'), labelled()],
);

export const METRICS_SERVER_OBJECTS: readonly DescribedObject[] = [
  budget('metrics-server', { 'app.kubernetes.io/name': 'metrics-server' }, 'podDisruptionBudget', {
    enabled: true,
    maxUnavailable: 1,
  }),
];

export const SNAPSHOT_CONTROLLER = pod(
  {},
  undefined,
  { strategy: UNKNOWN, containers: { main: container({ cpu: '100m', memory: '40Mi' }) } },
  sized('main', 'resources'),
);
