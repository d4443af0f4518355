import * as lib from 'cdktf-schedulable';
import {
  CUSTOM_POOL,
  DEPENDS_ON,
  EBS_TAINT,
  elsewhere,
  LAB_SYSTEM,
  MACHINES,
  MANAGED,
  NO_ROLE,
  OTHER_SUBNETS,
  PINNED_POOL,
  POLICY,
  POOL,
  REPLACE,
  ROCKET_POOL,
  ROCKET_SETTINGS,
  ROLL,
  SYSTEM,
} from './shared';
import { along, edits, onlyOnPurpose } from '../edit';
import { al2023, awsProvider, bottlerocket, customImage, keyArn, part, roleArn, taint } from '../program';

const { AMD64, ARM64 } = lib.Architecture;
const { CAPACITY_BLOCK, SPOT } = lib.CapacityType;

const HPC_POOL = { ...POOL, id: 'HpcPool' };
const WITH_EFA = [...ROLL, 'create placement_group', 'create security_group'];

export const MANAGED_POOL_EDITS = [
  ...edits(HPC_POOL, [...WITH_EFA, 'create helm_release'], { efa: true }),
  ...edits(HPC_POOL, WITH_EFA, { 'efaDevicePlugin along with efa': along(false, { efa: true }) }),
  ...edits(HPC_POOL, ROLL, {
    capacityReservationId: 'cr-0a',
    extraDisks: [{ deviceName: '/dev/sdf', sizeGib: 100 }],
    instanceStoreRaid0: true,
    placementGroupName: 'own',
  }),
  ...edits(HPC_POOL, [...REPLACE, 'update launch_template'], {
    'capacityType to a Capacity Block': along(CAPACITY_BLOCK, { capacityReservationId: 'cr-0a' }),
  }),
  ...edits(MANAGED, [], DEPENDS_ON),
  ...edits(POOL, [], { awsProvider }),
  ...edits(SYSTEM, [], {
    'bootstrapInstanceTypes after bootstrapping': ['c7i.large'],
    'bootstrapImage after bootstrapping': bottlerocket,
  }),
  ...edits(MANAGED, ['update eks_node_group'], {
    forceUpdate: true,
    labels: { team: 'web' },
    maxSize: 9,
    maxUnavailable: 2,
    maxUnavailablePercentage: 25,
    nodeRepair: true,
  }),
  ...edits(POOL, ['update eks_node_group'], { desiredSize: 3, minSize: 1, taints: [taint('web')] }),
  ...edits(SYSTEM, ['update eks_node_group'], { size: 3 }),
  ...edits(SYSTEM, ['update eks_node_group', ...elsewhere('update helm_release')], {
    taints: [taint('CriticalAddonsOnly')],
  }),
  ...edits([ROCKET_POOL, SYSTEM], ['update eks_node_group'], { traitTaints: { arm64: false } }),
  ...edits(MANAGED, ['create autoscaling_group_tag'], { autoscaled: true }),
  ...edits(MANAGED, ['create iam_role_policy_attachment'], { nodePolicyArns: [POLICY] }),
  ...edits(MANAGED, ROLL, { ...MACHINES, diskKmsKeyArn: keyArn(2) }),
  ...edits([ROCKET_POOL, LAB_SYSTEM], ROLL, ROCKET_SETTINGS),
  ...edits(MANAGED, ['roll eks_node_group'], {
    kubernetesVersion: '1.33',
    'image to another release': al2023('1.34.2-20260107'),
  }),
  ...edits(PINNED_POOL, ['roll eks_node_group'], { 'image to another release': al2023('1.34.2-20260107') }),
  ...edits(PINNED_POOL, [...REPLACE, 'update launch_template'], { 'diskSizeGib and the like on a held pool': 80 }),
  ...edits(MANAGED, REPLACE, { subnetIds: OTHER_SUBNETS }),
  ...edits(POOL, REPLACE, { capacityType: SPOT }),
  ...edits(SYSTEM, [...REPLACE, ...elsewhere('update eks_addon', 'update helm_release')], { capacityType: SPOT }),
  ...onlyOnPurpose(edits(MANAGED, REPLACE, EBS_TAINT)),
  ...onlyOnPurpose(edits(POOL, REPLACE, { 'taints with NoExecute': [taint('web', lib.TaintEffect.NO_EXECUTE)] })),
  ...edits(POOL, REPLACE, {
    instanceTypes: ['c7i.large'],
    accelerator: along(lib.Accelerator.NVIDIA, { instanceTypes: ['g6.xlarge'] }),
    architecture: along(ARM64, { instanceTypes: ['m7g.large'] }),
  }),
  ...edits(SYSTEM, REPLACE, { instanceTypes: ['c7g.xlarge'] }),
  ...edits(SYSTEM, REPLACE, { architecture: along(AMD64, { instanceTypes: ['m7i.large'] }) }),
  ...edits(LAB_SYSTEM, REPLACE, { bootstrapInstanceTypes: ['c7i.large'] }),
  ...edits(LAB_SYSTEM, [...REPLACE, 'update launch_template'], {
    bootstrapImage: lib.MachineImage.eksOptimized(lib.OsFamily.AL2023),
  }),
  ...edits(MANAGED, [...REPLACE, 'update launch_template'], { 'image to another family': bottlerocket }),
  ...edits(POOL, [...REPLACE, 'replace launch_template'], { 'image to a custom one': customImage(0) }),
  ...edits(CUSTOM_POOL, ROLL, {
    'image to another AMI': customImage(1),
    'labels on a custom image': { team: 'web' },
    'taints on a custom image': [taint('web')],
  }),
  ...edits(MANAGED, [...REPLACE, ...NO_ROLE], { nodeRoleArn: roleArn('Own') }),
  ...edits(MANAGED, [...REPLACE, 'replace launch_template'], { poolName: 'renamed' }),
  ...edits(POOL, [...REPLACE, 'update launch_template'], { cluster: part('Lab') }),
];
