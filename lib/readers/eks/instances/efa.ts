/** What the Elastic Fabric Adapter means for the nodes of a pool. */
import { InstanceType } from './instance-types';
import { lookUp, NO_LABEL, Requirements } from '../../../kubernetes/label-values';
import { MIB } from '../../../kubernetes/quantity';
import { isPlainObject } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { Arguments, blocksAt, numberAt, textAt } from '../../terraform/language/arguments';

export const EFA_RESOURCE = 'vpc.amazonaws.com/efa';

/** By custom, the device plugin selects its nodes by this label. */
export const EFA_LABEL = 'vpc.amazonaws.com/efa.present';

export const EFA_CHART = 'aws-efa-k8s-device-plugin';

/** The EFA interfaces that a pool's nodes are launched with. */
export interface EfaSetup {
  /** `all` is as many as the type takes. */
  readonly interfaces: number | 'all';
  /** Those on the first card that carry no IP traffic. Each takes the place of one that pods could use. */
  readonly withoutAddresses?: number;
  /** What made the pool installs the device plugin too. */
  readonly hasPlugin?: boolean;
}

/** From an `aws_launch_template`. Undefined if only the apply knows. */
export function efaInTemplate(template: Arguments): EfaSetup | undefined {
  const blocks = blocksAt(template, 'network_interfaces');
  const isCounted = !(isPlainObject(template.dynamic) && template.dynamic.network_interfaces);
  // An interface that exists already has a type of its own.
  return isCounted && !blocks.some((each) => textAt(each, 'network_interface_id'))
    ? efaAmong(blocks, 'interface_type', 'network_card_index')
    : undefined;
}

/** From an EC2NodeClass. If it lists no interfaces, Karpenter attaches all for a pod that asks for any. */
export function efaInClass(spec: Arguments): EfaSetup | undefined {
  const blocks = blocksAt(spec, 'networkInterfaces');
  return blocks.length > 0 ? efaAmong(blocks, 'interfaceType', 'networkCardIndex') : { interfaces: 'all' };
}

function efaAmong(blocks: readonly Arguments[], typeField: string, cardField: string): EfaSetup | undefined {
  const types = blocks.map((each) => textAt(each, typeField));
  const isOnFirstCard = (index: number): boolean => (numberAt(blocks[index], cardField) ?? 0) === 0;
  return types.includes(UNKNOWN)
    ? undefined
    : {
        interfaces: types.filter((type) => type === 'efa' || type === 'efa-only').length,
        withoutAddresses: types.filter((type, index) => type === 'efa-only' && isOnFirstCard(index)).length,
      };
}

/** Undefined if the node may have any number that its type takes. */
export function efaDevicesOf({ efaInterfaces: most }: InstanceType, efa?: EfaSetup): number | undefined {
  if (!efa) {
    return most === 0 ? 0 : undefined;
  }
  return efa.interfaces === 'all' ? most : Math.min(efa.interfaces, most);
}

/** The type with only those interfaces that the VPC CNI can use. */
export function lessEfaOnly(type: InstanceType, { withoutAddresses = 0 }: Partial<EfaSetup> = {}): InstanceType {
  return withoutAddresses > 0 ? { ...type, networkInterfaces: type.networkInterfaces - withoutAddresses } : type;
}

/** The pages of 2 MiB that EFA's driver sets aside on Amazon Linux, as the nodes of several types show it. */
export function efaHugePageBytes({ vcpus }: InstanceType): number {
  return (110 * vcpus + 1) * 2 * MIB;
}

/** AWS's controllers set other labels of its domain on a running node, but not this one. */
export function noEfaLabelBeside(given: Requirements): Requirements {
  return lookUp(given, EFA_LABEL) ? {} : { [EFA_LABEL]: NO_LABEL };
}
