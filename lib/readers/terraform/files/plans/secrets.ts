/** Keeps sensitive values out of reports, where a provider has copied them without their mark. */
import { StoredInstance } from './snapshot';
import { fieldAt } from '../../../../kubernetes/pod-template';
import { groupBy, isPlainObject, unique } from '../../../../util/collections';
import { NAMELESS } from '../../language/symbols';

/** A shorter secret is bound to occur by chance, so it is sought only in copies, and only as a whole word. */
const MIN_LENGTH = 6;

export class Secrets {
  private readonly declared: Search;
  private readonly marked: Search;
  private readonly short: ReadonlySet<string>;

  /** The documents are plans and states, and the instances are theirs. */
  constructor(documents: readonly unknown[], instances: readonly StoredInstance[]) {
    const declared = documents.flatMap(declaredIn);
    // The provider marks every `yaml_body`, whatever it holds.
    const marked = instances.flatMap(({ values: { yaml_body, ...values }, sensitive }) => markedIn(values, sensitive));
    const all = unique([...declared, ...marked]);
    this.declared = new Search(declared);
    this.marked = new Search(all);
    this.short = new Set(all.filter((text) => text.length < MIN_LENGTH && !/^(true|false)$/.test(text)));
  }

  /** The text with a symbol in place of each secret. A copy is what a provider has made of a sensitive argument. */
  public conceal(text: string, isCopy = false): string {
    return isCopy
      ? this.marked.conceal(text).replace(/[^\s"':,[\]{}]+/g, (word) => (this.short.has(word) ? NAMELESS : word))
      : this.declared.conceal(text);
  }
}

/** It takes one pass over a text, however many secrets there are. */
class Search {
  private readonly byStart: ReadonlyMap<string, string[]>;

  constructor(secrets: readonly string[]) {
    const longestFirst = secrets.filter(({ length }) => length >= MIN_LENGTH).sort((a, b) => b.length - a.length);
    this.byStart = groupBy(longestFirst, (text) => text.slice(0, MIN_LENGTH));
  }

  public conceal(text: string): string {
    let [result, copied] = ['', 0];
    for (let at = 0; this.byStart.size > 0 && at <= text.length - MIN_LENGTH; at++) {
      const secret = this.byStart.get(text.slice(at, at + MIN_LENGTH))?.find((each) => text.startsWith(each, at));
      if (secret) {
        result += text.slice(copied, at) + NAMELESS;
        copied = at + secret.length;
        at = copied - 1;
      }
    }
    return result + text.slice(copied);
  }
}

/** The values of sensitive variables and outputs. */
function declaredIn(document: unknown): string[] {
  const variables = variablesIn(fieldAt(document, ['configuration', 'root_module']), (name) =>
    fieldAt(document, ['variables', name, 'value']),
  );
  const outputs = [[], ['values'], ['planned_values'], ['prior_state', 'values']]
    .flatMap((keys) => sensitiveIn(fieldAt(document, [...keys, 'outputs'])))
    .map(([, output]) => fieldAt(output, ['value']));
  // An output of a whole resource is sensitive for the sake of one attribute, which has its own mark.
  return [...variables, ...outputs.filter((value) => typeof value === 'string')];
}

function variablesIn(module: unknown, given: (name: string) => unknown): string[] {
  const own = sensitiveIn(fieldAt(module, ['variables'])).map(
    ([name, variable]) => given(name) ?? fieldAt(variable, ['default']),
  );
  const below = Object.values(fieldAt(module, ['module_calls']) ?? {}).flatMap((call) =>
    variablesIn(fieldAt(call, ['module']), (name) => fieldAt(call, ['expressions', name, 'constant_value'])),
  );
  return [...textsIn(own), ...below];
}

function sensitiveIn(declarations: unknown): Array<[string, unknown]> {
  return Object.entries(declarations ?? {}).filter(([, each]) => fieldAt(each, ['sensitive']) === true);
}

function markedIn(value: unknown, marks: unknown): string[] {
  if (typeof marks !== 'object' || marks === null) {
    return marks === true ? textsIn(value) : [];
  }
  return Object.entries(marks).flatMap(([key, mark]) => markedIn((value as any)?.[key], mark));
}

function textsIn(value: unknown): string[] {
  if (Array.isArray(value) || isPlainObject(value)) {
    return Object.values(value).flatMap(textsIn);
  }
  return typeof value === 'string' ? [value] : [];
}
