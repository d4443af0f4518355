import * as path from 'node:path';
import fc from 'fast-check';
import { Workspace } from './support/terraform';
import { acceptedConfigsOf, declare, plans } from '../support/arbitrary-app';
import { configOf } from '../support/synth';

beforeAll(() => void jest.spyOn(console, 'warn').mockImplementation());

const candidates = () =>
  fc
    .sample(plans, { seed: 7, numRuns: 200 })
    .filter(({ parts }) => parts.some(({ refersTo }) => refersTo !== undefined));

/** Each `validate` loads the AWS provider for seconds, so the stacks are modules of one configuration. */
async function validate(stacks: readonly any[]) {
  const [{ terraform }] = stacks;
  const workspace = await Workspace.create({ terraform: { required_providers: terraform.required_providers } });
  stacks.forEach((config, index) => {
    const { backend: _backend, ...settings } = config.terraform;
    workspace.writeFile(path.join(`stack${index}`, 'main.tf.json'), { ...config, terraform: settings });
  });
  const module = Object.fromEntries(stacks.map((_, index) => [`stack${index}`, { source: `./stack${index}` }]));
  workspace.writeFile('modules.tf.json', { module });
  await workspace.init();
  const { stdout } = await workspace.run(['validate', '-json'], true);
  return JSON.parse(stdout).diagnostics.map(({ summary }: any) => summary);
}

test('Terraform validates random accepted apps, whose parts refer to each other within and across stacks', async () => {
  const apps: Array<Record<string, any>> = [];
  for (const plan of candidates()) {
    const configs = apps.length < 6 ? acceptedConfigsOf(declare(plan)) : undefined;
    if (configs && /"(description|link)":"\$\{/.test(JSON.stringify(configs))) {
      apps.push(configs);
    }
  }
  expect(apps).toHaveLength(6);
  expect(JSON.stringify(apps)).toMatch(/"(description|link)":"\$\{data.terraform_remote_state/);
  expect(JSON.stringify(apps)).toMatch(/"description":"\$\{helm_release/);
  expect(await validate(apps.flatMap(Object.values).filter(({ resource }) => resource))).toEqual([]);
});

test('Terraform refuses a stack in which the check finds a cycle', async () => {
  const { stacks } = declare(
    candidates()
      .map((plan) => ({
        ...plan,
        karpenterStack: 'main',
        parts: plan.parts.map((part) => ({ ...part, stack: 'main' })),
      }))
      .find((plan) => declare(plan).cluster.check().toText().includes('Terraform would refuse'))!,
  );
  stacks.main.prepareStack();
  expect(await validate([configOf(stacks.main)])).toEqual([expect.stringMatching(/^Cycle: /)]);
});
