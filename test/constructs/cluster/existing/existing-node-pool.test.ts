import { TerraformVariable } from 'cdktf';
import { Architecture, ExistingCluster, ExistingNodePool, ExistingWorkloads } from 'cdktf-schedulable';
import { fileOf } from '../../../readers/manifests/support';
import { codesOf, modelOf, newStack } from '../../../support/synth';
import { adoptedCluster } from '../../eks/clusters';
import { okeStack } from '../../oke/support';
import { asks, avoids, deployment, NOWHERE, SHORT, term, ZONE } from '../fit/support';

const { AMD64 } = Architecture;
const allocatable = { cpu: '4', memory: '8Gi' };

function plain() {
  const stack = newStack();
  return { stack, cluster: new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true }) };
}

const eks = () => adoptedCluster({ allPoolsDeclared: true });
const oke = () => okeStack({ allPoolsDeclared: true });

function poolIn({ stack, cluster }: any, props: object): ExistingNodePool {
  return new ExistingNodePool(stack, 'Nodes', { cluster, architecture: AMD64, size: 3, ...props });
}

function codesWith(made: any, props: object, ...objects: object[]): string[] {
  poolIn(made, props);
  new ExistingWorkloads(made.stack, 'Pods', { cluster: made.cluster, manifests: [fileOf(objects)] });
  return codesOf(made.cluster);
}

test.each([
  [{ allocatable }, { cpu: '4' }, 3, []],
  [{ allocatable }, { cpu: '4001m' }, 1, NOWHERE],
  [{ allocatable }, { memory: '5Gi' }, 4, SHORT],
  [{ allocatable }, { 'ephemeral-storage': '1Ti' }, 1, []],
  [{ allocatable }, { 'nvidia.com/gpu': 1 }, 1, NOWHERE],
  [{ allocatable: { ...allocatable, 'nvidia.com/gpu': '1' } }, { 'nvidia.com/gpu': 1 }, 3, []],
  [{ allocatable: { pods: '2', 'attachable-volumes-aws-ebs': '25' } }, {}, 7, SHORT],
  [{}, { cpu: '64' }, 9, []],
])('three nodes with %j, and pods that request %j: %d', (props, requests, replicas, codes) => {
  expect(codesWith(plain(), props, deployment('web', replicas, asks(requests)))).toEqual(codes);
});

test('allocatable wins over the instance type, which gives the rest', () => {
  const props = { instanceTypes: ['m5.xlarge'], allocatable: { cpu: '1' } };
  const codes = (requests: object) => codesWith(eks(), props, deployment('web', 1, asks(requests)));
  expect([{ cpu: '2' }, { memory: '17Gi' }, { cpu: '500m', memory: '12Gi' }].map(codes)).toEqual([
    NOWHERE,
    NOWHERE,
    [],
  ]);
});

test('a fixed OCI shape gives its size, and a type is a label', () => {
  const codes = (spec: object) => codesWith(oke(), { instanceTypes: ['VM.Standard2.2'] }, deployment('web', 1, spec));
  const on = (type: string) => ({ nodeSelector: { 'node.kubernetes.io/instance-type': type } });
  const specs = [asks({ cpu: '3' }), asks({ cpu: '5' }), on('VM.Standard2.2'), on('VM.Standard2.4')];
  expect(specs.map(codes)).toEqual([[], NOWHERE, [], NOWHERE]);
});

test.each([plain, eks])('zones bound selectors and anti-affinity', (make) => {
  const codes = (replicas: number, spec: object) =>
    codesWith(make(), { zones: ['a', 'b'] }, deployment('web', replicas, spec));
  expect(['b', 'c'].map((zone) => codes(1, { nodeSelector: { [ZONE]: zone } }))).toEqual([[], NOWHERE]);
  expect([2, 3].map((replicas) => codes(replicas, avoids(term('web', ZONE))))).toEqual([[], SHORT]);
});

test.each([
  [{ autoscaled: true }, []],
  [{ autoscaled: true, maxSize: 4 }, SHORT],
  [{ maxSize: 5 }, []],
  [{ autoscaled: false }, SHORT],
])('an autoscaler grows a pool with %j', (props, codes) => {
  const objects = [deployment('web', 5, asks({ cpu: '3' })), deployment('cluster-autoscaler', 1)];
  expect(codesWith(plain(), { allocatable, ...props }, ...objects)).toEqual(codes);
});

test('tokens are not judged', () => {
  const made = eks();
  const { stringValue, listValue } = new TerraformVariable(made.stack, 'any', {});
  const pool = poolIn(made, { instanceTypes: listValue, zones: listValue, allocatable: { cpu: stringValue } });
  expect(modelOf(pool).templates[0].nodes.types).toHaveLength(1);
  const web = deployment('web', 3, { ...asks({ cpu: '64' }), ...avoids(term('web', ZONE)) });
  new ExistingWorkloads(made.stack, 'Pods', { cluster: made.cluster, manifests: [fileOf([web])] });
  expect(codesOf(made.cluster).filter((code) => code.startsWith('error'))).toEqual([]);
});

test.each([
  [plain, { instanceTypes: ['m5.large'] }, /knows the types of EKS and OKE clusters only. Give allocatable/],
  [eks, { instanceTypes: [] }, /instanceTypes has 0 entries/],
  [eks, { instanceTypes: ['m5large'] }, /"m5large", which is not valid: give an EC2 family and a size/],
  [eks, { instanceTypes: ['m7g.large'] }, /m7g.large, which is arm64, but architecture is amd64/],
  [oke, { instanceTypes: ['m5.large'] }, /spell it as OCI does/],
  [oke, { instanceTypes: ['VM.Standard.E5.Flex'] }, /does not give its size. Add allocatable/],
  [plain, { allocatable: {} }, /allocatable is empty/],
  [plain, { allocatable: { memory: '8GB' } }, /"8GB", which is not valid: give a quantity/],
  [plain, { allocatable: { cpus: '8' } }, /must be cpu, memory.*"cpus"/],
  [plain, { allocatable: { pods: 'many' } }, /a whole number as a string/],
  [plain, { allocatable: { pods: '20' }, maxPods: 20 }, /Give only one/],
  [plain, { zones: ['a', 'a'] }, /zones has a twice/],
  [plain, { zones: ['Uocm:PHX-AD-1'] }, /"Uocm:PHX-AD-1", which is not valid/],
  [plain, { zones: ['a', 'b'], labels: { [ZONE]: 'a' } }, /on every node, but zones is.*Remove the label/],
  [plain, { autoscaled: false, maxSize: 5 }, /nothing would grow the pool/],
])('refuses bad input, case %#', (make, props, message) => {
  expect(() => poolIn(make(), props)).toThrow(new RegExp(`^\\[prod/Nodes\\] .*${message.source}`));
});
