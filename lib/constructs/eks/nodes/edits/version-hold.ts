/**
 * The provider sends a group's version and release only when they change. An update without them takes the control
 * plane's version and the newest release, and EKS cannot roll a group back. A new group is always sent both.
 */
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { Postcondition, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { enforcedArgument, Guard, lateAddressOf, replaceOption } from './guard';
import { UpdateRule } from './live-group';
import { lenientCondition } from '../../../terraform/conditions';
import { identityOf } from '../../../terraform/deployed';
import { expression, verbatim } from '../../../terraform/expression';
import { NodeGroupPlan } from '../node-group-plan';

export function holdGuard(pool: Construct, group: EksNodeGroup, template: LaunchTemplate, plan: NodeGroupPlan): Guard {
  if (plan.image.imageId !== undefined) {
    return {};
  }
  const stays = (name: string, prop: string): Postcondition => {
    const actual = verbatim(`\${self.${name}}`);
    return lenientCondition(
      pool,
      expression`coalesce(${enforcedArgument(group, name)}, ${actual}) == ${actual}`,
      `EKS has moved the nodes to ${expression`try(coalesce(${actual}), "")`}, and cannot roll them back. ` +
        `Set ${prop} to that, or apply with ${replaceOption(group)}.`,
    );
  };
  return {
    replaceTriggeredBy: isHeld(pool, plan) ? [`${lateAddressOf(template)}.latest_version`] : [],
    // For every pool: the control plane of an adopted cluster may have moved ahead without synth's knowing.
    postcondition: [
      stays('version', "the pool's kubernetesVersion"),
      ...(plan.image.release === undefined ? [] : [stays('release_version', "the image's release")]),
    ],
  };
}

export function holdRules(pool: Construct, group: EksNodeGroup, plan: NodeGroupPlan): UpdateRule[] {
  // The trigger misses a version of the template that an earlier apply made and did not roll out.
  const sameTemplate: UpdateRule = (planned, live) =>
    lenientCondition(
      pool,
      expression`${planned}.launch_template[0].version == ${live}.launch_template[0].version`,
      'An update to another version of the launch template would move the nodes off the version or release that they ' +
        `are held at. Apply with ${replaceOption(group)}.`,
    );
  const releaseMovesToo: UpdateRule = (planned, live) =>
    lenientCondition(
      pool,
      expression`${planned}.version == ${live}.version || ${planned}.release_version != ${live}.release_version`,
      'The Kubernetes version changes and the pinned release does not, so EKS would install the newest release. ' +
        `Change the image's release too, or apply with ${replaceOption(group)}.`,
    );
  return [
    ...(isHeld(pool, plan) ? [sameTemplate] : []),
    ...(plan.image.release === undefined ? [] : [releaseMovesToo]),
  ];
}

/** A version that may differ from the cluster's counts as held. */
function isHeld(pool: Construct, { cluster, image, kubernetesVersion }: NodeGroupPlan): boolean {
  const [own, clusters] = [kubernetesVersion, cluster.kubernetesVersion].map((version) =>
    identityOf(version, TerraformStack.of(pool)),
  );
  return image.imageId === undefined && (image.release !== undefined || own !== clusters);
}
