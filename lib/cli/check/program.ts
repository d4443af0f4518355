import { spawnSync } from 'node:child_process';
import { MIB } from '../../kubernetes/quantity';
import { MAX_FILE_MEBIBYTES } from '../../kubernetes/yaml/document';

interface RunOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutSeconds: number;
  readonly input?: string;
}

type Outcome =
  | { readonly kind: 'ended'; readonly ok: boolean; readonly stdout: string; readonly stderr: string }
  /** The reason is the system's code for it, or a signal. */
  | { readonly kind: 'not-started' | 'stopped'; readonly reason: string };

/** Runs a program that prints manifests, and waits for it. It may print as much as a file of them may hold. */
export function runProgram(program: string, args: readonly string[], options: RunOptions): Outcome {
  const { env, timeoutSeconds, input } = options;
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
    env,
    input,
    encoding: 'utf8',
    timeout: timeoutSeconds * 1000,
    killSignal: 'SIGKILL',
    maxBuffer: MAX_FILE_MEBIBYTES * MIB,
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  return status === null
    ? { kind: signal ? 'stopped' : 'not-started', reason: `${code ?? signal}` }
    : { kind: 'ended', ok: status === 0, stdout, stderr };
}
