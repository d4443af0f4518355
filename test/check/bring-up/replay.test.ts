import { Stage } from '../../../lib/model/stage';
import { jsonReport } from '../../../lib/report/formats/json';
import { mermaidDiagram } from '../../../lib/report/formats/mermaid';
import { codesOn, pod, pool, reportOn, taints, workload } from '../../support/models';

const tainted = pool('web', {}, { startupTaints: taints('agent') });
const remover = (more: Parameters<typeof pod>[1] = {}) =>
  workload([pod('agent', { daemon: 'every-node', tolerations: [{ operator: 'Exists' }], ...more })], {
    removals: [{ key: 'agent', nodePod: 'agent' }],
  });
const at = (stage: Stage, stack = 'prod') => ({ installation: { stack, stage, after: [] } });

test('a start-up taint needs a remover that tolerates it', () => {
  expect(codesOn([tainted], [pod('app')])).toEqual(['error startup-taint-not-removed']);
  expect(codesOn([tainted], [pod('app'), remover({ tolerations: [] })])).toEqual(['error startup-deadlock']);
  expect(codesOn([tainted], [pod('app'), remover()])).toEqual([]);
});

test('in files, nothing is proved to be missing while some pods are unseen', () => {
  const codes = (allWorkloadsDeclared: boolean, pools = [tainted], more: object = {}) =>
    codesOn(pools, [pod('app')], { isFromFiles: true, allWorkloadsDeclared, ...more });
  expect([codes(true), codes(false)]).toEqual([['error startup-taint-not-removed'], ['warning unverifiable']]);
  for (const lack of [{ hasCni: false }, { hasServiceProxy: false }]) {
    expect(codes(true, [pool('web')], lack)).toEqual(['error startup-deadlock']);
    expect(codes(false, [pool('web')], lack)).toEqual(['warning unverifiable']);
  }
  const elsewhere = { requirements: [{ key: 'pool', operator: 'In' as const, values: ['other'] }] };
  const withRemover = (more: Parameters<typeof pod>[1]) =>
    codesOn([tainted], [remover({ ...elsewhere, daemon: 'selected-nodes', ...more })], { isFromFiles: true });
  expect(withRemover({})).toContain('error startup-taint-not-removed');
  expect(withRemover({ unknowns: [{ kind: 'release' }] }).join()).not.toContain('error');
});

test('a remover must come before what the apply waits for, in a stack and between stacks', () => {
  const app = workload([pod('app', { awaited: true })], at(Stage.SCALERS));
  expect(codesOn([tainted], [app, { ...remover(), ...at(Stage.ESSENTIALS) }])).toEqual([]);
  expect(codesOn([tainted], [app, { ...remover(), ...at(Stage.LAST) }])).toEqual(['error startup-deadlock']);
  const elsewhere = [app, { ...remover(), ...at(Stage.ESSENTIALS, 'constructor') }];
  expect(codesOn([tainted], elsewhere)).toEqual([]);
  expect(codesOn([tainted], elsewhere, { stacksBefore: { constructor: ['prod'] } })).toEqual([
    'error startup-deadlock',
  ]);
});

test('a cycle through a pod that may not exist is a warning', () => {
  expect(codesOn([tainted], [remover({ tolerations: [], unknowns: [{ kind: 'enabled' }] })])).toEqual([
    'warning unverifiable',
  ]);
});

test('the JSON report has each event as an object beside its sentence', () => {
  const report = reportOn(
    [tainted],
    [{ ...remover({ namespace: 'infra', hostNetwork: true }), ...at(Stage.ESSENTIALS) }],
  );
  const [{ bringUp, bringUpEvents }] = JSON.parse(jsonReport(report)).phases;
  expect(bringUpEvents.map((step: any[]) => step.map(({ text }) => text))).toEqual(bringUp);
  expect(bringUpEvents.flat().map(({ text, ...event }: any) => event)).toEqual([
    { type: 'install', path: 'prod/agent' },
    { type: 'open', pool: 'web' },
    {
      type: 'run',
      path: 'prod/agent',
      kind: 'DaemonSet',
      name: 'agent',
      namespace: 'infra',
      pool: 'web',
      architecture: 'amd64',
    },
    { type: 'clear', taint: 'node.kubernetes.io/not-ready', pool: 'web', architecture: 'amd64' },
    { type: 'clear', taint: 'agent', pool: 'web', architecture: 'amd64' },
  ]);
});

test('the diagram stops short of the 500 edges that Mermaid refuses, even within one event', () => {
  const early = Array.from({ length: 200 }, (_, index) => ({ path: `early${index}`, pods: [], ...at(0) }));
  const late = ['a', 'b', 'c'].map((path) => ({ path, pods: [], ...at(1) }));
  const diagram = mermaidDiagram(reportOn([], [...early, ...late]).phases[0].replay);
  expect(diagram.match(/-->/g)).toHaveLength(400);
  expect(diagram).toContain('and 1 later event"');
});
