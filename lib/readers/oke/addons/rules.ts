/** What OKE's add-ons make of each other and of the pools, which no one resource shows. */
import { AUTOSCALER } from './catalogue';
import { dependencyFindings } from './dependencies';
import { withDnsReplicas } from './dns';
import { NVIDIA_OPERATOR, NVIDIA_PLUGIN } from './gpu-entries';
import { entryOf, settingOf } from './reader';
import { scaledBy, scalingFindings, withUnusedSizes } from './scaling';
import { ClusterModel } from '../../../model/cluster';
import { Severity, StatedFinding } from '../../../model/finding';
import { NodeTemplate, PoolModel } from '../../../model/pool';
import { misconfigured, withRemarks } from '../../../model/remarks';
import { ManagedAddon, WorkloadModel } from '../../../model/workload';
import { own } from '../../../util/collections';
import { describeShape } from '../shapes';

const DISABLES_PLUGIN = 'disableNvidiaGpuPlugin';

export function withOkeAddons(cluster: ClusterModel): ClusterModel {
  const { workloads } = cluster;
  const addons = workloads.flatMap(({ managedAddons = [] }) => managedAddons);
  const lacksPlugin = addons.some(
    (addon) => addon.name === NVIDIA_OPERATOR && settingOf(addon, DISABLES_PLUGIN) === 'true',
  );
  const pools = scaledPools(cluster).map((pool) => (lacksPlugin ? withoutStockPlugin(pool) : pool));
  const checked = workloads.map((workload) => withDnsReplicas(withAddonRemarks(workload, cluster), pools));
  return { ...cluster, pools, workloads: checked };
}

/** Another autoscaler's flags are not read, so beside one every autoscaled pool may grow. */
function scaledPools({ pools, workloads, isFromFiles }: ClusterModel): readonly PoolModel[] {
  const scalers = workloads.filter(
    ({ pods, unseenScalers, managedAddons }) =>
      pods.some(({ role }) => role === 'autoscaler') ||
      unseenScalers?.includes('autoscaler') ||
      managedAddons?.some(({ name }) => name === AUTOSCALER),
  );
  if (scalers.length === 0) {
    return pools.map(withUnusedSizes);
  }
  const addon = scalers.length === 1 ? scalers[0].managedAddons?.find(({ name }) => name === AUTOSCALER) : undefined;
  return addon ? scaledBy(addon, pools, isFromFiles) : pools;
}

function withAddonRemarks(workload: WorkloadModel, cluster: ClusterModel): WorkloadModel {
  const { managedAddons = [] } = workload;
  const findings = managedAddons.flatMap((addon) => [
    ...missingKeys(addon),
    ...dependencyFindings(addon, workload, cluster),
    ...(addon.name === AUTOSCALER ? scalingFindings(addon) : []),
  ]);
  return withRemarks(workload, { findings, notes: managedAddons.flatMap((addon) => notesOn(addon, cluster.pools)) });
}

function missingKeys(addon: ManagedAddon): StatedFinding[] {
  const missing = entryOf(addon.name)?.requiredKeys?.filter((key) => settingOf(addon, key) === undefined) ?? [];
  const headline = `${addon.name} has no ${missing.join(' and no ')}, which Oracle lists as required.`;
  return missing.length > 0 ? [misconfigured(Severity.WARNING, headline, 'add that to the configuration.')] : [];
}

function notesOn(addon: ManagedAddon, pools: readonly PoolModel[]): string[] {
  const { name, settings, removesOnDelete } = addon;
  const { isStock, unusedKeys = [] } = entryOf(name) ?? {};
  const hasTwoPlugins =
    name === NVIDIA_OPERATOR &&
    (settingOf(addon, DISABLES_PLUGIN) ?? 'false') === 'false' &&
    settingOf(addon, 'devicePlugin.enabled') !== 'false' &&
    pools.some(({ templates }) => templates.some(hasStockPlugin));
  return [
    ...unusedKeys.filter((key) => own(settings, key)).map((key) => `${name} does not use the key ${key}.`),
    ...(isStock && removesOnDelete ? [`Destroying it removes ${name}, which the cluster may have come with.`] : []),
    ...(hasTwoPlugins
      ? [`${NVIDIA_PLUGIN} may run beside the operator's own device plugin. ${DISABLES_PLUGIN} switches it off.`]
      : []),
  ];
}

function hasStockPlugin({ nodes, needsDevicePlugin }: NodeTemplate): boolean {
  return !needsDevicePlugin && nodes.types.some(({ name }) => describeShape(name).gpu === 'nvidia');
}

function withoutStockPlugin(pool: PoolModel): PoolModel {
  const templates = pool.templates.map((each) =>
    hasStockPlugin(each) ? { ...each, needsDevicePlugin: 'nvidia' } : each,
  );
  return { ...pool, templates };
}
