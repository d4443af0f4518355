/** What every Fargate profile is, whichever input it is read from. */
import { Architecture } from '../../kubernetes/architecture';
import { ANY_VALUE, only, UNKNOWN_LABEL } from '../../kubernetes/label-values';
import { REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { GIB, MIB } from '../../kubernetes/quantity';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { StatedFinding } from '../../model/finding';
import { Choice } from '../../model/nodes';
import { Profile, ProfileSelector } from '../../model/profile';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { WorkloadFacts } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';
import { COMPUTE_TYPE_LABEL, Subnets, ZONE_ID_LABEL, zonesOf } from '../eks/labels';
import { ANY_HOSTS, kubeletLabels } from '../nodes/labels';
import { EFS_DRIVER } from '../storage-drivers';

const TAINT: Taint = { key: COMPUTE_TYPE_LABEL, value: 'fargate', effect: TaintEffect.NO_SCHEDULE };

/** The largest size has 16 vCPUs and 120 GB, of which Fargate takes 256 MB for the kubelet. */
const MAX_REQUESTS = { cpu: 16_000, memory: 120 * GIB - 256 * MIB, 'ephemeral-storage': 175 * GIB };

const KUBELET_PORT = 10250;

/** The defaults, which AWS raises on request. */
const QUOTAS = { profiles: 10, selectors: 5, labels: 5 };

export interface WrittenProfile extends Pick<
  Profile,
  'name' | 'isNamePrefix' | 'selectors' | 'isUncertain' | 'agentAccounts'
> {
  readonly subnets: Subnets;
  /** How many profiles come before it in its cluster, where that is known. */
  readonly position?: number;
}

export function isFargateNode({ taints }: { readonly taints: readonly Taint[] }): boolean {
  return taints.some(({ key, value }) => key === TAINT.key && value === TAINT.value);
}

export function fargateProfile({ subnets, position = 0, ...written }: WrittenProfile): WorkloadFacts {
  const architecture = Architecture.AMD64;
  const nodes = {
    labels: {
      ...kubeletLabels(architecture, 'linux'),
      [COMPUTE_TYPE_LABEL]: only('fargate'),
      [REGION_LABEL]: ANY_VALUE,
    },
    types: [{ name: UNKNOWN, labels: {}, capacity: {} }],
    zones: zonesOf(subnets).map(withoutZoneId),
    hosts: ANY_HOSTS,
  };
  const profile: Profile = {
    ...written,
    compute: 'Fargate',
    choiceLabel: 'eks.amazonaws.com/fargate-profile',
    template: { architecture, os: 'linux', taints: [TAINT], nodes },
    maxRequests: MAX_REQUESTS,
    storageDrivers: [EFS_DRIVER],
    reservedPorts: [KUBELET_PORT],
  };
  return { pods: [], objects: [{ ...profile, kind: 'Profile' }], findings: quotaFindings(position, written.selectors) };
}

/** Fargate's nodes show that there is a profile, and not what it selects. Each holds the one pod that it was launched for. */
export function profileBehindNodes(): WorkloadFacts {
  const note =
    'It has Fargate nodes, which are in no pool. Unless the profiles are given too, a pod that Fargate could run and ' +
    'that fits no pool gets a warning and no error.';
  return { ...fargateProfile({ name: 'fargate', subnets: { ids: [UNKNOWN] }, agentAccounts: [] }), notes: [note] };
}

/** Whether Fargate's nodes have that label is not known. */
function withoutZoneId({ name, labels }: Choice): Choice {
  return { name, labels: { [ZONE_LABEL]: labels[ZONE_LABEL], [ZONE_ID_LABEL]: UNKNOWN_LABEL } };
}

function quotaFindings(position: number, selectors: readonly ProfileSelector[] = []): StatedFinding[] {
  const labels = Math.max(0, ...selectors.map((selector) => Object.keys(selector.labels).length));
  const excesses = [
    position === QUOTAS.profiles && `The cluster has more than ${QUOTAS.profiles} Fargate profiles`,
    selectors.length > QUOTAS.selectors && `It has ${selectors.length} selectors, more than ${QUOTAS.selectors}`,
    labels > QUOTAS.labels && `One of its selectors has ${labels} labels, more than ${QUOTAS.labels}`,
  ];
  return excesses.flatMap((excess) =>
    excess
      ? unverifiable(
          `${excess}, which EKS refuses unless the account's quota is raised.`,
          `do with fewer, as a wildcard may, or have the quota raised and ${ACKNOWLEDGE}.`,
        )
      : [],
  );
}
