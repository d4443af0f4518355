import { Document, MAX_DOCUMENT_MEBIBYTES, MAX_NESTING, Source } from './document';
import { Range } from './go-yaml';
import { guardedDocuments, YamlRules } from './guarded-yaml';

const MANIFEST_RULES: YamlRules = {
  maxNesting: MAX_NESTING,
  maxDocumentMebibytes: MAX_DOCUMENT_MEBIBYTES,
  isManifest: true,
};

/** How kubectl writes a List: these lines, the items at the left margin, then only the List's kind and metadata. */
const LIST_HEAD = 'apiVersion: v1\nitems:\n';
const LIST_TAIL = /^\nkind: List\nmetadata:(\n .*){0,99}\s*$/;
const ANCHOR = /^ *(- ){0,99}([\w.-]+: )?&[\w-]+( |$)/m;

/** The manifests from an offset to the end of the file, one YAML document at a time. */
export function* yamlDocuments(source: Source, from: number): Generator<Document> {
  const items = kubectlItems(source.text);
  if (!items) {
    return yield* guardedDocuments(source, MANIFEST_RULES, [from, source.text.length]);
  }
  for (const range of items) {
    for (const { value, placeOf } of guardedDocuments(source, MANIFEST_RULES, range)) {
      // Each is a list of one item, whose own line is known without a second reading.
      yield { value, placeOf: (keys = []) => placeOf(keys.length > 1 ? keys : []) };
    }
  }
}

/** The range of each item of a List that kubectl wrote. A whole cluster's pods are too much to parse at once. */
function kubectlItems(text: string): Iterable<Range> | undefined {
  if (!text.startsWith(`${LIST_HEAD}- `) || ANCHOR.test(text)) {
    return undefined;
  }
  const tail = LIST_HEAD.length + text.slice(LIST_HEAD.length).search(/\n(?![\s#]|- )/);
  return LIST_TAIL.test(text.slice(tail)) ? itemRanges(text, tail + 1) : undefined;
}

function* itemRanges(text: string, end: number): Generator<Range> {
  for (let start = LIST_HEAD.length; start < end;) {
    const next = text.indexOf('\n- ', start) + 1 || end;
    yield [start, next];
    start = next;
  }
}
