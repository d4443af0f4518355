/** Charts of a few lines, written out and described. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { scratchDirectory } from './cleanup';
import { scrubbedEnvironment } from './tools';
import { runCommand } from '../../../lib/cli/describe-chart/command';
import { readDescription } from '../../../lib/readers/charts/description/read-description';

/** A Deployment, with more lines for its pod's spec. */
export function deployment(name: string, ...lines: string[]) {
  return `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  selector: { matchLabels: { app: x } }
  template:
    metadata:
      labels: { app: x }
    spec:
      containers:
        - name: main
          image: example.test/main:1
${lines.map((line) => `      ${line}\n`).join('')}`;
}

export function placedBy(values: string) {
  return [`tolerations: {{ toJson ${values}.tolerations }}`, `nodeSelector: {{ toJson ${values}.nodeSelector }}`];
}

export async function describedChart(defaults: object, templates: Record<string, string>, given: object = {}) {
  const folder = scratchDirectory('small-chart');
  const [chart, valuesFile, descriptionFile] = ['c', 'given.json', 'c.json'].map((name) => path.join(folder, name));
  fs.mkdirSync(path.join(chart, 'templates'), { recursive: true });
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: c\nversion: 1.0.0\n');
  fs.writeFileSync(path.join(chart, 'values.yaml'), JSON.stringify(defaults));
  fs.writeFileSync(valuesFile, JSON.stringify(given));
  Object.entries(templates).forEach(([name, text]) => fs.writeFileSync(path.join(chart, 'templates', name), text));
  const lines: string[] = [];
  const terminal = { env: scrubbedEnvironment(), print: () => {}, say: (text: string) => lines.push(text) };
  const code = await runCommand(['describe-chart', chart, '-q', '-f', valuesFile, '-o', descriptionFile], terminal);
  const said = lines.join('\n');
  if (!fs.existsSync(descriptionFile)) {
    throw new Error(said);
  }
  const renders = Number(/from (\d+) renders/.exec(said)![1]);
  return { chart, descriptionFile, code, said, renders, description: readDescription(descriptionFile) };
}

export type SmallChart = Awaited<ReturnType<typeof describedChart>>;
