/** EKS Auto Mode is Karpenter with labels of its own, run by AWS on an image that has every driver. */
import { only, singleValue } from '../../../kubernetes/label-values';
import { ZONE_LABEL } from '../../../kubernetes/labels';
import { Choice, MachineType } from '../../../model/nodes';
import { NodeTemplate } from '../../../model/pool';
import { cached } from '../../../util/collections';
import { COMPUTE_TYPE_LABEL, EBS_ZONE_LABEL } from '../../eks/labels';
import { AWS_GROUP, NODE_CLASS_LABEL } from '../labels';

export const AUTO_MODE_GROUP = 'eks.amazonaws.com';
export const AUTO_MODE_CLASS = 'NodeClass';
export const AUTO_MODE_DRIVER = 'ebs.csi.eks.amazonaws.com';

export const AUTO_COMPUTE_TYPE = 'auto';

const renamedTypes = new WeakMap<MachineType, MachineType>();

/** The label of Karpenter's own that one of Auto Mode's stands for. */
export function ec2KeyOf(key: string): string {
  return key.replace(/^eks\.amazonaws\.com\/(?=instance-|capacity-reservation-|placement-group-)/, `${AWS_GROUP}/`);
}

/** The label that Auto Mode has in place of one of Karpenter's own. */
export function autoModeKeyOf(key: string): string {
  return key === NODE_CLASS_LABEL
    ? `${AUTO_MODE_GROUP}/nodeclass`
    : key.replace(`${AWS_GROUP}/`, `${AUTO_MODE_GROUP}/`);
}

/** Whether Auto Mode runs its nodes, be they launched, described or listed. */
export function isInAutoMode({ nodes }: NodeTemplate): boolean {
  const hasLabel = ({ labels }: Pick<Choice, 'labels'>): boolean =>
    singleValue(labels[COMPUTE_TYPE_LABEL] ?? {}) === AUTO_COMPUTE_TYPE;
  return hasLabel(nodes) || (nodes.hosts.length > 0 && nodes.hosts.every(hasLabel));
}

/** A template of EC2's types, as Auto Mode labels its nodes. */
export function inAutoMode({ nodes, minValues, ...template }: NodeTemplate): NodeTemplate {
  const { [EBS_ZONE_LABEL]: zone, ...labels } = renamed(nodes.labels);
  const own = {
    [COMPUTE_TYPE_LABEL]: only(AUTO_COMPUTE_TYPE),
    [`topology.${AUTO_MODE_DRIVER}/zone`]: { sameAs: ZONE_LABEL },
  };
  return {
    ...template,
    nodes: { ...nodes, labels: { ...labels, ...own }, types: nodes.types.map(autoModeType) },
    minValues: minValues && renamed(minValues),
    needsDevicePlugin: undefined,
  };
}

export function autoModeType(type: MachineType): MachineType {
  return cached(renamedTypes, type, () => ({ ...type, labels: renamed(type.labels) }));
}

function renamed<T>(byKey: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(byKey).map(([key, value]) => [autoModeKeyOf(key), value]));
}
