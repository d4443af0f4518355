import { FindingCode, Severity } from '../../../lib/model/finding';
import { textReport } from '../../../lib/report/formats/text';
import { cluster, pod, pool } from '../../support/models';
import { many, reportFor, shop, teams } from '../clusters';

test('the verdict and the findings come first, the inputs last, and then the verdict again', () => {
  const blocks = textReport(reportFor(shop())).split('\n\n');
  const verdict = '3 errors and 1 warning. Checked 6 pods on 2 pools; 1 input not checked.';
  expect(blocks.slice(0, 6).map((block) => block.split(':')[0])).toEqual([
    verdict,
    ...['error', 'error', 'error', 'warning', 'prod'],
  ]);
  expect(blocks.slice(-4)).toEqual([
    'Not checked: 1 input\n  apps/redis.yaml:1: a HelmRelease whose chart is not known',
    'Skipped: 1 input\n  apps/values.yaml: no manifest',
    expect.stringMatching(/^Read: 6 inputs\n {2}apps\/0\.yaml: manifests\n[^]*plan\.json: a Terraform plan$/),
    verdict,
  ]);
});

test('hundreds of files and pods are counted, and what is not checked is named', () => {
  const text = textReport(reportFor(teams(900, 3, 1000)));
  expect(text.split('\n').length).toBeLessThan(100);
  expect(text).toContain(
    'Skipped: 300 inputs\n  teams/app-1.yaml, teams/app-4.yaml, teams/app-7.yaml and 297 more: no',
  );
  expect(text.match(/\.yaml: a HelmRelease/g)).toHaveLength(50);
  expect(text).toContain('and 250 more. The JSON and HTML reports have all.');
  expect(text).toMatch(/Deployment app-1 and 299 more +team-1\n/);
});

test('what cannot be checked comes after the other warnings, and one fix is told once', () => {
  const warning = (code: string, path: string, fix: string) => ({
    code,
    severity: Severity.WARNING,
    path,
    headline: `The chart of ${path} is in a repository.`,
    fix,
  });
  const findings = [
    ...many(60, (index) => warning(FindingCode.UNVERIFIABLE, `a${index + 10}`, 'pull it.')),
    warning(FindingCode.UNVERIFIABLE, 'b', 'describe it.'),
    warning(FindingCode.VERSION_SKEW, 'c', 'upgrade it.'),
  ];
  const text = textReport(reportFor(cluster([pool('web')], [pod('app')], { findings })));
  expect(text.match(/(?<=Fix: ).*/g)).toEqual(['upgrade it.', 'pull it.', 'describe it.']);
  expect(text).toContain('The same holds for 59 more:\n    a11: The chart of a11 is in a repository.\n');
});

test('a finding names its line once', () => {
  const stated = { code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING, headline: 'Twice.', fix: 'drop one.' };
  const twice = pool('web', {}, { source: 'a.yaml:1' });
  const findings = [{ ...stated, path: twice.path, details: ['At a.yaml:1', 'At b.yaml:1'] }];
  expect(textReport(reportFor(cluster([twice], [], { findings })))).toContain('Twice.\n  At a.yaml:1\n  At b.yaml:1\n');
});

test('pods of one name are told apart by their namespaces', () => {
  const pods = [pod('web', { namespace: 'shop' }), pod('web', { namespace: 'bank' }), pod('db', { namespace: 'bank' })];
  const rows = textReport(reportFor(cluster([pool('general')], pods))).match(/Deployment \S+(?= +general)/g);
  expect(rows).toEqual(['Deployment shop/web', 'Deployment bank/web', 'Deployment db']);
});
