import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { scratchDirectory } from '../real/support/cleanup';

export const ROOT = path.resolve(__dirname, '../..');

/** A folder outside the checkout, in which commands run as a user's would. */
export class UserProject {
  public readonly directory = scratchDirectory('app');

  /** Starts as a copy of examples/<language>. */
  constructor(language: string) {
    fs.cpSync(path.join(ROOT, 'examples', language), this.directory, { recursive: true });
  }

  /** Returns standard output. A failure throws, with all that was printed. */
  public run(command: string, ...args: string[]): string {
    const options = { cwd: this.directory, env: userEnvironment(), encoding: 'utf8', maxBuffer: Infinity } as const;
    const { status, error, stdout, stderr } = spawnSync(command, args, options);
    if (status !== 0) {
      throw new Error(`\`${command} ${args.join(' ')}\` failed: ${error?.message ?? `\n${stdout}${stderr}`}`);
    }
    return stdout;
  }

  /** The Terraform of a stack that the app synthesized, without the backend, which names the folder. */
  public stack(name: string): any {
    const config = JSON.parse(fs.readFileSync(path.join(this.stackFolder(name), 'cdk.tf.json'), 'utf8'));
    delete config.terraform.backend;
    return config;
  }

  public stackFolder(name: string): string {
    return path.join(this.directory, 'cdktf.out/stacks', name);
  }
}

/** Keeps the developer's mirrors and certificates, and drops the checkout's programs and npm settings. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|userconfig))/.test(name));
  const folders = process.env.PATH!.split(path.delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(inherited), PATH: folders.join(path.delimiter) };
}

/** The one file of dist/<target> whose name ends so. */
export function builtPackage(target: string, ending: string): string {
  const folder = path.join(ROOT, 'dist', target);
  const files = fs.existsSync(folder) ? fs.readdirSync(folder).filter((file) => file.endsWith(ending)) : [];
  if (files.length !== 1) {
    throw new Error(`Expected one *${ending} in dist/${target}, and found ${files.length}. Run \`npm run dist\`.`);
  }
  return path.join(folder, files[0]);
}

/** Installs the library with npm, and compiles the TypeScript example against its declarations. */
export function installWithNpm(project: UserProject, source: string): void {
  const { devDependencies: versions } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const compiler = ['typescript', '@types/node'].map((name) => `${name}@${versions[name]}`);
  project.run('npm', 'init', '--yes');
  project.run('npm', 'install', '--no-audit', '--no-fund', source, ...compiler);
  project.run('npx', 'tsc', '--strict', '--skipLibCheck', '--module', 'node16', 'app.ts');
}

/** The app printed its report, and synthesized just what the TypeScript example does from lib/. */
export function expectSmallCluster(project: UserProject, printed: string): void {
  const source = new UserProject('typescript');
  const examples = path.join(ROOT, 'examples');
  const tsx = path.join(ROOT, 'node_modules/.bin/tsx');
  const report = source.run(tsx, '--tsconfig', `${examples}/tsconfig.json`, `${examples}/typescript/app.ts`);
  expect(report).toContain('metrics-server');
  expect(printed).toContain(report.trim());

  const [eks, oke] = [project.stack('eks'), project.stack('oke')];
  expect(eks).toEqual(source.stack('eks'));
  expect(oke).toEqual(source.stack('oke'));
  expect(Object.keys(oke.resource.oci_containerengine_node_pool)).toHaveLength(1);

  const charts = Object.values<any>(eks.resource.helm_release).map(({ chart }) => chart);
  expect(charts).toEqual(expect.arrayContaining(['metrics-server', 'karpenter']));
  const bundled = charts.find((chart) => chart.includes('assets/'));
  expect(fs.readdirSync(path.join(project.stackFolder('eks'), bundled))).toContain('Chart.yaml');
}
