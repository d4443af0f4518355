import { TerraformResource } from 'cdktf';
import { ArchAwareNodePool } from 'cdktf-schedulable';
import { customImage } from './support';
import { synthApp, waitsFor } from '../../../support/synth';
import { adoptedCluster, awsStack, newCluster } from '../clusters';

const routeIn = (stack: any) => new TerraformResource(stack, 'route', { terraformResourceType: 'aws_route' });

test('only the node group waits, so that no data source is deferred and no template changes', () => {
  const { app, stack, cluster } = adoptedCluster();
  const route = routeIn(stack);
  const props = { image: customImage(), autoscaled: true, maxSize: 4, dependsOn: [route] };
  const pool = new ArchAwareNodePool(stack, 'Pool', { cluster, instanceTypes: ['m7i.large'], ...props });
  const { data } = synthApp(app).prod;
  expect(waitsFor(pool.nodeGroup, route)).toBe(true);
  expect(waitsFor(pool.launchTemplate, route)).toBe(false);
  expect(Object.keys(data)).toEqual(expect.arrayContaining(['aws_ami', 'aws_autoscaling_groups']));
  expect(JSON.stringify(data)).not.toContain('depends_on');
});

test('the system pool waits, and the control plane does not', () => {
  const stack = awsStack();
  const route = routeIn(stack);
  const { cluster } = newCluster({ systemPool: { dependsOn: [route] } }, stack);
  expect(waitsFor(cluster.systemPool.nodeGroup, route)).toBe(true);
  expect(waitsFor(cluster.resource, route)).toBe(false);
});

test("for a resource of another stack, the pool's stack waits", () => {
  const { app, stack, cluster } = adoptedCluster();
  const network = awsStack(app, 'network');
  new ArchAwareNodePool(stack, 'Pool', { cluster, instanceTypes: ['m7i.large'], dependsOn: [routeIn(network)] });
  expect(JSON.stringify(synthApp(app).prod)).not.toContain('aws_route');
  expect(stack.dependencies).toEqual([network]);
});

test('what Terraform cannot wait for is refused', () => {
  expect(() => newCluster({ systemPool: { dependsOn: ['aws_route.a'] } })).toThrow(/systemPool\.dependsOn\[0\]/);
});
