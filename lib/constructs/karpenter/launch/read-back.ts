import { isDeepStrictEqual } from 'node:util';
import { TerraformResource } from 'cdktf';
import { LaunchPlan } from './plan';
import { PoolFacts } from '../../../model/pool';
import { unverifiable, withRemarks } from '../../../model/remarks';
import { ReleaseError } from '../../../readers/charts/release-details';
import { Subnets } from '../../../readers/eks/labels';
import { SET_ARGUMENTS, valuesOf } from '../../../readers/terraform/helm-release';
import { Arguments, blockAt } from '../../../readers/terraform/language/arguments';
import { objectsIn } from '../../../readers/terraform/manifests';
import { isPlainObject } from '../../../util/collections';
import { EksCluster } from '../../eks/eks-cluster';
import { Overridden, watchOverrides } from '../../terraform/overrides';
import { isToken, mask } from '../../terraform/tokens';

const UNREAD = unverifiable(
  'An override of its release hides what it sends, so the pool is checked as its props describe it.',
  'drop the override, and use the props, or `nodePoolSpec` and `nodeClassSpec`.',
);

interface Described {
  readonly plan: LaunchPlan;
  readonly cluster: EksCluster;
  readonly notes: readonly string[];
}

/** It is given masked objects. */
type Read = (nodePools: readonly Arguments[], nodeClass: Arguments, subnets?: Subnets) => PoolFacts;

/**
 * Returns what reads a pool back from the objects that its release sends: the class, then the NodePools.
 *
 * Call it before the user can change the release.
 */
export function readerOf(
  release: TerraformResource,
  objects: readonly any[],
  described: Described,
  read: Read,
): () => PoolFacts {
  const overrides = watchOverrides(release, ['values', ...SET_ARGUMENTS, 'chart', 'postrender']);
  return () => {
    const [nodeClass, ...nodePools] = mask(objects);
    const subnets = subnetsOf(release, objects[0].spec.subnetSelectorTerms, described);
    const facts: PoolFacts = { ...read(nodePools, nodeClass, subnets), notes: described.notes };
    const overridden = overrides();
    if (!overridden) {
      return facts;
    }
    const sent = objectsOf(overridden);
    if (!sent) {
      return withRemarks(facts, { findings: [UNREAD] });
    }
    const pools = sent.filter(({ kind }) => kind === 'NodePool');
    const ownClass = sent.find(({ kind }) => kind === nodeClass.kind);
    if (pools.length === 0 || !ownClass) {
      return { templates: facts.templates, startupTaints: facts.startupTaints, size: 0 };
    }
    const hasSameSubnets = isDeepStrictEqual(
      blockAt(ownClass, 'spec').subnetSelectorTerms,
      nodeClass.spec.subnetSelectorTerms,
    );
    return { ...facts, ...read(pools, ownClass, hasSameSubnets ? subnets : undefined) };
  };
}

function subnetsOf(release: TerraformResource, terms: any, { plan, cluster }: Described): Subnets {
  const { subnetIds = cluster.subnetIds, nodeClassSpec } = plan.props;
  // Terms that are one token were made from a list that is one, unless they are the user's own.
  const hidden = nodeClassSpec?.subnetSelectorTerms ? terms : subnetIds;
  return cluster._subnets.read(isToken(terms) ? hidden : terms.map(({ id }: { id?: string }) => id), release);
}

/** Undefined if they cannot be read. */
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
