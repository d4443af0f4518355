import * as fs from 'node:fs';
import * as path from 'node:path';
import { github, javascript } from 'projen';

/** The jobs of the build workflow that `projen build` leaves out: the real tests, and the guard on the API. */
export function configureWorkflows(project: javascript.NodeProject): void {
  const addJob = (id: string, checkout: github.CheckoutWith, steps: github.workflows.JobStep[]): void =>
    project.github!.tryFindWorkflow('build')!.addJob(id, {
      runsOn: ['ubuntu-latest'],
      permissions: { contents: github.workflows.JobPermission.READ },
      env: { CI: 'true', CHECKPOINT_DISABLE: '1', AWS_EC2_METADATA_DISABLED: 'true' },
      steps: [
        github.WorkflowSteps.checkout({ with: checkout }),
        ...project.renderWorkflowSetup({ mutable: false }),
        ...steps,
      ],
    });

  addJob('test-real', {}, [
    // Given no environment, the action only puts micromamba on the PATH. scripts/install-tools.ts does the rest.
    { name: 'Setup micromamba', uses: 'mamba-org/setup-micromamba@v3', with: { 'init-shell': 'none' } },
    { name: 'Setup Chromium', id: 'chromium', uses: 'browser-actions/setup-chrome@v2' },
    {
      name: 'Test against real programs',
      run: 'npm run test:real',
      env: { CHROMIUM: '${{ steps.chromium.outputs.chrome-path }}' },
    },
  ]);
  addJob('compat', { fetchDepth: 0 }, [{ name: 'Compare the API with the release', run: compatCommand(project) }]);
}

/** The line of .ci/run that names the released commit. */
function compatCommand({ outdir }: javascript.NodeProject): string {
  const command = /npm run compat -- \w+$/m.exec(fs.readFileSync(path.join(outdir, '.ci/run'), 'utf8'));
  if (!command) {
    throw new Error('.ci/run has no line `npm run compat -- <commit>`, which the build workflow copies. Restore it.');
  }
  return command[0];
}
