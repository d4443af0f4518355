import * as fs from 'node:fs';
import * as path from 'node:path';
import { newerNode, switchImports, withoutVersions } from './support';
import { examples } from '../../support/examples';
import { builtPackage, compile, expectSmallCluster, installWithNpm, ROOT, terraformIn, UserProject } from '../support';

/** Synthesizes each example into a folder of its name. */
const SYNTH_ALL = `
  const { App } = require('cdktn');
  for (const { name, folder, context } of JSON.parse(process.argv[1])) {
    const app = new App({ outdir: name + '.out', stackTraces: false, context });
    require('./examples/' + folder + '/main.js').define(app);
    app.synth();
  }`;

const project = new UserProject('typescript');
const installed = path.join(project.directory, 'node_modules/cdktn-schedulable');
const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), 'utf8');

beforeAll(() => {
  project.useProgramsIn(newerNode());
  ['examples', 'cdktf.json'].forEach((name) => project.copy(name));
  switchImports(project);
  installWithNpm(project, builtPackage('cdktn/js', '.tgz'));
  const [, readme] = /^```ts\n(.*?)^```$/ms.exec(read(installed, 'README.md'))!;
  fs.writeFileSync(path.join(project.directory, 'readme.ts'), readme);
  compile(project, 'app.ts', 'readme.ts', ...new Set(examples.map(({ folder }) => `examples/${folder}/main.ts`)));
});

test('it installs on Node 22 or later, with neither CDKTF nor prebuilt Helm bindings', () => {
  expect(Number(project.run('node', '--print', 'parseInt(process.versions.node)'))).toBeGreaterThanOrEqual(22);
  const { packages } = JSON.parse(read(project.directory, 'package-lock.json'));
  expect(Object.keys(packages).filter((folder) => /cdkt[fn][^/]*$|@cdkt[fn]\/[^/]+$/.test(folder))).toEqual(
    ['@cdktn/provider-aws', 'cdktn', 'cdktn-schedulable'].map((name) => `node_modules/${name}`),
  );
});

test('the TypeScript example synthesizes what it does on CDKTF', () => {
  expectSmallCluster(project, project.run('node', 'app.js'), withoutVersions);
  expect(project.stack('eks').terraform.required_providers.helm.version).toBe('>= 3.1.1, < 4.0.0');
});

test("the README's example synthesizes", () => {
  project.run('node', 'readme.js');
  expect(Object.keys(project.stack('prod').resource.helm_release)).toHaveLength(1);
});

describe('the Terraform and the reports are those of CDKTF', () => {
  beforeAll(() => project.run('node', '--eval', SYNTH_ALL, JSON.stringify(examples)));

  function outputIn(outdir: string): object {
    const stacks = path.join(outdir, 'stacks');
    const files = fs.readdirSync(stacks, { recursive: true, encoding: 'utf8' }).sort();
    const reports = files.filter((file) => /scheduling-report.*\.json$/.test(file));
    const { stacks: listed } = JSON.parse(read(outdir, 'manifest.json'));
    return {
      files,
      terraform: fs.readdirSync(stacks).map((name) => withoutVersions(terraformIn(path.join(stacks, name)))),
      dependencies: Object.values<any>(listed).map(({ dependencies }) => dependencies),
      // A report names files from the working directory, and the command by the package's name.
      reports: reports.map((file) =>
        JSON.parse(read(stacks, file).replaceAll('cdktn-schedulable ', 'cdktf-schedulable ')),
      ),
    };
  }

  test.each(examples)('in the example $name', ({ name, synth }) => {
    expect(outputIn(path.join(project.directory, `${name}.out`))).toEqual(outputIn(synth().app.outdir));
  });
});

test('the command has the name of the package, and reads what CDK Terrain synthesized', () => {
  const command = (...args: string[]) => project.run('node_modules/.bin/cdktn-schedulable', ...args);
  expect(command('--help')).toContain('Usage: cdktn-schedulable <command>');
  const { runs } = JSON.parse(command('check', 'eks.out', '--partial', '--format', 'sarif'));
  expect(runs[0].tool.driver.name).toBe('cdktf-schedulable');
});

test('the command reads a chart description, an image lock and a baseline of cdktf-schedulable alike', () => {
  const write = (file: string, json: object) =>
    fs.writeFileSync(path.join(project.directory, file), JSON.stringify(json));
  project.copy('data/charts/metrics-server.json', 'stored/metrics-server.json');
  project.copy('examples/check/cluster.yaml', 'stored/cluster.yaml');
  write('stored/release.json', {
    apiVersion: 'helm.cattle.io/v1',
    kind: 'HelmChart',
    metadata: { name: 'metrics-server', namespace: 'kube-system' },
    spec: { chart: 'metrics-server', repo: 'https://charts.example.com', version: '3.0.0' },
  });
  write('lock.json', { formatVersion: 1, images: { 'example.com/web:1': { platforms: ['linux/amd64'] } } });
  const check = ['check', 'stored', '--image-lock', 'lock.json', '--format', 'json'];
  const before = JSON.parse(project.run(`${ROOT}/node_modules/.bin/tsx`, `${ROOT}/lib/cli/main.ts`, ...check));
  write('baseline.json', before);

  const after = JSON.parse(project.run('node_modules/.bin/cdktn-schedulable', ...check, '--baseline', 'baseline.json'));
  // Each fix names the command, so no message is the same.
  const commandsIn = (findings: any[]) => findings.map(({ fix }) => /cdkt.-schedulable [\w-]+/.exec(fix)?.[0]);
  expect([before.findings, after.changes.unchanged].map(commandsIn)).toEqual([
    ['cdktf-schedulable describe-chart', 'cdktf-schedulable lock-images'],
    ['cdktn-schedulable describe-chart', 'cdktn-schedulable lock-images'],
  ]);
  expect([after.findings, after.changes.fixed]).toEqual([[], []]);
});

test("the old name is left only where users have it deployed or stored, and in the repository's address", () => {
  const build = path.join(installed, 'build');
  const files = fs.readdirSync(build, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.js'));
  // The bundle breaks long strings over lines.
  const texts = files.map((file) => read(build, file).replaceAll('\\\n', ''));
  const found = texts.flatMap((text) => text.match(/cdktf-schedulable[\w/-]*/g) ?? []);
  expect([...new Set(found)].sort()).toEqual([
    // The tool's name in SARIF, and the start of a temporary folder's.
    'cdktf-schedulable',
    'cdktf-schedulable-',
    'cdktf-schedulable-part',
    'cdktf-schedulable/cdktf-schedulable',
    'cdktf-schedulable/pool',
  ]);
});

test('an app from CDKTF is refused with the package to install', () => {
  project.copy('node_modules/cdktf', 'old/cdktf');
  const script = `
    const { App, TerraformStack } = require('./old/cdktf');
    new (require('cdktn-schedulable').ExistingCluster)(new TerraformStack(new App(), 'prod'), 'Cluster', {});`;
  expect(() => project.run('node', '--eval', script)).toThrow(/The app is from cdktf.*Install cdktf-schedulable/);
});

test('cdktf-schedulable refuses an app from CDK Terrain with the package to install', () => {
  const script = `
    const { App, TerraformStack } = require('cdktn');
    new (require(process.argv[1]).ExistingCluster)(new TerraformStack(new App(), 'prod'), 'Cluster', {});`;
  expect(() => project.run('node', '--eval', script, path.join(ROOT, '.bundle'))).toThrow(
    /The app is from cdktn.*Install cdktn-schedulable/,
  );
});

test("a provider's bindings for CDKTF fail with the words that the guide quotes", () => {
  const script = `
    const { App, TerraformStack } = require('cdktn');
    const app = new App();
    new (require(process.argv[1]).HelmProvider)(new TerraformStack(app, 'prod'), 'Helm');
    app.synth();`;
  const bindings = path.join(ROOT, 'node_modules/@cdktf/provider-helm/lib/provider');
  const [, quoted] = /If it fails with `(.*?)`/.exec(read(ROOT, 'docs/cdk-terrain.md'))!;
  expect(() => project.run('node', '--eval', script, bindings)).toThrow(quoted);
});

test('the tarball holds the library, its data and its manual, and no sources or tools', () => {
  const shipped = ['.jsii', 'LICENSE', 'README.md', 'build', 'charts', 'data', 'docs', 'node_modules', 'package.json'];
  expect(fs.readdirSync(installed).filter((name) => name !== '.jsii.tabl.json')).toEqual(shipped);
});
