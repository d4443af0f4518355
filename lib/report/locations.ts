/** Where a finding is written. */
import { PhaseResult } from '../check/check';
import { Finding } from '../model/finding';
import { InputRecord } from '../model/inputs';
import { PartModel } from '../model/part';
import { printable } from '../util/wording';

export interface Location {
  readonly file: string;
  /** Absent for a whole file or folder. */
  readonly line?: number;
}

export type Locate = (finding: Finding) => Location | undefined;

/** Gives the line of a finding's pod, or else that of its resource or its pool, or else the input that it is about. */
export function locator(phases: readonly PhaseResult[], inputs: readonly InputRecord[]): Locate {
  const pools = phases.flatMap(({ feasibility }) => feasibility.cluster.pools);
  const parts = [...pools, ...phases.flatMap(({ feasibility }) => feasibility.cluster.workloads)];
  const byAddress = sourcesBy(parts, ({ address }) => address);
  const byPool = sourcesBy(pools, ({ name }) => name);
  const byPath = sourcesBy(parts, ({ path }) => path);
  const files = new Set(inputs.map(({ path }) => path));
  return ({ origin, path, pod, pool }) => {
    const places = [origin, byAddress.get(origin), pod ? undefined : byPool.get(pool), path, byPath.get(path)];
    const [first] = places.flatMap((place) => lineOf(place) ?? []);
    return first ?? (files.has(path) ? { file: path } : undefined);
  };
}

/** A finding that names no origin gets the line that declares its pool or its part, if a file does. */
export function withOrigin(finding: Finding, locate: Locate): Finding {
  const location = finding.origin === undefined ? locate(finding) : undefined;
  const origin = location?.line && `${location.file}:${location.line}`;
  if (!origin || origin === finding.path) {
    return finding;
  }
  const [headline, ...lines] = finding.message.split('\n  ');
  const at = `At ${printable(origin)}`;
  return { ...finding, origin, message: [headline, at, ...lines.filter((line) => line !== at)].join('\n  ') };
}

/** Undefined for anything but `file:line`, such as a Terraform address. */
export function lineOf(place = ''): Location | undefined {
  const match = /^(.+):(\d+)$/s.exec(place);
  return match ? { file: match[1], line: Number(match[2]) } : undefined;
}

/** A relative path stays relative, and an absolute one becomes a `file:` URI. It may be a path of Windows. */
export function uriOf(file: string): string {
  // Buffer replaces half a surrogate pair, on which encodeURIComponent would throw.
  const path = Buffer.from(file).toString().split(/[\\/]/).map(encodeURIComponent).join('/');
  if (/^[a-z]%3A\//i.test(path)) {
    return `file:///${path.replace('%3A', ':')}`;
  }
  if (path.startsWith('/')) {
    return file.startsWith('\\\\') ? `file:${path}` : `file://${path.replace(/^\/+/, '/')}`;
  }
  return path.replace(/^(\.\/)+(?=.)/, '');
}

function sourcesBy<T extends PartModel>(
  parts: readonly T[],
  keyOf: (part: T) => string | undefined,
): Map<string | undefined, string | undefined> {
  const known = parts.filter((part) => part.source && keyOf(part) !== undefined);
  return new Map(known.reverse().map((part) => [keyOf(part), part.source]));
}
