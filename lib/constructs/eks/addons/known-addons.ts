import { RESOURCES_AS_TEXT, TextSettings, VPC_CNI_TEXT } from './text-settings';
import { valueAtPath } from '../../../readers/charts/values/masked-values';
import { describedAddon, EKS_ADDON_PODS } from '../../../readers/eks/addons/catalogue';
import { COMMON_ADDONS, POD_IDENTITY_AGENT } from '../../../readers/eks/addons/common';
import { EksAddonPods } from '../../../readers/eks/addons/shapes';
import { own } from '../../../util/collections';
import { capitalise } from '../../../util/wording';
import { EksCluster } from '../eks-cluster';
import { vpcCniPermissions } from '../iam/node-role';
import { Permissions } from '../iam/role';

/** What the library knows of one of EKS's add-ons. */
export interface KnownAddon extends EksAddonPods, Installation {}

interface Installation {
  /** It is all DaemonSets, so it turns ACTIVE with no nodes. */
  readonly beforeNodes?: boolean;
  /** A cluster does not work without it. */
  readonly vital?: boolean;
  /** The prop with which a `BootstrappableEksCluster` installs it. */
  readonly clusterProp?: string;
  /** Other add-ons may need it, so its pods decide its stage. Without this it is installed last. */
  readonly servesOthers?: boolean;
  readonly textSettings?: TextSettings;
  /** Its notes for the report, given the configuration with its tokens masked. */
  readonly notesOn?: (configuration: unknown, cluster: EksCluster) => string[];
  readonly identity?: {
    readonly serviceAccount: string;
    /** Without any, it gets a role only if the user asks for one. */
    readonly permissions?: (cluster: EksCluster) => Permissions | undefined;
  };
}

/** The host network is no default, since both drivers' node pods listen on port 9809. */
function ebsNotes(configuration: unknown, cluster: EksCluster): string[] {
  const hasEfs = cluster._addons.get('aws-efs-csi-driver') !== undefined;
  const isSet = (path: string): boolean => Boolean(valueAtPath(configuration, path));
  if (isSet('node.hostNetwork')) {
    return hasEfs ? ["On the host network, its node pods may need port 9809, which the EFS driver's hold."] : [];
  }
  const counted = ['node.volumeAttachLimit', 'node.reservedVolumeAttachments', 'node.metadataSources'].some(isSet);
  const fix = hasEfs ? 'node.reservedVolumeAttachments' : 'node.hostNetwork to true';
  const note =
    'At a metadataHopLimit of 1, its node pods count one network interface and one disk, and so offer too many ' +
    `volumes on instance types where those share slots. For nodes with many volumes, set configuration.${fix}.`;
  return counted ? [] : [note];
}

/** The construct id that a cluster gives the add-on of a prop. */
export function coreAddonId(clusterProp: string): string {
  return capitalise(clusterProp);
}

const INSTALLATIONS: Readonly<Record<string, Installation>> = {
  'vpc-cni': {
    beforeNodes: true,
    vital: true,
    clusterProp: 'vpcCni',
    textSettings: VPC_CNI_TEXT,
    identity: {
      serviceAccount: 'aws-node',
      permissions: (cluster) => (cluster._cniUsesNodeRole ? undefined : vpcCniPermissions(cluster)),
    },
  },
  'kube-proxy': { beforeNodes: true, vital: true, clusterProp: 'kubeProxy', textSettings: RESOURCES_AS_TEXT },
  [POD_IDENTITY_AGENT]: { beforeNodes: true, clusterProp: 'podIdentityAgent' },
  coredns: { vital: true, clusterProp: 'coreDns', textSettings: RESOURCES_AS_TEXT },
  'aws-ebs-csi-driver': {
    notesOn: ebsNotes,
    identity: {
      serviceAccount: 'ebs-csi-controller-sa',
      permissions: () => ({ awsManagedPolicies: ['service-role/AmazonEBSCSIDriverPolicy'] }),
    },
  },
  'aws-efs-csi-driver': {
    identity: {
      serviceAccount: 'efs-csi-controller-sa',
      permissions: () => ({ awsManagedPolicies: ['service-role/AmazonEFSCSIDriverPolicy'] }),
    },
  },
  'aws-fsx-csi-driver': { servesOthers: true, identity: { serviceAccount: 'fsx-csi-controller-sa' } },
  'aws-mountpoint-s3-csi-driver': { servesOthers: true, identity: { serviceAccount: 's3-csi-driver-sa' } },
  'aws-secrets-store-csi-driver-provider': { servesOthers: true },
  'amazon-cloudwatch-observability': { identity: { serviceAccount: 'cloudwatch-agent' } },
  'aws-network-flow-monitoring-agent': {
    identity: { serviceAccount: 'aws-network-flow-monitor-agent-service-account' },
  },
  'external-dns': { identity: { serviceAccount: 'external-dns' } },
};

export const KNOWN_ADDONS: ReadonlyMap<string, KnownAddon> = new Map(
  Object.entries(EKS_ADDON_PODS).map(([name, pods]) => [
    name,
    { ...pods, servesOthers: Object.hasOwn(COMMON_ADDONS, name), ...own(INSTALLATIONS, name) },
  ]),
);

/**
 * What is known of the add-on in that version.
 *
 * Pods that the user lists add to those of a common add-on. For any other they are the whole description.
 */
export function knownAddon(name: string, version: string | undefined, listsPods: boolean): KnownAddon | undefined {
  const described = listsPods && !Object.hasOwn(COMMON_ADDONS, name) ? undefined : describedAddon(name, version);
  return described && { ...KNOWN_ADDONS.get(name), ...described };
}
