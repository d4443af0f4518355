/** Karpenter launched Graviton for an amd64 pool that relied on one requirement, and pods died with `exec format error`. */
import { HelmAddon, PodPlacement } from 'cdktf-schedulable';
import { meets } from '../../lib/kubernetes/requirement';
import {
  AMD64,
  ARM64,
  BOTH,
  instance,
  newPool,
  nodePoolOf,
  taintKeysOf,
  withKarpenter,
} from '../constructs/karpenter/support';
import { codesOf } from '../support/synth';

const machine = (arch: string, maker: string): Record<string, string> => ({
  'kubernetes.io/arch': arch,
  'kubernetes.io/os': 'linux',
  'karpenter.sh/capacity-type': 'on-demand',
  [instance('category')]: 'm',
  [instance('hypervisor')]: 'nitro',
  [instance('cpu-manufacturer')]: maker,
});
const MACHINES = { amd64: machine('amd64', 'intel'), arm64: machine('arm64', 'aws') };

test('a pool must say its architectures', () => {
  expect(() => newPool({ architectures: undefined })).toThrow('architectures is required');
});

test.each([
  [AMD64, ARM64],
  [ARM64, AMD64],
])('an %s pool shuts out %s even if any one of its requirements is lost', (own, other) => {
  const { requirements } = nodePoolOf(newPool({ architectures: [own] }), own).template.spec;
  const admits = (labels: Record<string, string>, kept: any[]) => kept.every((each) => meets(labels[each.key], each));
  expect(admits(MACHINES[own], requirements)).toBe(true);
  for (const lost of requirements) {
    expect(
      admits(
        MACHINES[other],
        requirements.filter((each: unknown) => each !== lost),
      ),
    ).toBe(false);
  }
});

test('Graviton in an amd64 pool is refused at synth', () => {
  expect(() => newPool({ instanceTypes: ['m7i.large', 'm7g.large'] })).toThrow('m7g.large, of arm64');
});

test('where a pool has both, a pod with no toleration can reach only its amd64 nodes', () => {
  const pool = newPool({ architectures: BOTH });
  expect([taintKeysOf(pool, AMD64), taintKeysOf(pool, ARM64)]).toEqual([[], ['arm64']]);
});

test('an amd64-only pod that is pinned to such a pool selects amd64 and does not tolerate arm64', () => {
  const { stack, cluster, addPool } = withKarpenter();
  const pod = new PodPlacement(stack, 'Pod', {
    cluster,
    architectures: [AMD64],
    pool: addPool({ architectures: BOTH }),
  });
  expect(pod.nodeSelector).toEqual({ 'kubernetes.io/arch': 'amd64', 'cdktf-schedulable/pool': 'apps' });
  expect(pod.tolerations).toEqual([]);
  expect(codesOf(cluster)).toEqual([]);
});

test('without the taint, an amd64-only chart that has no selector fails synth', () => {
  const { stack, cluster, addPool } = withKarpenter();
  addPool({ architectures: BOTH, traitTaints: { arm64: false } });
  new HelmAddon(stack, 'Vendor', {
    cluster,
    chart: 'agent',
    repository: 'https://charts.example.com',
    architectures: [AMD64],
    pods: [{ name: 'agent', tolerationsPath: 'tolerations' }],
  });
  expect(codesOf(cluster)).toContain('error architecture-mismatch');
});
