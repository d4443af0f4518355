/**
 * Builds the command as one file that needs only Node: dist/command/cdktf-schedulable.cjs, or the file that is named.
 *
 * It holds the data tables and the catalogue, and the licences of the packages that are in it.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { build, Metafile, Plugin } from 'esbuild';
import { unique } from '../lib/util/collections';

const ROOT = path.join(__dirname, '..');

/** Takes the place of lib/util/package-file.ts, which looks for files beside the package. */
const embeddedData: Plugin = {
  name: 'embedded-data',
  setup(bundler) {
    bundler.onLoad({ filter: /util[\\/]package-file\.ts$/ }, () => {
      const names = ['data', 'data/charts'].flatMap((folder) =>
        fs.readdirSync(path.join(ROOT, folder)).flatMap((name) => (name.endsWith('.json') ? `${folder}/${name}` : [])),
      );
      const texts = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(ROOT, name), 'utf8')]));
      return { contents: `const texts = ${JSON.stringify(texts)}; export const packageText = (name) => texts[name];` };
    });
  },
};

function licencesOf({ inputs }: Metafile): string {
  const packages = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = ['.', ...unique(packages).sort()].map((each) => {
    const folder = path.join(ROOT, each);
    const { name } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const licence = fs.readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
    if (!licence) {
      throw new Error(`${name} has no licence file, which the command must carry.`);
    }
    return `${name}\n\n${fs.readFileSync(path.join(folder, licence), 'utf8').trim()}`;
  });
  return notices.join('\n\n').replace(/\r/g, '').replace(/^/gm, '// ');
}

async function main(output = path.join(ROOT, 'dist/command/cdktf-schedulable.cjs')): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['lib/cli/main.ts'],
    bundle: true,
    platform: 'node',
    target: 'node20',
    plugins: [embeddedData],
    metafile: true,
    write: false,
  });
  fs.mkdirSync(path.dirname(output), { recursive: true });
  fs.writeFileSync(output, `${outputFiles[0].text}\n${licencesOf(metafile)}\n`, { mode: 0o755 });
}

void main(process.argv[2]);
