/** Reads the fields of what declares a release. A field of the wrong type throws `ManifestError`, which never shows it. */
import { Document, Keys, ManifestError, partOf } from '../../kubernetes/yaml/document';
import { isPlainObject } from '../../util/collections';
import { asWritten } from '../manifests/variables';
import { isSymbolic } from '../terraform/language/symbols';

/** A part of a document, which knows the way to it. */
export class Fields {
  constructor(
    private readonly document: Document,
    private readonly keys: Keys = [],
  ) {}

  public get value(): unknown {
    return partOf(this.document, this.keys).value;
  }

  public get isSet(): boolean {
    return this.value !== undefined;
  }

  public get place(): string {
    return this.document.placeOf(this.keys);
  }

  /** As in `spec.valuesFrom[0]`. */
  public get path(): string {
    return this.keys.reduce<string>(
      (path, key) => (typeof key === 'number' ? `${path}[${key}]` : path ? `${path}.${key}` : key),
      '',
    );
  }

  public at(...keys: Keys): Fields {
    return new Fields(this.document, [...this.keys, ...keys]);
  }

  /** Undefined if it is empty. A number passes, since a version such as 1.2 is one in YAML. */
  public text(): string | undefined {
    const { value = '' } = this;
    return typeof value === 'object' ? this.refuse('must be text') : `${value}` || undefined;
  }

  /** The name of another object, in which a `${VAR}` keeps its text. */
  public name(): string | undefined {
    const text = this.text();
    return text && asWritten(text);
  }

  public items(): Fields[] {
    const { value = [] } = this;
    return Array.isArray(value) ? value.map((_, index) => this.at(index)) : this.refuse('must be a list');
  }

  public texts(): string[] {
    return this.items().flatMap((item) => item.text() ?? []);
  }

  /** A map, or a symbol that stands for one. */
  public map(): unknown {
    const { value = {} } = this;
    return isPlainObject(value) || isSymbolic(value) ? value : this.refuse('must be a map');
  }

  public refuse(problem: string, fix = 'Correct it.'): never {
    throw new ManifestError(this.place, `${this.path} ${problem}. ${fix}`);
  }
}
