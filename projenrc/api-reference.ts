import { cdk } from 'projen';

/** jsii-pacmak finds the translations here, in the checkout and in the npm package, and puts them in docstrings. */
const TABLET = '.jsii.tabl.json';

/** The examples in doc comments, and API.md. */
export function configureApiReference(project: cdk.JsiiProject): void {
  project.gitignore.addPatterns(`/${TABLET}`);
  const rosetta = project.addTask('rosetta', {
    description: 'Compiles the examples of the doc comments and the README, and translates them. Compile first',
    // One batch is one program, so the providers' declarations are read once.
    exec: 'jsii-rosetta extract --compile --fail --batch',
  });
  const docgen = project.tasks.tryFind('docgen')!;
  docgen.reset('tsx scripts/api-reference.ts');
  docgen.prependSpawn(rosetta);
}
