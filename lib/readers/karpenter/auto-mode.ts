/** EKS Auto Mode is Karpenter with labels of its own, run by AWS on an image that has every driver. */
import { AWS_GROUP, CAPACITY_TYPE_LABEL, INSTANCE, NODE_CLASS_LABEL } from './labels';
import { only } from '../../kubernetes/label-values';
import { ARCH_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { MachineType } from '../../model/nodes';
import { NodeTemplate } from '../../model/pool';
import { WorkloadModel } from '../../model/workload';
import { cached } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { EBS_ZONE_LABEL } from '../eks/labels';
import { Arguments, blockAt, textAt } from '../terraform/arguments';

export const AUTO_MODE_ROLE = 'auto-mode';
export const AUTO_MODE_GROUP = 'eks.amazonaws.com';
export const COMPUTE_TYPE_LABEL = `${AUTO_MODE_GROUP}/compute-type`;

const DRIVER = 'ebs.csi.eks.amazonaws.com';

export const AUTO_MODE_STORAGE: WorkloadModel = {
  path: 'AutoMode',
  pods: [],
  objects: [{ kind: 'CSIDriver', name: DRIVER }],
};

const MAX_PODS = 110;

const BUILT_IN_REQUIREMENTS = [
  { key: CAPACITY_TYPE_LABEL, operator: 'In', values: ['on-demand'] },
  { key: INSTANCE.category, operator: 'In', values: ['c', 'm', 'r'] },
  { key: INSTANCE.generation, operator: 'Gt', values: ['4'] },
];

/** The `spec.template.spec` of each NodePool that comes with it. */
export const BUILT_IN_POOLS: Readonly<Record<string, Arguments>> = {
  'general-purpose': {
    requirements: [...BUILT_IN_REQUIREMENTS, { key: ARCH_LABEL, operator: 'In', values: ['amd64'] }],
  },
  system: { requirements: BUILT_IN_REQUIREMENTS, taints: [{ key: 'CriticalAddonsOnly', effect: 'NoSchedule' }] },
};

const renamedTypes = new WeakMap<MachineType, MachineType>();

/** The label of Karpenter's own that one of Auto Mode's stands for. */
export function ec2KeyOf(key: string): string {
  return key.replace(/^eks\.amazonaws\.com\/(?=instance-|capacity-reservation-|placement-group-)/, `${AWS_GROUP}/`);
}

/** The spec of an EC2NodeClass that gives nodes at least the room of a NodeClass's. */
export function asEc2Class(spec: Arguments): Arguments {
  return {
    ...spec,
    amiFamily: 'Bottlerocket',
    kubelet: { maxPods: MAX_PODS },
    // Nodes that have local disks use those.
    instanceStorePolicy: 'RAID0',
    blockDeviceMappings: [
      { rootVolume: true, ebs: { volumeSize: textAt(blockAt(spec, 'ephemeralStorage'), 'size') ?? UNKNOWN } },
    ],
  };
}

/** A template of EC2's types, as Auto Mode labels its nodes. */
export function inAutoMode({ nodes, minValues, ...template }: NodeTemplate): NodeTemplate {
  const { [EBS_ZONE_LABEL]: zone, ...labels } = renamed(nodes.labels);
  const own = { [COMPUTE_TYPE_LABEL]: only('auto'), [`topology.${DRIVER}/zone`]: { sameAs: ZONE_LABEL } };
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
  const keyOf = (key: string): string =>
    key === NODE_CLASS_LABEL ? `${AUTO_MODE_GROUP}/nodeclass` : key.replace(`${AWS_GROUP}/`, `${AUTO_MODE_GROUP}/`);
  return Object.fromEntries(Object.entries(byKey).map(([key, value]) => [keyOf(key), value]));
}
