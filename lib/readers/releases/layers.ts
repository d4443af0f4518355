/** Puts a release's values together from their sources. It throws `ManifestError`, which never quotes a value. */
import { ReleaseContext } from './context';
import { Fields } from './fields';
import { Reason } from './release';
import { fieldAt } from '../../kubernetes/pod-template';
import { ManifestError, Source } from '../../kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../kubernetes/yaml/guarded-yaml';
import { ACKNOWLEDGE } from '../../model/remarks';
import { isPlainObject } from '../../util/collections';
import { decodeText } from '../../util/encoding';
import { mergeMasked } from '../charts/values/masked-values';
import { withLeaves } from '../charts/values/values-path';
import { readSource } from '../manifests/files';
import { asWritten } from '../manifests/variables';
import { withSettings } from '../terraform/helm-release';
import { isSymbolic, NAMELESS } from '../terraform/language/symbols';
import { withoutQuotation } from '../terraform/language/yaml-text';

/** What SOPS has encrypted, and what the Vault plugin of Argo CD fills in. */
const PLACEHOLDER = /^ENC\[\w+,data:|<path:[^>]+#[^>]+>/;

/** A key of a ConfigMap or a Secret. */
export interface KeyReference {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly key: string;
  /** The key may be missing. */
  readonly isOptional?: boolean;
}

/** Each source goes over those before it. One that cannot be seen is left out, and becomes one of the unknowns. */
export class Layers {
  public values: unknown = {};
  public readonly unknowns: Reason[] = [];

  public add(values: unknown, name: string): void {
    if (isSymbolic(values)) {
      this.hide(`${name} is ${asWritten(`${values}`)}, whose value is not known`, 'give that variable a value');
    } else {
      const known = withLeaves(values, (leaf) => (PLACEHOLDER.test(`${leaf}`) ? NAMELESS : leaf));
      this.values = mergeMasked(this.values, known);
    }
  }

  public addMap(field: Fields): void {
    this.add(field.map(), field.path);
  }

  /** A field that holds values as YAML text. */
  public addText(field: Fields): void {
    this.addYaml(field.text() ?? '', field.path, field.place);
  }

  public addFile(file: string): void {
    const source = readSource(file);
    const documents = documentsIn(source);
    if (documents.some((each) => fieldAt(each, ['sops', 'mac']))) {
      this.hide(`${source.file} is encrypted`, 'move the values that place its pods into a plain file');
    } else {
      documents.forEach((each) => this.add(each, `${source.file}`));
    }
  }

  /** A key that holds a document of values. */
  public addKey(reference: KeyReference, context: ReleaseContext): void {
    const { kind, name, key } = reference;
    const found = entryOf(reference, context);
    if (found && 'problem' in found) {
      this.unknowns.push(found);
    } else if (found) {
      this.addYaml(found.text, `the key ${key} of ${kind} ${name}`, found.place, kind === 'Secret');
    }
  }

  /** As `helm --set`, or as `--set-string`. */
  public set(name: string, value: string, isText = false): void {
    if (isSymbolic(name)) {
      this.hide(`it sets ${asWritten(name)}, which may be any value`, 'give that variable a value');
    } else {
      const setting = { name, value: PLACEHOLDER.test(value) ? NAMELESS : value, type: isText ? 'string' : undefined };
      this.values = withSettings(this.values, { set: [setting] });
    }
  }

  /** The same, for a value whose commas start no other setting. One in braces is a list. */
  public setWhole(name: string, value: string, isText: boolean): void {
    this.set(name, /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,'), isText);
  }

  public hide(problem: string, fix: string): void {
    this.unknowns.push({ problem, fix });
  }

  private addYaml(text: string, name: string, place: string, isSecret = false): void {
    try {
      const documents = documentsIn(new Source(undefined, text));
      documents.forEach((each) => this.add(isSecret ? withLeaves(each, concealed) : each, name));
    } catch (error) {
      if (!(error instanceof ManifestError)) {
        throw error;
      }
      if (!isSymbolic(text)) {
        const problem = error.message.endsWith(NO_MAP) ? 'it is no map' : withoutQuotation(error.message);
        throw new ManifestError(place, `Helm cannot read ${name} as values: ${problem}. Correct it.`);
      }
      this.hide(`${name} is valid YAML only once its variables have values`, 'give them values');
    }
  }
}

/** The text under a key, or why it cannot be seen. Undefined if an optional one is known to be missing. */
export function entryOf(
  { kind, name, namespace, key, isOptional }: KeyReference,
  context: ReleaseContext,
): { readonly text: string; readonly place: string } | Reason | undefined {
  const object = context.find(kind, name, namespace);
  const move = `move the values that place its pods into the release or a ConfigMap, and ${ACKNOWLEDGE}`;
  if (!object) {
    const problem = `it takes values from ${kind} ${name}, which is not among the inputs`;
    return { problem, fix: kind === 'Secret' ? move : `add that ${kind} to the inputs` };
  }
  const root = new Fields(object);
  const field = ['stringData', 'data'].map((map) => root.at(map, key)).find(({ isSet }) => isSet);
  const text = field?.text() ?? '';
  if (root.at('sops').isSet || PLACEHOLDER.test(text)) {
    return { problem: `it takes values from ${kind} ${name}, which is encrypted`, fix: move };
  }
  if (!field) {
    const problem = `it takes values from the key ${key}, which ${kind} ${name} does not have`;
    return isOptional ? undefined : { problem, fix: 'add the key, or correct its name' };
  }
  const isEncoded = kind === 'Secret' && field.path.startsWith('data.') && !isSymbolic(text);
  return { text: isEncoded ? decodeText(Buffer.from(text, 'base64')) : text, place: field.place };
}

/** No report may quote a secret, so it counts as unknown unless it is a switch. */
export function concealed(leaf: unknown): unknown {
  return /^(true|false|null|)$/.test(`${leaf}`) ? leaf : NAMELESS;
}

const NO_MAP = 'Values must be a map. Correct it.';

function documentsIn(source: Source): unknown[] {
  const documents = Array.from(guardedDocuments(source, HELM_RULES), ({ value }) => value ?? {});
  return documents.every((each) => isPlainObject(each) || isSymbolic(each)) ? documents : source.refuse(0, NO_MAP);
}
