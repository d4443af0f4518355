import { Construct } from 'constructs';
import { Stage } from '../../../model/stage';
import { MAX_RELEASE_NAME_LENGTH } from '../../../readers/charts/release-name';
import { EFA_CHART, EFA_LABEL } from '../../../readers/eks/instances/efa';
import { cached } from '../../../util/collections';
import {
  CATALOGUE_ADDON_FIELDS,
  CatalogueAddonProps,
  catalogueChart,
  CatalogueEntry,
} from '../../addons/catalogue/entry';
import { GivenValues } from '../../addons/catalogue/given-values';
import { ChartAddon } from '../../addons/chart-addon';
import { Cluster, NodePool } from '../../cluster/cluster';
import { isInTree } from '../../cluster/reservations';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';

const ENTRY: CatalogueEntry = {
  chart: EFA_CHART,
  repository: 'https://aws.github.io/eks-charts',
  namespace: 'kube-system',
  // Pinned to a pool it would come last, after an add-on that waits for the devices.
  stage: Stage.ADDONS,
};

interface Installed {
  readonly plugin: EfaDevicePlugin;
  /** The pool that it is pinned to. */
  readonly pool?: NodePool;
  /** It selects nodes by labels of the user's, which may or may not be on a pool. */
  readonly selects: boolean;
}

const installedIn = new WeakMap<Cluster, Installed[]>();

/**
 * AWS's device plugin for the Elastic Fabric Adapter. An `efa` pool installs its own, so this is for other nodes.
 *
 * It runs on its `pool`, or else on the nodes labelled `vpc.amazonaws.com/efa.present=true`.
 *
 * @example
 * const hpc = new ArchAwareNodePool(stack, 'Hpc', {
 *   cluster,
 *   instanceTypes: ['hpc7a.96xlarge'],
 *   subnetIds: ['subnet-0123456789abcdef0'],
 *   efa: true,
 *   efaDevicePlugin: false,
 * });
 * new EfaDevicePlugin(stack, 'EfaPlugin', { cluster, pool: hpc });
 */
export class EfaDevicePlugin extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([EfaDevicePlugin, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster, pool, nodeSelector = {} } = props;
    const selects = Object.keys(nodeSelector).length > 0 || new GivenValues(this, props).isSet('nodeSelector');
    refuseOverlap({ plugin: this, pool, selects }, cluster);
    // It crashes on a node whose type has EFA and that was launched without.
    const defaults = pool || selects ? undefined : { nodeSelector: { [EFA_LABEL]: 'true' } };
    const spec = catalogueChart(this, { ...ENTRY, defaults }, props);
    this._install({ ...spec, releaseName: pool === scope ? releaseNameFor(pool) : spec.releaseName });
  }
}

/** Each pool has a release of its own, so that pools can come and go in any stack or app. */
export function installEfaPluginOn(pool: NodePool, instanceTypes: readonly string[]): EfaDevicePlugin {
  // The chart's own list of types lacks some.
  const values = { supportedInstanceLabels: { values: [...instanceTypes].sort() } };
  return new EfaDevicePlugin(pool, 'EfaDevicePlugin', { cluster: pool.cluster, pool, values });
}

function releaseNameFor({ poolName }: NodePool): string {
  return `efa-${poolName}`.slice(0, MAX_RELEASE_NAME_LENGTH).replace(/[-.]+$/, '');
}

/** Two plugins on one node would take each other's socket. */
function refuseOverlap(added: Installed, cluster: Cluster): void {
  const all = cached(installedIn, cluster, () => []);
  const isPoolsOwn = ({ plugin, pool }: Installed): boolean => plugin.node.scope === pool;
  const covers = (one: Installed, own: Installed): boolean =>
    isPoolsOwn(own) && (one.pool ? one.pool === own.pool : !one.selects);
  for (const other of all.filter(({ plugin }) => isInTree(plugin))) {
    const [own, second] = covers(added, other) ? [other, added] : [added, other];
    if (covers(second, own)) {
      refuse(
        added.plugin,
        `${own.pool!.node.path} installs an EFA device plugin, and ${second.plugin.node.path} would run on its nodes too. ` +
          "Set the pool's efaDevicePlugin to false, or pin the other plugin to another pool.",
      );
    }
  }
  all.push(added);
}
