import { execFile } from 'node:child_process';

const INSTALL =
  'Install it (https://github.com/google/go-containerregistry/tree/main/cmd/crane), or name it with --crane.';

/** Registries refuse a manifest above 4 MiB, and a configuration is smaller. */
const MAX_ANSWER_BYTES = 16 * 1024 * 1024;

export class CraneUnavailableError extends Error {}

export type FailureKind = 'refused' | 'missing' | 'limited' | 'untrusted' | 'silent' | 'no-image' | 'other';

/** Why the platforms of an image are not known. Its message is crane's own words, if it had any. */
export class RegistryError extends Error {
  constructor(
    public readonly kind: FailureKind,
    words = '',
  ) {
    super(words);
  }
}

/** The first that matches decides. The words in capitals are the error codes of the distribution specification. */
const FAILURES: ReadonlyArray<[FailureKind, RegExp]> = [
  ['limited', /\bTOOMANYREQUESTS:|status code 429\b/],
  ['refused', /\b(UNAUTHORIZED|DENIED):|status code 40[13]\b|error getting credentials/],
  ['missing', /\b(MANIFEST_UNKNOWN|NAME_UNKNOWN|NOT_FOUND):|status code 404\b/],
  ['untrusted', /x509:/],
  ['silent', /dial tcp|i\/o timeout|handshake timeout|connection reset|status code 50[234]\b/],
];

export class Crane {
  constructor(
    private readonly program: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly timeoutSeconds: number,
  ) {}

  /** The manifest of an image, or a blob that is JSON. It throws `RegistryError` or `CraneUnavailableError`. */
  public async json(command: 'manifest' | 'blob', reference: string): Promise<unknown> {
    const text = await this.run([command, '--', reference]);
    try {
      return JSON.parse(text);
    } catch {
      throw new RegistryError('other', `\`${this.program} ${command}\` printed no JSON.`);
    }
  }

  private run(args: readonly string[]): Promise<string> {
    const timeout = Math.ceil(this.timeoutSeconds * 1000);
    const options = { env: this.env, timeout, killSignal: 'SIGKILL', maxBuffer: MAX_ANSWER_BYTES } as const;
    return new Promise((resolve, reject) => {
      const child = execFile(this.program, args, options, (error, stdout, stderr) => {
        if (!error) {
          resolve(stdout);
        } else if (child.pid === undefined) {
          const reason = `lock-images asks registries through crane, and could not start \`${this.program}\` (${error.code}).`;
          reject(new CraneUnavailableError(`${reason} ${INSTALL}`));
        } else if (error.killed) {
          reject(new RegistryError('silent', `There was no answer within the --timeout of ${this.timeoutSeconds} s.`));
        } else {
          const words = stderr.replace(/^.*?^Error: /ms, '').trim() || error.message;
          reject(new RegistryError(FAILURES.find(([, sign]) => sign.test(words))?.[0] ?? 'other', words));
        }
      });
      child.stdin?.end();
    });
  }
}
