import { TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  ExistingNodePool,
  FindingCode,
  Karpenter,
  KarpenterNodePool,
} from 'cdktf-schedulable';
import { argumentsOf, codesOf, synthApp } from '../../../support/synth';
import { adoptedCluster, awsStack, newCluster } from '../clusters';

const code = FindingCode.NODE_SECURITY_GROUP_UNKNOWN;

const managed = ({ stack, cluster }: any, props = {}) =>
  new ArchAwareNodePool(stack, 'Managed', { cluster, instanceTypes: ['m7i.large'], ...props });
const launched = ({ stack, cluster }: any, props = {}) =>
  new KarpenterNodePool(stack, 'Launched', {
    karpenter: new Karpenter(stack, 'Karpenter', { cluster }),
    architectures: [Architecture.AMD64],
    ...props,
  });
const existing = ({ stack, cluster }: any, props = {}) =>
  new ExistingNodePool(stack, 'Old', { cluster, architecture: Architecture.AMD64, size: 3, ...props });
const groupsOf = (pool: any) => argumentsOf(pool.launchTemplate).vpc_security_group_ids;

describe.each([
  ['a new cluster', newCluster],
  ['an adopted cluster', adoptedCluster],
])('on %s', (_, make) => {
  test('nodeSecurityGroupIds takes the place of the cluster security group, on nodes of both kinds', () => {
    const made = make({ nodeSecurityGroupIds: ['sg-1', 'sg-2'] });
    const props = { securityGroupIds: ['sg-2', 'sg-3'] };
    expect(groupsOf(managed(made, props))).toEqual(['sg-1', 'sg-2', 'sg-3']);
    expect(launched(made, props).manifests[0].spec.securityGroupSelectorTerms).toEqual(
      ['sg-1', 'sg-2', 'sg-3'].map((id) => ({ id })),
    );
  });

  test('without it, new nodes beside existing ones get one warning, which can be acknowledged', () => {
    const made = make();
    managed(made);
    launched(made);
    existing(made);
    expect(made.cluster.check().findings).toMatchObject([
      {
        code,
        severity: 'warning',
        message: expect.stringMatching(/launched.*managed.*\(old\).*nodeSecurityGroupIds/s),
      },
    ]);
    made.cluster.acknowledge(made.cluster, { code, reason: 'They have the cluster security group.' });
    expect(codesOf(made.cluster)).toEqual([]);
  });
});

test('the system pool has the groups too', () => {
  expect(groupsOf(newCluster({ nodeSecurityGroupIds: ['sg-1'] }).cluster.systemPool)).toEqual(['sg-1']);
});

test('a list token reaches pools in another stack', () => {
  const stack = awsStack();
  const ids = new TerraformVariable(stack, 'ids', { type: 'list(string)' });
  const { app, cluster } = adoptedCluster({ nodeSecurityGroupIds: ids.listValue }, stack);
  const other = { cluster, stack: awsStack(app, 'pools') };
  managed(other);
  launched(other);
  const { resource } = synthApp(app).pools;
  for (const text of [resource.aws_launch_template, resource.helm_release].map((each) => JSON.stringify(each))) {
    expect(text).toMatch(/setunion\(\(data\.terraform_remote_state\.[^)]*varids/);
    expect(text).not.toContain('cluster_security_group_id');
  }
});

test.each<[string, object, (made: any) => unknown]>([
  ['the groups are given', { nodeSecurityGroupIds: ['sg-1'] }, (made) => [managed(made), existing(made)]],
  ['all nodes are new', {}, managed],
  ['no node is new', {}, existing],
  ['the existing pool is empty', {}, (made) => [managed(made), existing(made, { size: 0 })]],
  [
    'the new pool selects its own groups',
    {},
    (made) => [launched(made, { nodeClassSpec: { securityGroupSelectorTerms: [{ id: 'sg-1' }] } }), existing(made)],
  ],
])('there is no warning if %s', (_, props, addPools) => {
  const made = adoptedCluster({ allPoolsDeclared: true, ...props });
  addPools(made);
  expect(codesOf(made.cluster)).toEqual([]);
});

test.each([[[]], [['subnet-1']], [['sg-1', 'sg-1']]])('nodeSecurityGroupIds of %j is refused', (ids) => {
  expect(() => adoptedCluster({ nodeSecurityGroupIds: ids })).toThrow(/\[prod\/Cluster\] nodeSecurityGroupIds/);
});

test('more groups than Karpenter can select are refused', () => {
  const made = adoptedCluster({ nodeSecurityGroupIds: ['sg-a', 'sg-b'] });
  const securityGroupIds = Array.from({ length: 29 }, (_, index) => `sg-${index}`);
  expect(() => launched(made, { securityGroupIds })).toThrow('31 groups');
});

test.each([
  [false, ['warning node-security-group-unknown']],
  [true, []],
])('with no declared old nodes and allPoolsDeclared %s, an adopted cluster has %j', (allPoolsDeclared, codes) => {
  const { stack, cluster } = adoptedCluster({ allPoolsDeclared });
  new ArchAwareNodePool(stack, 'New', { cluster, instanceTypes: ['m7i.large'] });
  expect(codesOf(cluster)).toEqual(codes);
});
