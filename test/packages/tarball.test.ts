import * as fs from 'node:fs';
import * as path from 'node:path';
import { builtPackage, compile, expectSmallCluster, installWithNpm, ROOT, UserProject } from './support';

const project = new UserProject('typescript');
const installed = path.join(project.directory, 'node_modules/cdktf-schedulable');

beforeAll(() => installWithNpm(project, builtPackage('js', '.tgz')));

test('a TypeScript app compiles against the tarball and synthesizes', () => {
  compile(project, 'app.ts');
  expectSmallCluster(project, project.run('node', 'app.js'));
});

test('the tarball holds the library, its data and its manual, and no sources or tools', () => {
  const shipped = ['.jsii', 'LICENSE', 'README.md', 'build', 'charts', 'data', 'docs', 'node_modules', 'package.json'];
  // The Python, Java and Go packages of a release are built from the tarball, and take their examples from this file.
  const translations = '.jsii.tabl.json';
  expect(fs.readdirSync(installed).filter((name) => name !== 'API.md')).toEqual([...shipped, translations].sort());
});

test.each(['charts', 'data'])('the tarball holds every file of %s/', (folder) => {
  const filesUnder = (root: string) => fs.readdirSync(path.join(root, folder), { recursive: true }).sort();
  expect(filesUnder(installed)).toEqual(filesUnder(ROOT));
});

test('the tarball holds, byte for byte, the bundle that the tests run', () => {
  const tested = path.join(ROOT, '.bundle');
  const files = fs.readdirSync(tested, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.js'));
  const isShipped = (file: string) =>
    fs.readFileSync(path.join(tested, file)).equals(fs.readFileSync(path.join(installed, 'build', file)));
  expect(files).toContain('index.js');
  expect(files.filter((file) => !isShipped(file))).toEqual([]);
});

test('the cdktf-schedulable command runs', () => {
  expect(project.run('node_modules/.bin/cdktf-schedulable', '--help')).toContain('describe-chart <chart>');
});

test('an ES module imports the bundle by name, and loads no provider binding until it uses one', () => {
  const script = `
    import { createRequire } from 'node:module';
    import { Karpenter } from 'cdktf-schedulable';
    const loaded = Object.keys(createRequire(process.cwd() + '/').cache).filter((file) => file.includes('@cdktf'));
    console.log(Karpenter.name, loaded.length);`;
  expect(project.run('node', '--input-type=module', '--eval', script)).toBe('Karpenter 0\n');
});
