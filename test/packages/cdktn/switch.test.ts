/** Follows docs/cdk-terrain.md with the main example, from a deployed CDKTF app to the `cdktn` command. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { condaPackage, guideBlock, newerNode, switchImports, withoutVersions } from './support';
import { scratchDirectory } from '../../real/support/cleanup';
import { Moto } from '../../real/support/moto';
import { Releases } from '../../real/support/releases';
import { Workspace } from '../../real/support/terraform';
import { installedFile, run, toolPath } from '../../real/support/tools';
import { builtPackage, compile, installWithNpm, terraformIn, UserProject } from '../support';

const MAIN = 'examples/eks/main.ts';
const APP = ['node', 'examples/eks/main.js'] as const;
const NEWER_AWS = '6.46.0';

const project = new UserProject('typescript');
const inProject = (file: string) => path.join(project.directory, file);

/** By framework, the folders of the stack as it is, with the guide's hold on the provider, and with a newer provider. */
const stacks = { cdktf: {}, cdktn: {} } as Record<string, Record<string, string>>;

/** Synthesizes the main example with one more line in its stack. Returns a copy of the stack's folder. */
function synthWith(line: string, ...command: [string, ...string[]]): string {
  const source = fs.readFileSync(inProject(MAIN), 'utf8');
  fs.writeFileSync(inProject(MAIN), source.replace('  const network =', `${line}$&`));
  compile(project, MAIN);
  fs.writeFileSync(inProject(MAIN), source);
  fs.rmSync(inProject('cdktf.out'), { recursive: true, force: true });
  project.run(...command);
  const copy = scratchDirectory('stack');
  fs.cpSync(project.stackFolder('eks'), copy, { recursive: true });
  return copy;
}

function writeConfig(more: object): void {
  const config = { language: 'typescript', app: APP.join(' '), projectId: 'switch', sendCrashReports: 'false' };
  fs.writeFileSync(inProject('cdktf.json'), JSON.stringify({ ...config, ...more }));
}

beforeAll(() => {
  project.useProgramsIn(newerNode());
  Object.assign(project.env, {
    TERRAFORM_BINARY_NAME: toolPath('terraform'),
    TF_CLI_CONFIG_FILE: installedFile('mirror.tfrc'),
    CDKTF_HOME: scratchDirectory('home'),
  });
  project.copy('examples/eks');
  writeConfig({ context: { bootstrapMode: true } });
  installWithNpm(project, builtPackage('js', '.tgz'));
  stacks.cdktf = { plain: synthWith('', ...APP), newer: synthWith(guideBlock(NEWER_AWS), ...APP) };

  project.run('bash', '-ec', guideBlock('npm uninstall'));
  switchImports(project);
  const cli = ['node_modules/.bin/cdktn', 'synth'] as const;
  stacks.cdktn = {
    plain: synthWith('', ...cli),
    held: synthWith(guideBlock('6.25.0'), ...cli),
    newer: synthWith(guideBlock(NEWER_AWS), ...cli),
  };
});

test('the cdktn command synthesizes the Terraform of CDKTF, but for provider versions', () => {
  expect(fs.existsSync(inProject('node_modules/cdktf'))).toBe(false);
  const [before, after] = [stacks.cdktf.plain, stacks.cdktn.plain].map(terraformIn);
  expect(after.terraform.required_providers).not.toEqual(before.terraform.required_providers);
  expect(withoutVersions(after)).toEqual(withoutVersions(before));
});

test('the cdktn command prints each warning once', () => {
  const script = `
    const { App, TerraformStack } = require('cdktn');
    const { ExistingCluster, HelmAddon } = require('cdktn-schedulable');
    const app = new App();
    const stack = new TerraformStack(app, 'prod');
    const cluster = new ExistingCluster(stack, 'Cluster', { kubeconfigPath: 'config' });
    const pods = [{ name: 'shop', tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' }];
    new HelmAddon(stack, 'Shop', { cluster, chart: 'shop', architectures: ['amd64'], pods });
    app.synth();`;
  fs.writeFileSync(inProject('warns.js'), script);
  const printed = project.run('bash', '-c', "node_modules/.bin/cdktn synth --app 'node warns.js' 2>&1");
  expect(printed.match(/unverifiable: Deployment shop/g)).toHaveLength(1);
});

test("the props helmProvider and release take the bindings of `cdktn get`, whose version is then the stack's", () => {
  const script = `
    import { App, TerraformStack } from 'cdktn';
    import { ExistingCluster, ExistingNodePool, ExistingRelease, Keda, MetricsServer } from 'cdktn-schedulable';
    import { Architecture } from 'cdktn-schedulable';
    import { HelmProvider } from './.gen/providers/helm/provider';
    import { Release } from './.gen/providers/helm/release';
    const app = new App();
    const stack = new TerraformStack(app, 'own');
    const helmProvider = new HelmProvider(stack, 'Helm', { kubernetes: { configPath: 'config' } });
    const cluster = new ExistingCluster(stack, 'Cluster', { kubeconfigPath: 'config' });
    new ExistingNodePool(stack, 'Pool', { cluster, architecture: Architecture.AMD64, size: 2 });
    new Keda(stack, 'Keda', { cluster, helmProvider });
    new MetricsServer(stack, 'Metrics', { cluster });
    const release = new Release(stack, 'Dns', { name: 'external-dns', chart: 'external-dns' });
    const descriptionFile = 'node_modules/cdktn-schedulable/data/charts/external-dns.json';
    new ExistingRelease(stack, 'Checked', { cluster, release, descriptionFile });
    app.synth();
    console.log(cluster.check().toText());`;
  fs.writeFileSync(inProject('own.ts'), script);
  writeConfig({ terraformProviders: ['hashicorp/helm@3.1.1'] });
  project.run('node_modules/.bin/cdktn', 'get');
  compile(project, 'own.ts');
  expect(project.run('node', 'own.js')).toContain('Deployment external-dns');

  const { terraform, resource } = project.stack('own');
  expect(terraform.required_providers.helm).toEqual({ source: 'hashicorp/helm', version: '3.1.1' });
  expect(Object.values<any>(resource.helm_release).map(({ name, provider }) => [name, provider])).toEqual([
    ['external-dns', undefined],
    ['keda', 'helm'],
    ['metrics-server', 'helm.cluster_own_Cluster'],
  ]);
});

test('after the switch, what CDKTF applied plans no change', async () => {
  const [workspace, moto, releases] = await Promise.all([
    Workspace.create(stacks.cdktf.plain),
    Moto.start(),
    Releases.start(),
  ]);
  moto.attach(workspace);
  releases.attach(workspace);
  await workspace.apply('-parallelism=50');

  await workspace.replaceConfig(stacks.cdktn.held);
  const { changes, json } = await workspace.plan();
  expect(json.resource_changes.filter(({ type }: any) => type === 'helm_release')).toHaveLength(8);
  expect(changes).toEqual([]);
});

describe('a newer AWS provider', () => {
  let plugins: string[];
  beforeAll(() => {
    const newer = path.join(condaPackage(`terraform-provider-aws=${NEWER_AWS}`), 'plugins');
    plugins = [newer, installedFile('mirror')].map((folder) => `-plugin-dir=${folder}`);
  });

  test.each(['cdktf', 'cdktn'])('is installed, and finds the main example of %s valid', async (framework) => {
    const terraform = async (...args: string[]) =>
      (await run('terraform', args, { cwd: stacks[framework].newer })).stdout;
    expect(await terraform('init', '-upgrade', '-no-color', ...plugins)).toContain(`hashicorp/aws v${NEWER_AWS}`);
    expect(JSON.parse(await terraform('validate', '-json'))).toMatchObject({ valid: true, diagnostics: [] });
  });
});
