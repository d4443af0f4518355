import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformVariable } from 'cdktf';
import { CertManager, MetricsServer } from 'cdktf-schedulable';
import { awsStack, newCluster } from './clusters';
import { newStack, synthApp } from '../../support/synth';

const [DEPLOY, KUBE] = ['Deploy', 'Kube'].map((name) => `arn:aws:iam::111122223333:role/${name}`);

/** What follows the arguments that never change. */
const identityIn = (config: any) => {
  const { args, env } = config.provider.helm[0].kubernetes.exec;
  return { args: args.slice(8), env };
};

function identityOf(provider: object, kubeAuth?: object) {
  const { app, stack, cluster } = newCluster({ kubeAuth }, awsStack(undefined, 'prod', provider));
  new MetricsServer(stack, 'Metrics', { cluster });
  return identityIn(synthApp(app).prod);
}

test('the charts of a stack share one provider, which runs the AWS CLI and names no node group', () => {
  const { app, stack, cluster } = newCluster({ kubeAuth: { command: '/opt/aws' } });
  new MetricsServer(stack, 'Metrics', { cluster });
  new CertManager(stack, 'CertManager', { cluster });
  const { helm } = synthApp(app).prod.provider;
  expect(helm).toHaveLength(1);
  expect(helm[0].kubernetes.exec).toEqual({
    api_version: 'client.authentication.k8s.io/v1beta1',
    command: '/opt/aws',
    args: [
      'eks',
      'get-token',
      '--cluster-name',
      expect.any(String),
      '--region',
      expect.any(String),
      '--output',
      'json',
    ],
  });
  expect(JSON.stringify(helm)).not.toMatch(/node_group|"token"/);
});

test('a cluster with no chart needs no Helm provider', () => {
  expect(synthApp(newCluster().app).prod.provider.helm).toBeUndefined();
});

const assuming = { profile: 'ops', assumeRole: [{ roleArn: DEPLOY }] };

test.each([
  ['inherits the profile and the role', assuming, undefined, ['--profile', 'ops', '--role-arn', DEPLOY]],
  ['assumes its own role from the same profile', assuming, { roleArn: KUBE }, ['--profile', 'ops', '--role-arn', KUBE]],
  ['takes its own profile as the whole identity', assuming, { profile: 'kube' }, ['--profile', 'kube']],
  ['keeps a profile as text', {}, { profile: '${odd}' }, ['--profile', '$${odd}']],
])('Helm %s', (_name, provider, kubeAuth, args) => {
  expect(identityOf(provider, kubeAuth).args).toEqual(args);
});

test('keys and files reach the CLI through its environment, and keys win over a profile', () => {
  const provider = { accessKey: 'id', secretKey: 'secret', profile: 'ops', sharedConfigFiles: ['a', 'b'] };
  expect(identityOf(provider, { environment: { HTTPS_PROXY: 'proxy' } })).toEqual({
    args: [],
    env: { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret', AWS_CONFIG_FILE: 'b', HTTPS_PROXY: 'proxy' },
  });
});

test.each([
  ['a chain of roles', { assumeRole: [{ roleArn: DEPLOY }, { roleArn: KUBE }] }],
  ['an external id', { assumeRole: [{ roleArn: DEPLOY, externalId: 'x' }] }],
  ['a web identity', { assumeRoleWithWebIdentity: [{ roleArn: DEPLOY }] }],
])('a provider with %s, which the CLI cannot repeat, needs kubeAuth', (obstacle, provider) => {
  expect(() => identityOf(provider)).toThrow(new RegExp(`${obstacle}.*\\n  Fix: set kubeAuth.profile`));
  expect(() => identityOf(provider, { environment: { HTTPS_PROXY: 'proxy' } })).toThrow(obstacle);
  expect(identityOf(provider, { environment: { AWS_PROFILE: 'kube' } }).args).toEqual([]);
  expect(identityOf(provider, { profile: 'kube' }).args).toEqual(['--profile', 'kube']);
});

test('a provider that is declared last is inherited from too, with its tokens', () => {
  const { app, stack, cluster } = newCluster({}, newStack());
  new MetricsServer(stack, 'Metrics', { cluster });
  new AwsProvider(stack, 'aws', { profile: new TerraformVariable(stack, 'profile', {}).stringValue });
  expect(identityIn(synthApp(app).prod).args).toEqual(['--profile', '${var.profile}']);
});

test("in another stack Helm is that stack's AWS provider, or the cluster's if it has none", () => {
  const { app, cluster } = newCluster({}, awsStack(undefined, 'prod', { profile: 'ops' }));
  new MetricsServer(awsStack(app, 'team', { profile: 'team' }), 'Metrics', { cluster });
  new CertManager(newStack(app, 'bare'), 'CertManager', { cluster });
  const { team, bare } = synthApp(app);
  expect([identityIn(team).args[1], identityIn(bare).args[1]]).toEqual(['team', 'ops']);
  expect(team.provider.helm[0].kubernetes.exec.args[3]).toContain('data.terraform_remote_state');
});
