/**
 * Lays out the sources of cdktn-schedulable in cdktn/staged/, where the tasks that build cdktf-schedulable can run.
 *
 * From there, Node finds CDK Terrain in cdktn/node_modules/, and the compilers' types in the repository's own.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { manifestFrom } from './manifest';
import { HELM_FOLDER, renamed } from './rename';

const ROOT = path.resolve(__dirname, '../..');
const STAGED = path.join(ROOT, 'cdktn/staged');

/** Byte for byte. The hash of charts/ is part of the Terraform. */
const COPIED = ['charts', 'data', 'docs', 'LICENSE', 'tsconfig.json', '.npmignore'];

const read = (file: string): string => fs.readFileSync(path.join(ROOT, file), 'utf8');

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(path.join(STAGED, file)), { recursive: true });
  fs.writeFileSync(path.join(STAGED, file), text);
}

function copy(from: string, to = from): void {
  fs.cpSync(path.join(ROOT, from), path.join(STAGED, to), { recursive: true });
}

function copyRenamed(from: string, to = from): void {
  for (const entry of fs.readdirSync(path.join(ROOT, from), { withFileTypes: true })) {
    const [source, target] = [from, to].map((folder) => `${folder}/${entry.name}`);
    if (entry.isDirectory()) {
      copyRenamed(source, target);
    } else {
      write(target, renamed(target, read(source)));
    }
  }
}

/** npm packs a bundled dependency only from the package's own node_modules/. */
function copyBundledDependencies(): void {
  const { packages } = JSON.parse(read('package-lock.json'));
  Object.keys(packages)
    .filter((folder) => packages[folder].inBundle && !packages[folder].dev && !packages[folder].peer)
    .forEach((folder) => copy(folder));
}

/** Users get the Helm bindings from the package itself, since constructs hand out its `Release`. */
function addHelmBindings(): void {
  copyRenamed('cdktn/helm', HELM_FOLDER);
  const modules = fs.readdirSync(path.join(STAGED, HELM_FOLDER)).map((file) => path.parse(file).name);
  const folder = path.posix.relative('lib', HELM_FOLDER);
  const lines = modules.map((module) => `export * from './${folder}/${module}';\n`);
  fs.appendFileSync(path.join(STAGED, 'lib/index.ts'), lines.join(''));
}

fs.rmSync(STAGED, { recursive: true, force: true });
COPIED.forEach((name) => copy(name));
copy('cdktn/README.md', 'README.md');
copyRenamed('lib');
copyRenamed('rosetta');
addHelmBindings();
copyBundledDependencies();
fs.symlinkSync(path.join(ROOT, 'scripts'), path.join(STAGED, 'scripts'), 'junction');
const [main, build] = ['package.json', 'cdktn/package.json'].map((file) => JSON.parse(read(file)));
write('package.json', JSON.stringify(manifestFrom(main, build.devDependencies), undefined, 2));
