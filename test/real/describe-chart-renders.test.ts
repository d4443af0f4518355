import { deployment, describedChart, placedBy, SmallChart } from './support/small-chart';
import { isEnabled } from '../../lib/readers/charts/values/conditions';

const PLACEMENT = { tolerations: [], nodeSelector: {} };

const podsWith = ({ description }: SmallChart, values: object) =>
  description.pods.filter((pod) => isEnabled(pod, values)).map(({ name }) => name);

/** Every other component is optional and belongs to a mode. Each has a sidecar and a budget. */
function chartOf(count: number) {
  const names = Array.from({ length: count }, (_, index) => `part${index}`);
  const component = (index: number) => ({
    ...PLACEMENT,
    enabled: index % 2 === 0,
    proxy: { enabled: false, resources: {} },
    pdb: { enabled: false, maxUnavailable: 1 },
  });
  const pod = (name: string, index: number) =>
    `{{- if and .Values.${name}.enabled ${index % 2 === 0 ? 'true' : '(eq (include "isSplit" .) "true")'} }}\n` +
    deployment(
      name,
      `{{- if .Values.${name}.proxy.enabled }}`,
      '  - name: proxy',
      '    image: example.test/proxy:1',
      `    resources: {{ toJson .Values.${name}.proxy.resources }}`,
      '{{- end }}',
      ...placedBy(`.Values.${name}`),
    ) +
    '{{- end }}';
  const budget = (name: string) => `{{- if .Values.${name}.pdb.enabled }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: ${name} }
spec:
  maxUnavailable: {{ .Values.${name}.pdb.maxUnavailable }}
{{- end }}`;
  return describedChart(
    { mode: 'whole', ...Object.fromEntries(names.map((name, index) => [name, component(index)])) },
    Object.fromEntries([
      ['_helpers.tpl', '{{- define "isSplit" -}}{{ or (eq .Values.mode "split") (eq .Values.mode "both") }}{{- end }}'],
      ...names.map((name, index) => [`${name}.yaml`, pod(name, index)]),
      ...names.map((name) => [`${name}-pdb.yaml`, budget(name)]),
    ]),
  );
}

test('sixteen components take as few renders as two, and each keeps its own paths and conditions', async () => {
  const [few, many] = [await chartOf(2), await chartOf(16)];
  expect(many.renders).toBeLessThanOrEqual(Math.min(few.renders + 2, 20));
  expect([many.description.pods.length, many.description.objects?.length]).toEqual([16, 16]);
  for (const { name, values, details } of many.description.pods) {
    expect(values.tolerations).toEqual({ path: `${name}.tolerations` });
    expect(details?.changes).toMatchObject([
      { when: [{ path: `${name}.proxy.enabled` }], patch: { containers: { proxy: {} } } },
      { field: 'containers.proxy.resources', path: `${name}.proxy.resources` },
    ]);
  }
  const inMode = (mode: string) => podsWith(few, { mode, part1: { enabled: true } }).includes('part1');
  expect(['whole', 'split', 'both', 'unheard-of'].map(inMode)).toEqual([false, true, true, false]);
});

test('a template that reads more than its text says is found out, and described truly', async () => {
  const chart = await describedChart(
    { a: PLACEMENT, b: { enabled: false, ...PLACEMENT } },
    {
      'a.yaml': deployment('a', ...placedBy('(index $ "Values" "a")')),
      'b.yaml': `{{- if .Values.b.enabled }}\n${deployment('b', ...placedBy('.Values.b'))}{{- end }}`,
      'c.yaml': deployment('c', ...placedBy('.Values.a')),
    },
  );
  expect(chart.description.pods.map(({ values }) => values.tolerations?.path)).toEqual([
    ...['a.tolerations', 'b.tolerations', 'a.tolerations'],
  ]);
});

describe('a switch that renames pods', () => {
  const premium = '{{ ternary "premium-" "" .Values.premium }}';
  const licence = `{{- if .Values.premium }}\n${deployment('licence')}{{- end }}`;

  test('does not double the only pod of a template', async () => {
    const chart = await describedChart(
      { premium: false },
      {
        'oven.yaml': `{{- if or true .Values.premium }}\n${deployment(`${premium}oven`)}{{- end }}`,
        'l.yaml': licence,
      },
    );
    expect([podsWith(chart, {}), podsWith(chart, { premium: true })]).toEqual([['oven'], ['licence', 'oven']]);
  });

  test.each([false, true])('becomes a condition of the pods of a loop, when described with %s', async (given) => {
    const loop = `{{- range .Values.ovens }}\n{{- if or true $.Values.premium }}\n---\n`;
    const ovens = `${loop}${deployment(`${premium.replace('.V', '$.V')}{{ . }}`)}{{- end }}{{- end }}`;
    const chart = await describedChart(
      { premium: false, ovens: ['a', 'b'] },
      { 'ovens.yaml': ovens, 'licence.yaml': licence },
      { premium: given },
    );
    expect(podsWith(chart, { premium: given })).toEqual(given ? ['licence', 'premium-a', 'premium-b'] : ['a', 'b']);
    expect(chart.description.unproved).toBeUndefined();
  });
});

test('a pod whose switch cannot be turned back is still off with the described values', async () => {
  const chart = await describedChart(
    { extra: false, legacy: true },
    {
      'check.yaml': '{{ if eq .Values.extra .Values.legacy }}{{ fail "Choose one." }}{{ end }}',
      'pod.yaml': `{{- if and .Values.extra (not .Values.legacy) }}\n${deployment('extra')}{{- end }}`,
    },
  );
  expect([podsWith(chart, {}), podsWith(chart, { extra: true, legacy: false })]).toEqual([[], ['extra']]);
});
