import { TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  CertManager,
  EksAddon,
  ExistingNodePool,
  ExistingWorkloads,
  FindingCode,
  KubePrometheusStack,
  MachineImage,
  OsFamily,
  TaintEffect,
} from 'cdktf-schedulable';
import { fileOf } from '../../../readers/manifests/support';
import { verdictOnFiles } from '../../../readers/terraform/files/plans';
import { workloadObject } from '../../../support/objects';
import { argumentsOf, podsOf, waitsFor } from '../../../support/synth';
import { foundIn } from '../../addons/support';
import { raw } from '../../cluster/raw/support';
import { autoCluster } from '../auto-mode/support';
import { adoptedCluster, allOfType, ARM64_TOLERATION, awsStack, newCluster } from '../clusters';

const MIB = 2 ** 20;
const CLOUDWATCH = 'amazon-cloudwatch-observability';
const GUARDDUTY = 'aws-guardduty-agent';
const MONITORING = 'eks-node-monitoring-agent';
const [S3, FSX] = ['aws-mountpoint-s3-csi-driver', 'aws-fsx-csi-driver'];
const SECRETS = 'aws-secrets-store-csi-driver-provider';
const CRITICAL = { key: 'CriticalAddonsOnly', operator: 'Exists' };
const UNTAINTED = { traitTaints: { arm64: false } };

type Made = Pick<ReturnType<typeof newCluster | typeof adoptedCluster>, 'stack' | 'cluster'>;

const add = ({ stack, cluster }: Made, addonName: string, props: object = {}) =>
  new EksAddon(stack, addonName, { cluster, addonName, ...props });
const configurationOf = (addon: EksAddon) => JSON.parse(argumentsOf(addon.resource).configuration_values);
const podOf = ({ cluster }: Made, name: string) => podsOf(cluster).find((pod) => pod.name === name);
const messagesOf = ({ cluster }: Made) =>
  cluster
    .check()
    .findings.map(({ message }) => message)
    .join('\n');

function addRaw({ stack, cluster }: Made, addon_name: string, configuration: object = {}, more: object = {}) {
  const args = { cluster_name: cluster.clusterName, addon_name, configuration_values: JSON.stringify(configuration) };
  raw(stack, addon_name, 'aws_eks_addon', { ...args, ...more });
}

/** The paths of the lists and the plain values. */
function leavesOf(value: any, path: string[] = []): string[] {
  const isMap = typeof value === 'object' && !Array.isArray(value) && path.at(-1) !== 'nodeSelector';
  return isMap ? Object.entries(value).flatMap(([key, each]) => leavesOf(each, [...path, key])) : [path.join('.')];
}

describe('on the arm64 system pool', () => {
  // Each path was found in the schema of every version that the add-on is known in.
  test.each([
    [CLOUDWATCH, ['manager.tolerations']],
    [MONITORING, ['dcgmAgent.tolerations']],
    [S3, ['controller.tolerations']],
    [FSX, ['controller.tolerations']],
    ['aws-network-flow-monitoring-agent', []],
    ['aws-secrets-store-csi-driver-provider', []],
    ['cert-manager', ['tolerations', 'webhook.tolerations', 'cainjector.tolerations']],
    ['external-dns', ['tolerations']],
    ['fluent-bit', []],
    ['kube-state-metrics', ['tolerations']],
    ['prometheus-node-exporter', []],
  ])('%s has no finding, with only %j written, and no role', (addonName, paths) => {
    const made = newCluster();
    const addon = add(made, addonName);

    expect(leavesOf(configurationOf(addon))).toEqual(paths);
    expect([foundIn(made.cluster), addon.podIdentity]).toEqual([[], undefined]);
    expect(made.cluster.check().notes.join()).not.toMatch(/selects no|request, so/);
  });

  test.each([
    [
      CLOUDWATCH,
      'amazon-cloudwatch-observability-controller-manager',
      { manager: { tolerations: [ARM64_TOLERATION] } },
    ],
    [S3, 's3-csi-controller', { controller: { tolerations: [ARM64_TOLERATION] } }],
    [FSX, 'fsx-csi-controller', { controller: { tolerations: [ARM64_TOLERATION] } }],
    ['external-dns', 'external-dns', { tolerations: [ARM64_TOLERATION] }],
  ])('a raw %s strands %s until it is given a toleration', (addonName, pod, configuration) => {
    const [bare, configured] = [newCluster(), newCluster()];
    addRaw(bare, addonName);
    addRaw(configured, addonName, configuration);

    expect([foundIn(bare.cluster), foundIn(configured.cluster)]).toEqual([[`error unschedulable ${pod}`], []]);
  });
});

test.each(['metrics-server', 'snapshot-controller', 'kube-state-metrics'])(
  'a raw %s runs on a pool for critical add-ons, and on no other tainted one',
  (addonName) => {
    const verdict = (key: string) => {
      const made = newCluster({ ...UNTAINTED, systemPool: { taints: [{ key, effect: TaintEffect.NO_SCHEDULE }] } });
      addRaw(made, addonName);
      return foundIn(made.cluster);
    };
    expect([verdict(CRITICAL.key), verdict('infra')]).toEqual([[], [`error unschedulable ${addonName}`]]);
  },
);

describe('CloudWatch', () => {
  test('its agents take room on every node, as its configuration says', () => {
    const [usual, large] = [newCluster(), newCluster()];
    add(usual, CLOUDWATCH);
    add(large, CLOUDWATCH, { configuration: { agent: { resources: { requests: { cpu: '2' } } } } });

    expect(podOf(usual, 'cloudwatch-agent')).toMatchObject({
      namespace: 'amazon-cloudwatch',
      requests: { cpu: 250, memory: 128 * MIB },
    });
    expect(foundIn(large.cluster).join()).toContain('error');
  });

  test('its switches decide its pods', () => {
    const made = newCluster();
    const configuration = { containerLogs: { enabled: false }, otelContainerInsights: { enabled: true } };
    add(made, CLOUDWATCH, { configuration });

    const names = ['fluent-bit', 'node-exporter', 'kube-state-metrics', 'cloudwatch-agent-cluster-scraper'];
    expect(names.map((name) => podOf(made, name)?.kind)).toEqual([undefined, 'DaemonSet', 'Deployment', 'Deployment']);
    expect(foundIn(made.cluster)).toEqual([]);
  });

  test('shared tolerations that leave a pool out are a gap, but for a component that has its own', () => {
    const made = newCluster();
    const own = { tolerations: [ARM64_TOLERATION] };
    addRaw(made, CLOUDWATCH, { tolerations: [CRITICAL], manager: own, agent: own });

    expect(foundIn(made.cluster)).toEqual(['warning daemonset-gap fluent-bit']);
  });

  test('a pool pins its operator, and leaves its agents on every node', () => {
    const made = newCluster();
    const addon = add(made, CLOUDWATCH, { pool: made.cluster.systemPool });

    expect(leavesOf(configurationOf(addon))).toEqual(['manager.tolerations', 'manager.nodeSelector']);
  });

  test.each([{ agents: [{ name: 'mine' }] }, { agent: { mode: 'deployment' } }])(
    '%j is unverifiable',
    (configuration) => {
      const made = newCluster();
      add(made, CLOUDWATCH, { configuration });

      expect([foundIn(made.cluster), podOf(made, 'cloudwatch-agent')]).toEqual([['warning unverifiable'], undefined]);
    },
  );

  test('podIdentity needs no names, and gets only what it asks for', () => {
    const made = newCluster();
    const { podIdentity } = add(made, CLOUDWATCH, {
      podIdentity: { awsManagedPolicies: ['CloudWatchAgentServerPolicy'] },
    });

    expect(argumentsOf(podIdentity!.association)).toMatchObject({
      namespace: 'amazon-cloudwatch',
      service_account: 'cloudwatch-agent',
    });
  });
});

test.each([CLOUDWATCH, MONITORING, S3, FSX, 'cert-manager', 'fluent-bit'])(
  '%s has no finding beside a Windows pool',
  (addonName) => {
    const made = newCluster();
    const image = MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022);
    new ArchAwareNodePool(made.stack, 'Windows', { cluster: made.cluster, instanceTypes: ['m6i.xlarge'], image });
    add(made, addonName);

    expect(foundIn(made.cluster)).toEqual([]);
  },
);

test('they have no finding together in Auto Mode', () => {
  const { stack, cluster } = autoCluster();
  for (const addonName of [CLOUDWATCH, MONITORING, S3, FSX, 'adot', 'cert-manager', 'prometheus-node-exporter']) {
    new EksAddon(stack, addonName, { cluster, addonName });
  }

  expect(foundIn(cluster)).toEqual([]);
});

describe("GuardDuty's agent", () => {
  test('is sent no tolerations, and is a warning for each tainted pool', () => {
    const made = newCluster();
    const addon = add(made, GUARDDUTY, { allowSpot: true });

    expect([configurationOf(addon), foundIn(made.cluster)]).toEqual([{}, [`warning unverifiable ${GUARDDUTY}`]]);
    expect(messagesOf(made)).toMatch(/misses.*are not published.*runtime coverage/s);
  });

  test('has no finding on untainted pools, and has the priority of its class', () => {
    const made = newCluster(UNTAINTED);
    add(made, GUARDDUTY, { configuration: { priorityClassName: `${GUARDDUTY}.priorityclass-high` } });

    expect(foundIn(made.cluster)).toEqual([]);
    expect(podOf(made, GUARDDUTY)).toMatchObject({ requests: { cpu: 200, memory: 256 * MIB }, priority: 100_000_000 });
  });

  test('cannot be pinned', () => {
    expect(() => add(newCluster(), GUARDDUTY, { nodeSelector: { a: 'b' } })).toThrow(
      `cannot reach DaemonSet ${GUARDDUTY}`,
    );
  });
});

test("the node monitoring agent's DCGM server misses a tainted GPU pool unless it is placed", () => {
  const verdict = (install: (made: Made, name: string) => unknown) => {
    const made = adoptedCluster();
    const taints = [{ key: 'gpu', effect: TaintEffect.NO_SCHEDULE }];
    const { stack, cluster } = made;
    new ExistingNodePool(stack, 'General', {
      cluster,
      architecture: Architecture.AMD64,
      size: 2,
      instanceTypes: ['m6i.large'],
    });
    new ExistingNodePool(stack, 'Gpu', {
      cluster,
      architecture: Architecture.AMD64,
      size: 2,
      instanceTypes: ['g5.xlarge'],
      taints,
    });
    install(made, MONITORING);
    return foundIn(cluster).filter((each) => !each.includes('device-plugin'));
  };
  expect([verdict(addRaw), verdict(add)]).toEqual([['error daemonset-gap dcgm-server'], []]);
});

describe('ADOT', () => {
  test.each([
    [{}, 'warning addon-misconfigured'],
    [{ allWorkloadsDeclared: true }, 'error addon-misconfigured'],
  ])('without cert-manager, in a cluster with %j, is the %s', (props, finding) => {
    const made = newCluster(props);
    add(made, 'adot');

    expect(foundIn(made.cluster)).toEqual([finding]);
    expect(messagesOf(made)).toContain('cannot be installed without cert-manager');
  });

  test.each([
    ['chart', ({ stack, cluster }: Made) => new CertManager(stack, 'Certs', { cluster }).release],
    ['add-on', (made: Made) => add(made, 'cert-manager').resource],
  ])("waits for cert-manager's %s, even one that is declared later", (_, install) => {
    const made = adoptedCluster();
    new ExistingNodePool(made.stack, 'General', { cluster: made.cluster, architecture: Architecture.AMD64, size: 2 });
    const adot = add(made, 'adot');

    expect(waitsFor(adot.resource, install(made))).toBe(true);
    expect(foundIn(made.cluster)).toEqual([]);
  });

  test('waits for cert-manager itself, and not for an extension of it that comes later', () => {
    const verdict = (name: string) => {
      const made = newCluster();
      const pods = [{ name, tolerationsPath: 'tolerations' }];
      add(made, 'other', { pods, architectures: Object.values(Architecture), after: [add(made, 'adot')] });
      return foundIn(made.cluster).join();
    };
    expect([verdict('cert-manager-csi-driver'), verdict('cert-manager')]).toEqual([
      '',
      expect.stringContaining('error startup-deadlock'),
    ]);
  });

  test('does not make its stack wait for that of cert-manager', () => {
    const made = newCluster();
    add(made, 'adot');
    new CertManager(awsStack(made.app, 'apps'), 'Certs', { cluster: made.cluster });

    expect(foundIn(made.cluster)).toEqual([]);
  });

  test.each([
    [true, ['warning unverifiable']],
    [false, []],
  ])('with a collector whose switch is %s has the findings %j', (enabled, findings) => {
    const made = newCluster();
    add(made, 'cert-manager');
    add(made, 'adot', {
      configuration: { collector: { otlpIngest: { pipelines: { traces: { xray: { enabled } } } } } },
    });

    expect(foundIn(made.cluster)).toEqual(findings);
  });
});

describe.each([
  [FSX, 'fsx.csi.aws.com'],
  [S3, 's3.csi.aws.com'],
])('%s', (addonName, driver) => {
  const withClaim = (configuration?: object) => {
    const made = newCluster({ ...UNTAINTED, allWorkloadsDeclared: true });
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
    const accessModes = ['ReadWriteMany'];
    const objects = [
      workloadObject('Deployment', 'web', {}, { volumes }),
      {
        apiVersion: 'v1',
        kind: 'PersistentVolumeClaim',
        metadata: { name: 'data' },
        spec: { accessModes, storageClassName: '', volumeName: 'data', resources: { requests: { storage: '1Gi' } } },
      },
      {
        apiVersion: 'v1',
        kind: 'PersistentVolume',
        metadata: { name: 'data' },
        spec: { accessModes, capacity: { storage: '1Gi' }, csi: { driver, volumeHandle: 'data' } },
      },
    ];
    new ExistingWorkloads(made.stack, 'Apps', { cluster: made.cluster, manifests: [fileOf(objects)] });
    configuration && add(made, addonName, { configuration });
    return foundIn(made.cluster);
  };

  test('mounts the claims of its driver, on the nodes that it selects', () => {
    expect(withClaim({})).toEqual([]);
    expect(withClaim()).toEqual(['error volume-unavailable web']);
    expect(withClaim({ node: { nodeSelector: { storage: 'yes' } } }).join()).toContain('volume-unavailable web');
  });

  test('removes its start-up taint, before the other add-ons', () => {
    const made = newCluster();
    const startupTaints = [{ key: `${driver}/agent-not-ready`, value: 'true', effect: TaintEffect.NO_EXECUTE }];
    new ArchAwareNodePool(made.stack, 'Data', { cluster: made.cluster, instanceTypes: ['m6i.large'], startupTaints });
    expect(foundIn(made.cluster).join()).toContain('startup-taint-not-removed');

    const { resource } = add(made, addonName);
    expect([foundIn(made.cluster), waitsFor(add(made, 'metrics-server').resource, resource)]).toEqual([[], true]);
  });
});

describe("a DaemonSet's tolerations in the configuration", () => {
  const operator = { tolerations: [ARM64_TOLERATION] };

  test.each<[string, (tolerations: object[]) => object, string[]]>([
    [CLOUDWATCH, (tolerations) => ({ tolerations, manager: operator }), ['cloudwatch-agent', 'fluent-bit']],
    [CLOUDWATCH, (tolerations) => ({ ...operator, agent: { tolerations }, manager: operator }), ['cloudwatch-agent']],
    [MONITORING, (tolerations) => ({ nodeAgent: { tolerations }, dcgmAgent: { tolerations } }), [MONITORING]],
    [S3, (tolerations) => ({ node: { tolerateAllTaints: false, tolerations }, controller: operator }), ['s3-csi-node']],
    ['aws-network-flow-monitoring-agent', (tolerations) => ({ tolerations }), ['aws-network-flow-monitor-agent']],
    [SECRETS, (tolerations) => ({ tolerations }), [SECRETS]],
    ['fluent-bit', (tolerations) => ({ tolerations }), ['fluent-bit']],
  ])('of %s stand, and a pool that they leave out is a warning', (addonName, configure, pods) => {
    const gaps = pods.map((pod) => `warning daemonset-gap ${pod}`);
    for (const tolerations of [[], [CRITICAL], [ARM64_TOLERATION]]) {
      const [made, bare, configuration] = [newCluster(), newCluster(), configure(tolerations)];
      addRaw(bare, addonName, configuration);
      const expected = tolerations[0] === ARM64_TOLERATION ? [] : gaps;

      expect(configurationOf(add(made, addonName, { configuration }))).toEqual(configuration);
      expect([foundIn(made.cluster), foundIn(bare.cluster)]).toEqual([expected, expected]);
    }
  });

  test('stand if they are a token, which leaves a tainted pool unverifiable', () => {
    const made = newCluster();
    const configuration = { tolerations: new TerraformVariable(made.stack, 'Own', {}).value };
    const { resource } = add(made, 'fluent-bit', { configuration });

    expect(argumentsOf(resource).configuration_values).not.toContain('Exists');
    expect(foundIn(made.cluster)).toEqual(['warning unverifiable fluent-bit']);
  });

  test('are joined by the prop, and by those of a pool that it is pinned to', () => {
    const configuration = { tolerations: [CRITICAL] };
    const [given, pinned] = [newCluster(), newCluster()];
    const addons = [
      add(given, 'fluent-bit', { configuration, tolerations: [ARM64_TOLERATION] }),
      add(pinned, 'fluent-bit', { configuration, pool: pinned.cluster.systemPool }),
    ];

    addons.forEach((addon) => expect(configurationOf(addon).tolerations).toEqual([CRITICAL, ARM64_TOLERATION]));
  });

  test("do not keep the EFS driver's off any node", () => {
    const made = newCluster();
    add(made, 'aws-efs-csi-driver', { configuration: { node: { tolerations: [CRITICAL] } } });

    expect(foundIn(made.cluster)).toEqual([]);
  });
});

test("the node exporter's port is the one that kube-prometheus-stack's takes", () => {
  const verdict = (enabled: boolean) => {
    const made = newCluster();
    add(made, 'prometheus-node-exporter');
    new KubePrometheusStack(made.stack, 'Stack', { cluster: made.cluster, values: { nodeExporter: { enabled } } });
    return messagesOf(made);
  };
  expect([verdict(true), verdict(false)]).toEqual([expect.stringContaining('9100'), '']);
});

describe('a version', () => {
  test.each([
    [CLOUDWATCH, 'v3.6.0-eksbuild.2', 'v3.10.0-eksbuild.1', 'v3.7.0'],
    [MONITORING, 'v1.3.0-eksbuild.1', 'v1.3.0-eksbuild.2', 'v1.3.0-eksbuild.2'],
    [S3, 'v1.15.0-eksbuild.1', 'v2.1.0-eksbuild.1', 'v2.1.0'],
  ])('of %s as old as %s is sent nothing and is unverifiable, unlike %s', (addonName, older, newer, since) => {
    const [old, rawOld, current] = [newCluster(), newCluster(), newCluster()];
    const addon = add(old, addonName, { addonVersion: older });
    addRaw(rawOld, addonName, {}, { addon_version: older });
    add(current, addonName, { addonVersion: newer });

    expect(argumentsOf(addon.resource).configuration_values).toBeUndefined();
    expect([old, rawOld, current].map(messagesOf)).toEqual([
      expect.stringContaining(`are not known before ${since}, so they get no tolerations and are not checked.\n`),
      expect.stringContaining(`are not known before ${since}`),
      '',
    ]);
  });

  test('whose schema has no selector cannot be pinned', () => {
    const pinned = (addonVersion: string) => add(newCluster(), MONITORING, { addonVersion, nodeSelector: { a: 'b' } });

    expect(() => pinned('v1.6.5-eksbuild.1')).toThrow('cannot reach DaemonSet');
    expect(configurationOf(pinned('v1.7.0-eksbuild.1')).nodeAgent).toEqual({ nodeSelector: { a: 'b' } });
  });

  test('whose schema has no tolerations is judged as it is', () => {
    const made = newCluster();
    const addon = add(made, 'snapshot-controller', { addonVersion: 'v7.0.1-eksbuild.1' });

    expect([configurationOf(addon), foundIn(made.cluster)]).toEqual([{}, ['error unschedulable snapshot-controller']]);
  });

  test('that is a token is taken to be current', () => {
    const made = newCluster();
    const addon = add(made, S3, { addonVersion: new TerraformVariable(made.stack, 'Version', {}).stringValue });

    expect(leavesOf(configurationOf(addon))).toEqual(['controller.tolerations']);
  });
});

test("the VPC CNI's schema has no selector, so it cannot be pinned", () => {
  expect(() => add(newCluster({ vpcCni: false }), 'vpc-cni', { nodeSelector: { a: 'b' } })).toThrow('cannot reach');
});

describe('a program from before these add-ons were known', () => {
  test('keeps the pods that it lists as the whole description', () => {
    const made = newCluster();
    const pods = [{ name: 'operator', tolerationsPath: 'tolerations' }];
    const addon = add(made, 'adot', { pods, architectures: Object.values(Architecture) });

    expect([configurationOf(addon), foundIn(made.cluster)]).toEqual([{ tolerations: [ARM64_TOLERATION] }, []]);
    expect(podOf(made, 'opentelemetry-operator')).toBeUndefined();
  });

  test('keeps an empty list, and sends no configuration', () => {
    const made = newCluster();
    const addon = add(made, GUARDDUTY, { pods: [] });

    expect([argumentsOf(addon.resource).configuration_values, foundIn(made.cluster)]).toEqual([undefined, []]);
  });

  test('keeps its configuration, its roles and its place in the order', () => {
    const made = newCluster();
    const metrics = add(made, 'metrics-server');
    const roles = allOfType(made.stack, 'aws_iam_role').length;
    const addon = add(made, CLOUDWATCH, { configuration: { agent: { config: { logs: {} } } } });

    expect(configurationOf(addon).agent).toEqual({ config: { logs: {} } });
    expect([allOfType(made.stack, 'aws_iam_role').length, waitsFor(addon.resource, metrics.resource)]).toEqual([
      roles,
      true,
    ]);
  });

  test("keeps its acknowledgement of GuardDuty's agent", () => {
    const made = newCluster();
    made.cluster.acknowledge(add(made, GUARDDUTY), { code: FindingCode.UNVERIFIABLE, reason: 'AWS manages it.' });

    expect(foundIn(made.cluster)).toEqual([]);
  });
});

test("eksctl's add-ons are read in the same way, by their versions", async () => {
  const verdict = async (addon: object) => {
    const taints = [{ key: 'CriticalAddonsOnly', effect: 'NoSchedule' }];
    const config = {
      apiVersion: 'eksctl.io/v1alpha5',
      kind: 'ClusterConfig',
      metadata: { name: 'shop', region: 'us-west-2' },
      managedNodeGroups: [{ name: 'system', instanceType: 'm6i.large', desiredCapacity: 2, taints }],
      addons: [{ name: S3, ...addon }],
    };
    const { findings } = await verdictOnFiles({ 'cluster.json': config });
    return findings.map((each: string) => each.split(' ', 2).join(' '));
  };

  expect(await verdict({ version: 'latest' })).toEqual(['error unschedulable']);
  expect(await verdict({ configurationValues: JSON.stringify({ controller: { tolerations: [CRITICAL] } }) })).toEqual(
    [],
  );
  expect(await verdict({ version: '1.15.0' })).toEqual(['warning unverifiable']);
});
