/** Recognises what a file holds by its content, and hands that over. */
import { identityOf, nameOf, NOT_TEXT, readSource } from './files';
import { exclusionOf, listManifests } from './folders';
import { KubernetesObject, objectsIn, resemblesObject } from './objects';
import { mayHoldVariables, nameWith, NO_VARIABLES, Variables, withVariables } from './variables';
import { fieldAt } from '../../kubernetes/pod-template';
import { Document, ManifestError, Source } from '../../kubernetes/yaml/document';
import { documentsOf } from '../../kubernetes/yaml/json';
import { InputRecord } from '../../model/inputs';
import { cached } from '../../util/collections';
import { count } from '../../util/wording';

/** The words by which a file that does not parse was meant for us. */
const SIGNS = [
  [/\bapiVersion"?\s*:/, /\bkind"?\s*:/],
  [/"(terraform_version|format_version|formatVersion|stackName)"/],
];

export const NO_OBJECT = 'holds no Kubernetes object';

/** Any method may throw `ManifestError`, which goes to `fault`. */
export interface Visitor {
  readonly object: (object: KubernetesObject) => void;
  /** It is offered each document that is no Kubernetes object, and says what it has read it as, if it has. */
  readonly other?: (document: Document, source: Source) => string | undefined;
  /** The reading goes on with the next object, if the file allows. */
  readonly fault: (error: ManifestError, text?: string) => void;
  readonly variables?: Variables;
}

/** Hands over each object of the files and folders, each file once. At the end it throws one `ManifestError` for all faults. */
export function forEachObject(
  entries: readonly string[],
  visit: (object: KubernetesObject) => void,
  exclude: readonly string[] = [],
  other?: Visitor['other'],
): InputRecord[] {
  const [records, faults] = [new Map<string, InputRecord>(), [] as ManifestError[]];
  const visitor = { object: visit, other, fault: (error: ManifestError) => void faults.push(error) };
  const excluded = entries.flatMap((entry) => {
    const { files, skipped } = listManifests(entry, exclusionOf(exclude, entries));
    const own = files.map((file) => cached(records, identityOf(file), () => visitFile(file, file === entry, visitor)));
    if (files.length > 0 && own.every(({ outcome }) => outcome === 'skipped')) {
      faults.push(emptyError(files[0]));
    }
    return skipped;
  });
  throwAll(faults);
  return [...records.values(), ...excluded];
}

/** One error that describes the first few. */
export function throwAll([first, ...others]: readonly ManifestError[]): void {
  if (first) {
    const error = new ManifestError(first.place, first.problem);
    const rest = others.length > 9 ? [`and ${count(others.length - 9, 'more fault')}`] : [];
    error.message = [first.message, ...others.slice(0, 9).map(({ message }) => message), ...rest].join('\n  ');
    throw error;
  }
}

export function emptyError(file: string): ManifestError {
  return new ManifestError(`${nameOf(file)}:1`, `It ${NO_OBJECT}. If a command wrote it, see whether that failed.`);
}

/** What a folder merely holds may be no manifest, and is then skipped. A file that was named must be one. */
export function visitFile(file: string, isNamed: boolean, visitor: Visitor, source?: Source): InputRecord {
  try {
    return visitSource(source ?? readSource(file), isNamed, visitor);
  } catch (error) {
    visitor.fault(asManifestError(error));
    const detail = (error as ManifestError).problem === NOT_TEXT ? 'is not text' : 'cannot be read';
    return { path: nameOf(file), outcome: 'unjudged', detail };
  }
}

/** One document at a time, so that a large file is never held as objects. */
export function visitSource(source: Source, isNamed: boolean, visitor: Visitor): InputRecord {
  // The others are of documents that do not resemble objects, and count only if the file is meant for the check.
  const [faults, otherFaults]: ManifestError[][] = [[], []];
  const hasVariables = mayHoldVariables(source.text);
  let [objects, readAs]: [number, string | undefined] = [0, undefined];
  const collecting = (list: ManifestError[], action: () => void): void => {
    try {
      action();
    } catch (error) {
      list.push(asManifestError(error));
    }
  };
  const visitDocument = (document: Document): void => {
    const isObject = resemblesObject(document.value);
    const other = isObject ? undefined : visitor.other?.(document, source);
    readAs ??= other;
    collecting(isObject ? faults : otherFaults, () => {
      for (const object of other === undefined ? objectsIn(document) : []) {
        objects++;
        collecting(faults, () => visitor.object(hasVariables ? filled(object, visitor.variables) : object));
      }
    });
  };
  collecting(otherFaults, () => {
    for (const document of documentsOf(source)) {
      collecting(faults, () => (document.value === null ? undefined : visitDocument(document)));
    }
  });
  const isOurs = isNamed || objects + faults.length > 0 || readAs !== undefined;
  const all =
    isOurs || (otherFaults.length > 0 && isMeantForUs(source, otherFaults)) ? [...faults, ...otherFaults] : [];
  all.forEach((error) => visitor.fault(error, source.text));
  const path = source.file!;
  if (all.length > 0) {
    return { path, outcome: 'unjudged', detail: objects > 0 ? 'can be read only in part' : 'cannot be read' };
  }
  return objects > 0 || readAs
    ? { path, outcome: 'read', detail: readAs ?? 'manifests' }
    : { path, outcome: 'skipped', detail: NO_OBJECT };
}

/** Anything else is a fault of this program. */
export function asManifestError(error: unknown): ManifestError {
  if (error instanceof ManifestError) {
    return error;
  }
  throw error;
}

/** The object with its variables, as far as they are known. */
function filled(object: KubernetesObject, variables: Variables = NO_VARIABLES): KubernetesObject {
  const optOut = ['labels', 'annotations'].map((map) =>
    fieldAt(object.value, ['metadata', map, 'kustomize.toolkit.fluxcd.io/substitute']),
  );
  const known = optOut.includes('disabled') ? NO_VARIABLES : variables;
  return {
    ...object,
    name: nameWith(object.name, known),
    namespace: object.namespace && nameWith(object.namespace, known),
    value: withVariables(object.value, known),
    hasSymbols: true,
  };
}

/** Settings that parse may hold objects further down, as a chart's values do. */
function isMeantForUs({ text }: Source, otherFaults: readonly ManifestError[]): boolean {
  return (
    !otherFaults.every(({ problem }) => problem.includes('no Kubernetes object')) &&
    SIGNS.some((words) => words.every((word) => word.test(text)))
  );
}
