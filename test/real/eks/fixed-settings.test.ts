import { readFileSync } from 'node:fs';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { KmsKey } from '@cdktf/provider-aws/lib/kms-key';
import { TerraformResource, TerraformStack, TerraformVariable, Token } from 'cdktf';
import { AuthenticationMode, BootstrappableEksCluster, IpFamily } from 'cdktf-schedulable';
import { awsStack, SUBNETS } from '../../constructs/eks/clusters';
import { configOf } from '../../support/synth';
import { Moto } from '../support/moto';
import { Workspace } from '../support/terraform';

const ROLE = 'arn:aws:iam::123456789012:role/Own';
const KEY = 'arn:aws:kms:us-west-2:123456789012:key/1234';
const ADMINS = ['Ann', 'Bob'].map((name) => `arn:aws:iam::123456789012:role/${name}`);
const POLICIES = ['AmazonS3ReadOnlyAccess', 'AmazonSQSReadOnlyAccess'].map((name) => `arn:aws:iam::aws:policy/${name}`);

/** Props, or a function that makes them. `override` is applied to the `aws_eks_cluster`. */
type Edit = Record<string, any> | ((stack: TerraformStack) => Record<string, any>);

const variable = (stack: TerraformStack, value: string) => {
  const id = `v${Buffer.from(value).toString('hex').slice(-40)}`;
  return ((stack.node.tryFindChild(id) as TerraformVariable) ?? new TerraformVariable(stack, id, { default: value }))
    .stringValue;
};

/** The value, but not before the apply. */
function unknown(stack: TerraformStack, value: string) {
  const data = new TerraformResource(stack, `u${stack.node.children.length}`, {
    terraformResourceType: 'terraform_data',
  });
  data.addOverride('input', value);
  return data.getStringAttribute('output');
}

const grants = (stack: TerraformStack, order: number[]) => ({
  adminRoleArns: order.map((index) => variable(stack, ADMINS[index])),
  systemPool: { nodePolicyArns: order.map((index) => variable(stack, POLICIES[index])) },
});

const HYBRID = { remote_network_config: { remote_node_networks: { cidrs: ['10.9.0.0/16'] } } };

/** What is applied. A plan has one edit for each cluster. */
const APPLIED: Record<string, Edit> = {
  a: { adminRoleArns: ADMINS, systemPool: { nodePolicyArns: POLICIES } },
  b: (stack) => ({ clusterName: variable(stack, 'b'), ...grants(stack, [0, 1]) }),
  c: (stack) => ({
    clusterRoleArn: ROLE,
    encryptSecrets: false,
    authenticationMode: AuthenticationMode.API_AND_CONFIG_MAP,
    adminRoleArns: [variable(stack, ADMINS[0])],
  }),
  d: { override: { name: 'renamed', role_arn: ROLE, ...HYBRID }, secretsKeyArn: KEY },
};

function configWith(edits: Record<string, Edit>) {
  const stack = awsStack();
  for (const [id, applied] of Object.entries(APPLIED)) {
    const [base, edit] = [applied, edits[id] ?? {}].map((each) => (typeof each === 'function' ? each(stack) : each));
    const { override = {}, ...props } = { ...base, ...edit } as any;
    const addons = { vpcCni: false, kubeProxy: false, coreDns: false, podIdentityAgent: false };
    const basics = { clusterName: id, kubernetesVersion: '1.35', subnetIds: SUBNETS, bootstrapMode: true };
    const { resource } = new BootstrappableEksCluster(stack, id, { ...basics, ...addons, ...props });
    Object.entries(override).forEach(([name, value]) => resource.addOverride(name, value));
  }
  return configOf(stack);
}

let workspace: Workspace;

// `terraform show` would spend seconds on loading the provider.
const inState = (prefix: string) =>
  JSON.parse(readFileSync(`${workspace.directory}/terraform.tfstate`, 'utf8'))
    .resources.map(({ type, name, instances }: any) => ({
      address: `${type}.${name}`,
      arn: instances[0]?.attributes.arn,
    }))
    .filter(({ address }: any) => address.startsWith(prefix));
const liveArn = (prefix: string) => inState(prefix)[0].arn;

function plan(edits: Record<string, Edit>, ...args: string[]) {
  workspace.writeFile('cdk.tf.json', configWith(edits));
  return workspace.plan('-refresh=false', ...args);
}

const actionsOf = async (...args: Parameters<typeof plan>) =>
  (await plan(...args)).changes.map(
    ({ address, change }) => `${change.actions} ${address.replace(/_[0-9A-F]{8}$/, '')}`,
  );

/** The first sentence of each error of the plan. */
async function refusalsOf(edits: Record<string, Edit>) {
  const failure = await plan(edits).then(String, (error) => error.message);
  return [...new Set(failure.match(/(?<=\[prod\/)[\w/]+\] .*?(?=[.,] )/g))].sort();
}

beforeAll(async () => {
  let moto: Moto;
  [moto, workspace] = await Promise.all([Moto.start(), Workspace.create(configWith({}))]);
  moto.attach(workspace);
  await workspace.apply('-parallelism=50');
});

test('edits that mean the same change nothing', async () => {
  const changes = await actionsOf({
    a: (stack) => ({
      clusterName: variable(stack, 'a'),
      serviceIpv4Cidr: '172.20.0.0/16',
      adminRoleArns: [variable(stack, ADMINS[1]), ADMINS[0]],
      systemPool: { nodePolicyArns: [variable(stack, POLICIES[1]), POLICIES[0]] },
    }),
    b: (stack) => ({
      clusterName: 'b',
      serviceIpv4Cidr: Token.asString(Token.asAny('${null}')),
      ...grants(stack, [1, 0]),
    }),
    c: (stack) => ({ clusterRoleArn: variable(stack, ROLE), ipFamily: IpFamily.IPV4, adminRoleArns: [ADMINS[0]] }),
    d: (stack) => ({ secretsKeyArn: variable(stack, KEY) }),
  });
  expect(changes.filter((change) => !/^(create|delete) terraform_data\.\w+Place/.test(change))).toEqual([]);
});

test('a setting that EKS cannot change fails the plan, as does the loss of logs or of aws-auth', async () => {
  expect(
    await refusalsOf({
      a: { clusterName: 'other', clusterRoleArn: ROLE, encryptSecrets: false, logTypes: [] },
      b: { ipFamily: IpFamily.IPV6, secretsKeyArn: KEY },
      c: { serviceIpv4Cidr: '10.100.0.0/16', authenticationMode: undefined },
      d: { override: { name: 'renamed', role_arn: ROLE } },
    }),
  ).toEqual([
    'a] EKS cannot change the role of a cluster',
    'a] EKS cannot rename a cluster',
    'a] EKS cannot stop encrypting secrets with a key',
    'a] logTypes is empty',
    'b] EKS cannot change the ipFamily of a cluster',
    "b] EKS cannot change the key of a cluster's secrets",
    'c] EKS cannot change the serviceIpv4Cidr of a cluster',
    'c] The cluster reads the aws-auth ConfigMap',
    'd] The cluster has hybrid nodes',
  ]);
});

test('so does a value that only the apply knows', async () => {
  expect(
    await refusalsOf({
      a: (stack) => ({
        clusterRoleArn: new IamRole(stack, 'NewRole', { assumeRolePolicy: '{}' }).arn,
        secretsKeyArn: new KmsKey(stack, 'NewKey').arn,
      }),
      b: (stack) => ({ clusterName: unknown(stack, 'other') }),
      c: { clusterRoleArn: undefined },
      d: (stack) => ({ serviceIpv4Cidr: unknown(stack, '10.100.0.0/16') }),
    }),
  ).toEqual([
    "a] This plan would change or delete the key of the cluster's secrets",
    ...[...'abcd'].map((id) => `${id}] This plan would replace the cluster or delete its role`),
  ]);
});

test("so do the ARNs of the library's own role and key, another region, and a grant that loses its place", async () => {
  expect(
    await refusalsOf({
      a: { clusterRoleArn: liveArn('aws_iam_role.a_Role'), secretsKeyArn: liveArn('aws_kms_key.a_') },
      b: (stack) => grants(stack, [1]),
      c: { override: { region: 'eu-west-1' } },
    }),
  ).toEqual([
    "a] This plan would change or delete the key of the cluster's secrets",
    'a] This plan would replace the cluster or delete its role',
    'b/SystemPool/Role] An ARN that is a token was added or removed before another',
    'b] An ARN that is a token was added or removed before another',
    'c] This plan would replace the cluster or delete its role',
  ]);
});

test('what EKS can change is changed in place, and logs are kept or deleted as asked', async () => {
  const changes = await actionsOf({
    a: { logTypes: [], keepLogGroup: true },
    b: { logTypes: [], keepLogGroup: false },
    c: { encryptSecrets: true, authenticationMode: AuthenticationMode.API },
    d: { controlPlaneSubnetIds: ['subnet-1a', 'subnet-1b'] },
  });
  expect(changes.filter((change) => !change.startsWith('create terraform_data.')).sort()).toEqual([
    'create aws_kms_key.c_SecretsKey',
    'delete aws_cloudwatch_log_group.b_LogGroup',
    ...[...'abcd'].map((id) => `update aws_eks_cluster.${id}`),
  ]);
});

test('the command that a refusal names plans to destroy the cluster with its guards, and spares its key and logs', async () => {
  const [{ address }] = inState('aws_eks_cluster.a_');
  const changes = await actionsOf({ a: { ipFamily: IpFamily.IPV6 } }, '-destroy', `-target=${address}`);
  expect(changes).toEqual(
    expect.arrayContaining(['delete aws_eks_cluster.a', 'delete terraform_data.a_ClusterGuard_Record']),
  );
  expect(changes.filter((change) => /aws_kms_key|aws_cloudwatch_log_group/.test(change))).toEqual([]);
});

test('in a state without the guards, an unknown role and key fail the apply before the old ones are deleted', async () => {
  const owned = () => ['aws_iam_role.a_Role', 'aws_kms_key.a_'].map(liveArn);
  const before = owned();
  await workspace.run(['state', 'rm', ...inState('terraform_data.a_').map(({ address }: any) => address)]);
  const edit = (stack: TerraformStack) => ({
    clusterRoleArn: unknown(stack, ROLE),
    secretsKeyArn: unknown(stack, KEY),
  });
  workspace.writeFile('cdk.tf.json', configWith({ a: edit }));
  await expect(workspace.apply()).rejects.toThrow('[prod/a] EKS cannot change the role');
  expect(owned()).toEqual(before);
});
