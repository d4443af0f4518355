import { imageSpec } from './images';
import { kubeletSpec } from './kubelet';
import { MAX_TERMS } from './overrides';
import { PoolPlan } from './plan';
import { AWS_GROUP, NODE_CLASS_LABEL, NODE_POOL_LABEL } from '../../../readers/karpenter/labels';
import { Rule } from '../../../util/validator';
import { mergeLive } from '../../addons/user-values';
import * as aws from '../../eks/aws-rules';
import { DEFAULT_DISK_GIB } from '../../eks/nodes/image-rules';
import { OsFamily } from '../../eks/nodes/machine-image';
import { Refuse } from '../../terraform/errors';
import { call, expression } from '../../terraform/expression';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import { CLUSTER_NAME_TAG, NODE_CLAIM_TAG, OWNER_TAG_PREFIX } from '../controller/policy';

const BOTTLEROCKET_OS_DISK_GIB = 4;

/** The tags that Karpenter sets itself. Terraform reads the pattern too. */
const RESERVED_TAG = new RegExp(
  `^(${OWNER_TAG_PREFIX}.*|${[CLUSTER_NAME_TAG, NODE_POOL_LABEL, NODE_CLAIM_TAG, NODE_CLASS_LABEL].join('|')})$`.replace(
    /\.(?!\*)/g,
    '[.]',
  ),
);

export const tagsRule: Rule = is.all(
  aws.tags,
  is.map(
    is.text,
    is.valid((key) => (RESERVED_TAG.test(key) ? 'Karpenter sets that tag itself' : undefined)),
  ),
);

/** The pool's EC2NodeClass. `rootDevice` is that of a custom image. */
export function nodeClassOf(plan: PoolPlan, rootDevice: string | undefined, refuse: Refuse): object {
  const { cluster, props } = plan;
  const { nodeClassSpec = {} } = props;
  const spec = {
    role: nodeClassSpec.instanceProfile ? undefined : props.karpenter.nodeRoleName,
    ...imageSpec(plan.images, refuse),
    subnetSelectorTerms: idTerms(props.subnetIds ?? cluster.subnetIds),
    securityGroupSelectorTerms: nodeClassSpec.securityGroupSelectorTerms ? undefined : securityGroupTerms(plan, refuse),
    blockDeviceMappings: disks(plan, rootDevice),
    metadataOptions: {
      httpEndpoint: 'enabled',
      httpProtocolIPv6: 'disabled',
      httpPutResponseHopLimit: props.metadataHopLimit ?? 1,
      httpTokens: 'required',
    },
    kubelet: kubeletSpec(props.kubelet, props.maxPods),
    userData: plan.userData,
    tags: tagsOf(cluster.tags, props.tags),
  };
  return {
    apiVersion: `${AWS_GROUP}/v1`,
    kind: 'EC2NodeClass',
    metadata: { name: plan.poolName },
    spec: mergeLive(spec, nodeClassSpec),
  };
}

function securityGroupTerms({ cluster, poolName, props }: PoolPlan, refuse: Refuse): unknown {
  const ids = cluster._nodeSecurityGroups.attachTo(poolName, props.securityGroupIds);
  if (ids.length > MAX_TERMS) {
    refuse(
      `securityGroupIds and the cluster's nodeSecurityGroupIds are ${ids.length} groups, and Karpenter takes ${MAX_TERMS}. Remove some.`,
    );
  }
  return idTerms(ids);
}

function idTerms(ids: unknown): unknown {
  return isToken(ids) ? expression`[for id in ${ids} : { id = id }]` : (ids as string[]).map((id) => ({ id }));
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

/** The cluster's tags are meant for all its resources, so those that Karpenter reserves are left out, not refused. */
function tagsOf(shared: Record<string, string>, own: Record<string, string> = {}): unknown {
  const allowed = isToken(shared)
    ? expression`{ for key, value in ${shared} : key => value if !can(regex(${RESERVED_TAG.source}, key)) }`
    : Object.fromEntries(Object.entries(shared).filter(([key]) => !RESERVED_TAG.test(key)));
  if (isToken(allowed) || isToken(own)) {
    return call('merge', allowed, own);
  }
  const tags = { ...allowed, ...own };
  return Object.keys(tags).length > 0 ? tags : undefined;
}
