import { readFileSync } from 'node:fs';
import { ExistingEksCluster, IpFamily } from 'cdktf-schedulable';
import { define } from '../../../examples/eks/main';
import { adoptedCluster, SUBNETS } from '../../constructs/eks/clusters';
import { newApp, synthApp } from '../../support/synth';
import { Moto } from '../support/moto';
import { applySteps, Workspace } from '../support/terraform';

/** moto has none of these, bar the queues, which take a minute. Helm must never see moto's made-up endpoint. */
const LEFT_OUT = /^(helm_release|aws_eks_(addon|access_|pod_identity)|aws_sqs_|aws_cloudwatch_event_)/;

const SYSTEM_GROUP = /^aws_eks_node_group\.Cluster_SystemPool/;

/** The main example, less what moto cannot apply and what refers to that. */
function exampleForMoto(bootstrapMode: boolean) {
  const app = newApp({ bootstrapMode });
  define(app);
  const config = synthApp(app).eks;
  const gone = Object.keys(config.resource).filter((type) => LEFT_OUT.test(type));
  const namesGone = (value: unknown) => gone.some((name) => JSON.stringify(value).includes(name));
  gone.forEach((type) => delete config.resource[type]);
  for (let before = 0; before < gone.length;) {
    before = gone.length;
    for (const [type, named] of Object.entries<any>(config.resource)) {
      for (const [name, body] of Object.entries<any>(named)) {
        body.depends_on = body.depends_on?.filter((address: string) => !namesGone(address));
        if (namesGone(body)) {
          delete named[name];
          gone.push(`${type}.${name}`);
        }
      }
    }
  }
  config.resource = Object.fromEntries(
    Object.entries<object>(config.resource).filter(([, named]) => Object.keys(named).length),
  );
  delete config.provider.helm;
  delete config.terraform.backend;
  delete config.terraform.required_providers.helm;
  return config;
}

/** moto forgets or invents these, which would replace or update the resource at every plan. */
function ignoreWhatMotoGetsWrong(workspace: Workspace) {
  const ignoring = (type: string, attributes: string[]) =>
    Object.fromEntries(
      Object.keys(workspace.config.resource[type]).map((name) => [name, { lifecycle: { ignore_changes: attributes } }]),
    );
  workspace.override('moto', {
    resource: {
      aws_eks_cluster: ignoring('aws_eks_cluster', [
        'access_config',
        'bootstrap_self_managed_addons',
        'upgrade_policy',
      ]),
      aws_eks_node_group: ignoring('aws_eks_node_group', ['remote_access']),
    },
  });
}

let moto: Moto;
let workspace: Workspace;

// `terraform show` and a second `init` would each spend seconds on loading the provider.
const inState = (): any[] => JSON.parse(readFileSync(`${workspace.directory}/terraform.tfstate`, 'utf8')).resources;
const systemGroup = () =>
  inState().find(({ type, name }) => SYSTEM_GROUP.test(`${type}.${name}`)).instances[0].attributes;

beforeAll(async () => {
  [moto, workspace] = await Promise.all([Moto.start(), Workspace.create(exampleForMoto(true))]);
  moto.attach(workspace);
  ignoreWhatMotoGetsWrong(workspace);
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

  test('flips by creating the arm64 group before it destroys the old one, and touches nothing else', async () => {
    workspace.writeFile('cdk.tf.json', exampleForMoto(false));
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
