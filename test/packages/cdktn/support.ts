/** Moves a user's project to CDK Terrain, by the words of docs/cdk-terrain.md. */
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { blocksOf, read } from '../../docs/pages';
import { scratchDirectory } from '../../real/support/cleanup';
import { UserProject } from '../support';

const GUIDE = 'docs/cdk-terrain.md';
const NODE = 'nodejs=22.22.3';

/** Installs a program from conda-forge until the end of the test file. Returns the prefix. */
export function condaPackage(specification: string): string {
  const prefix = path.join(scratchDirectory('conda'), 'env');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, specification]);
  return prefix;
}

/** The folder of a Node that CDK Terrain and its command support: this one, or else conda-forge's. */
export function newerNode(): string {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const isSupported = major > 22 || (major === 22 && minor >= 19);
  return isSupported ? path.dirname(process.execPath) : path.join(condaPackage(NODE), 'bin');
}

/** The guide's one block of code that holds the text. */
export function guideBlock(text: string): string {
  const blocks = blocksOf(GUIDE).filter((block) => block.text.includes(text));
  if (blocks.length !== 1) {
    throw new Error(`${GUIDE} has ${blocks.length} blocks with ${text}, and the tests need one.`);
  }
  return blocks[0].text;
}

/** Applies the guide's tables of imports to the project's own files. */
export function switchImports({ directory }: UserProject): void {
  const tables = read(GUIDE)
    .match(/^\| Replace \| With \|\n(\|.*\n)+/gm)!
    .join('');
  const rows = [...tables.matchAll(/^\| `(.*)` \| `(.*)` \|$/gm)];
  const visit = (folder: string): void => {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory() && !['node_modules', 'venv'].includes(entry.name)) {
        visit(file);
      } else if (/\.(ts|py)$/.test(file)) {
        const text = fs.readFileSync(file, 'utf8');
        fs.writeFileSync(
          file,
          rows.reduce((all, [, from, to]) => all.replaceAll(from, to), text),
        );
      }
    }
  };
  visit(directory);
}

/** A stack's Terraform without the versions of the framework, the AWS provider and the Helm provider. */
export function withoutVersions(config: any): object {
  const copy = JSON.parse(JSON.stringify(config));
  delete copy['//'].metadata.version;
  const providers = copy.terraform.required_providers ?? {};
  for (const name of ['aws', 'helm'].filter((each) => each in providers)) {
    // CDKTF leaves out the namespace that Terraform assumes.
    providers[name] = { source: providers[name].source.replace(/^hashicorp\//, '') };
  }
  return copy;
}
