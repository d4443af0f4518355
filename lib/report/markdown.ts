import { mermaidDiagram, stepTexts } from './bring-up';
import { phaseTitle, podRows, poolRow } from './placements';
import { CheckResult, PhaseResult } from '../check/check';
import { Seating } from '../check/match/seating';
import { findingText } from '../model/finding';
import { podText } from '../readers/known-pods';
import { cached } from '../util/collections';

/** For a pull request or a CI summary: the findings, then for each phase pods by pools and the bring-up. */
export function markdownReport({ phases, findings, acknowledged, notes }: CheckResult): string {
  const blocks = [
    `# Scheduling report for ${escape(phases[0].seating.cluster.path)}`,
    '## Findings',
    ...(findings.length > 0 ? findings.map((each) => fenced(`${each.severity}: ${findingText(each)}`)) : ['None.']),
    ...(acknowledged.length > 0 ? ['## Acknowledged'] : []),
    ...acknowledged.flatMap(({ finding, reason }) => [fenced(findingText(finding)), `Reason: ${escape(reason)}`]),
    ...(notes.length > 0 ? ['## Notes', notes.map((note) => `- ${escape(note)}`).join('\n')] : []),
    ...phases.flatMap((phase, index) => phaseBlocks(phase, index === 0)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function phaseBlocks({ seating, replay }: PhaseResult, isCurrent: boolean): string[] {
  const pools = [['Pool', 'Architecture', 'Nodes', 'Taints', 'Start-up taints'], ...seating.cluster.pools.map(poolRow)];
  return [
    `## ${phaseTitle(seating, isCurrent)}`,
    table(pools.map(cells), pools[0].length),
    '### Where each pod can run',
    podsByPools(seating),
    '### Bring-up from nothing',
    stepTexts(replay)
      .map((events, index) => `${index + 1}. ${events.map(escape).join('; ')}`)
      .join('\n'),
    fenced(mermaidDiagram(replay), 'mermaid'),
  ];
}

function podsByPools(seating: Seating): string {
  const names = seating.cluster.pools.map(({ name }) => name);
  const shared = new Map<unknown, string>();
  const rows = podRows(seating).map(({ seated, pools, maybePools }) => {
    const marks = cached(shared, pools, () => {
      const [yes, maybe] = [new Set(pools), new Set(maybePools)];
      return names.map((name) => ` ${yes.has(name) ? 'yes' : maybe.has(name) ? 'maybe' : '-'} |`).join('');
    });
    return cells([seated.workload.path, podText(seated.pod)]) + marks;
  });
  return table([cells(['Construct', 'Pod', ...names]), ...rows], names.length + 2);
}

function table([head, ...rows]: readonly string[], width: number): string {
  return [head, `|${' --- |'.repeat(width)}`, ...rows].join('\n');
}

function cells(texts: readonly string[]): string {
  return `| ${texts.map(escape).join(' | ')} |`;
}

function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#$]/g, '\\$&').replace(/\s*[\r\n]\s*/g, ' ');
}

function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
