import type { Node } from 'yaml';
import { Document, Keys, MAX_DOCUMENT_MEBIBYTES, MAX_NESTING, Source } from './document';
import { loadYaml } from './go-yaml';
import { guardedDocuments, YamlRules } from './guarded-yaml';

const MANIFEST_RULES: YamlRules = {
  maxNesting: MAX_NESTING,
  maxDocumentMebibytes: MAX_DOCUMENT_MEBIBYTES,
};

/** How kubectl writes a List: these lines, the items at the left margin, then only the List's kind and metadata. */
const LIST_HEAD = 'apiVersion: v1\nitems:\n- ';
const LIST_TAIL = /^kind: List\nmetadata:(\n .*)*\s*$/;

/** The manifests from an offset to the end of the file, one YAML document at a time. */
export function* yamlDocuments(source: Source, from: number): Generator<Document> {
  for (const [start, end] of kubectlItems(source.text) ?? [[from, source.text.length]]) {
    for (const { value, root } of guardedDocuments(source, MANIFEST_RULES, [start, end])) {
      const kind = secondKindIn(root);
      if (kind) {
        source.refuse(
          start + kind.range![0],
          'This is a second `kind` in one document. Put `---` between the objects.',
        );
      }
      yield { value, placeOf: (keys = []) => source.placeAt(start + locate(root, keys)) };
    }
  }
}

/** The range of each item of a List that kubectl wrote. A whole cluster's pods are too much to parse at once. */
function kubectlItems(text: string): Array<[number, number]> | undefined {
  if (!text.startsWith(LIST_HEAD) || /^ *(- )*([\w.-]+: )?&[\w-]+( |$)/m.test(text)) {
    return undefined;
  }
  const margin = Array.from(text.matchAll(/^[^\s#]/gm), ({ index }) => index).slice(2);
  const count = margin.findIndex((offset) => !text.startsWith('- ', offset));
  return count > 0 && LIST_TAIL.test(text.slice(margin[count]))
    ? margin.slice(0, count).map((offset, index) => [offset, margin[index + 1]])
    : undefined;
}

function secondKindIn(root: Node | null): Node | undefined {
  const { isMap, isScalar } = loadYaml();
  const keys = isMap(root) ? root.items.map(({ key }) => key) : [];
  return keys.filter(isScalar).filter(({ value }) => value === 'kind')[1];
}

/** The offset of a member's key, or of an item. Behind an alias that is at the anchor, where the fix belongs. */
function locate(node: unknown, [key, ...rest]: Keys, offset?: number): number {
  const { isMap, isScalar, isSeq } = loadYaml();
  const here = offset ?? (node as Node | null)?.range?.[0] ?? 0;
  if (key !== undefined && isMap(node)) {
    const pair = node.items.filter((item) => isScalar(item.key) && `${item.key.value}` === key).pop();
    return pair ? locate(pair.value, rest, (pair.key as Node).range![0]) : here;
  }
  const item = typeof key === 'number' && isSeq(node) ? node.items[key] : undefined;
  return item ? locate(item, rest) : here;
}
