import * as fs from 'node:fs';
import * as path from 'node:path';
import { checker, deployment, helmRelease, STRANDED, WEB } from './support';
import { formatLock } from '../../../lib/readers/images/lock-file';
import { fileOf } from '../../readers/manifests/support';

// Neither helm nor kustomize is on this PATH.
const check = checker({ PATH: __dirname });

const WARNED = { 'k8s/app.yaml': [WEB, helmRelease('shop', '1.0.0')] };

test('a healthy cluster passes', async () => {
  expect(await check({ 'web.yaml': [WEB] })).toMatchObject({ code: 0, findings: [], pods: ['web'], said: '' });
});

test('an error names its file and line, and a fix in the fields of that file', async () => {
  const { code, findings, report } = await check({ 'db.yaml': [STRANDED] });
  expect([code, findings]).toEqual([1, ['error unschedulable db.yaml:1']]);
  expect(report.findings[0].fix).toContain('toleration');
});

test('a warning fails only under --strict', async () => {
  expect(await check(WARNED)).toMatchObject({
    code: 0,
    findings: [expect.stringMatching(/^warning unverifiable k8s/)],
  });
  expect(await check(WARNED, '--strict')).toMatchObject({ code: 1 });
});

test('under --partial, what another pool could mend is a warning', async () => {
  const findings = ['warning unverifiable db.yaml:1'];
  expect(await check({ 'db.yaml': [STRANDED] }, '--partial')).toMatchObject({ code: 0, findings });
});

describe('a check of nothing is no pass', () => {
  const excuse = '- {code: unreadable-input, reason: It is fine.}';
  test.each([
    ['no pool', { 'web.yaml': [WEB] }, ['@/web.yaml'], 'no node pool'],
    ['no pool, under --partial', { 'web.yaml': [WEB] }, ['@/web.yaml', '--partial'], 'no node pool'],
    ['no pod', {}, [], 'no pod'],
    ['only a chart that cannot be seen', { 'a.yaml': [helmRelease('shop', '1.0.0')] }, [], 'no pod'],
    ['every pod excluded', { 'web.yaml': [WEB] }, ['--exclude', 'web.yaml'], 'no pod'],
    ['no pod, acknowledged', { '.known.yaml': excuse }, ['--acknowledge', '@/.known.yaml'], 'no pod'],
  ])('%s', async (_, files, args, said) => {
    expect(await check(files, ...args)).toMatchObject({ code: 2, said: expect.stringContaining(said) });
  });
});

test.each([
  ['text', /^1 error/],
  ['markdown', /unschedulable/],
  ['html', /^<!doctype html>/i],
  ['sarif', /"ruleId": "unschedulable"/],
])('--format %s goes to --output, and only the verdict is said', async (format, content) => {
  const result = await check({ 'db.yaml': [STRANDED] }, '--format', format, '--output', '@/out/report');
  expect(result).toMatchObject({ code: 1, printed: '', said: expect.stringMatching(/^1 error\. .*Wrote out.report/) });
  expect(fs.readFileSync(path.join(result.folder, 'out/report'), 'utf8')).toMatch(content);
});

test('a report that lies among the inputs changes nothing', async () => {
  const first = await check({ 'db.yaml': [STRANDED] });
  const second = await check({ 'db.yaml': [STRANDED], 'report.json': first.printed });
  expect([second.findings, second.outcomes['report.json']]).toEqual([first.findings, 'skipped']);
});

test('with a baseline, only a new error fails', async () => {
  const folder = path.dirname(fileOf([STRANDED], 'db.yaml'));
  const baseline = path.join(folder, '.baseline.json');
  const withNodes = (...args: string[]) => check({}, '@/nodes.yaml', folder, ...args);
  await withNodes('--output', baseline);
  expect(await withNodes('--baseline', baseline)).toMatchObject({ code: 0, findings: [] });
  fs.copyFileSync(fileOf([deployment('cache', { pool: 'none' })]), path.join(folder, 'cache.yaml'));
  const { code, report } = await withNodes('--baseline', baseline);
  expect([code, report.findings.map(({ pod }) => pod)]).toEqual([1, ['cache']]);
});

test('an image lock keeps a pod off the nodes that its image is not built for', async () => {
  const lock = fileOf(formatLock(new Map([['example.com/main:1', ['linux/arm64']]])), 'images.lock.json');
  const findings = ['error architecture-mismatch web.yaml:1'];
  expect(await check({ 'web.yaml': [WEB] }, '--image-lock', lock)).toMatchObject({ code: 1, findings });
});

describe('acknowledgements', () => {
  const known = (text: string) =>
    check({ 'k8s/db.yaml': [STRANDED], '.known.yaml': text }, '--acknowledge', '@/.known.yaml');

  test('one sets its finding aside, with the reason', async () => {
    const { code, report } = await known('- code: unschedulable\n  pod: postgres\n  reason: Its pool comes in May.');
    expect([code, report.findings, report.acknowledged[0].reason]).toEqual([0, [], 'Its pool comes in May.']);
  });

  test('one that covers nothing is a warning at its own line', async () => {
    const { findings } = await known('# Known.\n- {code: unschedulable, pod: other, reason: Gone.}');
    expect(findings).toEqual(['error unschedulable k8s/db.yaml:1', 'warning stale-acknowledgement .known.yaml:2']);
  });

  test.each([
    ['- code: unschedulable', /known\.yaml:1.*reason/],
    ['- {code: unschedulabel, reason: Typo.}', /unschedulabel/],
    ['- {code: unschedulable, pods: postgres, reason: Typo.}', /pods/],
    ['code: unschedulable\nreason: No list.', /are a list/],
  ])('%j is refused', async (text, said) => {
    expect(await known(text)).toMatchObject({ code: 2, printed: '', said: expect.stringMatching(said) });
  });
});

test.each([
  [['@/missing'], 'missing: It does not exist'],
  [['--format', 'htm'], 'Did you mean html?'],
  [['--stric'], 'the nearest is --strict'],
  [['--baseline', '@/nodes.yaml'], 'nodes.yaml: The baseline is not a scheduling report'],
  [['--image-lock', '@/lock.json'], 'lock.json does not exist'],
  [['--output', '@/nodes.yaml/report'], 'Cannot write'],
  [['--output', '@/web.yaml'], 'web.yaml is one of the inputs'],
])('%j is refused', async (args, said) => {
  const result = await check({ 'web.yaml': [WEB] }, ...args);
  expect(result).toMatchObject({ code: 2, printed: '', said: expect.stringContaining(said) });
});

test('a kustomization without kustomize says what to install', async () => {
  const result = await check({ 'k8s/kustomization.yaml': 'resources: [web.yaml]', 'k8s/web.yaml': [WEB] });
  expect(result).toMatchObject({ code: 2, said: expect.stringMatching(/needs kustomize.*--kustomize/) });
});
