import { TerraformProvider, TerraformResource } from 'cdktf';
import { newCluster } from '../../eks/clusters';

export const ARM64_BLOCK = { key: 'arm64', operator: 'Exists' };

/** A resource as any bindings would write it. */
export function raw(stack: any, id: string, terraformResourceType: string, body: object = {}) {
  const resource = new TerraformResource(stack, id, { terraformResourceType });
  Object.entries(body).forEach(([key, value]) => resource.addOverride(key, value));
  return resource;
}

export class RawProvider extends TerraformProvider {
  constructor(
    stack: any,
    name: string,
    private readonly settings: any = {},
  ) {
    super(stack, `${name}${settings.alias ?? ''}`, { terraformResourceType: name });
  }

  public get alias() {
    return this.settings.alias;
  }

  protected synthesizeAttributes() {
    return this.settings;
  }
}

/** Two tainted m7g.large nodes, and Kubernetes and kubectl providers that reach them. */
export function reachedCluster(props: object = {}, stack?: any) {
  const made = newCluster(props, stack);
  ['kubernetes', 'kubectl'].forEach((name) => new RawProvider(made.stack, name, { host: made.cluster.endpoint }));
  return made;
}

export function podBlock(spec: object = {}, container: object = {}) {
  return { container: [{ name: 'main', image: 'example.com/app:1', ...container }], ...spec };
}

export function deploymentBlock(name: string, pod: object = podBlock(), spec: object = {}) {
  const template = { metadata: { labels: { app: name } }, spec: pod };
  return { metadata: { name }, spec: { selector: { match_labels: { app: name } }, template, ...spec } };
}

export function rawDeployment(stack: any, id: string, pod?: object, spec?: object, more: object = {}) {
  return raw(stack, id, 'kubernetes_deployment_v1', { ...deploymentBlock(id.toLowerCase(), pod, spec), ...more });
}

/** Two untainted m5.large nodes. */
export function rawGroup({ stack, cluster }: any, body: object = {}, id = 'Old') {
  return raw(stack, id, 'aws_eks_node_group', {
    cluster_name: cluster.clusterName,
    instance_types: ['m5.large'],
    subnet_ids: ['subnet-0a'],
    scaling_config: { desired_size: 2, min_size: 2, max_size: 2 },
    ...body,
  });
}

/** Each finding that is not about drains or rollouts, as `severity code id`. */
export function found(cluster: any): string[] {
  return cluster
    .check()
    .findings.filter(({ code }: any) => !code.endsWith('-blocked'))
    .map(({ severity, code, path }: any) => `${severity} ${code} ${path.split('/').slice(1).join('/')}`);
}

export function messageOf(cluster: any): string {
  return cluster.check().findings[0].message;
}

export function poolNamed(cluster: any, name: string) {
  return cluster._model().now.pools.find((pool: any) => pool.name === name);
}
