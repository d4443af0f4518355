import { Token } from 'cdktf';
import { REGION_LABEL } from '../../../kubernetes/labels';
import { NODE_CLASS_LABEL, NODE_POOL_LABEL } from '../../../readers/karpenter/labels';
import { EksCluster } from '../../eks/eks-cluster';
import { PolicyStatement } from '../../eks/iam/policy';
import { expression } from '../../terraform/expression';
import { CLUSTER_NAME_TAG, NODE_CLAIM_TAG, OWNER_TAG_PREFIX } from '../launch/reserved-tags';

const LAUNCH = ['ec2:RunInstances', 'ec2:CreateFleet'];
const CREATE = [...LAUNCH, 'ec2:CreateLaunchTemplate'];
const CREATED = ['fleet', 'instance', 'volume', 'network-interface', 'launch-template', 'spot-instances-request'];
const DESCRIBED = [
  'CapacityReservations',
  'Images',
  'Instances',
  'InstanceStatus',
  'InstanceTypeOfferings',
  'InstanceTypes',
  'LaunchTemplates',
  'PlacementGroups',
  'SecurityGroups',
  'SpotPriceHistory',
  'Subnets',
];

interface PolicyScope {
  readonly cluster: EksCluster;
  readonly nodeRoleArn: string;
  readonly queueArn?: string;
  readonly zonalShift: boolean;
}

type Tags = Record<string, string>;

/**
 * What the controller may do: change only what carries this cluster's tags, and pass only the node role.
 *
 * It is one inline policy, since a managed one would be too large once the cluster's name has about 18 characters.
 */
export function controllerStatements(scope: PolicyScope): PolicyStatement[] {
  return [...instanceStatements(scope.cluster), ...profileStatements(scope), ...readStatements(scope)];
}

function instanceStatements(cluster: EksCluster): PolicyStatement[] {
  const ec2 = `arn:${cluster.partition}:ec2:${cluster.region}`;
  const arns = (...kinds: string[]): string[] => kinds.map((kind) => `${ec2}:*:${kind}/*`);
  const { owner, name } = clusterTags(cluster);
  const anyPool = { [NODE_POOL_LABEL]: '*' };
  const isOwned = { StringEquals: onResource(owner), StringLike: onResource(anyPool) };
  const getsOwned = { StringEquals: inRequest({ ...owner, ...name }), StringLike: inRequest(anyPool) };
  const createAction = { 'ec2:CreateAction': CREATE.map((action) => action.replace('ec2:', '')) };
  return [
    {
      sid: 'LaunchWithSharedResources',
      actions: LAUNCH,
      resources: [
        `${ec2}::image/*`,
        `${ec2}::snapshot/*`,
        ...arns('security-group', 'subnet', 'capacity-reservation', 'placement-group'),
      ],
    },
    { sid: 'LaunchFromOwnTemplates', actions: LAUNCH, resources: arns('launch-template'), conditions: isOwned },
    { sid: 'CreateTagged', actions: CREATE, resources: arns(...CREATED), conditions: getsOwned },
    {
      sid: 'TagOnCreation',
      actions: ['ec2:CreateTags'],
      resources: arns(...CREATED),
      conditions: { ...getsOwned, StringEquals: { ...getsOwned.StringEquals, ...createAction } },
    },
    {
      sid: 'NameOwnInstances',
      actions: ['ec2:CreateTags'],
      resources: arns('instance'),
      conditions: {
        ...isOwned,
        StringEqualsIfExists: inRequest(name),
        'ForAllValues:StringEquals': { 'aws:TagKeys': [CLUSTER_NAME_TAG, NODE_CLAIM_TAG, 'Name'] },
      },
    },
    {
      sid: 'DeleteOwn',
      actions: ['ec2:TerminateInstances', 'ec2:DeleteLaunchTemplate'],
      resources: arns('instance', 'launch-template'),
      conditions: isOwned,
    },
  ];
}

function profileStatements({ cluster, nodeRoleArn }: PolicyScope): PolicyStatement[] {
  const account = Token.asString(expression`split(":", ${cluster.clusterArn})[4]`);
  const resources = [`arn:${cluster.partition}:iam::${account}:instance-profile/*`];
  const { owner, name } = clusterTags(cluster);
  // IAM is global, and another region may have a cluster of the same name.
  const here = { ...owner, [REGION_LABEL]: cluster.region };
  const anyClass = { [NODE_CLASS_LABEL]: '*' };
  const isOwned = { StringEquals: onResource(here), StringLike: onResource(anyClass) };
  const getsOwned = { StringEquals: inRequest({ ...here, ...name }), StringLike: inRequest(anyClass) };
  return [
    {
      sid: 'PassNodeRole',
      actions: ['iam:PassRole'],
      resources: [nodeRoleArn],
      conditions: { StringEquals: { 'iam:PassedToService': ['ec2.amazonaws.com', 'ec2.amazonaws.com.cn'] } },
    },
    { sid: 'CreateTaggedProfiles', actions: ['iam:CreateInstanceProfile'], resources, conditions: getsOwned },
    {
      sid: 'TagOwnProfiles',
      actions: ['iam:TagInstanceProfile'],
      resources,
      conditions: {
        StringEquals: { ...isOwned.StringEquals, ...getsOwned.StringEquals },
        StringLike: { ...isOwned.StringLike, ...getsOwned.StringLike },
      },
    },
    {
      sid: 'ChangeOwnProfiles',
      actions: ['iam:AddRoleToInstanceProfile', 'iam:RemoveRoleFromInstanceProfile', 'iam:DeleteInstanceProfile'],
      resources,
      conditions: isOwned,
    },
    { sid: 'ReadProfiles', actions: ['iam:GetInstanceProfile'], resources },
    { sid: 'ListProfiles', actions: ['iam:ListInstanceProfiles'], resources: ['*'] },
  ];
}

function readStatements({ cluster, queueArn, zonalShift }: PolicyScope): PolicyStatement[] {
  const { partition, region, clusterArn } = cluster;
  const statements: PolicyStatement[] = [
    {
      sid: 'DescribeRegion',
      actions: DESCRIBED.map((what) => `ec2:Describe${what}`),
      resources: ['*'],
      conditions: { StringEquals: { 'aws:RequestedRegion': region } },
    },
    {
      sid: 'FindImages',
      actions: ['ssm:GetParameter'],
      resources: [`arn:${partition}:ssm:${region}::parameter/aws/service/*`],
    },
    { sid: 'ReadPrices', actions: ['pricing:GetProducts'], resources: ['*'] },
    { sid: 'DescribeCluster', actions: ['eks:DescribeCluster'], resources: [clusterArn] },
  ];
  if (queueArn) {
    const actions = ['sqs:DeleteMessage', 'sqs:GetQueueUrl', 'sqs:ReceiveMessage'];
    statements.push({ sid: 'ReadInterruptions', actions, resources: [queueArn] });
  }
  if (zonalShift) {
    statements.push({
      sid: 'ReadZonalShifts',
      actions: ['arc-zonal-shift:GetManagedResource'],
      resources: ['*'],
      conditions: { StringEquals: { 'arc-zonal-shift:ResourceIdentifier': clusterArn } },
    });
  }
  return statements;
}

function clusterTags({ _givenName: name }: EksCluster): { owner: Tags; name: Tags } {
  return { owner: { [`${OWNER_TAG_PREFIX}/${name}`]: 'owned' }, name: { [CLUSTER_NAME_TAG]: name } };
}

function onResource(tags: Tags): Tags {
  return prefixed('aws:ResourceTag', tags);
}

function inRequest(tags: Tags): Tags {
  return prefixed('aws:RequestTag', tags);
}

function prefixed(prefix: string, tags: Tags): Tags {
  return Object.fromEntries(Object.entries(tags).map(([key, value]) => [`${prefix}/${key}`, value]));
}
