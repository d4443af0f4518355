import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { onCleanUp, scratchDirectory } from './cleanup';

const TOOLS = path.resolve(__dirname, '../../../.tools');

export type Environment = Record<string, string>;

/** Has a Go program collect its garbage less often, which trades memory for a quarter of its time. */
export const LAZY_GC: Environment = { GOGC: '400', GOMEMLIMIT: '2GiB' };

export interface RunOptions {
  readonly cwd?: string;
  /** Added to the scrubbed environment. */
  readonly env?: Environment;
  /** Standard input. */
  readonly input?: string;
  /** Returns a non-zero exit code where it would otherwise throw. */
  readonly allowFailure?: boolean;
}

export interface RunResult {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** The path of something that `npx projen tools` puts in .tools/. */
export function installedFile(relativePath: string): string {
  const file = path.join(TOOLS, relativePath);
  if (!fs.existsSync(file)) {
    throw new Error(`${file} is missing. Run \`npx projen tools\` to install test/real/environment.yml.`);
  }
  return file;
}

/** The path of an installed program. An absolute path stands for itself. */
export function toolPath(name: string): string {
  return path.isAbsolute(name) ? name : installedFile(`env/bin/${name}`);
}

let home: string | undefined;

/** Inherits nothing, so that no program finds the developer's credentials, kubeconfig or proxy. */
export function scrubbedEnvironment(extra: Environment = {}): Environment {
  home ??= scratchDirectory('home');
  return {
    PATH: [path.join(TOOLS, 'env/bin'), '/usr/bin', '/bin'].join(path.delimiter),
    HOME: home,
    TMPDIR: os.tmpdir(),
    LANG: 'C.UTF-8',
    CHECKPOINT_DISABLE: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    ...extra,
  };
}

/** Runs a program to its end. A failure throws, with all that it printed. */
export async function run(tool: string, args: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  const child = spawn(toolPath(tool), args, { cwd: options.cwd, env: scrubbedEnvironment(options.env) });
  onCleanUp(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // A program may end without reading its input; its exit code says whether that is a fault.
  child.stdin.on('error', () => {}).end(options.input);

  const exitCode = await new Promise<number>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve(code ?? -1));
  });
  if (exitCode !== 0 && !options.allowFailure) {
    throw new Error(`\`${tool} ${args.join(' ')}\` exited with ${exitCode}:\n${output.stderr}${output.stdout}`);
  }
  return { exitCode, ...output };
}
