import { execFileSync } from 'node:child_process';

/** Runs an app, and prints its peak memory as it exits. */
const PROLOGUE = `process.on('exit', () => console.log('memory', process.resourceUsage().maxRSS)); require(process.argv[1])`;

export interface Measurement {
  /** Of the whole process. */
  readonly milliseconds: number;
  readonly megabytes: number;
  /** Of what the app is about, where it reports that: the check alone, or all but loading. */
  readonly workMilliseconds: number;
  /** The CPU time of that work in all threads, where the app reports it. */
  readonly workCpuMilliseconds: number;
  /** Entries of `depends_on` and stack dependencies, where the app counts them. */
  readonly edges: number;
}

/** Runs each command in turn, round after round, so that a slow minute hits all alike. One round warms the caches. */
export function medians(commands: Record<string, string[]>, rounds: number): Record<string, Measurement> {
  const runs = Array.from({ length: rounds + 1 }, () => Object.values(commands).map(measure)).slice(1);
  const entries = Object.keys(commands).map((name, index) => {
    const of = (figure: keyof Measurement) => median(runs.map((round) => round[index][figure]));
    const result = {
      milliseconds: of('milliseconds'),
      megabytes: of('megabytes'),
      workMilliseconds: of('workMilliseconds'),
      workCpuMilliseconds: of('workCpuMilliseconds'),
      edges: of('edges'),
    };
    return [name, result];
  });
  return Object.fromEntries(entries);
}

export function measure(args: string[]): Measurement {
  const start = performance.now();
  const output = execFileSync(process.execPath, ['--eval', PROLOGUE, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1', AWS_EC2_METADATA_DISABLED: 'true' },
  });
  const milliseconds = performance.now() - start;
  const figure = (name: string) => Number(new RegExp(`^${name} (.*)$`, 'm').exec(output)?.[1]);
  return {
    milliseconds,
    megabytes: figure('memory') / 1024,
    workMilliseconds: figure('work'),
    workCpuMilliseconds: figure('cpu'),
    edges: figure('edges'),
  };
}

export function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
