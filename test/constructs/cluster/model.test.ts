/** What constructs tell the check, from the resources that they will deploy. */
import { DataAwsSubnet } from '@cdktf/provider-aws/lib/data-aws-subnet';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { Fn, TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  CertManager,
  EksAddon,
  ExistingNodePool,
  ExistingWorkloads,
  Karpenter,
  KarpenterNodePool,
  PodPlacement,
} from 'cdktf-schedulable';
import { fileOf, manifest } from '../../readers/manifests/support';
import { AMD64, BOTH, describedCluster, shorthandsFor, taint } from '../../support/clusters';
import { codesOf, configOf, modelOf, newStack, podsOf, valuesOf, waitsFor } from '../../support/synth';
import { adoptedCluster, newCluster } from '../eks/clusters';

const [ZONE, HOST] = ['topology.kubernetes.io/zone', 'kubernetes.io/hostname'];
const SHORT = ['error insufficient-capacity'];
const steady = (props = {}) => newCluster({ bootstrapMode: false, ...props });
const zonesOf = (pool: any) => modelOf(pool).templates[0].nodes.zones.map(({ name }) => name);

function withKarpenter(props: object = {}) {
  const { stack, cluster } = steady();
  const karpenter = new Karpenter(stack, 'Karpenter', { cluster });
  return {
    stack,
    cluster,
    pool: new KarpenterNodePool(stack, 'Work', { karpenter, architectures: [AMD64], ...props }),
  };
}

describe('zones', () => {
  const poolIn = ({ stack, cluster }: any, subnetIds: string[], id = 'Web') =>
    new ArchAwareNodePool(stack, id, { cluster, instanceTypes: ['m7i.large'], subnetIds });

  test('a subnet is one zone, however often and from whichever stack its id is read', () => {
    const setUp = steady();
    const subnet = new Subnet(setUp.stack, 'A', { vpcId: 'vpc-0a' });
    const list = new TerraformVariable(setUp.stack, 'ids', {}).listValue;
    const other = newStack(setUp.app, 'other');
    new AwsProvider(other, 'aws');
    const pools = [
      poolIn(setUp, [subnet.id, Fn.element(list, 0)], 'One'),
      poolIn(setUp, [subnet.id, Fn.element(list, 0)], 'Two'),
    ];
    const far = poolIn({ ...setUp, stack: other }, [subnet.id]);
    const before = [...pools, far].map(zonesOf);
    expect(before).toEqual([before[0], before[0], [before[0][0]]]);
    expect(new Set(before[0]).size).toBe(2);
    setUp.app.synth();
    expect([...pools, far].map(zonesOf)).toEqual(before);
  });

  test('subnets of the app give their availability zones', () => {
    const setUp = steady();
    const ids = ['us-west-2a', 'us-west-2a'].map(
      (availabilityZone, index) => new Subnet(setUp.stack, `S${index}`, { vpcId: 'vpc-0a', availabilityZone }).id,
    );
    const found = new DataAwsSubnet(setUp.stack, 'Found', { availabilityZone: 'us-west-2b' });
    expect(zonesOf(poolIn(setUp, [...ids, found.id]))).toEqual(['us-west-2a', 'us-west-2b']);
  });

  test('subnets whose zones are the same unknown value are one zone', () => {
    const setUp = steady();
    const zone = new TerraformVariable(setUp.stack, 'zone', {});
    const ids = ['A', 'B'].map(
      (id) => new Subnet(setUp.stack, id, { vpcId: 'vpc-0a', availabilityZone: zone.stringValue }).id,
    );
    const pool = poolIn(setUp, ids);
    new PodPlacement(setUp.stack, 'App', {
      cluster: setUp.cluster,
      architectures: [AMD64],
      nodeSelector: { [ZONE]: 'us-west-2a' },
    });
    expect([zonesOf(pool).length, codesOf(setUp.cluster)]).toEqual([1, ['warning unverifiable']]);
  });
});

describe('a pool is read back from its resource', () => {
  test('with its overrides, in both phases, and no toleration follows them', () => {
    const { stack, cluster } = newCluster({ bootstrapMode: true });
    const certs = new CertManager(stack, 'Certs', { cluster });
    const before = valuesOf(certs);
    cluster.systemPool.nodeGroup.addOverride('taint', [{ key: 'x', effect: 'NO_SCHEDULE' }]);
    // CDKTF appends an overriding list to the one that is there.
    const { now, later } = cluster._model();
    expect([now, later!].map(({ pools }) => pools[0].templates[0])).toMatchObject([
      { architecture: 'amd64', taints: [{ key: 'x' }] },
      { architecture: 'arm64', taints: [{ key: 'arm64' }, { key: 'x' }] },
    ]);
    expect(cluster.check().errors.map(({ pod }) => pod)).toContain('coredns');
    expect(valuesOf(certs)).toEqual(before);
  });

  test('where an interpolation is unknown', () => {
    const { stack, cluster } = steady();
    cluster.systemPool.nodeGroup.addOverride('labels.team', '${var.team}');
    new PodPlacement(stack, 'App', { cluster, architectures: BOTH, nodeSelector: { team: 'a' } });
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });

  test('and reading it changes neither the resource nor its address', () => {
    const [checked, unchecked] = [true, false].map((checks) => {
      const { stack, cluster } = newCluster({ bootstrapMode: true });
      const { release } = new CertManager(stack, 'Certs', { cluster });
      if (checks) {
        cluster.check();
      }
      release.overrideLogicalId('mine');
      return configOf(stack);
    });
    expect(checked).toEqual(unchecked);
    expect(checked.resource.helm_release).toHaveProperty('mine');
  });
});

test.each([
  [{ architectures: BOTH, limits: { nodes: '2' } }, { onePerNode: true }, 2],
  [{ instanceTypes: ['m7i.large', 'm7i.8xlarge'], limits: { cpu: '4' } }, {}, 52],
  [{ instanceTypes: ['m7i.large', 'm7i.8xlarge'], limits: { memory: '16Gi' } }, {}, 52],
  [{ instanceTypes: ['m7i.large'], limits: { pods: '60' } }, {}, 52],
])("Karpenter's pool with %j holds of an amd64 pod with %j at most %d", (props, asked, most) => {
  const codes = [most, most + 1].map((replicas) => {
    const { stack, cluster, pool } = withKarpenter(props);
    new PodPlacement(stack, 'App', { cluster, pool, architectures: [AMD64], replicas, ...asked });
    return codesOf(cluster);
  });
  expect(codes).toEqual([[], SHORT]);
});

describe('labels that the cloud or a declared component puts on nodes', () => {
  const selecting = ({ stack, cluster }: any, key: string) => {
    new PodPlacement(stack, 'App', { cluster, architectures: BOTH, nodeSelector: { [key]: 'x' } });
    return codesOf(cluster);
  };

  test.each([
    'topology.k8s.aws/zone-id',
    'eks.amazonaws.com/sourceLaunchTemplateId',
    'k8s.io/cloud-provider-aws',
    'topology.k8s.aws/network-node-layer-1',
  ])('%s is no error on a managed pool, or on one that something else built', (key) => {
    const adopted = adoptedCluster({ allPoolsDeclared: true });
    new ExistingNodePool(adopted.stack, 'Old', { cluster: adopted.cluster, architecture: AMD64, size: 2 });
    expect([steady(), adopted].map((setUp) => selecting(setUp, key))).toEqual([
      ['warning unverifiable'],
      ['warning unverifiable'],
    ]);
  });

  test("the EBS driver's needs the driver", () => {
    const setUp = steady();
    expect(selecting(setUp, 'topology.ebs.csi.aws.com/zone')).toEqual(['error unschedulable']);
    new EksAddon(setUp.stack, 'Ebs', { cluster: setUp.cluster, addonName: 'aws-ebs-csi-driver' });
    expect(codesOf(setUp.cluster)).toEqual(['warning unverifiable']);
  });

  test("Node Feature Discovery's need its worker, which may be in a manifest", () => {
    const setUp = describedCluster();
    setUp.pool('Web');
    expect(selecting(setUp, 'feature.node.kubernetes.io/cpu-cpuid.AVX2')).toEqual(['error unschedulable']);
    new ExistingWorkloads(setUp.stack, 'Nfd', {
      cluster: setUp.cluster,
      manifests: [fileOf([manifest('DaemonSet', 'nfd-worker')])],
    });
    expect(codesOf(setUp.cluster)).toEqual(['warning unverifiable']);
  });
});

describe("a pod's name never overrules what is declared", () => {
  test.each(['edge-coredns', 'coredns', 'my-cloud-controller-manager'])(
    '%s waits for the pool that it needs',
    (name) => {
      const { stack, cluster, pool } = withKarpenter();
      const addon = shorthandsFor(cluster, stack).addon('Edge', [{ name }], { architectures: [AMD64] });
      expect(codesOf(cluster)).toEqual([]);
      expect(waitsFor(addon.release, pool.release)).toBe(true);
    },
  );

  test('a second CoreDNS does not hide that the stock one has nowhere to run', () => {
    const { stack, cluster } = adoptedCluster({ allPoolsDeclared: true });
    const { pool, addon } = shorthandsFor(cluster, stack);
    addon('Edge', [{ name: 'edge-coredns' }], { pool: pool('Db', { taints: [taint('db')] }) });
    expect(cluster.check().errors).toMatchObject([{ pod: 'coredns', namespace: 'kube-system' }]);
  });

  test('an empty removesTaints makes a namesake of a CNI an ordinary chart', () => {
    const { stack, cluster } = steady();
    const addon = shorthandsFor(cluster, stack).addon('Policy', [{ name: 'calico-node', everyNode: true }], {
      removesTaints: [],
      wait: true,
    });
    expect(waitsFor(addon.release, cluster.systemPool.nodeGroup)).toBe(true);
  });
});

test("any CSI driver's start-up taint is known as one, and so is its remover", () => {
  const { cluster, pool, addon } = describedCluster();
  const agent = taint('fsx.csi.aws.com/agent-not-ready:NoExecute');
  addon('Fsx', [{ name: 'fsx-csi-node', everyNode: true }]);
  pool('Right', { startupTaints: [agent] });
  expect(codesOf(cluster)).toEqual([]);
  pool('Wrong', { taints: [taint('s3.csi.aws.com/agent-not-ready')] });
  expect(codesOf(cluster)).toEqual(['error startup-taint-misdeclared']);
});

describe("a chart's pods are in its namespace", () => {
  const apartIn = (namespaces: string[], props: any = {}) => {
    const { stack, cluster } = steady();
    const term = {
      labelSelector: { matchLabels: { 'app.kubernetes.io/name': 'cert-manager' } },
      topologyKey: HOST,
      namespaces,
    };
    const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } };
    new CertManager(stack, 'Certs', { cluster, ...props, values: { replicaCount: 3, affinity, ...props.values } });
    return codesOf(cluster);
  };

  test('so an anti-affinity that names it keeps them apart, and one that names another does not', () => {
    expect([apartIn(['cert-manager']), apartIn(['certs'], { namespace: 'certs' }), apartIn(['other'])]).toEqual([
      SHORT,
      SHORT,
      [],
    ]);
  });

  test('unless a value moves them', () => {
    const moved = { values: { namespace: 'certs' } };
    expect([apartIn(['certs'], moved), apartIn(['cert-manager'], moved)]).toEqual([SHORT, []]);
  });

  test("and EKS's own are in kube-system", () => {
    expect(new Set(podsOf(steady().cluster).map(({ namespace }) => namespace))).toEqual(new Set(['kube-system']));
  });
});
