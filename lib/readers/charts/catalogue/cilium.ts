import { Adjustment, following, Given } from './adjustments';
import { WorkloadFacts } from '../../../model/workload';
import { UNKNOWN } from '../../../util/unknown';
import { StartupTaint } from '../../nodes/startup-taint';

/** The chart writes the key of its start-up taint into the tolerations of its pods. */
export const underOwnTaintKey: Adjustment = (pod, given) => {
  const renamed = (_: string, value: unknown): unknown => (value === StartupTaint.CILIUM.key ? taintKey(given) : value);
  return following(JSON.parse(JSON.stringify(pod), renamed), 'agentNotReadyTaintKey');
};

/** The chart takes the word as well as the boolean. A token is assumed to switch it on. */
export function routesServices(given: Given, byDefault = false): boolean {
  return ['true', UNKNOWN].includes(`${given.at('kubeProxyReplacement') ?? byDefault}`);
}

/** The values can rename the start-up taint, or have the operator leave it. */
export function taintRemoval(given: Given): {
  readonly removesTaints?: WorkloadFacts['removals'];
  readonly leavesTaints?: WorkloadFacts['leavesTaints'];
} {
  const key = taintKey(given);
  const removes = ['operator.enabled', 'operator.removeNodeTaints', 'agent'].every((path) => given.at(path) !== false);
  if (removes && key === StartupTaint.CILIUM.key) {
    return {};
  }
  return {
    removesTaints: removes ? [{ key, controllerPod: 'cilium-operator', nodePod: 'cilium' }] : undefined,
    leavesTaints: [StartupTaint.CILIUM.key],
  };
}

function taintKey(given: Given): string {
  const key = given.at('agentNotReadyTaintKey');
  return key && key !== UNKNOWN ? `${key}` : StartupTaint.CILIUM.key;
}
