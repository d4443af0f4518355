import { ClusterService } from 'cdktf-schedulable';
import { Release, Scenario } from './scenario';
import { NOT_READY, taint } from '../../support/clusters';
import { KubernetesApi } from '../support/kubernetes-api';

type Pod = Release['pods'][number];

export const workloadPath = (daemon: boolean) =>
  `/apis/apps/v1/namespaces/default/${daemon ? 'daemonsets' : 'deployments'}`;

/** A Deployment or a DaemonSet, confined to the nodes of one case. */
export function workload(caseId: string, name: string, daemon: boolean, spec: any) {
  const labels = { case: caseId, pod: name };
  const containers = [{ name: 'main', image: 'none' }];
  const podSpec = { ...spec, containers, nodeSelector: { ...spec.nodeSelector, case: caseId } };
  return {
    kind: daemon ? 'DaemonSet' : 'Deployment',
    metadata: { name: `${caseId}-${name}`, labels },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: podSpec } },
  };
}

/**
 * Stands in for Terraform, the kubelets, the autoscaler and the removers of one cluster. It decides nothing about
 * placement: Kubernetes binds the pods, and the driver only acts on what was bound.
 */
export class Driver {
  private readonly nodes = new Map<string, { pool: string; standing: boolean; taints: Array<{ key: string }> }>();
  private readonly installed = new Set<Release>();
  private bindings: Array<{ pod: string; node: string }> = [];

  constructor(
    public readonly id: string,
    private readonly scenario: Scenario,
    private readonly releases: Release[],
    private readonly api: KubernetesApi,
  ) {}

  /** Takes the next step, given the pods as they are now. It returns whether anything changed. */
  public async advance(pods: any[]): Promise<boolean> {
    this.bindings = pods
      .filter(({ metadata, spec }) => metadata.labels.case === this.id && spec.nodeName)
      .map(({ metadata, spec }) => ({ pod: metadata.labels.pod, node: spec.nodeName }));
    const actions = [...this.launches(), ...this.installs(), ...this.lifts()];
    await Promise.all(actions.map((action) => action()));
    return actions.length > 0;
  }

  /** The pods that are bound and can work. A DaemonSet counts on the pools that were there from the start. */
  public started(): string[] {
    const counts = (pod: Pod, node: string) => !pod.everyNode || this.nodes.get(node)!.standing;
    return this.pods.filter((pod) => this.nodesOf(pod).some((node) => counts(pod, node))).map(({ name }) => name);
  }

  /** `pool key` for each start-up taint that is gone. */
  public lifted(): string[] {
    const gone = [...this.nodes.values()].flatMap(({ pool, taints }) =>
      this.startupTaints(Number(pool.slice(1)))
        .filter(({ key }) => !taints.some((each) => each.key === key))
        .map(({ key }) => `${pool} ${key}`),
    );
    return [...new Set(gone)];
  }

  public isStuck(): boolean {
    const keepsTaint = [...this.nodes.values()].some(({ pool, taints }) =>
      this.startupTaints(Number(pool.slice(1))).some(({ key }) => taints.some((each) => each.key === key)),
    );
    return keepsTaint || this.pods.some((pod) => !pod.everyNode && this.nodesOf(pod).length === 0);
  }

  private get pods(): Pod[] {
    return this.releases.flatMap(({ pods }) => pods);
  }

  /** Where the pod is bound, has a network and has DNS if it needs it. */
  private nodesOf(pod: Pod, asking: Pod[] = []): string[] {
    const dns = this.pods.find(({ provides }) => provides === ClusterService.DNS);
    if (pod.needsClusterDns && dns && (asking.includes(dns) || this.nodesOf(dns, [...asking, dns]).length === 0)) {
      return [];
    }
    const hasNetwork = (node: string) =>
      pod.hostNetwork || !this.nodes.get(node)!.taints.some(({ key }) => key === NOT_READY);
    return this.bindings.filter((each) => each.pod === pod.name && hasNetwork(each.node)).map(({ node }) => node);
  }

  private startupTaints(pool: number) {
    return [...(this.scenario.hasCni ? [] : [NOT_READY]), ...this.scenario.pools[pool].startupTaints].map(taint);
  }

  private launches() {
    const scales = this.pods.some((pod) => pod.provides === ClusterService.AUTOSCALER && this.nodesOf(pod).length > 0);
    return this.scenario.pools.flatMap(({ size, architecture, taints: permanent }, index) =>
      Array.from({ length: size || Number(scales) }, (_, number) => `${this.id}-p${index}-${number}`)
        .filter((name) => !this.nodes.has(name))
        .map((name) => () => {
          const [pool, taints] = [`p${index}`, [...permanent.map(taint), ...this.startupTaints(index)]];
          this.nodes.set(name, { pool, standing: size > 0, taints });
          return this.api.createNode({
            name,
            taints,
            labels: { case: this.id, pool, 'kubernetes.io/arch': architecture },
          });
        }),
    );
  }

  private installs() {
    const isFinished = (release: Release) =>
      this.installed.has(release) &&
      (!release.wait || release.pods.every((pod) => pod.everyNode || this.nodesOf(pod).length > 0));
    const isDue = (release: Release) =>
      !this.installed.has(release) &&
      this.releases.every((other) => !release.dependsOn.includes(other.address) || isFinished(other));
    return this.releases.filter(isDue).map((release) => () => {
      this.installed.add(release);
      const create = ({ name, everyNode = false, spec }: Pod) =>
        this.api.create(workloadPath(everyNode), workload(this.id, name, everyNode, spec));
      return Promise.all(release.pods.map(create));
    });
  }

  private lifts() {
    const nodesOf = (name: string) => this.nodesOf(this.pods.find((pod) => pod.name === name)!);
    return [...this.nodes].flatMap(([name, node]) => {
      const removed = this.releases
        .flatMap(({ removals }) => removals)
        .filter(({ controllerPod }) => !controllerPod || nodesOf(controllerPod).length > 0)
        .filter(({ nodePod }) => !nodePod || nodesOf(nodePod).includes(name));
      const taints = node.taints.filter(({ key }) => !removed.some((each) => each.key === key));
      const lift = () => {
        node.taints = taints;
        return this.api.patch(`/api/v1/nodes/${name}`, { spec: { taints } });
      };
      return taints.length < node.taints.length ? [lift] : [];
    });
  }
}
