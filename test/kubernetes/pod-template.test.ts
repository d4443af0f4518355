import { podTemplateOf } from '../../lib/kubernetes/pod-template';

const template = { metadata: { labels: { app: 'a' } }, spec: { containers: [] } };

test.each([
  ['v1', 'Pod', template, undefined],
  ['v1', 'ReplicationController', { spec: { template, replicas: 2 } }, 2],
  ['apps/v1', 'ReplicaSet', { spec: { template, replicas: 2 } }, 2],
  ['apps/v1', 'Deployment', { spec: { template, replicas: null } }, undefined],
  ['apps/v1', 'StatefulSet', { spec: { template, replicas: 0 } }, 0],
  ['apps/v1', 'DaemonSet', { spec: { template } }, undefined],
  ['batch/v1', 'Job', { spec: { template, parallelism: 3 } }, 3],
  ['batch/v1', 'CronJob', { spec: { jobTemplate: { spec: { template, parallelism: 3 } } } }, 3],
])('the pod spec, labels and replicas of a %s %s are found', (apiVersion, kind, body, replicas) => {
  expect(podTemplateOf({ apiVersion, kind, ...body })).toMatchObject({
    spec: template.spec,
    labels: { app: 'a' },
    replicas,
  });
});

test.each([null, 'text', { kind: 'Service' }, { apiVersion: 'batch.volcano.sh/v1alpha1', kind: 'Job' }])(
  '%j has no pod template',
  (object) => expect(podTemplateOf(object)).toBeUndefined(),
);
