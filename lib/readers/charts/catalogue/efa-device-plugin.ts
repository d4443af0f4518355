import { Adjustment, following, withAffinity } from './adjustments';
import { INSTANCE_TYPE_LABEL } from '../../../kubernetes/labels';
import { REQUIRED } from '../../../kubernetes/pod-terms';
import { requiring } from '../addon-pod';
import { valueAt } from '../values/values-path';

const TYPES = 'supportedInstanceLabels.values';

/** The values may replace the list of instance types in the pod's affinity. */
export const onListedTypes: Adjustment = (pod, given) => {
  const values = given.at(TYPES);
  if (!Array.isArray(values)) {
    return pod;
  }
  const [term] = valueAt(pod.spec?.affinity, `nodeAffinity.${REQUIRED}.nodeSelectorTerms`) as Array<{
    matchExpressions: Array<{ key: string }>;
  }>;
  const matchExpressions = term.matchExpressions.map((each) =>
    each.key === INSTANCE_TYPE_LABEL ? { ...each, values } : each,
  );
  return following(withAffinity(pod, requiring(...matchExpressions)), TYPES);
};
