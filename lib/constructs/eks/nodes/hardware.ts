import { nearestSize } from './instance-names';
import { Architecture } from '../../../kubernetes/architecture';
import { instanceTraits } from '../../../readers/eks/instances/instance-traits';
import { Accelerator, findInstanceType, InstanceType } from '../../../readers/eks/instances/instance-types';
import { unique } from '../../../util/collections';
import { Refuse } from '../../terraform/errors';
import { isToken } from '../../terraform/tokens';

export interface HardwareRequest {
  /** The prop that holds the types, as messages name it. */
  readonly prop: string;
  readonly instanceTypes: string[];
  readonly architecture?: Architecture;
  /** The architecture to assume when nothing else gives one. The plan checks it. */
  readonly expectedArchitecture?: Architecture;
  readonly accelerator?: Accelerator;
}

/** What the instance types of one node group have in common. */
export interface Hardware {
  readonly instanceTypes: string[];
  /** The types that are no tokens. */
  readonly names: readonly string[];
  /** The types that are in the table. */
  readonly knownTypes: readonly InstanceType[];
  /** Whether the table has every type. If not, the plan checks the architecture. */
  readonly allKnown: boolean;
  readonly architecture: Architecture;
  readonly accelerator?: Accelerator;
  /** Whether any of the types is. */
  readonly burstable: boolean;
}

export function resolveHardware(request: HardwareRequest, refuse: Refuse): Hardware {
  const { instanceTypes } = request;
  const names = isToken(instanceTypes) ? [] : instanceTypes.filter((name) => !isToken(name));
  const knownTypes = names.flatMap((name) => findInstanceType(name) ?? []);
  return {
    instanceTypes,
    names,
    knownTypes,
    allKnown: knownTypes.length === instanceTypes.length,
    architecture: architectureOf(request, names, refuse),
    accelerator: acceleratorOf(request, names, refuse),
    burstable: names.some((name) => instanceTraits(name).burstable),
  };
}

function architectureOf(request: HardwareRequest, names: readonly string[], refuse: Refuse): Architecture {
  const { prop, architecture: stated } = request;
  const misspelt = stated ? undefined : names.find(nearestSize);
  if (misspelt) {
    refuse(
      `${prop} has ${misspelt}, a size that its family is not known to have. ${nearestSize(misspelt)} ` +
        'If the size is new, set architecture.',
    );
  }
  const found = oneOf(request, names, stated, (name) => instanceTraits(name).architecture, refuse);
  if (found && stated && found !== stated) {
    refuse(`${prop} (${names.join(', ')}) is ${found}, but the pool must be ${stated}. Use ${stated} types.`);
  }
  return (
    found ??
    stated ??
    request.expectedArchitecture ??
    refuse(
      `The architecture of ${prop} (${names.join(', ') || 'a token'}) is not known at synth. ` +
        'Set architecture; the plan then checks it against EC2.',
    )
  );
}

function acceleratorOf(request: HardwareRequest, names: readonly string[], refuse: Refuse): Accelerator | undefined {
  const { prop, accelerator: stated } = request;
  const none = 'no accelerator';
  const found = oneOf(request, names, stated, (name) => instanceTraits(name).accelerator ?? none, refuse);
  if (found && stated && found !== stated) {
    refuse(`accelerator is ${stated}, but ${prop} (${names.join(', ')}) has ${found}. Remove accelerator.`);
  }
  return found === none ? undefined : (found ?? stated);
}

/** The trait that all the types share. What the user stated overrules the naming rule, but not the table. */
function oneOf<T extends string>(
  { prop }: HardwareRequest,
  names: readonly string[],
  stated: T | undefined,
  traitOf: (name: string) => T | undefined,
  refuse: Refuse,
): T | undefined {
  const counted = stated ? names.filter((name) => findInstanceType(name) ?? nearestSize(name)) : names;
  const traits = unique(counted.flatMap((name) => traitOf(name) ?? [])) as T[];
  if (traits.length > 1) {
    const groups = traits.map((trait) => `${trait} (${counted.filter((name) => traitOf(name) === trait).join(', ')})`);
    refuse(
      `${prop} mixes ${groups.join(' and ')}, and a node group has one image. ` +
        'Use one pool for each, or a KarpenterNodePool.',
    );
  }
  return traits[0];
}
