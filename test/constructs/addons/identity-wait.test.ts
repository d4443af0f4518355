import { CertManager, EksAddon, ExternalDns } from 'cdktf-schedulable';
import { argumentsOf, waitsFor } from '../../support/synth';
import { adoptedCluster, awsStack, newCluster } from '../eks/clusters';

const podIdentity = { serviceAccount: 'cert-manager', policyArns: ['arn:aws:iam::111122223333:policy/Dns'] };

describe.each([
  ['an EKS add-on', (stack, cluster) => new EksAddon(stack, 'It', { cluster, addonName: 'aws-ebs-csi-driver' })],
  ['a chart', (stack, cluster) => new CertManager(stack, 'It', { cluster, podIdentity })],
  ['a chart for AWS', (stack, cluster) => new ExternalDns(stack, 'It', { cluster, hostedZoneIds: ['Z0123456789'] })],
])('the pod identity of %s', (_kind, create) => {
  function install({ stack, cluster }) {
    const addon: any = create(stack, cluster);
    const identity = addon.node.findChild('PodIdentity');
    const pause = identity.node.tryFindChild('Propagation');
    return { installed: addon.release ?? addon.resource, association: identity.association, pause };
  }

  test('is made while the first nodes start', () => {
    const { stack, cluster } = newCluster();
    const { installed, association } = install({ stack, cluster });
    expect(waitsFor(installed, association)).toBe(true);
    expect(waitsFor(association, cluster.resource)).toBe(true);
    expect(argumentsOf(association).depends_on.filter((each) => !each.startsWith('aws_iam_role_policy'))).toEqual([]);
    expect(waitsFor(installed, cluster.systemPool.nodeGroup)).toBe(true);
  });

  test.each([
    ['where the cluster may be running already', () => newCluster()],
    ['on an adopted cluster', () => adoptedCluster()],
    ['in another stack', (made = newCluster()) => ({ ...made, stack: awsStack(made.app, 'addons') })],
  ])('is given time to take effect %s', (_where, setUp) => {
    const made = setUp();
    const { installed, association, pause } = install(made);
    expect([waitsFor(installed, pause), waitsFor(pause, association)]).toEqual([true, true]);
    expect(argumentsOf(pause).provisioner[0]['local-exec'].command).toMatch(/^sleep 15 /);
  });
});
