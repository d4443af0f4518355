import { Lazy, TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { ManagedAddon } from '../../../model/workload';
import { CORE_DNS } from '../../../readers/oke/addons/catalogue';
import { managedAddonOf } from '../../../readers/oke/addons/reader';
import { sortedBy } from '../../../util/collections';
import { shortHash } from '../../../util/digest';
import { Configuration } from '../../terraform/configuration';
import { settleLogicalId } from '../../terraform/logical-ids';
import { escapeTemplate, jsonText } from '../../terraform/text';
import { oci } from '../bindings';

interface AddonResourceProps {
  readonly cluster: IConstruct & { readonly clusterId: string };
  readonly addonName: string;
  readonly version?: string;
  readonly removeResourcesOnDelete: boolean;
  /** Called at synth. */
  readonly configuration: () => Record<string, unknown>;
  /** It is installed while the pools are still being created. */
  readonly isBeforeNodes?: boolean;
  readonly provider?: TerraformProvider;
}

/** An `oci_containerengine_addon` that takes over the add-on if the cluster already has it. */
export function addonResource(scope: Construct, id: string, props: AddonResourceProps): TerraformResource {
  // OKE takes only strings: JSON for a list or a map, and so also for a number or a boolean.
  const configurations = (): unknown =>
    sortedBy(Object.entries(props.configuration()), ([key]) => key).map(([key, value]) =>
      escapeTemplate({ key, value: typeof value === 'string' ? value : jsonText(value) }),
    );
  const resource = new oci.addon.ContainerengineAddon(scope, id, {
    clusterId: escapeTemplate(props.cluster.clusterId),
    addonName: props.addonName,
    version: escapeTemplate(props.version),
    overrideExisting: true,
    removeAddonResourcesOnDelete: props.removeResourcesOnDelete,
    configurations: Lazy.anyValue({ produce: configurations }),
    // Oracle's module waits 30 minutes, where the provider waits 20. A pool may take 50.
    timeouts: { create: props.isBeforeNodes ? '80m' : '30m', update: '30m' },
    provider: props.provider,
  });
  if (props.addonName === CORE_DNS) {
    settleLogicalId(resource, coreDnsId(props.cluster, TerraformStack.of(scope)));
  }
  return resource;
}

/** Reads the resource back as it will be deployed, with its references to pools followed. */
export function readManagedAddons(resource: TerraformResource, configuration: Configuration): ManagedAddon[] {
  const { instances, isUnresolved } = configuration.resourceOf(configuration.blockOf(resource));
  return isUnresolved ? [] : instances.map(({ args }) => managedAddonOf(args));
}

/**
 * One address for a cluster's CoreDNS, whether the library or an `OkeAddon` configures it.
 *
 * With two, a switch would have one apply install and disable the same add-on, in no fixed order.
 */
export function coreDnsId(cluster: IConstruct, stack: TerraformStack): string {
  const { path } = cluster.node;
  const name = TerraformStack.of(cluster) === stack ? path.slice(stack.node.path.length) : path;
  return `${CORE_DNS}_${shortHash(name).toUpperCase()}`;
}
