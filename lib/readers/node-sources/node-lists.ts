/** Reads the Node objects among a cluster's files. */
import { isDeepStrictEqual } from 'node:util';
import { Ledger } from './ledger';
import { ManifestError } from '../../kubernetes/yaml/document';
import { cached } from '../../util/collections';
import { listedPools } from '../listed-pools';
import { ListedNode, readNodeObject } from '../manifests/node-objects';
import { KubernetesObject } from '../manifests/objects';
import { FoundPool } from '../terraform/resources';

/** The path of the pool of the Nodes whose labels name none. */
export const UNGROUPED_PATH = 'Nodes';

/** One for each pool that the Nodes' labels name. A Node counts once, however often it is listed. */
export function readNodeLists(objects: readonly KubernetesObject[], ledger: Ledger): FoundPool[] {
  const nodes = new Map<string, { node: ListedNode; object: KubernetesObject }>();
  ledger.readEach(objects, (object) => {
    const node = readNodeObject(object);
    const first = cached(nodes, node.name, () => ({ node, object }));
    if (!isDeepStrictEqual(first.node, node)) {
      const problem = `Node ${node.name} differs from the one at ${first.object.placeOf()}. Keep one of them.`;
      throw new ManifestError(object.placeOf(), problem);
    }
  });
  return listedPools([...nodes.values()].map(({ node }) => node)).map(({ name, facts }) => {
    const source = nodes.get(facts.templates[0].nodes.hosts[0].name)!.object.placeOf();
    return { ...facts, path: name ? `Nodes/${name}` : UNGROUPED_PATH, source, names: [name ?? 'nodes'] };
  });
}
