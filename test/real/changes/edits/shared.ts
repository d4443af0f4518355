/** The subjects of the edits, and the values and actions that several of them have in common. */
import * as path from 'node:path';
import * as lib from 'cdktf-schedulable';
import { Subject } from '../edit';
import { part, SUBNETS } from '../program';

export const CLUSTER: Subject = { id: 'Cluster', struct: 'BootstrappableEksClusterProps', headings: ['Cluster'] };
export const POOL: Subject = { id: 'Pool', struct: 'ArchAwareNodePoolProps', headings: ['Managed pool'] };
export const SYSTEM: Subject = {
  ...POOL,
  id: 'Cluster',
  struct: 'SystemPoolOptions',
  within: { prop: 'systemPool', id: 'SystemPool' },
};
export const ADDON: Subject = { id: 'Addon', struct: 'EksAddonProps', headings: ['Add-on'] };
export const CHART: Subject = { id: 'Chart', struct: 'HelmAddonProps', headings: ['Add-on'] };
export const KARPENTER: Subject = { id: 'Karpenter', struct: 'KarpenterProps', headings: ['Karpenter', 'Add-on'] };
export const LAUNCHED: Subject = { id: 'Launched', struct: 'KarpenterNodePoolProps', headings: ['Karpenter pool'] };
export const LAB = { ...CLUSTER, id: 'Lab' };
export const LAB_SYSTEM = { ...SYSTEM, id: 'Lab' };
export const ROCKET_POOL = { ...POOL, id: 'RocketPool' };
export const PINNED_POOL = { ...POOL, id: 'PinnedPool' };
export const CUSTOM_POOL = { ...POOL, id: 'CustomPool' };
export const ROCKET_LAUNCHED = { ...LAUNCHED, id: 'RocketLaunched' };
export const MANAGED = [POOL, SYSTEM];

export const POLICY = 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore';
export const OTHER_SUBNETS = [...SUBNETS, 'subnet-c'];
export const DEPENDS_ON = { dependsOn: [part('Other')] };
export const EBS_TAINT = { startupTaints: [lib.StartupTaint.EBS_CSI] };
export const ROCKET_SETTINGS = { bottlerocketSettings: { kernel: { lockdown: 'integrity' } } };
export const USER_DATA = {
  kubeletConfig: { shutdownGracePeriod: '30s' },
  kubeletFlags: ['--v=4'],
  scripts: ['#!/bin/sh\ntrue\n'],
};
export const MACHINES = {
  diskSizeGib: 80,
  maxPods: 8,
  metadataHopLimit: 2,
  securityGroupIds: ['sg-1'],
  tags: { team: 'web' },
  ...USER_DATA,
};
export const description = (chart: string) => path.join(__dirname, '../../../../data/charts', `${chart}.json`);

export const elsewhere = (...actions: string[]) => actions.map((action) => `${action} elsewhere`);
export const everywhere = (...actions: string[]) => [...actions, ...elsewhere(...actions)];

export const NEW_ROLE = ['create iam_role', 'create iam_role_policy_attachment'];
export const NO_ROLE = ['delete iam_role', 'delete iam_role_policy_attachment'];
export const ROLL = ['update launch_template', 'roll eks_node_group'];
export const REPLACE = ['replace eks_node_group'];
