import { instanceTypeName } from '../../../../lib/constructs/eks/nodes/instance-names';
import { instanceTraits, traitsByName } from '../../../../lib/readers/eks/instances/instance-traits';
import { findInstanceType, knownFamilies } from '../../../../lib/readers/eks/instances/instance-types';
import { addressablePods, managedPodCeiling } from '../../../../lib/readers/eks/instances/pod-slots';

const knownTypes = [...knownFamilies().values()].flat();

test('the table has the facts of a type', () => {
  expect(findInstanceType('g5g.16xlarge')).toEqual({
    name: 'g5g.16xlarge',
    architecture: 'arm64',
    vcpus: 64,
    memoryMib: 131072,
    networkInterfaces: 15,
    addressesPerInterface: 50,
    nitro: true,
    burstable: false,
    localNvmeGb: 0,
    networkCards: 1,
    efaInterfaces: 0,
    accelerator: 'nvidia',
    acceleratorCount: 2,
    acceleratorName: 'T4g',
  });
  expect(findInstanceType('t2.small')).toMatchObject({ nitro: false, burstable: true });
  expect(findInstanceType('g6f.large')).toMatchObject({ accelerator: 'nvidia', acceleratorCount: 1 });
  expect(findInstanceType('constructor')).toBeUndefined();
});

test("every type has its family's traits", () => {
  for (const { name, architecture, accelerator, burstable } of knownTypes) {
    expect([name, instanceTraits(name)]).toEqual([name, { architecture, accelerator, burstable }]);
  }
});

test('the naming rule agrees with EC2 on every family but four old ones', () => {
  const differing = [...knownFamilies().keys()].filter(
    (family) => JSON.stringify(traitsByName(family)) !== JSON.stringify(instanceTraits(family)),
  );
  expect(differing).toEqual(['a1', 't1', 'u-3tb1', 'u-6tb1']);
});

test.each([
  ['m12g.large', 'arm64', undefined, false],
  ['c12i-flex.large', 'amd64', undefined, false],
  ['g12.xlarge', 'amd64', 'nvidia', false],
  ['p6e-gb200.36xlarge', 'arm64', 'nvidia', false],
  ['trn9.48xlarge', 'amd64', 'neuron', false],
  ['t9g.small', 'arm64', undefined, true],
  ['u-99tb1.metal', undefined, undefined, false],
])('%s, which the table lacks, is read from its name', (name, architecture, accelerator, burstable) => {
  expect(instanceTraits(name)).toEqual({ architecture, accelerator, burstable });
});

test.each([
  ['t3.micro', 4],
  ['t3a.small', 8],
  ['t3.large', 35],
  ['m7g.medium', 8],
  ['m7i.large', 29],
  ['m7g.16xlarge', 737],
  ['trn1.32xlarge', 247],
])('%s has addresses for %d pods', (name, pods) => {
  expect(addressablePods(findInstanceType(name)!)).toBe(pods);
});

test('prefix delegation gives more addresses on Nitro only', () => {
  expect(addressablePods(findInstanceType('m7g.medium')!, true)).toBe(98);
  expect(addressablePods(findInstanceType('m4.large')!, true)).toBe(20);
});

test('EKS stops at 110 pods on a small instance and at 250 on a large one', () => {
  expect(['m7g.4xlarge', 'm7g.8xlarge'].map((name) => managedPodCeiling(findInstanceType(name)!))).toEqual([110, 250]);
});

test('every name in the table is accepted', () => {
  expect(knownTypes.filter(({ name }) => instanceTypeName(name, 'type'))).toEqual([]);
});

test.each([
  ['m7g.lrge', 'Did you mean m7g.large?'],
  ['M7G.LARGE', 'Did you mean m7g.large?'],
  ['large', 'Give a family and a size'],
  ['mac2.metal', 'a Mac'],
])('%s is refused as a name', (name, advice) => {
  expect(instanceTypeName(name, 'type')).toContain(advice);
});
