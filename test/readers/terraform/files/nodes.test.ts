import { ARM, GENERAL, group, ON_ARM, Planned, planOf, pod, stateOf, verdictOnFiles, verdictOnPlan } from './plans';

const UNSCHEDULABLE = 'error unschedulable web.json:1';

describe('an unknown argument', () => {
  const unknown = { instance_types: true, ami_type: true, capacity_type: true };
  const onSpot = { nodeSelector: { 'eks.amazonaws.com/capacityType': 'SPOT' } };

  test("has the provider's default if the configuration does not set it", async () => {
    const { pools, findings } = await verdictOnPlan([group('a', { instance_types: undefined }, { unknown })], onSpot);

    expect([pools, findings]).toEqual([{ a: 'amd64' }, [UNSCHEDULABLE]]);
  });

  test.each([
    ['another resource', ['terraform_data.kind.output', 'terraform_data.kind']],
    ['a local', ['local.kind']],
  ])('proves no error if it comes from %s', async (_name, references) => {
    const source = { address: 'terraform_data.kind', after: {}, unknown: { output: true } };
    const late = group('a', {}, { unknown: { capacity_type: true }, expressions: { capacity_type: { references } } });

    expect((await verdictOnPlan([source, late], onSpot)).findings).toEqual(['warning unverifiable web.json:1']);
  });
});

describe('a group', () => {
  test('that is deleted takes no pod, even beside the state that still has it', async () => {
    const deleted = { ...ARM, actions: ['delete'], before: ARM.after, after: null };
    const files = { 'plan.json': planOf([GENERAL, deleted]), 'state.json': stateOf([GENERAL, ARM]), 'web.json': pod() };

    const { pools, notes } = await verdictOnFiles(files);

    expect(pools).toEqual({ general: 'amd64' });
    expect(notes).toContain('because the plan deletes them: 1 resource');
  });

  test.each([[['delete', 'create']], [['create', 'delete']], [['update']]])(
    'is checked as it will be after %j',
    async (actions) => {
      const { pools } = await verdictOnPlan([GENERAL, { ...ARM, actions, before: GENERAL.after }]);

      expect(pools).toEqual({ general: 'amd64', arm: 'arm64 arch' });
    },
  );

  test('that Terraform forgets goes on running', async () => {
    const { pools } = await verdictOnPlan([GENERAL, { ...ARM, actions: ['forget'], before: ARM.after, after: null }]);

    expect(pools).toEqual({ general: 'amd64', arm: 'arm64 arch' });
  });

  test('that a data source looks up is no pool', async () => {
    const { pools } = await verdictOnPlan([GENERAL, { ...ARM, address: 'data.aws_eks_node_group.arm' }]);

    expect(pools).toEqual({ general: 'amd64' });
  });

  test('grows only if the cluster may have an autoscaler', async () => {
    const empty = group('a', { labels: { a: 'b' }, scaling_config: [{ desired_size: 0, min_size: 0, max_size: 3 }] });
    const scaler = { address: 'helm_release.scaler', after: { name: 'scaler', chart: 'acme/our-autoscaler' } };
    const spec = { nodeSelector: { a: 'b' } };

    expect((await verdictOnPlan([GENERAL, empty], spec)).exitCode).toBe(1);
    expect((await verdictOnPlan([GENERAL, empty, scaler], spec)).pods.web).toEqual(['a']);
    expect((await verdictOnPlan([GENERAL, empty], spec, '--partial')).pods.web).toEqual(['a']);
  });

  test('whose types do not suit its image has an error at its address, in its own arguments', async () => {
    const { findings, messages } = await verdictOnPlan([GENERAL, group('a', { ami_type: 'AL2023_ARM_64_STANDARD' })]);

    expect(findings).toEqual(['error architecture-mismatch aws_eks_node_group.a']);
    expect(messages).toContain('ami_type AL2023_ARM_64_STANDARD is for arm64');
  });
});

describe('an Auto Scaling group', () => {
  const script = "/etc/eks/bootstrap.sh shop --kubelet-extra-args '--register-with-taints=own=true:NoSchedule'";
  const template: Planned = {
    address: 'aws_launch_template.own',
    after: { id: 'lt-1', image_id: 'ami-1', instance_type: 'm7g.large', user_data: btoa(script) },
  };
  const own = (after: object = { launch_template: [{ id: 'lt-1' }] }): Planned => ({
    address: 'aws_autoscaling_group.own',
    after: { name: 'own', min_size: 1, max_size: 1, tag: [{ key: 'kubernetes.io/cluster/shop' }], ...after },
  });

  test('is a pool with the taints of its user data', async () => {
    const { pools, findings } = await verdictOnPlan([GENERAL, template, own()], ON_ARM);

    expect([pools.own, findings]).toEqual(['arm64 own', [UNSCHEDULABLE]]);
  });

  test('has the types of its mixed instances policy', async () => {
    const policy = {
      launch_template_specification: [{ launch_template_id: 'lt-1' }],
      override: [{ instance_type: 'c6i.large' }],
    };
    const mixed = own({ launch_template: [], mixed_instances_policy: [{ launch_template: [policy] }] });

    expect((await verdictOnPlan([GENERAL, template, mixed])).pools.own).toBe('amd64 own');
  });

  test('is named if only the apply knows its user data, and then proves no error', async () => {
    const late = { ...template, after: { ...template.after, user_data: undefined }, unknown: { user_data: true } };

    const { exitCode, findings } = await verdictOnPlan([GENERAL, late, own()], ON_ARM);

    expect(exitCode).toBe(0);
    expect(findings).toContain('warning unverifiable aws_autoscaling_group.own');
  });

  test("is nobody's nodes without the cluster's tag", async () => {
    const { pools, findings } = await verdictOnPlan([GENERAL, template, own({ tag: [] })], ON_ARM);

    expect([pools, findings]).toEqual([{ general: 'amd64' }, [UNSCHEDULABLE]]);
  });
});

test('a cluster in Auto Mode has the built-in pools that it lists', async () => {
  const compute_config = [{ enabled: true, node_pools: ['general-purpose', 'system'] }];
  const after = { name: 'shop', bootstrap_self_managed_addons: false, compute_config };
  const cluster = { address: 'aws_eks_cluster.shop', after };

  expect(await verdictOnPlan([cluster])).toMatchObject({ findings: [], pods: { web: ['general-purpose'] } });
  expect((await verdictOnPlan([cluster], ON_ARM)).findings).toEqual([UNSCHEDULABLE]);
});

test('a cluster that EKS gives no add-ons needs a CNI among the inputs', async () => {
  const cluster = { address: 'aws_eks_cluster.shop', after: { name: 'shop', bootstrap_self_managed_addons: false } };
  const addons = ['vpc-cni', 'kube-proxy', 'coredns'].map((addon_name) => ({
    address: `aws_eks_addon.this["${addon_name}"]`,
    after: { cluster_name: 'shop', addon_name },
  }));

  const bare = await verdictOnPlan([cluster, GENERAL]);

  expect([bare.exitCode, bare.messages]).toEqual([1, expect.stringContaining('CNI')]);
  expect((await verdictOnPlan([cluster, GENERAL, ...addons])).findings).toEqual([]);
});

test('the stock CoreDNS proves an error only in a cluster that the plan creates', async () => {
  const [cluster, spec] = [
    { address: 'aws_eks_cluster.shop', after: { name: 'shop' } },
    { tolerations: [{ operator: 'Exists' }] },
  ];

  const [created, joined] = [await verdictOnPlan([cluster, ARM], spec), await verdictOnPlan([ARM], spec)];

  expect(created.findings).toContain('error unschedulable');
  expect([joined.findings, joined.messages]).toEqual([
    ['warning unverifiable'],
    expect.stringContaining('do not create'),
  ]);
});

test('more groups than the limit are refused', async () => {
  const { exitCode, messages } = await verdictOnPlan(Array.from({ length: 1001 }, (_, at) => group(`g${at}`)));

  expect([exitCode, messages]).toEqual([2, expect.stringContaining('1001 groups of nodes, and the limit is 1000')]);
});

describe('of two clusters', () => {
  const both = [GENERAL, { ...ARM, after: { ...ARM.after, cluster_name: 'lab' } }];

  test('the one that --cluster names is checked', async () => {
    const { pools, notes } = await verdictOnPlan(both, {}, '--cluster', 'shop');

    expect([pools, notes]).toEqual([{ general: 'amd64' }, expect.stringContaining("another cluster's: 1 resource")]);
  });

  test.each([[[]], [['--cluster', 'shoe']]])('none is checked with %j, and both are named', async (args) => {
    const { exitCode, messages } = await verdictOnPlan(both, {}, ...args);

    expect([exitCode, messages]).toEqual([2, expect.stringContaining('lab, shop')]);
  });

  test('a release that may be for either is named', async () => {
    const release = { address: 'helm_release.a', after: { name: 'a', chart: 'acme/a' } };

    const { messages } = await verdictOnPlan([...both, release], {}, '--cluster', 'shop');

    expect(messages).toContain('Nothing shows which of the clusters it is for');
  });
});
