/** Where a NodePool, or the class of its nodes, keeps what several readers need. */
import { Arguments, blockAt, textAt } from '../terraform/language/arguments';

export function nameOf(object: Arguments): string | undefined {
  return textAt(blockAt(object, 'metadata'), 'name');
}

export function nodeMetadataOf(nodePool: Arguments): Arguments {
  return blockAt(templateOf(nodePool), 'metadata');
}

export function nodeSpecOf(nodePool: Arguments): Arguments {
  return blockAt(templateOf(nodePool), 'spec');
}

export function classReferenceOf(nodePool: Arguments): Arguments {
  return blockAt(nodeSpecOf(nodePool), 'nodeClassRef');
}

export function withNodeSpec(nodePool: Arguments, spec: Arguments): Arguments {
  return { ...nodePool, spec: { ...blockAt(nodePool, 'spec'), template: { ...templateOf(nodePool), spec } } };
}

function templateOf(nodePool: Arguments): Arguments {
  return blockAt(blockAt(nodePool, 'spec'), 'template');
}
