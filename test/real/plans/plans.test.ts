/** Real Terraform and OpenTofu plan and apply the HCL beside this file, and the command checks what they print. */
import { generateKeyPairSync } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { everyOutput, folderOf, verdictOn } from '../../readers/terraform/files/support';
import { Moto } from '../support/moto';
import { Workspace } from '../support/terraform';
import { scrubbedEnvironment } from '../support/tools';

type Tool = 'terraform' | 'tofu';

const SECRET = 'tenant-hunter2';
const APPS = 'module.shop.module.apps[0]';
const GROUPS = { arm: 'arm64 arch', general: 'amd64' };

let moto: Moto;
let files: Record<Tool, Awaited<ReturnType<typeof filesOf>>>;
beforeAll(async () => {
  moto = await Moto.start();
  const [terraform, tofu] = await Promise.all([filesOf('terraform', 'us-west-2'), filesOf('tofu', 'eu-west-1')]);
  files = { terraform, tofu };
});

/** The files that the tool writes. They lie beside the configuration, from where its chart is found. */
async function filesOf(tool: Tool, region: string) {
  const variable = {
    tenant: { default: SECRET, sensitive: true },
    is_broken: { type: 'bool', default: false },
    has_extras: { type: 'bool', default: true },
  };
  const given = Object.fromEntries(Object.keys(variable).map((name) => [name, `\${var.${name}}`]));
  const workspace = await Workspace.create(
    {
      terraform: { required_providers: { aws: { source: 'hashicorp/aws' } } },
      // No plan calls a cluster, and its address is that of moto all the same.
      provider: { aws: [{ region }], kubernetes: [{ host: moto.url }], helm: [{ kubernetes: { host: moto.url } }] },
      variable,
      module: { shop: { source: path.join(__dirname, 'shop'), ...given } },
    },
    { tool },
  );
  moto.attach(workspace);
  const pathOf = (name: string): string => path.join(workspace.directory, name);
  const saved = (name: string, content: object | string): string => {
    workspace.writeFile(name, content);
    return pathOf(name);
  };
  return {
    healthy: saved('healthy.json', (await workspace.plan()).json),
    broken: saved('broken.json', (await workspace.plan('-var=is_broken=true')).json),
    binary: pathOf('plan.tfplan'),
    log: saved('log.json', (await workspace.run(['apply', '-json', '-auto-approve', '-var=has_extras=false'])).stdout),
    state: saved('state.json', (await workspace.run(['show', '-json'])).stdout),
    stateFile: pathOf('terraform.tfstate'),
  };
}

describe.each(['terraform', 'tofu'] as const)('%s', (tool) => {
  test('a healthy plan has no finding, and only what the apply decides is unknown', async () => {
    const { exitCode, findings, pools, pods } = await verdictOn([files[tool].healthy], scrubbedEnvironment());

    expect([exitCode, findings]).toEqual([0, []]);
    expect(pools).toEqual({ ...GROUPS, batch: 'amd64', late: '(known at apply) late', own: 'amd64 own' });
    expect(pods).toEqual({ coredns: ['batch', 'general'], till: ['arm'], web: ['arm'] });
  });

  test('a broken plan has an error at each address', async () => {
    const { exitCode, findings } = await verdictOn([files[tool].broken], scrubbedEnvironment());

    expect(exitCode).toBe(1);
    expect(findings.sort()).toEqual([
      `error unschedulable ${APPS}.helm_release.till`,
      `error unschedulable ${APPS}.kubernetes_deployment_v1.web`,
    ]);
  });

  test('no format prints the secret that the plan holds', async () => {
    expect(fs.readFileSync(files[tool].broken, 'utf8')).toContain(SECRET);
    expect(await everyOutput([files[tool].broken], scrubbedEnvironment())).not.toContain(SECRET);
  });

  test.each(['state', 'stateFile'] as const)('the %s has the pools that were planned', async (kind) => {
    const { findings, pools, pods } = await verdictOn([files[tool][kind]]);

    expect([findings, pools, pods.coredns]).toEqual([[], GROUPS, ['general']]);
  });

  test.each(['binary', 'log'] as const)('the %s is refused, with the command to run', async (kind) => {
    const { exitCode, messages } = await verdictOn([files[tool][kind]]);

    expect([exitCode, messages]).toEqual([
      2,
      expect.stringMatching(/It is (a plan in|the log).*`terraform show -json/s),
    ]);
  });
});

test('the pools of two OKE clusters in one plan are told apart before either has an OCID', async () => {
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' });
  const account = { tenancy_ocid: 'tenancy', user_ocid: 'user', fingerprint: 'fingerprint', private_key: key };
  const workspace = await Workspace.create(
    {
      terraform: { required_providers: { oci: { source: 'oracle/oci' } } },
      provider: { oci: [{ region: 'us-phoenix-1', ...account }] },
      module: { oke: { source: path.join(__dirname, 'oke') } },
    },
    // The plan makes no call, and the proxy would keep one on loopback.
    { tool: 'tofu', env: { HTTPS_PROXY: moto.url, HTTP_PROXY: moto.url } },
  );
  const spec = { nodeSelector: { 'kubernetes.io/arch': 'arm64' }, containers: [{ name: 'web', image: 'web' }] };
  const folder = folderOf({
    'plan.json': (await workspace.plan()).json,
    'web.json': { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec },
  });

  const [both, north, south] = await Promise.all(
    [[], ['--cluster', 'north'], ['--cluster', 'south']].map((args) => verdictOn([folder, ...args])),
  );

  expect(both).toMatchObject({ exitCode: 2, messages: expect.stringContaining('north, south') });
  expect([north.findings, north.pools]).toEqual([[], { 'north-workers': 'arm64' }]);
  expect([south.exitCode, south.pools]).toEqual([1, { 'south-workers': 'amd64' }]);
});
