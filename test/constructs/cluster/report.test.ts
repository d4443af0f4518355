import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack, Testing } from 'cdktf';
import { ExistingCluster, ExistingEksCluster, Karpenter } from 'cdktf-schedulable';
import { AMD64, ARM64, describedCluster, shorthandsFor } from '../../support/clusters';
import { codesOf, newApp, newStack, synthApp, temporaryFolder } from '../../support/synth';

function broken(allPoolsDeclared = true) {
  const app = newApp();
  const setUp = describedCluster({ allPoolsDeclared }, newStack(app));
  setUp.pool('Arm', { architecture: ARM64 });
  return { app, ...setUp, vendor: setUp.addon('Vendor', [{}], { architectures: [AMD64] }) };
}

const fileOf = (app: App, name: string, stack = 'prod') =>
  fs.readFileSync(path.join(app.outdir, 'stacks', stack, name), 'utf8');

afterEach(() => jest.restoreAllMocks());

describe('synth', () => {
  test('an error fails it, and the report is written all the same', () => {
    const { app } = broken();
    expect(() => app.synth()).toThrow('[prod/Vendor] unschedulable: Deployment vendor has nowhere to run');
    expect(fileOf(app, 'scheduling-report.prod_Cluster.md')).toContain('| prod/Vendor | Deployment vendor | - |');
    expect(JSON.parse(fileOf(app, 'scheduling-report.prod_Cluster.json')).findings).toHaveLength(1);
  });

  test('a warning is printed without the CLI, and recorded for it', () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const { app } = broken(false);
    app.synth();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Warning: [prod/Vendor] unverifiable')]]);
    expect(fileOf(app, '../../manifest.json')).toContain('[prod/Vendor] unverifiable');
  });

  test('what a constructor left behind when it threw fails it', () => {
    jest.spyOn(console, 'warn').mockImplementation();
    const app = newApp();
    const stack = newStack(app);
    new AwsProvider(stack, 'aws');
    const cluster = new ExistingEksCluster(stack, 'Cluster', {
      clusterName: 'a',
      kubernetesVersion: '1.33',
      subnetIds: ['subnet-1', 'subnet-2'],
    });
    expect(() => new Karpenter(stack, 'Karpenter', { cluster, values: { tolerations: 'all' } })).toThrow(
      'must be a list',
    );
    expect(() => app.synth()).toThrow(
      '[prod/Karpenter] incomplete-construct: Its constructor threw, and left resources behind.',
    );
    stack.node.tryRemoveChild('Karpenter');
    expect(synthApp(app).prod.resource?.helm_release).toBeUndefined();
  });

  test('every stack that has a part of the cluster fails', () => {
    const { app, cluster } = broken();
    const other = newStack(app, 'other');
    shorthandsFor(cluster, other).addon('Fine');
    expect(() => Testing.synth(other, true)).toThrow('[prod/Vendor] unschedulable');
  });

  test('two clusters in one stack keep their reports and Helm providers apart', () => {
    const app = newApp();
    const stack = newStack(app);
    for (const id of ['a b', 'a_b']) {
      const { pool, addon } = shorthandsFor(new ExistingCluster(stack, id, { kubeconfigPath: id }), stack);
      pool(`Pool${id.charCodeAt(1)}`);
      ['One', 'Two'].forEach((name) => addon(`${name}${id.charCodeAt(1)}`));
    }
    expect(new Set(synthApp(app).prod.provider.helm.map(({ alias }: any) => alias)).size).toBe(2);
    expect(fs.readdirSync(path.join(app.outdir, 'stacks/prod')).filter((name) => name.endsWith('.md'))).toHaveLength(2);
  });

  test('HCL output is refused', () => {
    const stack = new TerraformStack(new App({ outdir: temporaryFolder(), hclOutput: true }), 'prod');
    expect(() => new ExistingCluster(stack, 'Cluster')).toThrow('Synthesize JSON');
  });

  test('the check is never cached', () => {
    const { cluster, pool } = broken();
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
    pool('Intel');
    expect(codesOf(cluster)).toEqual([]);
  });
});

describe('acknowledge', () => {
  test('it lets synth pass, and the report keeps the finding and the reason', () => {
    const { app, cluster, vendor } = broken();
    cluster.acknowledge(vendor, { code: 'unschedulable', reason: 'Runs on Fargate.' });
    app.synth();
    expect(cluster.check().acknowledged).toMatchObject([{ reason: 'Runs on Fargate.', finding: { pod: 'vendor' } }]);
    expect(cluster.check().toMarkdown()).toContain('Reason: Runs on Fargate.');
  });

  test('it covers only its own construct, code and pod, and is flagged when stale', () => {
    const { cluster, vendor, addon } = broken();
    cluster.acknowledge(addon('Vend'), { code: 'unschedulable', reason: 'A prefix of the path.' });
    cluster.acknowledge(vendor, { code: 'daemonset-gap', reason: 'Another code.' });
    cluster.acknowledge(vendor, { code: 'unschedulable', pod: 'other', reason: 'Another pod.' });
    expect(codesOf(cluster)).toEqual(['error unschedulable', ...Array(3).fill('warning stale-acknowledgement')]);
  });

  test('a stale one about the whole app is printed once', () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const app = newApp();
    const { cluster } = describedCluster({}, newStack(app));
    shorthandsFor(cluster, newStack(app, 'other')).pool('Web');
    cluster.acknowledge(app, { code: 'unschedulable', reason: 'Gone.' });
    app.synth();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('stale-acknowledgement')]]);
  });

  test('it needs a real code and a reason', () => {
    const { cluster, vendor } = broken();
    expect(() => cluster.acknowledge(vendor, { code: 'unscheduleable', reason: 'x' })).toThrow(
      'Did you mean unschedulable?',
    );
    expect(() => cluster.acknowledge(vendor, { code: 'unschedulable', reason: ' ' })).toThrow('a reason in words');
  });
});

describe('formats', () => {
  test('the terminal table says where each pod can run', () => {
    const { cluster, pool } = broken();
    pool('Intel');
    expect(cluster.check().toText()).toMatch(/^No findings\.[^]*POD {16}CAN RUN ON\n {2}Deployment vendor {2}intel$/);
  });

  test("users' text stays text in Markdown and Mermaid", () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web');
    addon('App', [{ name: 'a|b"]<img>```', tolerationsPath: 't', nodeSelectorPath: 'n' }]);
    const report = cluster.check();
    expect(report.toMarkdown()).toContain('| Deployment ```` a\\|b"]<img>``` ```` | yes |');
    expect(report.toMermaid()).toContain('["Deployment a#124;b#34;#93;#60;img#62;#96;#96;#96; runs"]');
  });

  test('the diagram joins each event to what it waited for, but not through another', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web');
    addon('App');
    expect(cluster.check().toMermaid().split('\n  ')).toEqual([
      'flowchart TD',
      'n0["Terraform creates prod/App"]',
      'n1["pool web has nodes"]',
      'n2["the nodes of pool web have a CNI and are Ready"]',
      'n3["Deployment app runs"]',
      'n1 --> n2',
      'n0 --> n3',
      'n2 --> n3',
    ]);
  });
});

describe('pool names', () => {
  test.each([
    ['GpuWorkers', 'gpu-workers'],
    ['ARMPool2', 'arm-pool2'],
    ['my_pool', 'my-pool'],
  ])('the id %s gives %s', (id, name) => {
    expect(describedCluster().pool(id).poolName).toBe(name);
  });

  test('one that is taken or cannot be made is refused', () => {
    const { pool } = describedCluster();
    pool('Web');
    expect(() => pool('web')).toThrow('The pool name "web" is taken by prod/Web');
    expect(() => pool('Größe', { labels: {} })).toThrow('Set poolName');
  });
});
