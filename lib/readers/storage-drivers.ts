/** The storage drivers whose pods are recognised by name, and the classes that clusters come with. */
import { COMPUTE_TYPE_LABEL } from './eks/labels';
import { EBS_DRIVER } from '../kubernetes/storage';
import { StorageDriver } from '../model/cluster';
import { ClusterObject } from '../model/objects';
import { PodModel, podText, WorkloadModel } from '../model/workload';
import { AUTO_COMPUTE_TYPE, AUTO_MODE_DRIVER } from './karpenter/auto-mode/labels';

export const EFS_DRIVER = 'efs.csi.aws.com';
const OCI_BLOCK = 'blockvolume.csi.oraclecloud.com';

const PODS: ReadonlyArray<readonly [RegExp, string]> = [
  [/^DaemonSet (.*-)?ebs-csi-node(-.*)?$/, EBS_DRIVER],
  [/^DaemonSet (.*-)?efs-csi-node$/, EFS_DRIVER],
  [/^DaemonSet (.*-)?fsx-csi-node$/, 'fsx.csi.aws.com'],
  [/^DaemonSet (.*-)?s3-csi-node$/, 's3.csi.aws.com'],
  [/^Deployment (.*-)?local-path-provisioner$/, 'rancher.io/local-path'],
  [/^DaemonSet longhorn-(manager|csi-plugin)$/, 'driver.longhorn.io'],
];

const BLOCK_DRIVERS = [
  EBS_DRIVER,
  OCI_BLOCK,
  'pd.csi.storage.gke.io',
  AUTO_MODE_DRIVER,
  'disk.csi.azure.com',
  'cinder.csi.openstack.org',
  'dobs.csi.digitalocean.com',
  'csi.hetzner.cloud',
  'linodebs.csi.linode.com',
];

const LOCAL_DRIVERS = [
  'rancher.io/local-path',
  'topolvm.io',
  'openebs.io/local',
  'local.csi.openebs.io',
  'zfs.csi.openebs.io',
];

const ON_AUTO_MODE_NODES = [[{ key: COMPUTE_TYPE_LABEL, operator: 'In', values: [AUTO_COMPUTE_TYPE] }]];

export const STORAGE_DRIVERS: Readonly<Record<string, StorageDriver>> = Object.fromEntries(
  [...PODS.map(([, name]) => name), ...BLOCK_DRIVERS, ...LOCAL_DRIVERS].map((name) => [
    name,
    {
      recognised: PODS.some(([, each]) => each === name),
      block: BLOCK_DRIVERS.includes(name),
      local: LOCAL_DRIVERS.includes(name),
      ...(name === AUTO_MODE_DRIVER && { nodeTerms: ON_AUTO_MODE_NODES }),
      ...(name === EBS_DRIVER && { replacedBy: AUTO_MODE_DRIVER }),
    },
  ]),
);

/** From Kubernetes 1.30 on, a new cluster's `gp2` is not the default class. */
export const EKS_STORAGE: readonly ClusterObject[] = [{ kind: 'StorageClass', name: 'gp2', provisioner: EBS_DRIVER }];

export const OKE_STORAGE: readonly ClusterObject[] = [
  { kind: 'StorageClass', name: 'oci-bv', provisioner: OCI_BLOCK, isDefault: true },
  { kind: 'StorageClass', name: 'oci', provisioner: 'oracle.com/oci' },
  ...[OCI_BLOCK, 'fss.csi.oraclecloud.com', 'oracle.com/oci'].map((name) => ({ kind: 'CSIDriver' as const, name })),
];

export function storageDriverOf(pod: Pick<PodModel, 'kind' | 'name'>): string | undefined {
  const text = pod.kind === 'Pod' ? undefined : podText(pod);
  return text && PODS.find(([pattern]) => pattern.test(text))?.[1];
}

/** It comes with no StorageClass. */
export const AUTO_MODE_STORAGE: WorkloadModel = {
  path: 'AutoMode',
  pods: [],
  objects: [{ kind: 'CSIDriver', name: AUTO_MODE_DRIVER }],
};
