import { TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  CertManager,
  EksAddon,
  ExternalSecrets,
  HelmAddon,
  KubePrometheusStack,
  MachineImage,
  MetricsServer,
  OperatingSystem,
  OsFamily,
  PodIdentity,
  PodPlacement,
  SchedulingAssertions,
} from 'cdktf-schedulable';
import { COMPUTE_TYPE_LABEL, DNS, placesOf, PROFILE_LABEL, web, withContainer, withProfile } from './support';
import { matchesPattern } from '../../../../lib/model/profile';
import { manifest, nodeAffinity } from '../../../readers/manifests/support';
import { AMD64, ARM64, BOTH, shorthandsFor } from '../../../support/clusters';
import { HOST, podTerm, required, ZONE } from '../../../support/objects';
import { codesOf, valuesOf } from '../../../support/synth';
import { messageOf } from '../../cluster/raw/support';
import { adoptedCluster, ARM64_TOLERATION, newCluster } from '../clusters';

const [REFUSED, UNSURE] = [['error unschedulable'], ['warning unverifiable']];
const ON_NODES = { tolerations: [ARM64_TOLERATION] };
const asks = (requests: object) => withContainer({ resources: { requests, limits: requests } });

function checked(objects: object[], props: object = {}, made?: object) {
  const { cluster, add } = withProfile(props, made);
  add(objects);
  return cluster;
}

describe('a captured pod', () => {
  test.each<[string, object, object, RegExp]>([
    ['the host network', { hostNetwork: true }, { hostNetwork: false }, /does not allow the host network/],
    ['hostPID', { hostPID: true }, { hostPID: false }, /does not allow hostPID/],
    ['hostIPC', { hostIPC: true }, { hostIPC: false }, /does not allow hostIPC/],
    [
      'a host port',
      withContainer({ ports: [{ containerPort: 80, hostPort: 80 }] }),
      withContainer({ ports: [{ containerPort: 80 }] }),
      /host port 80\/TCP.*drop its hostPort/s,
    ],
    [
      'a privileged init container',
      { initContainers: [{ name: 'init', image: 'init', securityContext: { privileged: true } }] },
      withContainer({ securityContext: { privileged: false } }),
      /a privileged container/,
    ],
    [
      'a hostPath volume',
      { volumes: [{ name: 'logs', hostPath: { path: '/var/log' } }] },
      { volumes: [{ name: 'logs', emptyDir: {} }] },
      /a hostPath volume/,
    ],
    [
      'an EBS volume in its own spec',
      { volumes: [{ name: 'data', awsElasticBlockStore: { volumeID: 'vol-1' } }] },
      { volumes: [{ name: 'data', nfs: { server: 'files', path: '/' } }] },
      /cannot mount volume data, which is of ebs.csi.aws.com/,
    ],
    [
      'a CSI volume in its own spec',
      { volumes: [{ name: 'secrets', csi: { driver: 'secrets-store.csi.k8s.io' } }] },
      { volumes: [{ name: 'secrets', secret: { secretName: 'a' } }] },
      /cannot mount volume secrets, which is of secrets-store.csi.k8s.io/,
    ],
    [
      'a limit of too much CPU on an init container',
      { initContainers: [{ name: 'init', image: 'init', resources: { limits: { cpu: '16001m' } } }] },
      { initContainers: [{ name: 'init', image: 'init', resources: { limits: { cpu: 16 } } }], ...asks({ cpu: 16 }) },
      /it requests 16001m/,
    ],
    ['a GPU', asks({ 'nvidia.com/gpu': 1 }), asks({ 'nvidia.com/gpu': 0 }), /offers no nvidia.com\/gpu/],
    ['another device', asks({ 'aws.amazon.com/neuron': 1 }), {}, /offers no aws.amazon.com\/neuron/],
    ['too much CPU', asks({ cpu: '16001m' }), asks({ cpu: 16 }), /at most 16 of cpu, and it requests 16001m/],
    ['too much memory', asks({ memory: '120Gi' }), asks({ memory: '122624Mi' }), /at most 119.75Gi of memory/],
    ['too much disk', asks({ 'ephemeral-storage': '176Gi' }), asks({ 'ephemeral-storage': '175Gi' }), /175Gi/],
    [
      'a selector for arm64',
      { nodeSelector: { 'kubernetes.io/arch': 'arm64' } },
      { nodeSelector: { 'kubernetes.io/arch': 'amd64', [COMPUTE_TYPE_LABEL]: 'fargate' } },
      /cannot satisfy the pod's node affinity\/selector \(kubernetes.io\/arch/,
    ],
    [
      'an affinity against Fargate',
      {
        affinity: nodeAffinity({
          matchExpressions: [{ key: COMPUTE_TYPE_LABEL, operator: 'NotIn', values: ['fargate'] }],
        }),
      },
      { affinity: nodeAffinity({ matchExpressions: [{ key: 'karpenter.sh/nodepool', operator: 'DoesNotExist' }] }) },
      /cannot satisfy the pod's node affinity/,
    ],
    [
      'a zone of no subnet',
      { nodeSelector: { [ZONE]: 'us-west-2c' } },
      { nodeSelector: { [ZONE]: 'us-west-2a' } },
      /2c/,
    ],
  ])('with %s is an error that names the profile', (_, broken, healthy, reason) => {
    const [bad, good] = [broken, healthy].map((spec) =>
      checked([web({ ...ON_NODES, ...spec })], {}, newCluster({ zones: ['us-west-2a', 'us-west-2b'] })),
    );

    expect([codesOf(bad), codesOf(good)]).toEqual([REFUSED, []]);
    expect(messageOf(bad)).toMatch(/Deployment web is captured by Fargate profile apps, which cannot run it/);
    expect(messageOf(bad)).toMatch(reason);
    expect([placesOf(bad).web, placesOf(good).web]).toEqual(['', 'profile apps']);
  });

  test('for Windows is an error, though a Windows pool would take it', () => {
    const [captured, left] = ['apps', 'other'].map((namespace) => {
      const { stack, cluster } = withProfile();
      const image = MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022);
      new ArchAwareNodePool(stack, 'Windows', { cluster, image, instanceTypes: ['m7i.large'] });
      new PodPlacement(stack, 'Billing', { cluster, namespace, os: OperatingSystem.WINDOWS, architectures: [AMD64] });
      return cluster;
    });
    expect([codesOf(captured), codesOf(left)]).toEqual([REFUSED, []]);
    expect(messageOf(captured)).toContain('Fargate runs linux; the images are for windows');
  });

  test('that Fargate cannot run is left to the pools in another namespace, or with the annotation for EC2', () => {
    const pods = [{ namespace: 'other' }, { annotations: { [COMPUTE_TYPE_LABEL]: 'ec2' } }];
    const clusters = pods.map((metadata) => checked([web({ ...ON_NODES, hostNetwork: true }, metadata)]));
    expect(clusters.map((cluster) => [codesOf(cluster), placesOf(cluster).web])).toEqual(Array(2).fill([[], 'system']));
  });

  test('takes no room on a pool, ignores its rules about other pods, and blocks no drain', () => {
    const budget = (namespace: string) => ({
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: 'web', namespace },
      spec: { maxUnavailable: 0, selector: { matchLabels: { app: 'web' } } },
    });
    const [captured, left] = ['apps', 'other'].map((namespace) => {
      const affinity = { podAntiAffinity: required([podTerm('web', HOST)]) };
      const pod = web({ ...ON_NODES, ...asks({ cpu: 1 }), affinity }, { namespace });
      return checked([{ ...pod, spec: { ...pod.spec, replicas: 50 } }, budget(namespace)]);
    });

    expect([codesOf(captured), codesOf(left)]).toEqual([[], ['error insufficient-capacity', 'warning drain-blocked']]);
    SchedulingAssertions.of(captured).canDrain(captured.systemPool);
  });

  test('is no proof against a pod of a pool that must be in its zone', () => {
    const affinity = { podAffinity: required([podTerm('web', ZONE, { namespaces: ['apps'] })]) };
    const near = web({ ...ON_NODES, affinity }, { name: 'cache', namespace: 'other' });
    const [beside, alone] = [[web(), near], [near]].map((pods) =>
      codesOf(checked(pods, {}, newCluster({ allWorkloadsDeclared: true }))),
    );
    expect([beside, alone]).toEqual([UNSURE, REFUSED]);
  });
});

describe('volumes', () => {
  const mounting = web({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] });
  const accessModes = ['ReadWriteOnce'];
  const claim = (storageClassName: string) => ({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data', namespace: 'apps' },
    spec: { storageClassName, accessModes },
  });
  const volume = (driver: string) => ({
    apiVersion: 'v1',
    kind: 'PersistentVolume',
    metadata: { name: 'made' },
    spec: { storageClassName: 'static', accessModes, csi: { driver } },
  });
  const inTreeVolume = {
    ...volume(''),
    spec: { storageClassName: 'static', accessModes, awsElasticBlockStore: { volumeID: 'vol-1' } },
  };
  const efsClass = {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: 'efs' },
    provisioner: 'efs.csi.aws.com',
  };

  test.each<[string, object[], string[], string]>([
    ['EBS from a class', [claim('gp2')], REFUSED, 'cannot mount claim data, whose volume is of ebs.csi.aws.com'],
    ['static EBS', [claim('static'), volume('ebs.csi.aws.com')], REFUSED, 'ebs.csi.aws.com'],
    ['static EBS of the old kind', [claim('static'), inTreeVolume], REFUSED, 'ebs.csi.aws.com'],
    ['static FSx', [claim('static'), volume('fsx.csi.aws.com')], REFUSED, 'fsx.csi.aws.com'],
    ['static EFS, with no driver', [claim('static'), volume('efs.csi.aws.com')], [], 'No findings'],
    ['EFS from a class', [claim('efs'), efsClass], UNSURE, 'dynamic provisioning'],
    ['a claim that nothing declares', [], ['warning volume-unavailable'], 'data'],
  ])('%s', (_, objects, codes, text) => {
    const cluster = checked([mounting, ...objects]);
    expect(codesOf(cluster)).toEqual(codes);
    expect(cluster.check().toText()).toContain(text);
  });

  test("a StatefulSet's template for EBS is refused", () => {
    const volumeClaimTemplates = [{ metadata: { name: 'data' }, spec: claim('gp2').spec }];
    const set = manifest('StatefulSet', 'db', {}, { metadata: { namespace: 'apps' }, spec: { volumeClaimTemplates } });
    expect(messageOf(checked([set]))).toContain('cannot mount claim data-db-0');
  });

  test("a StatefulSet's claim gets the EFS volume that is kept for it in its namespace", () => {
    const volumeClaimTemplates = [{ metadata: { name: 'data' }, spec: claim('efs').spec }];
    const set = manifest('StatefulSet', 'db', {}, { metadata: { namespace: 'apps' }, spec: { volumeClaimTemplates } });
    const made = volume('efs.csi.aws.com');
    const claimRef = { name: 'data-db-0', namespace: 'apps' };
    const kept = { ...made, spec: { ...made.spec, storageClassName: 'efs', claimRef } };
    expect(codesOf(checked([set, efsClass, kept]))).toEqual([]);
  });

  test('an ephemeral volume is not taken for a claim of the same name', () => {
    const ephemeral = { volumeClaimTemplate: { spec: claim('efs').spec } };
    const cluster = checked([web({ volumes: [{ name: 'data', ephemeral }] }), claim('gp2'), efsClass]);
    expect(codesOf(cluster)).toEqual(UNSURE);
    expect(messageOf(cluster)).toContain('dynamic provisioning');
  });
});

describe('selectors', () => {
  test.each<[string, string, boolean]>([
    ['prod*', 'prod', true],
    ['prod*', 'prod-metrics', true],
    ['*dev', 'devs', false],
    ['value?', 'valuea', true],
    ['value?', 'value', false],
    ['value?', 'value-a', false],
    ['frontend*?', 'frontend', false],
    ['a.c', 'abc', false],
    [`${'*a'.repeat(25)}b`, 'a'.repeat(63), false],
  ])('%s matches %s: %s', (pattern, text, answer) => {
    expect(matchesPattern(pattern, text)).toBe(answer);
  });

  test('all the labels of any one selector must match, in keys and values', () => {
    const selectors = [{ namespace: 'a*', labels: { 'tie?': 'f*', team: 'shop' } }, { namespace: 'default' }];
    const pod = (name: string, labels: object) => web(ON_NODES, { name, labels });
    const cluster = checked(
      [
        pod('both', { tier: 'front', team: 'shop' }),
        pod('one', { tier: 'front' }),
        pod('other', { tier: 'back', team: 'shop' }),
        manifest('Deployment', 'plain'),
      ],
      { selectors },
    );
    expect(placesOf(cluster)).toMatchObject({
      both: 'profile apps',
      one: 'system',
      other: 'system',
      plain: 'profile apps',
    });
  });

  test('the first profile by name wins, unless the label of the pod names another', () => {
    const { cluster, add, addProfile } = withProfile();
    addProfile('Zebra', { profileName: 'all', selectors: [{ namespace: '*' }] });
    addProfile('Batch', { profileName: 'batch' });
    const asking = (name: string) => web(ON_NODES, { name, labels: { [PROFILE_LABEL]: name } });
    add([web(), asking('batch'), asking('apps-0a1b2c3d'), asking('typo')]);

    expect(placesOf(cluster)).toMatchObject({
      web: 'profile all',
      batch: 'profile batch',
      'apps-0a1b2c3d': 'profile apps',
      typo: 'system, maybe all',
    });
    expect(cluster.check().findings).toMatchObject([
      {
        code: 'unverifiable',
        pod: 'typo',
        message: expect.stringContaining('no profile of that name selects the pod'),
      },
    ]);
  });

  test('field report fargate-only-namespace: with no nodes, a pod that no profile selects is an error', () => {
    const [missed, covered] = ['default', 'kubernetes-dashboard'].map((namespace) =>
      checked(
        [web({}, { name: 'dashboard', namespace: 'kubernetes-dashboard' })],
        { selectors: [{ namespace: 'kube-system' }, { namespace }] },
        adoptedCluster({ allPoolsDeclared: true }),
      ),
    );

    expect([codesOf(missed), codesOf(covered)]).toEqual([REFUSED, []]);
    expect(missed.check().findings[0]).toMatchObject({
      pod: 'dashboard',
      message: expect.stringContaining('No Fargate profile selects it'),
      fix: expect.stringContaining('select its namespace, kubernetes-dashboard, in a Fargate profile'),
    });
    expect(placesOf(covered)).toEqual({ coredns: 'profile apps', dashboard: 'profile apps' });
    expect(covered.check().notes).toContainEqual(expect.stringContaining('Restart it once the profile exists'));
  });
});

describe('what is unknown', () => {
  const place = (props: object, profile: object = {}) => {
    const { stack, cluster } = withProfile(profile);
    new PodPlacement(stack, 'web', { cluster, architectures: [AMD64], ...props });
    return cluster;
  };

  test('a placement with no namespace may be captured, which is no error either way', () => {
    expect(codesOf(place({}))).toEqual(UNSURE);
    expect(messageOf(place({}))).toContain('It may be captured by Fargate profile apps');
    expect(codesOf(place({ architectures: [ARM64] }))).toEqual(UNSURE);
    expect(messageOf(place({ architectures: [ARM64] }))).toContain('give the PodPlacement the `namespace`');
    expect(codesOf(place({ architectures: BOTH }))).toEqual([]);
    expect(placesOf(place({ architectures: BOTH })).web).toBe('system, maybe apps');
  });

  test('its namespace and its labels settle that', () => {
    const profile = { selectors: [{ namespace: 'apps', labels: { compute: 'fargate' } }] };
    const verdicts = [
      { namespace: 'apps', labels: { compute: 'fargate' } },
      { namespace: 'apps' },
      { namespace: 'apps', labels: {} },
      { namespace: 'other' },
    ].map((props) => codesOf(place(props, profile)));
    expect(verdicts).toEqual([[], UNSURE, REFUSED, REFUSED]);
    expect(() => place({ labels: {} })).toThrow(/labels has no effect without namespace/);
  });

  test('a pod that neither the profile nor a pool could run is still an error', () => {
    expect(codesOf(place({ requests: { cpu: '64' } })).sort()).toEqual([...REFUSED, ...UNSURE]);
  });

  test('a token in a selector makes no error', () => {
    const made = newCluster();
    const namespace = new TerraformVariable(made.stack, 'namespace', { default: 'apps' }).stringValue;
    const cluster = checked([web({ ...ON_NODES, hostNetwork: true })], { selectors: [{ namespace }] }, made);
    expect(codesOf(cluster)).toEqual(UNSURE);
  });
});

describe('add-ons', () => {
  const addonIn = (props: object, pods?: object[], made = withProfile()) => ({
    ...made,
    addon: shorthandsFor(made.cluster, made.stack).addon('Shop', pods, { namespace: 'apps', ...props }),
  });

  test('one that is pinned to a pool, or is for arm64 alone, is an error and is not moved in silence', () => {
    const made = withProfile();
    const pinned = addonIn({ pool: made.cluster.systemPool }, undefined, made).cluster;
    const arm = addonIn({ architectures: [ARM64] }).cluster;

    expect([codesOf(pinned), codesOf(arm), codesOf(addonIn({}).cluster)]).toEqual([REFUSED, REFUSED, []]);
    expect(messageOf(pinned)).toContain('drop its `pool`');
    expect(messageOf(arm)).toContain('Fargate is amd64; the images are arm64 only');
  });

  test('the annotation for EC2 in its values is certain only for a release of one pod', () => {
    const values = { podAnnotations: { [COMPUTE_TYPE_LABEL]: 'ec2' } };
    expect(placesOf(addonIn({ values }).cluster).shop).toBe('system');
    expect(placesOf(addonIn({ values }, [{}, { name: 'till' }]).cluster).shop).toBe('system, maybe apps');
  });

  test.each([
    [undefined, 'profile apps'],
    ['Fargate', 'profile apps'],
    ['ec2', 'system'],
  ])('CoreDNS with the computeType %s runs on %s', (computeType, place) => {
    const { cluster } = withProfile(
      { selectors: [DNS] },
      newCluster({ coreDnsOptions: { configuration: { computeType } } }),
    );
    expect([codesOf(cluster), placesOf(cluster).coredns]).toEqual([[], place]);
  });

  test("the EBS controller's pod identity is an error in a captured namespace, and IRSA is not", () => {
    const verdictOf = (selector: object, props: object = {}) => {
      const { stack, cluster } = withProfile({ selectors: [selector] });
      new EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver', ...props });
      return cluster.check().findings.map(({ severity, pod }: any) => `${severity} ${pod}`);
    };
    const all = { namespace: 'kube-system' };

    expect(verdictOf(all)).toEqual(['error ebs-csi-controller']);
    expect(verdictOf(all, { serviceAccountRoleArn: 'arn:aws:iam::111122223333:role/ebs' })).toEqual([]);
    expect(verdictOf(DNS)).toEqual([]);
  });

  test("a chart's pod identity is its one pod's, whatever the account is called, and may be that of any of several", () => {
    const podIdentity = { serviceAccount: 'reader', awsManagedPolicies: ['ReadOnlyAccess'] };
    expect(codesOf(addonIn({ podIdentity }).cluster)).toEqual(REFUSED);
    expect(codesOf(addonIn({ podIdentity }, [{}, { name: 'till' }]).cluster)).toEqual([...UNSURE, ...UNSURE]);
    expect(addonIn({ podIdentity }, [{}, { name: 'reader' }]).cluster.check().findings).toMatchObject([
      { pod: 'reader' },
    ]);
  });

  test('a PodIdentity reaches the manifests that name its service account', () => {
    const { stack, cluster, add } = withProfile();
    new PodIdentity(stack, 'Id', { cluster, namespace: 'apps', serviceAccount: 'reader', awsManagedPolicies: ['A'] });
    add([web({ serviceAccountName: 'reader' }), web({}, { name: 'reader' })]);
    expect(cluster.check().findings).toMatchObject([
      { severity: 'error', pod: 'web', fix: expect.stringContaining('IRSA') },
    ]);
  });
});

describe('a chart that is only described', () => {
  const captured = (Chart: any, values: object) => {
    const { stack, cluster } = withProfile({ selectors: [{ namespace: '*' }] });
    new Chart(stack, 'Chart', { cluster, values });
    return cluster;
  };
  const MOVED = { containerPort: 10251 };

  test.each<[string, unknown, object]>([
    ['metrics-server', MetricsServer, MOVED],
    ['cert-manager', CertManager, { webhook: { securePort: 10260 } }],
    ['external-secrets', ExternalSecrets, { webhook: { port: 9443 } }],
    ['kube-prometheus-stack', KubePrometheusStack, { prometheusOperator: { tls: { internalPort: 10251 } } }],
  ])("%s gets a warning until its values move it off the kubelet's port", (_, Chart, values) => {
    const [usual, moved] = [captured(Chart, {}), captured(Chart, values)];
    expect([codesOf(usual), codesOf(moved)]).toEqual([UNSURE, []]);
    expect(messageOf(usual)).toContain('keeps the port 10250 for its kubelet');
  });

  test('a host path in its values is an error, and a privileged container there a warning', () => {
    const verdicts = [
      { extraVolumes: [{ name: 'root', hostPath: { path: '/' } }] },
      { securityContext: { privileged: true } },
      { securityContext: { privileged: false } },
    ].map((values) => codesOf(captured(MetricsServer, { ...MOVED, ...values })));
    expect(verdicts).toEqual([REFUSED, UNSURE, []]);
  });

  test("privilege in the values of one that has a DaemonSet is taken to be the DaemonSet's", () => {
    const values = {
      prometheusOperator: { tls: { internalPort: 10251 } },
      'prometheus-node-exporter': { containerSecurityContext: { privileged: true } },
    };
    expect(codesOf(captured(KubePrometheusStack, values))).toEqual([]);
  });

  test('a note names what is not seen of its pods, and nothing of those of a manifest', () => {
    const unseen = (cluster: any) => cluster.check().notes.filter((note: string) => note.includes('No manifest shows'));
    expect(unseen(captured(MetricsServer, MOVED))).toEqual([
      expect.stringMatching(/privileged.*not checked: Deployment metrics-server\.$/),
    ]);
    expect(unseen(checked([web()]))).toEqual([]);
  });
});

describe('DaemonSets', () => {
  const agent = (spec: object) => manifest('DaemonSet', 'agent', spec, { metadata: { namespace: 'apps' } });
  const everything = { tolerations: [{ operator: 'Exists' }] };

  test('one in a captured namespace runs on the pools, and misses nothing', () => {
    const cluster = checked([web(), agent({ ...ON_NODES, hostNetwork: true })]);
    expect([codesOf(cluster), placesOf(cluster).agent]).toEqual([[], 'system']);
  });

  test('one that tolerates every taint gets a warning once Fargate has nodes, unless its affinity keeps it off', () => {
    const affinity = nodeAffinity({
      matchExpressions: [{ key: COMPUTE_TYPE_LABEL, operator: 'NotIn', values: ['fargate'] }],
    });
    const verdicts = [[web(), agent(everything)], [web(), agent({ ...everything, affinity })], [agent(everything)]];
    expect(verdicts.map((pods) => codesOf(checked(pods)))).toEqual([['warning unschedulable'], [], []]);
  });

  test('placement names the taints for an every-node DaemonSet once there is a profile, even a later one', () => {
    const made = newCluster();
    const addon = new HelmAddon(made.stack, 'Agent', {
      cluster: made.cluster,
      chart: 'agent',
      architectures: BOTH,
      pods: [{ name: 'agent', everyNode: true, tolerationsPath: 'tolerations' }],
    });
    expect(valuesOf(addon).tolerations).toContainEqual({ operator: 'Exists', effect: 'NoSchedule' });

    withProfile({}, made);

    expect(valuesOf(addon).tolerations).toEqual([ARM64_TOLERATION]);
  });
});
