import { cdk, JsonFile, Task, TaskStep } from 'projen';

/** scripts/cdktn/stage.ts lays out the package's sources here. */
const STAGED = 'cdktn/staged';
const PACMAK = 'jsii-pacmak -v --no-npmignore';

/** cdktn-schedulable, the same library for CDK Terrain. The tasks of the main package build it, in a staged copy. */
export function configureCdktn(project: cdk.JsiiProject): void {
  project.addPackageIgnore('/cdktn/');
  project.gitignore.addPatterns(`/${STAGED}/`);
  const inStagedCopy = (...steps: TaskStep[]): TaskStep[] => steps.map((step) => ({ ...step, cwd: STAGED }));

  // Its own lock file, since CDK Terrain needs a later constructs than the main package may.
  const install = project.addTask('install:cdktn', {
    description: 'Installs CDK Terrain and its AWS provider, as cdktn/package-lock.json pins them',
    cwd: 'cdktn',
    // Unlike `npm ci`, this leaves alone what is already installed.
    exec: 'npm install --no-save --include=dev --no-audit --no-fund --loglevel=error',
  });
  const compile = project.addTask('compile:cdktn', {
    description: `Stages the sources of cdktn-schedulable in ${STAGED}/, and compiles them`,
    steps: [
      { spawn: install.name },
      { exec: 'tsx scripts/cdktn/stage.ts' },
      ...inStagedCopy(...project.compileTask.steps),
    ],
  });
  project.addTask('package:cdktn-js', {
    description: 'Builds only the npm package of cdktn-schedulable, into dist/cdktn/js/',
    steps: [{ spawn: compile.name }, ...inStagedCopy({ exec: `${PACMAK} --target js` })],
  });
  const packageAll = project.addTask('package:cdktn', {
    description: 'Builds cdktn-schedulable for npm and Python, and generates its Java and Go, into dist/cdktn/',
    steps: [
      { spawn: compile.name },
      ...inStagedCopy(
        ...project.tasks.tryFind('rosetta')!.steps,
        { exec: `${PACMAK} --target js --target python` },
        { exec: `${PACMAK} --target java --target go --code-only` },
      ),
    ],
  });
  project.tasks.tryFind('dist')!.spawn(packageAll);
  addContractTests(project, install);
}

/** `npm test` runs test/contracts/ on CDKTF. This runs the same files, and the same bundle, on CDK Terrain. */
function addContractTests(project: cdk.JsiiProject, install: Task): void {
  const { id, transform, globalSetup, moduleNameMapper, testEnvironment, testTimeout } = project.jest!.config;
  const config = new JsonFile(project, 'test/contracts/jest.config.json', {
    marker: false,
    obj: {
      id,
      transform,
      globalSetup,
      testEnvironment,
      testTimeout,
      rootDir: '../..',
      roots: ['<rootDir>/test/contracts'],
      globals: { FRAMEWORK: 'cdktn' },
      moduleNameMapper: {
        ...moduleNameMapper,
        '^@cdktf/provider-helm/lib/(.*)$': '<rootDir>/cdktn/helm/$1',
        '^(@?)cdktf(/.*)?$': '<rootDir>/cdktn/node_modules/$1cdktn$2',
        '^constructs$': '<rootDir>/cdktn/node_modules/constructs',
      },
    },
  });
  project.jest!.addIgnorePattern('/test/contracts/cdktn/');
  project.addTask('test:cdktn', {
    description: 'Runs the contract tests on CDK Terrain',
    steps: [{ spawn: install.name }, { exec: `jest --ci --runInBand --config ${config.path}`, receiveArgs: true }],
  });
}
