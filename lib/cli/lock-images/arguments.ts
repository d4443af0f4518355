import { imageProblem, namesRegistry, splitImage } from '../../kubernetes/image';
import { isAtOrBelow } from '../../util/paths';
import { InputError, parseFlags, pathsAmong, usageError } from '../command';

const COMMAND = 'lock-images';
const DEFAULT_OUTPUT = 'images.lock.json';
const DEFAULT_TIMEOUT_SECONDS = 60;
const MAX_TIMEOUT_SECONDS = 3600;

export const HELP = `Usage: cdktf-schedulable lock-images <path>... [options]

Asks registries which platforms each image is built for, and writes a lock file for a cluster's imageLockFile.

A <path> is a synthesized app (cdktf.out, or a stack's folder in it), a chart description, a file of manifests, or a
folder of such files. Registries are asked through crane, which uses the logins of docker and podman.

Options:
  -o, --output <file>       Where the lock goes, or - for standard output (default: ${DEFAULT_OUTPUT})
      --check               Write nothing, and fail if the file at --output is stale
      --mirror <from=to>    Ask a mirror for a registry's images, as in docker.io=mirror.example.com/hub; can be repeated
      --skip <prefix>       Leave out the images of a registry or a repository; can be repeated
      --timeout <seconds>   How long to wait for each answer (default: ${DEFAULT_TIMEOUT_SECONDS})
      --crane <program>     The crane to run (default: crane, from PATH)
  -q, --quiet               Show no progress
  -h, --help                Show this text

Exit codes:
  0  Done; with --check, the lock is current
  1  With --check, the lock is stale or missing
  2  Bad arguments, or a file or an image reference that cannot be read
  3  A registry refused, did not answer or lacks an image; nothing was written
  4  crane is missing

Examples:
  cdktf-schedulable lock-images cdktf.out
  cdktf-schedulable lock-images manifests/ shop.chart.json --output prod.lock.json --check`;

const OPTIONS = {
  output: { type: 'string', short: 'o', default: DEFAULT_OUTPUT },
  check: { type: 'boolean' },
  mirror: { type: 'string', multiple: true },
  skip: { type: 'string', multiple: true },
  timeout: { type: 'string', default: `${DEFAULT_TIMEOUT_SECONDS}` },
  crane: { type: 'string', default: 'crane' },
  quiet: { type: 'boolean', short: 'q' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Each is a registry, with or without the start of a repository. */
export interface Mirror {
  readonly from: string;
  readonly to: string;
}

export interface Arguments {
  readonly paths: readonly string[];
  readonly output: string;
  readonly check?: boolean;
  readonly mirrors: readonly Mirror[];
  readonly skipped: readonly string[];
  readonly timeoutSeconds: number;
  readonly crane: string;
  readonly quiet?: boolean;
}

/** Undefined if the user asked for help. */
export function parseArguments(args: string[]): Arguments | undefined {
  const { values: flags, positionals } = parseFlags(COMMAND, args, OPTIONS);
  if (flags.help || positionals[0] === 'help') {
    return undefined;
  }
  const { output, check, mirror = [], skip = [], timeout, crane, quiet } = flags;
  const paths = pathsAmong(COMMAND, positionals, 'such as cdktf.out.');
  if (check && output === '-') {
    throw usage('--check compares with a file, so --output cannot be -.');
  }
  const timeoutSeconds = Number(timeout);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
    throw usage(`--timeout must be a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}; got ${timeout}.`);
  }
  const skipped = skip.map(withoutLastSlash);
  return {
    paths,
    output: output!,
    check,
    mirrors: mirror.map(mirrorOf),
    skipped,
    timeoutSeconds,
    crane: crane!,
    quiet,
  };
}

/** Whether the image is the prefix, or its repository is that or lies below it. */
export function isUnder(image: string, prefix: string): boolean {
  return image === prefix || isAtOrBelow(splitImage(image).repository, prefix);
}

function mirrorOf(text: string): Mirror {
  const sides = text.split('=').map(withoutLastSlash);
  if (sides.length !== 2 || !sides.every((side) => namesRegistry(`${side}/x`) && !imageProblem(`${side}/x`))) {
    throw usage(`--mirror takes two registries with no scheme, as in docker.io=mirror.example.com/hub; got ${text}.`);
  }
  return { from: sides[0].toLowerCase(), to: sides[1] };
}

function withoutLastSlash(text: string): string {
  return text.replace(/\/$/, '');
}

function usage(fault: string): InputError {
  return usageError(COMMAND, fault);
}
