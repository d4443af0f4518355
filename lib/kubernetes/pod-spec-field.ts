import { isPlainObject, own } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

const MAX_SHOWN_LENGTH = 300;

/** Something in a pod spec that Kubernetes would refuse. */
export class PodSpecError extends Error {
  constructor(
    /** The keys that lead to it from the pod spec. */
    public readonly keys: ReadonlyArray<string | number>,
    problem: string,
  ) {
    const place = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    super(`${place.slice(1) || 'the pod spec'} is not valid: ${problem}`);
  }
}

/** A value in a pod spec, and the way to it. Null is absence, as in Kubernetes; `UNKNOWN` passes for any type. */
export class Field {
  public readonly value: unknown;

  constructor(
    value: unknown,
    private readonly parent?: Field,
    private readonly key?: string | number,
  ) {
    this.value = value ?? undefined;
  }

  public get keys(): Array<string | number> {
    return this.parent ? [...this.parent.keys, this.key!] : [];
  }

  public get isUnknown(): boolean {
    return this.value === UNKNOWN;
  }

  public get(key: string): Field {
    if (this.value === undefined || this.isUnknown) {
      return new Field(this.value, this, key);
    }
    const members = this.members();
    return new Field(own(members, key) ?? own(members, UNKNOWN), this, key);
  }

  /** Another value in the same place. */
  public map(change: (value: unknown) => unknown): Field {
    return new Field(change(this.value), this.parent, this.key);
  }

  /** Its keys. A misspelt one would be dropped or refused, and either way not do what was meant. */
  public keysAmong(allowed?: readonly string[]): string[] {
    const keys = this.isUnknown ? [UNKNOWN] : Object.keys(this.members());
    const stray = allowed && keys.find((key) => key !== UNKNOWN && !allowed.includes(key));
    if (allowed && stray !== undefined) {
      this.get(stray).refuse(`the fields here are ${allowed.join(', ')}`);
    }
    return keys;
  }

  public items(): Field[] {
    const items = this.typed<unknown[]>('a list', Array.isArray) ?? [];
    return this.isUnknown ? [this] : items.map((item, index) => new Field(item, this, index));
  }

  public text(): string | undefined {
    return this.typed('a string (quote it)', (value) => typeof value === 'string');
  }

  public oneOf(choices: readonly string[]): string {
    const text = this.text() ?? '';
    this.refuse(this.isUnknown || choices.includes(text) ? undefined : `it is one of ${choices.join(', ')}`);
    return text;
  }

  public integer(): number | undefined {
    return this.isUnknown ? undefined : this.typed('a whole number', Number.isInteger);
  }

  public boolean(): boolean | undefined {
    return this.isUnknown ? undefined : this.typed('true or false', (value) => typeof value === 'boolean');
  }

  public refuse(problem: string | undefined): void {
    if (problem) {
      const shown = JSON.stringify(this.value) ?? 'nothing';
      const cut = shown.length > MAX_SHOWN_LENGTH ? `${shown.slice(0, MAX_SHOWN_LENGTH)}...` : shown;
      throw new PodSpecError(this.keys, `${problem}; got ${cut}`);
    }
  }

  private members(): Record<string, unknown> {
    return (this.isUnknown ? undefined : this.typed('a map', isPlainObject)) ?? {};
  }

  private typed<T>(wanted: string, test: (value: unknown) => boolean): T | undefined {
    if (this.value !== undefined && !this.isUnknown && !test(this.value)) {
      this.refuse(`it must be ${wanted}`);
    }
    return this.value as T | undefined;
  }
}
