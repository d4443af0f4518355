import * as fs from 'node:fs';
import * as path from 'node:path';
import { github, javascript, JsonPatch } from 'projen';

// Given no environment, the action only puts micromamba on the PATH. The scripts and the tests do the rest.
const SETUP_MICROMAMBA = {
  name: 'Setup micromamba',
  uses: 'mamba-org/setup-micromamba@v3',
  with: { 'init-shell': 'none' },
};
const SETUP_PYTHON = { name: 'Setup Python', uses: 'actions/setup-python@v7.0.0', with: { 'python-version': '3.x' } };
const PACKAGE_CDKTN = { name: 'Build cdktn-schedulable', run: 'npx projen package:cdktn' };

/** The jobs that projen's own workflows leave out: the real tests, the guard on the API, and cdktn-schedulable. */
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
    SETUP_MICROMAMBA,
    { name: 'Setup Chromium', id: 'chromium', uses: 'browser-actions/setup-chrome@v2' },
    {
      name: 'Test against real programs',
      run: 'npm run test:real',
      env: { CHROMIUM: '${{ steps.chromium.outputs.chrome-path }}' },
    },
  ]);
  addJob('compat', { fetchDepth: 0 }, [{ name: 'Compare the API with the release', run: compatCommand(project) }]);
  addJob('package-cdktn', {}, [
    SETUP_MICROMAMBA,
    SETUP_PYTHON,
    { name: 'Test the contracts', run: 'npm run test:cdktn' },
    PACKAGE_CDKTN,
    { name: 'Test the packages', run: 'npm run test:packages -- cdktn/tarball cdktn/python' },
  ]);
  addCdktnRelease(project);
}

/** Publishes cdktn-schedulable to npm and PyPI, with the version of the main package. */
function addCdktnRelease(project: javascript.NodeProject): void {
  const { READ, WRITE } = github.workflows.JobPermission;
  const PUBLIB_DRYRUN = '${{ inputs.dry_run }}';
  const secrets = (...names: string[]) => Object.fromEntries(names.map((name) => [name, `\${{ secrets.${name} }}`]));
  const job: github.workflows.Job = {
    name: 'Publish cdktn-schedulable',
    needs: ['release'],
    if: "needs.release.outputs.tag_exists != 'true' && needs.release.outputs.latest_commit == github.sha",
    runsOn: ['ubuntu-latest'],
    permissions: { idToken: WRITE, contents: READ },
    steps: [
      github.WorkflowSteps.checkout(),
      ...project.renderWorkflowSetup({ mutable: false }),
      SETUP_PYTHON,
      github.WorkflowSteps.downloadArtifact({ with: { name: 'build-artifact', path: 'dist' } }),
      { name: 'Take the version', run: 'tar --strip-components=1 -xzf dist/js/*.tgz package/package.json' },
      PACKAGE_CDKTN,
      {
        name: 'Publish to npm',
        env: { NPM_DIST_TAG: 'latest', NPM_CONFIG_PROVENANCE: 'true', ...secrets('NPM_TOKEN'), PUBLIB_DRYRUN },
        run: 'npx -p publib@latest publib-npm dist/cdktn/js',
      },
      {
        name: 'Publish to PyPI',
        env: { ...secrets('TWINE_USERNAME', 'TWINE_PASSWORD'), PUBLIB_DRYRUN },
        run: 'npx -p publib@latest publib-pypi dist/cdktn/python',
      },
    ],
  };
  project.release!.addJobs({ release_cdktn: job });
  const workflow = project.tryFindObjectFile('.github/workflows/release.yml')!;
  workflow.patch(JsonPatch.add('/jobs/release_github/needs/-', 'release_cdktn'));
}

/** The line of .ci/run that names the released commit. */
function compatCommand({ outdir }: javascript.NodeProject): string {
  const command = /npm run compat -- \w+$/m.exec(fs.readFileSync(path.join(outdir, '.ci/run'), 'utf8'));
  if (!command) {
    throw new Error('.ci/run has no line `npm run compat -- <commit>`, which the build workflow copies. Restore it.');
  }
  return command[0];
}
