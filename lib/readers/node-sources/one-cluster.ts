/** Picks a construct's cluster among those of its files. A construct has no `--cluster`, and throws where the command goes on. */
import { ManifestError } from '../../kubernetes/yaml/document';
import { FindingCode } from '../../model/finding';
import { own } from '../../util/collections';
import { CORRECT_OR_EXCLUDE, PICK_A_CLUSTER, Reading } from '../inputs/reading';
import { throwAll } from '../manifests/contents';

const CONSTRUCT_FIXES: Readonly<Record<string, string>> = {
  [PICK_A_CLUSTER]:
    'give the files of one cluster. Of several, only the one with the `clusterName` of an EKS cluster is read.',
  [CORRECT_OR_EXCLUDE]: 'correct it, or leave its file out with `exclude`.',
};

/** It throws `ManifestError`. */
export function readOneCluster(read: (cluster?: string) => Reading, name?: string): Reading {
  const reading = ofOneCluster(read, name);
  throwAll(refusalsOf(reading));
  return reading;
}

/** The files of a single cluster are read whatever they call it. */
function ofOneCluster(read: (cluster?: string) => Reading, name?: string): Reading {
  const whole = read();
  const asksForName = whole.findings?.some(({ fix }) => fix === PICK_A_CLUSTER);
  const named = name !== undefined && asksForName ? read(name) : whole;
  return named.findings?.some(({ code }) => code === FindingCode.UNREADABLE_INPUT) && named.pools?.length === 0
    ? whole
    : named;
}

function refusalsOf({ findings = [] }: Reading): ManifestError[] {
  return findings
    .filter(({ code }) => code === FindingCode.UNREADABLE_INPUT)
    .map((finding) => {
      const fix = own(CONSTRUCT_FIXES, finding.fix) ?? finding.fix;
      return new ManifestError(finding.subject?.origin ?? finding.path, `${finding.headline} Fix: ${fix}`);
    });
}
