import { guideBlock, newerNode, switchImports, withoutVersions } from './support';
import { expectSmallCluster, UserProject } from '../support';

const project = new UserProject('python');

beforeAll(() => {
  project.useProgramsIn(newerNode());
  // Compiling every module of the AWS provider would take minutes, and the app imports a few.
  project.env.PIP_COMPILE = 'false';
  project.run('bash', '-ec', guideBlock('pip install'));
  switchImports(project);
});

test('a Python app synthesizes with the wheel and the published packages what it does on CDKTF', () => {
  expect(project.run('venv/bin/pip', 'list')).not.toContain('cdktf');
  expectSmallCluster(project, project.run('venv/bin/python', 'app.py'), withoutVersions);
});

test("the Helm bindings are Python classes, and an add-on's release is of one", () => {
  const script = [
    'import app',
    'from cdktn_schedulable import HelmProvider, Release',
    'print(isinstance(app.metrics.release, Release), isinstance(app.metrics.release.provider, HelmProvider))',
  ];
  expect(project.run('venv/bin/python', '-c', script.join('\n'))).toMatch(/\nTrue True\n$/);
});
