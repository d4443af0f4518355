/** What a Windows node group needs of its props, its role and its cluster. */
import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { ITerraformDependable, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { isWindows, MachineImage } from './machine-image';
import { NodeGroupPlan } from './node-group-plan';
import { Labels, OS_LABEL, WINDOWS_BUILD_LABEL } from '../../../kubernetes/labels';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { IpFamily, PodAddressing } from '../../../readers/eks/pod-network';
import { windowsBuildOf } from '../../../readers/eks/windows';
import { requiredVersionOf } from '../../terraform/blocks';
import { show } from '../../terraform/errors';
import { EksCluster } from '../eks-cluster';
import { allowResourceController, clusterRoleOf } from '../iam/cluster-role';
import { NodeRole } from '../iam/node-role';

/** Why the pool cannot run Windows. Undefined for a Linux pool. */
export function windowsProblem({ cluster, image, options }: NodeGroupPlan): string | undefined {
  if (!isWindows(image.family)) {
    return undefined;
  }
  if (options.nodeRepair) {
    return 'nodeRepair is true, but EKS repairs only Linux nodes. Leave it out.';
  }
  const closing = options.kubeletFlags?.find((flag) => /<\/?powershell/i.test(flag));
  return closing
    ? `kubeletFlags has ${show(closing)}, whose tag would end the user data of a Windows node. Remove it.`
    : networkProblem(cluster);
}

function networkProblem(cluster: EksCluster): string | undefined {
  if (cluster.ipFamily === IpFamily.IPV6) {
    return 'The cluster is IPv6, and EKS gives Windows pods only IPv4 addresses. Run Windows nodes in an IPv4 cluster.';
  }
  const comesWithCni = cluster._registry.controlPlane === undefined && cluster._builtInPools === undefined;
  return cluster._addons.get('vpc-cni') || (comesWithCni && cluster.podAddressing !== PodAddressing.OTHER_CNI)
    ? undefined
    : "Windows pods get their addresses through the VPC CNI's settings, and the cluster has no such add-on. Neither " +
        'Cilium nor Auto Mode serves Windows nodes. Use a cluster with the VPC CNI, or declare the EksAddon vpc-cni before the pool.';
}

/** Creates what must exist before the first Windows node, and returns it. */
export function prepareForWindows(pool: Construct, cluster: EksCluster, role?: NodeRole): ITerraformDependable[] {
  // EKS takes a custom image for Linux, and would make an entry under which kube-proxy can read no Service.
  const entry =
    role &&
    new EksAccessEntry(pool, 'NodeAccess', {
      clusterName: cluster.clusterName,
      principalArn: role.arn,
      type: 'EC2_WINDOWS',
      tags: cluster._tagsWith(),
      dependsOn: role.policies,
      provider: role.resource.provider,
    });
  return [entry, allowResourceController(cluster)].flatMap((each) => each ?? []);
}

/** The provider checks `ami_type` against a list of its own. Call it at synth: the stack may pin its version later. */
export function amiTypeFindings(stack: TerraformStack, { family, imageId }: MachineImage): StatedFinding[] {
  const isNewType = imageId === undefined && family.endsWith('2025');
  const finding = {
    code: FindingCode.LAUNCH_REFUSED,
    severity: Severity.ERROR,
    headline: `The stack pins version 6.25 of the AWS provider, which has no ami_type for ${family}.`,
    fix: "override terraform.required_providers.aws.version with a later one, or give the id of AWS's image to MachineImage.custom.",
  };
  return isNewType && /^=?\s*6\.25\.\d+$/.test(requiredVersionOf(stack, 'aws') ?? '') ? [finding] : [];
}

/** What the library cannot set up, since the user owns it. */
export function windowsNotes({ cluster, image, options }: NodeGroupPlan): string[] {
  if (!isWindows(image.family)) {
    return [];
  }
  const needs = [
    !clusterRoleOf(cluster) &&
      "Its Windows pods get addresses only if the cluster's role has the policy AmazonEKSVPCResourceController.",
    !cluster._addons.get('vpc-cni') &&
      'The ConfigMap amazon-vpc-cni must have enable-windows-ipam: "true". Declare the EksAddon vpc-cni, and the library sets it. ' +
        'The check assumes that prefixes are off, unless that add-on or the ConfigMap is declared with them.',
    image.imageId !== undefined &&
      options.nodeRoleArn !== undefined &&
      'Give nodeRoleArn an access entry of type EC2_WINDOWS before the pool is made. For a custom image EKS makes one for Linux.',
  ];
  return needs.flatMap((note) => note || []);
}

/** The labels that the kubelet gives a node of the image. */
export function systemLabels({ image: { family } }: Pick<NodeGroupPlan, 'image'>): Labels {
  return isWindows(family)
    ? { [OS_LABEL]: 'windows', [WINDOWS_BUILD_LABEL]: windowsBuildOf(family)! }
    : { [OS_LABEL]: 'linux' };
}
