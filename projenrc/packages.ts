import { cdk, JsonPatch } from 'projen';

/** The names of the package in each language. */
export const TARGETS: Pick<cdk.JsiiProjectOptions, 'publishToPypi' | 'publishToMaven' | 'publishToGo'> = {
  publishToPypi: { distName: 'cdktf-schedulable', module: 'cdktf_schedulable' },
  publishToMaven: {
    mavenGroupId: 'io.github.cdktf-schedulable',
    mavenArtifactId: 'cdktf-schedulable',
    javaPackage: 'io.github.cdktfschedulable',
  },
  publishToGo: { moduleName: 'github.com/cdktf-schedulable/cdktf-schedulable-go', packageName: 'schedulable' },
};

// `namespace` and `operator` are Kubernetes' words, and only C# reserves them. test/packages/ holds the other languages.
const COMPILE = 'jsii --fail-on-warnings --silence-warnings=reserved-word';

const NOT_SHIPPED = ['.ci/', '.tools/', 'bench/', 'examples/', 'rosetta/', 'scripts/', 'cdktf.json', 'cdktf.out/'];

/** The languages for which bindings of the providers, and of the packages in `alsoFor`, are generated first. */
const WITH_GENERATED_BINDINGS = [
  // A repository of its own keeps those bindings from the developer's other projects.
  { language: 'java', flags: ['--maven-local-repository', '.tools/maven'], alsoFor: ['node_modules/cdktf'] },
  // A Go module is its source, which test:packages compiles.
  { language: 'go', flags: ['--code-only'], alsoFor: [] },
];

const ATTACH_COMMAND = {
  name: 'Attach the command',
  if: '${{ !inputs.dry_run }}',
  env: { GITHUB_TOKEN: '${{ secrets.GITHUB_TOKEN }}' },
  run: 'gh release upload "$(cat dist/releasetag.txt)" dist/command/cdktf-schedulable.cjs --clobber -R "$GITHUB_REPOSITORY"',
};

/** What goes into the packages, how they are built, and the guard on their API. */
export function configurePackages(project: cdk.JsiiProject): void {
  NOT_SHIPPED.forEach((path) => project.addPackageIgnore(`/${path}`));
  project.compileTask.reset(COMPILE);
  project.compileTask.exec('tsx scripts/bundle.ts');
  project.package.setScript('prepare', 'tsx scripts/prepare.ts');
  // Without a registry's name the release goes to the one that npm is configured with.
  const release = project.tryFindObjectFile('.github/workflows/release.yml')!;
  release.patch(JsonPatch.remove('/jobs/release_npm/steps/9/env/NPM_REGISTRY'));

  for (const { language, flags, alsoFor } of WITH_GENERATED_BINDINGS) {
    const task = project.tasks.tryFind(`package:${language}`)!;
    const target = [...flags, '--target', language];
    task.reset(['tsx scripts/provider-bindings.ts', ...alsoFor, ...target].join(' '));
    task.exec(['jsii-pacmak -v', ...target].join(' '));
  }
  const command = project.addTask('package:command', {
    description: 'Builds the command as one file that needs only Node, into dist/command/',
    exec: 'tsx scripts/package-command.ts',
  });
  project.packageTask.spawn(command);
  release.patch(JsonPatch.add('/jobs/release_github/steps/-', ATTACH_COMMAND));
  project.addTask('dist', {
    description: 'Compiles, and builds the npm, Python, Java and Go packages and the one-file command into dist/',
    steps: [
      { spawn: project.compileTask.name },
      { spawn: 'rosetta' },
      { spawn: 'package-all' },
      { spawn: command.name },
    ],
  });

  const compat = project.tasks.tryFind('compat')!;
  compat.description = 'Fails if the API breaks that of the given commit';
  compat.reset('tsx scripts/compat.ts', { receiveArgs: true });
}
