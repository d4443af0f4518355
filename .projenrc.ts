import { cdktf, javascript } from 'projen';
import { configureApiReference } from './projenrc/api-reference';
import { configureCdktn } from './projenrc/cdktn';
import { configureLint, LINT_OPTIONS } from './projenrc/lint';
import { configurePackages, TARGETS } from './projenrc/packages';
import { configurePage } from './projenrc/page';
import { configureTasks } from './projenrc/tasks';
import { configureTests } from './projenrc/tests';
import { configureWorkflows } from './projenrc/workflows';

const project = new cdktf.ConstructLibraryCdktf({
  name: 'cdktf-schedulable',
  description:
    'CDK for Terraform constructs for EKS, Karpenter and OKE that prove at synth that every pod has somewhere to run',
  keywords: ['eks', 'oke', 'karpenter', 'kubernetes', 'taints', 'arm64'],
  author: 'The cdktf-schedulable maintainers',
  authorAddress: 'https://github.com/cdktf-schedulable',
  authorOrganization: true,
  repositoryUrl: 'https://github.com/cdktf-schedulable/cdktf-schedulable.git',
  license: 'Apache-2.0',
  defaultReleaseBranch: 'main',

  projenrcTs: true,
  // Later versions of projen, commit-and-tag-version, jsii-rosetta and fast-check need Node 22.
  projenVersion: '0.104.9',
  bumpPackage: 'commit-and-tag-version@^12',
  packageManager: javascript.NodePackageManager.NPM,
  minNodeVersion: '20.0.0',
  workflowNodeVersion: '20',
  srcdir: 'lib',
  libdir: 'build',
  entrypoint: 'build/index.js',
  bin: { 'cdktf-schedulable': 'build/cli/main.js' },
  ...TARGETS,

  cdktfVersion: '^0.21.0',
  constructsVersion: '^10.4.2',
  jsiiVersion: '5.9.63',
  typescriptVersion: '5.9.3',
  peerDeps: ['@cdktf/provider-aws@^21.22.1', '@cdktf/provider-helm@^12.1.2'],
  bundledDeps: [
    // Exact, because lib/kubernetes/yaml/nodes.ts reads the parser's state, which any release may change. Version 5
    // refuses indentation that kubectl takes, and needs gigabytes for a large document.
    'js-yaml@4.3.3',
    '@dagrejs/dagre@^3.1.5',
    'fastest-levenshtein@^1.0.16',
    'iconv-lite@^0.7.3',
    'picomatch@^4.0.3',
    'smol-toml@^1.9.1',
    // Version 8 needs Node 22.
    'tar@^7.5.24',
  ],
  devDeps: [
    '@jest/test-sequencer@^30',
    '@cdktf/provider-generator@0.21.0',
    '@types/picomatch@^4',
    '@types/js-yaml@^4',
    // For its copy of SARIF's schema.
    '@microsoft/jest-sarif@1.0.0-beta.0',
    'ajv@^6',
    'axe-core@^4',
    'esbuild@^0.28',
    'fast-check@^4',
    'jest-environment-node@^30',
    'jsii-docgen@10.13.6',
    'markdown-it@^15',
    'playwright-core@^1',
    'tsx@^4',
    'yaml@^2.9.1',
  ],

  sampleCode: false,
  eslintOptions: LINT_OPTIONS,
  prettier: true,
  prettierOptions: { settings: { singleQuote: true, printWidth: 120 } },
  jestOptions: {
    junitReporting: false,
    updateSnapshot: javascript.UpdateSnapshot.NEVER,
    jestConfig: { collectCoverage: false, maxWorkers: '100%' },
  },
  depsUpgrade: false,
  pullRequestTemplate: false,
  githubOptions: { pullRequestLint: false, mergify: false },
  gitignore: ['/.tools/', 'cdktf.out/', '/examples/java/target/', '/examples/go/go.sum'],
});

// projen overrides these in devDeps. The version of jsii-pacmak is the oldest jsii runtime that users may have,
// and Maven mirrors trail the newest.
project.addDevDeps('jsii-rosetta@5.9.72', 'jsii-pacmak@1.140.0');
// Both work without their install scripts. Saying so keeps npm from asking every newcomer.
project.addFields({ allowScripts: { '@parcel/watcher': false, esbuild: false } });
// A lock file that names a registry would send every contributor to it.
project.npmrc.addConfig('omit-lockfile-registry-resolved', 'true');
// The bundled chart's asset hash covers its line endings.
project.gitattributes.addAttributes('/charts/**', 'text', 'eol=lf');

configureLint(project);
configurePage(project);
configureTests(project);
configureTasks(project);
configureApiReference(project);
configurePackages(project);
configureCdktn(project);
configureWorkflows(project);
project.synth();
