/** Runs the real kustomize. It never writes into the user's folders. */
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { runProgram } from './program';
import { withoutSecretSources } from './secret-sources';
import { isPathField, isUrl, Kustomization } from '../../readers/inputs/kustomizations';
import { Build, BuildRequest, Kustomize } from '../../readers/inputs/unit-reader';
import { identityOf, isFolder } from '../../readers/manifests/files';
import { cached, isPlainObject } from '../../util/collections';
import { withoutSecretsInUrls } from '../../util/url';
import { InputError } from '../command';
import { INSTALL_HELM } from '../helm';

const TIMEOUT_SECONDS = 120;
const MAX_QUOTED_LENGTH = 500;
const INSTALL = 'Install it (https://kubectl.docs.kubernetes.io/installation/kustomize/), or name it with --kustomize.';

/** A URL may also be in a file that a kustomization names. With these, neither git nor a download gets anywhere. */
const OFFLINE = {
  GIT_ALLOW_PROTOCOL: 'none',
  HTTPS_PROXY: 'http://127.0.0.1:0',
  HTTP_PROXY: 'http://127.0.0.1:0',
  NO_PROXY: '',
  no_proxy: '',
};

interface KustomizeOptions {
  readonly program: string;
  readonly helm: string;
  readonly env: NodeJS.ProcessEnv;
  readonly allowNetwork: boolean;
}

/** Its `build` throws `InputError` if kustomize cannot be started. */
export function kustomizeRunner(options: KustomizeOptions): Kustomize {
  const builds = new Map<string, Build>();
  const build = (request: BuildRequest): Build =>
    cached(builds, JSON.stringify([identityOf(request.closure[0].file), request.edits, request.components]), () => {
      const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cdktf-schedulable-')));
      try {
        return buildIn(scratch, request, options);
      } finally {
        fs.rmSync(scratch, { recursive: true, force: true });
      }
    });
  return { build, allowsNetwork: options.allowNetwork };
}

/** A kustomization of our own, above the user's, applies the edits and has each object say where it is written. */
function buildIn(scratch: string, request: BuildRequest, { program, helm, env }: KustomizeOptions): Build {
  const { closure, edits = {}, components = [], withUrls, withCharts } = request;
  const [{ folder, isImplied }, top] = [closure[0], path.join(scratch, 'top')];
  const isCopied =
    isImplied ||
    closure.some((each) => hasCharts(each) || withoutSecretSources(each) || (!withUrls && each.urls.length > 0));
  const copyOf = (entry: string): string => path.join(scratch, 'copy', path.resolve(entry).replace(':', ''));
  if (isCopied) {
    closure.forEach((each) => copy(each, copyOf, request));
    copyLinks(request, copyOf);
  }
  const base = isCopied ? copyOf(folder) : identityOf(folder);
  write(path.join(top, 'kustomization.yaml'), {
    ...edits,
    resources: [path.relative(top, base)],
    components: components.map((each) => path.relative(top, isCopied ? copyOf(each) : each)),
    buildMetadata: ['originAnnotations'],
  });

  const args = [
    'build',
    top,
    '--load-restrictor',
    'LoadRestrictionsNone',
    ...(withCharts ? ['--enable-helm', '--helm-command', helm] : []),
  ];
  const outcome = runProgram(program, args, {
    env: { ...env, ...(!withUrls && OFFLINE), GIT_TERMINAL_PROMPT: '0' },
    timeoutSeconds: TIMEOUT_SECONDS,
  });
  if (outcome.kind === 'not-started') {
    throw new InputError(
      `${closure[0].file} needs kustomize, and \`${program}\` could not be started (${outcome.reason}). ${INSTALL}`,
    );
  }
  if (outcome.kind !== 'ended') {
    return { problem: `kustomize was stopped (${outcome.reason}).` };
  }
  const { ok, stdout, stderr } = outcome;
  if (!ok && stderr.includes(`(is '${helm}' installed?)`) && /executable file not found|fork\/exec/.test(stderr)) {
    return { problem: `Its helmCharts need helm, and \`${helm}\` could not be started. So ${INSTALL_HELM}.` };
  }
  const fileOf = (origin: string): string => path.join(folder, path.relative(base, path.resolve(top, origin)));
  return ok ? { text: stdout, fileOf } : { problem: reasonIn(stderr, scratch) };
}

/** Kustomize wraps an error in one clause for each level, and the last says what is wrong. */
function reasonIn(stderr: string, scratch: string): string {
  const words = stderr
    .replace(/^# Warning.*\n/gm, '')
    .replace(/^.*(recursed accumulation of path '[^']*'|^Error): /s, '')
    .replace(/^accumulating resources: accumulation err='.*': (?=couldn't make target)/s, '')
    .replace(/^accumulating resources: accumulation err='(.*no such file or directory)':.*/s, '$1')
    .replaceAll(path.join(scratch, 'copy'), '')
    .replaceAll(`${process.cwd()}${path.sep}`, '')
    .replace(/\s+/g, ' ');
  return withoutSecretsInUrls(words).slice(0, MAX_QUOTED_LENGTH).trim();
}

function hasCharts({ document }: Kustomization): boolean {
  return isPlainObject(document.value) && document.value.helmCharts !== undefined;
}

/** The files that it names, those beside it, and itself without what cannot be had. */
function copy(
  kustomization: Kustomization,
  copyOf: (entry: string) => string,
  { withUrls, withCharts }: BuildRequest,
): void {
  const { file, folder, files, document, isImplied } = kustomization;
  const { helmCharts, ...rest } = (withoutSecretSources(kustomization) ?? document.value) as Record<string, any>;
  const home = path.join(folder, rest.helmGlobals?.chartHome ?? 'charts');
  const beside = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const wanted = [...beside.filter((each) => !isFolder(each)), ...files, ...(withCharts && helmCharts ? [home] : [])];
  // Helm fetches the URLs that a chart's schema refers to.
  const filter = (entry: string): boolean => withUrls || path.basename(entry) !== 'values.schema.json';
  for (const each of wanted.filter((entry) => fs.existsSync(entry))) {
    fs.cpSync(each, copyOf(each), { recursive: true, dereference: true, filter });
  }
  const kept = withUrls ? rest : withoutUrls(rest, '', folder);
  // Kustomize refuses a kustomization that has nothing left.
  const value = { buildMetadata: ['originAnnotations'], ...(kept as object), ...(withCharts && { helmCharts }) };
  write(copyOf(isImplied ? path.join(folder, 'kustomization.yaml') : file), value);
}

/** A base that links give several paths is copied under one of them, so the others must lead there. */
function copyLinks({ closure, components = [] }: BuildRequest, copyOf: (entry: string) => string): void {
  const folders = new Map(closure.map(({ folder }) => [identityOf(folder), folder]));
  for (const base of [...components.filter(isFolder), ...closure.flatMap(({ bases }) => bases)]) {
    const target = folders.get(identityOf(base));
    if (target !== undefined && !fs.existsSync(copyOf(base))) {
      fs.mkdirSync(path.dirname(copyOf(base)), { recursive: true });
      fs.symlinkSync(copyOf(target), copyOf(base), 'junction');
    }
  }
}

function withoutUrls(value: unknown, field: string, folder: string): unknown {
  if (Array.isArray(value)) {
    const isRemote = (item: any): boolean => isPathField(field) && isUrl(item?.path ?? item, folder);
    return value.filter((item) => !isRemote(item)).map((item) => withoutUrls(item, field, folder));
  }
  return isPlainObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutUrls(item, key, folder)]))
    : value;
}

function write(file: string, value: object): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, JSON.stringify(value));
}
