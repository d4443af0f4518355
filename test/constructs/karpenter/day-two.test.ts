import { TerraformVariable } from 'cdktf';
import { CapacityType, KarpenterNodePool, MachineImage, OsFamily } from 'cdktf-schedulable';
import { AMD64, BOTH, newPool, nodeClassOf, withKarpenter } from './support';
import { codesOf, synthApp, waitsFor } from '../../support/synth';
import { allOfType, awsStack, newCluster } from '../eks/clusters';

const { AL2, AL2023, BOTTLEROCKET } = OsFamily;
const stock = (family: OsFamily, release?: string) => ({ images: [MachineImage.eksOptimized(family, { release })] });

describe('a pinned release, on 1.35,', () => {
  test("is refused if it names another version than the pool's", () => {
    const pin = stock(AL2023, '1.34.2-20251209');
    expect(() => newPool(pin)).toThrow(/is for Kubernetes 1\.34.*set the pool's kubernetesVersion to "1\.34"/);
    expect(codesOf(newPool({ ...pin, kubernetesVersion: '1.34' }).cluster)).toEqual([]);
  });

  test.each([
    [BOTTLEROCKET, 'v1.51.0', ['warning version-skew']],
    [BOTTLEROCKET, '1.9.0-47438798', ['warning version-skew']],
    [BOTTLEROCKET, 'v1.53.0', []],
    [BOTTLEROCKET, 'v1.100.0', []],
    [AL2023, 'v20251209', ['warning version-skew']],
    [AL2023, '1.35.0-20260129', []],
  ])('of %s %s gives %j', (family, release, codes) => {
    expect(codesOf(newPool(stock(family, release)).cluster)).toEqual(codes);
  });
});

describe('a pool that is held at its own version', () => {
  test.each([
    [
      { architectures: BOTH },
      'eks/optimized-ami/1.32/amazon-linux-2023/x86_64/standard/recommended',
      'eks/optimized-ami/1.32/amazon-linux-2023/arm64/standard/recommended',
    ],
    [
      { ...stock(AL2023, '1.32.9-20251209'), accelerator: 'neuron' },
      'eks/optimized-ami/1.32/amazon-linux-2023/x86_64/neuron/amazon-eks-node-al2023-x86_64-neuron-1.32-v20251209',
    ],
    [{ ...stock(BOTTLEROCKET, 'v1.51.0'), accelerator: 'nvidia' }, 'bottlerocket/aws-k8s-1.32-nvidia/x86_64/1.51.0'],
    [stock(BOTTLEROCKET), 'bottlerocket/aws-k8s-1.32/x86_64/latest'],
    [
      { ...stock(AL2, 'v20250715'), architectures: BOTH },
      'eks/optimized-ami/1.32/amazon-linux-2/amazon-eks-node-1.32-v20250715',
      'eks/optimized-ami/1.32/amazon-linux-2-arm64/amazon-eks-arm64-node-1.32-v20250715',
    ],
  ])('with %j reads the parameters of that version', (props: any, ...parameters) => {
    expect(nodeClassOf(newPool({ ...props, kubernetesVersion: '1.32' }))).toMatchObject({
      amiFamily: props.images?.[0].family ?? AL2023,
      amiSelectorTerms: parameters.map((each) => ({ ssmParameter: `/aws/service/${each}/image_id` })),
    });
  });

  test('is held to the skew rules, and needs stock images and Karpenter 1.4', () => {
    const images = [MachineImage.custom({ imageId: 'ami-aaaa0000', family: AL2023, architecture: AMD64 })];
    expect(() => newPool({ kubernetesVersion: '1.36' })).toThrow('newer than the control plane');
    expect(() => newPool({ kubernetesVersion: '1.31' })).toThrow('more than 3 minor versions behind');
    expect(() => newPool({ kubernetesVersion: '1.34', images })).toThrow('kubernetesVersion has no effect');
    const old = withKarpenter({ chartVersion: '1.3.0' }, newCluster({ kubernetesVersion: '1.32' }));
    expect(() => old.addPool({ kubernetesVersion: '1.32' })).toThrow('needs Karpenter 1.4');
  });
});

describe("Bottlerocket's settings for Kubernetes", () => {
  const poolWith = (kubernetes: object, made = withKarpenter()) =>
    made.addPool({ ...stock(BOTTLEROCKET), bottlerocketSettings: { kubernetes } });

  test.each([
    { 'image-gc-high-threshold-percent': 90 },
    { 'cluster-dns-ip': ['169.254.20.10'] },
    { 'registry-qps': '20' },
    { 'seccomp-default': 'true' },
    { 'kube-reserved': { cpu: 1 } },
  ])('%j, which Karpenter cannot decode, is refused', (kubernetes) => {
    expect(() => poolWith(kubernetes)).toThrow(/bottlerocketSettings\.kubernetes\..*would launch no node/);
  });

  test('a token is judged by its type alone', () => {
    const made = withKarpenter();
    const { numberValue, stringValue } = new TerraformVariable(made.stack, 'percent', {});
    poolWith({ 'image-gc-high-threshold-percent': stringValue, 'registry-qps': numberValue }, made);
    expect(() => poolWith({ 'image-gc-high-threshold-percent': numberValue })).toThrow('must be a string; got a token');
  });

  test.each([
    [{ 'image-gc-high-threshold-percent': '90', 'registry-qps': 20 }, '1.14.1', undefined],
    [{ 'reserved-cpus': '0' }, '1.14.1', 'never reaches the nodes'],
    [{ 'reserved-cpus': '0' }, '1.15.0', undefined],
    [{ 'memory-manager-policy': 'Static' }, '1.9.0', 'chartVersion to 1.10'],
    [{ 'cluster-name': 'other' }, '1.14.1', 'Karpenter writes its own'],
    [{ 'kube-reserved': { cpu: '1' } }, '1.14.1', 'use kubelet.kubeReserved'],
  ])('%j under Karpenter %s warns of: %s', (kubernetes, chartVersion, words) => {
    const { warnings } = poolWith(kubernetes, withKarpenter({ chartVersion })).cluster.check();
    const messages = warnings.filter(({ code }) => code === 'setting-ignored').map(({ message }) => message);
    expect(messages).toEqual(words ? [expect.stringContaining(words)] : []);
  });
});

describe("the controller's permissions for its pools", () => {
  const key = (id: string) => `arn:aws:kms:us-west-2:111122223333:key/${id}`;
  const spot = { capacityTypes: [CapacityType.SPOT] };
  const policiesIn = (stack: any) =>
    allOfType(stack, 'aws_iam_role_policy')
      .filter((each) => each.name_prefix === 'pools-')
      .map(({ policy }) => policy);

  test('are one policy that has each key once, and that the pools wait for', () => {
    const { stack, karpenter, addPool } = withKarpenter();
    addPool({}, 'Plain');
    expect(policiesIn(stack)).toEqual([]);
    const blockDeviceMappings = [{ deviceName: '/dev/xvda', ebs: { volumeSize: '50Gi', kmsKeyID: key('a') } }];
    const pools = [
      { diskKmsKeyArn: key('b') },
      { diskKmsKeyArn: key('b') },
      { nodeClassSpec: { blockDeviceMappings } },
    ].map((props, index) => addPool(props, `Pool${index}`));
    const [policy, ...others] = policiesIn(stack);
    expect(others).toEqual([]);
    expect(policy).toContain(`"Resource" = ["${key('a')}", "${key('b')}"]`);
    expect(policy).toMatch(/kms:CreateGrant.*kms:GenerateDataKey.*kms:ViaService/);
    expect(pools.map(({ release }) => waitsFor(release, karpenter.node.findChild('PoolPolicy')))).not.toContain(false);
  });

  test("stay in the pool's stack for a key that is a token, so that no stack waits for a later one", () => {
    const { app, stack, karpenter } = withKarpenter();
    const team = awsStack(app, 'team');
    const diskKmsKeyArn = new TerraformVariable(team, 'key', {}).stringValue;
    new KarpenterNodePool(team, 'Team', { karpenter, architectures: [AMD64], diskKmsKeyArn });
    const configs = synthApp(app);
    expect(JSON.stringify(configs.team.resource.aws_iam_role_policy)).toContain('var.key');
    expect([policiesIn(stack), stack.dependencies]).toEqual([[], []]);
  });

  test('let EC2 create the role for spot, unless Terraform does', () => {
    const policyFor = (props: object) => policiesIn(newPool(spot, props).release.cdktfStack).join();
    expect(policyFor({})).toMatch(/iam:CreateServiceLinkedRole.*"iam:AWSServiceName" = "spot.amazonaws.com"/);
    expect(policyFor({ createSpotServiceLinkedRole: true })).toBe('');
  });

  test('are left to the owner of a role that was given', () => {
    const podIdentity = { roleArn: 'arn:aws:iam::111122223333:role/Own' };
    const { release, cluster } = newPool({ diskKmsKeyArn: key('a') }, { podIdentity });
    expect(policiesIn(release.cdktfStack)).toEqual([]);
    expect(cluster.check().notes).toContainEqual(expect.stringContaining('Allow it to use diskKmsKeyArn'));
  });
});
