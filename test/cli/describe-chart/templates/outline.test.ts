import fc from 'fast-check';
import { waysTo } from '../../../../lib/cli/describe-chart/components/switches';
import { Outline } from '../../../../lib/cli/describe-chart/templates/outline';

const POD = '\nkind: Pod\n';

function outlineOf(text: string, scope: string[] = []) {
  const templates = [{ source: 'c/templates/t.yaml', text, scope, guards: [] }];
  return new Outline({ name: 'c', version: '1', defaults: {}, templates });
}

function ways(text: string, scope?: string[]) {
  return waysTo(true, outlineOf(text, scope).podSites[0].guard, {}).map((way) =>
    way.map(({ path, equals, negated }) => `${path}${negated ? '!=' : '='}${equals}`).join(' '),
  );
}

test.each([
  [`{{- if and .Values.a (not .Values.b) -}}${POD}{{ end }}`, ['a=true b=false']],
  [`{{ if or .Values.a .Values.b }}${POD}{{ end }}`, ['a=true', 'a=false b=true']],
  [`{{ if .Values.a }}{{ else if eq .Values.m "x" }}${POD}{{ end }}`, ['a=false m=x']],
  [`{{ if eq .Values.m "x" }}{{ else }}${POD}{{ end }}`, ['m!=x']],
  [`{{ if .Values.a }}{{ end }}${POD}`, ['']],
  [`{{ with .Values.a }}{{ if .on }}${POD}{{ end }}{{ end }}`, ['a=true a.on=true']],
  [`{{ $c := index .Values "a-b" "c.d" }}{{ if $c.on }}${POD}{{ end }}`, ['a-b.c\\.d.on=true']],
  [`{{ if (.Values.a).on | default false }}${POD}{{ end }}`, ['a.on=true']],
  [`{{ if dig "a" "on" false .Values }}${POD}{{ end }}`, ['a.on=true']],
  [`{{ if has .Values.m (list "x" "y") }}${POD}{{ end }}`, ['m=x', 'm=y']],
  [`{{/* {{ if .Values.no }} */}}{{ print "}}{{ if .Values.no }}" }}${POD}`, ['']],
  [
    `{{ define "p" }}{{ if .Values.b }}${POD}{{ end }}{{ end }}{{ if .Values.a }}{{ include "p" . }}{{ end }}`,
    ['a=true b=true'],
  ],
  ['kind: {{ .Values.kind }}\ncontainers:', ['kind=Deployment', 'kind=DaemonSet', 'kind=StatefulSet']],
])('the ways to render %j are %j', (template, expected) => {
  expect(ways(template)).toEqual(expected);
  expect(ways(template.replace(/\n/g, '\r\n'))).toEqual(expected);
});

test("a subchart's values are under its key, and its globals are not", () => {
  expect(ways(`{{ if and .Values.a .Values.global.b }}${POD}{{ end }}`, ['sub'])).toEqual(['sub.a=true global.b=true']);
});

test('no template makes the outline throw or loop', () => {
  const pieces = [
    '{{',
    '}}',
    ' if ',
    ' else ',
    ' end ',
    ' with ',
    '(',
    ')',
    '|',
    '"',
    '.Values',
    '.a',
    '.',
    '$x',
    ' := ',
  ];
  const whole = [
    POD,
    '{{ define "h" }}',
    '{{ include "h" . }}',
    '{{ end }}',
    '{{ if not }}',
    '{{ if index .Values "" }}',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, ...whole), { maxLength: 40, size: 'max' }), (parts) => {
      const outline = outlineOf(parts.join(''));
      outline.podSites.forEach((site) => waysTo(true, site.guard, {}));
      expect(outline.pathsRead()).not.toContain('');
    }),
    { seed: 7, numRuns: 500 },
  );
});
