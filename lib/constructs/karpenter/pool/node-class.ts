import { imageSpec } from './images';
import { kubeletSpec } from './kubelet';
import { PoolPlan } from './plan';
import { KARPENTER_TAGS } from './tags';
import { AWS_GROUP } from '../../../readers/karpenter/labels';
import { mergeLive } from '../../addons/user-values';
import { DEFAULT_DISK_GIB } from '../../eks/nodes/image-rules';
import { OsFamily } from '../../eks/nodes/machine-image';
import { Refuse } from '../../terraform/errors';
import { networkTerms } from '../launch/selector-terms';

const BOTTLEROCKET_OS_DISK_GIB = 4;

/** The pool's EC2NodeClass. `rootDevice` is that of a custom image. */
export function nodeClassOf(plan: PoolPlan, rootDevice: string | undefined, refuse: Refuse): object {
  const { cluster, props } = plan;
  const { nodeClassSpec = {} } = props;
  const spec = {
    role: nodeClassSpec.instanceProfile ? undefined : props.karpenter.nodeRoleName,
    ...imageSpec(plan.images, refuse),
    ...networkTerms(cluster, plan, refuse),
    blockDeviceMappings: disks(plan, rootDevice),
    metadataOptions: {
      httpEndpoint: 'enabled',
      httpProtocolIPv6: 'disabled',
      httpPutResponseHopLimit: props.metadataHopLimit ?? 1,
      httpTokens: 'required',
    },
    kubelet: kubeletSpec(props.kubelet, props.maxPods),
    userData: plan.userData,
    tags: KARPENTER_TAGS.merged(cluster.tags, props.tags),
  };
  return {
    apiVersion: `${AWS_GROUP}/v1`,
    kind: 'EC2NodeClass',
    metadata: { name: plan.poolName },
    spec: mergeLive(spec, nodeClassSpec),
  };
}

function disks({ family, props }: PoolPlan, rootDevice = '/dev/xvda'): object[] {
  const disk = (deviceName: string, gib: number): object => ({
    deviceName,
    ebs: {
      volumeType: 'gp3',
      volumeSize: `${gib}Gi`,
      encrypted: true,
      kmsKeyID: props.diskKmsKeyArn,
      deleteOnTermination: true,
    },
  });
  // By `rootVolume` Karpenter knows which disk holds the pods' ephemeral storage, whatever its name.
  const forPods = (deviceName: string): object => ({
    ...disk(deviceName, props.diskSizeGib ?? DEFAULT_DISK_GIB),
    rootVolume: true,
  });
  return family === OsFamily.BOTTLEROCKET
    ? [disk(rootDevice, BOTTLEROCKET_OS_DISK_GIB), forPods('/dev/xvdb')]
    : [forPods(rootDevice)];
}
