/** A pod stays on a node that is cordoned or failing, so that state proves nothing against a cluster that runs today. */
import { Host } from '../../model/nodes';
import { ofKind } from '../../model/objects';
import { isListed, NodeTemplate, PoolModel } from '../../model/pool';
import { unverifiable, withRemarks } from '../../model/remarks';
import { objectsOf, WorkloadModel } from '../../model/workload';
import { listText } from '../../util/wording';
import { isOutOfService, isStateTaint } from '../nodes/listed-pools';

/** Each such node that still has pods is back in service, with a warning. */
export function withOccupiedNodes(pools: readonly PoolModel[], workloads: readonly WorkloadModel[]): PoolModel[] {
  const occupied = new Set(ofKind('BoundPod', objectsOf(workloads)).map(({ node }) => node));
  const restoredIn = ({ taints, nodes }: NodeTemplate): Host[] =>
    isOutOfService(taints) ? nodes.hosts.filter(({ name }) => occupied.has(name)) : [];
  const split = (template: NodeTemplate): NodeTemplate[] => {
    const { nodes, taints } = template;
    const hosts = restoredIn(template);
    return [
      { ...template, nodes: { ...nodes, hosts: nodes.hosts.filter((host) => !hosts.includes(host)) } },
      { ...template, nodes: { ...nodes, hosts }, taints: taints.filter((taint) => !isStateTaint(taint)) },
    ].filter((each) => each.nodes.hosts.length > 0);
  };
  return pools.map((pool) => {
    const names = isListed(pool) ? pool.templates.flatMap(restoredIn).map(({ name }) => name) : [];
    if (names.length === 0) {
      return pool;
    }
    const finding = unverifiable(
      `These nodes are cordoned, failing or about to go, and still have pods, so they are checked as if they were in service: ${listText(names)}.`,
      'list the cluster again once they are drained or back in service.',
    );
    return withRemarks({ ...pool, templates: pool.templates.flatMap(split) }, { findings: [finding] });
  });
}
