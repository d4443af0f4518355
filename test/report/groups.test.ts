import { markdownReport } from '../../lib/report/formats/markdown';
import { textReport } from '../../lib/report/formats/text';
import { groupFindings, summaryText } from '../../lib/report/groups';
import { on, pod, pool, reportOn, taints, workload } from '../support/models';

const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const tainted = [pool('db', { taints: taints('db') })];

test('pods with one cause are one group, and each stays a finding', () => {
  const pods = many(30, (index) => pod(`app-${index}`, { origin: `apps.yaml:${index}`, namespace: 'shop' }));
  const report = reportOn(tainted, [...pods, pod('picky', { requirements: [on('team', 'Exists')] })]);
  expect(report.findings).toHaveLength(31);
  expect(groupFindings(report.findings).map(({ length }) => length)).toEqual([30, 1]);
  for (const text of [textReport(report), markdownReport(report)]) {
    expect(text.match(/had untolerated taint/g)).toHaveLength(1);
    expect(text.match(/Deployment shop\/app-\d+ at apps\.yaml:\d+/g)).toHaveLength(29);
  }
});

test('the pools that a DaemonSet misses for one reason are one group', () => {
  const pools = ['a', 'b', 'c'].map((name) => pool(name, { taints: taints(name === 'c' ? 'other' : 'db') }));
  const { findings } = reportOn(pools, [pod('agent', { daemon: 'every-node' })]);
  expect(groupFindings(findings).map((group) => group.map((finding) => finding.pool))).toEqual([['a', 'b'], ['c']]);
});

test.each([
  ['one cause', many(500, (index) => pod(`app-${index}`))],
  ['a cause each', many(500, (index) => pod(`app-${index}`, { requirements: [on(`team-${index}`, 'Exists')] }))],
  ['one huge finding', [pod('app', { requirements: [on('team', 'In', ...many(9000, String))] })]],
  [
    'long names of wide characters',
    many(50, (index) => workload([pod(`${'界'.repeat(3000)}${index}`)], { path: 'prod/App' })),
  ],
])('a summary of %s keeps to its bytes, and keeps the first fix', (_, pods) => {
  const text = summaryText(reportOn(tainted, pods).findings, 8000);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8000);
  expect(text).toMatch(/unschedulable[^]*\n  Fix: /);
});

test('a summary counts what it leaves out', () => {
  const pods = many(500, (index) => pod(`app-${index}`, { requirements: [on(`team-${index}`, 'Exists')] }));
  const text = summaryText(reportOn(tainted, pods).findings, 8000);
  const left = 500 - text.match(/has nowhere to run/g)!.length;
  expect(text.endsWith(`and ${left} more findings: ${left} unschedulable.`)).toBe(true);
});
