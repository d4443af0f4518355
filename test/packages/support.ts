import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { scratchDirectory } from '../real/support/cleanup';

export const ROOT = path.resolve(__dirname, '../..');

/** A folder outside the checkout, in which commands run as a user's would. */
export class UserProject {
  public readonly directory = scratchDirectory('app');

  /** Variables beside the user's own. */
  public readonly env: NodeJS.ProcessEnv = { CLONE: ROOT };

  /** Starts as a copy of examples/<language>. */
  constructor(language: string) {
    this.copy(`examples/${language}`, '.');
  }

  /** Copies a file or a folder of the checkout. */
  public copy(from: string, to = from): void {
    fs.cpSync(path.join(ROOT, from), path.join(this.directory, to), { recursive: true });
  }

  /** Has later commands find their programs in this folder first. */
  public useProgramsIn(folder: string): void {
    this.env.PATH = [folder, this.env.PATH ?? userEnvironment().PATH].join(path.delimiter);
  }

  /** Returns standard output. A failure throws, with all that was printed. */
  public run(command: string, ...args: string[]): string {
    const env = { ...userEnvironment(), ...this.env };
    const options = { cwd: this.directory, env, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { status, error, stdout, stderr } = spawnSync(command, args, options);
    if (status !== 0) {
      throw new Error(`\`${command} ${args.join(' ')}\` failed: ${error?.message ?? `\n${stdout}${stderr}`}`);
    }
    return stdout;
  }

  /** The Terraform of a stack that the app synthesized. */
  public stack(name: string): any {
    return terraformIn(this.stackFolder(name));
  }

  public stackFolder(name: string): string {
    return path.join(this.directory, 'cdktf.out/stacks', name);
  }
}

/** The Terraform in a stack's folder, without the paths of local states, which name the working directory. */
export function terraformIn(folder: string): any {
  const config = JSON.parse(fs.readFileSync(path.join(folder, 'cdk.tf.json'), 'utf8'));
  delete config.terraform.backend;
  Object.values<any>(config.data?.terraform_remote_state ?? {}).forEach((state) => delete state.config.path);
  return config;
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

/** Installs the library with npm, and the compiler. */
export function installWithNpm(project: UserProject, source: string): void {
  const { devDependencies: versions } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const compiler = ['typescript', '@types/node'].map((name) => `${name}@${versions[name]}`);
  project.run('npm', 'init', '--yes');
  project.run('npm', 'install', '--no-audit', '--no-fund', source, ...compiler);
}

/** Compiles TypeScript against the declarations of what is installed. */
export function compile(project: UserProject, ...files: string[]): void {
  project.run('node_modules/.bin/tsc', '--strict', '--skipLibCheck', '--module', 'node16', ...files);
}

/**
 * The app printed its report, and synthesized just what the TypeScript example does from lib/.
 *
 * @param compared The part of a stack's Terraform that must be equal.
 */
export function expectSmallCluster(project: UserProject, printed: string, compared = (config: any) => config): void {
  const source = new UserProject('typescript');
  const examples = path.join(ROOT, 'examples');
  const tsx = path.join(ROOT, 'node_modules/.bin/tsx');
  const report = source.run(tsx, '--tsconfig', `${examples}/tsconfig.json`, `${examples}/typescript/app.ts`);
  expect(report).toContain('metrics-server');
  expect(printed).toContain(report.trim());

  const [eks, oke] = [project.stack('eks'), project.stack('oke')];
  expect(compared(eks)).toEqual(compared(source.stack('eks')));
  expect(compared(oke)).toEqual(compared(source.stack('oke')));
  expect(Object.keys(oke.resource.oci_containerengine_node_pool)).toHaveLength(1);

  const charts = Object.values<any>(eks.resource.helm_release).map(({ chart }) => chart);
  expect(charts).toEqual(expect.arrayContaining(['metrics-server', 'karpenter']));
  const bundled = charts.find((chart) => chart.includes('assets/'));
  expect(fs.readdirSync(path.join(project.stackFolder('eks'), bundled))).toContain('Chart.yaml');
}
