import { check } from '../../../lib/check/check';
import { clusterOf, ClusterOptions } from '../../../lib/readers/inputs/cluster';
import { readRepository } from '../../../lib/readers/inputs/repository';
import { reportOf } from '../../../lib/report/report';
import { fileOf, folderOf } from '../manifests/support';

export const NODE_GROUP = 'eks.amazonaws.com/nodegroup';
export const NODE_POOL = 'karpenter.sh/nodepool';
export const TYPE = 'node.kubernetes.io/instance-type';

const NO_PROGRAMS = {} as Parameters<typeof readRepository>[2];

/** What the command makes of one file with these objects, or of a folder with these files. */
export function checked(input: object[] | Parameters<typeof folderOf>[0], options: ClusterOptions = {}) {
  const entry = Array.isArray(input) ? fileOf(input.flat()) : folderOf(input);
  const { model } = clusterOf(readRepository([entry], [], NO_PROGRAMS), options);
  const report = reportOf(check({ now: model }));
  return {
    ...report,
    model,
    pools: model.pools.map(({ name, size }) => `${name} ${size}`),
    codes: report.findings.map(({ severity, code }) => `${severity} ${code}`),
    text: [...report.findings.map(({ message }) => message), ...report.notes].join('\n'),
  };
}

export const isIn = (key: string, ...values: string[]) => ({ key, operator: 'In', values });
export const taint = (key: string, effect = 'NoSchedule') => ({ key, effect });

export function nodePool(name: string, nodeSpec = {}, spec = {}): any {
  const nodeClassRef = { group: 'karpenter.k8s.aws', kind: 'EC2NodeClass', name: 'default' };
  const requirements = [isIn(TYPE, 'm5.large', 'm5.xlarge')];
  return {
    apiVersion: 'karpenter.sh/v1',
    kind: 'NodePool',
    metadata: { name },
    spec: { template: { spec: { nodeClassRef, requirements, ...nodeSpec } }, ...spec },
  };
}

export function nodeClass(name = 'default', spec = {}): any {
  return {
    apiVersion: 'karpenter.k8s.aws/v1',
    kind: 'EC2NodeClass',
    metadata: { name },
    spec: { amiSelectorTerms: [{ alias: 'al2023@latest' }], ...spec },
  };
}

export function clusterConfig(groups: object[], more = {}, name = 'prod'): any {
  return {
    apiVersion: 'eksctl.io/v1alpha5',
    kind: 'ClusterConfig',
    metadata: { name, region: 'eu-west-1' },
    managedNodeGroups: groups,
    ...more,
  };
}

/** What `terraform show -json` prints of a state that has these node groups. */
export function state(groups: Record<string, object>): string {
  const resources = Object.entries(groups).map(([name, values]) => ({
    address: `aws_eks_node_group.${name}`,
    mode: 'managed',
    type: 'aws_eks_node_group',
    name,
    values: {
      cluster_name: 'prod',
      node_group_name: name,
      instance_types: ['m5.xlarge'],
      subnet_ids: ['subnet-a', 'subnet-b'],
      scaling_config: [{ desired_size: 2, min_size: 2, max_size: 2 }],
      ...values,
    },
    sensitive_values: {},
  }));
  return JSON.stringify({ format_version: '1.0', terraform_version: '1.9.0', values: { root_module: { resources } } });
}
