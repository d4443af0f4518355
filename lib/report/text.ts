import { phaseTitle, PodRow, podRows, poolRow } from './placements';
import { CheckResult } from '../check/check';
import { findingText } from '../model/finding';
import { podText } from '../readers/known-pods';
import { columns } from '../util/wording';

/** For a terminal: the pools, where each pod can run, and the findings. */
export function textReport({ phases, findings, acknowledged, notes }: CheckResult): string {
  const tables = phases.flatMap(({ seating }, index) => [
    `${seating.cluster.path}: ${phaseTitle(seating, index === 0).toLowerCase()}`,
    indented([['POOL', 'ARCH', 'NODES', 'TAINTS', 'START-UP TAINTS'], ...seating.cluster.pools.map(poolRow)]),
    indented([
      ['POD', 'CAN RUN ON'],
      ...podRows(seating).map((row) => [
        podText(row.seated.pod),
        poolsText(row, seating.mayRunElsewhere(row.seated.pod)),
      ]),
    ]),
  ]);
  return [
    ...tables,
    ...(findings.length > 0 ? findings.map((each) => `${each.severity}: ${findingText(each)}`) : ['No findings.']),
    ...acknowledged.map(({ finding, reason }) => `acknowledged: ${findingText(finding).split('\n')[0]}\n  ${reason}`),
    ...notes.map((note) => `note: ${note}`),
  ].join('\n\n');
}

function poolsText({ pools, maybePools }: PodRow, mayRunElsewhere: boolean): string {
  const names = [...pools, ...maybePools.map((name) => `maybe ${name}`)];
  return names.join(', ') || (mayRunElsewhere ? 'no declared pool' : 'no pool');
}

function indented(rows: ReadonlyArray<readonly string[]>): string {
  return columns(rows)
    .map((line) => `  ${line}`)
    .join('\n');
}
