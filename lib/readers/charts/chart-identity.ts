/** Works out which chart a release installs. */
import * as fs from 'node:fs';
import { Source } from '../../kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../kubernetes/yaml/guarded-yaml';
import { decodeText } from '../../util/encoding';
import { UNKNOWN } from '../../util/unknown';

/** The chart that a release installs, as far as can be determined. */
export interface ChartIdentity {
  readonly name?: string;
  readonly version?: string;
}

export interface PinnedIdentity extends ChartIdentity {
  /** It is one fixed chart, so the release needs no version. */
  readonly isPinned: boolean;
}

/** A chart as Helm's command line names one. */
export interface ChartReference {
  /** A name in the repository, a URL, a folder or an archive. */
  readonly chart: string;
  readonly repository?: string;
  /** It may be a range. */
  readonly version?: string;
}

/** The reference is masked. A folder's name says nothing, and a range is no version. */
export function identityOf({ chart, repository, version: given }: ChartReference): PinnedIdentity {
  const version = given === UNKNOWN || /^v?\d+\.\d+\.\d+\S*$/.test(given ?? '') ? given : undefined;
  if (chart.endsWith('.tgz')) {
    return { isPinned: true, ...identityOfArchive(chart) };
  }
  const reference =
    chart !== UNKNOWN && (repository || chart.startsWith('oci://')) ? referenceTo(chart) : { isPinned: true };
  return { ...reference, version: reference.version ?? version };
}

/** An OCI reference may end in a tag, where `_` stands for a version's `+`, and in a digest. */
export function referenceTo(chart: string): PinnedIdentity {
  const [tagged, digest] = chart.split('/').pop()!.split('@');
  const [name, tag] = tagged.split(':');
  return { name, version: tag?.replaceAll('_', '+'), isPinned: Boolean(tag ?? digest) };
}

export function identityOfArchive(chart: string): ChartIdentity {
  const archive = /([^/\\]+?)-(v?\d+\.\d+\.\d+[^/\\]*)\.tgz$/.exec(chart);
  return archive ? { name: archive[1], version: archive[2] } : {};
}

/** Helm takes a version with or without its `v`. */
export function bareVersion(version: string): string {
  return version.replace(/^v(?=\d)/, '');
}

/** A file such as Chart.yaml, with every scalar as text. Helm reads only its first document. */
export function readChartFile(file: string): unknown {
  return chartFileIn(new Source(file, decodeText(fs.readFileSync(file))));
}

export function chartFileIn(source: Source): unknown {
  const [first] = guardedDocuments(source, { ...HELM_RULES, asText: true });
  return first?.value;
}
