import { DataAwsAmi } from '@cdktf/provider-aws/lib/data-aws-ami';
import {
  LaunchTemplate,
  LaunchTemplateBlockDeviceMappings,
  LaunchTemplateConfig,
} from '@cdktf/provider-aws/lib/launch-template';
import { TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { efaInterfaces, placementGroupFor } from './accelerated/efa';
import { ExtraDisk } from './accelerated/extra-disks';
import { oneZonePreconditions } from './accelerated/one-zone';
import { stableUserData } from './edits/user-data-order';
import { DEFAULT_DISK_GIB } from './image-rules';
import { isWindows, OsFamily } from './machine-image';
import { NodeGroupPlan } from './node-group-plan';
import { imagePrecondition, instanceTypesPrecondition, lookUpImage } from './preconditions';
import { versionPreconditions } from './version-conditions';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { sortedBy } from '../../../util/collections';
import { refuse } from '../../terraform/errors';
import { call } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';
import { isToken } from '../../terraform/tokens';
import { tagCountProblem } from '../aws-rules';

export function createLaunchTemplate(
  pool: Construct,
  plan: NodeGroupPlan,
  provider?: TerraformProvider,
): LaunchTemplate {
  const { cluster, hardware, image, options } = plan;
  const ami = image.imageId === undefined ? undefined : lookUpImage(pool, image.imageId, provider);
  // On the template and not on the group, so that a wrong image stops the plan before either changes.
  const precondition = [
    ...(ami ? [imagePrecondition(pool, ami, hardware.architecture)] : []),
    ...(hardware.allKnown ? [] : [instanceTypesPrecondition(pool, hardware, provider)]),
    ...versionPreconditions(pool, plan, ami),
    ...oneZonePreconditions(pool, plan, provider),
  ];
  const tags = cluster._tagsWith(options.tags);
  const name = { Name: `${cluster._givenName}-${plan.poolName}` };
  const tooMany = tagCountProblem('Each instance', [name, cluster.tags, options.tags ?? {}]);
  if (tooMany) {
    refuse(pool, tooMany);
  }
  const instanceTags = isToken(tags)
    ? Token.asStringMap(call('merge', name, tags))
    : { ...escapeTemplate(name), ...tags };
  const groupName = placementGroupFor(pool, plan, provider);

  return new LaunchTemplate(pool, 'LaunchTemplate', {
    namePrefix: `eks-${plan.namePrefix}`,
    imageId: escapeTemplate(image.imageId),
    userData: stableUserData(pool, plan),
    ...(options.efa
      ? { networkInterfaces: efaInterfaces(pool, plan, provider) }
      : { vpcSecurityGroupIds: securityGroups(plan) }),
    placement: groupName === undefined ? undefined : { groupName },
    ...reservation(plan),
    blockDeviceMappings: disks(plan, ami),
    metadataOptions: {
      httpEndpoint: 'enabled',
      httpTokens: 'required',
      httpPutResponseHopLimit: options.metadataHopLimit ?? 1,
    },
    tagSpecifications: ['instance', 'volume', 'network-interface'].map((resourceType) => ({
      resourceType,
      tags: instanceTags,
    })),
    tags,
    lifecycle: { createBeforeDestroy: true, precondition: precondition.length > 0 ? precondition : undefined },
    provider,
  });
}

/** EKS adds the cluster security group to a template that names none, and to no other. */
function securityGroups({ cluster, poolName, options }: NodeGroupPlan): string[] | undefined {
  const groups = cluster._nodeSecurityGroups.attachTo(poolName, options.securityGroupIds);
  return cluster._nodeSecurityGroups.given || options.securityGroupIds?.length ? escapeTemplate(groups) : undefined;
}

function reservation({ capacityType, hardware, options }: NodeGroupPlan): LaunchTemplateConfig {
  const capacityReservationId = escapeTemplate(options.capacityReservationId);
  return {
    ...(capacityReservationId && {
      capacityReservationSpecification: { capacityReservationTarget: { capacityReservationId } },
    }),
    ...(capacityType === CapacityType.CAPACITY_BLOCK && {
      instanceMarketOptions: { marketType: 'capacity-block' },
      instanceType: escapeTemplate(hardware.instanceTypes[0]),
    }),
  };
}

function disks({ image, options }: NodeGroupPlan, ami?: DataAwsAmi): LaunchTemplateBlockDeviceMappings[] {
  const disk = (deviceName: string, volumeSize?: number, extra?: ExtraDisk): LaunchTemplateBlockDeviceMappings => ({
    deviceName,
    ebs: {
      volumeType: 'gp3',
      volumeSize,
      iops: extra?.iops,
      throughput: extra?.throughputMibps,
      snapshotId: escapeTemplate(extra?.snapshotId),
      encrypted: 'true',
      kmsKeyId: escapeTemplate(options.diskKmsKeyArn),
      deleteOnTermination: 'true',
    },
  });
  // A mapping under any other name than the image's would add a disk, and leave the root disk as it was.
  const root = ami?.rootDeviceName ?? (isWindows(image.family) ? '/dev/sda1' : '/dev/xvda');
  const size = options.diskSizeGib ?? (ami ? undefined : DEFAULT_DISK_GIB);
  const own = image.family === OsFamily.BOTTLEROCKET ? [disk(root), disk('/dev/xvdb', size)] : [disk(root, size)];
  // Sorted, so that another order replaces no node.
  const extra = sortedBy(options.extraDisks ?? [], ({ deviceName }) => deviceName);
  return [...own, ...extra.map((each) => disk(each.deviceName, each.sizeGib, each))];
}
