import { NodeGroupContext } from './node-group';
import { readUserData, UserDataFacts } from './user-data';
import { Arguments, blocksAt } from '../terraform/arguments';
import { fromBase64, textOf } from '../terraform/functions';
import { Surroundings } from '../terraform/resource';
import { masked, NAMELESS } from '../terraform/symbols';

export type TemplateFacts = UserDataFacts & Pick<NodeGroupContext, 'launchTemplate'>;

/** What the launch template that a node group names does to its nodes. The group's arguments may hold symbols. */
export function readLaunchTemplate(group: Arguments, referredTo: Surroundings['referredTo']): TemplateFacts {
  const [reference] = blocksAt(group, 'launch_template');
  const template = reference && referredTo(reference.id ?? reference.name, 'aws_launch_template');
  const userData = reference && (template ? template.user_data : NAMELESS);
  return { ...(userData ? readUserData(fromBase64(textOf(userData))) : {}), launchTemplate: masked(template) };
}
