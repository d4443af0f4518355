import {
  Adjustment,
  antiAffinityPreset,
  autoscaled,
  following,
  onPod,
  perhapsApart,
  withAffinity,
} from './adjustments';
import { REQUIRED } from '../../../kubernetes/pod-terms';
import { isPlainObject } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';

/** `global.affinity` holds presets, not Kubernetes' form. A component's own affinity replaces them. */
const nodeAffinityPreset: Adjustment = (described, given) => {
  const pod = following(described, 'global.affinity.nodeAffinity');
  const matchExpressions = given.at('global.affinity.nodeAffinity.matchExpressions') ?? [];
  const type = given.at('global.affinity.nodeAffinity.type') ?? 'hard';
  if (Object.keys(matchExpressions).length === 0 || (type !== 'hard' && type !== UNKNOWN)) {
    return pod;
  }
  const nodeSelectorTerms = [{ matchExpressions: type === UNKNOWN ? UNKNOWN : matchExpressions }];
  return withAffinity(pod, { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms } } });
};

/** redis-ha keeps replicas apart unless a switch, or an affinity given as text, says otherwise. */
function redisAffinity(component: string): Adjustment {
  return (described, given) => {
    const pod = following(
      described,
      `${component}.additionalAffinities`,
      `${component}.hardAntiAffinity`,
      `${component}.affinity`,
    );
    const more = given.at(`${component}.additionalAffinities`);
    if (given.at(`${component}.affinity`) || more === UNKNOWN) {
      return { ...pod, spec: { ...pod.spec, affinity: UNKNOWN } };
    }
    const isHard = given.at(`${component}.hardAntiAffinity`) ?? true;
    const members = { ...(isPlainObject(more) && more), ...(isHard ? {} : { podAntiAffinity: undefined }) };
    return withAffinity(isHard === UNKNOWN ? perhapsApart(pod, given) : pod, members);
  };
}

export const ARGO_CD: readonly Adjustment[] = [
  onPod(/-argocd-server$/, autoscaled('server.autoscaling')),
  onPod(/-argocd-repo-server$/, autoscaled('repoServer.autoscaling')),
  onPod(/-argocd-/, antiAffinityPreset('global.affinity.podAntiAffinity'), nodeAffinityPreset),
  onPod(/-redis-ha-server$/, redisAffinity('redis-ha')),
  onPod(/-redis-ha-haproxy$/, redisAffinity('redis-ha.haproxy')),
];
