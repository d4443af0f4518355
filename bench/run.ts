/**
 * `npm run bench [-- --rounds N] [--only synth|scheduler|yaml|heap|python]`. It prints figures and never fails on them.
 * docs/benchmarks.md has the method.
 */
import * as fs from 'node:fs';
import * as os from 'node:os';
import { parseArgs } from 'node:util';
import { benchPython } from './python';
import { benchHeap, benchYaml } from './reading';
import { benchScheduler } from './scheduler';
import { benchSynth } from './synth';
import { prepareApps } from './workspace';
import { cleanUp } from '../test/real/support/cleanup';

const PARTS: Record<string, (folder: string, rounds: number) => void | Promise<void>> = {
  synth: benchSynth,
  scheduler: benchScheduler,
  yaml: benchYaml,
  heap: benchHeap,
  python: benchPython,
};

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { rounds: { type: 'string', default: '9' }, only: { type: 'string' } } });
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) {
    throw new Error(`--rounds must be a whole number, at least 1; got ${values.rounds}.`);
  }
  const parts = Object.keys(PARTS).filter((name) => name === (values.only ?? name));
  if (parts.length === 0) {
    throw new Error(`--only must be one of ${Object.keys(PARTS).join(', ')}; got ${values.only}.`);
  }

  const machine = `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`;
  console.log(`Medians of ${rounds} rounds. ${machine}.`);
  const folder = prepareApps();
  try {
    for (const name of parts) {
      await PARTS[name](folder, rounds);
    }
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
    await cleanUp();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
