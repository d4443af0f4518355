/** Real Terraform evaluates each pool's user data. Python's MIME, YAML and TOML parsers and bash read it back. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Lazy, Token } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  IpFamily,
  MachineImage,
  OsFamily,
  PodAddressing,
  StartupTaint,
  TaintEffect,
} from 'cdktf-schedulable';
import * as fc from 'fast-check';
import { AUTHORITY, customImage, ENDPOINT, newCluster, VariableCluster } from '../../constructs/eks/nodes/support';
import { configOf } from '../../support/synth';
import { scratchDirectory } from '../support/cleanup';
import { Workspace } from '../support/terraform';
import { run } from '../support/tools';

const { AL2, AL2023, BOTTLEROCKET, UBUNTU } = OsFamily;

const READER = `
import base64, email, json, sys, tomllib, yaml

def read_part(part):
    body = part.get_payload(decode=True)
    if part.get_content_type() == 'application/node.eks.aws':
        return {'config': yaml.safe_load(body)}
    assert part.get_content_type() == 'text/x-shellscript'
    return {'script': body.decode('ascii')}

def read(data):
    if not data.startswith(b'MIME-Version'):
        return tomllib.loads(data.decode())
    message = email.message_from_bytes(data)
    assert not any(part.defects for part in message.walk())
    return [read_part(part) for part in message.get_payload()]

json.dump({name: read(base64.b64decode(data)) for name, data in json.load(sys.stdin).items()}, sys.stdout)
`;

const HAZARDS = [
  ...['${x}', '$${x}', '%{ if }', '$(id)', '`id`', '\\', '\\n', '"', "'", '\n', '\r\n', '\t', '\0', '\x7f', '\x85'],
  ...['\n--cdktf-schedulable-part\n', '\n--cdktf-schedulable-part--', ': #', '\u2028', '\ufeff', 'e\u0301', '\u0301'],
  ...['\u212b', '\u{2f800}', '\u{1f600}', 'true', '1e3'],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...HAZARDS), fc.string(), fc.string({ unit: 'binary', maxLength: 4 })), {
    maxLength: 8,
  })
  .map((pieces) => pieces.join(''));
const TEXTS = [...HAZARDS, ...fc.sample(text, { seed: 5, numRuns: 153 })];
const BATCHES = Array.from({ length: TEXTS.length / 20 }, (_, index) => TEXTS.slice(index * 20, index * 20 + 20));

/** What a token stands for. It ends in a letter that would combine with an accent after it. */
const VALUE = 'it\'s "$HOME" \\ <é> \n--cdktf-schedulable-part\ne';

/** cat prints the very script that it is asked to run. */
const printing = (body: string) => `#!/bin/cat\n${body}`;

const LABELS = 'example.com/team=ml,cdktf-schedulable/pool=POOL,eks.amazonaws.com/capacityType=ON_DEMAND';
const TAINTS = 'arm64=true:NoSchedule,db:NoSchedule,db=a:NoExecute,node.cilium.io/agent-not-ready=true:NoExecute';
const flagsOf = (pool: string) => [`--node-labels=${LABELS.replace('POOL', pool)}`, `--register-with-taints=${TAINTS}`];

let read: Record<string, any>;

beforeAll(async () => {
  const v4 = newCluster({ kubernetesVersion: '1.32' });
  const v6 = new VariableCluster(v4.stack, 'Six', {
    kubernetesVersion: '1.32',
    ipFamily: IpFamily.IPV6,
    podAddressing: PodAddressing.PREFIXES,
  });
  const pools: ArchAwareNodePool[] = [];
  for (const [name, cluster] of Object.entries({ v4, v6 })) {
    for (const family of [AL2023, BOTTLEROCKET, AL2, UBUNTU]) {
      const props = {
        image: customImage(family, Architecture.ARM64),
        instanceTypes: ['m7g.large'],
        labels: { 'example.com/team': cluster.variable('ml') },
        taints: [
          { key: 'db', effect: TaintEffect.NO_SCHEDULE },
          { key: 'db', value: 'a', effect: TaintEffect.NO_EXECUTE },
        ],
        startupTaints: [StartupTaint.CILIUM],
        ...(family !== BOTTLEROCKET && { scripts: [printing('first')], kubeletFlags: ['--v=2'] }),
      };
      pools.push(cluster.pool(props, `${family.toLowerCase()}-${name}`));
    }
  }

  const [maxPods, list, token] = [v4.variable(20), v4.variable(['a"b', 'c']), v4.variable(VALUE)];
  const document = { list, count: maxPods, text: `-${maxPods}.`, lazy: Lazy.stringValue({ produce: () => '"${x}"' }) };
  const nested = { tables: [{ 'a.b': [token], on: false }], empty: {}, any: Token.asAny(maxPods) };
  const bottlerocket = MachineImage.eksOptimized(BOTTLEROCKET);
  pools.push(
    v4.pool({ maxPods, kubeletConfig: { ...document, nested } }, 'stock-al2023'),
    v4.pool({ maxPods, bottlerocketSettings: { ...document, nested }, image: bottlerocket }, 'stock-bottlerocket'),
  );

  BATCHES.forEach((texts, index) => {
    const values = { texts, keys: keysOf(texts), mixed: texts.map((each) => token + each) };
    pools.push(
      v4.pool({ image: customImage(), scripts: texts.map(printing), kubeletConfig: values }, `yaml-${index}`),
      v4.pool({ image: customImage(AL2), scripts: values.mixed.map(printing) }, `shell-${index}`),
      v4.pool({ image: customImage(BOTTLEROCKET), bottlerocketSettings: values }, `toml-${index}`),
    );
  });

  const { variable, resource } = configOf(v4.stack);
  const output = Object.fromEntries(
    pools.map((pool) => [
      pool.poolName,
      { value: resource.aws_launch_template[pool.launchTemplate.friendlyUniqueId].user_data },
    ]),
  );
  const kept = Object.entries(resource.terraform_data).filter(([id]) => id.includes('_UserData_'));
  const workspace = await Workspace.create({
    variable,
    output,
    resource: { terraform_data: Object.fromEntries(kept) },
  });
  await workspace.apply();
  read = JSON.parse((await run('python', ['-c', READER], { input: JSON.stringify(await workspace.outputs()) })).stdout);
});

function keysOf(texts: string[]) {
  return Object.fromEntries(texts.map((each) => [`k${each}`, 1]));
}

function writeScript(script: string) {
  const file = path.join(scratchDirectory('user-data'), 'part-001');
  fs.writeFileSync(file, script, { mode: 0o700 });
  return file;
}

async function outputsOf(parts: Array<{ script: string }>) {
  const outputs = [];
  for (const { script } of parts) {
    outputs.push((await run(writeScript(script), [])).stdout);
  }
  return outputs;
}

/** Runs the script with a function in place of the image's bootstrap. */
async function bootstrapArguments(script: string) {
  const fake = 'function /etc/eks/bootstrap.sh { printf "%s\\0" "$@"; }; source "$0"';
  return (await run('/bin/bash', ['-c', fake, writeScript(script)])).stdout.split('\0').slice(0, -1);
}

describe.each([
  ['v4', '172.28.4.0/22', '172.28.4.10', 29],
  ['v6', 'fd30:1c53:5f8a::/108', 'fd30:1c53:5f8a::a', 110],
])('a custom image in an IP%s cluster', (name, cidr, dns, maxPods) => {
  test('AL2023 gets a whole NodeConfig', () => {
    const spec = {
      cluster: { name: 'prod', apiServerEndpoint: ENDPOINT, certificateAuthority: AUTHORITY, cidr },
      kubelet: { config: { maxPods }, flags: [...flagsOf(`al2023-${name}`), '--v=2'] },
    };
    expect(read[`al2023-${name}`]).toEqual([
      { config: { apiVersion: 'node.eks.aws/v1alpha1', kind: 'NodeConfig', spec } },
      { script: printing('first') },
    ]);
  });

  test('Bottlerocket gets its settings', () => {
    expect(read[`bottlerocket-${name}`].settings).toEqual({
      kubernetes: {
        'cluster-name': 'prod',
        'api-server': ENDPOINT,
        'cluster-certificate': AUTHORITY,
        'cluster-dns-ip': dns,
        'max-pods': maxPods,
        'node-labels': {
          'example.com/team': 'ml',
          'cdktf-schedulable/pool': `bottlerocket-${name}`,
          'eks.amazonaws.com/capacityType': 'ON_DEMAND',
        },
        'node-taints': {
          arm64: ['true:NoSchedule'],
          db: [':NoSchedule', 'a:NoExecute'],
          'node.cilium.io/agent-not-ready': ['true:NoExecute'],
        },
      },
    });
  });

  test.each([AL2, UBUNTU])("%s calls bootstrap.sh after the user's script", async (family) => {
    const pool = `${family.toLowerCase()}-${name}`;
    const [first, last] = read[pool];
    expect(first.script).toBe(printing('first'));
    expect(await bootstrapArguments(last.script)).toEqual([
      ...['prod', '--apiserver-endpoint', ENDPOINT, '--b64-cluster-ca', AUTHORITY, '--ip-family', `ip${name}`],
      ...(name === 'v6' ? ['--service-ipv6-cidr', cidr] : []),
      ...['--dns-cluster-ip', dns, '--use-max-pods', 'false'],
      ...['--kubelet-extra-args', [...flagsOf(pool), `--max-pods=${maxPods}`, '--v=2'].join(' ')],
    ]);
  });
});

describe("EKS's own image gets only what the user added, with tokens of every kind", () => {
  const nested = { tables: [{ 'a.b': [VALUE], on: false }], empty: {}, any: 20 };
  const document = { list: ['a"b', 'c'], count: 20, text: '-20.', lazy: '"${x}"', nested };

  test(`on ${AL2023}`, () => {
    expect(read['stock-al2023'].map(({ config }: any) => config.spec)).toEqual([
      { kubelet: { config: { ...document, maxPods: 20 }, flags: ['--max-pods=20'] } },
    ]);
  });

  test(`on ${BOTTLEROCKET}`, () => {
    expect(read['stock-bottlerocket'].settings).toEqual({ ...document, kubernetes: { 'max-pods': 20 } });
  });
});

describe('any text survives byte for byte', () => {
  test('in YAML and TOML, as a value, as a key and beside a token', () => {
    BATCHES.forEach((texts, index) => {
      const values = { texts, keys: keysOf(texts), mixed: texts.map((each) => VALUE + each) };
      expect(read[`yaml-${index}`][0].config.spec.kubelet.config).toEqual({ ...values, maxPods: 29 });
      expect(read[`toml-${index}`].settings).toEqual({ ...values, kubernetes: expect.any(Object) });
    });
  });

  test('in a script', async () => {
    const parts = BATCHES.flatMap((_, index) => read[`yaml-${index}`].slice(1));
    expect(await outputsOf(parts)).toEqual(TEXTS.map(printing));
  });

  test('in a script that holds a token', async () => {
    const parts = BATCHES.flatMap((_, index) => read[`shell-${index}`].slice(0, -1));
    expect(await outputsOf(parts)).toEqual(TEXTS.map((each) => printing(VALUE + each)));
  });
});

test('shellcheck finds nothing in the scripts that the library writes', async () => {
  const files = [read['al2-v6'][1], read['shell-0'][0]].map(({ script }) => writeScript(script));
  expect(await run('shellcheck', files, { allowFailure: true })).toMatchObject({ exitCode: 0, stdout: '' });
});
