/** Narrows a set of nodes to those that meet requirements on their labels. */
import {
  ANY_VALUE,
  ANY_VALUE_OR_NONE,
  atMost,
  hasUnknown,
  intersect,
  isEmpty,
  isSubset,
  LabelValues,
  lookUp,
  NO_LABEL,
  union,
  valuesMeeting,
} from '../../kubernetes/label-values';
import { meets, Requirement } from '../../kubernetes/requirement';
import { Choice, Dimension, dimensionOf, labelOf, NodeSet, resolveKey } from '../../model/nodes';
import { groupBy, own, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

export interface Selected {
  /** No node outside it meets the requirements. */
  readonly nodes: NodeSet;
  /** The requirements that only some of the nodes met. */
  readonly narrowedBy: readonly Requirement[];
  /** Those of which it is not known whether any node meets them. */
  readonly undecided: readonly Requirement[];
}

export type Selection = Selected | { readonly unmet: readonly Requirement[] };

/** How many nodes meet a condition. "And" is the least of two answers, "or" the greatest. */
enum Coverage {
  NONE,
  UNDECIDED,
  SOME,
  ALL,
}

/** All that is asked of one label. The two sets differ where a requirement holds an unknown value. */
interface Condition {
  readonly key: string;
  readonly requirements: readonly Requirement[];
  readonly possible: LabelValues;
  readonly certain: LabelValues;
  /** The values that the nodes are held to already, whichever choice they are of. */
  readonly bound: LabelValues;
}

/** The nodes that meet all the requirements at once. */
export function select(nodes: NodeSet, requirements: readonly Requirement[]): Selection {
  const [unmet, narrowedBy, undecided, open]: Requirement[][] = [[], [], [], []];
  for (const requirement of requirements) {
    const isMet = isMetByAll(nodes, requirement);
    if (isMet !== true) {
      (isMet === false ? unmet : isMet === UNKNOWN ? undecided : open).push(requirement);
    }
  }

  let narrowed = nodes;
  const conditions = open.length === 0 ? [] : conditionsOn(nodes, open);
  // Labels that come with one choice must be met by the same type, zone or host.
  for (const together of groupBy(conditions, (each) => dimensionOf(nodes, each.key) ?? each).values()) {
    const dimension = dimensionOf(nodes, together[0].key);
    const choices = dimension ? choicesFor(nodes, dimension, together) : [asChoice(nodes, together[0].key)];
    const coverages = choices.map((choice) => {
      const coverage = Math.min(...together.map((each) => coverageOf(choice, each)));
      return nodes.unlistedTypes?.some((type) => type === choice) ? Math.min(coverage, Coverage.UNDECIDED) : coverage;
    });
    if (coverages.every((coverage) => coverage === Coverage.ALL)) {
      continue;
    }
    const kept = choices.filter((_, index) => coverages[index] !== Coverage.NONE);
    const failing = (most: Coverage): Requirement[] => culprits(together, choices, most);
    if (kept.length === 0) {
      unmet.push(...failing(Coverage.NONE));
    } else if (coverages.some((coverage) => coverage >= Coverage.SOME)) {
      narrowedBy.push(...together.flatMap((each) => each.requirements));
    } else {
      undecided.push(...failing(Coverage.UNDECIDED));
    }
    narrowed = withBounds(dimension ? { ...narrowed, [dimension]: kept } : narrowed, together);
  }
  return unmet.length > 0 ? { unmet } : { nodes: narrowed, narrowedBy, undecided };
}

/** The nodes that meet any one of the terms. */
export function selectAny(nodes: NodeSet, terms: ReadonlyArray<readonly Requirement[]>): Selection {
  const selections = terms.map((term) => select(nodes, term));
  const met = selections.filter((each): each is Selected => 'nodes' in each);
  if (met.length === 0) {
    return { unmet: unique(selections.flatMap((each) => ('unmet' in each ? each.unmet : []))) };
  }
  const decided = met.filter(({ undecided }) => undecided.length === 0);
  const best = decided.find(({ narrowedBy }) => narrowedBy.length === 0) ?? decided[0] ?? met[0];
  return met.length === 1 ? best : { ...best, nodes: unionOf(met.map((each) => each.nodes)) };
}

/** At least the values that a label takes on the nodes. */
export function valuesOf(nodes: NodeSet, label: string): LabelValues {
  const key = resolveKey(nodes, label);
  const dimension = dimensionOf(nodes, key);
  if (!dimension) {
    return atMost(lookUp(nodes.labels, key) ?? NO_LABEL);
  }
  const ofChoices = union(nodes[dimension].map((choice) => atMost(labelOf(choice, key))));
  return intersect(ofChoices, atMost(own(nodes.labels, key) ?? ANY_VALUE_OR_NONE));
}

/** Most labels are the same on all the nodes. For any other, the answer is undefined. */
function isMetByAll(nodes: NodeSet, requirement: Requirement): boolean | typeof UNKNOWN | undefined {
  if (requirement.key === UNKNOWN || requirement.operator === UNKNOWN) {
    return UNKNOWN;
  }
  const key = resolveKey(nodes, requirement.key);
  const label = lookUp(nodes.labels, key) ?? NO_LABEL;
  const isFixed = label.values?.length === (label.absent ? 0 : 1) && !hasUnknown(label) && !dimensionOf(nodes, key);
  return isFixed && !requirement.values?.includes(UNKNOWN) ? meets(label.values![0], requirement) : undefined;
}

function conditionsOn(nodes: NodeSet, requirements: readonly Requirement[]): Condition[] {
  return [...groupBy(requirements, ({ key }) => resolveKey(nodes, key))].map(([key, onKey]) => {
    const bounds = onKey.map(boundsOf);
    return {
      key,
      requirements: onKey,
      possible: bounds.map(([possible]) => possible).reduce(intersect),
      certain: bounds.map(([, certain]) => certain).reduce(intersect),
      bound: atMost(own(nodes.labels, key) ?? ANY_VALUE_OR_NONE),
    };
  });
}

/** The values that may meet a requirement, and those that certainly do. */
function boundsOf(requirement: Requirement): [possible: LabelValues, certain: LabelValues] {
  const { operator, values = [] } = requirement;
  const known = valuesMeeting({ ...requirement, values: values.filter((value) => value !== UNKNOWN) });
  if (!values.includes(UNKNOWN) || operator === 'Exists' || operator === 'DoesNotExist') {
    return [known, known];
  }
  return operator === 'NotIn' ? [known, NO_LABEL] : [ANY_VALUE, known];
}

function choicesFor(nodes: NodeSet, dimension: Dimension, conditions: readonly Condition[]): readonly Choice[] {
  const isNamed = ({ name }: Choice): boolean => conditions.some(({ certain }) => certain.values?.includes(name));
  const unlisted = dimension === 'types' ? nodes.unlistedTypes?.filter(isNamed) : undefined;
  return unlisted?.length ? unique([...nodes.types, ...unlisted]) : nodes[dimension];
}

function asChoice(nodes: NodeSet, key: string): Choice {
  return { name: key, labels: { [key]: lookUp(nodes.labels, key) ?? NO_LABEL } };
}

function coverageOf(choice: Choice, { key, possible, certain, bound }: Condition): Coverage {
  const label = labelOf(choice, key);
  const widest = intersect(atMost(label), bound);
  if (isEmpty(intersect(widest, possible))) {
    return Coverage.NONE;
  }
  if (isSubset(widest, certain)) {
    return Coverage.ALL;
  }
  return hasUnknown(label) || isEmpty(intersect(label, certain)) ? Coverage.UNDECIDED : Coverage.SOME;
}

/** The requirements that no choice meets better than `most`, or all of them if they fail only together. */
function culprits(conditions: readonly Condition[], choices: readonly Choice[], most: Coverage): Requirement[] {
  const alone = conditions.filter((each) => choices.every((choice) => coverageOf(choice, each) <= most));
  return (alone.length > 0 ? alone : conditions).flatMap(({ requirements }) => requirements);
}

function withBounds(nodes: NodeSet, conditions: readonly Condition[]): NodeSet {
  const bounds = conditions.map(({ key, possible }) => [key, intersect(valuesOf(nodes, key), possible)]);
  return { ...nodes, labels: { ...nodes.labels, ...Object.fromEntries(bounds) } };
}

/** A set that holds all the nodes of the given ones, and perhaps more. */
function unionOf(sets: readonly NodeSet[]): NodeSet {
  const [first] = sets;
  const keys = unique(sets.flatMap(({ labels }) => Object.keys(labels)));
  const differing = keys.filter((key) => sets.some(({ labels }) => own(labels, key) !== own(first.labels, key)));
  const widened = differing.map((key) => [key, union(sets.map((nodes) => valuesOf(nodes, key)))]);
  return {
    ...first,
    labels: { ...first.labels, ...Object.fromEntries(widened) },
    types: unique(sets.flatMap(({ types }) => types)),
    zones: unique(sets.flatMap(({ zones }) => zones)),
    hosts: unique(sets.flatMap(({ hosts }) => hosts)),
  };
}
