import { PhaseResult } from '../../check/check';
import { AcknowledgedFinding, Finding } from '../../model/finding';
import { columns, printable, printableLines } from '../../util/wording';
import { changeGroups, changeGroupText } from '../baseline/changes';
import { groupText, headlineText, reportGroups, restText, SEE_ALL } from '../groups';
import { inputGroups, inputLines } from '../inputs';
import { phaseTitle, placementRows } from '../placements';
import { poolRow, profileRows, usageRows } from '../pool-rows';
import { Report } from '../report';
import { clusterName, scopeText, verdictText } from '../verdict';

/** The most entries of any one list, which keeps the report of a large cluster within a terminal's scrollback. */
const MAX_ENTRIES = 50;

/** For a terminal: the verdict and the findings, then the changes or the tables, and then the inputs. */
export function textReport(report: Report): string {
  const { phases, findings, acknowledged, notes, inputs, changes } = report;
  const verdict = printable(`${verdictText(report)}. ${scopeText(report)}`);
  const details = changes
    ? [
        ...capped(changeGroups(changes).map((group) => printable(changeGroupText(group)))),
        ...capped(changes.newlyAcknowledged.map(acknowledgedText)),
      ]
    : [
        ...capped(acknowledged.map(acknowledgedText)),
        ...phases.flatMap((phase, index) => [
          `${printable(clusterName(report))}: ${phaseTitle(phase.feasibility, index === 0).toLowerCase()}`,
          ...tablesOf(phase),
        ]),
        ...capped(notes.map((note) => `note: ${note}`)),
      ];
  return [
    verdict,
    ...findingBlocks(findings),
    ...details,
    ...inputGroups(inputs, changes).map((group) =>
      [group.title, ...capped(inputLines(group).map(printable))].join('\n  '),
    ),
    // The end is what stays on the screen.
    ...(findings.length > 0 ? [verdict] : []),
  ].join('\n\n');
}

function findingBlocks(findings: readonly Finding[]): string[] {
  const groups = reportGroups(findings);
  return [
    ...groups.slice(0, MAX_ENTRIES).map((group) => `${group[0].severity}: ${groupText(group, MAX_ENTRIES)}`),
    ...(groups.length > MAX_ENTRIES ? [`${restText(groups.slice(MAX_ENTRIES))} ${SEE_ALL}`] : []),
  ];
}

function acknowledgedText({ finding, reason }: AcknowledgedFinding): string {
  return `acknowledged: ${headlineText(finding)}\n${printableLines(reason).replace(/^/gm, '  ')}`;
}

function tablesOf(phase: PhaseResult): string[] {
  const { feasibility } = phase;
  return [
    table(['POOL', 'ARCH', 'NODES', 'TAINTS', 'START-UP TAINTS'], feasibility.cluster.pools.map(poolRow)),
    table(['REQUESTED IN', 'NODES', 'CPU', 'MEMORY', 'PODS', 'OTHER'], usageRows(phase)),
    table(['PROFILE', 'SELECTS', 'PODS'], profileRows(feasibility)),
    table(['POD', 'CAN RUN ON'], placementRows(feasibility, MAX_ENTRIES)),
  ].flat();
}

function table(head: readonly string[], rows: ReadonlyArray<readonly string[]>): string | [] {
  const [first, ...lines] = columns([head, ...rows]);
  return rows.length > 0 ? `  ${[first, ...capped(lines)].join('\n  ')}` : [];
}

function capped(entries: readonly string[]): string[] {
  const rest = entries.length - MAX_ENTRIES;
  return [...entries.slice(0, MAX_ENTRIES), ...(rest > 0 ? [`and ${rest} more. ${SEE_ALL}`] : [])];
}
