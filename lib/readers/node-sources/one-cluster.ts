/** Picks a construct's cluster among those of its files. A construct has no `--cluster`, and throws where the command goes on. */
import { ManifestError } from '../../kubernetes/yaml/document';
import { FindingCode, StatedFinding } from '../../model/finding';
import { Reading } from '../inputs/reading';
import { throwAll } from '../manifests/contents';

const ONE_CLUSTER =
  'give the files of one cluster. Of several, only the one with the `clusterName` of an EKS cluster is read.';

/** It throws `ManifestError`. */
export function readOneCluster(read: (cluster?: string) => Reading, name?: string): Reading {
  const reading = ofOneCluster(read, name);
  throwAll(refusalsOf(reading));
  return reading;
}

/** The files of a single cluster are read whatever they call it. */
function ofOneCluster(read: (cluster?: string) => Reading, name?: string): Reading {
  const whole = read();
  const asksForName = ({ findings = [] }: Reading): boolean => findings.some(isAboutClusters);
  const named = name !== undefined && asksForName(whole) ? read(name) : whole;
  return named.findings?.some(({ code }) => code === FindingCode.UNREADABLE_INPUT) && named.pools?.length === 0
    ? whole
    : named;
}

function isAboutClusters({ fix }: StatedFinding): boolean {
  return fix.includes('--cluster');
}

function refusalsOf({ findings = [] }: Reading): ManifestError[] {
  return findings
    .filter(({ code }) => code === FindingCode.UNREADABLE_INPUT)
    .map((finding) => {
      const fix = isAboutClusters(finding) ? ONE_CLUSTER : finding.fix.replace('`--exclude`', '`exclude`');
      return new ManifestError(finding.subject?.origin ?? finding.path, `${finding.headline} Fix: ${fix}`);
    });
}
