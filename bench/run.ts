/** `npm run bench [-- --rounds N]`. It prints figures and never fails on them. docs/benchmarks.md has the method. */
import { strict as assert } from 'node:assert';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { measure, Measurement, medians } from './measure';
import { installBlueprints, prepareApps } from './workspace';

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '9' } } });
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) {
  throw new Error(`--rounds must be a whole number, at least 1; got ${values.rounds}.`);
}

const folder = prepareApps();
const app = (name: string, ...args: string[]) => [
  path.join(folder, `bench/apps/${name}.js`),
  path.join(folder, [name, ...args.filter((arg) => /^[\w-]+$/.test(arg))].join('-')),
  ...args,
];
const outputOf = (name: string) => path.join(folder, name, 'stacks/demo/cdk.tf.json');

function resourcesOf(name: string): Record<string, object>[] {
  const withoutMetadata = (key: string, value: unknown) => (key === '//' ? undefined : value);
  const { resource, data } = JSON.parse(fs.readFileSync(outputOf(name), 'utf8'), withoutMetadata);
  return [...Object.values<any>(resource), ...Object.values<any>(data)].flatMap((instances) =>
    Object.values<any>(instances),
  );
}

function printTargets(results: Record<string, Measurement>): void {
  const ratio = (a: string, b: string, figure: keyof Measurement) => results[a][figure] / results[b][figure];
  const [large, fewerPods, fewerPools] = ['100 pools, 5000 pods', '100 pools, 500 pods', '10 pools, 5000 pods'];
  const atMost = (limit: number, value: number) => ({
    ratio: +value.toFixed(2),
    target: `<= ${limit}`,
    met: value <= limit,
  });
  const faster = ratio('Blueprints', 'library', 'milliseconds');
  console.table({
    'time, against raw CDKTF': atMost(1.25, ratio('library', 'raw CDKTF', 'milliseconds')),
    'memory, against raw CDKTF': atMost(1.25, ratio('library', 'raw CDKTF', 'megabytes')),
    'times as fast as Blueprints': { ratio: +faster.toFixed(2), target: '>= 2.5', met: faster >= 2.5 },
    'large check, against the small synth': atMost(1, results[large].workMilliseconds / results.library.milliseconds),
    '10 times the pods: time of the check': atMost(12, ratio(large, fewerPods, 'workMilliseconds')),
    '10 times the pods: memory': atMost(12, ratio(large, fewerPods, 'megabytes')),
    '10 times the pools: time of the check': atMost(12, ratio(large, fewerPools, 'workMilliseconds')),
    '10 times the pools: memory': atMost(12, ratio(large, fewerPools, 'megabytes')),
    '10 times the team stacks: time': atMost(12, ratio('100 team stacks', '10 team stacks', 'workMilliseconds')),
    '10 times the team stacks: memory': atMost(12, ratio('100 team stacks', '10 team stacks', 'megabytes')),
    '10 times the pinned charts: edges': atMost(12, ratio('100 pinned charts', '10 pinned charts', 'edges')),
  });
}

try {
  measure(app('library'));
  measure(app('raw', outputOf('library')));
  assert.deepEqual(resourcesOf('raw'), resourcesOf('library'), 'The two apps must have the same resources.');
  const results = medians(
    {
      library: app('library'),
      'raw CDKTF': app('raw', outputOf('library')),
      'raw CDKTF, no tokens': app('raw', outputOf('library'), '--no-tokens'),
      Blueprints: app('blueprints', installBlueprints()),
      '100 pools, 5000 pods': app('scale', '100', '5000'),
      '100 pools, 500 pods': app('scale', '100', '500'),
      '10 pools, 5000 pods': app('scale', '10', '5000'),
      '100 team stacks': app('teams', 'own-stacks', '100'),
      '10 team stacks': app('teams', 'own-stacks', '10'),
      '100 pinned charts': app('teams', 'one-stack', '100'),
      '10 pinned charts': app('teams', 'one-stack', '10'),
    },
    rounds,
  );
  const machine = `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`;
  console.log(`Medians of ${rounds} rounds. ${machine}. ${resourcesOf('raw').length} resources and data sources.`);
  const rounded = (figures: Measurement) =>
    Object.fromEntries(Object.entries(figures).flatMap(([name, value]) => (value ? [[name, Math.round(value)]] : [])));
  console.table(Object.fromEntries(Object.entries(results).map(([name, figures]) => [name, rounded(figures)])));
  printTargets(results);
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
