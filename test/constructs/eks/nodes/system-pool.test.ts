import { Architecture, CapacityType, OsFamily, StartupTaint, TaintEffect } from 'cdktf-schedulable';
import { customImage, IMAGE_ID, newCluster } from './support';
import { createSystemPool, SystemPoolOptions, systemPoolRule } from '../../../../lib/constructs/eks/nodes/system-pool';
import { argumentsOf, configOf } from '../../../support/synth';

const phases = (options?: SystemPoolOptions) =>
  [true, false].map((mode) => createSystemPool(newCluster(), mode, options));
const groups = (options?: SystemPoolOptions) => phases(options).map((pool) => argumentsOf(pool.nodeGroup));

test('by default it is two untainted m7i.large, and then two tainted m7g.large', () => {
  const [early, late] = groups();
  const scaling_config = { min_size: 2, desired_size: 2, max_size: 2 };
  expect(early).toMatchObject({ ami_type: 'AL2023_x86_64_STANDARD', instance_types: ['m7i.large'], scaling_config });
  expect(early.taint).toBeUndefined();
  expect(late).toMatchObject({
    ...{ ami_type: 'AL2023_ARM_64_STANDARD', instance_types: ['m7g.large'], scaling_config },
    taint: [{ key: 'arm64', value: 'true', effect: 'NO_SCHEDULE' }],
    labels: { 'cdktf-schedulable/pool': 'system' },
  });
});

test('while bootstrapping it has its start-up taints and no permanent one', () => {
  const keys = groups({
    bootstrapInstanceTypes: ['t3.large'],
    capacityType: CapacityType.SPOT,
    taints: [{ key: 'CriticalAddonsOnly', effect: TaintEffect.NO_SCHEDULE }],
    startupTaints: [StartupTaint.CILIUM],
  }).map(({ taint }) => taint.map(({ key }: any) => key));
  expect(keys).toEqual([[StartupTaint.CILIUM.key], ['arm64', 'spot', 'CriticalAddonsOnly', StartupTaint.CILIUM.key]]);
});

test('its resources have the same addresses in both phases', () => {
  const options = { image: customImage(OsFamily.AL2023, Architecture.ARM64), autoscaled: true, maxSize: 4 };
  const [early, late] = phases(options).map((pool) =>
    Object.values<object>(configOf(pool.nodeGroup.cdktfStack).resource).flatMap(Object.keys),
  );
  expect(early).toHaveLength(7);
  expect(late).toEqual(early);
});

test('it describes both phases in either', () => {
  const [early, late] = phases({ bootstrapInstanceTypes: ['t3.large'], instanceTypes: ['m7g.medium'] }).map((pool) =>
    (['bootstrap', 'steady'] as const).map((phase) => pool.cluster._registry.pools[0].read(phase).templates[0]),
  );
  expect(late).toEqual(early);
  expect(early).toMatchObject([
    { architecture: 'amd64', nodes: { types: [{ capacity: { pods: 35 } }] }, taints: [] },
    { architecture: 'arm64', nodes: { types: [{ capacity: { pods: 8 } }] }, taints: [{ key: 'arm64' }] },
  ]);
});

test.each([
  [OsFamily.BOTTLEROCKET, 'BOTTLEROCKET_x86_64'],
  [OsFamily.UBUNTU, 'AL2023_x86_64_STANDARD'],
])('with an arm64 %s image of your own, it bootstraps on %s', (family, amiType) => {
  const types = groups({ image: customImage(family, Architecture.ARM64) }).map((group) => group.ami_type);
  expect(types).toEqual([amiType, undefined]);
});

test('a custom image can serve the bootstrap phase alone', () => {
  const ids = phases({ bootstrapImage: customImage() }).map((pool) => argumentsOf(pool.launchTemplate).image_id);
  expect(ids).toEqual([IMAGE_ID, undefined]);
});

test('it may stay on amd64', () => {
  expect(phases({ instanceTypes: ['c7i.large'] }).map((pool) => pool.architecture)).toEqual(['amd64', 'amd64']);
});

describe.each([true, false])('with bootstrapMode %s', (mode) => {
  test.each([
    [{ bootstrapInstanceTypes: ['m7g.large'] }, 'systemPool.bootstrapInstanceTypes (m7g.large) is arm64'],
    [
      { bootstrapImage: customImage(OsFamily.AL2023, Architecture.ARM64) },
      'systemPool.bootstrapImage is built for arm64',
    ],
    [{ instanceTypes: ['m7g.large', 'm7i.large'] }, 'systemPool.instanceTypes mixes'],
    [{ image: customImage() }, 'systemPool.image is built for amd64'],
    [{ instanceTypes: ['m7g.medium'], maxPods: 20 }, 'm7g.medium has addresses for 8'],
  ])('%j is refused', (options, message) => {
    expect(() => createSystemPool(newCluster(), mode, options)).toThrow(message);
  });
});

test.each([
  [{ size: 0 }, 'systemPool.size must be a whole number, at least 1'],
  [{ size: 3, maxSize: 2 }, 'systemPool.maxSize is 2, below its size of 3'],
  [{ bootstrapInstanceType: ['t3.large'] }, 'Did you mean bootstrapInstanceTypes?'],
])('the rule refuses %j', (options, message) => {
  expect(systemPoolRule(options, 'systemPool')).toContain(message);
});
