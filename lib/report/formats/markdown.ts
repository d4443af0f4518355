import { mermaidDiagram } from './mermaid';
import { PhaseResult } from '../../check/check';
import { Feasibility } from '../../check/match/feasibility';
import { AcknowledgedFinding, Finding } from '../../model/finding';
import { profileText } from '../../model/profile';
import { cached } from '../../util/collections';
import { count, listText } from '../../util/wording';
import { changeGroups, changeGroupText, Changes } from '../baseline/changes';
import { eventText, stepsOf } from '../bring-up/events';
import { clip, Group, groupText, headlineText, reportGroups, restText } from '../groups';
import { inputGroups, inputLines } from '../inputs';
import { fenced, fitting, folded, inline, linesWithin, rowText, tableLines } from './markdown-text';
import { answerOf, phaseTitle, placementRows, podNamer, podRows } from '../placements';
import { poolRow, profileRows, usageRows } from '../pool-rows';
import { Report } from '../report';
import { clusterName, scopeText, verdictText } from '../verdict';

/** Half of what GitHub takes in a comment. */
export const MAX_COMMENT_BYTES = 32_000;

/** A group names as many of its other pods or pools as the first of these that fits. */
const SUBJECT_COUNTS = [Infinity, 30, 10, 3];

/** The part of those bytes that each section may take. With the headings, they add up to less than all. */
const SHARES = {
  name: 0.005,
  findings: 0.5,
  changes: 0.2,
  acknowledged: 0.04,
  notes: 0.05,
  inputs: 0.09,
  phases: 0.25,
};

/** For a pull request: the verdict and the findings, then the changes, and the rest folded. It says what it cuts. */
export function markdownReport(report: Report): string {
  const whole = markdownWithin(report, Infinity);
  return Buffer.byteLength(whole) <= MAX_COMMENT_BYTES ? whole : markdownWithin(report, MAX_COMMENT_BYTES);
}

export function markdownWithin(report: Report, maxBytes: number): string {
  const { phases, findings, acknowledged, notes, inputs, changes } = report;
  const room = (section: keyof typeof SHARES): number => maxBytes * SHARES[section];
  const details = changes
    ? [
        ...changeBlocks(changes, room('changes')),
        ...acknowledgedBlocks('Newly acknowledged', changes.newlyAcknowledged, room('acknowledged')),
      ]
    : [
        ...acknowledgedBlocks('Acknowledged', acknowledged, room('acknowledged')),
        ...folded(count(notes.length, 'note'), bullets(notes, room('notes'))),
        ...phases.flatMap((phase, index) => phaseBlocks(phase, index === 0, room('phases') / phases.length)),
      ];
  const groups = inputGroups(inputs, changes);
  const blocks = [
    `## Scheduling report for ${inline(clip(clusterName(report), room('name')))}`,
    `**${verdictText(report)}.** ${scopeText(report)}`,
    ...findingBlocks(findings, room('findings')),
    ...details,
    ...groups.flatMap((group) => folded(group.title, bullets(inputLines(group), room('inputs') / groups.length))),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function findingBlocks(findings: readonly Finding[], maxBytes: number): string[] {
  const groups = reportGroups(findings);
  const blocks = groups.map((group) => groupBlock(group, maxBytes / 6));
  const shown = fitting(blocks, maxBytes * 0.7);
  const rest = groups.slice(shown.length);
  const headlines = bullets(rest.flat().map(headlineText), maxBytes * 0.25);
  return rest.length > 0 ? [...shown, ...folded(restText(rest), headlines)] : shown;
}

function groupBlock(group: Group, maxBytes: number): string {
  const most = SUBJECT_COUNTS.find((each) => Buffer.byteLength(groupText(group, each)) <= maxBytes) ?? 0;
  return fenced(`${group[0].severity}: ${clip(groupText(group, most), maxBytes)}`);
}

function changeBlocks(changes: Changes, maxBytes: number): string[] {
  const lines = changeGroups(changes).map(changeGroupText);
  return lines.length > 0 ? ['### Pods that changed', ...bullets(lines, maxBytes)] : [];
}

function acknowledgedBlocks(title: string, acknowledged: readonly AcknowledgedFinding[], maxBytes: number): string[] {
  const lines = acknowledged.map(({ finding, reason }) => `${headlineText(finding)} Reason: ${reason}`);
  return folded(`${title}: ${count(lines.length, 'finding')}`, bullets(lines, maxBytes));
}

function phaseBlocks(phase: PhaseResult, isCurrent: boolean, maxBytes: number): string[] {
  const { feasibility, replay } = phase;
  const title = phaseTitle(feasibility, isCurrent);
  const table = (head: string[], rows: string[][]): string[] =>
    rows.length > 0 ? linesWithin(tableLines(head, rows), maxBytes * 0.15) : [];
  const steps = stepsOf(replay).map((events, index) => {
    const texts = events.map(eventText);
    return `${index + 1}. ${inline(maxBytes === Infinity ? texts.join(', ') : listText(texts))}`;
  });
  const diagram = fitting([fenced(mermaidDiagram(replay), 'mermaid')], maxBytes * 0.25);
  return [
    ...folded(`${title}: the pools, and what the pods request of them`, [
      ...table(['Pool', 'Architecture', 'Nodes', 'Taints', 'Start-up taints'], feasibility.cluster.pools.map(poolRow)),
      ...table(['Pool', 'Nodes', 'CPU', 'Memory', 'Pods', 'Other'], usageRows(phase)),
      ...table(['Profile', 'Selects', 'Pods'], profileRows(feasibility)),
    ]),
    ...folded(`${title}: where each pod can run`, podBlocks(feasibility, maxBytes * 0.25)),
    ...folded(`${title}: the order in which a new cluster starts`, [
      ...linesWithin(steps, maxBytes * 0.2),
      ...(diagram.length > 0 ? diagram : ['_The diagram is cut. The HTML report has one._']),
    ]),
  ];
}

/** Pods by pools if that fits, or else the pods that have the same pools together. */
function podBlocks(feasibility: Feasibility, maxBytes: number): string[] {
  const names = feasibility.cluster.pools.map(({ name }) => name);
  const profiles = feasibility.profiles.map(({ profile }) => profile);
  const shared = new Map<unknown, string>();
  const nameOf = podNamer(feasibility);
  const rows = podRows(feasibility).map(({ matched, pools, maybePools }) => {
    const marks = cached(shared, pools, () => {
      const [yes, maybe] = [new Set(pools), new Set(maybePools)];
      return names.map((name) => ` ${yes.has(name) ? 'yes' : maybe.has(name) ? 'maybe' : '-'} |`).join('');
    });
    const ofProfiles = profiles.map((profile) => ` ${answerOf(profile, matched).replace('no', '-')} |`);
    return rowText([matched.workload.path, nameOf(matched.pod)]) + marks + ofProfiles.join('');
  });
  const lines = [...tableLines(['Declared in', 'Pod', ...names, ...profiles.map(profileText)], []), ...rows];
  return fitting(lines, maxBytes).length === lines.length
    ? [lines.join('\n')]
    : linesWithin(tableLines(['Pod', 'Can run on'], placementRows(feasibility, 0)), maxBytes);
}

/** No one line may take all the room. */
function bullets(texts: readonly string[], maxBytes: number): string[] {
  return linesWithin(
    texts.map((text) => `- ${inline(clip(text, maxBytes / 2))}`),
    maxBytes,
  );
}
