import { javascript, typescript } from 'projen';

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
  eslint.addRules({
    'import/no-unresolved': ['error', { ignore: ['^cdktf-schedulable$'] }],
    'no-restricted-imports': [
      'error',
      { name: '@cdktf/provider-aws', message: 'The root import costs 3 s at every synth: import the one resource.' },
    ],
    '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
  });
  eslint.addOverride({
    files: ['lib/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  });

  project.addTask('eslint:fix', {
    description: 'Fixes what eslint and prettier can fix',
    steps: [{ spawn: eslint.eslintTask.name, args: ['--fix'] }],
  });
}
