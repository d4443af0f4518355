import { Construct } from 'constructs';
import { Adjustment, antiAffinityPreset, autoscaled, following, onPod, withReplicas } from './adjustments';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { replicasOf } from '../../../readers/charts/pod-values';
import { UNKNOWN } from '../../../util/unknown';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const PROMETHEUS = 'kube-prometheus-stack-prometheus';

/** `podAntiAffinity: hard` in the spec of one of the operator's resources. */
function presetOf(spec: string): Adjustment {
  return antiAffinityPreset(`${spec}.podAntiAffinity`, `${spec}.podAntiAffinityTopologyKey`);
}

/** Each shard has all the replicas. */
const sharded: Adjustment = (described, given) => {
  const path = 'prometheus.prometheusSpec.shards';
  const pod = following(described, path);
  const [shards, replicas] = [given.at(path) ?? 1, replicasOf(pod, given.masked)];
  return withReplicas(pod, replicas === UNKNOWN || !/^\d+$/.test(`${shards}`) ? UNKNOWN : Number(shards) * replicas);
};

/** With a claim for each replica, Grafana's StatefulSet takes the place of its Deployment. */
const unlessStateful: Adjustment = (pod, given) => {
  const hasOwnClaim =
    given.at('grafana.persistence.enabled') === true && !given.at('grafana.persistence.existingClaim');
  const hasOneClaim = { path: 'grafana.persistence.type', default: 'pvc', equals: 'pvc' };
  const enabledWhen = [...(pod.enabledWhen ?? []), ...(hasOwnClaim ? [hasOneClaim] : [])];
  return pod.kind === 'Deployment'
    ? following({ ...pod, enabledWhen }, 'grafana.persistence.enabled', hasOneClaim.path)
    : pod;
};

const ENTRY: CatalogueEntry = {
  chart: 'kube-prometheus-stack',
  repository: 'https://prometheus-community.github.io/helm-charts',
  namespace: 'monitoring',
  // Its budget selects this label, which the operator adds.
  pods: { [PROMETHEUS]: { operatorLabels: { 'operator.prometheus.io/name': PROMETHEUS } } },
  adjustments: [
    onPod(/-stack-prometheus$/, sharded, presetOf('prometheus.prometheusSpec')),
    onPod(/-alertmanager$/, presetOf('alertmanager.alertmanagerSpec')),
    onPod(/-thanos-ruler$/, presetOf('thanosRuler.thanosRulerSpec')),
    onPod(/-grafana$/, autoscaled('grafana.autoscaling'), unlessStateful),
    onPod(/-image-renderer$/, autoscaled('grafana.imageRenderer.autoscaling')),
  ],
};

/** The Prometheus operator with Prometheus, Alertmanager, Grafana and the exporters. */
export class KubePrometheusStack extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([KubePrometheusStack, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
