/** Counts a resource once that several documents of one cluster hold. */
import { Found } from './found';
import { PLAN, STACK, STATE, STATE_FILE } from './kinds';
import { fieldAt } from '../../../kubernetes/pod-template';
import { cached } from '../../../util/collections';
import { blockAt } from '../language/arguments';
import { textOf } from '../language/functions';
import { areSame } from '../language/symbols';
import { EKS_ADDON } from '../resource-types';
import { CREATES_CLUSTER } from '../targets';

/** A plan knows more than a stack, and both show what will be, where a state shows what was. */
const PRECEDENCE = [PLAN, STACK, STATE, STATE_FILE];

export interface Deduplicated {
  readonly kept: readonly Found[];
  /** Each with the one that is read in its place. */
  readonly repeated: ReadonlyMap<Found, Found>;
}

export function withoutDuplicates(all: readonly Found[]): Deduplicated {
  const byResource = new Map<string, Map<string, Found[]>>();
  const repeated = new Map<Found, Found>();
  for (const each of [...all].sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind))) {
    const byFile = (address: string): Map<string, Found[]> => cached(byResource, resourceAt(address), () => new Map());
    const earlier = [...byFile(each.address)].flatMap(([file, found]) => (file === each.file ? [] : found));
    const twin = earlier.find((other) => isTwin(other, each));
    if (twin) {
      repeated.set(each, twin);
    } else {
      const addresses = [each.address, each.previousAddress ?? []].flat();
      addresses.forEach((address) => cached(byFile(address), each.file, () => []).push(each));
    }
  }
  return { kept: all.filter((each) => !repeated.has(each) && (!each.isDeleted || isPreserved(each, all))), repeated };
}

/** EKS leaves the pods of a deleted add-on running, until their cluster goes or another resource takes them over. */
function isPreserved({ type, args }: Found, all: readonly Found[]): boolean {
  const endsIt = (other: Found): boolean =>
    other.isDeleted
      ? CREATES_CLUSTER.test(other.type)
      : other.kind === PLAN && other.args.addon_name === args.addon_name;
  return type === EKS_ADDON && args.preserve === true && !all.some(endsIt);
}

function resourceAt(address: string): string {
  return address.replace(/\[("(?:[^"\\]|\\.)*"|\d+|\*)\]$/, '');
}

/** Two configurations may use one address, so the names count too. */
function isTwin(first: Found, second: Found): boolean {
  const isCounted = !first.isUncounted && !second.isUncounted;
  if (isCounted && first.address !== second.address && first.previousAddress !== second.address) {
    return false;
  }
  const [ours, theirs] = [first, second].map(namesOf);
  const answers = ours.flatMap((name, at) => (name && theirs[at] ? [areSame(textOf(name), textOf(theirs[at]))] : []));
  const isSame = !answers.includes(false) && (first.kind !== second.kind || answers.includes(true));
  // A replacement may bring a new name.
  return isSame || (first.priorId !== undefined && first.priorId === second.args.id);
}

function namesOf({ args }: Found): unknown[] {
  const metadata = fieldAt(args.manifest, ['metadata']) ?? blockAt(args, 'metadata');
  return [
    ...['name', 'namespace', 'node_group_name', 'node_group_name_prefix', 'addon_name', 'fargate_profile_name'].map(
      (name) => args[name],
    ),
    ...['name', 'namespace'].map((name) => fieldAt(metadata, [name])),
    args.source,
  ];
}
