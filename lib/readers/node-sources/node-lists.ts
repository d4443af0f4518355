/** Reads the Node objects among a cluster's files. */
import { isDeepStrictEqual } from 'node:util';
import { Ledger } from './ledger';
import { ManifestError } from '../../kubernetes/yaml/document';
import { WorkloadModel } from '../../model/workload';
import { cached } from '../../util/collections';
import { isFargateNode, profileBehindNodes } from '../fargate/profile';
import { ListedNode, readNodeObject } from '../manifests/node-objects';
import { KubernetesObject } from '../manifests/objects';
import { FoundPool } from '../nodes/found-pool';
import { listedPools } from '../nodes/listed-pools';

/** The path of the pool of the Nodes whose labels name none. */
export const UNGROUPED_PATH = 'Nodes';

interface NodeLists {
  /** One for each that the Nodes' labels name. */
  readonly pools: FoundPool[];
  /** What Fargate's nodes show, if there are any. */
  readonly workloads: WorkloadModel[];
}

/** A Node counts once, however often it is listed. */
export function readNodeLists(objects: readonly KubernetesObject[], ledger: Ledger): NodeLists {
  const nodes = new Map<string, { node: ListedNode; object: KubernetesObject }>();
  ledger.readEach(objects, (object) => {
    const node = readNodeObject(object);
    const first = cached(nodes, node.name, () => ({ node, object }));
    if (!isDeepStrictEqual(first.node, node)) {
      const problem = `Node ${node.name} differs from the one at ${first.object.placeOf()}. Keep one of them.`;
      throw new ManifestError(object.placeOf(), problem);
    }
  });
  const all = [...nodes.values()];
  const pools = listedPools(all.flatMap(({ node }) => (isFargateNode(node) ? [] : node))).map(({ name, facts }) => {
    const source = nodes.get(facts.templates[0].nodes.hosts[0].name)!.object.placeOf();
    return { ...facts, path: name ? `Nodes/${name}` : UNGROUPED_PATH, source, names: [name ?? 'nodes'] };
  });
  const source = all.find(({ node }) => isFargateNode(node))?.object.placeOf();
  return { pools, workloads: source ? [{ ...profileBehindNodes(), path: 'Nodes/fargate', source }] : [] };
}
