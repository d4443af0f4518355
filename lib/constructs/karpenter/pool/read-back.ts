import { isDeepStrictEqual } from 'node:util';
import { TerraformResource } from 'cdktf';
import { notesOf } from './notes';
import { PoolPlan } from './plan';
import { PoolFacts } from '../../../model/pool';
import { NodePoolContext, readNodePools } from '../../../readers/karpenter/node-pool';
import { blockAt } from '../../../readers/terraform/language/arguments';
import { OsFamily } from '../../eks/nodes/machine-image';
import { isBottlerocketPluginOff } from '../../eks/nodes/user-data/options';
import { mask } from '../../terraform/tokens';
import { readerOf } from '../launch/read-back';

/** Returns what reads the pool back from its EC2NodeClass and its NodePools. */
export function readerFor(release: TerraformResource, objects: readonly any[], plan: PoolPlan): () => PoolFacts {
  return readerOf(release, objects, { plan, cluster: plan.cluster, notes: notesOf(plan) }, (pools, sent, subnets) => {
    const context = contextOf(plan);
    const hasSameImages = isDeepStrictEqual(
      blockAt(sent, 'spec').amiSelectorTerms,
      mask(objects[0].spec.amiSelectorTerms),
    );
    return readNodePools(pools, sent, { ...(hasSameImages ? context : { controller: context.controller }), subnets });
  });
}

function contextOf({ family, images, props }: PoolPlan): NodePoolContext {
  return {
    isBottlerocket: family === OsFamily.BOTTLEROCKET,
    isStock: !images[0].imageId && !props.nodeClassSpec?.amiSelectorTerms,
    controller: props.karpenter._estimateSettings(),
    bottlerocketPluginOff: isBottlerocketPluginOff(props),
  };
}
