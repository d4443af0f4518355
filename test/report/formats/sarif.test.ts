import { FINDING_CODES } from '../../../lib/model/finding';
import { sinceBaseline } from '../../../lib/report/baseline/baseline';
import { jsonReport } from '../../../lib/report/formats/json';
import { RULES } from '../../../lib/report/formats/rules';
import { sarifReport } from '../../../lib/report/formats/sarif';
import { uriOf } from '../../../lib/report/locations';
import { Report } from '../../../lib/report/report';
import { printable } from '../../../lib/util/wording';
import { cluster, pod, pool, taints } from '../../support/models';
import { placesIn, sarifFaults } from '../../support/sarif';
import { HOSTILE, hostile, INPUTS, reportFor, shop, teams } from '../clusters';

const runOf = (report: Report) => JSON.parse(sarifReport(report)).runs[0];
const healthy = reportFor(cluster([pool('web')], [pod('app')]));

test.each([
  ['a healthy cluster', healthy],
  ['a broken cluster', reportFor(shop())],
  ['many inputs', reportFor(teams(300, 5))],
  ['hostile names', hostile()],
  ['changes', sinceBaseline(reportFor(shop()), JSON.parse(jsonReport(healthy)))],
])('that of %s is valid by the schema', (_, report) => {
  expect(sarifFaults(sarifReport(report))).toEqual([]);
});

test.each([
  ['"level": "error"', '"level": "fatal"'],
  ['"startLine": 20', '"startLine": 0'],
  ['"uri": "apps/0.yaml"', '"uri": "my apps/0.yaml"'],
])('the schema would notice a wrong %s', (right, wrong) => {
  expect(sarifFaults(sarifReport(reportFor(shop())).replace(right, wrong))).not.toEqual([]);
});

test('each result has its rule, its level, and the file and line of its pod', () => {
  const { results, tool, invocations } = runOf(reportFor(shop()));
  expect(placesIn(sarifReport(reportFor(shop())))).toEqual([20, 40, 100, 60].map((line) => `apps/0.yaml:${line}`));
  expect(results.map(({ level, ruleIndex }: any) => `${level} ${tool.driver.rules[ruleIndex].id}`)).toEqual([
    'error unschedulable',
    'error unschedulable',
    'error daemonset-gap',
    'warning unverifiable',
  ]);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('Not checked: apps/redis.yaml:1');
});

test("a pool's finding is at the pool's line, and one that no file declares is at cdktf.json", () => {
  const stuck = pool('web', {}, { startupTaints: taints('agent'), source: 'pools.yaml:7' });
  const report = reportFor(cluster([stuck], []));
  expect(report.findings).toMatchObject([
    { origin: 'pools.yaml:7', message: expect.stringContaining('\n  At pools.yaml:7\n') },
  ]);
  expect(placesIn(sarifReport(report))).toEqual(['pools.yaml:7']);
  expect(placesIn(sarifReport(reportFor(cluster([{ ...stuck, source: undefined }], []))))).toEqual(['cdktf.json:1']);
});

test('a shortage is at the line of its pool', () => {
  const { pools } = shop();
  const crowd = pod('app', { replicas: 99, requests: { cpu: 5000 }, tolerations: [{ operator: 'Exists' }] });
  expect(placesIn(sarifReport(reportFor(cluster([pools[1]], [crowd], { inputs: INPUTS }))))).toEqual(['pools.yaml:7']);
});

test.each([
  ['./apps/a b#1.yaml', 'apps/a%20b%231.yaml'],
  ['../größe.yaml', '../gr%C3%B6%C3%9Fe.yaml'],
  ['a:b.yaml', 'a%3Ab.yaml'],
  ['/srv/a.yaml', 'file:///srv/a.yaml'],
  ['C:\\k8s\\a.yaml', 'file:///C:/k8s/a.yaml'],
])('%s is the URI %s', (file, uri) => {
  expect(uriOf(file)).toBe(uri);
});

test('fingerprints differ between findings, and survive a move', () => {
  const moved = JSON.parse(JSON.stringify(shop()).replaceAll('apps/0.yaml:', 'shop.yaml:1'));
  const [before, after] = [shop(), moved].map((model) =>
    runOf(reportFor(model)).results.map(({ partialFingerprints }: any) => partialFingerprints['finding/v1']),
  );
  expect(new Set(before).size).toBe(4);
  expect(after).toEqual(before);
});

test("users' text makes no link and no placeholder, and an acknowledged finding is suppressed", () => {
  const { results } = runOf(hostile());
  const { text } = results[0].message;
  expect(text).not.toMatch(/[^\\]\]\(|[^{]\{0\}/);
  expect(text.replace(/\\([\\[\]])|\{(\{)|\}(\})/g, '$1$2$3')).toContain(printable(HOSTILE));
  expect(results.flatMap(({ suppressions }: any) => suppressions)).toEqual([
    { kind: 'external', justification: HOSTILE },
  ]);
});

test('it stops at the 25,000 results that GitHub takes, and says so', () => {
  const report = reportFor(shop());
  const { results, invocations } = runOf({ ...report, findings: Array(25_002).fill(report.findings[0]) });
  expect(results).toHaveLength(25_000);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('2 more findings are left out');
});

test('every code has a rule', () => {
  expect(Object.keys(RULES).sort()).toEqual([...FINDING_CODES].sort());
});
