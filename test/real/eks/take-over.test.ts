import * as path from 'node:path';
import { DECLARE, follow, MOVE } from './take-over/guide';
import { awsStack, SUBNETS } from '../../constructs/eks/clusters';
import { newApp, synthApp } from '../../support/synth';
import { Moto } from '../support/moto';
import { applySteps, Workspace } from '../support/terraform';

let workspace: Workspace;
let outputs: Record<string, string>;

function write(code: string) {
  const app = newApp();
  follow(code, awsStack(app), SUBNETS, outputs);
  const { prod: config } = synthApp(app);
  delete config.terraform.backend;
  workspace.writeFile('cdk.tf.json', config);
}

beforeAll(async () => {
  const module = { eks: { source: path.join(__dirname, 'take-over/module') } };
  const legacy = { provider: { aws: [{ region: 'us-west-2' }] }, module, output: { eks: { value: '${module.eks}' } } };
  let moto: Moto;
  [moto, workspace] = await Promise.all([Moto.start(), Workspace.create(legacy)]);
  moto.attach(workspace);
  const events = await workspace.apply('-parallelism=50');
  outputs = events.filter(({ type }) => type === 'outputs').at(-1)!.outputs.eks.value;
});

// Each test goes on from the state that the one before left.
describe("the guide's code", () => {
  test('destroys nothing, and keeps the role, the key, the endpoint and aws-auth', async () => {
    write(DECLARE + MOVE);
    const { json } = await workspace.plan();
    const having = (action: string) =>
      json.resource_changes.filter(({ change }: any) => change.actions.includes(action));
    expect(having('delete')).toEqual([]);
    expect(
      having('forget')
        .map(({ address }: any) => address)
        .sort(),
    ).toEqual([
      'module.eks.aws_iam_role.this[0]',
      'module.eks.aws_security_group.cluster[0]',
      'module.eks.aws_security_group.node[0]',
      'module.eks.module.eks_managed_node_group["general"].aws_eks_node_group.this[0]',
      'module.eks.module.eks_managed_node_group["general"].aws_launch_template.this[0]',
      'module.eks.module.kms.aws_kms_key.this[0]',
    ]);
    const { before, after } = json.resource_changes.find(({ type }: any) => type === 'aws_eks_cluster').change;
    const kept = ['arn', 'role_arn', 'encryption_config', 'access_config', 'vpc_config', 'enabled_cluster_log_types'];
    expect(kept.map((name) => after[name])).toEqual(kept.map((name) => before[name]));
    const templates = having('create').filter(({ type }: any) => type === 'aws_launch_template');
    expect(templates.map(({ change }: any) => change.after.vpc_security_group_ids)).toEqual(
      Array(2).fill([outputs.node_security_group_id]),
    );
  });

  test('brings the new nodes up before it changes CoreDNS', async () => {
    const steps = applySteps(await workspace.apply('-parallelism=50', 'plan.tfplan'));
    const order = steps.filter((step) =>
      /^complete create aws_eks_node_group|^start \w+ aws_eks_addon.*CoreDns/.test(step),
    );
    expect(order.map((step) => step.split('.')[0])).toEqual([
      ...Array(2).fill('complete create aws_eks_node_group'),
      'start update aws_eks_addon',
    ]);
  });

  test('has nothing left to do once the moves are deleted', async () => {
    write(DECLARE);
    expect((await workspace.plan()).changes).toEqual([]);
  });
});
