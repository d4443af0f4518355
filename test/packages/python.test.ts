import * as fs from 'node:fs';
import * as path from 'node:path';
import { builtPackage, expectSmallCluster, ROOT, UserProject } from './support';

const project = new UserProject('python');
let printed: string;

beforeAll(() => {
  fs.cpSync(path.join(ROOT, 'test/examples/doc-comments'), project.directory, { recursive: true });
  project.run('python3', '-m', 'venv', 'venv');
  project.run('venv/bin/pip', 'install', '--no-compile', builtPackage('python', '.whl'));
  // One process, since importing the AWS provider takes far longer than running them all.
  printed = project.run('venv/bin/python', '-c', 'import app, run_docstrings');
});

test('a Python app synthesizes with the wheel and the published provider packages', () => {
  expectSmallCluster(project, printed);
});

test('each example is in its docstring as Python that synthesizes', () => {
  const { types } = JSON.parse(fs.readFileSync(path.join(ROOT, '.jsii'), 'utf8'));
  const withExamples = Object.values<any>(types).flatMap(({ name, docs }) => (docs?.example ? name : []));
  expect(withExamples).toContain('Karpenter');
  expect(printed.match(/(?<=^Synthesized )\w+$/gm)?.sort()).toEqual(withExamples.sort());
});
