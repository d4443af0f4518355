/** Mistakes from public reports, made in the values of a chart of the catalogue. Each has a healthy twin. */
import { TerraformVariable } from 'cdktf';
import {
  ArgoCd,
  AwsLoadBalancerController,
  CertManager,
  Cilium,
  ClusterAutoscaler,
  EksAddon,
  ExternalSecrets,
  Karpenter,
  Keda,
  KubePrometheusStack,
  MetricsServer,
  NvidiaDevicePlugin,
} from 'cdktf-schedulable';
import { podsOf } from '../../../support/synth';
import { asks, budget, daemonSet, deployment, node, object } from '../../cluster/fit/support';
import { newCluster } from '../../eks/clusters';
import { foundIn, roomyCluster } from '../support';

const on = { enabled: true };
const cpu = (amount: unknown) => ({ resources: { requests: { cpu: amount } } });
const PROMETHEUS = 'kube-prometheus-stack-prometheus';
const GRAFANA = 'kube-prometheus-stack-grafana';

function install(Chart: any, values: object, made: { stack: any; cluster: any } = roomyCluster()) {
  new Chart(made.stack, 'Chart', { cluster: made.cluster, values });
  return made.cluster;
}

describe('a budget that blocks drains', () => {
  const pdb = (shares: object) => ({ podDisruptionBudget: shares });
  const server = (more: object) => ({ server: { ...more, pdb: { ...on, minAvailable: 2 } } });
  const scaled = (minReplicas: number) => server({ replicas: 5, autoscaling: { ...on, minReplicas } });
  const prometheus = (replicas: number) => ({ prometheus: { ...pdb(on), prometheusSpec: { replicas } } });

  test.each<[string, any, object, object]>([
    [
      'metrics-server',
      MetricsServer,
      pdb({ ...on, minAvailable: 1 }),
      { ...pdb({ ...on, minAvailable: 1 }), replicas: 2 },
    ],
    ['cert-manager', CertManager, pdb(on), pdb({ ...on, maxUnavailable: 1 })],
    ['external-secrets', ExternalSecrets, pdb(on), { ...pdb(on), replicaCount: 2 }],
    ['keda-operator', Keda, pdb({ operator: { minAvailable: '50%' } }), pdb({ operator: { maxUnavailable: '50%' } })],
    ['argo-cd-argocd-server', ArgoCd, scaled(2), scaled(3)],
    [PROMETHEUS, KubePrometheusStack, prometheus(1), prometheus(2)],
    ['karpenter', Karpenter, pdb({ maxUnavailable: 0 }), pdb({ maxUnavailable: '50%' })],
    [
      'aws-load-balancer-controller',
      AwsLoadBalancerController,
      pdb({ minAvailable: 2 }),
      { ...pdb({ minAvailable: 2 }), replicaCount: 1 },
    ],
    [
      'cluster-autoscaler-aws-cluster-autoscaler',
      ClusterAutoscaler,
      pdb({ minAvailable: 1, maxUnavailable: null }),
      { podDisruptionBudget: null },
    ],
  ])('of %s is found', (pod, Chart, bad, good) => {
    expect(foundIn(install(Chart, bad, newCluster()))).toEqual([`warning drain-blocked ${pod}`]);
    expect(foundIn(install(Chart, good, newCluster()))).toEqual([]);
  });

  test("is found when your own selects the pods that the chart's does", () => {
    const selector = { matchLabels: { team: 'platform' } };
    const mine = {
      ...budget('all', { selector, maxUnavailable: 1 }),
      metadata: { name: 'all', namespace: 'kube-system' },
    };
    const values = { replicas: 2, ...pdb({ ...on, maxUnavailable: 1 }) };
    const found = (podLabels: object) =>
      foundIn(install(MetricsServer, { ...values, podLabels }, roomyCluster([mine])));
    expect(found({ team: 'platform' })).toEqual(['warning drain-blocked metrics-server']);
    expect(found({ team: 'shop' })).toEqual([]);
  });
});

describe('requests', () => {
  const prometheus = (memory: string) => ({ prometheus: { prometheusSpec: { resources: { limits: { memory } } } } });
  const sidecar = (amount: number) => ({ server: { ...cpu(1), extraContainers: [{ name: 'proxy', ...cpu(amount) }] } });

  test.each<[string, any, object, object]>([
    ['metrics-server', MetricsServer, cpu(5), cpu(2)],
    ['cert-manager-webhook', CertManager, { webhook: cpu('4100m') }, { webhook: cpu('1100m') }],
    [PROMETHEUS, KubePrometheusStack, prometheus('16Gi'), prometheus('6Gi')],
    ['argo-cd-argocd-server', ArgoCd, sidecar(3.5), sidecar(0.5)],
  ])('of %s that exceed every node are an error', (pod, Chart, bad, good) => {
    expect(foundIn(install(Chart, bad))).toEqual([`error unschedulable ${pod}`]);
    expect(foundIn(install(Chart, good))).toEqual([]);
  });

  test('of replicas that together exceed the pool are an error', () => {
    const values = (replicas: number) => ({ ...cpu(3), replicas, updateStrategy: { type: 'Recreate' } });
    expect(foundIn(install(MetricsServer, values(3)))).toEqual(['error insufficient-capacity']);
    expect(foundIn(install(MetricsServer, values(2)))).toEqual([]);
  });

  test("above the chart's default limit are refused, as Kubernetes would", () => {
    expect(() => install(Keda, { resources: { operator: cpu(2).resources } })).toThrow(
      /Chart\] Kubernetes would refuse Deployment keda-operator: .*at most its limit, 1; got 2\. Correct the value at resources\.operator\./,
    );
  });
});

describe('a rollout with no room', () => {
  test.each<[string, object]>([
    ['CPU', cpu(3)],
    ['a host port', { hostNetwork: on }],
  ])('for lack of %s is found', (_, values) => {
    const found = (more: object) => foundIn(install(MetricsServer, { replicas: 2, ...values, ...more }));
    expect(found({})).toEqual(['warning rollout-blocked metrics-server']);
    expect(found({ updateStrategy: { rollingUpdate: { maxUnavailable: 1 } } })).toEqual([]);
  });
});

describe('a claim', () => {
  const storageSpec = { volumeClaimTemplate: { spec: { resources: { requests: { storage: '50Gi' } } } } };
  const onEks = (values: object, configuration?: object) => {
    const made = newCluster({ allWorkloadsDeclared: true });
    if (configuration) {
      new EksAddon(made.stack, 'Ebs', { cluster: made.cluster, addonName: 'aws-ebs-csi-driver', configuration });
    }
    return foundIn(install(KubePrometheusStack, values, made));
  };
  const grafana = (persistence: object) => ({
    grafana: { persistence: { ...on, ...persistence }, deploymentStrategy: { type: 'Recreate' } },
  });

  test.each([
    [PROMETHEUS, { prometheus: { prometheusSpec: { storageSpec } } }],
    [GRAFANA, grafana({})],
    [GRAFANA, grafana({ type: 'sts' })],
  ])('of %s that names no class needs a default one', (pod, values) => {
    expect(onEks(values, {})).toEqual([`error volume-unavailable ${pod}`]);
    expect(onEks(values, { defaultStorageClass: on })).toEqual([]);
  });

  test("needs its class's driver", () => {
    expect(onEks(grafana({ storageClassName: 'gp2' }))).toEqual([`error volume-unavailable ${GRAFANA}`]);
    expect(onEks(grafana({ storageClassName: 'gp2' }), {})).toEqual([]);
  });

  const mine = { persistentVolumeClaim: { claimName: 'mine' } };
  test.each<[string, any, object]>([
    ['metrics-server', MetricsServer, { tmpVolume: { ...mine, emptyDir: null } }],
    ['argo-cd-argocd-repo-server', ArgoCd, { repoServer: { existingVolumes: { tmp: mine } } }],
  ])('that a value puts in a volume of %s must be declared', (pod, Chart, values) => {
    expect(foundIn(install(Chart, values))).toEqual([`error volume-unavailable ${pod}`]);
  });

  test('of your own must be declared', () => {
    const claim = object('v1', 'PersistentVolumeClaim', 'mine', {
      metadata: { namespace: 'monitoring' },
      spec: { storageClassName: 'nfs' },
    });
    const nfs = [
      object('storage.k8s.io/v1', 'StorageClass', 'nfs', { provisioner: 'nfs.csi.k8s.io' }),
      object('storage.k8s.io/v1', 'CSIDriver', 'nfs.csi.k8s.io'),
    ];
    const found = (objects: object[]) =>
      foundIn(install(KubePrometheusStack, grafana({ existingClaim: 'mine' }), roomyCluster(objects)));
    expect(found(nfs)).toEqual([`error volume-unavailable ${GRAFANA}`]);
    expect(found([...nfs, claim])).toEqual([]);
  });
});

describe('a port', () => {
  const portsOf = (Chart: any, name: string, values: object) =>
    podsOf(install(Chart, values, newCluster()))
      .find((pod) => pod.name === name)!
      .hostPorts!.map(({ port }) => port);

  test.each([
    ['', 8080],
    [':8085', 8085],
    ['0.0.0.0:8085', 8085],
  ])('in the address %j is %d', (metricsBindAddr, port) => {
    const values = { hostNetwork: true, metricsBindAddr };
    expect(portsOf(AwsLoadBalancerController, 'aws-load-balancer-controller', values)).toEqual([9443, port]);
  });

  test('in an address that cannot be read is unknown, and the value is named', () => {
    const values = { hostNetwork: true, metricsBindAddr: '[::]:8085' };
    expect(portsOf(AwsLoadBalancerController, 'aws-load-balancer-controller', values)).toEqual([9443]);
    expect(install(AwsLoadBalancerController, values, newCluster()).check().notes).toContainEqual(
      expect.stringMatching(/unknown: metricsBindAddr\.$/),
    );
  });

  test('that a list switches on is claimed', () => {
    const ports = (enabled: string[]) =>
      podsOf(install(Cilium, { hubble: { metrics: { enabled } } })).find(({ name }) => name === 'cilium')!.hostPorts;
    expect(ports(['dns'])).toContainEqual(expect.objectContaining({ port: 9965 }));
    expect(ports([])).not.toContainEqual(expect.objectContaining({ port: 9965 }));
  });
});

describe('nameOverride', () => {
  const named = (name: string) => ({ matchLabels: { 'app.kubernetes.io/name': name } });

  test('changes the label that your anti-affinity selects', () => {
    const found = (name: string) => {
      const terms = [{ labelSelector: named(name), topologyKey: 'kubernetes.io/hostname' }];
      const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms } };
      return foundIn(install(MetricsServer, { nameOverride: 'ms', replicas: 3, affinity }));
    };
    expect(found('ms')).toEqual([expect.stringMatching(/^error /)]);
    expect(found('metrics-server')).toEqual([]);
  });

  test('changes the label that your budget selects', () => {
    const found = (name: string) => {
      const mine = budget('mine', { selector: named(name), minAvailable: 1 });
      const objects = [{ ...mine, metadata: { name: 'mine', namespace: 'kube-system' } }];
      return foundIn(install(MetricsServer, { nameOverride: 'ms' }, roomyCluster(objects)));
    };
    expect(found('ms')).toEqual(['warning drain-blocked metrics-server']);
    expect(found('metrics-server')).toEqual([]);
  });

  test("leaves the chart's own budget on its pods", () => {
    const values = { nameOverride: 'ms', podDisruptionBudget: { ...on, minAvailable: 1 } };
    expect(foundIn(install(MetricsServer, values))).toEqual(['warning drain-blocked metrics-server']);
  });
});

describe("the Prometheus operator's pods", () => {
  const storage = (metadata?: object) => ({ volumeClaimTemplate: { metadata, spec: { storageClassName: 'fast' } } });
  const podWith = (name: string, values: object) =>
    podsOf(install(KubePrometheusStack, values)).find((pod) => pod.name === name)!;

  test.each([
    ['prometheus', cpu(2), 2000],
    ['prometheus', { image: 'mine' }, 1000],
    ['proxy', cpu(2), 3000],
  ])('merge the container %s with %j by its name', (name, more, millicores) => {
    const prometheusSpec = { ...cpu(1), containers: [{ name, ...more }] };
    expect(podWith(PROMETHEUS, { prometheus: { prometheusSpec } }).requests).toEqual({ cpu: millicores });
  });

  test('name their claims as the operator does', () => {
    const ALERTS = 'kube-prometheus-stack-alertmanager';
    const prometheus = (metadata?: object) => ({ prometheus: { prometheusSpec: { storageSpec: storage(metadata) } } });
    const claimOf = (name: string, values: object) => podWith(name, values).claims![0].name;
    expect(claimOf(PROMETHEUS, prometheus())).toBe(`prometheus-${PROMETHEUS}-db-prometheus-${PROMETHEUS}`);
    expect(claimOf(PROMETHEUS, prometheus({ name: 'data' }))).toBe(`data-prometheus-${PROMETHEUS}`);
    expect(claimOf(ALERTS, { alertmanager: { alertmanagerSpec: { storage: storage() } } })).toBe(
      `alertmanager-${ALERTS}-db-alertmanager-${ALERTS}`,
    );
  });
});

describe('the node exporter', () => {
  const EXPORTER = 'kube-prometheus-stack-prometheus-node-exporter';
  const nodes = [node('small', { cpu: 2 }), node('large', { cpu: 8 })];
  const found = (values: object, objects: object[]) =>
    foundIn(install(KubePrometheusStack, { 'prometheus-node-exporter': values }, roomyCluster(objects, nodes)));

  test('can be crowded out unless it has a priority', () => {
    const apps = [deployment('service', 3, asks({ cpu: 2 }))];
    expect(found(cpu('300m'), apps)).toEqual([`warning tight-fit ${EXPORTER}`]);
    expect(found({ ...cpu('300m'), priorityClassName: 'system-node-critical' }, apps)).toEqual([]);
  });

  test('needs its port on every node', () => {
    const other = [daemonSet('other-exporter', asks({}, { ports: [{ containerPort: 9100, hostPort: 9100 }] }))];
    expect(found({}, other)).toEqual(['error insufficient-capacity']);
    expect(found({ service: { port: 9101 } }, other)).toEqual([]);
  });
});

describe('what the description cannot tell', () => {
  function withToken(valuesOf: (token: any) => object) {
    const made = roomyCluster();
    return install(MetricsServer, valuesOf(new TerraformVariable(made.stack, 'setting', {}).value), made);
  }

  test('a request that is a token is unverifiable', () => {
    expect(foundIn(withToken(cpu))).toEqual(['warning unverifiable metrics-server']);
  });

  test('a budget that a token switches on is named, and is no finding', () => {
    const { findings, notes } = withToken((enabled) => ({ podDisruptionBudget: { enabled, minAvailable: 1 } })).check();
    expect(findings).toEqual([]);
    expect(notes).toEqual([expect.stringMatching(/is not checked: podDisruptionBudget\.enabled\.$/)]);
  });
});

test("two shares are refused, with the way to drop the chart's own", () => {
  expect(() => install(ClusterAutoscaler, { podDisruptionBudget: { minAvailable: 1 } }, newCluster())).toThrow(
    /would refuse PodDisruptionBudget .* beside minAvailable.* podDisruptionBudget\.minAvailable\. .* set it to null/,
  );
});

test.each([
  [{}, undefined],
  [{ migStrategy: 'none', config: { map: {}, name: '' } }, undefined],
  [{ migStrategy: 'mixed' }, true],
  [{ config: { name: 'time-slicing' } }, true],
  [{ config: { map: { default: 'sharing: { timeSlicing: {} }' } } }, true],
])('with %j, whether the device plugin may share its GPUs is %p', (values, shares) => {
  const plugin = podsOf(install(NvidiaDevicePlugin, values)).find(({ name }) => name === 'nvidia-device-plugin');
  expect(plugin!.sharesDevices).toBe(shares);
});
