/**
 * Bundles the library's entry point, for the package in the working folder. The compile task writes it over what jsii
 * left in build/, and jest writes the same bytes to .bundle/, so the tests run what users get.
 *
 * As some 700 modules, the library would take longer to load than a small cluster takes to synthesize.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { build, BuildOptions, Plugin } from 'esbuild';

const OPTIONS = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  packages: 'external',
  outbase: 'lib',
  // V8 gives each result of `{ ...pod, more }` a hidden class of its own, which doubles the time of a large check.
  supported: { 'object-rest-spread': false },
  // Names stay, and lines stay short, so that a stack trace can be read.
  minifyWhitespace: true,
  lineLimit: 160,
  write: false,
} satisfies BuildOptions;

/** The bundle reads an import's members where they are used, so a proxy can put off loading a provider's binding. */
const LAZY_BINDINGS = `"use strict";
require = ((load) => (id) =>
  /^@cdkt[fn]\\/provider-/.test(id) ? new Proxy({}, { get: (_, name) => load(id)[name] }) : load(id))(require);`;

/**
 * Gives each public class what jsii's compiler would: the type by which other languages know its instances. It also
 * restores the name of a class that refers to itself, since esbuild's `keepNames` would slow down every closure.
 */
function tagClasses(): string {
  const { name, version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  return `for (const [name, type] of Object.entries(module.exports)) {
  if (typeof type === 'function') {
    Object.defineProperty(type, 'name', { value: name });
    type[Symbol.for('jsii.rtti')] = { fqn: '${name}.' + name, version: '${version}' };
  }
}`;
}

/** Leaves out, and adds to `sources`, the bindings that are required late and the file that finds the package's root. */
function keepApart(sources: Set<string>): Plugin {
  return {
    name: 'keep-apart',
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\/(generated\/.*|package-file)$/ }, ({ path: module, resolveDir, kind }) => {
        if (kind !== 'require-call' && !module.endsWith('/package-file')) {
          return undefined;
        }
        const source = path.relative('lib', path.join(resolveDir, module)).split(path.sep).join('/');
        sources.add(`lib/${source}.ts`);
        return { path: `./${source}`, external: true };
      });
    },
  };
}

export async function bundle(outdir: string): Promise<void> {
  const apart = new Set<string>();
  const main = await build({
    ...OPTIONS,
    outdir,
    entryPoints: ['lib/index.ts'],
    plugins: [keepApart(apart)],
    banner: { js: LAZY_BINDINGS },
    footer: { js: tagClasses() },
  });
  const others = await build({ ...OPTIONS, outdir, entryPoints: [...apart] });
  for (const { path: file, contents } of [...main.outputFiles, ...others.outputFiles]) {
    // Another jest may be reading the file.
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.${process.pid}`, contents);
    fs.renameSync(`${file}.${process.pid}`, file);
  }
}

if (require.main === module) {
  void bundle('build');
}
