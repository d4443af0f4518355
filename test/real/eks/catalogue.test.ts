import { TerraformVariable } from 'cdktf';
import { AwsLoadBalancerController, Cilium, ClusterAutoscaler, ExternalDns } from 'cdktf-schedulable';
import { parse } from 'yaml';
import { awsStack, newCluster } from '../../constructs/eks/clusters';
import { synthApp } from '../../support/synth';
import { Workspace } from '../support/terraform';

const MOCKS = `
mock_provider "aws" {
  mock_data "aws_partition" { defaults = { partition = "aws-cn" } }
  mock_data "aws_region" { defaults = { region = "cn-north-1" } }
  mock_resource "aws_iam_role" { defaults = { arn = "arn:aws-cn:iam::111122223333:role/mock" } }
  mock_resource "aws_kms_key" { defaults = { arn = "arn:aws-cn:kms:cn-north-1:111122223333:key/mock" } }
  mock_resource "aws_launch_template" { defaults = { id = "lt-0123456789abcdef0", latest_version = 1 } }
  mock_resource "aws_eks_cluster" {
    defaults = {
      endpoint              = "https://127.0.0.1"
      certificate_authority = [{ data = "" }]
      identity              = [{ oidc = [{ issuer = "https://127.0.0.1/id/mock" }] }]
    }
  }
}
mock_provider "helm" { alias = "cluster_prod_Cluster" }
run "apply" { command = apply }
`;

let warnings: unknown[];
let resources: Array<{ type: string; values: any }>;
const ofType = (type: string) => resources.filter((each) => each.type === type).map(({ values }) => values);
const valuesOf = (release: string) =>
  ofType('helm_release')
    .find(({ name }) => name === release)
    .values.map((text: string) => parse(text));

// Every name is a token, which is the hardest case for each document.
beforeAll(async () => {
  const stack = awsStack();
  const text = (name: string, value: string) => new TerraformVariable(stack, name, { default: value }).stringValue;
  const names = { clusterName: text('name', 'prod'), kubernetesVersion: text('kubernetes', '1.34') };
  const { app, cluster } = newCluster({ ...names, vpcCni: false, kubeProxy: false }, stack);
  new Cilium(stack, 'Cilium', { cluster });
  const hidden = [
    new AwsLoadBalancerController(stack, 'Balancer', {
      cluster,
      valuesYaml: text('yaml', 'serviceAccount: {name: hidden}'),
    }),
    new ClusterAutoscaler(stack, 'Autoscaler', { cluster, valuesYaml: text('blank', 'replicaCount: 2') }),
  ];
  new ExternalDns(stack, 'Dns', {
    cluster,
    hostedZoneIds: [text('zone', 'Z1')],
    values: { serviceAccount: { name: text('account', 'dns') } },
  });

  for (const addon of hidden) {
    cluster.acknowledge(addon, { code: 'unverifiable', reason: 'A variable holds its values.' });
  }

  const workspace = await Workspace.create(synthApp(app).prod);
  warnings = await workspace.validate();
  const events = await workspace.test(MOCKS, '-verbose');
  resources = events.find((event) => event.test_state)!.test_state.root_module.resources;
});

test('the charts for AWS pass terraform validate with no warning', () => {
  expect(warnings).toEqual([]);
});

test('each identity is for the service account that the values turn out to name', () => {
  expect(
    ofType('aws_eks_pod_identity_association')
      .map((each) => `${each.namespace}/${each.service_account}`)
      .sort(),
  ).toEqual([
    'external-dns/dns',
    'kube-system/cilium-operator',
    'kube-system/cluster-autoscaler',
    'kube-system/hidden',
  ]);
});

test("Terraform works out the API server's host, the autoscaler's image and the zones", () => {
  expect(valuesOf('cilium')[0]).toMatchObject({ k8sServiceHost: '127.0.0.1', k8sServicePort: 443 });
  expect(valuesOf('cluster-autoscaler')[0]).toMatchObject({ awsRegion: 'cn-north-1', image: { tag: 'v1.34.5' } });
  expect(valuesOf('external-dns')[0]).toMatchObject({ txtOwnerId: 'prod', extraArgs: { 'zone-id-filter': ['Z1'] } });
});

test("the policies are JSON, in the cluster's partition and narrowed to its name", () => {
  const statements = ofType('aws_iam_role_policy').flatMap(({ policy }) => JSON.parse(policy).Statement);
  const bySid = Object.fromEntries(statements.map((each) => [each.Sid, each]));
  expect(bySid.ChangeOwn.Condition).toEqual({ StringEquals: { 'aws:ResourceTag/elbv2.k8s.aws/cluster': 'prod' } });
  expect(bySid.ScaleOwnGroups.Condition).toEqual({
    Null: { 'aws:ResourceTag/k8s.io/cluster-autoscaler/prod': 'false' },
  });
  expect(bySid.ManageRecords.Resource).toEqual(['arn:aws-cn:route53:::hostedzone/Z1']);
  expect(bySid.ManageAddresses.Condition).toEqual({ StringEquals: { 'aws:RequestedRegion': 'cn-north-1' } });
});
