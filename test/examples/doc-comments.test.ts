/** Runs each `@example`. `npx projen rosetta` type-checks them, and the wheel's test runs their Python. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import { Release } from '@cdktf/provider-helm/lib/release';
import * as cdktf from 'cdktf';
import * as lib from 'cdktf-schedulable';
import { Construct } from 'constructs';
import { transformSync } from 'esbuild';
import { once } from '../../lib/util/collections';
import { newApp, newStack } from '../support/synth';

const ROOT = path.join(__dirname, '../..');
const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

const TOLERATES_ARM64 = 'tolerations: [{ key: arm64, operator: Exists }]';

/** By the name of the class. */
const EXAMPLES = new Map(
  fs
    .readdirSync(path.join(ROOT, 'lib/constructs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [
      ...read(`lib/constructs/${file}`).matchAll(/^ \* @example\n((?: \*(?!\/).*\n)+) \*\/\nexport .*?class (\w+)/gm),
    ])
    .map(([, comment, name]) => [name, comment.replace(/^ \* ?/gm, '')]),
);

/** The names of rosetta/scope.d.ts, and those that examples declare. Each is made when it is first used. */
function scopeOf(example: string, app: cdktf.App): Record<string, any> {
  const stack = newStack(app);
  const given = new Construct(stack, 'Given');
  const compartmentId = 'ocid1.compartment.oc1..example';
  const scope: Record<string, any> = { ...lib, ...cdktf, app, stack, console: { log() {} } };
  const define = (name: string, make: () => unknown) => Object.defineProperty(scope, name, { get: once(make) });

  new AwsProvider(given, 'Aws', { region: 'us-west-2' });
  if (!example.includes('new OciProvider(')) {
    new lib.OciProvider(given, 'Oci');
  }
  define('subnetIds', () => ['subnet-0a', 'subnet-0b']);
  define('cluster', () => {
    const props = { clusterName: 'given', kubernetesVersion: '1.35', subnetIds: scope.subnetIds, bootstrapMode: false };
    return new lib.BootstrappableEksCluster(given, 'Cluster', props);
  });
  define('karpenter', () => new lib.Karpenter(given, 'Karpenter', { cluster: scope.cluster }));
  define('oke', () => {
    const { network } = scope;
    const props = { clusterName: 'given', kubernetesVersion: 'v1.35.2', compartmentId, network, enhanced: true };
    const cluster = new lib.OkeCluster(given, 'Oke', props);
    new lib.OkeTaintedNodePool(given, 'Given', { cluster, shape: 'VM.Standard.E5.Flex', size: 2 });
    return cluster;
  });
  define('network', () => new lib.OkeNetwork(given, 'Network', { compartmentId }));
  define('helmRelease', () => {
    const [chart, provider] = ['metrics-server', new HelmProvider(given, 'Helm')];
    return new Release(given, 'Release', { name: chart, chart, provider, values: [TOLERATES_ARM64] });
  });
  return scope;
}

test('every public construct has an example, and so have the assertions and the report', () => {
  const classes = Object.entries<any>(lib).filter(([, type]) => type.prototype instanceof Construct);
  const names = [...classes.map(([name]) => name), 'SchedulingAssertions', 'SchedulingReport'];
  expect(names).toContain('Karpenter');
  expect(names.filter((name) => !EXAMPLES.has(name))).toEqual([]);
});

test('every export is in scope for the examples', () => {
  expect(Object.keys(lib).filter((name) => !read('rosetta/scope.d.ts').includes(` = lib.${name};`))).toEqual([]);
});

test('GitHub renders the API reference, since it is under 1 MB', () => {
  expect(Buffer.byteLength(read('API.md'))).toBeLessThan(1_000_000);
});

describe('in a folder with the files that they name', () => {
  beforeAll(() => process.chdir(path.join(__dirname, 'doc-comments')));
  afterAll(() => process.chdir(ROOT));

  test.each([...EXAMPLES])('the example of %s synthesizes with no warning', (_name, example) => {
    const app = newApp();
    const { code } = transformSync(example, { loader: 'ts', format: 'cjs' });
    new Function('require', 'scope', `with (scope) { ${code} }`)(require, scopeOf(example, app));
    const warn = jest.spyOn(console, 'warn').mockImplementation().mockClear();
    app.synth();
    expect(warn.mock.calls).toEqual([]);
  });
});
