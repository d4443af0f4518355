import { TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  Cilium,
  IpFamily,
  Karpenter,
  KarpenterNodePool,
  PodAddressing,
  StartupTaint,
} from 'cdktf-schedulable';
import { chartValues, documentOf, identitiesIn, statementsIn } from './support';
import { describedCluster, taint } from '../../../support/clusters';
import { argumentsOf, codesOf, synthApp, waitsFor } from '../../../support/synth';
import { adoptedCluster, allOfType, ARM64_TOLERATION, awsStack, newCluster } from '../clusters';

const ALONE = { vpcCni: false, kubeProxy: false, systemPool: { startupTaints: [StartupTaint.CILIUM] } };
const CHAINED = { cni: { chainingMode: 'aws-cni' } };

function install(props: object = {}, made: any = newCluster(ALONE)) {
  return { ...made, cilium: new Cilium(made.stack, 'Cilium', { cluster: made.cluster, ...props }) };
}

describe('as the only CNI on EKS', () => {
  test('field report cilium-after-node-group: it follows only the control plane, does not wait, and precedes the nodes', () => {
    const made = newCluster(ALONE);
    const pool = new ArchAwareNodePool(made.stack, 'Core', { cluster: made.cluster, instanceTypes: ['m7i.large'] });
    expect(() => synthApp(made.app)).toThrow(/startup-deadlock: .*CNI/);

    const { cluster, cilium } = install({}, made);
    expect(codesOf(cluster)).toEqual([]);
    expect(argumentsOf(cilium.release).wait).toBe(false);
    expect(waitsFor(cilium.release, cluster.resource)).toBe(true);
    for (const { nodeGroup } of [pool, cluster.systemPool]) {
      expect([waitsFor(nodeGroup, cilium.release), waitsFor(cilium.release, nodeGroup)]).toEqual([true, false]);
    }
  });

  test('it can be made neither to wait nor to follow the nodes', () => {
    expect(() => install({ wait: true })).toThrow('it is installed before the nodes that its pods need');
    const made = newCluster(ALONE);
    install({ dependsOn: [made.cluster.systemPool.nodeGroup] }, made);
    expect(codesOf(made.cluster)).toContain('error startup-deadlock');
  });

  test('in a later stack than the nodes it is a deadlock', () => {
    const { app, cluster } = newCluster(ALONE);
    install({}, { stack: awsStack(app, 'network'), cluster });
    expect(codesOf(cluster)).toContain('error startup-deadlock');
  });

  test('pods get VPC addresses, so that the control plane reaches webhooks, from an operator that has a role', () => {
    const { stack, cilium } = install();
    expect(chartValues(cilium)).toMatchObject({
      eni: { enabled: true, awsEnablePrefixDelegation: true },
      ipam: { mode: 'eni' },
      routingMode: 'native',
      operator: { extraEnv: [{ name: 'AWS_REGION', value: '<region>' }] },
    });
    expect(identitiesIn(stack)).toEqual(['kube-system/cilium-operator']);
    expect(statementsIn(stack).ManageAddresses.Action).toContain('ec2:AssignPrivateIpAddresses');
    expect(waitsFor(cilium.release, cilium.podIdentity.association)).toBe(true);
  });

  describe("an operator pod that missed its identity acts under its node's role", () => {
    const intel = ({ stack, cluster }: any, id: string, props = {}) =>
      new ArchAwareNodePool(stack, id, { cluster, instanceTypes: ['m7i.large'], desiredSize: 2, ...props });
    const granted = (stack: unknown) =>
      allOfType(stack, 'aws_iam_role_policy').filter(({ name }) => name === 'cilium-operator');
    const holders = (stack: unknown) =>
      granted(stack).map(({ role }) => /\.(?:Cluster_)?([A-Za-z]+)_Role/.exec(role)![1]);

    test('so the roles of earlier and later pools allow its calls, and tag nothing but interfaces', () => {
      const made = newCluster(ALONE);
      intel(made, 'Earlier');
      install({}, made);
      intel(made, 'Later');
      intel(made, 'Own', { nodeRoleArn: 'arn:aws:iam::111122223333:role/Own' });
      expect(holders(made.stack)).toEqual(['SystemPool', 'Earlier', 'Later']);
      const [addresses, tags] = documentOf(granted(made.stack)[0].policy).Statement;
      expect(addresses.Action).toContain('ec2:AssignPrivateIpAddresses');
      expect(addresses.Action).not.toContain('ec2:CreateTags');
      expect(tags.Resource).toEqual(['arn:<partition>:ec2:<region>:*:network-interface/*']);
    });

    test("if it is pinned, only that pool's role does", () => {
      const made = newCluster(ALONE);
      expect(holders(install({ pool: intel(made, 'Network') }, made).stack)).toEqual(['Network']);
    });

    test.each([
      { podIdentity: {} },
      { values: { eni: { iamRole: 'arn:aws:iam::111122223333:role/Own' } } },
      { values: { ipam: { mode: 'cluster-pool' } } },
    ])('with %j none does', (props) => {
      expect(granted(install(props).stack)).toEqual([]);
    });
  });

  test('the operator needs the pod identity agent, unless it uses IRSA', () => {
    const withoutAgent = () => newCluster({ ...ALONE, podIdentityAgent: false });
    expect(() => synthApp(install({}, withoutAgent()).app)).toThrow('no pod identity agent');
    const { app, stack } = install(
      { values: { eni: { iamRole: 'arn:aws:iam::111122223333:role/Own' } } },
      withoutAgent(),
    );
    synthApp(app);
    expect(identitiesIn(stack)).toEqual([]);
  });

  test.each([true, false])(
    'with kubeProxy %p it reaches the API server directly, and something routes Services',
    (kubeProxy) => {
      const { cluster, cilium } = install({}, newCluster({ ...ALONE, kubeProxy }));
      const values = chartValues(cilium);
      expect(values).toMatchObject({ k8sServiceHost: '<endpoint> without https://', k8sServicePort: 443 });
      expect(values.kubeProxyReplacement).toBe(kubeProxy ? undefined : true);
      expect(codesOf(cluster)).toEqual([]);
    },
  );

  test.each([false, 'false'])('kubeProxyReplacement %p with no kube-proxy is a deadlock', (kubeProxyReplacement) => {
    const { findings } = install({ values: { kubeProxyReplacement } }).cluster.check();
    expect(findings.map(({ message }: any) => message)).toEqual([expect.stringContaining('Nothing routes Services')]);
  });

  test("the operator keeps the chart's tolerations and gains those of its pool; the agent's are left alone", () => {
    const systemPool = {
      taints: [taint('dedicated=system')],
      startupTaints: [StartupTaint.CILIUM, StartupTaint.EBS_CSI],
    };
    const values = chartValues(install({}, newCluster({ ...ALONE, systemPool })).cilium);
    expect(values.operator.tolerations.map(({ key }: any) => key)).toEqual(
      expect.arrayContaining(['node.kubernetes.io/not-ready', 'arm64', 'dedicated', StartupTaint.EBS_CSI.key]),
    );
    expect(values.tolerations).toBeUndefined();
  });

  test('its two operators need two nodes', () => {
    const small = () => newCluster({ ...ALONE, systemPool: { size: 1 } });
    expect(codesOf(install({}, small()).cluster)).toEqual(['error insufficient-capacity']);
    expect(codesOf(install({ values: { operator: { replicas: 1 } } }, small()).cluster)).toEqual([]);
  });

  test("the operator cannot run on one of Karpenter's pools", () => {
    const made = newCluster(ALONE);
    const karpenter = new Karpenter(made.stack, 'Karpenter', { cluster: made.cluster });
    const pool = new KarpenterNodePool(made.stack, 'Apps', { karpenter, architectures: [Architecture.AMD64] });
    expect(install({ pool }, made).cluster.check().findings).toMatchObject([
      {
        code: 'startup-deadlock',
        message: expect.stringContaining('Fix: give Deployment cilium-operator a pool that'),
      },
    ]);
  });

  test("Hubble's pods are placed once they are switched on, and wait for the agent", () => {
    expect(chartValues(install().cilium).hubble).toBeUndefined();
    const { cluster, cilium } = install({ values: { hubble: { relay: { enabled: true }, ui: { enabled: true } } } });
    const placed = { enabled: true, tolerations: [ARM64_TOLERATION] };
    expect(chartValues(cilium).hubble).toEqual({ relay: placed, ui: placed });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('the flip leaves its release as it is', () => {
    const [before, after] = [true, false].map(
      (bootstrapMode) => synthApp(install({}, newCluster({ ...ALONE, bootstrapMode })).app).prod,
    );
    expect(after.resource.aws_eks_node_group).not.toEqual(before.resource.aws_eks_node_group);
    expect(after.resource.helm_release).toEqual(before.resource.helm_release);
  });

  test.each([{ ipam: { mode: 'cluster-pool' } }, { eni: { enabled: false } }])(
    '%j chooses an overlay, with no role and a note',
    (values) => {
      const { stack, cluster, cilium } = install({ values });
      expect(chartValues(cilium).routingMode).toBeUndefined();
      expect(identitiesIn(stack)).toEqual([]);
      expect(cluster.check().notes).toContainEqual(expect.stringContaining('the control plane cannot reach a webhook'));
    },
  );

  test('a token cannot choose where addresses come from', () => {
    const made = newCluster(ALONE);
    const valuesYaml = new TerraformVariable(made.stack, 'values', {}).stringValue;
    expect(() => install({ valuesYaml }, made)).toThrow('A token hides the value eni.enabled, which decides how pods');
  });

  test('IPv6 must be asked for', () => {
    const ipv6 = () => newCluster({ ...ALONE, ipFamily: IpFamily.IPV6 });
    expect(() => install({}, ipv6())).toThrow('Set the value ipv6.enabled to accept that');
    expect(codesOf(install({ values: { ipv6: { enabled: true } } }, ipv6()).cluster)).toEqual([]);
  });
});

describe('its start-up taint', () => {
  test.each([{ agentNotReadyTaintKey: 'example.com/cilium' }, { operator: { removeNodeTaints: false } }])(
    'stays with %j',
    (values) => {
      expect(codesOf(install({ values }).cluster)).toContain('error startup-taint-not-removed');
    },
  );

  test('is removed under another key too', () => {
    const made = newCluster({ ...ALONE, systemPool: { startupTaints: [taint('example.com/cilium=true:NoExecute')] } });
    expect(codesOf(install({ values: { agentNotReadyTaintKey: 'example.com/cilium' } }, made).cluster)).toEqual([]);
  });
});

describe('beside the VPC CNI', () => {
  test('it is refused, with both ways out', () => {
    expect(() => install({}, newCluster())).toThrow(
      /\[prod\/Cilium\] .*vpcCni to false.*cni\.chainingMode to "aws-cni"/,
    );
    expect(() => install({}, adoptedCluster())).toThrow('podAddressing to OTHER_CNI');
    expect(
      chartValues(install({}, adoptedCluster({ podAddressing: PodAddressing.OTHER_CNI })).cilium).eni.enabled,
    ).toBe(true);
  });

  test('chained, it leaves addresses and routes to the VPC CNI and needs no role', () => {
    const { stack, cluster, cilium } = install({ values: CHAINED }, newCluster());
    const values = chartValues(cilium);
    expect(values).toMatchObject({ cni: { exclusive: false }, routingMode: 'native', enableIPv4Masquerade: false });
    expect([values.eni, identitiesIn(stack), codesOf(cluster)]).toEqual([undefined, [], []]);
  });

  test('chained on an IPv6 cluster, it runs with IPv6 on', () => {
    const ipv6 = () => newCluster({ ipFamily: IpFamily.IPV6 });
    const { cluster, cilium } = install({ values: CHAINED }, ipv6());
    expect(chartValues(cilium)).toMatchObject({ ipv6: { enabled: true }, enableIPv6Masquerade: false });
    expect(cluster.check().notes).toContainEqual(expect.stringContaining("Cilium's policies do not apply"));
    expect(chartValues(install({ values: CHAINED }, newCluster()).cilium).ipv6).toBeUndefined();
    expect(() => install({ values: { ...CHAINED, ipv6: { enabled: false } } }, ipv6())).toThrow('have only IPv6');
  });

  test('a chain needs the VPC CNI, and must not displace it', () => {
    expect(() => install({ values: CHAINED })).toThrow('has no VPC CNI');
    expect(() => install({ values: { ...CHAINED, eni: { enabled: true } } }, newCluster())).toThrow(
      'eni.enabled is true',
    );
  });
});

describe('on another cluster', () => {
  test('it is the CNI, with nothing of AWS and an operator that tolerates the start-up taints', () => {
    const made = describedCluster({ hasCni: false });
    made.pool('Metal', { startupTaints: [StartupTaint.CILIUM] });
    expect(codesOf(made.cluster)).not.toEqual([]);
    const { stack, cluster, cilium } = install({}, made);
    expect(codesOf(cluster)).toEqual([]);
    expect([Object.keys(chartValues(cilium)), identitiesIn(stack)]).toEqual([['operator'], []]);
  });

  test('the report allows for pools that are not declared', () => {
    const { cluster } = install({}, describedCluster({ allPoolsDeclared: false }));
    expect(cluster.check().notes).toEqual([
      '[prod/Cilium] Deployment cilium-connectivity-test has no pool to run on. Pools that are not declared may run it.',
    ]);
  });
});
