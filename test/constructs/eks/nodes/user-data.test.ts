import { MachineImage, OsFamily } from 'cdktf-schedulable';
import { customImage, newCluster } from './support';
import { userDataText } from '../../../../lib/constructs/eks/nodes/user-data/user-data';
import { argumentsOf } from '../../../support/synth';

const { AL2, AL2023, BOTTLEROCKET, UBUNTU } = OsFamily;

const poolOf = (family: OsFamily, props: any = {}) =>
  newCluster({ kubernetesVersion: '1.32' }).pool({ image: customImage(family), ...props });
const bash = (line: string) => ({ scripts: [`#!/bin/bash\n${line}\n`] });

describe('field report pinned-ami-without-bootstrap', () => {
  test.each([
    [AL2023, 'apiServerEndpoint'],
    [BOTTLEROCKET, 'settings.kubernetes.api-server'],
    [AL2, '--apiserver-endpoint'],
    [UBUNTU, '--apiserver-endpoint'],
  ])('an image id of %s gets user data that joins, with no other option set', (family, setting) => {
    expect(argumentsOf(poolOf(family).launchTemplate).user_data).toContain(setting);
  });

  test.each([AL2023, BOTTLEROCKET, AL2])("EKS's %s has neither an image id nor user data", (family) => {
    const template = argumentsOf(poolOf(family, { image: MachineImage.eksOptimized(family) }).launchTemplate);
    expect([template.image_id, template.user_data]).toEqual([undefined, undefined]);
  });
});

test.each([
  '/etc/eks/bootstrap.sh prod',
  '  sudo -E /etc/eks/bootstrap.sh prod',
  'cd / && USE_MAX_PODS=false "/etc/eks/bootstrap.sh" prod',
  'if true; then /bin/bash -x /etc/eks/bootstrap.sh prod; fi',
])('field report al2023-with-bootstrap-script: `%s` is refused', (line) => {
  expect(() => poolOf(AL2023, bash(line))).toThrow(
    'scripts[0] calls /etc/eks/bootstrap.sh, which AL2023 does not have',
  );
});

test.each([
  '# /etc/eks/bootstrap.sh is gone',
  'true # was: a; /etc/eks/bootstrap.sh prod',
  "sed -i 's/a/b/' /etc/eks/bootstrap.sh",
  'echo nodeadm init',
  'nodeadm config check',
  `${'a=b '.repeat(2000)}true`,
])('%#: a script that calls no bootstrap is accepted', (line) => {
  expect(argumentsOf(poolOf(AL2023, bash(line)).launchTemplate).user_data).toContain(line);
});

test.each([
  [AL2, bash('/usr/bin/nodeadm init'), 'which AL2 does not have'],
  [AL2023, bash('nodeadm init'), 'would then run twice'],
  [UBUNTU, bash('/etc/eks/bootstrap.sh prod'), 'would then run twice'],
  [BOTTLEROCKET, bash('true'), 'which takes bottlerocketSettings'],
  [AL2, { kubeletConfig: { a: 1 } }, 'which takes scripts, kubeletFlags'],
  [AL2023, { bottlerocketSettings: { motd: 'a' } }, 'bottlerocketSettings cannot be used'],
  [AL2023, { scripts: ['echo hello'] }, 'must begin with a line such as #!/bin/bash'],
  [AL2023, { scripts: ['#!/bin/bash\r\ntrue\r\n'] }, 'Unix line endings'],
  [AL2023, bash('\ud800'), 'half of a surrogate pair'],
  [AL2023, bash('x'.repeat(16_384)), 'EC2 takes 16384'],
  [AL2023, { kubeletFlags: ['--v 2'] }, 'no space, quote or backslash'],
  [AL2, { kubeletFlags: ["--a=b'c"] }, 'no space, quote or backslash'],
  [AL2023, { kubeletFlags: ['--register-with-taints=a:NoSchedule'] }, "Use the pool's taints or startupTaints"],
  [AL2023, { kubeletConfig: { maxPods: 110 } }, "Use the pool's maxPods"],
  [BOTTLEROCKET, { bottlerocketSettings: { kubernetes: { 'node-labels': {} } } }, "Use the pool's labels"],
  [BOTTLEROCKET, { bottlerocketSettings: { kubernetes: 'a' } }, 'kubernetes must be a map'],
  [BOTTLEROCKET, { bottlerocketSettings: { settings: {} } }, 'up one level'],
  [BOTTLEROCKET, { bottlerocketSettings: { a: [{ b: null }] } }, 'TOML cannot hold'],
])('%#: on %s, bad user data is refused', (family, props, message) => {
  expect(() => poolOf(family, props)).toThrow(message);
});

test('a list of scripts that synth cannot count is refused', () => {
  const cluster = newCluster();
  expect(() => cluster.pool({ scripts: cluster.variable(['#!/bin/sh']) })).toThrow('scripts must be spelled out');
});

test("Bottlerocket's settings avoid the forms of TOML that EKS cannot merge", () => {
  const bottlerocketSettings = { motd: 'a "b"', kernel: { sysctl: { 'vm.swappiness': '0' } } };
  expect(userDataText(BOTTLEROCKET, { bottlerocketSettings, maxPods: 20 })).toBe(
    'settings.motd = "a \\u0022b\\u0022"\n' +
      'settings.kernel.sysctl."vm.swappiness" = "0"\n' +
      'settings.kubernetes.max-pods = 20\n',
  );
});
