/** A NodePool in a file, of either version, checked and brought into the form of `karpenter.sh/v1`. */
import { classReferenceOf, nameOf, nodeSpecOf, withNodeSpec } from './fields';
import { AWS_GROUP, CORE_GROUP } from './labels';
import { checkNodePool } from './refusals';
import { Field } from '../../kubernetes/pod-spec-field';
import { subdomainProblem } from '../../kubernetes/syntax';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { KubernetesObject } from '../manifests/objects';
import { refuseObject } from '../manifests/pod-spec-checks';
import { readingSpec } from '../manifests/written-pod';
import { Arguments, blockAt, blocksAt, textAt, textsAt } from '../terraform/language/arguments';
import { masked, withNames } from '../terraform/language/symbols';

const [V1, V1BETA1] = [`${CORE_GROUP}/v1`, `${CORE_GROUP}/v1beta1`];

export interface WrittenNodePool {
  readonly object: KubernetesObject;
  /** Masked. */
  readonly nodePool: Arguments;
  /** The API group of its class, which identifies the cloud. */
  readonly group: string;
  /** With its variables as they are written, as the name of an object has them. */
  readonly className: string;
  /** Before v1 this is the NodePool's, and not its class's. */
  readonly kubelet?: Arguments;
}

/** It throws `ManifestError`. */
export function readWrittenNodePool(object: KubernetesObject): WrittenNodePool {
  if (![V1, V1BETA1].includes(object.apiVersion)) {
    refuseObject(object, ['apiVersion'], `${object.apiVersion} has no such kind. Use ${V1}.`);
  }
  const given = masked(object.value as Arguments);
  const name = nameOf(given) ?? '';
  if (subdomainProblem(name)) {
    refuseObject(object, ['metadata', 'name'], `its name is not valid: ${subdomainProblem(name)}. Correct it.`);
  }
  const nodePool = object.apiVersion === V1 ? given : fromBeta(given);
  readingSpec(object, [], () => checkNodePool(new Field(nodePool).get('spec')));
  const reference = classReferenceOf(object.value as Arguments);
  const requirements = blocksAt(nodeSpecOf(nodePool), 'requirements').map(withoutPlaceholders);
  return {
    object,
    nodePool: withNodeSpec(nodePool, { ...nodeSpecOf(nodePool), requirements }),
    group: groupOf(nodeSpecOf(nodePool)),
    className: withNames(textAt(reference, 'name') ?? ''),
    kubelet: blocksAt(nodeSpecOf(given), 'kubelet')[0],
  };
}

/** Its reference may name the class alone, and its `disruption` has other fields. */
function fromBeta(nodePool: Arguments): Arguments {
  const nodeSpec = nodeSpecOf(nodePool);
  if (!isPlainObject(nodeSpec.nodeClassRef)) {
    return nodePool;
  }
  const nodeClassRef = { kind: UNKNOWN, group: groupOf(nodeSpec), name: nodeSpec.nodeClassRef.name };
  const { disruption, ...spec } = blockAt(nodePool, 'spec');
  return withNodeSpec({ ...nodePool, spec }, { ...nodeSpec, nodeClassRef });
}

/** Where the reference does not say, the labels of another provider do. */
function groupOf(nodeSpec: Arguments): string {
  const reference = blockAt(nodeSpec, 'nodeClassRef');
  const [kind, group = textAt(reference, 'apiVersion')] = [textAt(reference, 'kind'), textAt(reference, 'group')];
  const domains = blocksAt(nodeSpec, 'requirements').map((each) => textAt(each, 'key')?.split('/')[0]);
  const provider = domains.find((domain) => domain?.startsWith('karpenter.') && domain !== CORE_GROUP);
  return kind === 'EC2NodeClass' ? AWS_GROUP : (group?.split('/')[0] ?? provider ?? (kind ? UNKNOWN : AWS_GROUP));
}

/** No label has a value such as `<zone>`, so something fills it in before the apply. */
function withoutPlaceholders(requirement: Arguments): Arguments {
  const values = textsAt(requirement, 'values')?.map((value) => (/[<>${}%]/.test(value) ? UNKNOWN : value));
  return { ...requirement, values };
}
