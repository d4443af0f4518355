import { TerraformDataSource, TerraformHclModule, TerraformLocal, TerraformVariable } from 'cdktf';
import { ExistingEksCluster } from 'cdktf-schedulable';
import {
  ARM64_BLOCK,
  found,
  messageOf,
  podBlock,
  raw,
  rawDeployment,
  rawGroup,
  RawProvider,
  reachedCluster,
} from './support';
import { describedCluster, shorthandsFor, taint } from '../../../support/clusters';
import { newApp } from '../../../support/synth';
import { awsStack, newCluster, SUBNETS } from '../../eks/clusters';

const [CERTAIN, DOUBTFUL] = [['error unschedulable Web'], ['warning unverifiable Web']];

function lookUp(stack: any, terraformResourceType: string, name: string) {
  const data = new TerraformDataSource(stack, 'Found', { terraformResourceType });
  data.addOverride('name', name);
  return data.getStringAttribute('endpoint');
}

const login = (name: string) => ({ exec: [{ command: 'aws', args: ['eks', 'get-token', '--cluster-name', name] }] });
const arn = (region: string, name: string) => `arn:aws:eks:${region}:111122223333:cluster/${name}`;

test.each<[string, (stack: any, cluster: any) => object, string[]]>([
  ["the cluster's endpoint", (_, { endpoint }) => ({ host: endpoint }), CERTAIN],
  [
    'a local that holds it',
    (stack, { endpoint }) => ({ host: new TerraformLocal(stack, 'L', endpoint).asString }),
    CERTAIN,
  ],
  ['a data source of its name', (stack) => ({ host: lookUp(stack, 'aws_eks_cluster', 'prod') }), CERTAIN],
  ['a login to its name', () => login('prod'), CERTAIN],
  ['its ARN as the context', () => ({ config_context: arn('us-west-2', 'prod') }), CERTAIN],
  ['a kubeconfig', () => ({ config_path: '~/.kube/config' }), DOUBTFUL],
  ['a variable', (stack) => ({ host: new TerraformVariable(stack, 'Host', {}).stringValue }), DOUBTFUL],
  ['a data source of another name', (stack) => ({ host: lookUp(stack, 'aws_eks_cluster', 'dev') }), []],
  ['a login to another name in one word', () => ({ exec: { args: ['eks', 'get-token', '--cluster-name=dev'] } }), []],
  ['a login to another name', () => login('dev'), []],
  ['its name in another region', () => ({ config_context: arn('eu-west-1', 'prod') }), []],
  ["another cloud's cluster", (stack) => ({ host: lookUp(stack, 'google_container_cluster', 'prod') }), []],
])('a pod whose provider has %s', (_case, settings, expected) => {
  const { stack, cluster } = newCluster();
  new RawProvider(stack, 'kubernetes', settings(stack, cluster));
  rawDeployment(stack, 'Web');

  expect(found(cluster)).toEqual(expected);
});

test('a doubtful finding says why it is a warning, and a doubtful pod that fits causes none', () => {
  const { stack, cluster } = newCluster();
  rawDeployment(stack, 'Web');
  rawDeployment(stack, 'Api', podBlock({ toleration: [ARM64_BLOCK] }));

  expect(found(cluster)).toEqual(DOUBTFUL);
  expect(messageOf(cluster)).toMatch(/arm64.*This holds if prod\/Web belongs to this cluster/s);
});

test('an aliased provider decides for the resources that name it', () => {
  const { stack, cluster } = reachedCluster();
  rawDeployment(stack, 'Other').provider = new RawProvider(stack, 'kubernetes', { alias: 'dev', ...login('dev') });
  rawDeployment(stack, 'Web');

  expect(found(cluster)).toEqual(CERTAIN);
});

test('a provider in another stack finds its cluster among several, and no stack is wired by the check', () => {
  const app = newApp();
  const [dev, prod] = ['dev', 'prod'].map((id) => newCluster({ clusterName: id }, awsStack(app, id)));
  const team = awsStack(app, 'team');
  new RawProvider(team, 'kubernetes', { host: prod.cluster.endpoint });
  rawDeployment(team, 'Web');

  expect([found(dev.cluster), found(prod.cluster), team.dependencies]).toEqual([[], CERTAIN, []]);
  expect(() => app.synth()).toThrow(/\[team\/Web\] unschedulable/);
});

test('a resource that says nothing is doubtful only for the clusters of its own stack', () => {
  const app = newApp();
  const [dev, prod] = ['dev', 'prod'].map((id) => newCluster({ clusterName: id }, awsStack(app, id)));
  rawDeployment(dev.stack, 'Web');

  expect([found(dev.cluster), found(prod.cluster)]).toEqual([DOUBTFUL, []]);
});

test('a provider and a cluster that are outputs of one module belong together', () => {
  const stack = awsStack();
  const eks = new TerraformHclModule(stack, 'Eks', { source: 'terraform-aws-modules/eks/aws' });
  const props = { clusterName: eks.getString('cluster_name'), kubernetesVersion: '1.35', subnetIds: SUBNETS };
  const cluster = new ExistingEksCluster(stack, 'Cluster', { ...props, allPoolsDeclared: true });
  shorthandsFor(cluster, stack).pool('Nodes');
  new RawProvider(stack, 'kubernetes', { host: eks.getString('cluster_endpoint') });
  rawDeployment(stack, 'Web', podBlock({ node_selector: { gpu: 'true' } }));

  expect(found(cluster)).toEqual(CERTAIN);
});

test.each([
  [{ config_path: 'config', config_context: 'prod' }, CERTAIN],
  [{ config_path: 'config' }, DOUBTFUL],
  [{ config_path: 'config', config_context: 'dev' }, []],
])('on a cluster with a kubeconfig, a provider with %j', (settings, expected) => {
  const { stack, cluster, pool } = describedCluster({ kubeconfigContext: 'prod' });
  pool('Nodes', { taints: [taint('dedicated=db')] });
  new RawProvider(stack, 'kubernetes', settings);
  rawDeployment(stack, 'Web');

  expect(found(cluster)).toEqual(expected);
});

test.each<[string, (made: any) => string, string[]]>([
  ['its attribute', ({ cluster }) => cluster.clusterName, []],
  ['the id of its resource', ({ cluster }) => cluster.resource.id, []],
  ["another node group's attribute", ({ cluster }) => cluster.systemPool.nodeGroup.clusterName, []],
  ['its name as text', () => 'prod', []],
  ['a variable', ({ stack }) => new TerraformVariable(stack, 'Name', {}).stringValue, DOUBTFUL],
  ['another name', () => 'dev', CERTAIN],
  [
    'another cluster of the app',
    ({ stack }) => raw(stack, 'Dev', 'aws_eks_cluster', { name: '${var.x}' }).getStringAttribute('name'),
    CERTAIN,
  ],
])('a pod that needs a node group whose cluster_name is %s', (_case, name, expected) => {
  const made = reachedCluster();
  rawGroup(made, { cluster_name: name(made) });
  rawDeployment(made.stack, 'Web');

  expect(found(made.cluster)).toEqual(expected);
});

test('a provider that an override of the stack writes counts too', () => {
  const { stack, cluster } = newCluster();
  stack.addOverride('provider.kubernetes', [{ host: cluster.endpoint }]);
  rawDeployment(stack, 'Web');

  expect(found(cluster)).toEqual(CERTAIN);
});

test.each<[string, object, boolean]>([
  ['creates a cluster of that name too', {}, true],
  ['acts under another profile', { profile: 'staging' }, false],
])("the cluster's name is not enough in a stack that %s", (_case, provider, hasNamesake) => {
  const { app, stack, cluster } = reachedCluster({}, awsStack(newApp(), 'prod', { profile: 'prod' }));
  const staging = awsStack(app, 'staging', provider);
  if (hasNamesake) {
    raw(staging, 'Eks', 'aws_eks_cluster', { name: 'prod' });
  }
  rawGroup({ stack: staging, cluster }, { cluster_name: 'prod' });
  rawDeployment(stack, 'Web');

  expect(found(cluster)).toEqual(DOUBTFUL);
});

test('an error stays one if it holds whether or not a doubtful pool belongs', () => {
  const made = reachedCluster();
  rawGroup(made, { cluster_name: '${var.name}' });
  rawDeployment(made.stack, 'Web', podBlock({ node_selector: { gpu: 'true' } }));

  expect(found(made.cluster)).toEqual(CERTAIN);
});

test('pods that have room only with a doubtful pool are warned of', () => {
  const made = reachedCluster();
  rawGroup(made, { cluster_name: '${var.name}' });
  const pod = podBlock({ toleration: [ARM64_BLOCK] }, { resources: { requests: { cpu: '1' } } });
  rawDeployment(made.stack, 'Web', pod, { replicas: 4 });

  expect(found(made.cluster)).toEqual([expect.stringMatching(/^warning unverifiable/)]);
  expect(messageOf(made.cluster)).toMatch(/This holds unless prod\/Old belongs/);
});
