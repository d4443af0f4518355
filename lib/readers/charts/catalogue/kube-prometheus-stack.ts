import { Adjustment, antiAffinityPreset, autoscaled, following, onPod, withReplicas } from './adjustments';
import { countIn, UNKNOWN } from '../../../util/unknown';
import { replicasOf } from '../pod-values';

/** `podAntiAffinity: hard` in the spec of one of the operator's resources. */
function presetOf(spec: string): Adjustment {
  return antiAffinityPreset(`${spec}.podAntiAffinity`, `${spec}.podAntiAffinityTopologyKey`);
}

/** Each shard has all the replicas. */
const sharded: Adjustment = (described, given) => {
  const path = 'prometheus.prometheusSpec.shards';
  const pod = following(described, path);
  const [shards, replicas] = [countIn(given.at(path) ?? 1), replicasOf(pod, given.masked)];
  return withReplicas(pod, replicas === UNKNOWN || shards === UNKNOWN ? UNKNOWN : shards * replicas);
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

export const KUBE_PROMETHEUS_STACK: readonly Adjustment[] = [
  onPod(/-stack-prometheus$/, sharded, presetOf('prometheus.prometheusSpec')),
  onPod(/-alertmanager$/, presetOf('alertmanager.alertmanagerSpec')),
  onPod(/-thanos-ruler$/, presetOf('thanosRuler.thanosRulerSpec')),
  onPod(/-grafana$/, autoscaled('grafana.autoscaling'), unlessStateful),
  onPod(/-image-renderer$/, autoscaled('grafana.imageRenderer.autoscaling')),
];
