import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { MAX_FILE_MEBIBYTES, MEBIBYTE } from '../../kubernetes/yaml/document';
import { asWritten } from '../../readers/manifests/variables';
import { Refusal } from '../../readers/releases/context';
import { withoutSecrets } from '../../util/url';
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
    const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
      env: { ...env, HELM_DEBUG: 'false', HELM_NO_PLUGINS: '1' },
      input,
      encoding: 'utf8',
      timeout: timeoutSeconds * 1000,
      killSignal: 'SIGKILL',
      maxBuffer: MAX_FILE_MEBIBYTES * MEBIBYTE,
    });
    if (status === 0) {
      return stdout;
    }
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (signal) {
      const problem =
        code === 'ETIMEDOUT' ? `helm took more than ${timeoutSeconds} s` : `helm was stopped (${code ?? signal})`;
      throw new HelmRefusal({ problem, fix: `see why with \`helm ${args[0]}\`` });
    }
    if (status === null || /unknown flag/.test(stderr)) {
      const problem = status === null ? `\`${program}\` could not be started (${code})` : `\`${program}\` is too old`;
      throw new HelmRefusal({ problem, fix: INSTALL_HELM });
    }
    throw new HelmRefusal({ ...failure, details: quoted(stderr) });
  }
}

/** No Secret's value reaches helm, but a repository's URL may hold a login. */
function quoted(stderr: string): string[] {
  const lines = stderr.split('\n').filter((line) => line.trim() !== '' && !/^(Use --debug|WARNING)/.test(line));
  return lines
    .slice(-MAX_QUOTED_LINES)
    .map((line) => asWritten(line.trim()).replace(/[\w+]+:\/\/[^\s"]+/g, withoutSecrets))
    .map((line) => printable(line.slice(0, MAX_QUOTED_LENGTH)));
}
