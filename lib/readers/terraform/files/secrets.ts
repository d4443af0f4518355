/** Keeps the values of sensitive variables and outputs out of reports, where a provider has copied them without their mark. */
import { fieldAt } from '../../../kubernetes/pod-template';
import { groupBy, isPlainObject, unique } from '../../../util/collections';
import { NAMELESS } from '../symbols';

/** A shorter secret is sought only as a whole value, since it is bound to occur inside others. */
const MIN_LENGTH = 6;

export class Secrets {
  private readonly all: ReadonlySet<string>;
  private readonly byStart: ReadonlyMap<string, string[]>;

  /** The documents are plans and states. */
  constructor(documents: readonly unknown[]) {
    const texts = unique(documents.flatMap(secretsIn)).filter((text) => text !== '');
    this.all = new Set(texts);
    const longestFirst = texts.filter(({ length }) => length >= MIN_LENGTH).sort((a, b) => b.length - a.length);
    this.byStart = groupBy(longestFirst, (text) => text.slice(0, MIN_LENGTH));
  }

  /** The text with a symbol in place of each secret. */
  public conceal(text: string): string {
    if (this.all.has(text)) {
      return NAMELESS;
    }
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

function secretsIn(document: unknown): string[] {
  const sensitiveAt = (...keys: string[]): Array<[string, unknown]> =>
    Object.entries(fieldAt(document, keys) ?? {}).filter(([, each]) => fieldAt(each, ['sensitive']) === true);
  const variables = sensitiveAt('configuration', 'root_module', 'variables').map(([name]) =>
    fieldAt(document, ['variables', name, 'value']),
  );
  const outputs = [[], ['values'], ['planned_values'], ['prior_state', 'values']]
    .flatMap((keys) => sensitiveAt(...keys, 'outputs'))
    .map(([, output]) => fieldAt(output, ['value']));
  // An output of a whole resource is sensitive for the sake of one attribute, which has its own mark.
  return [...variables.flatMap(textsIn), ...outputs.filter((value) => typeof value === 'string')];
}

function textsIn(value: unknown): string[] {
  if (Array.isArray(value) || isPlainObject(value)) {
    return Object.values(value).flatMap(textsIn);
  }
  return typeof value === 'string' ? [value] : [];
}
