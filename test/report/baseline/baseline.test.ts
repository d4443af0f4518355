import { ClusterModel } from '../../../lib/model/cluster';
import { FindingCode, Severity } from '../../../lib/model/finding';
import { sinceBaseline } from '../../../lib/report/baseline/baseline';
import { parseBaseline } from '../../../lib/report/baseline/baseline-file';
import { changeGroups, changeGroupText } from '../../../lib/report/baseline/changes';
import { FORMATS } from '../../../lib/report/formats/formats';
import { jsonReport } from '../../../lib/report/formats/json';
import { textReport } from '../../../lib/report/formats/text';
import { Report } from '../../../lib/report/report';
import { cluster, on, pod, pool, taints, workload } from '../../support/models';
import { INPUTS, reportFor, shop, teams, tolerating } from '../clusters';

const against = (now: Report, before: Report) => sinceBaseline(now, parseBaseline(jsonReport(before)));
const since = (now: ClusterModel, before: ClusterModel) => against(reportFor(now), reportFor(before));
const changesOf = ({ changes }: Report) => changeGroups(changes!).map(changeGroupText);
const edited = (model: ClusterModel, edit: (json: string) => string) => JSON.parse(edit(JSON.stringify(model)));

const tainted = pool('db', { taints: taints('db') });
const app = (name: string, namespace = 'shop') => pod(name, { namespace, origin: 'apps.yaml:1' });
const together = (...pods: Array<ReturnType<typeof pod>>) => [workload(pods, { path: 'manifests' })];

test.each([
  ['nothing', (json: string) => json],
  ['every line', (json: string) => json.replace(/\.yaml:(\d+)/g, (_, line) => `.yaml:${Number(line) + 20}`)],
  ["the pods' file", (json: string) => json.replaceAll('apps/0.yaml', 'shop/all.yaml')],
  ['a request that a message quotes', (json: string) => json.replace('6000', '7000')],
])('a change of %s is no news', (_, edit) => {
  expect(textReport(since(edited(shop(), edit), shop()))).toBe(
    'No new findings. Checked 6 pods on 2 pools; 3 errors and 1 warning unchanged; 1 input not checked.',
  );
});

test('a finding about no pod is the same on another line, and new in another file with other words', () => {
  const stating = (path: string, headline: string) =>
    cluster([tainted], [], {
      findings: [{ code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING, path, headline, fix: 'mend it.' }],
    });
  const before = stating('a.yaml:3', 'a.yaml:3 is a template.');
  expect(since(stating('a.yaml:9', 'a.yaml:9 is a template.'), before).findings).toEqual([]);
  expect(since(stating('b.yaml:3', 'b.yaml:3 does not build.'), before).findings).toHaveLength(1);
});

test('a namesake in another namespace is new, and so is a second copy', () => {
  const before = cluster([tainted], together(app('web')));
  for (const namespace of ['bank', 'shop']) {
    const { findings } = since(cluster([tainted], together(app('web', namespace), app('web'))), before);
    expect(findings).toMatchObject([{ pod: 'web', namespace }]);
  }
});

test('a pod that fails for another reason is new, and one that a new pool refuses too is not', () => {
  const selecting = (role: string) => pod('web', { requirements: [on('role', 'In', role)] });
  const before = cluster([tainted], [selecting('db')]);
  expect(since(cluster([tainted], [selecting('bd')]), before).findings).toMatchObject([{ pod: 'web' }]);
  expect(since(cluster([tainted, pool('spot')], [selecting('db')]), before).findings).toEqual([]);
});

describe('against a shortage', () => {
  const crowd = (team: string, replicas: number, requests: Record<string, number> = { cpu: 4000 }) =>
    pod('app', { replicas, requests, requirements: [on('team', 'In', team)] });
  const { pools } = teams(2, 2);
  const before = cluster([...pools], [crowd('team-0', 20)]);

  test.each([
    ['a smaller one is not new', [crowd('team-0', 19)], 0],
    ['another pod on the full pool is new', [crowd('team-0', 20), { ...crowd('team-0', 1), name: 'other' }], 1],
    ['a smaller one on another pool is new', [crowd('team-1', 19)], 1],
    ['one of another resource is new', [crowd('team-0', 111, {})], 1],
  ])('%s', (_, pods, length) => {
    const { findings, changes } = since(cluster([...pools], pods), before);
    expect([...findings, ...changes!.unchanged]).toMatchObject([{ code: 'insufficient-capacity' }]);
    expect(findings).toHaveLength(length);
  });
});

describe('a finding that a reader states', () => {
  const stating = (code: string, headline: string) =>
    cluster([tainted], [], { findings: [{ code, severity: Severity.ERROR, path: 'prod', headline, fix: 'mend it.' }] });

  test('is new in the same place with other words, and not with other figures', () => {
    const before = stating(FindingCode.VERSION_SKEW, 'Karpenter 1.2 is too old.');
    expect(since(stating(FindingCode.VERSION_SKEW, 'Karpenter 1.3 is too old.'), before).findings).toEqual([]);
    expect(since(stating(FindingCode.VERSION_SKEW, 'Cilium 1.2 is too old.'), before).findings).toHaveLength(1);
  });

  test('is always shown if it is of an input that cannot be read', () => {
    const broken = stating(FindingCode.UNREADABLE_INPUT, 'a.yaml cannot be read.');
    expect(since(broken, broken).findings).toHaveLength(1);
  });
});

test('inputs in another checkout are not new', () => {
  const elsewhere = INPUTS.map((input) => ({ ...input, path: `/tmp/base/${input.path}` }));
  expect(since(shop(), { ...shop(), inputs: elsewhere }).changes!.newInputs).toEqual([]);
});

test('a warning that becomes an error is new, and an error that becomes a warning is not', () => {
  const error = reportFor(cluster([tainted], [app('web')]));
  const warning = { ...error, findings: [{ ...error.findings[0], severity: Severity.WARNING }] };
  expect(against(error, warning).findings).toHaveLength(1);
  expect(against(warning, error).findings).toEqual([]);
});

test('a finding that is acknowledged is not fixed, and is new again without its acknowledgement', () => {
  const model = cluster([tainted], [app('web')]);
  const accepted = reportFor(model, [{ path: 'prod/web', code: 'unschedulable', reason: 'Soon.' }]);
  expect(against(accepted, reportFor(model)).changes).toMatchObject({
    fixed: [],
    newlyAcknowledged: [{ reason: 'Soon.' }],
  });
  expect(against(accepted, accepted).changes!.newlyAcknowledged).toEqual([]);
  expect(against(reportFor(model), accepted).findings).toHaveLength(1);
});

describe('when a pool gets a taint and another is added', () => {
  const stuck = pod('stuck', {
    requests: { 'example.com/fpga': 1 },
    requirements: [{ key: 'x', operator: 'Exists', values: [] }],
  });
  const pods = [app('web'), pod('batch', { tolerations: [{ operator: 'Exists' }] }), stuck];
  const steady = pod('steady', { tolerations: tolerating('db') });
  const before = cluster([pool('db')], [...pods, steady, app('old')], { inputs: INPUTS });
  const now = cluster([tainted, pool('spot', { taints: taints('spot') })], [...pods, steady], {
    inputs: [...INPUTS, { path: 'new.tpl', outcome: 'unjudged', detail: 'is a template' }],
  });
  const report = since(now, before);

  test('losses come first', () => {
    expect(report.findings).toMatchObject([{ code: 'unschedulable', pod: 'web' }]);
    expect(changesOf(report)).toEqual([
      '1 pod lost pool db, with no pool left: Deployment shop/web',
      '1 pod gained pool spot: Deployment batch',
      '1 pod gone: Deployment shop/old',
    ]);
  });

  test.each(['text', 'markdown', 'html', 'sarif'] as const)('%s has the changes and nothing else', (format) => {
    const text = FORMATS[format](report);
    for (const news of ['web has nowhere to run', 'lost pool db', 'gained pool spot', 'new.tpl']) {
      expect(text).toContain(news);
    }
    expect(text).not.toMatch(/stuck|steady|redis|values\.yaml/);
  });

  test('JSON has the changes, and is a baseline itself', () => {
    expect(JSON.parse(jsonReport(report))).toMatchObject({
      findings: [{ pod: 'web' }],
      changes: {
        unchanged: [{ pod: 'stuck' }],
        changedPods: [
          { name: 'web', gained: [], lost: ['db'] },
          { name: 'batch', gained: ['spot'], lost: [] },
        ],
      },
    });
    expect(textReport(against(reportFor(now), report))).toMatch(/^No new findings\. .*2 errors unchanged[^\n]*$/);
  });
});

test('a change in the later phase alone says so', () => {
  const now = cluster([pool('db')], [app('web')], { phase: 'bootstrap' });
  const [before, after] = [pool('db'), tainted].map((each) => reportFor(now, [], cluster([each], [app('web')])));
  expect(changesOf(against(after, before))).toEqual([
    '1 pod lost pool db after bootstrapping, with no pool left: Deployment shop/web',
  ]);
});

test('a baseline of another cluster is pointed out', () => {
  expect(textReport(since(shop(), { ...shop(), path: 'staging' }))).toContain('a cluster with another name');
});

test('a report of the first release, which has no namespaces, fixes or inputs, is a baseline', () => {
  const first = {
    cluster: 'prod',
    findings: [{ code: 'unschedulable', severity: 'error', path: 'prod/web', message: 'Other words.', pod: 'web' }],
    acknowledged: [],
    notes: [],
    phases: [{ pods: [{ path: 'prod/web', kind: 'Deployment', name: 'web', pools: [], maybePools: [] }] }],
  };
  expect(textReport(sinceBaseline(reportFor(cluster([tainted], [app('web')])), first))).toBe(
    'No new findings. Checked 1 pod on 1 pool; 1 error unchanged.',
  );
});

test.each([
  ['', 'it is not JSON'],
  ['No findings.', 'it is not JSON'],
  ['[]', 'has no "findings"'],
  [FORMATS.sarif(reportFor(shop())), 'has no "findings"'],
  [jsonReport(reportFor(shop())).replace('"error"', '"fatal"'), 'findings[0].severity'],
  [jsonReport(reportFor(shop())).replace('"phases"', '"stages"'), 'phases'],
])('what is no report is refused (%#)', (text, problem) => {
  const compare = () => sinceBaseline(reportFor(shop()), parseBaseline(text));
  expect(compare).toThrow(problem);
  expect(compare).toThrow('Give it the output of `--format json`');
});
