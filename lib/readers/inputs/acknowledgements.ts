/** Reads the file in which a user sets findings aside. */
import { Document, ManifestError, partOf } from '../../kubernetes/yaml/document';
import { documentsOf } from '../../kubernetes/yaml/json';
import { Acknowledgement } from '../../model/cluster';
import { FINDING_CODES, FindingCode } from '../../model/finding';
import { required, validatorFor } from '../../util/validator';
import { readSource } from '../manifests/files';

type Entry = Omit<Acknowledgement, 'path' | 'origin'> & { readonly path?: string };

const { matching, oneOf, string, struct } = validatorFor({ member: 'field' });

const ENTRY = struct<Entry>({
  code: required(oneOf(FINDING_CODES.filter((code) => code !== FindingCode.STALE_ACKNOWLEDGEMENT))),
  reason: required(matching(/\S/, 'a reason in words')),
  pod: string,
  namespace: string,
  pool: string,
  path: string,
});

/** It throws `ManifestError`. */
export function readAcknowledgements(file: string): Acknowledgement[] {
  return [...documentsOf(readSource(file))].filter(({ value }) => value !== null).flatMap(entriesOf);
}

function entriesOf(document: Document): Acknowledgement[] {
  if (!Array.isArray(document.value)) {
    const problem = 'Acknowledgements are a list. Start each entry with `- code:`, and give it a `reason`.';
    throw new ManifestError(document.placeOf(), problem);
  }
  return document.value.map((entry: Entry, index) => {
    const origin = partOf(document, [index]).placeOf();
    const problem = ENTRY(entry, `entry ${index + 1}`);
    if (problem) {
      throw new ManifestError(origin, problem);
    }
    return { ...entry, path: entry.path?.replaceAll('\\', '/').replace(/^\.(\/|$)|\/$/g, '') ?? '', origin };
  });
}
