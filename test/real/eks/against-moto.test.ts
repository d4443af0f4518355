import { readFileSync } from 'node:fs';
import { ExistingEksCluster, IpFamily } from 'cdktf-schedulable';
import { define } from '../../../examples/eks/main';
import { adoptedCluster, SUBNETS } from '../../constructs/eks/clusters';
import { newApp, synthApp } from '../../support/synth';
import { Moto } from '../support/moto';
import { Releases } from '../support/releases';
import { applySteps, Workspace } from '../support/terraform';

const SYSTEM_GROUP = /^aws_eks_node_group\.Cluster_SystemPool/;

/** The folder of the main example's stack. */
function example(bootstrapMode: boolean) {
  const app = newApp({ bootstrapMode });
  define(app);
  app.synth();
  return `${app.outdir}/stacks/eks`;
}

let moto: Moto;
let workspace: Workspace;

// `terraform show` would spend seconds on loading the provider.
const inState = (): any[] => JSON.parse(readFileSync(`${workspace.directory}/terraform.tfstate`, 'utf8')).resources;
const systemGroup = () =>
  inState().find(({ type, name }) => SYSTEM_GROUP.test(`${type}.${name}`)).instances[0].attributes;

beforeAll(async () => {
  let releases: Releases;
  [moto, releases, workspace] = await Promise.all([Moto.start(), Releases.start(), Workspace.create(example(true))]);
  moto.attach(workspace);
  releases.attach(workspace);
});

// Each test goes on from the state that the one before left.
describe('the main example', () => {
  test('applies with an untainted amd64 group, once the network has its way out', async () => {
    const steps = applySteps(await workspace.apply());
    const at = (pattern: RegExp) => steps.findIndex((step) => pattern.test(step));
    expect(at(/^complete create aws_route\.Network_Private/)).toBeGreaterThan(0);
    expect(at(/^start create aws_eks_node_group/)).toBeGreaterThan(at(/^complete create aws_route\.Network_Private/));
    expect(systemGroup()).toMatchObject({ ami_type: 'AL2023_x86_64_STANDARD', taint: [] });
  });

  test('has nothing left to do', async () => {
    expect((await workspace.plan()).changes).toEqual([]);
  });

  test('flips by creating the arm64 group before it destroys the old one, and touches nothing else', async () => {
    await workspace.replaceConfig(example(false));
    const steps = applySteps(await workspace.apply()).filter((step) => !step.includes(' read '));
    expect(steps.map((step) => step.replace(/_NodeGroup.*/, ''))).toEqual(
      ['start create', 'complete create', 'start delete', 'complete delete'].map(
        (step) => `${step} aws_eks_node_group.Cluster_SystemPool`,
      ),
    );
    expect(systemGroup()).toMatchObject({
      ami_type: 'AL2023_ARM_64_STANDARD',
      taint: [{ key: 'arm64', value: 'true', effect: 'NO_SCHEDULE' }],
    });
  });

  test('is read by ExistingEksCluster, which fails the plan only on a wrong version or family', async () => {
    jest.spyOn(console, 'warn').mockImplementation();
    const { app, stack } = adoptedCluster({ clusterName: 'schedulable', kubernetesVersion: '1.34' });
    const adopt = (id: string, props: object) =>
      new ExistingEksCluster(stack, id, {
        clusterName: 'schedulable',
        kubernetesVersion: '1.35',
        subnetIds: SUBNETS,
        ...props,
      });
    adopt('Same', {});
    adopt('Newer', { kubernetesVersion: '1.36' });
    adopt('Six', { ipFamily: IpFamily.IPV6 });
    const reader = await Workspace.create(synthApp(app).prod);
    moto.attach(reader);
    const failure = await reader.plan().then(String, (error) => error.message);
    expect(failure.match(/\[prod\/\w+\] \w+/g).sort()).toEqual([
      '[prod/Newer] kubernetesVersion',
      '[prod/Six] ipFamily',
    ]);
  });

  test('is destroyed, nodes first', async () => {
    const steps = applySteps(await workspace.destroy('-refresh=false')).map((step) => step.split('.')[0]);
    const order = ['aws_eks_node_group', 'aws_eks_cluster', 'aws_kms_key'].map((type) => `complete delete ${type}`);
    expect(steps.filter((step) => order.includes(step))).toEqual(order);
    expect(inState()).toEqual([]);
  });
});
