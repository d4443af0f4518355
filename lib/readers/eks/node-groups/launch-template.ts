import { NodeGroupContext } from './node-group';
import { readUserData, UserDataFacts } from './user-data';
import { Arguments, blocksAt } from '../../terraform/language/arguments';
import { fromBase64, textOf } from '../../terraform/language/functions';
import { masked, NAMELESS } from '../../terraform/language/symbols';
import { Surroundings } from '../../terraform/resource';
import { LAUNCH_TEMPLATE } from '../../terraform/resource-types';

export type TemplateFacts = UserDataFacts & Pick<NodeGroupContext, 'launchTemplate'>;

/** What the launch template that a node group names does to its nodes. The group's arguments may hold symbols. */
export function readLaunchTemplate(group: Arguments, referredTo: Surroundings['referredTo']): TemplateFacts {
  const [reference] = blocksAt(group, 'launch_template');
  const template = reference && referredTo(reference.id ?? reference.name, LAUNCH_TEMPLATE);
  const userData = reference && (template ? template.user_data : NAMELESS);
  return { ...(userData ? readUserData(fromBase64(textOf(userData))) : {}), launchTemplate: masked(template) };
}
