import { Architecture, Karpenter, KarpenterNodePool } from 'cdktf-schedulable';
import { newCluster } from '../eks/clusters';

export const { AMD64, ARM64 } = Architecture;
export const BOTH = [AMD64, ARM64];

/** The key of one of Karpenter's instance labels. */
export const instance = (name: string) => `karpenter.k8s.aws/instance-${name}`;

/** Karpenter in a cluster that has bootstrapped, and a way to add pools, which are amd64 unless their props differ. */
export function withKarpenter(props: any = {}, made: any = newCluster()) {
  const { app, stack, cluster } = made;
  const karpenter = new Karpenter(stack, 'Karpenter', { cluster, ...props });
  const addPool = (poolProps: any = {}, id = 'Apps') =>
    new KarpenterNodePool(stack, id, { karpenter, architectures: [AMD64], ...poolProps });
  return { app, stack, cluster, karpenter, addPool };
}

export function newPool(props: any = {}, karpenterProps: any = {}) {
  return withKarpenter(karpenterProps).addPool(props);
}

export function nodeClassOf(pool: KarpenterNodePool) {
  return pool.manifests[0].spec;
}

export function nodePoolOf(pool: KarpenterNodePool, architecture: string = AMD64) {
  return pool.manifests.find(({ metadata }) => metadata.name === `${pool.poolName}-${architecture}`).spec;
}

/** Each requirement as `key operator values`, without the key's domain. */
export function requirementsOf(pool: KarpenterNodePool, architecture: string = AMD64): string[] {
  return nodePoolOf(pool, architecture).template.spec.requirements.map(({ key, operator, values = [] }: any) =>
    `${key.split('/').pop()} ${operator} ${values.join(',')}`.trim(),
  );
}

export function taintKeysOf(pool: KarpenterNodePool, architecture: string = AMD64): string[] {
  return (nodePoolOf(pool, architecture).template.spec.taints ?? []).map(({ key }: any) => key);
}
