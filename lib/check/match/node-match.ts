import { ARCH_LABEL, HOSTNAME_LABEL, LABEL_ALIASES, Labels, NODE_NAME, OS_LABEL } from '../../kubernetes/labels';
import { meets, possibleValues, Requirement } from '../../kubernetes/requirement';
import { NodeProfile, PodConstraints } from '../../model/profiles';
import { own } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/** How many of a profile's possible nodes meet a condition. "And" is the least of two answers, "or" the greatest. */
export enum Share {
  NONE,
  /** It hangs on a token, or on an instance type that the library does not know. */
  UNDECIDED,
  SOME,
  ALL,
}

const keysOfSets = new WeakMap<readonly Labels[], ReadonlySet<string>>();

/** How many of the nodes a pod's selector and required node affinity pick. */
export function selectedShare(pod: PodConstraints, node: NodeProfile): Share {
  if (!pod.affinityTerms) {
    return shareMeeting(pod.requirements, node);
  }
  // As in Kubernetes, an empty term matches nothing.
  const shares = pod.affinityTerms.map((term) =>
    term.length === 0 ? Share.NONE : shareMeeting([...pod.requirements, ...term], node),
  );
  return Math.max(...shares);
}

/** How many of the nodes meet all the requirements at once. */
export function shareMeeting(requirements: readonly Requirement[], node: NodeProfile): Share {
  let share = Share.ALL;
  const open: Requirement[] = [];
  for (const requirement of requirements) {
    const key = canonicalKey(requirement.key, node);
    const value = fixedLabel(key, node);
    if (key === UNKNOWN || requirement.operator === UNKNOWN) {
      share = Share.UNDECIDED;
    } else if (value === undefined && varies(key, node)) {
      open.push({ ...requirement, key });
    } else {
      share = Math.min(share, shareOfValue(value, requirement));
    }
    if (share === Share.NONE) {
      return share;
    }
  }
  return open.length === 0 ? share : Math.min(share, shareOfVarying(open, node));
}

/** The values that a label takes on the nodes: undefined among them if some lack it, `UNKNOWN` if they are not known. */
export function labelValues(label: string, node: NodeProfile): Array<string | undefined> {
  const key = canonicalKey(label, node);
  const value = fixedLabel(key, node);
  if (value !== undefined || !varies(key, node)) {
    return [value];
  }
  if (isInSets(key, node)) {
    return node.labelSets!.map((labels) => own(labels, key));
  }
  const constraints = constraintsOn(key, node)!;
  return constraints.some(({ operator }) => operator === 'In') ? possibleValues(constraints) : [UNKNOWN];
}

function canonicalKey(key: string, node: NodeProfile): string {
  return Object.hasOwn(node.labels, key) ? key : (own(node.labelAliases, key) ?? LABEL_ALIASES.get(key) ?? key);
}

function fixedLabel(key: string, node: NodeProfile): string | undefined {
  return own(node.labels, key) ?? (key === ARCH_LABEL ? node.architecture : key === OS_LABEL ? 'linux' : undefined);
}

function varies(key: string, node: NodeProfile): boolean {
  return isInSets(key, node) || constraintsOn(key, node) !== undefined;
}

function constraintsOn(key: string, node: NodeProfile): readonly Requirement[] | undefined {
  const isOnEveryNode = key === HOSTNAME_LABEL || key === NODE_NAME;
  return own(node.varyingLabels, key) ?? (isOnEveryNode ? [{ key, operator: 'Exists' }] : undefined);
}

function isInSets(key: string, { labelSets }: NodeProfile): boolean {
  if (!labelSets) {
    return false;
  }
  if (!keysOfSets.has(labelSets)) {
    keysOfSets.set(labelSets, new Set(labelSets.flatMap(Object.keys)));
  }
  return keysOfSets.get(labelSets)!.has(key);
}

function shareOfValue(value: string | undefined, requirement: Requirement): Share {
  const { operator, values } = requirement;
  const comparesValues = value !== undefined && operator !== 'Exists' && operator !== 'DoesNotExist';
  if (comparesValues && (value === UNKNOWN || (values?.includes(UNKNOWN) && !values.includes(value)))) {
    return Share.UNDECIDED;
  }
  return meets(value, requirement) ? Share.ALL : Share.NONE;
}

function shareOfVarying(requirements: readonly Requirement[], node: NodeProfile): Share {
  const onSets = requirements.filter(({ key }) => isInSets(key, node));
  const shares = onSets.length === 0 ? [] : [shareOfSets(onSets, node)];
  for (const key of new Set(requirements.filter((each) => !onSets.includes(each)).map((each) => each.key))) {
    const onKey = requirements.filter((requirement) => requirement.key === key);
    const constraints = constraintsOn(key, node)!;
    const holdsToken = [...constraints, ...onKey].some(({ values }) => values?.includes(UNKNOWN));
    const onlyPresence = onKey.every(({ values }) => !values?.length);
    shares.push(
      holdsToken && !onlyPresence
        ? Share.UNDECIDED
        : shareAmong(possibleValues(constraints, onKey), onKey, (value) => value),
    );
  }
  return Math.min(...shares);
}

function shareOfSets(requirements: readonly Requirement[], { labelSets, unlistedSets }: NodeProfile): Share {
  const listed = shareAmong(labelSets!, requirements, own);
  return listed === Share.NONE && unlistedSets
    ? Math.min(Share.UNDECIDED, shareAmong(unlistedSets(requirements), requirements, own))
    : listed;
}

function shareAmong<T>(
  candidates: readonly T[],
  requirements: readonly Requirement[],
  valueOf: (candidate: T, key: string) => string | undefined,
): Share {
  let [worst, best] = [Share.ALL, Share.NONE];
  for (const candidate of candidates) {
    const share = Math.min(...requirements.map((each) => shareOfValue(valueOf(candidate, each.key), each)));
    [worst, best] = [Math.min(worst, share), Math.max(best, share)];
  }
  return best === Share.ALL && worst !== Share.ALL ? Share.SOME : best;
}
