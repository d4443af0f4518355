import { ManifestError, Source } from '../../../kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../../kubernetes/yaml/guarded-yaml';
import { isPlainObject } from '../../../util/collections';
import { show } from '../../../util/show';

/** One document of values as the Helm provider reads it, or why it would not. */
export function parseValuesText(text: string): { data?: unknown; problem?: string } {
  try {
    const [first, ...others] = Array.from(
      guardedDocuments(new Source(undefined, text), HELM_RULES),
      ({ value }) => value,
    );
    if (others.some((other) => other !== null)) {
      return { problem: 'it has several documents, and the Helm provider reads only the first. Merge them into one.' };
    }
    const data = first ?? {};
    return isPlainObject(data)
      ? { data }
      : { problem: `it must be a map of values, not ${show(data)}. For a file, pass its contents.` };
  } catch (error) {
    if (error instanceof ManifestError) {
      return { problem: error.message };
    }
    throw error;
  }
}
