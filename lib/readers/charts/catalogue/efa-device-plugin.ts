import { Adjustment, following, withAffinity } from './adjustments';
import { INSTANCE_TYPE_LABEL } from '../../../kubernetes/labels';
import { REQUIRED } from '../../../kubernetes/pod-terms';
import { listAt } from '../../../kubernetes/yaml/document';
import { requiring } from '../addon-pod';

const TYPES = 'supportedInstanceLabels.values';

/** The values may replace the list of instance types in the pod's affinity. */
export const onListedTypes: Adjustment = (pod, given) => {
  const values = given.at(TYPES);
  const described = listAt(pod.spec?.affinity, ['nodeAffinity', REQUIRED, 'nodeSelectorTerms', 0, 'matchExpressions']);
  // The user's own description of the chart may have no such affinity.
  if (!Array.isArray(values) || described.length === 0) {
    return pod;
  }
  const matchExpressions = described.map((each) => (each.key === INSTANCE_TYPE_LABEL ? { ...each, values } : each));
  return following(withAffinity(pod, requiring(...matchExpressions)), TYPES);
};
