import { Moto } from './support/moto';
import { Workspace } from './support/terraform';
import { adoptedCluster, SUBNETS } from '../constructs/eks/clusters';
import { withKarpenter } from '../constructs/karpenter/support';
import { synthApp } from '../support/synth';

/** As long as EKS allows. */
const CLUSTER_NAME = 'c'.repeat(100);
const INLINE_POLICY_LIMIT = 10_240;

/** Helm must never see moto's made-up endpoint, and the rest only serves the releases. */
const LEFT_OUT = ['helm_release', 'aws_eks_access_entry', 'aws_eks_pod_identity_association', 'terraform_data'];

let moto: Moto;
let workspace: Workspace;
let state: Record<string, any>;

const ofType = (type: string): any[] =>
  Object.entries(state).flatMap(([address, values]) => (address.startsWith(`${type}.`) ? [values] : []));

/** moto finds the service in the signature's scope, and checks nothing else of it. */
async function createCluster(): Promise<void> {
  const response = await fetch(`${moto.url}/clusters`, {
    method: 'POST',
    headers: {
      authorization: 'AWS4-HMAC-SHA256 Credential=moto/20260101/us-west-2/eks/aws4_request, Signature=0',
      'content-type': 'application/json',
    },
    body: JSON.stringify({
      name: CLUSTER_NAME,
      version: '1.35',
      roleArn: 'arn:aws:iam::123456789012:role/Cluster',
      resourcesVpcConfig: { subnetIds: SUBNETS },
    }),
  });
  expect(response.status).toBe(200);
}

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  const values = { settings: { enableZonalShift: true } };
  const { app } = withKarpenter({ values }, adoptedCluster({ clusterName: CLUSTER_NAME }));
  const config = synthApp(app).prod;
  LEFT_OUT.forEach((type) => delete config.resource[type]);
  delete config.provider.helm;
  delete config.terraform.required_providers.helm;

  [moto, workspace] = await Promise.all([Moto.start(), Workspace.create(config)]);
  moto.attach(workspace);
  await createCluster();
  await workspace.apply();
  state = await workspace.resources();
});

test("the controller's policy fits IAM's limit at the longest cluster name, with room for statements of your own", () => {
  const [{ policy }] = ofType('aws_iam_role_policy');
  expect(policy).toContain(CLUSTER_NAME);
  expect(JSON.stringify(JSON.parse(policy)).length).toBeLessThan(INLINE_POLICY_LIMIT - 2000);
});

test("it may create, tag or delete only what carries the cluster's tag, and pass only the node role", () => {
  const statements: any[] = JSON.parse(ofType('aws_iam_role_policy')[0].policy).Statement;
  const granting = (pattern: RegExp) =>
    statements.filter(({ Action }) => Action.some((each: string) => pattern.test(each)));
  const changing = granting(/^(ec2|iam):(CreateLaunch|CreateTags|CreateInstance|Tag|Terminate|Delete|Add|Remove)/);
  expect(changing).toHaveLength(7);
  for (const { Condition } of changing) {
    expect(JSON.stringify(Condition.StringEquals)).toContain(`Tag/kubernetes.io/cluster/${CLUSTER_NAME}":"owned"`);
  }
  const nodeRole = ofType('aws_iam_role').find((role) => role.assume_role_policy.includes('ec2.amazonaws.com'));
  expect(granting(/PassRole/).map(({ Resource }) => Resource)).toEqual([[nodeRole.arn]]);
  expect(granting(/InstanceProfile$/)[0].Resource).toEqual(['arn:aws:iam::123456789012:instance-profile/*']);
  expect(granting(/^sqs:/).map(({ Resource }) => Resource)).toEqual([[ofType('aws_sqs_queue')[0].arn]]);
  expect(granting(/\*/)).toEqual([]);
});

test('the queue is encrypted, keeps a message five minutes, and refuses plain HTTP', () => {
  expect(ofType('aws_sqs_queue')).toMatchObject([{ sqs_managed_sse_enabled: true, message_retention_seconds: 300 }]);
  expect(JSON.parse(ofType('aws_sqs_queue_policy')[0].policy).Statement).toContainEqual(
    expect.objectContaining({ Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } }),
  );
});

test('five rules send the warnings of EC2 and AWS Health to the queue', () => {
  const rules = ofType('aws_cloudwatch_event_rule');
  const patterns = rules.map(({ event_pattern: pattern }) => JSON.parse(pattern));
  expect(patterns.map((pattern) => `${pattern.source}: ${pattern['detail-type']}`).sort()).toEqual([
    'aws.ec2: EC2 Capacity Reservation Instance Interruption Warning',
    'aws.ec2: EC2 Instance Rebalance Recommendation',
    'aws.ec2: EC2 Instance State-change Notification',
    'aws.ec2: EC2 Spot Instance Interruption Warning',
    'aws.health: AWS Health Event',
  ]);
  const [{ arn }] = ofType('aws_sqs_queue');
  expect(ofType('aws_cloudwatch_event_target')).toMatchObject(rules.map(({ name }) => ({ rule: name, arn })));
});
