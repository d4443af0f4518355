/** Checks many pools against many pods. No two pods ask the same of a node, so the check can share no verdict. */
import { App, TerraformStack } from 'cdktf';
import { Architecture, ExistingCluster, ExistingNodePool, PodPlacement, TaintEffect } from 'cdktf-schedulable';

const [poolCount, podCount] = process.argv.slice(3).map(Number);
const stack = new TerraformStack(new App({ outdir: process.argv[2] }), 'scale');
const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true });
const { AMD64, ARM64 } = Architecture;

// Half the pools are dedicated, and half of each kind are arm64.
const pools = Array.from({ length: poolCount }, (_, index) => {
  const isArm = index % 4 >= 2;
  const keys = [...(isArm ? ['arm64'] : []), ...(index % 2 === 1 ? [`team-${index}`] : [])];
  return new ExistingNodePool(stack, `Pool${index}`, {
    cluster,
    architecture: isArm ? ARM64 : AMD64,
    size: Math.ceil(podCount / poolCount / 10),
    maxPods: 110,
    labels: { pool: `${index}` },
    taints: keys.map((key) => ({ key, value: 'true', effect: TaintEffect.NO_SCHEDULE })),
  });
});
for (let index = 0; index < podCount; index++) {
  const isPinned = index % 3 === 0;
  new PodPlacement(stack, `Pod${index}`, {
    cluster,
    architectures: isPinned || index % 2 === 0 ? [AMD64, ARM64] : [AMD64],
    pool: isPinned ? pools[(index / 3) % poolCount] : undefined,
    tolerations: [{ key: `own-${index}`, operator: 'Exists' }],
    replicas: 2,
    onePerNode: !isPinned && index % 10 === 1,
  });
}

const start = performance.now();
const { findings } = cluster.check();
console.log(`work ${performance.now() - start}`);
if (findings.length > 0) {
  throw new Error(findings[0].message);
}
