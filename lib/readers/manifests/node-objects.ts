/** Reads Node objects, as `kubectl get nodes` gives them. */
import { KubernetesObject } from './objects';
import { refuseObject } from './pod-spec-checks';
import { readingSpec } from './written-pod';
import { Architecture } from '../../kubernetes/architecture';
import { ARCH_LABEL, Labels, OS_LABEL } from '../../kubernetes/labels';
import { Field } from '../../kubernetes/pod-spec-field';
import { inUnits } from '../../kubernetes/quantity';
import { readAmounts } from '../../kubernetes/resources';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { ManifestError } from '../../kubernetes/yaml/document';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { readLabels } from '../objects';

const CORDON: Taint = { key: 'node.kubernetes.io/unschedulable', effect: TaintEffect.NO_SCHEDULE };

export interface ListedNode {
  readonly name: string;
  readonly architecture: OrUnknown<Architecture>;
  readonly os: string;
  readonly labels: Labels;
  readonly taints: readonly Taint[];
  readonly allocatable: Readonly<Record<string, number>>;
}

/** It throws `ManifestError`. */
export function readNodeObject(object: KubernetesObject): ListedNode {
  return readingSpec(object, [], () => readNode(object));
}

function readNode(object: KubernetesObject): ListedNode {
  const node = new Field(object.value);
  const [spec, status, labels] = [node.get('spec'), node.get('status'), readLabels(node)];
  if (object.name === '') {
    refuseObject(object, ['metadata'], 'it has no metadata.name. Correct it.');
  }
  // The API server fills in a missing `allocatable` from `capacity`.
  const amounts = ['allocatable', 'capacity'].map((name) => status.get(name)).find(({ value }) => value !== undefined);
  if (!amounts) {
    const problem = `Node ${object.name} has no status.allocatable. Give the whole output of \`kubectl get nodes -o yaml\`, with the status.`;
    throw new ManifestError(object.placeOf(), problem);
  }
  const taints = spec.get('taints').items().map(readTaint);
  const isCordoned = spec.get('unschedulable').boolean() && !taints.some(({ key }) => key === CORDON.key);
  const architecture = labels[ARCH_LABEL] ?? status.get('nodeInfo').get('architecture').text();
  return {
    name: object.name,
    architecture: Object.values(Architecture).find((each) => each === architecture) ?? UNKNOWN,
    os: labels[OS_LABEL] ?? status.get('nodeInfo').get('operatingSystem').text() ?? 'linux',
    labels,
    taints: isCordoned ? [...taints, CORDON] : taints,
    allocatable: Object.fromEntries(
      Object.entries(readAmounts(amounts)).map(([name, amount]) => [name, inUnits(name, amount as number)]),
    ),
  };
}

function readTaint(taint: Field): Taint {
  const [key = '', value] = [taint.get('key').text(), taint.get('value').text()];
  taint.get('key').refuse(key === '' ? 'a taint needs one' : undefined);
  return { key, ...(value && { value }), effect: taint.get('effect').oneOf(Object.values(TaintEffect)) as TaintEffect };
}
