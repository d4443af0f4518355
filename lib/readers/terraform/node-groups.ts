/** Reads the resources that make the nodes of EKS and OKE, from nothing but their arguments. */
import { Arguments, blockAt, blocksAt, numberAt, textAt } from './language/arguments';
import { Instance } from './language/instances';
import { distinctText, knownTexts, masked, NAMELESS, withGaps } from './language/symbols';
import { Resource, Surroundings } from './resource';
import { EKS_NODE_GROUP } from './resource-types';
import { subnetsOf } from './subnets';
import { POOL_LABEL } from '../../kubernetes/labels';
import { withRemarks } from '../../model/remarks';
import { UNKNOWN } from '../../util/unknown';
import { readLaunchTemplate } from '../eks/node-groups/launch-template';
import { autoscaledBy, readNodeGroup } from '../eks/node-groups/node-group';
import { NamedPool } from '../nodes/found-pool';
import { HIDDEN_USER_DATA } from '../nodes/kubelet-flags';
import { listingOf } from '../oke/addons/scaling';
import { KUBELET_FLAGS_KEY, readOkeNodePool } from '../oke/node-pool';
import { readStartUp } from '../oke/start-up';
import { supportNotes } from '../oke/versions';

export function readNodeResource(resource: Resource, instance: Instance, surroundings: Surroundings): NamedPool {
  const args = { ...instance.args, ...(instance.isUncounted && { count: UNKNOWN }) };
  return resource.type === EKS_NODE_GROUP
    ? readEksGroup(args, surroundings)
    : { ...readOkePool(args, resource), listing: listingOf(args, textAt(args, 'id') ?? NAMELESS) };
}

function readEksGroup(group: Arguments, surroundings: Surroundings): NamedPool {
  const { isHidden, ...setup } = readLaunchTemplate(group, surroundings.referredTo);
  const scaling = masked(blockAt(group, 'scaling_config'));
  const [size, minSize, maxSize] = ['desired_size', 'min_size', 'max_size'].map((name) => numberAt(scaling, name));
  const facts = readNodeGroup(masked(group), {
    ...setup,
    podNetworks: surroundings.podNetworks,
    subnets: subnetsOf(group.subnet_ids, surroundings),
    // EKS tags every group for the cluster autoscaler, so one that runs scales them all.
    autoscaled: autoscaledBy(size, minSize, maxSize),
  });
  const names = [textAt(blockAt(group, 'labels'), POOL_LABEL), textAt(group, 'node_group_name')];
  const [namePrefix] = knownTexts([textAt(group, 'node_group_name_prefix')]);
  const nodeRole = roleIn(group.node_role_arn);
  const notes = isHidden ? [HIDDEN_USER_DATA] : [];
  return { ...withRemarks(facts, { notes }), nodeRole, names: knownTexts(names), namePrefix };
}

/** Undefined for a role that cannot be told from others. */
export function roleIn(arn: unknown): string | undefined {
  return typeof arn === 'string' && distinctText(arn) !== UNKNOWN ? arn : undefined;
}

function readOkePool(pool: Arguments, { ignoredChanges = [], referredTypes = [] }: Resource): NamedPool {
  const metadata = blockAt(pool, 'node_metadata');
  const { flags, isHidden, labels, isStock } = readStartUp(metadata);
  const placements = blocksAt(blockAt(pool, 'node_config_details'), 'placement_configs');
  const domains = placements.map((each) => distinctText(textAt(each, 'availability_domain')));
  const facts = readOkeNodePool(
    { ...masked(pool), node_metadata: { [KUBELET_FLAGS_KEY]: withGaps(flags) } },
    {
      labels,
      statedFlags: textAt(masked(metadata), KUBELET_FLAGS_KEY) ?? '',
      // That data source lists OKE's own images.
      isStock: isStock && referredTypes.includes('data.oci_containerengine_node_pool_option'),
      domains: domains.length > 0 ? domains : undefined,
      choosesDomains: referredTypes.includes('data.oci_core_shapes'),
      autoscaled: ignoredChanges.some((each) => /^(all|node_config_details(\[0\]\.size|\.0\.size)?)$/.test(each)),
    },
  );
  const label = blocksAt(pool, 'initial_node_labels').find((each) => each.key === POOL_LABEL);
  const names = [label && textAt(label, 'value'), textAt(pool, 'name')];
  const notes = [...(facts.notes ?? []), ...supportNotes(textAt(pool, 'kubernetes_version') ?? '')];
  return { ...facts, names: knownTexts(names), notes: isHidden ? [HIDDEN_USER_DATA, ...notes] : notes };
}
