import { TerraformVariable } from 'cdktf';
import * as lib from 'cdktf-schedulable';
import { awsStack, SUBNETS } from '../../constructs/eks/clusters';
import { AMD64, ARM64, BOTH } from '../../constructs/karpenter/support';
import { Moto } from '../support/moto';
import { Releases } from '../support/releases';
import { applySteps, Workspace } from '../support/terraform';

/** The folder of a stack with these edits. An edit is props by construct id, and `variable` makes a token for it. */
function stackWith(edit: (variable: (value: unknown) => any) => Record<string, any> = () => ({})) {
  const stack = awsStack();
  const variable = (value: unknown) =>
    new TerraformVariable(stack, `v${stack.node.children.length}`, { default: value });
  const edits = edit(variable);
  const cluster = new lib.BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'prod',
    kubernetesVersion: '1.35',
    subnetIds: SUBNETS,
    bootstrapMode: true,
    encryptSecrets: false,
    vpcCniOptions: { configuration: { env: { WARM_IP_TARGET: '5' } } },
    ...edits.Cluster,
  });
  if (!cluster.coreDns) {
    new lib.EksAddon(stack, 'Dns', { cluster, addonName: 'coredns', pool: cluster.systemPool });
  }
  new lib.Keda(stack, 'Keda', { cluster, ...edits.Keda });
  const karpenter = new lib.Karpenter(stack, 'Karpenter', {
    cluster,
    namespace: 'karpenter',
    interruptionHandling: false,
    ...edits.Karpenter,
  });
  for (const [id, architectures] of Object.entries({ Web: [AMD64], Batch: BOTH, Grown: [AMD64] })) {
    new lib.KarpenterNodePool(stack, id, { karpenter, architectures, ...edits[id] });
  }
  (stack.node.root as any).synth();
  return `${(stack.node.root as any).outdir}/stacks/prod`;
}

const short = (address: string) => address.replace(/^\w+\.|_[0-9A-F]{8}$/g, '');

let workspace: Workspace;
let releases: Releases;

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  let moto: Moto;
  [moto, releases, workspace] = await Promise.all([Moto.start(), Releases.start(), Workspace.create(stackWith())]);
  moto.attach(workspace);
  releases.attach(workspace);
  await workspace.apply();
});

const SAFE = (variable: (value: unknown) => any) => ({
  Cluster: {
    coreDns: false,
    vpcCniOptions: { configuration: { env: { WARM_IP_TARGET: variable(5).numberValue } } },
  },
  Karpenter: { namespace: 'kube-system' },
  Keda: { namespace: variable('keda').stringValue },
  Web: { kubernetesVersion: variable('1.34').stringValue, diskKmsKeyArn: variable('1234abcd').stringValue },
  Batch: { architectures: [ARM64, AMD64], capacityTypes: [lib.CapacityType.SPOT] },
  Grown: { architectures: BOTH },
});

// Each test goes on from the state that the one before left.
test("pinning CoreDNS and moving Karpenter's namespace delete only the controller and its identity", async () => {
  await workspace.replaceConfig(stackWith(SAFE));
  const steps = applySteps(await workspace.apply());
  const completed = (action: string) =>
    steps.filter((step) => step.startsWith(`complete ${action}`)).map((step) => short(step.split(' ')[2]));
  expect(completed('delete').sort()).toEqual([
    'Karpenter_PodIdentity_Association',
    'Karpenter_PodIdentity_Propagation',
    'Karpenter_Release',
  ]);
  expect(completed('update')).toEqual(expect.arrayContaining(['Dns', 'Web_Release']));
  expect(completed('update')).not.toContain('Cluster_VpcCni');

  const { spec } = await releases.plane.api.get('/apis/karpenter.k8s.aws/v1/ec2nodeclasses/web');
  expect(spec.amiSelectorTerms[0].ssmParameter).toContain('/optimized-ami/1.34/');
});

const HARMFUL = (variable: (value: unknown) => any) => {
  const safe = SAFE(variable);
  return {
    ...safe,
    Web: { ...safe.Web, poolName: 'shop' },
    Batch: { ...safe.Batch, architectures: [ARM64] },
    Grown: {},
  };
};

test('an edit that would drain a whole pool fails the plan, and -replace lets it pass', async () => {
  await workspace.replaceConfig(stackWith(HARMFUL));
  const failure = await workspace.plan().then(String, (error) => error.message);
  expect(failure).toContain('[prod/Web] The pool was installed as "web"');
  expect(failure).toContain('[prod/Batch] architectures no longer has amd64');
  expect(failure).toContain('[prod/Grown] architectures no longer has arm64');

  const { changes } = await workspace.plan(...failure.match(/-replace=\w+\.\w+/g));
  const actions = changes
    .filter(({ type }) => type === 'helm_release')
    .map((each) => [short(each.address), `${each.change.actions}`]);
  expect(Object.fromEntries(actions)).toEqual({
    Web_Release: 'delete,create',
    Batch_Release: 'update',
    Grown_Release: 'update',
  });
});

test("so does an edit that would delete a chart's CRDs, or the role of running nodes", async () => {
  const edits = { Keda: { namespace: 'scaling' }, Karpenter: { nodeRoleArn: 'arn:aws:iam::123456789012:role/Own' } };
  await workspace.replaceConfig(stackWith((variable) => ({ ...SAFE(variable), ...edits })));
  const failure = await workspace.plan().then(String, (error) => error.message);
  expect(failure).toMatch(/\[prod\/Keda\] The release is keda\/keda.*helm uninstall --namespace keda keda/);
  expect(failure).toContain("[prod/Karpenter] This plan would take the role or the access entry from Karpenter's");
});

test('a version that a token hides is held to the skew rules at plan', async () => {
  const tooNew = (variable: (value: unknown) => any) => {
    const safe = SAFE(variable);
    const kubeProxyOptions = { addonVersion: variable('v1.36.0-eksbuild.1').stringValue };
    return { ...safe, Cluster: { ...safe.Cluster, kubeProxyOptions } };
  };
  await workspace.replaceConfig(stackWith(tooNew));
  await expect(workspace.plan()).rejects.toThrow('kube-proxy is v1.36.0-eksbuild.1 and the control plane 1.35');
});
