import { CertManager, MetricsServer } from 'cdktf-schedulable';
import { describedCluster } from '../../support/clusters';
import { codesOf } from '../../support/synth';

function withWindows() {
  const setUp = describedCluster();
  return { ...setUp, windows: setUp.pool('Windows', { labels: { 'kubernetes.io/os': 'windows' } }) };
}

test.each([CertManager, MetricsServer])('pinning %p to a Windows pool does not give it Windows images', (Chart) => {
  const { stack, cluster, windows } = withWindows();
  new Chart(stack, 'Chart', { cluster, pool: windows });
  expect(new Set(codesOf(cluster))).toEqual(new Set(['error architecture-mismatch']));
});

test('a chart of your own that is pinned to a Windows pool is taken to be for Windows', () => {
  const { cluster, addon, windows } = withWindows();
  addon('Iis', [{}], { pool: windows });
  expect(codesOf(cluster)).toEqual([]);
});
