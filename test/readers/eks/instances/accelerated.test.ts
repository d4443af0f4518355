import { hostSetupInSettings } from '../../../../lib/readers/eks/node-groups/host-setup';
import { readNodeGroup } from '../../../../lib/readers/eks/node-groups/node-group';
import { readUserData } from '../../../../lib/readers/eks/node-groups/user-data';
import { IpFamily, PodAddressing } from '../../../../lib/readers/eks/pod-network';
import { UNKNOWN } from '../../../../lib/util/unknown';
import { asks, deployment, NOWHERE } from '../../../constructs/cluster/fit/support';
import { checked, clusterConfig, state, taint } from '../../node-sources/support';

const EFA = 'vpc.amazonaws.com/efa';
const efa = (card: number, type = 'efa-only') => ({ network_card_index: card, interface_type: type });

function read(launchTemplate?: any, group: object = {}, userData = '') {
  const { templates, findings = [] } = readNodeGroup(
    { instance_types: ['p4d.24xlarge'], ami_type: 'AL2023_x86_64_NVIDIA', launch_template: {}, ...group },
    {
      ...readUserData(userData),
      launchTemplate,
      podNetworks: [{ ipFamily: IpFamily.IPV4, podAddressing: PodAddressing.SECONDARY_IPS }],
    },
  );
  const [{ allocatable, capacity }] = templates[0].nodes.types;
  return { ...allocatable!, pods: capacity.pods, codes: findings.map(({ severity, code }) => `${severity} ${code}`) };
}

test.each([
  ['no interfaces', {}, 0],
  ['plain and EFA interfaces', { network_interfaces: [efa(0, 'interface'), efa(0), efa(1, 'efa')] }, 2],
  ['an interface of an unknown type', { network_interfaces: [efa(0, UNKNOWN)] }, undefined],
  ['an interface that exists already', { network_interfaces: [{ network_interface_id: 'eni-1' }] }, undefined],
  ['a dynamic block', { dynamic: { network_interfaces: { content: efa(0, 'efa') } } }, undefined],
  ['a template that is in no file', undefined, undefined],
])('the EFA devices of a node with %s', (_, template, devices) => {
  expect(read(template).most[EFA]).toBe(devices);
});

test('an efa-only interface takes pod slots only on the first card', () => {
  const slots = (card: number) =>
    read({ network_interfaces: [efa(0, 'interface'), efa(card)] }, { instance_types: ['p5.48xlarge'] }).pods;
  expect([slots(0), slots(1)]).toEqual([51, 100]);
});

test.each([
  [['p4d.24xlarge'], []],
  [['p4d.24xlarge', 'g5.48xlarge'], ['warning launch-refused']],
  [['g5.48xlarge'], ['error launch-refused']],
])('two EFA interfaces on %j give %j', (instance_types, codes) => {
  expect(read({ network_interfaces: [efa(0, 'efa'), efa(1)] }, { instance_types }).codes).toEqual(codes);
});

test('a Capacity Block needs its market, its id and its type in the template', () => {
  const whole = {
    instance_market_options: { market_type: 'capacity-block' },
    capacity_reservation_specification: { capacity_reservation_target: { capacity_reservation_id: UNKNOWN } },
    instance_type: 'p4d.24xlarge',
  };
  const codesOf = (template?: object) => read(template, { capacity_type: 'CAPACITY_BLOCK', instance_types: [] }).codes;

  expect([codesOf(whole), codesOf(undefined)]).toEqual([[], []]);
  for (const name of Object.keys(whole)) {
    expect(codesOf({ ...whole, [name]: null })).toEqual(['error launch-refused']);
  }
});

describe('local disks', () => {
  const config = (strategy: string) =>
    `apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec: { instance: { localStorage: { strategy: ${strategy} } } }\n`;

  test.each([
    ['RAID0', config('RAID0'), true, true],
    ['a later NodeConfig that only mounts them', `${config('RAID0')}---\n${config('Mount')}`, false, false],
    ["AL2's flag", '#!/bin/bash\n/etc/eks/bootstrap.sh prod --local-disks raid0\n', true, false],
    ['a script', '#!/bin/bash\n/bin/setup-local-disks raid0\n', true, false],
    ['a comment', '#!/bin/bash\n# setup-local-disks raid0\n', false, false],
  ])('%s', (_, userData, isArray, isBounded) => {
    const { most, expected } = read({}, {}, userData);
    const likely = expected!['ephemeral-storage'] ?? most['ephemeral-storage'];
    expect([likely > 7e12, most['ephemeral-storage'] !== UNKNOWN]).toEqual([isArray, isBounded]);
  });

  test.each([
    ['bind', true, true],
    ['bind --dirs /var/lib/containerd', false, false],
    ['bind --dirs /var/lib/kubelet', true, true],
    ['init --disks /dev/nvme1n1;bind', true, false],
  ])("Bottlerocket's %s", (text, usesLocalDisks, isUnderstood) => {
    const commands = text.split(';').map((each) => ['apiclient', 'ephemeral-storage', ...each.split(' ')]);
    expect(hostSetupInSettings({ 'bootstrap-commands': { disks: { commands } } })).toMatchObject({
      usesLocalDisks,
      understood: isUnderstood ? ['bootstrap-commands'] : [],
    });
  });
});

test("the public blueprint's release serves its pool only with the toleration and the label", () => {
  const codesOf = (values: object, labels: object) => {
    const { values: stored, ...rest } = JSON.parse(
      state({
        system: {},
        gpus: {
          instance_types: ['p5.48xlarge'],
          ami_type: 'BOTTLEROCKET_x86_64_NVIDIA',
          labels,
          taint: [{ key: 'nvidia.com/gpu', value: 'true', effect: 'NO_SCHEDULE' }],
          launch_template: [{ id: 'lt-1' }],
        },
      }),
    );
    const chart = 'aws-efa-k8s-device-plugin';
    const release = { name: chart, chart, repository: 'https://aws.github.io/eks-charts', version: 'v0.5.30' };
    const more = {
      aws_launch_template: { id: 'lt-1', network_interfaces: [efa(0, 'efa'), efa(1)] },
      helm_release: { ...release, namespace: 'kube-system', values: [JSON.stringify(values)] },
    };
    for (const [type, args] of Object.entries(more)) {
      stored.root_module.resources.push({ address: `${type}.efa`, mode: 'managed', type, name: 'efa', values: args });
    }
    const app = deployment('app', 1, { tolerations: [{ operator: 'Exists' }], ...asks({ [EFA]: 2 }) });
    return checked({ 'state.json': JSON.stringify({ ...rest, values: stored }), 'app.yaml': [app] }).codes;
  };
  const nodeSelector = { 'vpc.amazonaws.com/efa.present': 'true' };
  const tolerations = [{ key: 'nvidia.com/gpu', operator: 'Exists', effect: 'NoSchedule' }];

  expect(codesOf({ nodeSelector, tolerations }, nodeSelector)).toEqual([]);
  expect(codesOf({ nodeSelector }, nodeSelector)).toEqual(expect.arrayContaining(NOWHERE));
  expect(codesOf({ nodeSelector, tolerations }, {})).toEqual(expect.arrayContaining(NOWHERE));
});

describe("eksctl's groups", () => {
  const codesOf = (group: object, spec: object) =>
    checked([
      clusterConfig([{ name: 'system' }, { name: 'hpc', instanceType: 'c6in.32xlarge', ...group }]),
      deployment('app', 1, { tolerations: [{ operator: 'Exists' }], ...spec }),
    ]).codes;

  test('efaEnabled gives every interface, and a plugin that tolerates few taints', () => {
    expect(codesOf({ efaEnabled: true }, asks({ [EFA]: 2 }))).toEqual([]);
    expect(codesOf({ efaEnabled: true }, asks({ [EFA]: 3 }))).toEqual(NOWHERE);
    expect(codesOf({}, asks({ [EFA]: 1 }))).toEqual(NOWHERE);
    expect(codesOf({ efaEnabled: true, taints: [taint('team')] }, asks({ [EFA]: 1 }))).not.toEqual([]);
  });

  test('a Capacity Block labels the nodes', () => {
    const inBlock = { nodeSelector: { 'eks.amazonaws.com/capacityType': 'CAPACITY_BLOCK' } };
    expect(codesOf({ instanceMarketOptions: { marketType: 'capacity-block' } }, inBlock)).toEqual([]);
    expect(codesOf({}, inBlock)).toEqual(NOWHERE);
  });
});
