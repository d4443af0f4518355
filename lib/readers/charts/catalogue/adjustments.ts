/** Corrects a described pod for the values that a chart reads in its own way. `catalogue:verify` proves each. */
import { PREFERRED, REQUIRED } from '../../../kubernetes/pod-terms';
import { knownOr, OrUnknown, UNKNOWN } from '../../../util/unknown';
import { PlaceablePod } from '../addon-pod';
import { ValuesPath } from '../description/description-format';
import { replicasOf } from '../pod-values';
import { valueAtPath } from '../values/masked-values';
import { valueAt } from '../values/values-path';

/** What the user's own values say. */
export interface Given {
  readonly masked: unknown;
  /** `UNKNOWN` if a token hides the value, and undefined if it is null or not set. */
  at(path: ValuesPath): unknown;
}

export function givenIn(masked: unknown): Given {
  return { masked, at: (path) => valueAtPath(masked, path) ?? undefined };
}

export type Adjustment = (pod: PlaceablePod, given: Given) => PlaceablePod;

/** Applies adjustments to the pods of one name. */
export function onPod(name: RegExp, ...adjustments: Adjustment[]): Adjustment {
  return (pod, given) => (name.test(pod.name) ? adjustments.reduce((each, adjust) => adjust(each, given), pod) : pod);
}

/** Says that an adjustment has worked out what these values do to the pod, so that they are not reported. */
export function following(pod: PlaceablePod, ...paths: ValuesPath[]): PlaceablePod {
  return { ...pod, followed: [...(pod.followed ?? []), ...paths] };
}

/** Under the chart's horizontal autoscaler, the replicas that must fit are its minimum. */
export function autoscaled(autoscaling: ValuesPath): Adjustment {
  return (pod, given) => {
    const enabled = given.at(`${autoscaling}.enabled`);
    // The path of a token makes the replicas unknown.
    const path = `${autoscaling}.${enabled === UNKNOWN ? 'enabled' : 'minReplicas'}`;
    const scaled = enabled ? { ...pod, replicas: 1, values: { ...pod.values, replicas: { path } } } : pod;
    return following(scaled, `${autoscaling}.enabled`);
  };
}

/** Where the preset is `hard`, the anti-affinity that the chart prefers is a required one. */
export function antiAffinityPreset(presetPath: ValuesPath, topologyKeyPath?: ValuesPath): Adjustment {
  return (described, given) => {
    const pod = following(described, presetPath, topologyKeyPath ?? presetPath);
    const preset = given.at(presetPath);
    if (preset !== 'hard' && preset !== UNKNOWN) {
      return pod;
    }
    const topologyKey = topologyKeyPath && given.at(topologyKeyPath);
    const preferred = (valueAt(pod.spec?.affinity, `podAntiAffinity.${PREFERRED}`) ?? []) as Array<{
      podAffinityTerm: object;
    }>;
    const terms = preferred.map(({ podAffinityTerm }) => ({
      ...podAffinityTerm,
      ...(topologyKey && topologyKey !== UNKNOWN ? { topologyKey } : {}),
    }));
    const apart = withAffinity(pod, { podAntiAffinity: { [REQUIRED]: terms } });
    return preset === UNKNOWN || topologyKey === UNKNOWN ? perhapsApart(apart, given) : apart;
  };
}

/** A token decides whether the replicas keep apart, so how many nodes they need is unknown. Apply it last. */
export function perhapsApart(pod: PlaceablePod, given: Given): PlaceablePod {
  return knownOr(replicasOf(pod, given.masked), Infinity) > 1 ? withReplicas(pod, UNKNOWN) : pod;
}

/** Replaces the pod's replicas, whatever its values say. */
export function withReplicas(pod: PlaceablePod, replicas: OrUnknown<number>): PlaceablePod {
  return { ...pod, replicas, values: { ...pod.values, replicas: undefined } };
}

/** Replaces members of the pod's default affinity. */
export function withAffinity(pod: PlaceablePod, members: object): PlaceablePod {
  return { ...pod, spec: { ...pod.spec, affinity: { ...(pod.spec?.affinity as object), ...members } } };
}
