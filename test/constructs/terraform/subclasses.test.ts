import * as library from 'cdktf-schedulable';
import { ExistingNodePool, OciProvider, PodPlacement } from 'cdktf-schedulable';
import { AMD64, describedCluster } from '../../support/clusters';
import { codesOf, configOf, newStack } from '../../support/synth';

class TeamPool extends ExistingNodePool {
  constructor(scope: any, id: string, props: any) {
    super(scope, id, { architecture: AMD64, size: 2, labels: { team: props.team }, ...props });
  }
}

describe('a subclass of a concrete construct', () => {
  test.each(['team', 'tier', 'name', 'labelPrefix', 'minSize2x'])('may pass its own prop %s to super', (own) => {
    const { stack, cluster } = describedCluster();
    new TeamPool(stack, 'Web', { cluster, team: 'web', [own]: 'web' });
    new PodPlacement(stack, 'App', { cluster, architectures: [AMD64], nodeSelector: { team: 'web' } });
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    ['lables', 'labels'],
    ['taint', 'taints'],
    ['szie', 'size'],
    ['max_pods', 'maxPods'],
    ['startupTaint', 'startupTaints'],
    ['architechtures', 'architecture'],
  ])('is still refused %s, a near miss of %s', (typo, real) => {
    const { stack, cluster } = describedCluster();
    expect(() => new TeamPool(stack, 'Web', { cluster, team: 'web', [typo]: 1 })).toThrow(
      `[prod/Web] ${typo} is not a known prop. Did you mean ${real}?`,
    );
  });

  test('is still refused a bad value, and a stray member of a nested struct', () => {
    const { stack, cluster } = describedCluster();
    const pool = (props: object) => () => new TeamPool(stack, 'Web', { cluster, team: 'web', ...props });
    expect(pool({ size: -1 })).toThrow('size must be a whole number');
    expect(pool({ taints: [{ key: 'a', effect: 'NoSchedule', owner: 'x' }] })).toThrow(
      'taints[0].owner is not a known',
    );
  });

  test('never has its own props written to Terraform', () => {
    class CompanyProvider extends OciProvider {}
    const stack = newStack();
    new CompanyProvider(stack, 'oci', { region: 'us-ashburn-1', costCentre: 7 } as any);
    expect(configOf(stack).provider.oci).toEqual([{ region: 'us-ashburn-1' }]);
  });
});

test.each(['Workload', 'Addon', 'ChartAddon', 'AwsChartAddon', 'NodePool', 'ManagedNodePool', 'Cluster', 'EksCluster'])(
  'a direct subclass of the abstract %s is refused, and leaves nothing in the tree',
  (name) => {
    const { stack, cluster } = describedCluster();
    class Mine extends (library as any)[name] {}
    expect(() => new (Mine as any)(stack, 'Own', cluster, {})).toThrow(
      /^\[prod\/Own\] Mine cannot be built on an abstract class .* Extend or wrap a concrete one, such as \w+/,
    );
    expect(stack.node.tryFindChild('Own')).toBeUndefined();
  },
);
