/** Some charts take tolerations, a selector or an affinity as YAML text. */
import { withLeaves } from './values-path';
import { ManifestError, Source } from '../../../kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../../kubernetes/yaml/guarded-yaml';
import { UNKNOWN } from '../../../util/unknown';

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== UNKNOWN;
}

/** What the text says. It is `UNKNOWN` if it is a template, and stays as it is if it is not YAML. */
export function decoded(text: string): unknown {
  if (text.includes('{{')) {
    return UNKNOWN;
  }
  try {
    const [first] = guardedDocuments(new Source(undefined, text), HELM_RULES);
    return first?.value ?? null;
  } catch (error) {
    if (error instanceof ManifestError) {
      return text;
    }
    throw error;
  }
}

/** Some charts run a value through `tpl`. */
export function withoutTemplates(value: unknown): unknown {
  return withLeaves(value, (leaf) => (typeof leaf === 'string' && leaf.includes('{{') ? UNKNOWN : leaf));
}
