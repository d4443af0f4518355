import { javascript, typescript } from 'projen';

/** The layers of lib/. Each may import those before it. */
const LAYERS = ['util', 'kubernetes', 'model', 'check', 'report', 'readers', 'cli', 'constructs'];

/** For each folder of lib/constructs/, the others that it may import. */
const CONSTRUCT_LAYERS: Record<string, string[]> = {
  terraform: [],
  cluster: ['terraform'],
  addons: ['terraform', 'cluster'],
  eks: ['terraform', 'cluster', 'addons'],
  karpenter: ['terraform', 'cluster', 'addons', 'eks'],
  oke: ['terraform', 'cluster', 'addons'],
};

/** The order of the apply must not change with the check. */
const ORDER_FILES = ['addons/addon-stage.ts', 'cluster/order'];

function zone(parent: string, layer: string, allowed: string[]): object {
  return { target: `${parent}/${layer}`, from: parent, except: [layer, ...allowed].map((name) => `./${name}`) };
}

/** Lints all code. By default projen's task would fix it too, and so hide what it found. */
export const LINT_OPTIONS: javascript.EslintOptions = {
  dirs: ['lib'],
  devdirs: ['test', 'examples', 'scripts', 'bench'],
  fileExtensions: ['.ts'],
  commandOptions: { fix: false, extraArgs: ['--max-warnings=0'] },
};

/** The project's own rules, among them the direction of imports. */
export function configureLint(project: typescript.TypeScriptProject): void {
  const eslint = project.eslint!;
  eslint.addIgnorePattern('lib/constructs/oke/generated/');
  // import/no-cycle would parse every declaration file and binding that lib/ reaches, and none of them imports lib/.
  eslint.config.settings['import/ignore'] = ['/node_modules/', '/oke/generated/'];
  eslint.addRules({
    'import/no-unresolved': ['error', { ignore: ['^cdktf-schedulable$'] }],
    'import/no-restricted-paths': [
      'error',
      {
        zones: [
          ...LAYERS.map((layer, index) => zone('./lib', layer, LAYERS.slice(0, index))),
          ...Object.entries(CONSTRUCT_LAYERS).map(([layer, allowed]) => zone('./lib/constructs', layer, allowed)),
          { target: ORDER_FILES.map((file) => `./lib/constructs/${file}`), from: './lib/check' },
        ],
      },
    ],
    'no-restricted-imports': [
      'error',
      { name: '@cdktf/provider-aws', message: 'The root import costs 3 s at every synth: import the one resource.' },
    ],
    '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
  });
  eslint.addOverride({
    files: ['lib/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import/no-cycle': ['error', { ignoreExternal: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportDeclaration[source.value=/^\\./]:not([source.value=/generated/]):matches([importKind='type'], :has([importKind='type']))`,
          message: 'Import it plainly: import/no-cycle does not follow type imports.',
        },
      ],
    },
  });
  eslint.addOverride({
    files: LAYERS.filter((layer) => layer !== 'constructs').map((layer) => `lib/${layer}/**/*.ts`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^(cdktf|constructs|@cdktf)($|/)', message: 'Only lib/constructs may load cdktf or constructs.' },
          ],
        },
      ],
    },
  });
  eslint.addOverride({
    files: ['test/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportDeclaration[source.value=/\\.\\x2flib(\\x2fconstructs(\\x2f\\w+)?)?$/]`,
          message: 'Import it from cdktf-schedulable, which is the bundle that users get.',
        },
      ],
    },
  });

  project.addTask('eslint:fix', {
    description: 'Fixes what eslint and prettier can fix',
    steps: [{ spawn: eslint.eslintTask.name, args: ['--fix'] }],
  });
}
