import { JsonFile, typescript } from 'projen';

/**
 * Each test file loads the library anew, so V8 optimizes the same code again and again, and every core is busy already.
 * Cheaper optimizing and rarer collections save about a tenth of the CPU time of short files. Workers inherit the flags.
 */
const JEST = [
  'node --no-turbo-inlining --single-threaded-gc --min-semi-space-size=64 --max-semi-space-size=64',
  'node_modules/jest/bin/jest.js --ci',
].join(' ');

/** `npm test` needs Node alone; `test:real` needs real programs, and `test:packages` each language's toolchain. */
export function configureTests(project: typescript.TypeScriptProject): void {
  const shared = {
    // With one id, the three configurations share their transformed files.
    id: project.name,
    transform: { '^.+\\.ts$': '<rootDir>/test/support/transformer.js' },
    globalSetup: '<rootDir>/test/support/bundle.ts',
    moduleNameMapper: { '^cdktf-schedulable$': '<rootDir>/.bundle' },
    modulePathIgnorePatterns: ['<rootDir>/.tools/', '<rootDir>/dist/'],
    testEnvironment: '<rootDir>/test/support/sandbox.ts',
    testSequencer: '<rootDir>/test/support/sequencer.js',
    setupFiles: ['<rootDir>/test/support/environment.ts'],
  };
  Object.assign(project.jest!.config, shared, { roots: ['<rootDir>/lib', '<rootDir>/test'], testTimeout: 120_000 });
  project.addGitIgnore('/.bundle/');
  project.addPackageIgnore('/.bundle/');
  project.testTask.reset(JEST, { receiveArgs: true });

  const suite = (folder: string, testTimeout: number, maxWorkers: number): string => {
    const file = new JsonFile(project, `test/${folder}/jest.config.json`, {
      marker: false,
      obj: {
        ...shared,
        rootDir: '../..',
        roots: [`<rootDir>/test/${folder}`],
        testMatch: ['**/*.test.ts'],
        testTimeout,
        maxWorkers,
      },
    });
    project.jest!.addIgnorePattern(`/test/${folder}/`);
    return `${JEST} --config ${file.path}`;
  };
  const tools = project.addTask('tools', {
    description: 'Installs the programs of test/real/environment.yml into .tools/',
    exec: 'tsx scripts/install-tools.ts',
  });
  project.addTask('test:real', {
    description: 'Runs the tests that need Terraform, Kubernetes, helm or moto',
    // More workers than cores, since the AWS provider sleeps between its looks at a resource.
    steps: [{ spawn: tools.name }, { exec: suite('real', 900_000, 4), receiveArgs: true }],
  });
  project.addTask('test:packages', {
    description: 'Installs each package of dist/ outside the checkout, and synthesizes the example of its language',
    exec: suite('packages', 1_200_000, 2),
    receiveArgs: true,
  });

  // Tests and examples import the package by name, as users do.
  const paths = { 'cdktf-schedulable': ['../lib/index.ts'] };
  project.tsconfigDev.file.addOverride('compilerOptions.paths', paths);
  for (const folder of ['examples', 'scripts', 'bench']) {
    new JsonFile(project, `${folder}/tsconfig.json`, {
      obj: {
        extends: '../tsconfig.json',
        compilerOptions: { noEmit: true, rootDir: '..', paths },
        include: ['**/*.ts', '../lib/**/*.ts'],
      },
    });
  }
}
