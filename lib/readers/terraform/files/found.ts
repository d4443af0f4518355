/** What a plan, a state and a synthesized stack have in common once they are read. */
import { Keys } from '../../../kubernetes/yaml/document';
import { belongingOf, isRead } from '../belonging';
import { isOtherEdit } from '../cni-edits';
import { Arguments } from '../language/arguments';
import { textOf } from '../language/functions';
import { NAMELESS } from '../language/symbols';
import { Declared, Resource, Surroundings } from '../resource';
import { AUTO_SCALING_GROUP, EKS_CLUSTER, OKE_CLUSTER } from '../resource-types';
import { CLUSTER_ARGUMENTS, clusterTagOf, CREATES_CLUSTER, References, Target, Targets } from '../targets';

/** One instance of a resource that affects scheduling, or a module whose inside cannot be read. */
export interface Found extends Pick<Resource, 'address' | 'type' | 'ignoredChanges' | 'referredTypes'> {
  readonly file: string;
  /** That of its document. */
  readonly kind: string;
  /** `file:line`. */
  readonly source: () => string;
  readonly args: Arguments;
  /** The clusters that it may be for. Empty if nothing shows. */
  readonly targets: readonly Target[];
  /** The addresses of the resources that it depends on, directly or not, as far as its document shows. */
  readonly waitsFor: () => readonly string[];
  readonly isUncounted?: boolean;
  /** The plan creates it, and it replaces nothing. */
  readonly isCreated?: boolean;
  /** The plan deletes it, whatever a state says. */
  readonly isDeleted?: boolean;
  /** These two are what it had before the plan. */
  readonly previousAddress?: string;
  readonly priorId?: unknown;
  /** If the plan replaces it, the arguments that named it before. */
  readonly replacedNames?: Arguments;
  /** Where it, or its launch template, has a sensitive value. */
  readonly concealed?: readonly Keys[];
}

export interface Findable extends Pick<Surroundings, 'referredTo'> {
  readonly found: readonly Found[];
  /** The instances of any types, whether they affect scheduling or not. */
  readonly declared: (isWanted: (type: string) => boolean) => Declared[];
}

/** The resources that make nodes in a cloud that the library does not model. */
export const OTHER_NODES = new RegExp(
  '^(google_container_(cluster|node_pool)|azurerm_kubernetes_cluster(_node_pool)?|' +
    'digitalocean_kubernetes_(cluster|node_pool)|linode_lke_(cluster|node_pool)|scaleway_k8s_pool|' +
    'alicloud_cs_kubernetes_node_pool|ovh_cloud_project_kube_nodepool|exoscale_sks_nodepool|' +
    'civo_kubernetes_(cluster|node_pool)|vultr_kubernetes(_node_pools)?|ibm_container_(vpc_)?worker_pool|' +
    'yandex_kubernetes_node_group|talos_machine_configuration_apply|rancher2_(cluster_v2|node_pool)|' +
    'kind_cluster|spotinst_ocean_aws)$',
);

export function affectsScheduling(type: string): boolean {
  return isRead(type) || CREATES_CLUSTER.test(type) || OTHER_NODES.test(type);
}

/** Undefined for an Auto Scaling group whose machines join no cluster, and for an edit of what is not the CNI. */
export function targetsOf<B extends { type: string }>(
  references: References<B>,
  block: B,
  args: Arguments,
): Target[] | undefined {
  if (isOtherEdit(block.type, args)) {
    return undefined;
  }
  const [targets, belonging] = [new Targets(references), belongingOf(block.type)];
  const withName = (target: Target<B>): Target => {
    // An OKE cluster's OCID is known only once it exists.
    const creator = target.through.find(({ type }) => type === OKE_CLUSTER);
    return creator ? { ...target, name: textOf(references.argumentsOf(creator).name) } : target;
  };
  if (OTHER_NODES.test(block.type)) {
    return block.type.startsWith('spotinst') ? [] : [{ cloud: 'other', name: NAMELESS, through: [] }];
  }
  if (block.type === EKS_CLUSTER) {
    return [targets.named('eks', args.name, targets.placeOf(block, args), [block])];
  }
  if (block.type === OKE_CLUSTER) {
    return [{ cloud: 'oke', name: textOf(args.name), through: [block] }];
  }
  if (belonging === 'eks' || belonging === 'oke') {
    const name = block.type === AUTO_SCALING_GROUP ? joinedClusterOf(args) : args[CLUSTER_ARGUMENTS[belonging]];
    const isForNone = name === undefined && block.type === AUTO_SCALING_GROUP;
    return isForNone ? undefined : [withName(targets.named(belonging, name, targets.placeOf(block, args)))];
  }
  if (block.type === 'module') {
    return references.referencesOf(block).flatMap((each) => targets.ofBlock(each).map(withName));
  }
  const provider = references.providerOf(block);
  return provider ? targets.ofProvider(provider).map(withName) : [];
}

/** A tag that only the apply knows may be the cluster's. */
function joinedClusterOf(group: Arguments): string | undefined {
  const hasUnknownTag = [group.tag].flat().some((tag: any) => (tag?.key ?? tag) === NAMELESS);
  return clusterTagOf(group) ?? (hasUnknownTag ? NAMELESS : undefined);
}
