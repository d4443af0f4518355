import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import { TerraformResource, TerraformVariable } from 'cdktf';
import {
  AccessEntry,
  ArchAwareNodePool,
  CapacityType,
  EksAddon,
  ExistingNodePool,
  Karpenter,
  KarpenterNodePool,
  SchedulingAssertions,
  TaintEffect,
} from 'cdktf-schedulable';
import { AMD64, nodeClassOf, withKarpenter } from './support';
import { argumentsOf, codesOf, configOf, synthApp, waitsFor } from '../../support/synth';
import { adoptedCluster, allOfType, awsStack, newCluster } from '../eks/clusters';

const ROLE = 'arn:aws:iam::111122223333:role/platform/Nodes';
const GUARD = { key: 'karpenter.sh/nodepool', operator: 'DoesNotExist' };

const valuesText = ({ release }: Karpenter): string => argumentsOf(release).values.join('\n');
const policyOf = (stack: any): string =>
  allOfType(stack, 'aws_iam_role_policy').find(({ policy }) => policy.includes('ec2:CreateFleet')).policy;
const termsOf = (...nodeSelectorTerms: object[]) => ({
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
});

// An adopted cluster with undeclared pools prints its warnings at synth.
beforeAll(() => void jest.spyOn(console, 'warn').mockImplementation());

describe('the controller', () => {
  test.each([true, false])('runs on the system pool alone with bootstrapMode %p', (bootstrapMode) => {
    const { cluster, karpenter, addPool } = withKarpenter({}, newCluster({ bootstrapMode }));
    addPool();
    SchedulingAssertions.of(cluster).onlyRunsOn(karpenter, cluster.systemPool);
    expect(codesOf(cluster)).toEqual([]);
  });

  test("keeps the chart's toleration beside that of the system pool, and leaves its affinity alone", () => {
    const values = valuesText(withKarpenter().karpenter);
    expect(values).toMatch(/"tolerations" = \[\{"key" = "CriticalAddonsOnly".*"key" = "arm64"/);
    expect(values).not.toContain('affinity');
  });

  test('is told its cluster and the name of its queue', () => {
    const values = valuesText(withKarpenter().karpenter);
    expect(values).toMatch(/"clusterName" = \(aws_eks_cluster\.\w+\.name\)/);
    expect(values).toMatch(/"interruptionQueue" = \(aws_sqs_queue\.\w+\.name\)/);
  });

  test('is installed after the CRD chart of the same version and repository, and brings no CRDs itself', () => {
    const { karpenter } = withKarpenter({ chartVersion: '1.13.0', repository: 'oci://mirror.example.com/k' });
    const same = { version: '1.13.0', repository: 'oci://mirror.example.com/k', namespace: 'kube-system' };
    expect(argumentsOf(karpenter.crdRelease)).toMatchObject({ ...same, chart: 'karpenter-crd' });
    expect(argumentsOf(karpenter.release)).toMatchObject({ ...same, chart: 'karpenter', skip_crds: true, wait: true });
    expect(waitsFor(karpenter.release, karpenter.crdRelease)).toBe(true);
  });

  test('needs two nodes for its two replicas, or one replica', () => {
    const small = () => newCluster({ systemPool: { size: 1 } });
    expect(codesOf(withKarpenter({}, small()).cluster)).toContain('error insufficient-capacity');
    expect(codesOf(withKarpenter({ values: { replicas: 1 } }, small()).cluster)).toEqual([]);
  });

  test('refuses an affinity that would let it onto its own nodes', () => {
    const zone = { key: 'topology.kubernetes.io/zone', operator: 'Exists' };
    const guarded = { matchExpressions: [zone, GUARD] };
    expect(() => withKarpenter({ values: termsOf(guarded, { matchExpressions: [zone] }) })).toThrow(/off the nodes/);
    expect(() => withKarpenter({ valuesYaml: 'affinity: null' })).toThrow(/off the nodes/);
    expect(codesOf(withKarpenter({ values: termsOf(guarded) }).cluster)).toEqual([]);
  });

  test('is one to a cluster', () => {
    const { stack, cluster } = withKarpenter();
    expect(() => new Karpenter(stack, 'Second', { cluster })).toThrow('already has prod/Karpenter');
  });
});

describe('versions', () => {
  const install = (kubernetesVersion: string, chartVersion?: string) => () =>
    withKarpenter({ chartVersion }, adoptedCluster({ kubernetesVersion }));

  test.each([
    ['1.30', '0.37.7', 'lacks the karpenter.sh/v1 API'],
    ['1.31', '1.0.4', '1.0.5 or later'],
    ['1.35', '1.8.6', '1.9.0 or later'],
    ['1.36', '1.12.1', '1.13.0 or later'],
    ['1.37', undefined, '1.15.0 or later'],
    ['1.35', 'v1.14.1', 'without a "v"'],
    ['1.35', '^1.14', 'one exact version'],
  ])('Kubernetes %s with Karpenter %s is refused', (kubernetes, chart, message) => {
    expect(install(kubernetes, chart)).toThrow(message);
  });

  test.each([
    ['1.30', '1.0.0'],
    ['1.31', '1.0.10'],
    ['1.35', '1.10.0'],
    ['1.36', undefined],
    ['1.37', '1.15.0'],
  ])('Kubernetes %s with Karpenter %s is accepted', (kubernetes, chart) => {
    expect(install(kubernetes, chart)).not.toThrow();
  });

  test('a token is not judged, and the check says so', () => {
    const made = newCluster();
    const chartVersion = new TerraformVariable(made.stack, 'version', {}).stringValue;
    expect(codesOf(withKarpenter({ chartVersion }, made).cluster)).toEqual(['warning unverifiable']);
  });
});

describe('permissions', () => {
  test('come by pod identity, for the service account that the values name', () => {
    const { karpenter } = withKarpenter({ namespace: 'karpenter', values: { serviceAccount: { name: 'mine' } } });
    const { association } = karpenter.podIdentity!;
    expect(argumentsOf(association)).toMatchObject({ namespace: 'karpenter', service_account: 'mine' });
    expect(waitsFor(karpenter.release, association)).toBe(true);
  });

  test('are refused on a cluster without the pod identity agent', () => {
    const { app } = withKarpenter({}, adoptedCluster({ hasPodIdentityAgent: false }));
    expect(() => app.synth()).toThrow('no pod identity agent');
  });

  test('grow by zonal shift and by your own statements only on request', () => {
    expect(policyOf(withKarpenter().stack)).not.toMatch(/arc-zonal-shift|kms:/);
    const { stack } = withKarpenter({
      values: { settings: { enableZonalShift: true } },
      podIdentity: { statements: [{ actions: ['kms:CreateGrant'], resources: ['*'] }] },
    });
    expect(policyOf(stack)).toMatch(/arc-zonal-shift:GetManagedResource.*kms:CreateGrant/);
  });

  test('leave out the queue, and the report says what that costs a spot pool, if interruptions are not handled', () => {
    const { stack, cluster, karpenter, addPool } = withKarpenter({ interruptionHandling: false });
    addPool({ capacityTypes: [CapacityType.SPOT] });
    expect(JSON.stringify(configOf(stack))).not.toMatch(/sqs|cloudwatch_event/);
    expect(valuesText(karpenter)).not.toContain('interruptionQueue');
    expect(cluster.check().toMarkdown()).toContain('no interruption queue');
  });

  test("include the account's role for spot only on request", () => {
    expect(allOfType(withKarpenter().stack, 'aws_iam_service_linked_role')).toEqual([]);
    expect(
      allOfType(withKarpenter({ createSpotServiceLinkedRole: true }).stack, 'aws_iam_service_linked_role'),
    ).toEqual([expect.objectContaining({ aws_service_name: 'spot.amazonaws.com' })]);
  });
});

describe('the node role', () => {
  test('field report node-role-wrong-access-entry: it has one EC2_LINUX entry, made before any NodePool', () => {
    const { stack, karpenter, addPool } = withKarpenter();
    const entries = allOfType(stack, 'aws_eks_access_entry').filter((entry) =>
      entry.principal_arn.includes('Karpenter'),
    );
    expect(entries).toEqual([expect.objectContaining({ type: 'EC2_LINUX' })]);
    expect(waitsFor(addPool().release, karpenter.nodeAccessEntry)).toBe(true);
  });

  test('cannot also have a standard entry, whichever is declared first', () => {
    const first = withKarpenter({ nodeRoleArn: ROLE });
    const standard = ({ stack, cluster }: any) => new AccessEntry(stack, 'Entry', { cluster, principalArn: ROLE });
    expect(() => standard(first)).toThrow('the node access entry of prod/Karpenter');
    const second = newCluster();
    standard(second);
    expect(() => withKarpenter({ nodeRoleArn: ROLE }, second)).toThrow('EC2_LINUX');
  });

  test.each(['before', 'after'])('a standard entry that refers to it is an error, if declared %s', (when) => {
    const made = newCluster();
    const { stack, cluster } = made;
    const role = new IamRole(stack, 'Nodes', { assumeRolePolicy: '{}' });
    const steps = [
      () => new AccessEntry(stack, 'Entry', { cluster, principalArn: role.arn }),
      () => withKarpenter({ nodeRoleArn: role.arn }, made),
    ];
    (when === 'before' ? steps : steps.reverse()).forEach((step) => step());
    expect(codesOf(cluster)).toEqual(['error access-misconfigured']);
    const [earlier, later] = when === 'before' ? ['prod/Entry', 'prod/Karpenter'] : ['prod/Karpenter', 'prod/Entry'];
    expect(cluster.check().errors).toMatchObject([{ path: later, message: expect.stringContaining(earlier) }]);
  });

  test('shared with a managed pool, it fails synth unless its entry is left to EKS', () => {
    const shared = (props: object) =>
      withKarpenter({ nodeRoleArn: ROLE, ...props }, newCluster({ systemPool: { nodeRoleArn: ROLE } }));
    expect(() => shared({}).app.synth()).toThrow(/node access entry of prod\/Karpenter.*\n.*createNodeAccessEntry/);
    expect(() => shared({ createNodeAccessEntry: false }).app.synth()).not.toThrow();
  });

  test('sharing is noticed through a reference, and from a pool in another stack', () => {
    const made = newCluster();
    withKarpenter({ nodeRoleArn: made.cluster.systemPool.nodeRole!.arn }, made);
    expect(() => made.app.synth()).toThrow('createNodeAccessEntry');

    const { app, cluster } = withKarpenter({ nodeRoleArn: ROLE });
    new ArchAwareNodePool(awsStack(app, 'later'), 'Pool', { cluster, instanceTypes: ['m7i.large'], nodeRoleArn: ROLE });
    expect(() => app.synth()).toThrow('createNodeAccessEntry');
  });

  test('may be your own, which the node class names without its path', () => {
    const { stack, karpenter, addPool } = withKarpenter({ nodeRoleArn: ROLE, createNodeAccessEntry: false });
    expect([karpenter.nodeRole, karpenter.nodeAccessEntry]).toEqual([undefined, undefined]);
    expect(nodeClassOf(addPool()).role).toBe('Nodes');
    expect(policyOf(stack)).toContain(`"Action" = ["iam:PassRole"], "Resource" = ["${ROLE}"]`);
  });

  test.each([
    [{ createNodeAccessEntry: false }, 'a new role has no entry'],
    [{ nodeRoleArn: ROLE, nodePolicyArns: ['arn:aws:iam::aws:policy/X'] }, 'Attach the policies'],
  ])('refuses %j', (props, message) => {
    expect(() => withKarpenter(props)).toThrow(message);
  });
});

describe('DNS', () => {
  /** The only nodes are for the controller, and CoreDNS is pinned to a pool that it must launch. */
  function dnsOnLaunchedNodes(values: object) {
    const made = adoptedCluster({ allPoolsDeclared: true, nodeSecurityGroupIds: ['sg-1'] });
    const hosts = new ExistingNodePool(made.stack, 'Hosts', {
      cluster: made.cluster,
      architecture: AMD64,
      size: 2,
      labels: { role: 'karpenter' },
      taints: [{ key: 'dedicated', value: 'karpenter', effect: TaintEffect.NO_SCHEDULE }],
    });
    const { stack, cluster, karpenter, addPool } = withKarpenter({ pool: hosts, values }, made);
    new EksAddon(stack, 'CoreDns', { cluster, addonName: 'coredns', pool: addPool() });
    return { cluster, karpenter };
  }

  test('field report karpenter-waits-for-coredns: by default the controller does not need cluster DNS', () => {
    const { cluster, karpenter } = dnsOnLaunchedNodes({});
    expect(valuesText(karpenter)).toContain('"dnsPolicy" = "Default"');
    expect(codesOf(cluster)).toEqual([]);
  });

  test('field report karpenter-waits-for-coredns: with ClusterFirst the check names the cycle', () => {
    const { findings } = dnsOnLaunchedNodes({ dnsPolicy: 'ClusterFirst' }).cluster.check();
    expect(findings).toEqual([expect.objectContaining({ code: 'startup-deadlock', severity: 'error' })]);
    expect(findings[0].message).toContain('give Deployment karpenter the dnsPolicy Default');
  });

  test('field report karpenter-waits-for-coredns: a controller with no nodes but its own is refused', () => {
    const { app, addPool } = withKarpenter({}, adoptedCluster({ allPoolsDeclared: true }));
    addPool();
    expect(() => app.synth()).toThrow(/unschedulable: Deployment karpenter.*karpenter.sh\/nodepool DoesNotExist/s);
  });
});

describe('order', () => {
  test('field report custom-resource-needs-crd-at-plan: pools are a local chart, applied after the CRDs', () => {
    const { app, karpenter, addPool } = withKarpenter();
    const { release } = addPool();
    expect(waitsFor(release, karpenter.crdRelease)).toBe(true);
    expect(argumentsOf(release).chart).toMatch(/^assets\//);
    expect(Object.keys(synthApp(app).prod.terraform.required_providers).sort()).toEqual(['aws', 'helm']);
  });

  test('field report karpenter-nodes-outlive-cluster: a pool is removed, and waited for, before all that serves it', () => {
    const { stack, addPool } = withKarpenter({ createSpotServiceLinkedRole: true });
    const { release } = addPool();
    const resources = stack.node
      .findAll()
      .filter(
        (each: any) =>
          each instanceof TerraformResource && each !== release && each.terraformResourceType !== 'terraform_data',
      );
    expect(resources.length).toBeGreaterThan(30);
    expect(resources.filter((each: any) => !waitsFor(release, each)).map(({ node }: any) => node.path)).toEqual([]);
    expect(argumentsOf(release)).toMatchObject({ wait: true, timeout: 3600 });
  });

  test("works on an existing cluster, with the cluster's own security group", () => {
    const { app, addPool } = withKarpenter({}, adoptedCluster());
    const { release } = addPool();
    const [values] = synthApp(app).prod.resource.helm_release[release.friendlyUniqueId].values;
    expect(values).toMatch(/"securityGroupSelectorTerms" = \[\{"id" = \(data\.aws_eks_cluster\./);
  });

  test('works with the cluster, the controller and a pool in three stacks, each after the one before', () => {
    const { app, stack, cluster } = newCluster();
    const [middle, last] = [awsStack(app, 'controller'), awsStack(app, 'pools')];
    const karpenter = new Karpenter(middle, 'Karpenter', { cluster });
    new KarpenterNodePool(last, 'Apps', { karpenter, architectures: [AMD64] });
    const { controller, pools } = synthApp(app);
    expect([middle.dependsOn(stack), last.dependsOn(middle), stack.dependsOn(middle)]).toEqual([true, true, false]);
    expect(JSON.stringify(controller.resource)).not.toMatch(/[({]aws_eks_cluster\./);
    expect(JSON.stringify(pools.resource)).toMatch(/"role\\" = \(data\.terraform_remote_state\./);
    expect(codesOf(cluster)).toEqual([]);
  });

  test("a pool in Karpenter's stack uses its Helm provider", () => {
    const made = newCluster();
    const helmProvider = new HelmProvider(made.stack, 'mine', { alias: 'mine' });
    const { karpenter, addPool } = withKarpenter({ helmProvider }, made);
    const releases = [karpenter.crdRelease, karpenter.release, addPool().release];
    expect(releases.map((release) => argumentsOf(release).provider)).toEqual(Array(3).fill('helm.mine'));
  });
});
