import * as path from 'node:path';
import { ArchAwareNodePool, BuiltInPool, ExistingEksCluster } from 'cdktf-schedulable';
import { parse } from 'yaml';
import { define } from '../../../examples/auto-mode/main';
import { autoCluster, CRITICAL, declare, deployment, placesOf, roleArn } from '../../constructs/eks/auto-mode/support';
import { SUBNETS } from '../../constructs/eks/clusters';
import { folderOf, verdictOn } from '../../readers/terraform/files/support';
import { codesOf, newApp, synthApp } from '../../support/synth';
import { Moto } from '../support/moto';
import { Workspace } from '../support/terraform';

const mocksFor = (helmAlias: string) => `
mock_provider "aws" {
  mock_data "aws_partition" { defaults = { partition = "aws" } }
  mock_data "aws_availability_zones" { defaults = { names = ["us-west-2a", "us-west-2b"] } }
  mock_resource "aws_subnet" { defaults = { id = "subnet-1" } }
  mock_resource "aws_iam_role" { defaults = { arn = "${roleArn('mock')}", name = "mock" } }
  mock_resource "aws_kms_key" { defaults = { arn = "arn:aws:kms:us-west-2:111122223333:key/mock" } }
  mock_resource "aws_eks_cluster" { defaults = { certificate_authority = [{ data = "" }] } }
}
mock_provider "helm" { alias = "${helmAlias}" }
run "apply" { command = apply }
`;

let moto: Moto;
beforeAll(async () => {
  moto = await Moto.start();
});

test('the example applies with mock providers, and its policy for tags names the session of the role', async () => {
  const app = newApp();
  define(app);
  const config = synthApp(app)['auto-mode'];
  // Nothing here needs time to take effect.
  Object.values<any>(config.resource.terraform_data).forEach((each) => delete each.provisioner);
  const workspace = await Workspace.create(`${app.outdir}/stacks/auto-mode`);
  workspace.writeFile('cdk.tf.json', config);

  const events = await workspace.test(mocksFor(config.provider.helm[0].alias), '-verbose');

  const { resources } = events.find((event) => event.test_state)!.test_state.root_module;
  const valuesOf = (prefix: string) => resources.find(({ address }: any) => address.startsWith(prefix)).values;
  const { Statement } = JSON.parse(valuesOf('aws_iam_role_policy.Cluster_Role').policy);
  expect(Statement.find(({ Sid }: any) => Sid === 'Compute').Condition.StringEquals).toEqual({
    'aws:RequestTag/eks:eks-cluster-name': '${aws:PrincipalTag/eks:eks-cluster-name}',
  });
  expect(parse(valuesOf('helm_release.Spot').values[0]).objects).toMatchObject([
    { kind: 'NodeClass', spec: { role: 'mock', subnetSelectorTerms: [{ id: 'subnet-1' }, { id: 'subnet-1' }] } },
    { kind: 'NodePool' },
    { kind: 'NodePool' },
  ]);
});

test('a live cluster fails the plan for an edit that drains or replaces it, and for a wrong adoption', async () => {
  const configOf = (props: object, adoptions: Record<string, string[]> = {}) => {
    const roles = { clusterRoleArn: roleArn('Cluster'), nodeRoleArn: roleArn('Nodes') };
    const { app, stack } = autoCluster({ ...roles, encryptSecrets: false, logTypes: [], ...props });
    for (const [id, pools] of Object.entries(adoptions)) {
      const autoModePools = pools as BuiltInPool[];
      new ExistingEksCluster(stack, id, {
        clusterName: 'prod',
        kubernetesVersion: '1.35',
        subnetIds: SUBNETS,
        autoModePools,
      });
    }
    return synthApp(app).prod;
  };
  const workspace = await Workspace.create(configOf({}));
  moto.attach(workspace);
  await workspace.apply();
  const adoptions = { Right: ['system', 'general-purpose'], Wrong: ['system'] };
  await workspace.replaceConfig(configOf({ builtInPools: ['system'], nodeRoleArn: roleArn('Other') }, adoptions));

  const { errors } = await workspace.planDespiteErrors('-refresh=false');

  expect(errors.map(({ detail }) => detail).sort()).toEqual([
    expect.stringMatching(/^\[prod\/Cluster\] This plan would change or delete the role.*-replace=/),
    expect.stringMatching(/^\[prod\/Cluster\] builtInPools no longer has general-purpose.*-replace=/),
    expect.stringMatching(/^\[prod\/Wrong\] autoModePools is \[system\]/),
  ]);
});

describe('a plan that was written by hand gets the verdict of the constructs', () => {
  const on = (architecture: string) => ({ nodeSelector: { 'kubernetes.io/arch': architecture } });
  const PODS = [deployment('app'), deployment('agent', { ...on('arm64'), tolerations: [CRITICAL] })];
  const ADDONS = ['vpc-cni', 'kube-proxy', 'coredns', 'eks-pod-identity-agent'];
  const CASES: Array<[name: string, variables: any, codes: string[]]> = [
    ['both', {}, []],
    ['system', { node_pools: ['system'] }, ['error unschedulable']],
    ['general', { node_pools: ['general-purpose'] }, ['error unschedulable']],
    ['bare-group', { has_group: true }, Array(2).fill('error startup-deadlock')],
    ['served-group', { has_group: true, addons: ADDONS }, []],
  ];
  let plan: object;

  beforeAll(async () => {
    const source = path.join(__dirname, 'by-hand');
    const workspace = await Workspace.create({
      terraform: { required_providers: { aws: { source: 'hashicorp/aws' } } },
      provider: { aws: [{ region: 'us-west-2' }] },
      module: Object.fromEntries(CASES.map(([name, variables]) => [name, { source, name, ...variables }])),
    });
    moto.attach(workspace);
    plan = (await workspace.plan()).json;
  });

  test.each(CASES)('%s', async (name, variables, codes) => {
    const { stack, cluster } = autoCluster({ builtInPools: variables.node_pools, coreAddons: variables.addons && {} });
    if (variables.has_group) {
      new ArchAwareNodePool(stack, 'Own', { cluster, instanceTypes: ['m7i.large'] });
    }
    declare(cluster, PODS);
    const folder = folderOf({ 'plan.json': plan, 'pods.json': { apiVersion: 'v1', kind: 'List', items: PODS } });

    const { findings, pods } = await verdictOn([folder, '--cluster', name]);

    expect(findings.map((each: string) => each.split(' ', 2).join(' '))).toEqual(codes);
    expect([codesOf(cluster), placesOf(cluster)]).toEqual([codes, pods]);
  });
});
