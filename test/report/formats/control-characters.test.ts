import { Architecture, ExistingCluster, ExistingNodePool, ExistingWorkloads, PodPlacement } from 'cdktf-schedulable';
import { newStack } from '../../support/synth';

const NAME = 'a\u001b[2J\u009b\u0007\r\n\u202eb';
const SHOWN = String.raw`a\u001b[2J\u009b\u0007\u000d\u000a\u202eb`;
const RAW = /(?!\n)[\p{Cc}\u202e]/u;

function brokenCluster() {
  const stack = newStack();
  const cluster = new ExistingCluster(stack, `Cluster${NAME}`, { allPoolsDeclared: true });
  new ExistingNodePool(stack, `Nodes${NAME}`, {
    cluster,
    poolName: 'nodes',
    architecture: Architecture.AMD64,
    size: 1,
  });
  const pods = [1, 2, 3].map(
    (n) => new PodPlacement(stack, `${NAME}${n}`, { cluster, architectures: [Architecture.ARM64] }),
  );
  cluster.acknowledge(pods[2], { code: 'unschedulable', reason: NAME });
  cluster.acknowledge(cluster, { code: 'daemonset-gap', reason: NAME, pod: NAME });
  return { stack, cluster };
}

test('no report holds a control character, and JSON still gives programs the name', () => {
  const report = brokenCluster().cluster.check();
  for (const text of [
    report.toText(),
    report.toMarkdown(),
    report.toMermaid(),
    report.toJson(),
    report.toSarif(),
    report.toHtml(),
  ]) {
    expect(text).not.toMatch(RAW);
  }
  expect(report.toText()).toContain(`[prod/${SHOWN}1] unschedulable`);
  expect(report.toText()).toContain('The same holds for 1 more');
  expect(JSON.parse(report.toJson()).findings[0].path).toBe(`prod/${NAME}1`);
});

test('no error of a constructor holds one', () => {
  const { stack, cluster } = brokenCluster();
  const errors = [
    () => new PodPlacement(stack, NAME, { cluster, architectures: [], [NAME]: 1 }),
    () =>
      new ExistingNodePool(stack, 'Same', { cluster, poolName: 'nodes', architecture: Architecture.AMD64, size: 1 }),
    () => new ExistingWorkloads(stack, 'Pods', { cluster, manifests: ['no\u001b[2Jfile'] }),
  ];
  for (const construct of errors) {
    expect(construct).toThrow(String.raw`\u001b[2J`);
    expect(construct).not.toThrow(RAW);
  }
});
