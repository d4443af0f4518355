import * as path from 'node:path';
import { buildSync } from 'esbuild';
import { JsonFile, typescript } from 'projen';

/**
 * The style and the script of the HTML report are written in page/. The library takes them from a generated JSON file,
 * which jsii needs no DOM types for, and which a bundler follows.
 */
export function configurePage(project: typescript.TypeScriptProject): void {
  const built = (entry: string): string => {
    const entryPoints = [path.join(project.outdir, 'page', entry)];
    const { outputFiles, warnings } = buildSync({
      entryPoints,
      bundle: true,
      minify: true,
      target: 'es2022',
      tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
      write: false,
    });
    if (warnings.length > 0) {
      throw new Error(`page/${entry}: ${warnings[0].text}`);
    }
    return outputFiles[0].text;
  };
  new JsonFile(project, 'data/report-page.json', { obj: { style: built('style.css'), script: built('main.ts') } });
  new JsonFile(project, 'page/tsconfig.json', {
    obj: {
      extends: '../tsconfig.json',
      compilerOptions: { noEmit: true, rootDir: '..', lib: ['es2022', 'dom', 'dom.iterable'], types: [] },
      include: ['*.ts'],
    },
  });
  project.addPackageIgnore('/page/');
  project.eslint!.addLintPattern('page');
  const lint = project.addTask('lint:page', {
    description: "Checks the types of the HTML report's script, and the format of its style",
    steps: [{ exec: 'tsc --project page' }, { exec: 'prettier --check page/style.css' }],
  });
  project.postCompileTask.spawn(lint);
}
