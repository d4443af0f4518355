import { ClusterModel } from '../../../../lib/model/cluster';
import { matrixData } from '../../../../lib/report/formats/html/matrix';
import { podRecords } from '../../../../lib/report/placements';
import { AMD64, ARM64, cluster, pod, pool } from '../../../support/models';
import { reportFor, shop, teams } from '../../clusters';

function podsOf(model: ClusterModel) {
  const report = reportFor(model);
  const { pods, rows, cells } = matrixData(report.phases[0].feasibility, report);
  return pods.map(({ name, alarm, row }) => ({ name, alarm, cells: rows[row].map((cell) => cells[cell]) }));
}

test.each([
  ['a small cluster', shop()],
  ['pods that are alike', teams(600, 7)],
])('for %s, each cell answers as the JSON does', (_, model) => {
  const expected = podRecords(reportFor(model).phases[0].feasibility).map(({ name, namespace, pools, maybePools }) => [
    namespace ? `${namespace}/${name}` : name,
    model.pools.map((each) => (pools.includes(each.name) ? 'yes' : maybePools.includes(each.name) ? 'maybe' : 'no')),
  ]);
  const answers = podsOf(model).map(({ name, cells }) => [name, cells.map(({ answer }) => answer)]);
  expect(Object.fromEntries(answers)).toEqual(Object.fromEntries(expected));
});

test('the pods that have a finding come first, a DaemonSet that misses a pool among them', () => {
  expect(podsOf(shop()).map(({ name, alarm }) => [name, alarm])).toEqual([
    ['shop/db', 'error'],
    ['shop/render', 'error'],
    ['shop/agent', 'error'],
    ['shop/report', 'warning'],
    ['shop/web', undefined],
    ['shop/batch', undefined],
  ]);
});

test('a pool that takes a pod but cannot run its images is no yes', () => {
  const pools = [pool('intel'), pool('arm', { architecture: ARM64 })];
  expect(podsOf(cluster(pools, [pod('app', { architectures: [AMD64] })]))).toMatchObject([
    {
      alarm: 'error',
      cells: [{ answer: 'yes' }, { answer: 'no', reason: 'accepts it, but is arm64; the images are amd64 only' }],
    },
  ]);
});
