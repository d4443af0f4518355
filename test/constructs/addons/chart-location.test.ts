import * as fs from 'node:fs';
import * as path from 'node:path';
import { App } from 'cdktf';
import { Construct } from 'constructs';
import { locateChart } from '../../../lib/constructs/addons/chart-location';
import { newStack, temporaryFolder } from '../../support/synth';

const PLAIN = 'apiVersion: v2\nname: app\nversion: 1.10\n';

function locate(content: string | Buffer) {
  const chart = temporaryFolder();
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), content);
  return locateChart(new Construct(newStack(), 'App'), chart);
}

test.each<[string, string | Buffer]>([
  ['plain scalars', PLAIN],
  ['a byte-order mark and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['quotes and comments', `"name": 'app' # note\n'version' : "1.10"\n`],
  ['folded scalars', 'name: >-\n  app\nversion:\n  1.10\n'],
  ['flow style', '{name: app, version: 1.10}'],
  ['an alias and a merge key', 'appVersion: &v 1.10\nversion: *v\n<<: {name: app}\n'],
  ['the same keys in a dependency and in text', `dependencies:\n- name: db\ndescription: "a\nname: b"\n${PLAIN}`],
  ['a second document, which Helm ignores', `${PLAIN}---\nname: [other\n`],
])('a Chart.yaml with %s gives the name and the version as written', (_, content) => {
  expect(locate(content)).toMatchObject({ name: 'app', version: '1.10' });
});

test.each<[string, string, RegExp]>([
  ['a tab', 'name: app\n\tversion: 1\n', /Chart\.yaml:2: It does not parse: .* Correct it\./],
  ['a Markdown fence', `\`\`\`yaml\n${PLAIN}\`\`\`\n`, /Chart\.yaml:1: .*Markdown fence\. Delete it\./],
  ['nothing', '', /Chart\.yaml: it has no name\. Write a line such as `name: my-chart`/],
  ['no version', 'name: app\nversion:\n', /Chart\.yaml: it has no version\. Write a line/],
  ['a list for a version', 'name: app\nversion: [a]\n', /Chart\.yaml: its version must be text, not \["a"\]\. Write/],
])('a Chart.yaml with %s is refused, with the construct, the file and the fix', (_, content, message) => {
  expect(() => locate(content).name).toThrow(new RegExp(`^\\[prod/App\\] .*${message.source}`));
});

test('Chart.yaml is not parsed for a caller that needs only the path', () => {
  const location = locate('name: [');
  expect(location.chart).toMatch(/^assets\//);
  expect(() => location.version).toThrow('It does not parse');
});

test("a chart that holds the app's output folder is refused, directly or through a link", () => {
  const project = temporaryFolder();
  const stack = newStack(new App({ outdir: path.join(project, 'cdktf.out') }));
  const chartIn = (name: string) => {
    fs.mkdirSync(path.join(project, name), { recursive: true });
    fs.writeFileSync(path.join(project, name, 'Chart.yaml'), PLAIN);
    return () => locateChart(new Construct(stack, `App${name}`), path.join(project, name));
  };
  const linked = chartIn('linked');
  fs.symlinkSync('..', path.join(project, 'linked', 'up'));
  expect(chartIn('.')).toThrow("holds the app's output folder");
  expect(linked).toThrow("holds the app's output folder");
  expect(chartIn('cdktf')).not.toThrow();
});
