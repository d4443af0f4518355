/** The time of the Python example, on CDKTF and on CDK Terrain, each installed from its wheel as a user would. */
import { strict as assert } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { median } from './measure';
import { atMost } from './tables';
import { newerNode, switchImports, withoutVersions } from '../test/packages/cdktn/support';
import { builtPackage, ROOT, UserProject } from '../test/packages/support';

export function benchPython(_folder: string, rounds: number): void {
  console.log('Building and installing both wheels.');
  for (const task of ['package:python', 'package:cdktn']) {
    execFileSync('npx', ['projen', task], { cwd: ROOT, stdio: 'pipe' });
  }
  const node = newerNode();
  const projects = [installed('python', node), installed('cdktn/python', node)];
  switchImports(projects[1]);

  // The two take turns. In the first round, which does not count, Python compiles the modules and jsii unpacks its packages.
  const runs = Array.from({ length: rounds + 1 }, () => projects.map(millisecondsOf)).slice(1);
  const [before, after] = projects.map((project) => ['eks', 'oke'].map((id) => withoutVersions(project.stack(id))));
  assert.deepEqual(after, before, 'The two apps must write the same Terraform.');

  const versions = ['venv/bin/python', 'node'].map((program) => projects[0].run(program, '--version').trim());
  console.log(`Both run on ${versions.join(' and Node ')}.`);
  const [cdktf, cdktn] = projects.map((_, index) => median(runs.map((round) => round[index])));
  console.table({
    'Python on CDKTF': { milliseconds: Math.round(cdktf) },
    'Python on CDK Terrain': { milliseconds: Math.round(cdktn) },
  });
  console.table({ 'time on CDK Terrain, against CDKTF': { ...atMost(1 / 3, cdktn / cdktf), target: '<= 1/3' } });
}

function installed(target: string, node: string): UserProject {
  const project = new UserProject('python');
  project.useProgramsIn(node);
  // Without its bytecode, CDKTF's AWS provider would be compiled again in every round.
  project.env.PYTHONDONTWRITEBYTECODE = '';
  project.run('python3', '-m', 'venv', 'venv');
  project.run('venv/bin/pip', 'install', '--no-compile', builtPackage(target, '.whl'));
  return project;
}

function millisecondsOf(project: UserProject): number {
  const start = performance.now();
  project.run('venv/bin/python', 'app.py');
  return performance.now() - start;
}
