import { pathToFileURL } from 'node:url';
import { compile, expectSmallCluster, installWithNpm, ROOT, UserProject } from './support';

// npm clones HEAD, so changes to lib/ must be committed first.
test('npm compiles the library from a git URL, and an app and the command run', () => {
  const project = new UserProject('typescript');
  installWithNpm(project, `git+${pathToFileURL(ROOT)}`);
  compile(project, 'app.ts');
  expectSmallCluster(project, project.run('node', 'app.js'));
  expect(project.run('node_modules/.bin/cdktf-schedulable', '--help')).toContain('describe-chart <chart>');
});
