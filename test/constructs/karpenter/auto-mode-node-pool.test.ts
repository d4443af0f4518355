import { App, TerraformVariable } from 'cdktf';
import {
  AutoModeNodePool,
  AwsLoadBalancerController,
  CapacityType,
  PodPlacement,
  AccessEntry,
} from 'cdktf-schedulable';
import { nodeClassOf, nodePoolOf, requirementsOf, taintKeysOf } from './support';
import { argumentsOf, codesOf, modelOf, synthApp, waitsFor } from '../../support/synth';
import { AMD64, ARM64, autoCluster, BOTH, instance, roleArn } from '../eks/auto-mode/support';
import { adoptedCluster, allOfType, awsStack, newCluster } from '../eks/clusters';

const KEY = 'arn:aws:kms:us-west-2:111122223333:key/1';
const newPool = (props: object = {}): any => autoCluster().addPool(props);
const requiring = (key: string, value: string) => ({ requirements: [{ key, operator: 'In', values: [value] }] });

test('each architecture has a NodePool that says so twice, in the labels of Auto Mode, and arm64 its taint', () => {
  const pool = newPool({ architectures: BOTH, capacityTypes: [CapacityType.SPOT] });

  expect(pool.nodePoolNames).toEqual(['apps-amd64', 'apps-arm64']);
  expect(requirementsOf(pool, ARM64)).toEqual([
    'arch In arm64',
    'instance-cpu-manufacturer In aws,nvidia',
    'instance-category In c,m,r',
    'instance-hypervisor NotIn xen',
    'capacity-type In spot',
  ]);
  expect([taintKeysOf(pool), taintKeysOf(pool, ARM64)]).toEqual([['spot'], ['arm64', 'spot']]);
  expect(nodePoolOf(pool).template.spec).toMatchObject({
    nodeClassRef: { group: 'eks.amazonaws.com', kind: 'NodeClass', name: 'apps' },
    expireAfter: '336h',
  });
  expect(JSON.stringify(pool.manifests)).not.toMatch(/karpenter\.k8s\.aws|kubernetes\.io\/os/);
});

test('its NodeClass has what the props say, less the tags that Auto Mode sets', () => {
  const { addPool } = autoCluster({ tags: { env: 'prod', 'kubernetes.io/cluster/prod': 'owned' } });
  const pool: any = addPool({
    nodeRoleArn: roleArn('team/Nodes'),
    subnetIds: ['subnet-0c'],
    diskSizeGib: 200,
    diskKmsKeyArn: KEY,
    maxPods: 60,
    tags: { team: 'shop' },
    nodeClassSpec: { networkPolicy: 'DefaultDeny', ephemeralStorage: { iops: 5000 } },
  });

  expect(pool.manifests[0]).toMatchObject({ apiVersion: 'eks.amazonaws.com/v1', kind: 'NodeClass' });
  expect(nodeClassOf(pool)).toEqual({
    role: 'Nodes',
    subnetSelectorTerms: [{ id: 'subnet-0c' }],
    securityGroupSelectorTerms: [{ id: pool.cluster.clusterSecurityGroupId }],
    ephemeralStorage: { size: '200Gi', kmsKeyID: KEY, iops: 5000 },
    advancedCompute: { kubelet: { maxPods: 60 } },
    networkPolicy: 'DefaultDeny',
    tags: { env: 'prod', team: 'shop' },
  });
  expect(modelOf(pool).templates[0].nodes.types[0].capacity.pods).toBe(60);
});

test.each([
  ['nvidia', 'instance-gpu-manufacturer In nvidia', 'nvidia.com/gpu'],
  ['neuron', 'instance-category In inf,trn', 'aws.amazon.com/neuron'],
])('a pool for %s needs no device plugin', (accelerator, requirement, resource) => {
  const { stack, cluster, addPool } = autoCluster();
  const pool: any = addPool({ accelerator });
  new PodPlacement(stack, 'Model', { cluster, pool, architectures: [AMD64], requests: { [resource]: '1' } });

  expect(requirementsOf(pool)).toContain(requirement);
  expect([taintKeysOf(pool), codesOf(cluster)]).toEqual([[resource], []]);
});

test('tokens are not judged', () => {
  const { stack, cluster, addPool } = autoCluster();
  const variable = (name: string) => new TerraformVariable(stack, name, {});
  const pool: any = addPool({
    instanceTypes: variable('types').listValue,
    expireAfter: variable('age').stringValue,
    maxPods: variable('pods').numberValue,
    subnetIds: variable('subnets').listValue,
    nodeClassSpec: { snatPolicy: variable('snat').stringValue },
  });

  expect(requirementsOf(pool)).toContain('instance-category NotIn inf,trn');
  expect(codesOf(cluster)).toEqual([]);
});

test.each<[object, object, RegExp]>([
  [{ instanceTypes: ['m7g.large'] }, { instanceTypes: ['m7i.large'] }, /m7g.large, of arm64, but architectures/],
  [
    requiring(instance('cpu-manufacturer'), 'aws'),
    requiring(instance('cpu-manufacturer'), 'amd'),
    /No amd64 instance type meets.*eks\.amazonaws\.com\/instance-cpu-manufacturer/,
  ],
  [{ instanceTypes: ['t3.small'] }, { instanceTypes: ['t3.medium'] }, /small.*\(from Auto Mode\)/],
  [{ instanceTypes: ['m7a.medium'] }, { instanceTypes: ['m7a.large'] }, /instance-cpu.*\(from Auto Mode\)/],
  [
    requiring('karpenter.k8s.aws/instance-family', 'm5'),
    requiring(instance('family'), 'm5'),
    /Use eks\.amazonaws\.com\/instance-family/,
  ],
  [requiring(instance('famly'), 'm5'), requiring(instance('numa-nodes'), '1'), /Did you mean.*instance-family/],
  [requiring('eks.amazonaws.com/compute-type', 'auto'), {}, /every node of Auto Mode has that label/],
  [requiring('kubernetes.io/arch', 'arm64'), { architectures: [ARM64] }, /Use architectures/],
  [{ labels: { 'ai.eks.amazonaws.com/a': 'b' } }, { labels: { 'example.com/a': 'b' } }, /domain of AWS's own/],
  [{ expireAfter: '481h' }, { expireAfter: '480h' }, /\(481h\).*\(24h\).*504h/],
  [{ terminationGracePeriod: '168h1s' }, { terminationGracePeriod: '168h' }, /504h/],
  [{ expireAfter: 'Never' }, { expireAfter: '1h' }, /expireAfter/],
  [{ maxPods: 111 }, { maxPods: 110 }, /maxPods/],
  [{ poolName: 'default' }, { poolName: 'defaults' }, /built-in pools' NodeClass/],
  [{ poolName: 'system' }, { poolName: 'systems' }, /is taken by/],
  [{ images: [] }, {}, /images/],
  [{ limits: { cpu: '1' } }, { limits: { cpu: '2' } }, /limits.cpu is 1/],
  [{ nodePoolSpec: { replicas: 2 }, weight: 1 }, { nodePoolSpec: { replicas: 2 } }, /takes no weight/],
  [{ tags: { 'eks.amazonaws.com/nodeclass': 'a' } }, { tags: { class: 'a' } }, /Auto Mode sets that tag/],
  [{ nodeClassSpec: { userData: '' } }, { nodeClassSpec: { somethingNew: true } }, /EC2NodeClass/],
  [{ nodeClassSpec: { snatPolcy: 'Random' } }, { nodeClassSpec: { snatPolicy: 'Random' } }, /Did you mean snatPolicy/],
  [{ nodeClassSpec: { networkPolicy: 'Deny' } }, { nodeClassSpec: { networkPolicy: 'DefaultDeny' } }, /DefaultDeny/],
  [{ nodeClassSpec: { ephemeralStorage: { size: '9Gi' } } }, { diskSizeGib: 9 }, /Use diskSizeGib/],
  [
    { nodeClassSpec: { ephemeralStorage: { iops: 2999 } } },
    { nodeClassSpec: { ephemeralStorage: { iops: 3000 } } },
    /ephemeralStorage.iops/,
  ],
  [
    { nodeClassSpec: { podSubnetSelectorTerms: [{ id: 'a' }] } },
    { nodeClassSpec: { podSubnetSelectorTerms: [{ id: 'a' }], podSecurityGroupSelectorTerms: [{ id: 'b' }] } },
    /Give both/,
  ],
  [
    { nodeClassSpec: { subnetSelectorTerms: [{ id: 'subnet-1' }] }, subnetIds: ['subnet-1'] },
    { nodeClassSpec: { subnetSelectorTerms: [{ tags: { tier: 'nodes' } }] } },
    /replaces subnetIds/,
  ],
  [
    { nodeClassSpec: { instanceProfile: 'eks-a' } },
    { nodeClassSpec: { instanceProfile: 'eks-a' }, nodeRoleArn: roleArn('A') },
    /needs nodeRoleArn/,
  ],
  [{ createNodeAccessEntry: false }, { createNodeAccessEntry: false, nodeRoleArn: roleArn('A') }, /a new role has no/],
  [
    { nodeRoleArn: roleArn('A'), nodePolicyArns: ['arn:aws:iam::aws:policy/B'] },
    { nodePolicyArns: ['arn:aws:iam::aws:policy/B'] },
    /Attach the policies/,
  ],
])('%j is refused, and %j is not', (bad, good, message) => {
  expect(() => newPool(bad)).toThrow(message);
  expect(codesOf(newPool(good).cluster)).toEqual([]);
});

test('a family that AWS does not list is a warning, and what the library does not know is noted', () => {
  const unknown = { ...requiring(instance('numa-nodes'), '1'), nodeClassSpec: { somethingNew: true } };

  expect(codesOf(newPool({ instanceFamilies: ['x1e'] }).cluster)).toEqual(['warning unverifiable']);
  expect(codesOf(newPool({ instanceFamilies: ['x1e', 'r5'] }).cluster)).toEqual([]);
  expect(modelOf(newPool(unknown)).notes).toEqual([expect.stringMatching(/somethingNew.*numa-nodes/)]);
});

test('its nodes join through an entry of type EC2 with the node policy, which outlasts them', () => {
  const { stack, addPool } = autoCluster();
  const pool = addPool();

  expect(argumentsOf(pool.nodeAccessEntry).type).toBe('EC2');
  expect(allOfType(stack, 'aws_eks_access_policy_association')).toMatchObject([
    { policy_arn: expect.stringMatching(/\/AmazonEKSAutoNodePolicy$/), access_scope: { type: 'cluster' } },
  ]);
  const needed = [pool.node.findChild('NodeAccessPolicy'), ...pool.node.findChild('Role').node.children];
  expect(needed.map((each) => waitsFor(pool.release, each))).toEqual([true, true, true, true]);
});

test("it may share the built-in pools' role, but not make its entry again", () => {
  const { stack, cluster, addPool } = autoCluster();

  expect(() => addPool({ nodeRoleArn: cluster.nodeRole!.arn }, 'A')).toThrow(/set createNodeAccessEntry to false/);
  stack.node.tryRemoveChild('A');
  addPool({ nodeRoleArn: cluster.nodeRole!.arn, createNodeAccessEntry: false }, 'B');
  expect([allOfType(stack, 'aws_eks_access_entry'), codesOf(cluster)]).toEqual([[], []]);
});

test("a later entry that refers to the pool's role is an error", () => {
  const { stack, cluster, addPool } = autoCluster();
  new AccessEntry(stack, 'Entry', { cluster, principalArn: addPool().nodeRole!.arn });
  expect(codesOf(cluster)).toEqual(['error access-misconfigured']);
});

test("the control plane's role may use the key of the disks, and the owner of another role is told", () => {
  const pool = newPool({ diskKmsKeyArn: KEY });
  const policy = pool.node.findChild('DiskKeyPolicy');
  const own = autoCluster({ clusterRoleArn: roleArn('Own') }).addPool({ diskKmsKeyArn: KEY, tags: { a: 'b' } });

  expect(argumentsOf(policy).role).toContain(pool.cluster.role.friendlyUniqueId);
  expect(JSON.parse(argumentsOf(policy).policy).Statement).toMatchObject([{ Resource: [KEY] }, { Resource: [KEY] }]);
  expect([waitsFor(pool.release, policy), modelOf(pool).notes]).toEqual([true, []]);
  expect(modelOf(own).notes).toEqual([expect.stringMatching(/custom tags and use diskKmsKeyArn/)]);
});

test('with no built-in pool, even a webhook waits for it, in its stack or in another', () => {
  const { app, stack, cluster } = autoCluster({ builtInPools: [] });
  const nodes = awsStack(App.of(stack), 'nodes');
  const pool = new AutoModeNodePool(nodes, 'Apps', { cluster, architectures: [AMD64] });
  const webhook = new AwsLoadBalancerController(nodes, 'Balancer', { cluster });
  synthApp(app);

  expect([waitsFor(webhook.release, pool.release), nodes.dependsOn(stack)]).toEqual([true, true]);
  expect(codesOf(cluster)).toEqual([]);
});

test('it joins an adopted cluster that is said to be in Auto Mode, and no other', () => {
  const add = ({ stack, cluster }: any) => new AutoModeNodePool(stack, 'Apps', { cluster, architectures: [AMD64] });

  expect(() => add(adoptedCluster())).toThrow(/is not in Auto Mode.*autoModePools/);
  expect(() => add(newCluster())).toThrow(/is not in Auto Mode/);
  expect(codesOf(add(adoptedCluster({ autoModePools: [], allPoolsDeclared: true })).cluster)).toEqual([]);
});
