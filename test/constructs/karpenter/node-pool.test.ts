import { DataResource, TerraformVariable } from 'cdktf';
import { Accelerator, CapacityType, MachineImage, OsFamily, StartupTaint, TaintEffect } from 'cdktf-schedulable';
import {
  AMD64,
  ARM64,
  BOTH,
  instance,
  newPool,
  nodeClassOf,
  nodePoolOf,
  requirementsOf,
  taintKeysOf,
  withKarpenter,
} from './support';
import { argumentsOf, waitsFor } from '../../support/synth';
import { newCluster } from '../eks/clusters';

const { SPOT, ON_DEMAND } = CapacityType;

const custom = (architecture: any, family = OsFamily.AL2023) =>
  MachineImage.custom({ imageId: `ami-${architecture === AMD64 ? 'aaaa' : 'bbbb'}0000`, family, architecture });

describe('NodePools', () => {
  test('by default are on-demand Linux of the general categories, and untainted on amd64', () => {
    const pool = newPool();
    expect(pool.nodePoolNames).toEqual(['apps-amd64']);
    expect(requirementsOf(pool)).toEqual([
      'arch In amd64',
      'instance-cpu-manufacturer In amd,intel',
      'os In linux',
      'instance-category In c,m,r',
      'instance-hypervisor NotIn xen',
      'capacity-type In on-demand',
    ]);
    expect(nodePoolOf(pool).template.spec).not.toHaveProperty('taints');
    expect(nodePoolOf(pool).template.metadata.labels).toEqual({ 'cdktf-schedulable/pool': 'apps' });
  });

  test('are one for each architecture, with one node class, and only arm64 has its taint', () => {
    const pool = newPool({ architectures: [ARM64, AMD64, ARM64], capacityTypes: [SPOT, ON_DEMAND] });
    expect(pool.manifests.map(({ kind, metadata }) => `${kind} ${metadata.name}`)).toEqual([
      'EC2NodeClass apps',
      'NodePool apps-amd64',
      'NodePool apps-arm64',
    ]);
    expect(BOTH.map((each) => taintKeysOf(pool, each))).toEqual([['spot'], ['arm64', 'spot']]);
  });

  test.each([
    [undefined, [undefined, 1]],
    [10, [10, 11]],
    [100, [99, 100]],
  ])('with the weight %p try arm64 first', (weight, expected) => {
    const pool = newPool({ architectures: BOTH, weight });
    expect(BOTH.map((each) => nodePoolOf(pool, each).weight)).toEqual(expected);
  });

  test('share out the named types and families by architecture', () => {
    const byType = newPool({ architectures: BOTH, instanceTypes: ['m7g.large', 'm7i.large', 'c6a.large'] });
    expect(requirementsOf(byType, AMD64)).toContain('instance-type In m7i.large,c6a.large');
    expect(requirementsOf(byType, ARM64)).toContain('instance-type In m7g.large');
    const byFamily = newPool({ architectures: BOTH, instanceFamilies: ['i4i', 'i4g'] });
    expect(requirementsOf(byFamily, ARM64)).toContain('instance-family In i4g');
    expect(requirementsOf(byFamily, ARM64).join()).not.toContain('category');
  });

  test('take inclusive bounds on vCPUs in operators that every version has', () => {
    expect(requirementsOf(newPool({ minVcpus: 4, maxVcpus: 16 }))).toEqual(
      expect.arrayContaining(['instance-cpu Gt 3', 'instance-cpu Lt 17']),
    );
  });

  test.each([
    [{ instanceFamilies: ['t3', 'm7g'] }, [['burstable'], ['arm64']]],
    [{ instanceCategories: ['t', 'm'] }, [['burstable'], ['arm64', 'burstable']]],
    [{ burstable: true }, [['burstable'], ['arm64', 'burstable']]],
    [{ instanceCategories: ['t', 'm'], burstable: false }, [[], ['arm64']]],
    [{ burstable: true, traitTaints: { burstable: false, arm64: false } }, [[], []]],
  ])('with %j have the burstable taint where such a type may be launched', (props, expected) => {
    const pool = newPool({ architectures: BOTH, ...props });
    expect(BOTH.map((each) => taintKeysOf(pool, each))).toEqual(expected);
  });

  test('keep out burstable and GPU types when a token names the types, since they lack those taints', () => {
    const { stack, addPool } = withKarpenter();
    const pool = addPool({ instanceTypes: new TerraformVariable(stack, 'types', {}).listValue });
    expect(requirementsOf(pool)).toEqual(
      expect.arrayContaining(['instance-category NotIn t', 'instance-gpu-manufacturer DoesNotExist']),
    );
    expect(taintKeysOf(pool)).toEqual([]);
  });

  test.each(['instanceTypes', 'instanceFamilies', 'instanceCategories'])(
    'are not refused for a type that a token in %s may never name',
    (prop) => {
      const { stack, addPool } = withKarpenter();
      const pool = addPool({ architectures: BOTH, [prop]: new TerraformVariable(stack, 'names', {}).listValue });
      expect(pool.nodePoolNames).toEqual(['apps-amd64', 'apps-arm64']);
    },
  );

  test.each([
    { accelerator: Accelerator.NVIDIA },
    { instanceTypes: ['g5.xlarge'] },
    { instanceCategories: ['g', 'p'] },
    { requirements: [{ key: instance('gpu-name'), operator: 'In', values: ['l40s'] }] },
  ])('with %j have the GPU taint and label, and launch only GPUs', (props) => {
    const pool = newPool(props);
    const { metadata, spec } = nodePoolOf(pool).template;
    expect(spec.taints).toEqual([{ key: 'nvidia.com/gpu', value: 'true', effect: 'NoSchedule' }]);
    expect(metadata.labels['nvidia.com/gpu.present']).toBe('true');
    expect(requirementsOf(pool)).toContain('instance-gpu-manufacturer In nvidia');
  });

  test('for Neuron have its taint, and a taint of your own with that key takes its place', () => {
    expect(taintKeysOf(newPool({ instanceFamilies: ['inf2'] }))).toEqual(['aws.amazon.com/neuron']);
    const taints = [{ key: 'aws.amazon.com/neuron', effect: TaintEffect.PREFER_NO_SCHEDULE }];
    expect(nodePoolOf(newPool({ instanceFamilies: ['inf2'], taints })).template.spec.taints).toEqual(taints);
  });

  test('list start-up taints apart, and leave out an empty value', () => {
    const taints = [{ key: 'db', value: '', effect: TaintEffect.NO_EXECUTE }];
    const { spec } = nodePoolOf(newPool({ taints, startupTaints: [StartupTaint.EBS_CSI] })).template;
    expect(spec.taints).toStrictEqual([{ key: 'db', effect: 'NoExecute' }]);
    expect(spec.startupTaints).toEqual([StartupTaint.EBS_CSI]);
  });

  test('carry limits, disruption and expiry, and always consolidateAfter', () => {
    const budgets = [{ nodes: '0', schedule: '0 9 * * mon-fri', duration: '8h' }];
    const pool = newPool({
      limits: { cpu: '64' },
      disruption: { budgets },
      expireAfter: 'Never',
      terminationGracePeriod: '1h',
    });
    expect(nodePoolOf(pool)).toMatchObject({
      limits: { cpu: '64' },
      disruption: { consolidateAfter: '1m', budgets },
      template: { spec: { expireAfter: 'Never', terminationGracePeriod: '1h' } },
    });
  });

  test('may launch a family that is newer than the table, and the report says so', () => {
    const pool = newPool({ architectures: [ARM64], instanceFamilies: ['m99g'] });
    expect(requirementsOf(pool, ARM64)).toContain('instance-family In m99g');
    expect(pool.cluster.check().toMarkdown()).toContain('m99g by name alone');
  });
});

describe('the EC2NodeClass', () => {
  test.each([
    [OsFamily.AL2023, undefined, 'al2023@latest'],
    [OsFamily.AL2023, 'v20251209', 'al2023@v20251209'],
    [OsFamily.AL2023, '1.35.0-20251209', 'al2023@v20251209'],
    [OsFamily.BOTTLEROCKET, '1.51.0-47438798', 'bottlerocket@v1.51.0'],
  ])('for %s at %s has the alias %s', (family, release, alias) => {
    const spec = nodeClassOf(newPool({ images: [MachineImage.eksOptimized(family, { release })] }));
    expect(spec.amiSelectorTerms).toEqual([{ alias }]);
  });

  test('lists custom images by id, and the plan checks the architecture of each', () => {
    const pool = newPool({ architectures: BOTH, images: BOTH.map((each) => custom(each, OsFamily.UBUNTU)) });
    expect(nodeClassOf(pool)).toMatchObject({
      amiFamily: 'AL2',
      amiSelectorTerms: [{ id: 'ami-aaaa0000' }, { id: 'ami-bbbb0000' }],
    });
    const { lifecycle, values } = argumentsOf(pool.release);
    expect(lifecycle.precondition.map(({ condition }: any) => /== "(\w+)"/.exec(condition)![1])).toEqual([
      'x86_64',
      'arm64',
    ]);
    expect(values[0]).toMatch(/"deviceName" = \(data\.aws_ami\.\w+\.root_device_name\)/);
  });

  test("sizes Bottlerocket's data disk and not its system disk, and encrypts both", () => {
    const spec = nodeClassOf(newPool({ images: [MachineImage.eksOptimized(OsFamily.BOTTLEROCKET)], diskSizeGib: 200 }));
    expect(spec.blockDeviceMappings).toMatchObject([
      { deviceName: '/dev/xvda', ebs: { volumeSize: '4Gi', encrypted: true } },
      { deviceName: '/dev/xvdb', rootVolume: true, ebs: { volumeSize: '200Gi', encrypted: true } },
    ]);
  });

  test("holds maxPods and the kubelet's settings in the CRD's spelling, and no user data for them", () => {
    const kubelet = { imageGcHighThresholdPercent: 90, clusterDns: ['169.254.20.10'], cpuCfsQuota: false };
    const spec = nodeClassOf(newPool({ instanceTypes: ['m7i.xlarge'], maxPods: 50, kubelet }));
    expect(spec.kubelet).toEqual({
      maxPods: 50,
      imageGCHighThresholdPercent: 90,
      clusterDNS: ['169.254.20.10'],
      cpuCFSQuota: false,
    });
    expect(spec).not.toHaveProperty('userData');
  });

  test('holds your scripts, and leaves the join to Karpenter', () => {
    const { userData } = nodeClassOf(newPool({ scripts: ['#!/bin/bash\necho ready'] }));
    expect(userData).toContain('echo ready');
    expect(userData).not.toContain('apiServerEndpoint');
  });

  test("has the cluster's tags under the pool's, less those that Karpenter reserves", () => {
    const made = newCluster({ tags: { team: 'platform', env: 'prod', 'kubernetes.io/cluster/prod': 'owned' } });
    expect(nodeClassOf(withKarpenter({}, made).addPool({ tags: { team: 'data' } })).tags).toEqual({
      team: 'data',
      env: 'prod',
    });
  });
});

describe('the escape hatch', () => {
  test('merges maps, replaces lists, and drops the role for an instance profile', () => {
    const subnetSelectorTerms = [{ tags: { tier: 'private' } }];
    const pool = newPool({
      nodeClassSpec: {
        subnetSelectorTerms,
        instanceProfile: 'nodes',
        metadataOptions: { httpProtocolIPv6: 'enabled' },
      },
      nodePoolSpec: { template: { metadata: { annotations: { owner: 'data' } } } },
    });
    const metadataOptions = { httpProtocolIPv6: 'enabled', httpTokens: 'required' };
    expect(nodeClassOf(pool)).toMatchObject({ subnetSelectorTerms, instanceProfile: 'nodes', metadataOptions });
    expect(nodeClassOf(pool)).not.toHaveProperty('role');
    expect(Object.keys(nodePoolOf(pool).template.metadata)).toEqual(['labels', 'annotations']);
  });

  test('allows reserved capacity once reservations are selected', () => {
    const pool = newPool({ nodeClassSpec: { capacityReservationSelectorTerms: [{ id: 'cr-0a' }] } });
    expect(requirementsOf(pool)).toContain('capacity-type In reserved,on-demand');
  });

  test('makes a static pool, which has no weight', () => {
    const values = { settings: { featureGates: { staticCapacity: true } } };
    const spec = nodePoolOf(newPool({ architectures: BOTH, nodePoolSpec: { replicas: 2 } }, { values }), ARM64);
    expect([spec.replicas, spec.weight]).toEqual([2, undefined]);
  });

  test('passes a field that it does not know only to a newer Karpenter', () => {
    const props = { nodeClassSpec: { future: true } };
    expect(() => newPool(props)).toThrow('nodeClassSpec.future is not a known');
    expect(nodeClassOf(newPool(props, { chartVersion: '1.15.0' })).future).toBe(true);
  });
});

test('a pool waits for what it depends on', () => {
  const { stack, addPool } = withKarpenter();
  const route = new DataResource(stack, 'Route');
  expect(waitsFor(addPool({ dependsOn: [route] }).release, route)).toBe(true);
  expect(() => addPool({ dependsOn: ['route'] }, 'Other')).toThrow('dependsOn[0]');
});
