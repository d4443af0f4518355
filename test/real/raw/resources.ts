/** Typed resources of the Kubernetes provider, with the fields that the check reads. */
const REQUIRED = 'required_during_scheduling_ignored_during_execution';

const metadata = { name: 'it' };
const labels = { app_name: 'it' };
const selector = { match_labels: labels };
const zones = { key: 'topology.kubernetes.io/zone', operator: 'In', values: ['a', 'b'] };
const term = {
  topology_key: 'kubernetes.io/hostname',
  namespaces: ['other'],
  label_selector: [{ match_expressions: [zones] }],
};
const resources = {
  requests: { cpu: '250m', 'ephemeral-storage': '1Gi' },
  limits: { memory: '1Gi', 'nvidia.com/gpu': 1 },
};
const claim = {
  access_modes: ['ReadWriteOnce'],
  storage_class_name: 'it',
  resources: { requests: { storage: '1Gi' } },
};

const pod = {
  node_selector: { team_name: 'db' },
  toleration: [
    { key: 'a', operator: 'Exists', effect: 'NoSchedule' },
    { key: 'b', operator: 'Equal', value: '1', effect: 'NoExecute', toleration_seconds: '30' },
  ],
  affinity: {
    node_affinity: [
      {
        [REQUIRED]: [{ node_selector_term: [{ match_expressions: [zones] }] }],
        preferred_during_scheduling_ignored_during_execution: { weight: 1, preference: { match_expressions: zones } },
      },
    ],
    pod_affinity: { [REQUIRED]: term },
    pod_anti_affinity: { [REQUIRED]: [term, { topology_key: zones.key, label_selector: selector }] },
  },
  topology_spread_constraint: [
    {
      max_skew: 2,
      min_domains: 3,
      topology_key: zones.key,
      when_unsatisfiable: 'DoNotSchedule',
      label_selector: selector,
    },
    { topology_key: 'left.to/defaults', label_selector: selector },
  ],
  priority_class_name: 'it',
  dns_policy: 'Default',
  init_container: { name: 'first', image: 'example.com/first:1', resources: { requests: { cpu: 2 } } },
  container: [
    {
      name: 'main',
      image: 'example.com/app:1',
      resources,
      port: [{ container_port: 80, host_port: 8080, host_ip: '10.0.0.1', protocol: 'UDP' }],
    },
  ],
  volume: [
    { name: 'data', persistent_volume_claim: { claim_name: 'it' } },
    { name: 'scratch', empty_dir: {} },
  ],
};

const template = { metadata: { labels }, spec: pod };
const job = { parallelism: 1, template: { metadata: { labels }, spec: { ...pod, restart_policy: 'Never' } } };
const inDefault = (group: string, plural: string) => `${group}/namespaces/default/${plural}/it`;

export const RESOURCES = [
  {
    type: 'kubernetes_deployment_v1',
    path: inDefault('/apis/apps/v1', 'deployments'),
    body: {
      wait_for_rollout: false,
      spec: {
        replicas: '3',
        selector,
        template,
        strategy: { rolling_update: { max_surge: '1', max_unavailable: '50%' } },
      },
    },
  },
  {
    type: 'kubernetes_stateful_set_v1',
    path: inDefault('/apis/apps/v1', 'statefulsets'),
    body: {
      wait_for_rollout: false,
      spec: {
        replicas: 2,
        service_name: 'it',
        selector,
        template,
        volume_claim_template: { metadata: { name: 'own' }, spec: claim },
      },
    },
  },
  {
    type: 'kubernetes_daemon_set_v1',
    path: inDefault('/apis/apps/v1', 'daemonsets'),
    body: {
      wait_for_rollout: false,
      spec: {
        selector,
        template: {
          ...template,
          spec: { host_network: 'true', container: { name: 'main', image: 'agent', port: { container_port: 80 } } },
        },
      },
    },
  },
  {
    type: 'kubernetes_job_v1',
    path: inDefault('/apis/batch/v1', 'jobs'),
    body: { wait_for_completion: false, spec: { ...job, manual_selector: true, selector } },
  },
  {
    type: 'kubernetes_persistent_volume_v1',
    path: '/api/v1/persistentvolumes/it',
    body: {
      spec: {
        access_modes: ['ReadWriteOnce'],
        capacity: { storage: '2Gi' },
        node_affinity: { required: { node_selector_term: { match_expressions: zones } } },
        persistent_volume_source: { csi: { driver: 'ebs.csi.aws.com', volume_handle: 'vol-0a' } },
      },
    },
  },
  {
    type: 'kubernetes_cron_job_v1',
    path: inDefault('/apis/batch/v1', 'cronjobs'),
    body: { spec: { schedule: '0 0 * * *', job_template: { metadata: {}, spec: job } } },
  },
  {
    type: 'kubernetes_pod_disruption_budget_v1',
    path: inDefault('/apis/policy/v1', 'poddisruptionbudgets'),
    body: { spec: { max_unavailable: '1', selector } },
  },
  {
    type: 'kubernetes_horizontal_pod_autoscaler_v2',
    path: inDefault('/apis/autoscaling/v2', 'horizontalpodautoscalers'),
    body: {
      spec: {
        min_replicas: 4,
        max_replicas: 9,
        scale_target_ref: { api_version: 'apps/v1', kind: 'Deployment', name: 'it' },
      },
    },
  },
  {
    type: 'kubernetes_limit_range_v1',
    path: inDefault('/api/v1', 'limitranges'),
    body: { spec: { limit: [{ type: 'Container', default_request: { memory: '64Mi' } }] } },
  },
  {
    type: 'kubernetes_persistent_volume_claim_v1',
    path: inDefault('/api/v1', 'persistentvolumeclaims'),
    body: { wait_until_bound: false, spec: claim },
  },
  {
    type: 'kubernetes_storage_class_v1',
    path: '/apis/storage.k8s.io/v1/storageclasses/it',
    body: {
      storage_provisioner: 'ebs.csi.aws.com',
      volume_binding_mode: 'WaitForFirstConsumer',
      allowed_topologies: { match_label_expressions: { key: zones.key, values: ['a'] } },
    },
  },
  {
    type: 'kubernetes_csi_driver_v1',
    path: '/apis/storage.k8s.io/v1/csidrivers/it',
    body: { spec: { attach_required: true } },
  },
  {
    type: 'kubernetes_priority_class_v1',
    path: '/apis/scheduling.k8s.io/v1/priorityclasses/it',
    body: { value: 7, preemption_policy: 'Never' },
  },
].map(({ body, ...rest }) => ({ ...rest, body: { metadata, ...body } }));
