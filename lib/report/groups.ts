/** Findings that have one cause are reported once. */
import { namespacedText } from './baseline/changes';
import { findingText } from './explain/findings';
import { Finding, FindingCode, Severity } from '../model/finding';
import { groupBy, sortedBy } from '../util/collections';
import { count, MAX_LISTED, printable } from '../util/wording';

/** Findings whose messages differ only in the pod or the pool that they are about, or in a report only in their first line. */
export type Group = readonly Finding[];

/** An error stays below 10 KB, with room for the words around its findings. */
export const MAX_ERROR_BYTES = 8_000;

export const SEE_ALL = 'The JSON and HTML reports have all.';

const MAX_LINE_BYTES = 500;

export function groupFindings(findings: readonly Finding[]): Group[] {
  return [...groupBy(findings, causeOf).values()];
}

/**
 * The groups of a report. A repository has dozens of things that cannot be checked, which would bury the other
 * warnings. So they come last, and those with one fix and no details are reported together.
 */
export function reportGroups(findings: readonly Finding[]): Group[] {
  const isUnchecked = ({ code, severity }: Finding): boolean =>
    code === FindingCode.UNVERIFIABLE && severity === Severity.WARNING;
  const keyOf = (finding: Finding): string =>
    isUnchecked(finding) && detailsOf(finding).length === 0 ? `fix ${finding.fix}` : causeOf(finding);
  return sortedBy([...groupBy(findings, keyOf).values()], ([first]) => (isUnchecked(first) ? '1' : '0'));
}

/** The lines of a message but for its first, its origin and its fix. */
export function detailsOf({ message, origin = '', fix }: Finding): string[] {
  const known = [`At ${printable(origin)}`, `Fix: ${fix}`];
  return message
    .split('\n  ')
    .slice(1)
    .filter((line) => !known.includes(line));
}

/** What the findings after a group's first are about. One that is worded otherwise keeps its first line. */
export function otherTexts([first, ...others]: Group): string[] {
  const cause = causeOf(first);
  return others.map((finding) =>
    causeOf(finding) === cause
      ? subjectText(finding)
      : `${finding.origin ?? finding.path}: ${finding.message.split('\n')[0]}`,
  );
}

/** The first finding whole, and then what the others are about: all of them, or `most`. */
export function groupText(group: Group, most = Infinity): string {
  const [first, ...others] = group;
  const subjects = otherTexts(group.slice(0, most + 1)).map((text) => `  ${printable(text)}`);
  const rest = others.length > most ? [`  and ${others.length - most} more`] : [];
  const more = others.length > 0 ? [`The same holds for ${others.length} more:`, ...subjects, ...rest] : [];
  return [findingText(first), ...more].join('\n  ');
}

/** As many groups as fit into the bytes, and a count of the findings that do not. */
export function summaryText(findings: readonly Finding[], maxBytes: number): string {
  const groups = groupFindings(findings);
  const blocks: string[] = [];
  let left = maxBytes - Buffer.byteLength(restText(groups));
  for (const group of groups) {
    const text = groupText(group, MAX_LISTED).replace(/.+/g, (line) => clip(line, MAX_LINE_BYTES));
    if (blocks.length > 0 && Buffer.byteLength(text) > left) {
      break;
    }
    blocks.push(clip(text, left));
    left -= Buffer.byteLength(`${text}\n\n`);
  }
  return [...blocks, ...(blocks.length < groups.length ? [restText(groups.slice(blocks.length))] : [])].join('\n\n');
}

function causeOf({ code, severity, message, ...about }: Finding): string {
  const [kind, pod, pool, origin] = [about.kind, about.pod, about.pool, about.origin].map(
    (name) => name && printable(name),
  );
  const ofPool = pool ? [`pool ${pool}`, `Pool ${pool}`, `\n  ${pool}  `] : [];
  const own = [pod && `${kind} ${pod}`, origin && `\n  At ${origin}`, ...ofPool];
  return own.reduce(
    (text: string, words) => (words ? text.replaceAll(words, '') : text),
    `${code} ${severity} ${message}`,
  );
}

/** A finding in one line. */
export function headlineText(finding: Finding): string {
  return findingText(finding).split('\n')[0];
}

function subjectText({ path, kind, pod, namespace, pool, origin }: Finding): string {
  const name = pod && namespacedText({ kind: kind!, name: pod, namespace });
  return [`[${path}]`, name, pool && `${name ? 'on ' : ''}pool ${pool}`, origin && `at ${origin}`]
    .filter(Boolean)
    .join(' ');
}

export function restText(groups: readonly Group[]): string {
  const findings = groups.flat();
  const byCode = [...groupBy(findings, ({ code }) => code)].map(([code, { length }]) => `${length} ${code}`);
  return `and ${count(findings.length, 'more finding')}: ${byCode.join(', ')}.`;
}

/** Keeps both ends, since a finding ends with its fix. */
export function clip(text: string, maxBytes: number): string {
  const bytes = Buffer.from(text);
  // A character that is cut in two becomes a replacement character of three bytes.
  const half = Math.max(1, Math.floor(maxBytes / 2) - 8);
  return bytes.length <= maxBytes ? text : `${bytes.subarray(0, half)} ... ${bytes.subarray(-half)}`;
}
