import { isDeepStrictEqual } from 'node:util';
import { TerraformResource } from 'cdktf';
import { notesOf } from './notes';
import { PoolPlan } from './plan';
import { PoolFacts } from '../../../model/pool';
import { ReleaseError } from '../../../readers/charts/release-details';
import { NodePoolContext, readNodePools } from '../../../readers/karpenter/node-pool';
import { Arguments, blockAt } from '../../../readers/terraform/arguments';
import { SET_ARGUMENTS, valuesOf } from '../../../readers/terraform/helm-release';
import { objectsIn } from '../../../readers/terraform/manifests';
import { unverifiable } from '../../../readers/terraform/resource';
import { isPlainObject } from '../../../util/collections';
import { OsFamily } from '../../eks/nodes/machine-image';
import { isBottlerocketPluginOff } from '../../eks/nodes/user-data/options';
import { Overridden, watchOverrides } from '../../terraform/overrides';
import { isToken, mask } from '../../terraform/tokens';

const UNREAD = unverifiable(
  'An override of its release hides what it sends, so the pool is checked as its props describe it.',
  'drop the override, and use the props, or `nodePoolSpec` and `nodeClassSpec`.',
);

/**
 * Returns what reads a pool back from the objects that its release sends: the EC2NodeClass, then the NodePools.
 *
 * Call it before the user can change the release.
 */
export function readerFor(release: TerraformResource, objects: readonly any[], plan: PoolPlan): () => PoolFacts {
  const overrides = watchOverrides(release, ['values', ...SET_ARGUMENTS, 'chart', 'postrender']);
  return () => {
    const [nodeClass, ...nodePools] = mask(objects);
    const context = contextOf(release, objects[0].spec.subnetSelectorTerms, plan);
    const facts = { ...readNodePools(nodePools, nodeClass, context), notes: notesOf(plan) };
    const overridden = overrides();
    if (!overridden) {
      return facts;
    }
    const sent = objectsOf(overridden);
    if (!sent) {
      return { ...facts, findings: [UNREAD] };
    }
    const pools = sent.filter(({ kind }) => kind === 'NodePool');
    const ownClass = sent.find(({ kind }) => kind === 'EC2NodeClass');
    if (pools.length === 0 || !ownClass) {
      return { templates: facts.templates, startupTaints: facts.startupTaints, size: 0 };
    }
    const isSame = (field: string): boolean =>
      isDeepStrictEqual(blockAt(ownClass, 'spec')[field], nodeClass.spec[field]);
    const ofProps = isSame('amiSelectorTerms') ? context : { controller: context.controller };
    const subnets = isSame('subnetSelectorTerms') ? context.subnets : undefined;
    return { ...facts, ...readNodePools(pools, ownClass, { ...ofProps, subnets }) };
  };
}

function contextOf(release: TerraformResource, terms: any, plan: PoolPlan): NodePoolContext {
  const { subnetIds = plan.cluster.subnetIds, nodeClassSpec } = plan.props;
  // Terms that are one token were made from a list that is one, unless they are the user's own.
  const hidden = nodeClassSpec?.subnetSelectorTerms ? terms : subnetIds;
  return {
    isBottlerocket: plan.family === OsFamily.BOTTLEROCKET,
    isStock: !plan.images[0].imageId && !nodeClassSpec?.amiSelectorTerms,
    controller: plan.props.karpenter._estimateSettings(),
    bottlerocketPluginOff: isBottlerocketPluginOff(plan.props),
    subnets: plan.cluster._subnets.read(isToken(terms) ? hidden : terms.map(({ id }: { id?: string }) => id), release),
  };
}

/** Undefined if they cannot be told. */
function objectsOf({ instances, changes }: Overridden): Arguments[] | undefined {
  try {
    const objects = instances.slice(0, 1).flatMap(({ args }) => objectsIn(valuesOf(args)));
    return objects.every(isPlainObject) && !changes('chart', 'postrender') ? objects : undefined;
  } catch (error) {
    if (error instanceof ReleaseError) {
      return undefined;
    }
    throw error;
  }
}
