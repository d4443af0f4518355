import { IConstruct } from 'constructs';
import * as rules from './scheduling-rules';
import { PodModel, TaintRemoval } from '../../model/workload';
import { unique } from '../../util/collections';
import { suggestion } from '../../util/suggestion';
import { Rule } from '../../util/validator';
import { refuse } from '../terraform/errors';
import * as is from '../terraform/rules';

export const removesTaintsRule: Rule = is.resolved(
  is.list(
    is.all(
      is.struct<TaintRemoval>({ key: is.required(rules.labelKey), controllerPod: is.string, nodePod: is.string }),
      is.such('an object with a controllerPod, a nodePod or both', (each) => each.controllerPod || each.nodePod),
    ),
  ),
);

/** Refuses a removal that names no pod of the workload, or a node pod that is no DaemonSet. */
export function checkRemovals(
  owner: IConstruct,
  removals: readonly TaintRemoval[] = [],
  pods: ReadonlyArray<Pick<PodModel, 'kind' | 'name'>>,
): void {
  const names = unique(pods.map(({ name }) => name));
  removals.forEach(({ controllerPod, nodePod }, index) => {
    const unknown = [controllerPod, nodePod].find((name) => name !== undefined && !names.includes(name));
    if (unknown) {
      const problem = `removesTaints[${index}] names the pod "${unknown}", which it does not have.`;
      refuse(owner, `${problem} ${suggestion(unknown, names)}`);
    }
    if (nodePod && !pods.some(({ kind, name }) => name === nodePod && kind === 'DaemonSet')) {
      const problem = `removesTaints[${index}].nodePod is "${nodePod}", which is no DaemonSet.`;
      refuse(owner, `${problem} Declare that pod everyNode, or name it as the controllerPod.`);
    }
  });
}
