/** The labels that Karpenter sets on its nodes. */
import { INSTANCE_TYPE_LABEL } from '../../kubernetes/labels';

export const CORE_GROUP = 'karpenter.sh';
export const AWS_GROUP = 'karpenter.k8s.aws';

export const NODE_POOL_LABEL = `${CORE_GROUP}/nodepool`;
export const NODE_CLASS_LABEL = `${AWS_GROUP}/ec2nodeclass`;
export const CAPACITY_TYPE_LABEL = `${CORE_GROUP}/capacity-type`;
export const TENANCY_LABEL = `${AWS_GROUP}/instance-tenancy`;

/** Those whose values follow from an instance type's name and its row in the table. */
export const INSTANCE = {
  type: INSTANCE_TYPE_LABEL,
  category: `${AWS_GROUP}/instance-category`,
  family: `${AWS_GROUP}/instance-family`,
  generation: `${AWS_GROUP}/instance-generation`,
  size: `${AWS_GROUP}/instance-size`,
  flex: `${AWS_GROUP}/instance-capability-flex`,
  cpu: `${AWS_GROUP}/instance-cpu`,
  cpuManufacturer: `${AWS_GROUP}/instance-cpu-manufacturer`,
  memory: `${AWS_GROUP}/instance-memory`,
  hypervisor: `${AWS_GROUP}/instance-hypervisor`,
  gpuManufacturer: `${AWS_GROUP}/instance-gpu-manufacturer`,
  gpuName: `${AWS_GROUP}/instance-gpu-name`,
  gpuCount: `${AWS_GROUP}/instance-gpu-count`,
  gpuMemory: `${AWS_GROUP}/instance-gpu-memory`,
  acceleratorManufacturer: `${AWS_GROUP}/instance-accelerator-manufacturer`,
  acceleratorName: `${AWS_GROUP}/instance-accelerator-name`,
  acceleratorCount: `${AWS_GROUP}/instance-accelerator-count`,
} as const;

export const INSTANCE_KEYS: ReadonlySet<string> = new Set(Object.values(INSTANCE));

/** Those that describe an instance type in ways that the table does not. */
export const UNTABLED_KEYS: readonly string[] = [
  'cpu-sustained-clock-speed-mhz',
  'ebs-bandwidth',
  'encryption-in-transit-supported',
  'local-nvme',
  'network-bandwidth',
].map((name) => `${AWS_GROUP}/instance-${name}`);

export const RESERVATION_KEYS: readonly string[] = ['id', 'type', 'interruptible'].map(
  (name) => `${AWS_GROUP}/capacity-reservation-${name}`,
);

export const PLACEMENT_GROUP_KEYS: readonly string[] = ['id', 'partition'].map(
  (name) => `${AWS_GROUP}/placement-group-${name}`,
);

/** The keys of Karpenter's AWS domain that a NodePool may name. */
export const AWS_KEYS: readonly string[] = [
  ...[...INSTANCE_KEYS].filter((key) => key.startsWith(AWS_GROUP)),
  ...UNTABLED_KEYS,
  ...RESERVATION_KEYS,
  ...PLACEMENT_GROUP_KEYS,
  TENANCY_LABEL,
];

/** The minor version whose CRD first admitted a key, where that is not 1.0. */
export const KEY_SINCE: ReadonlyMap<string, number> = new Map([
  [`${AWS_GROUP}/instance-cpu-sustained-clock-speed-mhz`, 1],
  [`${AWS_GROUP}/capacity-reservation-id`, 3],
  [`${AWS_GROUP}/capacity-reservation-type`, 6],
  [INSTANCE.flex, 7],
  [TENANCY_LABEL, 9],
  [`${AWS_GROUP}/capacity-reservation-interruptible`, 10],
  ...PLACEMENT_GROUP_KEYS.map((key): [string, number] => [key, 11]),
]);
