import { LabelValues, lookUp, NO_LABEL, Requirements } from '../kubernetes/label-values';
import { Resources } from '../kubernetes/quantity';
import { cached, own } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

/** One of the types, zones or hosts that a node may have, with the labels that come with it. */
export interface Choice {
  /** `UNKNOWN` stands for any number of them. A zone whose name the cloud chooses goes by that of its subnet. */
  readonly name: string;
  /** A node lacks a label that only the other choices have. */
  readonly labels: Requirements;
}

/**
 * What pods can ask of one node, beside pod slots. It has none of a resource that `most` does not list, unless that has
 * the key `UNKNOWN`, which stands for all others.
 */
export interface Allocatable {
  /** The upper bound. A shortage is an error only if it holds even here. */
  readonly most: Resources;
  /** For the resources of which a real node is expected to have less than the most. */
  readonly expected?: Readonly<Record<string, number>>;
  /** For devices that are not its accelerator, the device plugin that must offer them: `<name>-device-plugin` is its role. */
  readonly plugins?: Readonly<Record<string, string>>;
}

/** An instance type or a shape. */
export interface MachineType extends Choice {
  /** What it counts for in limits, and its `pods`. It has none of a resource that is not listed, and some of an unknown one. */
  readonly capacity: Resources;
  /** Absent where nothing is known of it. */
  readonly allocatable?: Allocatable;
}

/** A machine, or any number of them. */
export interface Host extends Choice {
  /** What its Node object says, `pods` included. It takes the place of its type's figures. */
  readonly allocatable?: Readonly<Record<string, number>>;
}

/** The nodes that have these labels, and any one of the types, of the zones and of the hosts. */
export interface NodeSet {
  /** For a label that the types, zones or hosts have too, a further bound on its values. */
  readonly labels: Requirements;
  readonly types: readonly MachineType[];
  readonly zones: readonly Choice[];
  readonly hosts: readonly Host[];
  /** Types that pods ask for by name, and that the cloud may have added since the library's table was made. */
  readonly unlistedTypes?: readonly MachineType[];
}

const DIMENSIONS = ['types', 'zones', 'hosts'] as const;

export type Dimension = (typeof DIMENSIONS)[number];

const keysOfChoices = new WeakMap<readonly Choice[], ReadonlySet<string>>();

/** The keys of the labels that any of the choices has. */
export function keysOf(choices: readonly Choice[]): ReadonlySet<string> {
  return cached(keysOfChoices, choices, () => new Set(choices.flatMap(({ labels }) => Object.keys(labels))));
}

/** The label whose value a key has: itself, unless it repeats another. */
export function resolveKey(nodes: NodeSet, key: string): string {
  return own(nodes.labels, key)?.sameAs ?? key;
}

/** Which choice decides a label, if one does. */
export function dimensionOf(nodes: NodeSet, key: string): Dimension | undefined {
  return DIMENSIONS.find((dimension) => keysOf(nodes[dimension]).has(key));
}

/** Whether any of the nodes may have a label. */
export function mayHaveLabel(nodes: NodeSet, key: string): boolean {
  return dimensionOf(nodes, key) !== undefined || lookUp(nodes.labels, key) !== undefined;
}

export function labelOf({ labels }: Choice, key: string): LabelValues {
  return own(labels, key) ?? NO_LABEL;
}

/** Whether each of the nodes is a known machine, and none stands for any number. */
export function hasNamedHosts({ hosts }: NodeSet): boolean {
  return hosts.every(({ name }) => name !== UNKNOWN);
}

/** Whether the nodes are those of Node objects, each with its own name and room. */
export function hasListedHosts({ hosts }: NodeSet): boolean {
  return hosts[0]?.allocatable !== undefined;
}
