/** A static pod never moves and is never scheduled, so it is only room that its node does not have. */
import { Host } from '../../model/nodes';
import { ObjectOf, ofKind } from '../../model/objects';
import { PoolModel } from '../../model/pool';
import { objectsOf, WorkloadModel } from '../../model/workload';
import { groupBy, own, sum } from '../../util/collections';
import { knownOr } from '../../util/unknown';

type StaticPod = ObjectOf<'StaticPod'>;

export function lessStaticPods(pools: readonly PoolModel[], workloads: readonly WorkloadModel[]): readonly PoolModel[] {
  const all = ofKind('StaticPod', objectsOf(workloads));
  const byNode = groupBy(new Map(all.map((pod) => [pod.name, pod])).values(), ({ node }) => node);
  if (byNode.size === 0) {
    return pools;
  }
  return pools.map((pool) => ({
    ...pool,
    templates: pool.templates.map(({ nodes, ...template }) => ({
      ...template,
      nodes: { ...nodes, hosts: nodes.hosts.map((host) => less(host, byNode.get(host.name))) },
    })),
  }));
}

function less(host: Host, pods?: readonly StaticPod[]): Host {
  if (!host.allocatable || !pods) {
    return host;
  }
  const takenOf = (name: string): number =>
    name === 'pods' ? pods.length : sum(pods.map(({ requests }) => knownOr(own(requests, name) ?? 0, 0)));
  const left = Object.entries(host.allocatable).map(([name, amount]) => [name, Math.max(amount - takenOf(name), 0)]);
  return { ...host, allocatable: Object.fromEntries(left) };
}
