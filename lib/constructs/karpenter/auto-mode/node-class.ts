import { AUTO_MODE_TAGS } from './class-rules';
import { AutoModePlan } from './plan';
import { AUTO_MODE_CLASS, AUTO_MODE_GROUP } from '../../../readers/karpenter/auto-mode/labels';
import { DEFAULT_DISK_GIB } from '../../../readers/karpenter/auto-mode/pools';
import { mergeLive } from '../../addons/user-values';
import { Refuse } from '../../terraform/errors';
import { networkTerms } from '../launch/selector-terms';

/** A class of the pool's own, so that it does not go when the last built-in pool is switched off. */
export function autoModeClassOf(plan: AutoModePlan, roleName: string, refuse: Refuse): object {
  const { cluster, nodeClassSpec = {}, maxPods, ...props } = plan.props;
  const spec = {
    role: nodeClassSpec.instanceProfile ? undefined : roleName,
    ...networkTerms(cluster, plan, refuse),
    ephemeralStorage: { size: `${props.diskSizeGib ?? DEFAULT_DISK_GIB}Gi`, kmsKeyID: props.diskKmsKeyArn },
    advancedCompute: maxPods === undefined ? undefined : { kubelet: { maxPods } },
    tags: AUTO_MODE_TAGS.merged(cluster.tags, props.tags),
  };
  return {
    apiVersion: `${AUTO_MODE_GROUP}/v1`,
    kind: AUTO_MODE_CLASS,
    metadata: { name: plan.poolName },
    spec: mergeLive(spec, nodeClassSpec),
  };
}
