import { podFields } from '../../../../lib/cli/describe-chart/details/extract';
import { podsIn } from '../../../../lib/cli/describe-chart/rendering/pods';
import { objectsIn } from '../../../../lib/cli/describe-chart/rendering/renderer';

const NODE_PLUGIN = `
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: node }
spec:
  template:
    metadata:
      labels: { app: node, config-checksum: 0a1b, release-date: '2026-01-01' }
    spec:
      containers:
        - name: plugin
          env: [{ name: TOKEN, value: secret }]
          resources: { requests: { cpu: 10m }, limits: }
          ports: [{ containerPort: 9808 }, { name: dns, containerPort: 53, hostPort: 53, protocol: UDP }]
      volumes:
        - { name: socket, hostPath: { path: /var/lib/kubelet/plugins/disk.csi.example.com/ } }
`;

function fieldsOf(mayUseHostNetwork: boolean): any {
  const objects = objectsIn(NODE_PLUGIN, { podSites: [], writesOne: () => false }).objects;
  return podFields(objects, podsIn([...objects.values()][0])[0], mayUseHostNetwork);
}

test("a pod's details hold only what the check reads, and no label that changes by itself", () => {
  expect(fieldsOf(false)).toEqual({
    labels: { app: 'node' },
    containers: {
      plugin: { resources: { requests: { cpu: '10m' } }, ports: { dns: { hostPort: 53, protocol: 'UDP' } } },
    },
    csiDriver: 'disk.csi.example.com',
  });
});

test("a container's own ports are kept if the pod can be put on the host network", () => {
  expect(fieldsOf(true).containers.plugin.ports['#1']).toEqual({ containerPort: 9808 });
});
