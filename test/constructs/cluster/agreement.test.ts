/** Whatever fails synth about a cluster is a finding, so synth, the report and the assertions agree. */
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { Testing } from 'cdktf';
import {
  AccessEntry,
  CertManager,
  ExistingCluster,
  ExistingWorkloads,
  Karpenter,
  PodIdentity,
  SchedulingAssertions,
} from 'cdktf-schedulable';
import { fileOf, manifest } from '../../readers/manifests/support';
import { describedCluster, taint } from '../../support/clusters';
import { newApp, newStack } from '../../support/synth';
import { newCluster } from '../eks/clusters';

const ROLE = 'arn:aws:iam::111122223333:role/nodes';

const BROKEN: Record<string, [code: string, build: () => ReturnType<typeof newCluster>]> = {
  'a pod identity without the agent': [
    'pod-identity-agent-missing',
    () => {
      const setUp = newCluster({ podIdentityAgent: false });
      new Karpenter(setUp.stack, 'Karpenter', { cluster: setUp.cluster });
      return setUp;
    },
  ],
  'a cluster that nobody can log in to': ['access-misconfigured', () => newCluster({ creatorIsAdmin: false })],
  "an access entry for the nodes' role": [
    'access-misconfigured',
    () => {
      const setUp = newCluster({ systemPool: { nodeRoleArn: ROLE } });
      new AccessEntry(setUp.stack, 'Entry', {
        cluster: setUp.cluster,
        principalArn: ROLE,
        policies: [{ policyName: 'AmazonEKSViewPolicy' }],
      });
      return setUp;
    },
  ],
  'an identity that Helm cannot repeat': [
    'access-misconfigured',
    () => {
      const setUp = newCluster();
      (setUp.stack.allProviders()[0] as AwsProvider).assumeRole = [{ roleArn: ROLE, externalId: 'x' }];
      new CertManager(setUp.stack, 'Certs', { cluster: setUp.cluster });
      return setUp;
    },
  ],
  'what a constructor left behind': [
    'incomplete-construct',
    () => {
      const setUp = newCluster();
      expect(
        () => new Karpenter(setUp.stack, 'Karpenter', { cluster: setUp.cluster, values: { tolerations: 'all' } }),
      ).toThrow('a list');
      return setUp;
    },
  ],
};

test.each(Object.keys(BROKEN))('%s is one error everywhere, until it is acknowledged', (name) => {
  const [code, build] = BROKEN[name];
  const { app, cluster } = build();
  const assert = SchedulingAssertions.of(cluster);
  expect(cluster.check().findings).toMatchObject([{ code, severity: 'error', fix: expect.any(String) }]);
  for (const fails of [() => app.synth(), () => assert.hasNoFindings(), () => assert.allSchedulable()]) {
    expect(fails).toThrow(`] ${code}: `);
  }
  cluster.acknowledge(app, { code, reason: 'Handled elsewhere.' });
  assert.allSchedulable();
  app.synth();
});

test('a stack that has only a pod identity fails too', () => {
  const { app, cluster } = newCluster({ podIdentityAgent: false });
  const team = newStack(app, 'team');
  new AwsProvider(team, 'aws');
  new PodIdentity(team, 'Identity', { cluster, namespace: 'shop', serviceAccount: 'api', roleArn: ROLE });
  expect(() => Testing.synth(team, true)).toThrow('[team/Identity] pod-identity-agent-missing');
});

describe('however many findings there are', () => {
  const pods = (length: number, specOf: (index: number) => object) =>
    fileOf(Array.from({ length }, (_, index) => manifest('Deployment', `app-${index}`, specOf(index))));
  const sizeOfError = (fails: () => void) => {
    try {
      fails();
    } catch (error) {
      expect((error as Error).message).toContain('unschedulable');
      return Buffer.byteLength((error as Error).message);
    }
    throw new Error('It did not fail.');
  };

  test.each([
    ['one cause', () => ({})],
    ['a cause each', (index: number) => ({ nodeSelector: { team: `t${index}` } })],
  ])('with %s, the errors of synth and of an assertion stay under 10 KB', (_, specOf) => {
    const app = newApp();
    const { stack, cluster, pool } = describedCluster({}, newStack(app));
    pool('Db', { taints: [taint('db')] });
    new ExistingWorkloads(stack, 'Pods', { cluster, manifests: [pods(200, specOf)] });
    expect(sizeOfError(() => app.synth())).toBeLessThan(10_000);
    expect(sizeOfError(() => SchedulingAssertions.of(cluster).hasNoFindings())).toBeLessThan(10_000);
    expect(cluster.check().errors).toHaveLength(200);
  });

  test('the error stays under 10 KB with many clusters in one stack', () => {
    const stack = newStack();
    const manifests = [pods(3, (index) => ({ nodeSelector: { team: `t${index}` } }))];
    for (let index = 0; index < 80; index++) {
      const cluster = new ExistingCluster(stack, `Cluster${index}`, { allPoolsDeclared: true });
      new ExistingWorkloads(stack, `Pods${index}`, { cluster, manifests });
    }
    expect(sizeOfError(() => Testing.synth(stack, true))).toBeLessThan(10_000);
    expect(() => Testing.synth(stack, true)).toThrow(/These clusters fail too.*Cluster12, .* and 56 more/);
  });

  test('warnings with one cause are printed once', () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const app = newApp();
    const { stack, cluster } = describedCluster({ allPoolsDeclared: false }, newStack(app));
    new ExistingWorkloads(stack, 'Pods', { cluster, manifests: [pods(50, () => ({}))] });
    app.synth();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('The same holds for 49 more')]]);
    warn.mockRestore();
  });
});
