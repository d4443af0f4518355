import { countOf, membersOf, textOf } from './fields';
import { Architecture } from '../../kubernetes/architecture';
import { Field } from '../../kubernetes/pod-spec-field';
import { UNKNOWN } from '../../util/unknown';
import { Accelerator, InstanceType, knownFamilies } from '../eks/instances/instance-types';

export interface Selection {
  readonly types: readonly string[];
  readonly architecture?: Architecture;
}

/**
 * At least the types that a masked `instanceSelector` finds: its region, its `allow` and its `deny` may leave fewer.
 *
 * Undefined if it asks for nothing.
 */
export function selectedBy(selector: Field): Selection | undefined {
  if (selector.keysAmong().length === 0) {
    return undefined;
  }
  const at = membersOf(selector, ['vCPUs', 'memory', 'gpus', 'neuron_devices', 'cpuArchitecture']);
  const given = textOf(at('cpuArchitecture')) ?? 'x86_64';
  if (given === UNKNOWN) {
    return { types: [UNKNOWN] };
  }
  const architecture = given === 'arm64' ? Architecture.ARM64 : Architecture.AMD64;
  const devicesOf = (type: InstanceType, kind: Accelerator): number =>
    type.accelerator === kind ? type.acceleratorCount! : 0;
  const wanted: Array<[unknown, (type: InstanceType) => number]> = [
    [countOf(at('vCPUs')) || undefined, ({ vcpus }) => vcpus],
    [mebibytesOf(textOf(at('memory'))), ({ memoryMib }) => memoryMib],
    [countOf(at('gpus')), (type) => devicesOf(type, Accelerator.NVIDIA)],
    [countOf(at('neuron_devices')), (type) => devicesOf(type, Accelerator.NEURON)],
  ];
  const suits = (type: InstanceType): boolean =>
    type.architecture === architecture &&
    wanted.every(([amount, amountIn]) => typeof amount !== 'number' || amount === amountIn(type));
  const types = [...knownFamilies().values()].flat().filter(suits);
  return { types: types.length > 0 ? types.map(({ name }) => name) : [UNKNOWN], architecture };
}

/** The unit is GiB unless it names another, and `GB` is read as GiB. */
function mebibytesOf(memory = ''): number | undefined {
  const [, number, unit = 'g'] = /^(\d+(?:\.\d+)?)\s*(?:([mgt])i?b?)?$/.exec(memory.toLowerCase()) ?? [];
  return number ? Number(number) * 1024 ** 'mgt'.indexOf(unit) : undefined;
}
