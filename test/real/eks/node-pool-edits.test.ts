/** Edits of live pools, with the real AWS provider against the stand-in for EKS. Each case is a pool of one cluster. */
import { isDeepStrictEqual } from 'node:util';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformVariable } from 'cdktf';
import * as lib from 'cdktf-schedulable';
import { configOf, newStack } from '../../support/synth';
import { Moto } from '../support/moto';
import { Plan, Workspace } from '../support/terraform';

const nodeRoleArn = 'arn:aws:iam::123456789012:role/Nodes';
const [M7, M6, M5] = ['m7i.large', 'm6i.large', 'm5.large'];
const taint = (key: string, effect = 'NoSchedule', value?: string) => ({ key, effect, value });
const [A, B, EVICTING] = [taint('a'), taint('b'), taint('db', 'NoExecute', 'one')];
const EBS = taint('ebs.csi.aws.com/agent-not-ready', 'NoExecute');
const pinned = { image: { family: 'AL2023', release: '1.35.0-20260101' } };
const bottlerocket = (release: string) => ({ image: { family: 'Bottlerocket', release } });
const [custom, held, tags] = [{ image: 'custom' }, { kubernetesVersion: '1.34' }, { tags: { team: 'ml' } }];

class Variable {
  constructor(public readonly value: unknown) {}
}

/** The props before, what the edit changes, and what it plans for the group, or the error with which the plan fails. */
type Cases = Record<string, [before: object, edit: object, outcome: string | RegExp]>;

const PLANNED: Cases = {
  reordered: [
    { instanceTypes: [M7, M5, M6], taints: [A, EVICTING, B], securityGroupIds: ['sg-1', 'sg-2'] },
    {
      instanceTypes: [M6, M7, M5],
      taints: [B, A, EVICTING],
      securityGroupIds: ['sg-2', 'sg-1'],
      subnetIds: ['subnet-b', 'subnet-a'],
    },
    'nothing',
  ],
  variables: [
    { instanceTypes: [M7, M6], autoscaled: true, maxSize: 4, startupTaints: [EBS] },
    { instanceTypes: new Variable([M6, M7]), architecture: 'amd64', kubernetesVersion: new Variable('1.35') },
    'nothing',
  ],
  defaults: [
    {},
    { diskSizeGib: 50, metadataHopLimit: 1, maxUnavailable: 1, forceUpdate: false, securityGroupIds: [], taints: [] },
    'nothing',
  ],
  'type-added': [{ instanceTypes: [M7] }, { instanceTypes: [M6, M7] }, 'replace'],
  'type-removed': [{ instanceTypes: [M7, M6, M5] }, { instanceTypes: [M5, M7] }, 'replace'],
  'safe-taints': [{ taints: [EVICTING], startupTaints: [EBS] }, { taints: [EVICTING, A], startupTaints: [] }, 'update'],
  empty: [{ desiredSize: 0 }, { taints: [EVICTING] }, 'update'],
  'new-machines': [{}, { instanceTypes: [M6], startupTaints: [EBS] }, 'replace'],
  tagged: [{}, tags, 'update'],
  'held-tagged': [held, tags, 'replace'],
  'pinned-tagged': [pinned, tags, 'replace'],
  upgraded: [
    { ...held, ...bottlerocket('1.53.0-47438798') },
    { kubernetesVersion: '1.35', ...bottlerocket('1.54.0-47438798') },
    'update',
  ],
};

/** These need what Terraform remembers, so they hold once the guards have been applied. */
const REMEMBERED: Cases = {
  'type-swapped': [{ instanceTypes: [M7, M6] }, { instanceTypes: [M5, M7] }, 'replace'],
  'custom-reordered': [
    { ...custom, taints: [B, A], labels: { y: '1', x: '2' }, kubeletConfig: { podPidsLimit: 9, cpuCFSQuota: true } },
    { taints: [A, B], labels: { x: '2', y: '1' }, kubeletConfig: { cpuCFSQuota: true, podPidsLimit: 9 } },
    'nothing',
  ],
  'custom-changed': [{ ...custom, taints: [B, A] }, { startupTaints: [EBS] }, 'update'],
};

const REFUSED: Cases = {
  startup: [{}, { startupTaints: [EBS] }, /ebs.csi.aws.com\/agent-not-ready=:NO_EXECUTE on all running nodes/],
  'startup-no-schedule': [{}, { startupTaints: [A] }, /the taint a=:NO_SCHEDULE on/],
  'new-value': [{ taints: [EVICTING] }, { taints: [{ ...EVICTING, value: 'two' }] }, /the taint db=two:NO_EXECUTE on/],
  'pin-lost': [{ ...held, ...bottlerocket('1.53.0-47438798') }, { kubernetesVersion: '1.35' }, /newest release/],
};

let moto: Moto;
let workspace: Workspace;
let imageId: string;

/** The cluster's name becomes a variable with every edit, which must change nothing. */
function synth(edited: Cases = {}, clusterProps: object = {}, addMore = (_: any) => {}) {
  const stack = newStack();
  new AwsProvider(stack, 'aws', { region: 'us-east-1', skipRequestingAccountId: true });
  const variable = (value: unknown) => {
    const made = new TerraformVariable(stack, `v${stack.node.children.length}`, { default: value, sensitive: true });
    return Array.isArray(value) ? made.listValue : made.stringValue;
  };
  const given = (value: string) => (Object.keys(edited).length > 0 ? variable(value) : value);
  const cluster = new lib.BootstrappableEksCluster(stack, 'Cluster', {
    ...{ clusterName: given('prod'), kubernetesVersion: '1.35', subnetIds: ['subnet-a', 'subnet-b'] },
    ...{ bootstrapMode: true, clusterRoleArn: nodeRoleArn, encryptSecrets: false, logTypes: [] },
    ...{ coreDns: false, kubeProxy: false, podIdentityAgent: false },
    systemPool: { nodeRoleArn, instanceTypes: [M7], taints: [EVICTING] },
    ...clusterProps,
  });
  for (const [name, [before]] of Object.entries({ ...PLANNED, ...REMEMBERED, ...REFUSED })) {
    const props: any = { nodeRoleArn, instanceTypes: [M7], ...before, ...edited[name]?.[1] };
    Object.keys(props).forEach((key) => props[key] instanceof Variable && (props[key] = variable(props[key].value)));
    const image =
      props.image === 'custom'
        ? lib.MachineImage.custom({ imageId, family: lib.OsFamily.AL2023, architecture: lib.Architecture.AMD64 })
        : props.image && lib.MachineImage.eksOptimized(props.image.family, { release: props.image.release });
    new lib.ArchAwareNodePool(stack, name, { ...props, cluster, image });
  }
  // Synth does not see this hold, so only the apply can tell that it was lost.
  const props = { cluster, nodeRoleArn, instanceTypes: [M7], ...(edited.overridden && tags) };
  const { nodeGroup } = new lib.ArchAwareNodePool(stack, 'overridden', props);
  nodeGroup.addOverride('version', '1.34');
  addMore(stack);
  return configOf(stack);
}

/** The pools as they are in a state that has none of the guards. */
function unguarded() {
  const config = synth();
  const { terraform_data: guards, aws_eks_node_group: groups, aws_launch_template: templates } = config.resource;
  Object.values<any>(groups).forEach((group) => (group.lifecycle = { create_before_destroy: true }));
  for (const [name, template] of Object.entries<any>(templates)) {
    const kept = Object.keys(guards).find((id) => id.startsWith(name.replace(/LaunchTemplate.*/, 'UserData')));
    template.user_data = kept ? guards[kept].input : template.user_data;
  }
  delete config.resource.terraform_data;
  delete config.data.aws_eks_node_group;
  return config;
}

function use(config: any) {
  delete config.terraform.backend;
  workspace.writeFile('cdk.tf.json', config);
  return workspace;
}

const groupIn = ({ changes }: Plan, name: string) =>
  changes.find(({ address }) => address.startsWith(`aws_eks_node_group.${name}_`))?.change;

function expectOutcomes(plan: Plan, cases: Cases) {
  const outcomeOf = (name: string) => {
    const { actions = [], before, after } = groupIn(plan, name) ?? {};
    // A value that becomes sensitive is planned as an update that changes nothing.
    return isDeepStrictEqual(before, after) ? 'nothing' : actions.join().replace('create,delete', 'replace');
  };
  expect(Object.keys(cases).map((name) => [name, outcomeOf(name)])).toEqual(
    Object.entries(cases).map(([name, [, , outcome]]) => [name, outcome]),
  );
}

/** Each error of a plan, by the path of its pool. */
async function errorsOf(config: any): Promise<Record<string, string>> {
  const failure = await use(config)
    .plan()
    .then(String, (error) => error.message);
  return Object.fromEntries([...failure.matchAll(/\[prod\/(.*?)\] (.*)/g)].map(([, path, text]) => [path, text]));
}

beforeAll(async () => {
  moto = await Moto.start();
  const images = await fetch(moto.url, {
    method: 'POST',
    headers: { Authorization: 'AWS4-HMAC-SHA256 Credential=moto/20250101/us-east-1/ec2/aws4_request' },
    body: new URLSearchParams({
      Action: 'DescribeImages',
      'Filter.1.Name': 'architecture',
      'Filter.1.Value.1': 'x86_64',
    }),
  });
  imageId = /<imageId>(ami-\w+)</.exec(await images.text())![1];
  workspace = await Workspace.create(unguarded());
  moto.attach(workspace);
  await workspace.apply();
});

let refusals: Record<string, string>;

// Each test goes on from the state that the one before left.
describe('on a state that has no guards', () => {
  test('edits plan what they mean', async () => {
    expectOutcomes(await use(synth(PLANNED)).plan(), PLANNED);
  });

  test('edits that would harm the running nodes fail the plan, and so does one that the guard would miss', async () => {
    const addLaggingPool = (stack: any) => {
      const props = { clusterName: 'prod', kubernetesVersion: '1.31', subnetIds: ['subnet-a'] };
      const cluster = new lib.ExistingEksCluster(stack, 'Adopted', props);
      new lib.ArchAwareNodePool(stack, 'lagging', { cluster, nodeRoleArn, instanceTypes: [M7] });
    };
    refusals = await errorsOf(synth({ ...REFUSED, 'type-swapped': REMEMBERED['type-swapped'] }, {}, addLaggingPool));
    expect(refusals).toEqual({
      ...Object.fromEntries(Object.entries(REFUSED).map(([name, [, , error]]) => [name, expect.stringMatching(error)])),
      'type-swapped': expect.stringMatching(/other instance types \(m7i.large, m6i.large\).* -replace=/),
      lagging: expect.stringContaining('The pool is on Kubernetes 1.31, and the control plane runs 1.35.'),
    });
  });

  test('adding the guards changes nothing in AWS', async () => {
    const steps = (await use(synth()).apply()).filter(
      ({ type, hook }) => type === 'apply_start' && hook!.action !== 'read',
    );
    expect(new Set(steps.map(({ hook }) => `${hook!.action} ${hook!.resource.addr.split('.')[0]}`))).toEqual(
      new Set(['create terraform_data']),
    );
  });
});

describe('on a state that has them', () => {
  let plan: Plan;

  test('edits plan what they mean, and the refused ones replace the group when asked as their errors say', async () => {
    const options = Object.keys(REFUSED).map((name) => /(-replace=\S+)\./.exec(refusals[name])![1]);
    plan = await use(
      synth({ ...PLANNED, ...REMEMBERED, ...REFUSED, overridden: PLANNED.tagged }, { bootstrapMode: false }),
    ).plan(...options);
    expectOutcomes(plan, { ...PLANNED, ...REMEMBERED });
    expect(Object.keys(REFUSED).map((name) => groupIn(plan, name)?.actions.join())).toEqual(
      options.map(() => 'create,delete'),
    );
  });

  test('a flip that adds a NoExecute taint to the same machines replaces the group', () => {
    expect(groupIn(plan, 'Cluster')?.actions).toEqual(['create', 'delete']);
  });

  test('new groups get the order, the version and the release that are given, and a lost hold fails the apply', async () => {
    const { stderr } = await workspace.run(['apply', '-no-color', 'plan.tfplan'], true);
    expect(stderr.match(/\[prod\/.*?,/g)).toEqual(['[prod/overridden] EKS has moved the nodes to 1.35,']);
    const resources = Object.entries(await workspace.resources());
    expect(
      Object.fromEntries(resources.map(([address, values]) => [address.replace(/_NodeGroup.*/, ''), values])),
    ).toMatchObject({
      'aws_eks_node_group.type-swapped': { instance_types: [M5, M7] },
      'aws_eks_node_group.type-removed': { instance_types: [M5, M7] },
      'aws_eks_node_group.held-tagged': { version: '1.34' },
      'aws_eks_node_group.pin-lost': { version: '1.35', release_version: '1.53.0-47438798' },
    });
  });

  test('a switch of the CNI that running nodes would not follow fails the plan, but not a destroy', async () => {
    const vpcCniOptions = { podIdentity: {}, configuration: { env: { ENABLE_PREFIX_DELEGATION: 'true' } } };
    const limited: Cases = { tagged: [{}, { maxPods: 110 }, 'update'] };
    const errors = await errorsOf(synth({ ...limited, ...REFUSED }, { vpcCniOptions, podIdentityAgent: true }));
    expect(errors.Cluster).toMatch(/-replace=terraform_data.Cluster_CniUsesNodeRole.*rollout restart/);
    expect(errors['Cluster/SystemPool']).toContain("Set the pool's maxPods to 110");
    expect(Object.keys(errors)).not.toContain('tagged');
    expect(Object.keys(errors)).not.toContain('custom-changed');
    await workspace.run(['plan', '-destroy']);
  });
});
