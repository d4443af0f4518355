import { Fn, TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, MachineImage, MetricsServer, OkeAddon, OsFamily } from 'cdktf-schedulable';
import { ARM64_BLOCK, found, messageOf, podBlock, poolNamed, raw, rawDeployment, reachedCluster } from './raw/support';
import { AMD64, shorthandsFor, taint } from '../../support/clusters';
import { configOf, podsOf } from '../../support/synth';
import { withKarpenter } from '../karpenter/support';
import { ARM, okeStack } from '../oke/support';

describe('of a release', () => {
  const STRANDED = ['error unschedulable App'];
  const withApp = (props: object = {}) => {
    const { stack, cluster } = reachedCluster();
    return { stack, cluster, release: shorthandsFor(cluster, stack).addon('App', [{}], props).release };
  };

  test.each<[string, (release: any, token: string) => unknown, string[]]>([
    ['values that drop the placement', (release) => (release.values = ['replicas: 1']), STRANDED],
    ['no values', (release) => release.addOverride('values', null), STRANDED],
    [
      'values that place it',
      (release) => (release.values = [Fn.yamlencode({ app: { tolerations: [ARM64_BLOCK] } })]),
      [],
    ],
    ['values in a token', (release, token) => (release.values = [token]), ['warning unverifiable App']],
    ['values that are no YAML', (release) => (release.values = ['a: [']), ['warning unverifiable App']],
    ['a harmless set', (release, value) => release.addOverride('set', [{ name: 'logLevel', value }]), []],
    ['set on a toleration', (release) => release.putSet([{ name: 'app.tolerations[0].key', value: 'x' }]), STRANDED],
    [
      'set on the selector',
      (release) => release.addOverride('set', [{ name: 'app.nodeSelector.a\\.b/c', value: 'x' }]),
      STRANDED,
    ],
    [
      'set whose name is a token',
      (release, name) => release.addOverride('set', [{ name, value: 'x' }]),
      ['warning unverifiable App'],
    ],
    [
      'a post-renderer',
      (release) => release.addOverride('postrender', { binary_path: 'kustomize' }),
      ['warning unverifiable App'],
    ],
    [
      'a secret in the selector',
      (release) =>
        release.addOverride('set_sensitive', [{ name: 'app.nodeSelector.cdktf-schedulable/pool', value: 'x' }]),
      ['warning unverifiable App'],
    ],
    ['no post-renderer', (release) => release.addOverride('postrender', []), []],
    ['another chart', (release) => (release.chart = 'other'), ['warning unverifiable App']],
    ['a timeout', (release) => (release.timeout = 5), []],
  ])('with %s', (_case, change, expected) => {
    const { stack, cluster, release } = withApp();
    change(release, new TerraformVariable(stack, 'Token', {}).stringValue);

    expect(found(cluster)).toEqual(expected);
  });

  test('the fix names the values, and no prop that the override has disabled', () => {
    const { cluster, release } = withApp();
    release.values = [];

    expect(messageOf(cluster)).toMatch(/values of helm_release\.App_Release.*Fix: add the toleration/s);
  });

  test('through the stack', () => {
    const { stack, cluster, release } = withApp();
    stack.addOverride(`resource.helm_release.${release.friendlyUniqueId}.set`, [
      { name: 'app.nodeSelector.a', value: 'b' },
    ]);

    expect(found(cluster)).toEqual(STRANDED);
  });

  test.each([
    [0, []],
    ['${var.on ? 1 : 0}', ['warning unverifiable App']],
    [1, STRANDED],
  ])('with a count of %s', (count, expected) => {
    const { cluster, release } = withApp({ nodeSelector: { gpu: 'true' } });
    release.addOverride('count', count);

    expect(found(cluster)).toEqual(expected);
  });

  test('a described chart follows set in its details, and notices another version', () => {
    const { stack, cluster } = reachedCluster();
    const { release } = new MetricsServer(stack, 'Metrics', { cluster });
    release.addOverride('set', [{ name: 'resources.requests.cpu', value: '8' }]);
    release.version = '0.0.1';

    expect(found(cluster)).toEqual(['error unschedulable Metrics', 'warning chart-description-mismatch Metrics']);
  });

  test('changes nothing else in the configuration', () => {
    const { stack, release } = withApp();
    const before = configOf(stack);
    release.values = [];
    before.resource.helm_release[release.friendlyUniqueId].values = [];

    expect(configOf(stack)).toEqual(before);
  });
});

describe("of a cloud's add-on", () => {
  test("EKS's configuration", () => {
    const { cluster } = reachedCluster();
    cluster.coreDns!.resource.configurationValues = '{"replicaCount": 3}';

    expect(found(cluster)).toEqual(['error unschedulable Cluster/CoreDns']);
  });

  test('a count of 0 takes the CNI away', () => {
    const { cluster } = reachedCluster();
    cluster.vpcCni!.resource.addOverride('count', 0);

    expect(messageOf(cluster)).toMatch(/CNI/);
    expect(podsOf(cluster).map(({ name }) => name)).not.toContain('aws-node');
  });

  test("OKE's configuration", () => {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    const pool = addPool('Arm', { shape: ARM });
    const { resource } = new OkeAddon(stack, 'Dns', { cluster, addonName: 'CoreDNS', pool });
    const before = found(cluster);
    resource.addOverride('configurations', [{ key: 'minReplica', value: '2' }]);

    expect([before, found(cluster)]).toEqual([[], ['error unschedulable Dns']]);
  });
});

describe('of a node group', () => {
  const withPool = (props: object = {}) => {
    const { stack, cluster } = reachedCluster();
    const pool = new ArchAwareNodePool(stack, 'Work', { cluster, instanceTypes: ['m5.large'], ...props });
    rawDeployment(stack, 'Web', podBlock({ node_selector: { 'cdktf-schedulable/pool': 'work' } }));
    return { stack, cluster, pool };
  };
  const [STRANDED, UNBOOTABLE] = [['error unschedulable Web'], ['error architecture-mismatch Work']];

  test.each<[string, unknown, string[]]>([
    ['taint', [{ key: 'x', effect: 'NO_SCHEDULE' }], STRANDED],
    ['labels.cdktf-schedulable/pool', 'other', STRANDED],
    ['scaling_config.desired_size', 0, STRANDED],
    ['count', 0, STRANDED],
    ['ami_type', 'AL2023_ARM_64_STANDARD', UNBOOTABLE],
    ['instance_types', ['m7g.large'], UNBOOTABLE],
    ['ami_type', 'BOTTLEROCKET_x86_64', []],
  ])('%s as %j', (path, value, expected) => {
    const [direct, throughStack] = [withPool(), withPool()];
    direct.pool.nodeGroup.addOverride(path, value);
    const { friendlyUniqueId: id } = throughStack.pool.nodeGroup;
    throughStack.stack.addOverride(`resource.aws_eks_node_group.${id}.${path}`, value);

    expect([found(direct.cluster), found(throughStack.cluster)]).toEqual([expected, expected]);
  });

  test('instance types that its custom image cannot boot', () => {
    const { cluster, pool } = withPool({
      image: MachineImage.custom({ imageId: 'ami-0123456789abcdef0', family: OsFamily.AL2023, architecture: AMD64 }),
    });
    pool.nodeGroup.instanceTypes = ['m7g.large'];

    expect(found(cluster)).toEqual(UNBOOTABLE);
  });

  test('another launch template', () => {
    const { stack, cluster, pool } = withPool();
    const user_data = Fn.base64encode('bootstrap.sh --register-with-taints=x:NoSchedule');
    const id = raw(stack, 'Template', 'aws_launch_template', { user_data }).getStringAttribute('id');
    pool.nodeGroup.putLaunchTemplate({ id, version: '1' });

    expect(found(cluster)).toEqual(STRANDED);
  });

  test('user data that adds a taint', () => {
    const { cluster, pool } = withPool();
    pool.launchTemplate.userData = Fn.base64encode('bootstrap.sh --register-with-taints=x:NoSchedule');

    expect(found(cluster)).toEqual(STRANDED);
  });
});

describe('of a pool of OKE', () => {
  test('a shape that its image cannot boot', () => {
    const { cluster, addPool } = okeStack();
    addPool('Work').nodePool.addOverride('node_shape', ARM);

    expect(found(cluster)).toEqual(['error architecture-mismatch Work']);
  });

  test('a script with other taints', () => {
    const { cluster, addPool } = okeStack();
    const script = "oke bootstrap --kubelet-extra-args '--register-with-taints=x:NoSchedule'";
    addPool('Work', { taints: [taint('y')] }).nodePool.addOverride('node_metadata.user_data', Fn.base64encode(script));

    expect(poolNamed(cluster, 'work').templates[0].taints).toEqual([taint('x')]);
  });
});

describe("of a Karpenter pool's release", () => {
  const TAINT = 'objects[1].spec.template.spec.taints[0]';

  test.each<[string, unknown, string[]]>([
    ['set', [{ name: `${TAINT}.key`, value: `x,${TAINT}.effect=NoSchedule` }], ['error unschedulable Web']],
    ['set', [{ name: 'objects[1].spec.weight', value: '5' }], []],
    ['count', 0, ['error unschedulable Web']],
    ['values', ['${file("pool.yaml")}'], ['warning unverifiable Apps']],
  ])('%s as %j', (path, value, expected) => {
    const { stack, cluster, addPool } = withKarpenter({}, reachedCluster());
    addPool().release.addOverride(path, value);
    rawDeployment(stack, 'Web');

    expect(found(cluster)).toEqual(expected);
  });
});
