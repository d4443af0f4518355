import {
  ArchAwareNodePool,
  EfaDevicePlugin,
  EksAddon,
  MachineImage,
  OperatingSystem,
  OsFamily,
  PodPlacement,
} from 'cdktf-schedulable';
import { AMD64, autoCluster } from '../../constructs/eks/auto-mode/support';
import { newCluster } from '../../constructs/eks/clusters';
import { newCluster as newOkeCluster } from '../../constructs/oke/cluster/support';

const textOf = ({ cluster }: any): string =>
  cluster
    .check()
    .findings.map(({ message }: any) => message.replace(/\s+/g, ' '))
    .join('\n');

function place({ stack, cluster }: any, props: object): string {
  new PodPlacement(stack, 'App', { cluster, architectures: [AMD64], ...props });
  return textOf({ cluster });
}

function managed({ stack, cluster }: any, props: object = {}) {
  return new ArchAwareNodePool(stack, 'Pool', { cluster, instanceTypes: ['m7i.large'], desiredSize: 1, ...props });
}

describe('a higher pod limit is advised only where it gives more slots', () => {
  const image = MachineImage.eksOptimized(OsFamily.WINDOWS_CORE_2022);
  const configured = (configuration: object) => ({ vpcCniOptions: { configuration } });
  const advises = (text: string) => [/can run only on these pools/.test(text), text.includes('maxPods')];

  test.each<[string, object, object, boolean]>([
    ['Linux', {}, {}, false],
    ['Linux under a lower limit', {}, { maxPods: 20 }, true],
    ['Linux on several types', {}, { instanceTypes: ['m7i.large', 'm7i.xlarge'] }, false],
    ['Linux with prefixes', configured({ env: { ENABLE_PREFIX_DELEGATION: 'true' } }), {}, true],
    ['Linux with pod subnets', { podSubnetIds: ['subnet-1a', 'subnet-1b'] }, {}, false],
    ['Windows', {}, { image }, false],
    ['Windows with prefixes', configured({ enableWindowsPrefixDelegation: 'true' }), { image }, true],
  ])('%s', (_name, clusterProps, props, isAdvised) => {
    const made = newCluster(clusterProps);
    const os = 'image' in props ? { os: OperatingSystem.WINDOWS } : {};
    expect(advises(place(made, { pool: managed(made, props), replicas: 120, ...os }))).toEqual([true, isAdvised]);
  });

  test.each([
    [31, false],
    [20, true],
  ])('%i VCN-native pods on two OCPUs', (maxPods, isAdvised) => {
    const made = newOkeCluster();
    const pool = made.addPool('Pool', { ocpus: 2, maxPods });
    expect(advises(place(made, { pool, replicas: 120 }))).toEqual([true, isAdvised]);
  });

  test.each([
    [undefined, false],
    [20, true],
  ])('Auto Mode with maxPods %s', (maxPods, isAdvised) => {
    const made = autoCluster();
    const pool = made.addPool({ instanceTypes: ['m6i.large'], limits: { cpu: '2' }, maxPods });
    expect(advises(place(made, { pool, replicas: 120 }))).toEqual([true, isAdvised]);
  });
});

describe('no fix changes a built-in pool', () => {
  test('by its taint', () => {
    const [builtIn, own] = [autoCluster(), newCluster()].map(({ stack, cluster }) => {
      new EksAddon(stack, 'GuardDuty', { cluster, addonName: 'aws-guardduty-agent' });
      return textOf({ cluster });
    });
    expect(builtIn).toContain('replace the built-in pool system with one of your own');
    expect(builtIn).not.toContain('take the taint off');
    expect(own).toContain('take the taint off pool system');
  });

  test('by its types', () => {
    const [builtIn, own] = [autoCluster(), autoCluster()];
    const requests = { 'ephemeral-storage': '50000Gi' };
    const small = own.addPool({ instanceTypes: ['m6i.large'] });
    expect(place(builtIn, { requests })).toContain('Fix: add a pool with a larger disk');
    expect(place(own, { pool: small, requests: { cpu: '3' } })).toMatch(/use \S+ in pool apps/);
  });
});

test('a pod that may lack EFA on Auto Mode is not told to declare a plugin, which would settle nothing', () => {
  const asking = (resource: string) => {
    const made = autoCluster();
    const pool = made.addPool({ instanceTypes: ['p5.48xlarge'] });
    new EfaDevicePlugin(made.stack, 'Efa', { cluster: made.cluster, pool });
    return place(made, { pool, requests: { [resource]: '1' } });
  };
  expect(asking('vpc.amazonaws.com/efa')).toContain('Fix: give it a pool that is known to offer vpc.amazonaws.com/efa');
  expect(asking('example.com/dongle')).toContain('Fix: declare the device plugin');
});

test('a pod that lacks only disk is offered a larger disk first', () => {
  const asking = (diskSizeGib?: number) => {
    const made = autoCluster();
    const pool = made.addPool({ instanceTypes: ['m6i.large'], diskSizeGib });
    return place(made, { pool, requests: { 'ephemeral-storage': '300Gi' } });
  };
  expect(asking()).toMatch(/Fix: give pool apps a larger disk \(`diskSizeGib`\) or the local disks of/);
  expect(asking(400)).toBe('');
});

test('a DaemonSet that selects only an empty pool is not told to correct its selector', () => {
  const notesWith = (nodeSelector?: Record<string, string>) => {
    const made = newCluster();
    managed(made, { instanceTypes: ['m6idn.32xlarge'], subnetIds: ['subnet-0a'], efa: true, desiredSize: 0 });
    if (nodeSelector) {
      new EfaDevicePlugin(made.stack, 'Other', { cluster: made.cluster, nodeSelector });
    }
    return made.cluster.check().notes.filter((note: string) => note.includes('selects no node'));
  };
  expect(notesWith()).toEqual([]);
  expect(notesWith({ fabric: 'none' })).toHaveLength(1);
});
