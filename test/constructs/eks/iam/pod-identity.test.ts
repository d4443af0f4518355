import { TerraformVariable } from 'cdktf';
import {
  Architecture,
  CertManager,
  ExistingCluster,
  HelmAddon,
  IpFamily,
  PodIdentity,
  PolicyEffect,
} from 'cdktf-schedulable';
import { argumentsOf, configOf, newStack, waitsFor } from '../../../support/synth';
import { allOfType, newCluster } from '../clusters';

const policy = (name: string) => `arn:aws:iam::111122223333:policy/${name}`;

function identity(props: object) {
  const made = newCluster({ encryptSecrets: false });
  const basics = { cluster: made.cluster, namespace: 'shop', serviceAccount: 'web' };
  return { ...made, identity: new PodIdentity(made.stack, 'Web', { ...basics, ...props }) };
}

test('only one service account of one cluster can assume the role', () => {
  const trust = argumentsOf(identity({ policyArns: [policy('A')] }).identity.role).assume_role_policy;
  expect(trust).toContain('"Service" = "pods.eks.amazonaws.com"}, "Action" = ["sts:AssumeRole", "sts:TagSession"]');
  expect(trust).toMatch(/eks-cluster-arn" = \(aws_eks_cluster\.\w+\.arn\)/);
  expect(trust).toContain('kubernetes-namespace" = "shop", "aws:RequestTag/kubernetes-service-account" = "web"');
});

test("statements are written in IAM's spelling, and its variables stay text", () => {
  const conditions = { Bool: { 'aws:SecureTransport': 'false' } };
  const statement = {
    sid: 'A',
    effect: PolicyEffect.DENY,
    actions: ['s3:*'],
    resources: ['arn:aws:s3:::${aws:userid}'],
    conditions,
  };
  const [inline] = allOfType(identity({ statements: [statement] }).stack, 'aws_iam_role_policy');
  expect(JSON.parse(inline.policy)).toEqual({
    Version: '2012-10-17',
    Statement: [
      { Sid: 'A', Effect: 'Deny', Action: ['s3:*'], Resource: ['arn:aws:s3:::$${aws:userid}'], Condition: conditions },
    ],
  });
});

test('adding a policy moves no other attachment', () => {
  const attachments = (policyArns: string[]) =>
    configOf(identity({ policyArns }).stack).resource.aws_iam_role_policy_attachment;
  const [before, after] = [attachments([policy('B')]), attachments([policy('team/B'), policy('B')])];
  expect(after).toMatchObject(before);
  expect(Object.keys(after)).toHaveLength(Object.keys(before).length + 1);
});

test.each([
  [{}, 'grants nothing'],
  [{ roleArn: 'arn:aws:iam::111122223333:role/Own', policyArns: [policy('A')] }, 'both roleArn and policyArns'],
  [{ awsManagedPolicies: ['arn:aws:iam::aws:policy/A'] }, 'an ARN belongs in policyArns'],
  [{ statements: [{ actions: ['GetObject'], resources: ['*'] }] }, 'such as s3:GetObject'],
  [{ statements: [{ action: ['s3:GetObject'], resources: ['*'] }] }, 'Did you mean actions?'],
  [{ serviceAccount: 'Web' }, 'serviceAccount is "Web", which is not valid'],
])('%j is refused', (props, message) => {
  expect(() => identity(props)).toThrow(message);
});

test('a token cannot stand for the list of policies', () => {
  const policyArns = new TerraformVariable(newStack(), 'policies', {}).listValue;
  expect(() => identity({ policyArns })).toThrow('policyArns must be spelled out');
});

describe('on a chart', () => {
  const podIdentity = { serviceAccount: 'cert-manager', policyArns: [policy('Dns')] };

  test('it is in the namespace of the release, which waits for it', () => {
    const { stack, cluster } = newCluster();
    const chart = new CertManager(stack, 'CertManager', { cluster, namespace: 'certs', podIdentity });
    const { association } = chart.node.findChild('PodIdentity') as PodIdentity;
    expect(argumentsOf(association)).toMatchObject({ namespace: 'certs', service_account: 'cert-manager' });
    expect(waitsFor(chart.release, association)).toBe(true);
  });

  test.each([
    [{ ...podIdentity, serviceAccount: undefined }, 'podIdentity.serviceAccount is required'],
    [{ ...podIdentity, policyArn: 'x' }, 'Did you mean policyArns?'],
  ])('%j is refused', (options, message) => {
    const { stack, cluster } = newCluster();
    const chart = { cluster, chart: 'oci://registry.example/shop', architectures: [Architecture.ARM64], pods: [] };
    expect(() => new HelmAddon(stack, 'Shop', { ...chart, podIdentity: options })).toThrow(message);
  });

  test('it needs an EKS cluster', () => {
    const stack = newStack();
    const cluster = new ExistingCluster(stack, 'Cluster');
    expect(() => new CertManager(stack, 'CertManager', { cluster, podIdentity })).toThrow('needs an EKS cluster');
  });

  test('it needs the agent', () => {
    const { app, stack, cluster } = newCluster({ podIdentityAgent: false });
    new CertManager(stack, 'CertManager', { cluster, podIdentity });
    expect(() => app.synth()).toThrow('no pod identity agent');
  });
});

describe("the VPC CNI's permissions", () => {
  const holders = (props: object) =>
    allOfType(newCluster(props).stack, 'aws_iam_role_policy_attachment')
      .filter((each) => each.policy_arn.endsWith('/AmazonEKS_CNI_Policy'))
      .map((each) => /SystemPool|VpcCni/.exec(each.role)![0]);

  test("are the node's, its own on request, and nobody's without it", () => {
    expect(holders({})).toEqual(['SystemPool']);
    expect(holders({ vpcCniOptions: { podIdentity: {} } })).toEqual(['VpcCni']);
    expect(holders({ vpcCni: false })).toEqual([]);
  });

  test('are those of its IPv6 mode in an IPv6 cluster', () => {
    const props = { ipFamily: IpFamily.IPV6, encryptSecrets: false };
    const [inline] = allOfType(newCluster(props).stack, 'aws_iam_role_policy');
    expect(holders(props)).toEqual([]);
    expect(inline.policy.match(/(?<="ec2:)\w+/g)).toEqual([
      'AssignIpv6Addresses',
      ...['Instances', 'InstanceTypes', 'NetworkInterfaces', 'SecurityGroups', 'Subnets', 'Tags'].map(
        (x) => `Describe${x}`,
      ),
      'CreateTags',
    ]);
  });
});

test('a service account has one identity', () => {
  const policyArns = [policy('A')];
  const { stack, cluster } = identity({ policyArns });
  const another = (namespace: string) =>
    new PodIdentity(stack, namespace, { cluster, namespace, serviceAccount: 'web', policyArns });
  expect(argumentsOf(another('blog').association).namespace).toBe('blog');
  expect(() => another('shop')).toThrow('"shop/web" already has the pod identity prod/Web');
});
