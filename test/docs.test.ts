import * as fs from 'node:fs';
import * as path from 'node:path';
import * as ts from 'typescript';
import { blocksOf, read, ROOT } from './docs/pages';
import { TUTORIAL, tutorialSteps } from './docs/tutorial';
import { FINDING_CODES } from '../lib/model/finding';

const MANUAL = fs.readdirSync(path.join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const PAGES = ['README.md', ...MANUAL];

/** What a block may use without importing or declaring it. */
const IN_SCOPE = `
  declare const app: import('cdktf').App;
  declare const stack: import('cdktf').TerraformStack;
  declare const subnetIds: string[];
  declare const cluster: import('cdktf-schedulable').BootstrappableEksCluster;
  declare const karpenter: import('cdktf-schedulable').Karpenter;
  declare const oke: import('cdktf-schedulable').ExistingOkeCluster;`;

/** Each block as a file, and the files that the tutorial's blocks add up to. */
function blocks(): Map<string, string> {
  const alone = PAGES.filter((page) => page !== TUTORIAL).flatMap((page) =>
    blocksOf(page)
      .filter(({ language }) => language === 'ts')
      .map(({ text, line }) => [`${page}.${line}.ts`, `${text}\nexport {};`]),
  );
  const tutorial = tutorialSteps().flatMap((step) =>
    'file' in step && step.file.endsWith('.ts') ? [[`docs/${step.file}`, step.text]] : [],
  );
  return new Map([...alone, ...tutorial].map(([file, text]) => [path.join(ROOT, file), text]));
}

function globals(): string {
  const own = Object.keys(jest.requireActual('cdktf-schedulable')).map((name) => [name, 'lib']);
  const names = [...own, ...['App', 'TerraformStack', 'Testing'].map((name) => [name, 'cdktf'])];
  return `import * as lib from 'cdktf-schedulable'; import * as cdktf from 'cdktf';
    declare global {
      ${names.map(([name, from]) => `export import ${name} = ${from}.${name};`).join('\n')}
      ${IN_SCOPE.replaceAll('declare ', '')}
    }`;
}

test('every TypeScript block of the docs compiles', () => {
  const sources = blocks();
  const scope = path.join(ROOT, 'docs/scope.d.ts');
  const options: ts.CompilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Node16,
    types: ['node', 'jest'],
    paths: { 'cdktf-schedulable': [path.join(ROOT, 'lib/index.ts')] },
  };
  const host = ts.createCompilerHost(options);
  const virtual = new Map([...sources, [scope, globals()]]);
  host.readFile = (file) => virtual.get(file) ?? ts.sys.readFile(file);
  host.fileExists = (file) => virtual.has(file) || ts.sys.fileExists(file);
  const program = ts.createProgram([...virtual.keys()], options, host);

  const errors = [...sources.keys()].flatMap((file) => {
    const source = program.getSourceFile(file)!;
    const diagnostics = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return diagnostics.map(
      ({ messageText }) => `${path.relative(ROOT, file)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  expect(sources.size).toBeGreaterThan(PAGES.length);
  expect(errors).toEqual([]);
}, 120_000);

test('every link leads to a file and a heading that exist', () => {
  const anchorsOf = (page: string) =>
    [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? path.join(path.dirname(page), file) : page;
        return !fs.existsSync(path.join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page, and every finding code has a section', () => {
  expect(MANUAL.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  expect(FINDING_CODES.filter((code) => !read('docs/findings.md').includes(`\n## ${code}\n`))).toEqual([]);
});

/** Words that only this project would use so. Say "permanent", "tolerate", "the switch to arm64" and "depends on". */
const PRIVATE_WORDS = /\b(lasting|bears?|bearing|flip(s|ped|ping)?|hang(s|ing)?\s+on)\b/gi;

test.each([...PAGES, 'API.md'])('%s has no private words', (page) => {
  expect(read(page).match(PRIVATE_WORDS)).toBeNull();
});
