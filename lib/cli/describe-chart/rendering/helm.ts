import { execFile } from 'node:child_process';
import * as os from 'node:os';
import { capitalise } from '../../../util/wording';
import { InputError } from '../../command';
import { INSTALL_HELM, OLDEST_HELM } from '../../helm';

export class HelmUnavailableError extends Error {}

export interface HelmResult {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

const INSTALL = `${capitalise(INSTALL_HELM)}.`;

/** Runs helm, as many at a time as there are cores. */
export class Helm {
  public static async find(program: string, env: NodeJS.ProcessEnv = process.env): Promise<Helm> {
    const helm = new Helm(program, env);
    const { stdout } = await helm.run(['version', '--short']);
    const [version, major, minor] = /v(\d+)\.(\d+)\S*/.exec(stdout) ?? [];
    if (!version) {
      throw new HelmUnavailableError(`\`${program} version --short\` printed no helm version. ${INSTALL}`);
    }
    if ((Number(major) - OLDEST_HELM.major || Number(minor) - OLDEST_HELM.minor) < 0) {
      throw new HelmUnavailableError(`helm ${version} is too old. ${INSTALL}`);
    }
    return helm;
  }

  private free = os.availableParallelism();
  private readonly waiting: (() => void)[] = [];

  private constructor(
    private readonly program: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  public async run(args: readonly string[], input = ''): Promise<HelmResult> {
    if (--this.free < 0) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    try {
      return await this.spawn(args, input);
    } finally {
      this.free++;
      this.waiting.shift()?.();
    }
  }

  /** What helm prints. If it fails, the error is `failure` and then helm's own words. */
  public async output(args: readonly string[], failure: string): Promise<string> {
    const { ok, stdout, stderr } = await this.run(args);
    if (!ok) {
      throw helmFailure(failure, stderr);
    }
    return stdout;
  }

  private spawn(args: readonly string[], input: string): Promise<HelmResult> {
    return new Promise((resolve, reject) => {
      const child = execFile(this.program, args, { env: this.env, maxBuffer: Infinity }, (error, stdout, stderr) => {
        if (typeof error?.code === 'string') {
          const reason = `describe-chart renders with helm, and could not start \`${this.program}\` (${error.code}).`;
          reject(new HelmUnavailableError(`${reason} ${INSTALL}`));
        } else if (error?.signal) {
          // Mistaken for a chart's refusal, this would silently change the description.
          reject(new HelmUnavailableError(`helm was stopped by ${error.signal}. Run the command again.`));
        } else {
          resolve({ ok: !error, stdout, stderr });
        }
      });
      // helm may end without reading its input; its exit code says whether that is a fault.
      child.stdin?.on('error', () => {}).end(input);
    });
  }
}

export function helmFailure(failure: string, stderr: string): InputError {
  const words = stderr.replace(/^Use --debug.*$/m, '').trim();
  return new InputError(`${failure} helm said:\n${words.replace(/^/gm, '  ')}`);
}
