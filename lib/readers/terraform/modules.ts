import { textOf } from './language/functions';
import { Resource } from './resource';
import { listText } from '../../util/wording';

export interface ModuleFacts {
  /** Going by its source, one of them launches nodes. */
  readonly addsPools: boolean;
  readonly notes: readonly string[];
}

const SOURCE_OF_NODES = /node[-_]?(group|pool)|fargate/i;

/** What follows from the modules that are given a cluster. Nothing inside them can be read. */
export function readModules(modules: readonly Resource[]): ModuleFacts {
  const present = modules.filter(({ instances }) => instances.length > 0);
  const addsPools = present.some(({ instances: [{ args }] }) => SOURCE_OF_NODES.test(textOf(args.source)));
  const note =
    `These modules are given the cluster, and any nodes or pods inside them are not checked: ${listText(present.map(({ address }) => address))}.` +
    (addsPools ? ' One launches nodes, so `allPoolsDeclared` does not hold.' : '');
  return { addsPools, notes: present.length > 0 ? [note] : [] };
}
