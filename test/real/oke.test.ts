/** Real Terraform and the real OCI provider's schema. OCI itself is a mock provider: nothing here has an account. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformResource, TerraformStack, TerraformVariable } from 'cdktf';
import {
  Architecture,
  ExistingOkeCluster,
  HelmAddon,
  OciAuth,
  OciProvider,
  OkeAddon,
  TaintEffect,
} from 'cdktf-schedulable';
import { scratchDirectory } from './support/cleanup';
import { ControlPlane } from './support/control-plane';
import { Workspace } from './support/terraform';
import { run, scrubbedEnvironment } from './support/tools';
import { define } from '../../examples/oke/main';
import { boot } from '../constructs/oke/boot';
import { ARM, CLUSTER, DEDICATED, GPU, okeStack, UsersOciProvider, X86 } from '../constructs/oke/support';
import { configOf, newApp, newStack, synthApp } from '../support/synth';

const IMAGES = [
  'Oracle-Linux-8.10-2024.11.30-0-OKE-1.29.10-754',
  'Oracle-Linux-8.10-2024.09.30-0-OKE-1.29.1-1000',
  'Oracle-Linux-8.10-2024.09.30-0-OKE-1.29.1-999',
  'Oracle-Linux-8.9-2024.05.29-0-OKE-1.29.1-707',
  'Oracle-Linux-8.10-aarch64-2024.10.31-0-OKE-1.29.1-748',
  'Oracle-Linux-8.9-aarch64-2024.05.29-0-OKE-1.29.1-707',
  'Oracle-Linux-8.10-aarch64-2024.11.30-0-OKE-1.29.10-754',
  'Oracle-Linux-8.10-Gen2-GPU-2024.10.31-0-OKE-1.29.1-748',
  'Oracle-Linux-8.10-Gen2-GPU-2025.05.19-0-OKE-1.31.1-764',
  'Oracle-Linux-7.9-2025.01.31-0-OKE-1.29.1-760',
  'Oracle-Linux-8.10-2025.06.17-0',
];

const sources = IMAGES.map((name) => ({ source_name: name, image_id: `id-of-${name}`, source_type: 'IMAGE' }));
const MOCK_OCI = { oci: { mock_data: { oci_containerengine_node_pool_option: { defaults: { sources } } } } };

/** Plans under `terraform test`, and returns a reader of the arguments as Terraform evaluated them. */
async function evaluate(stack: TerraformStack) {
  const workspace = await Workspace.create(configOf(stack));
  const events = await workspace.test({ mock_provider: MOCK_OCI, run: { plan: { command: 'plan' } } }, '-verbose');
  const changes: any[] = events.find(({ type }) => type === 'test_plan')!.test_plan.resource_changes;
  return (resource: TerraformResource) => changes.find(({ name }) => name === resource.friendlyUniqueId).change.after;
}

function variable(stack: TerraformStack, name: string, value: unknown) {
  return new TerraformVariable(stack, name, { default: value });
}

const EVERY_PROVIDER_PROP = {
  region: 'us-phoenix-1',
  auth: OciAuth.API_KEY,
  configFileProfile: 'ci',
  tenancyOcid: 'tenancy',
  userOcid: 'user',
  fingerprint: 'fingerprint',
  privateKey: 'key',
  privateKeyPath: 'key.pem',
  privateKeyPassword: 'password',
  ignoreDefinedTags: ['Oracle-Tags.CreatedBy'],
};

test.each([
  ['our provider construct', (stack: TerraformStack) => new OciProvider(stack, 'Oci', EVERY_PROVIDER_PROP)],
  ['a separately declared provider', (stack: TerraformStack) => new UsersOciProvider(stack, 'Oci')],
])('the example validates with %s', async (_name, addProvider) => {
  const app = newApp();
  define(app);
  const stack = app.node.findChild('oke') as TerraformStack;
  stack.node.tryRemoveChild('Oci');
  addProvider(stack);
  expect(await (await Workspace.create(synthApp(app).oke)).validate()).toEqual([]);
});

describe('what Terraform evaluates', () => {
  const HOSTILE = [
    '#!/bin/bash',
    'cp "$0" "$NODE/received"; echo before >> "$NODE/steps"; exit 0',
    `echo "double" 'single' \`back\` $HOME \${HOME} $\${twice} %{if} %s $(rm x) \\n \\\\ \\' é ‘curly’\r`,
    'EOF',
    '\tno newline at the end\\',
  ].join('\n');
  const FROM_TOKEN = `it's "\\" $HOME`;

  const { stack, cluster, addPool } = okeStack({ kubernetesVersion: 'v1.29.1' });
  const pools = {
    x86: addPool('X86', { shape: X86 }),
    arm: addPool('Arm', { shape: ARM, taints: [DEDICATED, { key: 'quiet', effect: TaintEffect.NO_EXECUTE }] }),
    gpu: addPool('Gpu', { shape: GPU, preemptible: true, taints: [DEDICATED] }),
    patch10: addPool('Patch10', { kubernetesVersion: '1.29.10' }),
    linux7: addPool('Linux7', { oracleLinuxVersion: 7 }),
    scripted: addPool('Scripted', {
      taints: [DEDICATED],
      kubeletExtraArgs: ['--eviction-hard=memory.available<5%', `--v=${variable(stack, 'level', 4).numberValue}`],
      preBootstrapScripts: [HOSTILE],
      postBootstrapScripts: [
        `cp "$0" "$NODE/after"; echo after >> "$NODE/steps" # ${variable(stack, 'text', FROM_TOKEN).stringValue}`,
      ],
    }),
    failing: addPool('Failing', { preBootstrapScripts: ['#!/bin/bash -e\n(exit 3)\ntrue'] }),
    tokens: addPool('Tokens', {
      kubernetesVersion: variable(stack, 'release', 'v1.29.10').stringValue,
      availabilityDomains: variable(stack, 'domains', ['Uocm:PHX-AD-1', 'Uocm:PHX-AD-2']).listValue,
      faultDomains: variable(stack, 'faults', ['FAULT-DOMAIN-3']).listValue,
      nsgIds: variable(stack, 'groups', ['nsg']).listValue,
      freeformTags: variable(stack, 'tags', { team: 'db' }).value,
      size: variable(stack, 'size', 3).numberValue,
      ocpus: variable(stack, 'ocpus', 4).numberValue,
      bootVolumeSizeInGbs: variable(stack, 'disk', 100).numberValue,
      maxPods: variable(stack, 'pods', 60).numberValue,
      labels: { team: variable(stack, 'team', 'db').stringValue },
      preemptible: true,
      autoscaled: true,
    }),
  };
  const dns = new OkeAddon(stack, 'Dns', {
    cluster,
    addonName: 'CoreDNS',
    nodeSelector: { team: variable(stack, 'selected', 'db').stringValue },
    configuration: { minReplica: variable(stack, 'replicas', 2).numberValue },
  });

  let argumentsOf: (resource: TerraformResource) => any;
  const pool = (name: keyof typeof pools) => argumentsOf(pools[name].nodePool);
  const userData = (name: keyof typeof pools) => Buffer.from(pool(name).node_metadata.user_data, 'base64').toString();
  beforeAll(async () => void (argumentsOf = await evaluate(stack)));

  test.each([
    ['build 1000 over 999, 8.10 over 8.9, and not 1.29.10', 'x86', '8.10-2024.09.30-0-OKE-1.29.1-1000'],
    ['1.29.10 beside 1.29.1', 'patch10', '8.10-2024.11.30-0-OKE-1.29.10-754'],
    ['the newest for Arm', 'arm', '8.10-aarch64-2024.10.31-0-OKE-1.29.1-748'],
    ['the one with GPU drivers', 'gpu', '8.10-Gen2-GPU-2024.10.31-0-OKE-1.29.1-748'],
    ['of the Oracle Linux asked for', 'linux7', '7.9-2025.01.31-0-OKE-1.29.1-760'],
    ['for a version that is a token', 'tokens', '8.10-2024.11.30-0-OKE-1.29.10-754'],
  ] as const)('the image is %s', (_behaviour, name, image) => {
    expect(pool(name).node_source_details[0].image_id).toBe(`id-of-Oracle-Linux-${image}`);
  });

  test('tokens stay live in a pool and an add-on', () => {
    const placement = { fault_domains: ['FAULT-DOMAIN-3'], preemptible_node_config: [expect.anything()] };
    expect(pool('tokens')).toMatchObject({
      kubernetes_version: 'v1.29.10',
      freeform_tags: { team: 'db' },
      node_shape_config: [{ ocpus: 4, memory_in_gbs: 32 }],
      node_source_details: [{ boot_volume_size_in_gbs: '100' }],
      node_metadata: { 'kubelet-extra-args': '--max-pods=60' },
      initial_node_labels: expect.arrayContaining([{ key: 'team', value: 'db' }]),
      node_config_details: [{ size: 3, nsg_ids: ['nsg'], placement_configs: [placement, placement] }],
    });
    expect(argumentsOf(dns.resource).configurations.slice(0, 2)).toEqual([
      { key: 'minReplica', value: '2' },
      { key: 'nodeSelectors', value: '{"team":"db"}' },
    ]);
  });

  test.each([
    ['arm', '--register-with-taints=arm64=true:NoSchedule,dedicated=db:NoSchedule,quiet:NoExecute'],
    ['gpu', '--register-with-taints=dedicated=db:NoSchedule'],
    ['scripted', '--register-with-taints=dedicated=db:NoSchedule --eviction-hard=memory.available<5% --v=4'],
  ] as const)("the %s pool's bootstrap gets two arguments, as in the metadata", async (name, flags) => {
    expect(await boot(userData(name))).toMatchObject({
      exitCode: 0,
      bootstrapArguments: ['--kubelet-extra-args', flags],
    });
    expect(pool(name).node_metadata['kubelet-extra-args']).toBe(flags);
  });

  test('with no taints the bootstrap runs with no arguments', async () => {
    expect(await boot(userData('x86'))).toMatchObject({ exitCode: 0, bootstrapArguments: [] });
  });

  test("users' scripts arrive byte for byte, and run around the bootstrap after the disk has grown", async () => {
    const node = await boot(userData('scripted'));
    expect(node.steps).toEqual(['growfs -y', 'before', 'bootstrap', 'after']);
    expect(node.read('received')).toBe(HOSTILE);
    expect(node.read('after')!.split('# ')[1]).toBe(FROM_TOKEN);
  });

  test.each([
    ['an image without oci-growfs', { growfs: false }],
    ['a disk that cannot grow', { growfs: 1 }],
    ['a node that has only IPv6', { host: '[fd00:c1::a9fe:a9fe]' }],
  ] as const)('%s still joins', async (_name, options) => {
    expect(await boot(userData('arm'), options)).toMatchObject({
      exitCode: 0,
      steps: expect.arrayContaining(['bootstrap']),
    });
  });

  test.each([
    ['could not download oke_init_script', 'arm', { host: 'nowhere' }],
    ['oke_init_script is empty', 'arm', { answer: '' }],
    ['oke_init_script is not base64', 'arm', { answer: '<html>' }],
    ['preBootstrapScripts[0] exited with 3', 'failing', {}],
  ] as const)('it stops before the bootstrap, and says: %s', async (message, name, options) => {
    expect(await boot(userData(name), options)).toMatchObject({
      exitCode: 1,
      steps: ['growfs -y'],
      stderr: expect.stringContaining(`OKE node start-up failed: ${message}`),
    });
  });

  test('a failed bootstrap is reported, and the later scripts do not run', async () => {
    expect(await boot(userData('scripted'), { bootstrapExit: 9 })).toMatchObject({
      exitCode: 1,
      steps: ['growfs -y', 'before', 'bootstrap'],
      stderr: expect.stringContaining("OKE's bootstrap exited with 9"),
    });
  });

  test.each(['x86', 'arm', 'scripted'] as const)('the user data of the %s pool passes shellcheck', async (name) => {
    const result = await run('shellcheck', ['-'], { input: userData(name), allowFailure: true });
    expect(result).toEqual({ exitCode: 0, stdout: '', stderr: '' });
  });
});

test('a pool keeps its image while Oracle adds and delists images, until its version changes', async () => {
  const { stack, addPool } = okeStack({ kubernetesVersion: 'v1.29.10' });
  const { nodePool } = addPool('Pool', { kubernetesVersion: variable(stack, 'release', 'v1.29.1').stringValue });
  const config = configOf(stack);
  const target = `data.oci_containerengine_node_pool_option.${Object.keys(config.data.oci_containerengine_node_pool_option)}`;
  const step = (command: string, release: string, listed: number[], expected: number) => ({
    command,
    variables: { release },
    override_data: { target, values: { sources: listed.map((index) => sources[index]) } },
    assert: {
      condition: `\${oci_containerengine_node_pool.${nodePool.friendlyUniqueId}.node_source_details[0].image_id == "${sources[expected].image_id}"}`,
      error_message: `The image is not ${IMAGES[expected]}.`,
    },
  });
  const [patch10, newer, older] = [0, 1, 2];
  const events = await (
    await Workspace.create(config)
  ).test({
    mock_provider: { oci: {} },
    run: {
      created: step('apply', 'v1.29.1', [older], older),
      added: step('plan', 'v1.29.1', [older, newer], older),
      delisted: step('plan', 'v1.29.1', [patch10], older),
      upgraded: step('plan', 'v1.29.10', [older, patch10], patch10),
    },
  });
  expect(events.find(({ type }) => type === 'test_summary')!.test_summary.passed).toBe(4);
});

test('plan refuses a missing image, a flag that would split, and metadata past the limit', async () => {
  const { stack, addPool } = okeStack({ kubernetesVersion: 'v1.29.1' });
  addPool('OldPatch', { shape: ARM, kubernetesVersion: 'v1.29.2' });
  addPool('NoImages', { oracleLinuxVersion: 9 });
  addPool('Flag', { kubeletExtraArgs: [`--v=${variable(stack, 'level', '2 --register-node=false').stringValue}`] });
  addPool('Large', { preBootstrapScripts: [variable(stack, 'script', 'é'.repeat(12_000)).stringValue] });

  const { message } = await evaluate(stack).then(
    () => new Error('The plan passed.'),
    (error) => error,
  );
  expect(message.match(/(?<=condition failed: )[^]*?(?=\.\s+[A-Z]|$)/g).sort()).toEqual([
    '[prod/Flag] The value of --v in kubeletExtraArgs would break the line that carries the taints',
    "[prod/Large] The node metadata is past OCI's limit of 32000 bytes",
    '[prod/NoImages] OKE offers no Oracle Linux 9 x86 image for Kubernetes 1.29.1',
    '[prod/OldPatch] OKE offers no Oracle Linux 8 Arm image for Kubernetes 1.29.2',
  ]);
  expect(message).toContain('It has such images for: 1.29.1, 1.29.10. Change kubernetesVersion');
});

test('Helm installs a chart with the token of a stand-in OCI CLI', async () => {
  const { api } = await ControlPlane.start();
  const folder = scratchDirectory('oci-cli');
  const credential = { apiVersion: 'client.authentication.k8s.io/v1beta1', kind: 'ExecCredential' };
  const answer = JSON.stringify({ ...credential, status: { token: api.token } });
  fs.writeFileSync(path.join(folder, 'oci'), `#!/bin/sh\necho "$@" > "$0.arguments"\necho '${answer}'\n`, {
    mode: 0o755,
  });
  const chart = scratchDirectory('chart');
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: empty\nversion: 1.0.0\n');

  const app = newApp();
  const stack = newStack(app);
  new OciProvider(stack, 'Oci');
  const cluster = new ExistingOkeCluster(stack, 'Oke', { ...CLUSTER, cliProfile: 'ci' });
  const architectures = [Architecture.AMD64];
  const { release } = new HelmAddon(stack, 'Chart', { cluster, chart, architectures, pods: [] });
  cluster.acknowledge(cluster, { code: 'unverifiable', reason: 'The test has no nodes.' });
  app.synth();

  const args = ['ce', 'cluster', 'generate-token', '--cluster-id', CLUSTER.clusterId, '--region', 'us-phoenix-1'];
  const content = JSON.stringify({
    clusters: [{ cluster: { server: api.url, 'certificate-authority-data': btoa(api.certificateAuthority) } }],
    users: [{ user: { exec: { command: 'oci', args } } }],
  });
  const env = { PATH: `${folder}${path.delimiter}${scrubbedEnvironment().PATH}` };
  const workspace = await Workspace.create(path.join(app.outdir, 'stacks/prod'), { env });
  const condition = `\${helm_release.${release.friendlyUniqueId}.status == "deployed"}`;
  await workspace.test({
    mock_provider: { oci: { mock_data: { oci_containerengine_cluster_kube_config: { defaults: { content } } } } },
    run: { install: { assert: [{ condition, error_message: 'The release is not deployed.' }] } },
  });
  expect(fs.readFileSync(path.join(folder, 'oci.arguments'), 'utf8')).toBe(`${args.join(' ')} --profile ci\n`);
});

test('the committed bindings are what the installed provider generates', async () => {
  const [root, generated] = [path.resolve(__dirname, '../..'), scratchDirectory('generated')];
  await run(process.execPath, ['--import=tsx', 'scripts/generate-oci-bindings.ts', generated], { cwd: root });
  const read = (folder: string) =>
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]);
  expect(read(generated)).toEqual(read(path.join(root, 'lib/constructs/oke/generated')));
});
