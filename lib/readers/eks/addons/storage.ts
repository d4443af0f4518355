/** The add-ons for FSx, S3 and secrets, as their charts have them. */
import {
  agentPlacedAt,
  budget,
  CLUSTER_CRITICAL,
  container,
  CRITICAL_ADDONS,
  csiController,
  EksAddons,
  EVERYTHING,
  labelled,
  LINUX,
  NO_EXECUTE_FOR_A_WHILE,
  NODE_CRITICAL,
  placedAt,
  pod,
  simplePod,
  sized,
} from './shapes';
import { PlaceablePod, requiring } from '../../charts/addon-pod';
import { PodValues } from '../../charts/description/description-format';
import { notOn } from '../labels';

const PLUGIN = container({ cpu: '10m', memory: '40Mi' });
const FSX_SIDECAR = container({ cpu: '10m', memory: '32Mi' });

const FSX_CONTROLLER: PlaceablePod = {
  ...csiController('fsx-csi-controller', [CRITICAL_ADDONS, NO_EXECUTE_FOR_A_WHILE]),
  labels: { app: 'fsx-csi-controller' },
  details: pod(
    { app: 'fsx-csi-controller' },
    CLUSTER_CRITICAL,
    { containers: { plugin: PLUGIN, provisioner: FSX_SIDECAR, resizer: FSX_SIDECAR, probe: FSX_SIDECAR } },
    [...sized('plugin', 'controller.resources'), labelled('controller.')],
  ),
};

/** The chart ignores `node.tolerations` while it tolerates every taint, and the add-on has no key to end that. */
const FSX_NODE: PlaceablePod = {
  kind: 'DaemonSet',
  name: 'fsx-csi-node',
  spec: { tolerations: EVERYTHING, nodeSelector: LINUX, affinity: requiring(notOn('fargate')) },
  values: { ...placedAt('node.'), tolerations: undefined },
  details: pod(
    { app: 'fsx-csi-node' },
    NODE_CRITICAL,
    { containers: { plugin: PLUGIN, registrar: FSX_SIDECAR, probe: FSX_SIDECAR } },
    [...sized('plugin', 'node.resources'), labelled('node.')],
  ),
};

const S3_CONTROLLER: PlaceablePod = {
  kind: 'Deployment',
  name: 's3-csi-controller',
  spec: { nodeSelector: LINUX },
  values: placedAt('controller.'),
  details: simplePod({ app: 's3-csi-controller' }, CLUSTER_CRITICAL, container(), 'controller.'),
};

/** The template adds `node.tolerations` to those that its switches give. */
function s3Node(fixed: readonly object[], switches: Record<string, boolean>): PlaceablePod {
  return {
    kind: 'DaemonSet',
    name: 's3-csi-node',
    enabledWhen: Object.entries(switches).map(([key, equals]) => ({ path: `node.${key}`, default: true, equals })),
    spec: { tolerations: fixed, nodeSelector: LINUX, affinity: requiring(notOn('fargate', 'hybrid')) },
    values: agentPlacedAt('node.', { fixed }),
    narrowed: !switches.tolerateAllTaints,
    details: pod(
      { app: 's3-csi-node' },
      NODE_CRITICAL,
      { containers: { plugin: PLUGIN, registrar: PLUGIN, probe: PLUGIN } },
      [labelled('node.')],
    ),
  };
}

const S3_DEFAULT_TOLERATIONS = [
  CRITICAL_ADDONS,
  { key: 's3.csi.aws.com/agent-not-ready', operator: 'Exists' },
  NO_EXECUTE_FOR_A_WHILE,
];

function secretsPod(name: string, values: PodValues): PlaceablePod {
  const spec = { tolerations: EVERYTHING, nodeSelector: LINUX, affinity: requiring(notOn('fargate')) };
  return { kind: 'DaemonSet', name, spec, values };
}

const DRIVER = 'secrets-store-csi-driver';
const SECRETS_PLUGIN = container({ cpu: '50m', memory: '100Mi' });
const SECRETS_SIDECAR = container({ cpu: '10m', memory: '20Mi' });

export const STORAGE_ADDONS: EksAddons = {
  'aws-fsx-csi-driver': {
    pods: [FSX_CONTROLLER, FSX_NODE],
    objects: [
      budget('fsx-csi-controller', { app: 'fsx-csi-controller' }, 'controller.podDisruptionBudget', {
        enabled: true,
        maxUnavailable: 1,
      }),
    ],
  },
  'aws-mountpoint-s3-csi-driver': {
    since: 'v2.1.0',
    pods: [
      S3_CONTROLLER,
      s3Node(EVERYTHING, { tolerateAllTaints: true }),
      s3Node(S3_DEFAULT_TOLERATIONS, { tolerateAllTaints: false, defaultTolerations: true }),
      s3Node([], { tolerateAllTaints: false, defaultTolerations: false }),
    ],
    notes: [
      'The driver starts a Mountpoint pod on each node that mounts a bucket. The check counts no pod slot for it.',
    ],
  },
  'aws-secrets-store-csi-driver-provider': {
    namespace: 'aws-secrets-manager',
    pods: [
      {
        ...secretsPod('aws-secrets-store-csi-driver-provider', agentPlacedAt('')),
        details: simplePod({}, undefined, SECRETS_PLUGIN),
      },
      {
        ...secretsPod(DRIVER, agentPlacedAt(`${DRIVER}.linux.`)),
        enabledWhen: ['install', 'linux.enabled'].map((key) => ({
          path: `${DRIVER}.${key}`,
          default: true,
          equals: true,
        })),
        details: pod(
          { app: DRIVER },
          undefined,
          { containers: { plugin: SECRETS_PLUGIN, registrar: SECRETS_SIDECAR, probe: SECRETS_SIDECAR } },
          [
            ...sized('plugin', `${DRIVER}.linux.driver.resources`),
            ...sized('registrar', `${DRIVER}.linux.registrar.resources`),
            ...sized('probe', `${DRIVER}.linux.livenessProbe.resources`),
            { field: 'priorityClassName', path: `${DRIVER}.linux.priorityClassName` },
          ],
        ),
      },
    ],
    unknownWhen: [{ path: `${DRIVER}.windows.enabled`, equals: true }],
  },
};
