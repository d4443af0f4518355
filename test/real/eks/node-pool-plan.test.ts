/** What a pool leaves to the plan, with the real AWS provider against moto. */
import { TerraformResource, TerraformStack, Token } from 'cdktf';
import { Architecture, MachineImage, OsFamily } from 'cdktf-schedulable';
import { customImage, newCluster, VariableCluster } from '../../constructs/eks/nodes/support';
import { configOf } from '../../support/synth';
import { Moto } from '../support/moto';
import { Workspace } from '../support/terraform';

const { AMD64, ARM64 } = Architecture;
const POOL_TAG = 'k8s.io/cluster-autoscaler/node-template/label/cdktf-schedulable/pool';

let moto: Moto;
let armImage: string;

async function post(service: string, path: string, body: string | URLSearchParams) {
  const response = await fetch(moto.url + path, {
    method: 'POST',
    // moto finds the service in the credential's scope, and checks no signature.
    headers: { Authorization: `AWS4-HMAC-SHA256 Credential=moto/20250101/us-east-1/${service}/aws4_request` },
    body,
  });
  const text = await response.text();
  if (!response.ok) {
    throw new Error(text);
  }
  return text;
}

function request(service: string, parameters: Record<string, string>) {
  return post(service, '/', new URLSearchParams(parameters));
}

/** An Auto Scaling group as EKS and the pool's tags leave it, after the autoscaler has resized it. */
function createLiveGroup(cluster: string, pool: string, size: number) {
  return request('autoscaling', {
    ...{ Action: 'CreateAutoScalingGroup', AutoScalingGroupName: `eks-${cluster}-${pool}` },
    ...{ MinSize: '0', MaxSize: '20', DesiredCapacity: `${size}`, 'AvailabilityZones.member.1': 'us-east-1a' },
    ...{ 'LaunchTemplate.LaunchTemplateName': 'live', 'LaunchTemplate.Version': '1' },
    ...{ 'Tags.member.1.Key': 'eks:cluster-name', 'Tags.member.1.Value': cluster },
    ...{ 'Tags.member.2.Key': POOL_TAG, 'Tags.member.2.Value': pool },
  });
}

async function workspaceOf(stack: TerraformStack) {
  const workspace = await Workspace.create(configOf(stack));
  moto.attach(workspace);
  // Nothing here needs the account, and moto takes seconds to answer for it.
  const aws = [{ skip_credentials_validation: true, skip_requesting_account_id: true }];
  workspace.override('no_account', { provider: { aws } });
  return workspace;
}

async function planOf(cluster: VariableCluster) {
  return (await workspaceOf(cluster.stack)).plan();
}

beforeAll(async () => {
  moto = await Moto.start();
  const images = await request('ec2', {
    ...{ Action: 'DescribeImages', 'Filter.1.Name': 'architecture', 'Filter.1.Value.1': 'arm64' },
  });
  armImage = /<imageId>(ami-\w+)</.exec(images)![1];
});

test('the plan fails on an image or an instance type of the wrong architecture', async () => {
  const cluster = newCluster();
  cluster.pool({ image: customImage(OsFamily.AL2023, AMD64, armImage) }, 'Image');
  cluster.pool({ instanceTypes: cluster.variable(['m7g.large', 'm7i.large']), architecture: ARM64 }, 'List');
  cluster.pool({ instanceTypes: ['m7i.large', cluster.variable('c7g.large')] }, 'Entry');
  cluster.pool({ instanceTypes: ['m99g.large'] }, 'Invented');

  const failure = await planOf(cluster).then(String, (error) => error.message);
  expect(failure).toContain(`[prod/Image] The image ${armImage} is built for arm64, but the pool is amd64.`);
  expect(failure).toContain(
    '[prod/List] The pool is arm64, but this region has no arm64 instance type named m7i.large.',
  );
  expect(failure).toContain(
    '[prod/Entry] The pool is amd64, but this region has no amd64 instance type named c7g.large.',
  );
  expect(failure).toContain('no arm64 instance type named m99g.large.');
});

test('the plan holds tokens and the names of images to the rules on versions', async () => {
  const cluster = newCluster();
  const named = async (Name: string) => {
    const copy = await request('ec2', {
      Action: 'CopyImage',
      SourceImageId: armImage,
      SourceRegion: 'us-east-1',
      Name,
    });
    const image = customImage(OsFamily.AL2023, ARM64, /<imageId>(ami-\w+)</.exec(copy)![1]);
    return { image, instanceTypes: ['m7g.large'] };
  };
  const at = (version: string) => ({ kubernetesVersion: cluster.variable(version) });
  const pinned = (release: string) => ({ image: MachineImage.eksOptimized(OsFamily.AL2023, { release }) });
  const pools = {
    Ahead: at('1.35'),
    Behind: at('1.30'),
    HeldPin: { ...at('1.33'), ...pinned('1.34.2-20251209') },
    NewAmazon: await named('amazon-eks-node-al2023-arm64-standard-1.35-v20260114'),
    OldBottlerocket: await named('bottlerocket-aws-k8s-1.30-aarch64-v1.51.0-47438798'),
    OldUbuntu: await named('ubuntu-eks/k8s_1.29/images/hvm-ssd/ubuntu-jammy-22.04-arm64-server-20240101'),
    Pin: pinned(cluster.variable('1.33.5-20251209')),
    SoundAmazon: await named('amazon-eks-arm64-node-1.32-v20251103'),
    SoundHold: { ...at('1.31'), ...pinned(cluster.variable('1.31.13-20251209')) },
    SoundName: await named('hardened-1.2-arm64'),
  };
  Object.entries(pools).forEach(([id, props]) => cluster.pool(props, id));
  // Nor may a guard stand in the way of an override.
  const props = { instanceTypes: ['m7i.large', 'm6i.large'], ...pinned('1.34.2-20251209') };
  cluster.pool(props, 'SoundCount').nodeGroup.count = 2;
  cluster.pool(props, 'SoundTypes').nodeGroup.instanceTypes = ['c7i.large'];

  const failure: string = await planOf(cluster).then(String, (error) => error.message);
  expect(failure.trim().split('\n').slice(1).sort()).toEqual(
    [
      '[prod/Ahead] The pool is on Kubernetes 1.35, and the control plane runs 1.34.',
      '[prod/Behind] The pool is on Kubernetes 1.30, and the control plane runs 1.34.',
      "[prod/HeldPin] The image's release is for Kubernetes 1.34, but the pool is on 1.33.",
      '[prod/NewAmazon] By its name, the image is for Kubernetes 1.35,',
      '[prod/OldBottlerocket] By its name, the image is for Kubernetes 1.30,',
      '[prod/OldUbuntu] By its name, the image is for Kubernetes 1.29,',
      "[prod/Pin] The image's release is for Kubernetes 1.33, but the pool is on 1.34.",
    ].map((text) => expect.stringContaining(text)),
  );
});

describe('a plan of sound pools', () => {
  let planned: (type: string, pool: string) => any[];
  let checks: any[];

  beforeAll(async () => {
    await request('ec2', {
      ...{ Action: 'CreateLaunchTemplate', LaunchTemplateName: 'live' },
      ...{ 'LaunchTemplateData.ImageId': armImage, 'LaunchTemplateData.InstanceType': 'm7g.large' },
    });
    for (const pool of ['kept', 'raised', 'lowered']) {
      await createLiveGroup('prod', pool, 4);
    }
    await createLiveGroup('other', 'fresh', 4);

    const cluster = newCluster();
    const image = customImage(OsFamily.AL2023, ARM64, cluster.variable(armImage));
    const instanceTypes = cluster.variable(['m7g.large', 'c7g.large']);
    const securityGroupIds = cluster.variable(['sg-1']);
    cluster.pool({ image, instanceTypes, securityGroupIds, desiredSize: cluster.variable(0) }, 'Tokens');

    const later = new TerraformResource(cluster.stack, 'later', { terraformResourceType: 'terraform_data' });
    later.addOverride('input', ['m7i.large']);
    cluster.pool(
      { instanceTypes: Token.asList(later.interpolationForAttribute('output')), architecture: AMD64 },
      'Late',
    );

    const labels = { team: cluster.variable('ml') };
    cluster.pool({ autoscaled: true, minSize: 0, desiredSize: 1, maxSize: 9, labels }, 'Fresh');
    cluster.pool({ autoscaled: true, minSize: 1, maxSize: 9 }, 'Kept');
    cluster.pool({ autoscaled: true, minSize: 6, maxSize: 9 }, 'Raised');
    cluster.pool({ autoscaled: true, minSize: 1, maxSize: 3 }, 'Lowered');

    const plan = await planOf(cluster);
    checks = plan.json.checks.filter(({ address }: any) => address.type === 'aws_launch_template');
    planned = (type, pool) =>
      plan.changes.filter(({ address }) => address.startsWith(`${type}.${pool}_`)).map(({ change }) => change.after);
  });

  test('the right architecture passes, and types that only the apply knows are checked then', () => {
    expect(checks.map(({ address, status }) => [address.name.split('_')[0], status])).toEqual([
      ['Late', 'unknown'],
      ['Tokens', 'pass'],
    ]);
  });

  test('tokens give the right security groups, root device and sizes', () => {
    expect(planned('aws_launch_template', 'Tokens')).toMatchObject([
      {
        vpc_security_group_ids: ['sg-1', 'sg-cluster'],
        block_device_mappings: [{ device_name: expect.stringMatching(/^\/dev\//) }],
      },
    ]);
    expect(planned('aws_eks_node_group', 'Tokens')[0].scaling_config).toEqual([
      { min_size: 0, desired_size: 0, max_size: 1 },
    ]);
  });

  test.each([
    ['starts at its desiredSize', 'Fresh', 1],
    ['keeps its live size', 'Kept', 4],
    ['grows to a minSize above its live size', 'Raised', 6],
    ['shrinks to a maxSize below its live size', 'Lowered', 3],
  ])('an autoscaled pool %s', (_, pool, size) => {
    expect(planned('aws_eks_node_group', pool)[0].scaling_config[0].desired_size).toBe(size);
  });

  test("the autoscaler's tags are planned, the one that finds the live group among them", () => {
    const tags = planned('aws_autoscaling_group_tag', 'Fresh').map(({ tag }) => [tag[0].key, tag[0].value]);
    expect(Object.fromEntries(tags)).toMatchObject({
      [POOL_TAG]: 'fresh',
      'k8s.io/cluster-autoscaler/node-template/label/team': 'ml',
    });
  });
});

test('switching to a custom image replaces the node group, new before old', async () => {
  const role = 'arn:aws:iam::123456789012:role/Nodes';
  await post('eks', '/clusters', JSON.stringify({ name: 'prod', roleArn: role, resourcesVpcConfig: {} }));
  const [stock, custom] = [undefined, customImage(OsFamily.AL2023, ARM64, armImage)].map(
    (image) => newCluster().pool({ image, instanceTypes: ['m7g.large'], nodeRoleArn: role }).nodeGroup,
  );
  const workspace = await workspaceOf(stock.cdktfStack);
  // moto invents remote access, which alone would replace the group.
  const lifecycle = { ignore_changes: ['remote_access'] };
  workspace.override('moto', { resource: { aws_eks_node_group: { [stock.friendlyUniqueId]: { lifecycle } } } });
  await workspace.apply();

  await workspace.replaceConfig(configOf(custom.cdktfStack));
  const { changes } = await workspace.plan();
  expect(changes.find(({ type }) => type === 'aws_eks_node_group')!.change).toMatchObject({
    actions: ['create', 'delete'],
    replace_paths: expect.arrayContaining([['node_group_name_prefix']]),
  });
});
