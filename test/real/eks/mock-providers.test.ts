import { TerraformVariable } from 'cdktf';
import { AccessEntry, CertManager, EksAddon, IpFamily } from 'cdktf-schedulable';
import { awsStack, newCluster } from '../../constructs/eks/clusters';
import { synthApp } from '../../support/synth';
import { Workspace } from '../support/terraform';

const CLUSTER_ARN = 'arn:aws-us-gov:eks:us-gov-west-1:111122223333:cluster/prod';
const role = (name: string) => `arn:aws-us-gov:iam::111122223333:role/${name}`;
const COREFILE = '. {\n  template IN A { answer "{{ .Name }} ${ttl} %{x} \\" }\n}';

const MOCKS = `
mock_provider "aws" {
  mock_data "aws_partition" { defaults = { partition = "aws-us-gov" } }
  mock_resource "aws_iam_role" { defaults = { arn = "${role('mock')}" } }
  mock_resource "aws_kms_key" { defaults = { arn = "arn:aws-us-gov:kms:us-gov-west-1:111122223333:key/mock" } }
  mock_resource "aws_launch_template" { defaults = { id = "lt-0123456789abcdef0", latest_version = 1 } }
  mock_resource "aws_eks_cluster" {
    defaults = {
      arn                   = "${CLUSTER_ARN}"
      endpoint              = "https://127.0.0.1"
      certificate_authority = [{ data = "" }]
      identity              = [{ oidc = [{ issuer = "https://127.0.0.1/id/mock" }] }]
    }
  }
}
mock_provider "helm" { alias = "cluster_prod_Cluster" }
run "apply" { command = apply }
`;

let resources: Array<{ type: string; address: string; values: any }>;
const ofType = (type: string) => resources.filter((each) => each.type === type).map(({ values }) => values);

beforeAll(async () => {
  const stack = awsStack();
  const variable = (name: string, value: unknown) => new TerraformVariable(stack, name, { default: value });
  const { app, cluster } = newCluster(
    {
      ipFamily: IpFamily.IPV6,
      oidcProvider: true,
      adminRoleArns: [role('Admin'), variable('admin', role('FromVariable')).stringValue],
      tags: variable('tags', { team: 'platform' }).value,
      vpcCniOptions: { podIdentity: {} },
      coreDnsOptions: { configuration: { corefile: COREFILE, replicaCount: variable('replicas', 3).numberValue } },
    },
    stack,
  );
  const policies = [{ policyName: 'AmazonEKSEditPolicy', namespaces: ['shop'] }];
  new AccessEntry(stack, 'Shop', { cluster, principalArn: role('Shop'), policies });
  new EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
  const statements = [{ actions: ['s3:GetObject'], resources: [`arn:${cluster.partition}:s3:::b/\${aws:userid}`] }];
  new CertManager(stack, 'CertManager', { cluster, podIdentity: { serviceAccount: 'cert-manager', statements } });

  const workspace = await Workspace.create(synthApp(app).prod);
  const events = await workspace.test(MOCKS, '-verbose');
  resources = events.find((event) => event.test_state)!.test_state.root_module.resources;
});

test('the add-ons apply, with configuration that is JSON and holds the text and the token', () => {
  const addons = Object.fromEntries(
    ofType('aws_eks_addon').map((each) => [each.addon_name, JSON.parse(each.configuration_values)]),
  );
  expect(Object.keys(addons).sort()).toEqual([
    'aws-ebs-csi-driver',
    'coredns',
    'eks-pod-identity-agent',
    'kube-proxy',
    'vpc-cni',
  ]);
  expect(addons.coredns).toMatchObject({ corefile: COREFILE, replicaCount: 3 });
  expect(ofType('helm_release')).toMatchObject([{ name: 'cert-manager' }]);
});

test('each principal has an entry and its policy, in the partition of the provider', () => {
  const grants = ofType('aws_eks_access_policy_association').map((each) => [each.principal_arn, each.policy_arn]);
  const policy = (name: string) => `arn:aws-us-gov:eks::aws:cluster-access-policy/AmazonEKS${name}Policy`;
  expect(grants.sort()).toEqual([
    [role('Admin'), policy('ClusterAdmin')],
    [role('FromVariable'), policy('ClusterAdmin')],
    [role('Shop'), policy('Edit')],
  ]);
  expect(ofType('aws_eks_access_entry').map(({ tags }) => tags)).toEqual(Array(3).fill({ team: 'platform' }));
});

test('each pod identity has a role that trusts its own service account in this cluster', () => {
  const trusted = ofType('aws_iam_role').flatMap(
    (each) => JSON.parse(each.assume_role_policy).Statement[0].Condition ?? [],
  );
  const associated = ofType('aws_eks_pod_identity_association').map((each) => ({
    StringEquals: {
      'aws:RequestTag/eks-cluster-arn': CLUSTER_ARN,
      'aws:RequestTag/kubernetes-namespace': each.namespace,
      'aws:RequestTag/kubernetes-service-account': each.service_account,
    },
  }));
  expect(associated).toHaveLength(3);
  expect(trusted).toEqual(associated);
});

test("inline policies are JSON, with the partition filled in and IAM's variables left alone", () => {
  const granted = ofType('aws_iam_role_policy').flatMap(({ policy }) =>
    JSON.parse(policy).Statement.flatMap((s: any) => s.Resource),
  );
  expect(granted).toEqual(
    expect.arrayContaining(['arn:aws-us-gov:s3:::b/${aws:userid}', 'arn:aws-us-gov:ec2:*:*:network-interface/*']),
  );
});

test("the OIDC provider has the cluster's issuer", () => {
  expect(ofType('aws_iam_openid_connect_provider')).toMatchObject([{ url: 'https://127.0.0.1/id/mock' }]);
});
