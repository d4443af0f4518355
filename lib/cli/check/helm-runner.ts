import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { runProgram } from './program';
import { asWritten } from '../../readers/manifests/variables';
import { Refusal } from '../../readers/releases/context';
import { withoutSecretsInUrls } from '../../util/url';
import { printable } from '../../util/wording';
import { INSTALL_HELM } from '../helm';

export interface HelmOptions {
  readonly program: string;
  readonly env: NodeJS.ProcessEnv;
  /** Without it, no chart and no dependency is pulled. */
  readonly allowNetwork: boolean;
  /** For each run of helm. */
  readonly timeoutSeconds?: number;
}

const TIMEOUT_SECONDS = 60;
const MAX_QUOTED_LINES = 4;
const MAX_QUOTED_LENGTH = 400;

export class HelmRefusal extends Error {
  constructor(public readonly refusal: Refusal) {
    super(refusal.problem);
  }
}

/** Runs helm and waits for it. Helm sees no cluster, and writes only into temporary folders. */
export class HelmRunner {
  private scratch?: string;

  constructor(public readonly options: HelmOptions) {}

  public newFolder(): string {
    this.scratch ??= fs.mkdtempSync(path.join(os.tmpdir(), 'cdktf-schedulable-'));
    return fs.mkdtempSync(path.join(this.scratch, 'helm-'));
  }

  public cleanUp(): void {
    if (this.scratch) {
      fs.rmSync(this.scratch, { recursive: true, force: true });
    }
  }

  /** What helm prints. It throws `HelmRefusal`: `failure` with helm's own words, if helm ran to its end. */
  public run(args: readonly string[], failure: Refusal, input = ''): string {
    const { program, timeoutSeconds = TIMEOUT_SECONDS } = this.options;
    const cache = this.newFolder();
    const env = { ...this.options.env, HELM_CACHE_HOME: cache, HELM_REPOSITORY_CACHE: cache, KUBECONFIG: os.devNull };
    const outcome = runProgram(program, args, {
      env: { ...env, HELM_DEBUG: 'false', HELM_NO_PLUGINS: '1' },
      input,
      timeoutSeconds,
    });
    if (outcome.kind !== 'ended') {
      const { kind, reason } = outcome;
      if (kind === 'not-started') {
        throw new HelmRefusal({ problem: `\`${program}\` could not be started (${reason})`, fix: INSTALL_HELM });
      }
      const problem =
        reason === 'ETIMEDOUT' ? `helm took more than ${timeoutSeconds} s` : `helm was stopped (${reason})`;
      throw new HelmRefusal({ problem, fix: `see why with \`helm ${args[0]}\`` });
    }
    const { ok, stdout, stderr } = outcome;
    if (ok) {
      return stdout;
    }
    if (/unknown flag/.test(stderr)) {
      throw new HelmRefusal({ problem: `\`${program}\` is too old`, fix: INSTALL_HELM });
    }
    throw new HelmRefusal({ ...failure, details: quoted(stderr) });
  }
}

/** No Secret's value reaches helm, but a repository's URL may hold a login. */
function quoted(stderr: string): string[] {
  const lines = stderr.split('\n').filter((line) => line.trim() !== '' && !/^(Use --debug|WARNING)/.test(line));
  return lines
    .slice(-MAX_QUOTED_LINES)
    .map((line) => withoutSecretsInUrls(asWritten(line.trim())))
    .map((line) => printable(line.slice(0, MAX_QUOTED_LENGTH)));
}
