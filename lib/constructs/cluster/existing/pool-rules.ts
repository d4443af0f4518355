/** The rules for what an `ExistingNodePool` says of its machines. */
import { Architecture } from '../../../kubernetes/architecture';
import { currentKey, INSTANCE_TYPE_LABEL, Labels, ZONE_LABEL } from '../../../kubernetes/labels';
import { CloudTypes } from '../../../readers/nodes/described-pool';
import { firstProblem, Rule } from '../../../util/validator';
import { show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken, known } from '../../terraform/tokens';
import * as rules from '../scheduling-rules';

interface MachineProps {
  readonly architecture: Architecture;
  readonly labels?: Labels;
  readonly instanceTypes?: readonly string[];
  readonly allocatable?: Readonly<Record<string, string>>;
  readonly zones?: readonly string[];
  readonly maxPods?: number;
}

/** A Node's `status.allocatable` may list these, which no pod requests. */
const NOT_REQUESTED = /^(pods|attachable-volumes-.+)$/;

export const namesRule: Rule = is.all(is.list(is.all(is.string, rules.labelValue), { min: 1 }), is.distinct);

export const allocatableRule: Rule = is.all(is.spelledOut(is.map(is.string)), (given: Record<string, string>, name) => {
  const entries = Object.entries(given).filter(([, amount]) => amount !== undefined);
  if (entries.length === 0) {
    return `${name} is empty. Give what one node offers, such as { cpu: '3920m', memory: '14Gi' }, or leave it out.`;
  }
  return firstProblem(entries, ([key, amount]) =>
    NOT_REQUESTED.test(key)
      ? is.matching(/^\d+$/, 'a whole number as a string, such as "110"')(amount, `${name}[${show(key)}]`)
      : rules.resources({ [key]: amount }, name),
  );
});

/** Why the props contradict each other or the cloud, in full sentences. */
export function machinesProblem(props: MachineProps, cloud?: CloudTypes): string | undefined {
  const { labels = {}, instanceTypes, zones, allocatable, maxPods } = props;
  if (allocatable?.pods !== undefined && maxPods !== undefined) {
    return 'allocatable.pods and maxPods say the same. Give only one.';
  }
  return (
    labelProblem(labels, INSTANCE_TYPE_LABEL, 'instanceTypes', instanceTypes) ??
    labelProblem(labels, ZONE_LABEL, 'zones', zones) ??
    (instanceTypes && typesProblem(instanceTypes, props, cloud))
  );
}

function labelProblem(labels: Labels, key: string, prop: string, names?: readonly string[]): string | undefined {
  const [given, value] = Object.entries(labels).find(([each]) => currentKey(each) === key) ?? [];
  const differs = known(value) !== undefined && known(names)?.some((name) => !isToken(name) && name !== value);
  return differs
    ? `labels sets ${given} to ${show(value)} on every node, but ${prop} is ${show(names)}. Remove the label.`
    : undefined;
}

function typesProblem(names: readonly string[], props: MachineProps, cloud?: CloudTypes): string | undefined {
  if (!cloud) {
    return `instanceTypes is ${show(names)}, but the library knows the types of EKS and OKE clusters only. Give allocatable instead.`;
  }
  const { architecture, allocatable } = props;
  return firstProblem(known(names)?.filter((name) => !isToken(name)) ?? [], (name) => {
    const [problem, found = architecture] = [cloud.nameProblem(name), cloud.architectureOf(name)];
    if (problem) {
      return `instanceTypes has ${show(name)}, which is not valid: ${problem}.`;
    }
    if (found !== architecture) {
      return `instanceTypes has ${name}, which is ${found}, but architecture is ${architecture}. Use one pool for each architecture.`;
    }
    return cloud.isFlexible(name) && !allocatable
      ? `instanceTypes has ${name}, whose name does not give its size. Add allocatable, with its cpu and memory.`
      : undefined;
  });
}
