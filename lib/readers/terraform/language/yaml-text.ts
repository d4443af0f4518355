/** Reads the YAML that an argument holds. It may be a secret, so no message quotes it. */
import { NAMELESS } from './symbols';
import { ManifestError, Source } from '../../../kubernetes/yaml/document';
import { documentsOf } from '../../../kubernetes/yaml/json';

/** The documents that are not empty, or where the text stops being YAML. */
export function parseDocuments(text: string): { readonly documents: unknown[]; readonly problem?: string } {
  try {
    const values = Array.from(documentsOf(new Source(undefined, text)), ({ value }) => value);
    return { documents: values.filter((value) => value !== null) };
  } catch (error) {
    if (!(error instanceof ManifestError)) {
      throw error;
    }
    return { documents: [NAMELESS], problem: withoutQuotation(error.message) };
  }
}

/** Of a parser's message, only the line. */
export function withoutQuotation(problem: string): string {
  const line = /^line \d+/.exec(problem)?.[0];
  return line ? `it is not valid YAML at ${line}` : problem.replace(/, not .*/s, '').replace(/\.$/, '');
}
