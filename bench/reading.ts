/** Reading manifests: the time of YAML against that of JSON, and the heap that the worst files need. */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { dump } from 'js-yaml';
import { medians } from './measure';
import { SHAPES, textOf } from './shapes';
import { spreadCluster } from './spread-cluster';
import { atMost, printMeasurements } from './tables';
import { appCommand } from './workspace';

const DEPLOYMENTS = 10_000;
const HEAP_MEGABYTES = 1024;

const listOf = (items: readonly object[]): object => ({
  apiVersion: 'v1',
  items,
  kind: 'List',
  metadata: { resourceVersion: '' },
});

const FORMS: Record<string, (objects: readonly object[]) => string> = {
  JSON: (objects) => JSON.stringify(listOf(objects)),
  'YAML documents': (objects) => objects.map((object) => dump(object, { noRefs: true })).join('---\n'),
  "kubectl's YAML List": (objects) => dump(listOf(objects), { noRefs: true, noArrayIndent: true }),
  'YAML as people write it': (objects) => objects.map(asPeopleWrite).join('---\n'),
};

/** With comments, quotes, brackets, a block scalar, and an anchor for the labels. */
function asPeopleWrite(object: object): string {
  let labels = 0;
  return dump(object, { noRefs: true, flowLevel: 5, forceQuotes: true })
    .replace(/(labels|matchLabels):(\n +app: .*)/g, (_, key, map) => (labels++ ? `${key}: *app` : `${key}: &app${map}`))
    .replace(/^( +)name: '(.*)'$/m, '$1name: >-\n$1  $2')
    .replace(/^( *)spec:$/gm, '\n$1# What follows is reviewed by the platform team.\n$1spec: # see the runbook');
}

export function benchYaml(folder: string, rounds: number): void {
  const { deployments } = spreadCluster(10 * DEPLOYMENTS, 0);
  const commands = Object.entries(FORMS).map(([name, write], index) => {
    const file = path.join(folder, `deployments-${index}`);
    fs.writeFileSync(file, write(deployments));
    return [name, appCommand(folder, 'read', [file])];
  });
  const results = medians(Object.fromEntries(commands), rounds);
  const { JSON: json, ...yaml } = results;
  printMeasurements(results);
  const targets = Object.entries(yaml).flatMap(([name, { workMilliseconds, workCpuMilliseconds }]) => [
    [`${name}, against JSON`, atMost(2, workMilliseconds / json.workMilliseconds)],
    [`${name}, by CPU time`, atMost(2, workCpuMilliseconds / json.workCpuMilliseconds)],
  ]);
  console.table(Object.fromEntries(targets));
}

/** Each file is read once. It must be refused, at the latest for its bad Pod: Node must not abort. */
export function benchHeap(folder: string): void {
  const file = path.join(folder, 'shape');
  const rows = SHAPES.map(({ name, shape, mebibytes }) => {
    fs.writeFileSync(file, textOf(shape, mebibytes));
    const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, ...appCommand(folder, 'read', [file])];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    const problem = stderr.split(file)[1]?.replace(/^:\d+: /, '');
    const outcome = problem?.includes('nodeSelector.k') ? 'read' : (problem?.slice(0, 60) ?? 'crashed');
    const cpuSeconds = Math.round(Number(/^cpu (.*)$/m.exec(stdout)?.[1]) / 1000);
    return [
      name,
      { mebibytes, cpuSeconds, outcome, target: `heap <= ${HEAP_MEGABYTES} MB`, met: problem !== undefined },
    ];
  });
  console.table(Object.fromEntries(rows));
}
