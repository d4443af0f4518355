/** Reads an Auto Scaling group whose machines join the cluster, as the node group that it amounts to. */
import { readLaunchTemplate } from '../../eks/node-groups/launch-template';
import { autoscaledBy, readNodeGroup } from '../../eks/node-groups/node-group';
import { NamedPool } from '../../nodes/found-pool';
import { Arguments, blockAt, blocksAt, numberAt, textAt } from '../language/arguments';
import { isSymbolic, masked, NAMELESS } from '../language/symbols';
import { Surroundings } from '../resource';
import { subnetsOf } from '../subnets';

/** Where a group with a mixed instances policy names its template. */
export const MIXED_TEMPLATE = ['mixed_instances_policy', 'launch_template', 'launch_template_specification'];

/** The group's reference to its launch template, spelt as a node group's. */
export function templateReferenceOf(group: Arguments): Arguments | undefined {
  const mixed = MIXED_TEMPLATE.reduce(blockAt, group);
  const { launch_template_id: id, launch_template_name: name, version } = mixed;
  return (id ?? name) ? { id, name, version } : blocksAt(group, 'launch_template')[0];
}

/** Undefined unless its types and all its user data can be read, since nothing else describes its taints. */
export function readSelfManaged(group: Arguments, surroundings: Surroundings): NamedPool | undefined {
  const reference = { launch_template: templateReferenceOf(group) };
  const { isHidden, ...setup } = readLaunchTemplate(reference, surroundings.referredTo);
  const overrides = blocksAt(blockAt(blockAt(group, 'mixed_instances_policy'), 'launch_template'), 'override');
  const types = (overrides.length > 0 ? overrides : [setup.launchTemplate ?? {}]).map((each) =>
    textAt(each, 'instance_type'),
  );
  const hasOtherTemplates = overrides.some((each) => blocksAt(each, 'launch_template_specification').length > 0);
  if (isHidden || !setup.kubelet || !types.every(Boolean) || hasOtherTemplates) {
    return undefined;
  }
  const [minSize, maxSize, size = minSize] = ['min_size', 'max_size', 'desired_capacity'].map((name) =>
    numberAt(masked(group), name),
  );
  const facts = readNodeGroup(
    masked({
      ...reference,
      ami_type: 'CUSTOM',
      instance_types: types,
      scaling_config: { desired_size: size, max_size: maxSize },
    }),
    {
      ...setup,
      isSelfManaged: true,
      typesField: 'instance_type',
      subnets: subnetsOf(group.vpc_zone_identifier ?? NAMELESS, surroundings),
      autoscaled: autoscaledBy(size, minSize, maxSize),
    },
  );
  const [name, namePrefix] = ['name', 'name_prefix']
    .map((each) => textAt(group, each))
    .map((text) => (isSymbolic(text) ? undefined : text));
  return { ...facts, names: name ? [name] : [], namePrefix };
}
