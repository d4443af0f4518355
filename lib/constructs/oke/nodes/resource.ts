import { Precondition, TerraformProvider, TerraformResource } from 'cdktf';
import { oci } from '../bindings';
import { ConnectedProps } from './cluster-network';
import { cyclingDetails, evictionSettings } from './cycling';
import { chooseDomains } from './domains';
import { poolTags } from './from-zero';
import { guardGpu, guardPinnedImage } from './guards';
import { chooseImage } from './image';
import { Machine } from './machine';
import { networkDetails } from './network-options';
import { rangePreconditions, Sizes } from './sizes';
import { flagPreconditions } from './user-data/kubelet-flags';
import { MetadataParts, nodeMetadata, sizePreconditions } from './user-data/metadata';
import { Labels } from '../../../kubernetes/labels';
import { sortedBy } from '../../../util/collections';
import { NodePool } from '../../cluster/cluster';
import { escapeTemplate } from '../../terraform/text';
import { tagArguments } from '../tags';
import { bareVersion } from '../version';

/** What the resource is made of, beyond the props. */
interface Derived {
  readonly machine: Machine;
  readonly sizes: Sizes;
  readonly labels: Labels;
  readonly metadata: MetadataParts;
  readonly cycles: boolean;
  readonly provider?: TerraformProvider;
}

/** The pool's `oci_containerengine_node_pool`, the lookups of its image and its domains, and its guards. */
export function poolResource(pool: NodePool, props: ConnectedProps, derived: Derived): TerraformResource {
  const { cluster, kubernetesVersion = cluster.kubernetesVersion, evictionGraceMinutes = 60 } = props;
  const { machine, sizes, labels, metadata, cycles, provider } = derived;
  const given = escapeTemplate(props);
  const tags = tagArguments(props);
  const { oracleLinuxVersion = 8, compartmentId = cluster.compartmentId } = props;
  const imageQuery = {
    ...machine,
    kubernetesVersion,
    oracleLinuxVersion,
    compartmentId: cluster.compartmentId,
    provider,
  };
  const imageId = given.imageId ?? chooseImage(pool, imageQuery);
  const availabilityDomains =
    given.availabilityDomains ??
    chooseDomains(pool, {
      domains: cluster._availabilityDomainsFor(pool, props.ociProvider),
      shape: machine.shape.name,
      compartmentId,
      autoscaled: sizes.autoscaled,
      provider,
    });
  const preconditions: Precondition[] = [
    ...flagPreconditions(pool, props.kubeletExtraArgs ?? []),
    ...sizePreconditions(pool, metadata),
    ...rangePreconditions(pool, sizes),
  ];

  const resource = new oci.nodePool.ContainerengineNodePool(pool, 'Resource', {
    clusterId: escapeTemplate(cluster.clusterId),
    compartmentId: escapeTemplate(compartmentId),
    name: pool.poolName,
    kubernetesVersion: `v${bareVersion(kubernetesVersion)}`,
    nodeShape: machine.shape.name,
    nodeShapeConfig: machine.config,
    nodeSourceDetails: {
      sourceType: 'IMAGE',
      imageId,
      bootVolumeSizeInGbs:
        props.bootVolumeSizeInGbs === undefined ? undefined : escapeTemplate(`${props.bootVolumeSizeInGbs}`),
    },
    nodeConfigDetails: {
      size: sizes.size,
      ...networkDetails({ ...given, availabilityDomains }),
      kmsKeyId: given.kmsKeyId,
      isPvEncryptionInTransitEnabled: props.encryptInTransit ?? false,
      ...tags,
    },
    nodeMetadata: nodeMetadata(metadata),
    initialNodeLabels: sortedBy(Object.entries(escapeTemplate(labels)), ([key]) => key).map(([key, value]) => ({
      key,
      value,
    })),
    sshPublicKey: given.sshPublicKey,
    nodePoolCyclingDetails: cluster.enhanced
      ? cyclingDetails({ ...given.nodeCycling, enabled: cycles }, sizes.size)
      : undefined,
    nodeEvictionNodePoolSettings: evictionSettings(evictionGraceMinutes, props.forceAfterEvictionGrace),
    ...tags,
    freeformTags: poolTags(props),
    // The provider's 50 minutes are less than one node may take to drain, and cycling drains them in turn.
    timeouts: { update: '12h', delete: '2h' },
    provider,
    lifecycle: {
      ignoreChanges: sizes.autoscaled ? ['node_config_details[0].size'] : undefined,
      precondition: preconditions.length > 0 ? preconditions : undefined,
    },
  });
  guardGpu(resource, machine.shape);
  if (props.imageId !== undefined) {
    guardPinnedImage(resource, props.imageId, kubernetesVersion);
  }
  return resource;
}
