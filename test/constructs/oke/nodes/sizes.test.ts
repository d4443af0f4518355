import { TerraformVariable } from 'cdktf';
import { Architecture, OkeAddon, OkeClusterAutoscaler, PodPlacement } from 'cdktf-schedulable';
import { argumentsOf, codesOf } from '../../../support/synth';
import { DEDICATED, GPU, okeStack, poolArguments, poolNotes } from '../support';

const architectures = [Architecture.AMD64];

test.each([
  [{ minSize: 0, maxSize: 4 }, [0, 0, 4]],
  [{ minSize: 1, size: 3, maxSize: 4 }, [1, 3, 4]],
  [{ size: 3, maxSize: 4 }, [3, 3, 4]],
  [{ maxSize: 4 }, [1, 1, 4]],
])('%j gives the least, first and greatest sizes %j, and plans ignore the size', (props, sizes) => {
  const pool = okeStack().addPool('Pool', { size: undefined, ...props });
  const { node_config_details: nodes, lifecycle } = argumentsOf(pool.nodePool);
  expect([pool.minSize, nodes.size, pool.maxSize]).toEqual(sizes);
  expect(lifecycle.ignore_changes).toEqual(['node_config_details[0].size']);
});

test('a pool with no maxSize has no bounds', () => {
  const pool = okeStack().addPool('Pool', { autoscaled: true });
  expect([pool.minSize, pool.maxSize]).toEqual([undefined, undefined]);
});

test.each([
  [{ size: undefined }, 'size is required'],
  [{ size: undefined, autoscaled: true }, 'size is required'],
  [{ minSize: 1 }, 'Set maxSize too'],
  [{ maxSize: 4, autoscaled: false }, 'nothing would grow the pool'],
  [{ maxSize: 0 }, 'at least 1'],
  [{ size: 5, maxSize: 4 }, 'size (5) is more than maxSize (4)'],
  [{ minSize: 3, size: 2, maxSize: 4 }, 'minSize (3) is more than size (2)'],
  [{ minSize: 5, size: undefined, maxSize: 4 }, 'minSize (5) is more than maxSize (4)'],
])('%j is refused', (props, message) => expect(() => poolArguments(props)).toThrow(message));

test('a token is left to the plan, and noted', () => {
  const { stack, cluster, addPool } = okeStack();
  const maxSize = new TerraformVariable(stack, 'most', { type: 'number' }).numberValue;
  const pool = addPool('Pool', { minSize: 1, maxSize });
  const fixed = addPool('Fixed', { size: maxSize });
  expect([pool.maxSize, cluster.check().errors]).toEqual([maxSize, []]);
  expect(argumentsOf(pool.nodePool).lifecycle.precondition).toMatchObject([
    { condition: expect.stringMatching(/1 <= 2 && 2 <= \(?var\.most/) },
  ]);
  expect(argumentsOf(fixed.nodePool).lifecycle?.precondition).toBeUndefined();
  expect(poolNotes(cluster)).toEqual(
    ['size', 'maxSize'].map((name) => expect.stringContaining(`Its ${name} is a token`)),
  );
});

test.each([
  [true, ['warning unverifiable']],
  [false, []],
])('a pool whose minSize is a token (%s) may be empty', (isToken, codes) => {
  const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
  addPool('System');
  const minSize = isToken ? new TerraformVariable(stack, 'least', {}).numberValue : 1;
  const pool = addPool('Gpu', { shape: GPU, size: undefined, minSize, maxSize: 3 });
  new PodPlacement(stack, 'Job', { cluster, architectures, pool });
  new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
  expect(codesOf(cluster)).toEqual(codes);
});

test.each([
  [{ autoscaled: true }, ['warning addon-misconfigured']],
  [{ maxSize: 4 }, []],
])('beside an OkeClusterAutoscaler, a pool with %j gives %j', (props, codes) => {
  const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
  addPool('System', { maxSize: 3 });
  addPool('Batch', props);
  new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
  expect(codesOf(cluster)).toEqual(codes);
});

test.each([
  [3, []],
  [2, ['error insufficient-capacity']],
])('three pods that each need a node, under a maxSize of %d, give %j', (maxSize, codes) => {
  const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
  addPool('System');
  const pool = addPool('Batch', { size: 0, maxSize, taints: [DEDICATED] });
  new PodPlacement(stack, 'Job', { cluster, architectures, pool, replicas: 3, requests: { cpu: '3' } });
  const configuration = { nodes: `0:${maxSize}:${pool.nodePoolId}` };
  new OkeAddon(stack, 'Autoscaler', { cluster, addonName: 'ClusterAutoscaler', architectures, configuration });
  expect(codesOf(cluster)).toEqual(codes);
});
