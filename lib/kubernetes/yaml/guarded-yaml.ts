/** The parser for YAML that users write. It refuses with the line and the fix, and never quotes the line. */
import { MIB } from '../quantity';
import { Document, MAX_FILE_MEBIBYTES, Refuse, Source, UNRENDERED } from './document';
import { documentRanges, goDocument, Range } from './go-yaml';
import { largeDocumentGuard, numberKeyGuard, sizeGuard } from './limits';
import { isCollection, Visitor, YamlFault } from './nodes';
import { locator } from './outline';
import { SyntaxErrors } from './syntax-errors';
import { tabGuard } from './tabs';

/** What differs between the kinds of YAML. */
export interface YamlRules {
  readonly maxNesting: number;
  readonly maxDocumentMebibytes: number;
  /** Whether Helm reads it in the apply, which would fail on a tab or a key that the standard allows. */
  readonly isForHelm?: boolean;
  /** Whether each document is one object, so that a second `kind` means a forgotten separator. */
  readonly isManifest?: boolean;
  /** Keeps every scalar as text, for a version such as 1.10. */
  readonly asText?: boolean;
}

/** For what Helm itself reads: values and `Chart.yaml`. Each is one document, so the limits are wide. */
export const HELM_RULES: YamlRules = { maxNesting: 1000, maxDocumentMebibytes: MAX_FILE_MEBIBYTES, isForHelm: true };

/** The documents in a range of the source, one at a time. A fault throws a `ManifestError`. */
export function* guardedDocuments(
  source: Source,
  rules: YamlRules,
  [from, to]: Range = [0, source.text.length],
): Generator<Document> {
  for (const [start, end] of documentRanges(source.text.slice(from, to))) {
    if (end - start > rules.maxDocumentMebibytes * MIB) {
      const limit = `The YAML document is larger than the limit of ${rules.maxDocumentMebibytes} MiB.`;
      source.refuse(from + start, `${limit} Split it with \`---\`, or give it as JSON.`);
    }
    yield documentAt(source, rules, [from + start, from + end]);
  }
}

function documentAt(source: Source, rules: YamlRules, [start, end]: Range): Document {
  const text = source.text.slice(start, end);
  const { value, root } = read(source, rules, start, text);
  const locate = locator(text);
  return { value, placeOf: (keys = []) => source.placeAt(start + (keys.length === 0 ? root : locate(keys))) };
}

/** The value, and the offset in the text at which it starts. */
function read(source: Source, rules: YamlRules, start: number, text: string): { value: unknown; root: number } {
  const refuse: Refuse = (offset, problem) => source.refuse(start + offset, problem);
  const errors = new SyntaxErrors(source, start, text);
  let root = 0;
  const guards: Visitor[] = [
    errors,
    { close: (node) => (root = node.start) },
    templateGuard(text, refuse),
    sizeGuard(text, rules.maxNesting, refuse),
    numberKeyGuard(refuse),
    ...(rules.isManifest ? [secondKindGuard(refuse)] : []),
    ...(rules.isForHelm ? [tabGuard(text, refuse), collectionKeyGuard(refuse), largeDocumentGuard(text, refuse)] : []),
  ];
  try {
    const value = goDocument(text, guards, rules);
    return { value, root };
  } catch (error) {
    // A chart renders the templates in the strings of its values.
    throw error instanceof YamlFault ? errors.explain(error, !rules.isForHelm) : error;
  }
}

/** YAML would take `{{` for a map within a map. */
function templateGuard(text: string, refuse: Refuse): Visitor {
  return {
    open: ({ start }) => text[start] === '{' && ['{', '%'].includes(text[start + 1]) && refuse(start, UNRENDERED),
  };
}

function secondKindGuard(refuse: Refuse): Visitor {
  let count = 0;
  const problem = 'This is a second `kind` in one document. Put `---` between the objects.';
  return {
    close: ({ isKey, level, value, start }) =>
      isKey && level === 1 && value === 'kind' && ++count > 1 && refuse(start, problem),
  };
}

function collectionKeyGuard(refuse: Refuse): Visitor {
  const problem = 'This key is a list or a map, which Helm refuses. Quote it.';
  return { close: (node) => node.isKey && isCollection(node) && refuse(node.start, problem) };
}
