/** Windows nodes and custom networking, as the library writes them and as they are written by hand. */
import * as path from 'node:path';
import { DataAwsAmi } from '@cdktf/provider-aws/lib/data-aws-ami';
import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { Vpc } from '@cdktf/provider-aws/lib/vpc';
import { Fn, TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, Architecture, MachineImage, OsFamily } from 'cdktf-schedulable';
import { awsStack, newCluster } from '../../constructs/eks/clusters';
import { verdictOn } from '../../readers/terraform/files/support';
import { Moto } from '../support/moto';
import { Workspace } from '../support/terraform';
import { scrubbedEnvironment } from '../support/tools';

const ZONES = ['us-west-2a', 'us-west-2b'];
const env = { AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: 'true', ENI_CONFIG_LABEL_DEF: 'topology.kubernetes.io/zone' };
const inZones = (zones: string[]) => ({
  env,
  eniConfig: {
    create: true,
    region: 'us-west-2',
    subnets: Object.fromEntries(zones.map((zone) => [zone, { id: 'subnet-1' }])),
  },
});
const WINDOWS = { cni: { enableWindowsIpam: 'true' }, windows: { is_tainted: true, role: 'windows' }, windows_pods: 9 };

/** The findings are those that the constructs' tests expect. CoreDNS and aws-node take three of a Linux node's slots. */
const CASES: Record<string, [inputs: object, findings: string[]]> = {
  windows: [WINDOWS, []],
  'windows-full': [{ ...WINDOWS, windows_pods: 10 }, ['error insufficient-capacity']],
  'windows-untainted': [
    { ...WINDOWS, windows: { is_tainted: false, role: 'windows' }, windows_pods: 1 },
    ['warning unverifiable'],
  ],
  'windows-shared-role': [
    { ...WINDOWS, windows: { is_tainted: true, role: 'linux' } },
    ['warning access-misconfigured'],
  ],
  'windows-ipam-off': [{ ...WINDOWS, cni: { enableWindowsIpam: 'false' } }, ['error startup-deadlock']],
  subnets: [{ cni: inZones(ZONES), linux_pods: 17 }, []],
  'subnets-full': [{ cni: inZones(ZONES), linux_pods: 18 }, ['error insufficient-capacity']],
  'subnets-none': [{ cni: { env } }, ['error startup-deadlock']],
  'subnets-one-zone': [{ cni: inZones(['us-west-2a']) }, ['error startup-deadlock']],
  'subnets-new': [{ cni: { env }, has_new_subnets: true }, ['warning unverifiable', 'warning unverifiable']],
  'subnets-early-chart': [{ cni: { env }, chart: 'early' }, []],
  'subnets-late-chart': [{ cni: { env }, chart: 'late' }, ['error startup-deadlock']],
};

let moto: Moto;
let handWritten: Awaited<ReturnType<typeof planByHand>>;
let library: Awaited<ReturnType<typeof applyLibrary>>;
beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  moto = await Moto.start();
  [handWritten, library] = await Promise.all([planByHand(), applyLibrary()]);
});

/** One plan has all the cases. Returns what writes the part of it that is one case's. */
async function planByHand() {
  const source = path.join(__dirname, 'vpc-cni');
  const workspace = await Workspace.create({
    terraform: { required_providers: { aws: { source: 'hashicorp/aws' } } },
    // No plan calls a cluster, and its address is that of moto all the same.
    provider: {
      aws: [{ region: 'us-west-2' }],
      kubernetes: [{ host: moto.url }],
      helm: [{ kubernetes: { host: moto.url } }],
    },
    module: Object.fromEntries(Object.entries(CASES).map(([name, [inputs]]) => [name, { source, name, ...inputs }])),
  });
  moto.attach(workspace);
  const { json } = await workspace.plan();
  return (name: string): string => {
    const changes = json.resource_changes.filter((each: any) => each.module_address === `module.${name}`);
    workspace.writeFile(`${name}.json`, { ...json, resource_changes: changes });
    return path.join(workspace.directory, `${name}.json`);
  };
}

/** Only the apply knows the subnets' ids, and synth does not know their zones. */
async function applyLibrary() {
  const stack = awsStack();
  const vpcId = new Vpc(stack, 'Vpc', { cidrBlock: '10.0.0.0/16' }).id;
  const ids = [...ZONES, ...ZONES].map(
    (availabilityZone, at) =>
      new Subnet(stack, `Subnet${at}`, { vpcId, availabilityZone, cidrBlock: `10.0.${at}.0/24` }).id,
  );
  const [first, second] = [2, 3].map((at) =>
    Fn.element(ids, new TerraformVariable(stack, `pods${at}`, { default: at }).numberValue),
  );
  const { app, cluster } = newCluster(
    { subnetIds: ids.slice(0, 2), podSubnetIds: [first, second], encryptSecrets: false, logTypes: [] },
    stack,
  );
  const { id: imageId } = new DataAwsAmi(stack, 'Image', { filter: [{ name: 'image-id', values: ['ami-12c6146b'] }] });
  const images = {
    Stock: MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022),
    Custom: MachineImage.custom({ imageId, family: OsFamily.WINDOWS_FULL_2025, architecture: Architecture.AMD64 }),
  };
  Object.entries(images).forEach(
    ([id, image]) => new ArchAwareNodePool(stack, id, { cluster, instanceTypes: ['m7i.large'], image }),
  );
  app.synth();

  const workspace = await Workspace.create(`${app.outdir}/stacks/prod`);
  moto.attach(workspace);
  await workspace.apply('-parallelism=50');
  const { errors } = await workspace.planDespiteErrors('-refresh=false', '-var=pods3=0');
  const state = (await workspace.run(['show', '-json'])).stdout;
  workspace.writeFile('state.json', state);
  const resources: any[] = JSON.parse(state).values.root_module.resources;
  return {
    errors: errors.map(({ detail }) => detail),
    stateFile: path.join(workspace.directory, 'state.json'),
    findings: cluster.check().findings.map(({ severity, code }) => `${severity} ${code}`),
    valuesOf: (address: RegExp) => resources.find((each) => address.test(each.address)).values,
  };
}

const codesIn = (findings: string[]) => findings.map((finding) => finding.split(' ', 2).join(' '));

test.each(Object.keys(CASES))('the plan of %s, written by hand, has its findings', async (name) => {
  const { findings } = await verdictOn([handWritten(name)], scrubbedEnvironment());
  expect(codesIn(findings)).toEqual(CASES[name][1]);
});

test('a plan that hides the configuration says what is not checked', async () => {
  const { messages } = await verdictOn([handWritten('subnets-new')]);

  expect(messages).toContain('Only the apply knows whether the VPC CNI has custom networking on');
  expect(messages).toContain('The affinity of DaemonSet aws-node to other pods');
});

test('the add-on is given an ENIConfig for each zone, and Windows IPAM', () => {
  const subnet = (at: number) => ({
    id: library.valuesOf(new RegExp(`^aws_subnet.Subnet${at}`)).id,
    securityGroups: [],
  });

  expect(JSON.parse(library.valuesOf(/^aws_eks_addon.*VpcCni/).configuration_values)).toEqual({
    env,
    eniConfig: { create: true, region: 'us-west-2', subnets: { 'us-west-2a': subnet(2), 'us-west-2b': subnet(3) } },
    enableWindowsIpam: 'true',
  });
});

test('a plan fails where a zone of the nodes has no pod subnet, or two', () => {
  expect(library.errors.sort()).toEqual([
    expect.stringContaining('podSubnetIds has two subnets in us-west-2a'),
    expect.stringContaining('subnetIds has a subnet in us-west-2b, and podSubnetIds has none'),
  ]);
});

test('a custom Windows image is told how to join', () => {
  const userData = Buffer.from(library.valuesOf(/^aws_launch_template.Custom/).user_data, 'base64').toString();

  expect(userData).toMatch(
    /^<powershell>\n& "\$env:ProgramFiles\\Amazon\\EKS\\Start-EKSBootstrap\.ps1" -EKSClusterName 'prod' -APIServerEndpoint 'https:\S+' -Base64ClusterCA '\S+' -ServiceCIDR '[\d.]+\/\d+' -DNSClusterIP '[\d.]+\.10' -KubeletExtraArgs '--node-labels=\S+ --register-with-taints=os=windows:NoSchedule'\n<\/powershell>\n$/,
  );
});

test('the command finds in the state what synth found in the app', async () => {
  const { findings, pools } = await verdictOn([library.stateFile]);

  expect(library.findings).toEqual(['warning setting-ignored', 'warning setting-ignored']);
  expect([codesIn(findings), pools]).toEqual([
    library.findings,
    { system: 'arm64 arm64', stock: 'amd64 os', custom: 'amd64 os' },
  ]);
});
