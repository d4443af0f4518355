/** The name of a Helm release. A description holds the one that it was rendered for, and two must not pass for one. */
import { PlaceablePod } from './addon-pod';
import { DescribedObject } from './description/description-format';
import { isPlainObject } from '../../util/collections';

export const MAX_RELEASE_NAME_LENGTH = 53;

/** The labels in which charts put the name of the release. */
const RELEASE_LABELS = ['app.kubernetes.io/instance', 'release'];

interface Renaming {
  readonly from: string;
  readonly to: string;
  /** The chart's own objects. */
  readonly objects: readonly DescribedObject[];
}

/** With the release's name in its labels, its selectors and the names of its claims. */
export function renamedPod(pod: PlaceablePod, renaming: Renaming): PlaceablePod {
  const { labels, spec, details } = pod;
  return { ...pod, name: nameIn(pod.name, renaming), ...(renamed({ labels, spec, details }, renaming) as object) };
}

export function renamedObject(object: DescribedObject, renaming: Renaming): DescribedObject {
  const isNamespaced = ['PersistentVolumeClaim', 'PodDisruptionBudget'].includes(object.kind);
  return {
    ...(renamed(object, renaming) as DescribedObject),
    name: isNamespaced ? nameIn(object.name, renaming) : object.name,
  };
}

/** As Helm's usual `fullname` has it. */
function nameIn(name: string, { from, to }: Renaming): string {
  const prefix = to.includes(from) ? to : `${to}-${from}`;
  return name.startsWith(from) ? prefix + name.slice(from.length) : name;
}

function renamed(value: unknown, renaming: Renaming, key = ''): unknown {
  const { from, to, objects } = renaming;
  if (Array.isArray(value)) {
    return value.map((item) => renamed(item, renaming, key));
  }
  if (isPlainObject(value)) {
    const keyOf = (name: string): string => (name === 'values' ? `${value.key}` : name);
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, renamed(inner, renaming, keyOf(name))]),
    );
  }
  if (key === 'claimName' && objects.some(({ kind, name }) => kind === 'PersistentVolumeClaim' && name === value)) {
    return nameIn(`${value}`, renaming);
  }
  return RELEASE_LABELS.includes(key) && value === from ? to : value;
}
