import { Arguments, textAt } from './language/arguments';
import { own } from '../../util/collections';

/** By type less its version: the argument that says whether the apply waits, and the kinds that it then waits for. */
const WAITS: Readonly<Record<string, readonly [argument: string, ...kinds: string[]]>> = {
  kubectl_manifest: ['wait_for_rollout', 'Deployment'],
  kubernetes_deployment: ['wait_for_rollout', 'Deployment'],
  kubernetes_stateful_set: ['wait_for_rollout', 'StatefulSet'],
  kubernetes_job: ['wait_for_completion', 'Job'],
};

/** Each provider waits unless it is told otherwise. A token is assumed to cause no trouble. */
export function isOn(args: Arguments, argument: string): boolean {
  return (textAt(args, argument) ?? 'true') === 'true';
}

/** Whether the apply of the resource lasts until the pods of that kind run. */
export function waitsFor(type: string, args: Arguments, kind: string): boolean {
  const [argument, ...kinds] = own(WAITS, type.replace(/_v\d\w*$/, '')) ?? [''];
  return kinds.includes(kind) && isOn(args, argument);
}
