/** Applies programs with the library's latest release against moto, and plans the same programs with today's. */
import * as path from 'node:path';
import { checkOutRelease, synthesize, TODAY } from './release';
import { actionOf } from '../changes/actions';
import { Moto } from '../support/moto';
import { Releases } from '../support/releases';
import { applySteps, Workspace } from '../support/terraform';

/** An update gives a launch template a new version, which rolls its nodes. */
const HARM = /^(delete|replace|roll|narrow|evict) |^update launch_template/;

let release: string;
let moto: Promise<Moto>;

beforeAll(() => {
  release = checkOutRelease();
  moto = Moto.start();
});

async function workspaceOf(folder: string): Promise<Workspace> {
  const [workspace, releases] = await Promise.all([Workspace.create(folder), Releases.start()]);
  (await moto).attach(workspace);
  releases.attach(workspace);
  return workspace;
}

async function harmOfPlan(workspace: Workspace, folder: string): Promise<string[]> {
  await workspace.replaceConfig(folder);
  const { changes } = await workspace.plan();
  return changes.map((change) => `${actionOf(change)} ${change.address}`).filter((action) => HARM.test(action));
}

describe('a state of the latest release has nothing destroyed, replaced or rolled', () => {
  test.concurrent('in either phase of its main example', async () => {
    const example = (checkout: string, bootstrapMode: boolean) =>
      synthesize(path.join(release, 'examples/eks/main.ts'), checkout, { bootstrapMode });
    const workspace = await workspaceOf(await example(release, true));
    const [events, today] = await Promise.all([workspace.apply('-parallelism=50'), example(TODAY, true)]);
    expect(applySteps(events).filter((step) => step.startsWith('complete create helm_release.'))).toHaveLength(8);
    expect(await harmOfPlan(workspace, today)).toEqual([]);

    await workspace.replaceConfig(await example(release, false));
    expect(applySteps(await workspace.apply('-refresh=false'))).toContainEqual(
      expect.stringMatching(/^complete delete aws_eks_node_group/),
    );
    expect(await harmOfPlan(workspace, await example(TODAY, false))).toEqual([]);
  });

  test.concurrent('with many more props, nor in the plan after that', async () => {
    const program = path.join(__dirname, 'many-props.ts');
    const workspace = await workspaceOf(await synthesize(program, release));
    const [, today] = await Promise.all([workspace.apply('-parallelism=50'), synthesize(program, TODAY)]);
    expect(await harmOfPlan(workspace, today)).toEqual([]);

    await workspace.run(['apply', '-parallelism=50', 'plan.tfplan']);
    expect((await workspace.plan()).changes).toEqual([]);
  });
});
