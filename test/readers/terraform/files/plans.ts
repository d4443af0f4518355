/** Small plans and states, in the shape that `terraform show -json` gives them. */
import { Files, folderOf, verdictOn } from './support';

export interface Planned {
  /** Of the root module. */
  readonly address: string;
  readonly after: any;
  readonly before?: any;
  readonly actions?: readonly string[];
  readonly unknown?: object;
  readonly sensitive?: object;
  readonly expressions?: object;
}

function identityOf(address: string) {
  const [, data, type, name, index] = /^(data\.)?(\w+)\.(\w+)(?:\[(.*)\])?$/.exec(address)!;
  return { address, mode: data ? 'data' : 'managed', type, name, index: index && JSON.parse(index) };
}

export function planOf(resources: readonly Planned[], secrets: Record<string, unknown> = {}) {
  const bySecret = (entry: (value: unknown) => object) =>
    Object.fromEntries(Object.entries(secrets).map(([name, value]) => [name, entry(value)]));
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    variables: bySecret((value) => ({ value })),
    resource_changes: resources.map(({ address, after, before = null, actions = ['create'], unknown, sensitive }) => ({
      ...identityOf(address),
      change: { actions, before, after, after_unknown: unknown ?? {}, after_sensitive: sensitive ?? {} },
    })),
    configuration: {
      root_module: {
        resources: resources.map(({ address, expressions }) => ({
          ...identityOf(address.replace(/\[.*/, '')),
          expressions,
        })),
        variables: bySecret(() => ({ sensitive: true })),
      },
    },
    complete: true,
  };
}

export function stateOf(resources: readonly Planned[]) {
  const listed = resources.map(({ address, after, sensitive = {} }) => ({
    ...identityOf(address),
    values: after,
    sensitive_values: sensitive,
  }));
  return { format_version: '1.0', terraform_version: '1.15.5', values: { root_module: { resources: listed } } };
}

export function group(name: string, after: object = {}, more: Partial<Planned> = {}): Planned {
  const defaults = {
    cluster_name: 'shop',
    node_group_name: name,
    instance_types: ['m6i.large'],
    subnet_ids: ['subnet-a'],
  };
  const scaling_config = [{ desired_size: 2, min_size: 2, max_size: 2 }];
  return { address: `aws_eks_node_group.${name}`, after: { ...defaults, scaling_config, ...after }, ...more };
}

export const GENERAL = group('general');
export const ARM = group('arm', {
  instance_types: ['m7g.large'],
  ami_type: 'AL2023_ARM_64_STANDARD',
  taint: [{ key: 'arch', value: 'arm64', effect: 'NO_SCHEDULE' }],
});

export function pod(spec: object = {}, name = 'web') {
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name },
    spec: { containers: [{ name: 'c', image: 'c' }], ...spec },
  };
}

export const ON_ARM = { nodeSelector: { 'kubernetes.io/arch': 'arm64' } };

/** The files are in one folder, and findings name them without it. */
export async function verdictOnFiles(files: Files, ...args: string[]) {
  const folder = folderOf(files);
  const verdict = await verdictOn([folder, ...args]);
  return { ...verdict, findings: verdict.findings.map((each: string) => each.replace(`${folder}/`, '')) };
}

/** Beside one pod. */
export function verdictOnPlan(resources: readonly Planned[], spec: object = {}, ...args: string[]) {
  return verdictOnFiles({ 'plan.json': planOf(resources), 'web.json': pod(spec) }, ...args);
}
