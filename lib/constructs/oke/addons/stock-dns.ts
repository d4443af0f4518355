import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { findWorkload } from './find-workload';
import { addonResource, coreDnsId } from './resource';
import { ARM64_TAINT, Taint } from '../../../kubernetes/taint';
import { tolerates, Toleration, tolerationOf } from '../../../kubernetes/toleration';
import { PodModel } from '../../../model/workload';
import { knownRoles } from '../../../readers/assemble/assemble';
import { roleOf } from '../../../readers/components';
import { CORE_DNS, CRITICAL_ADDONS_ONLY } from '../../../readers/oke/addons/catalogue';
import { stockDnsPod } from '../../../readers/oke/addons/dns';
import { GPU_KEYS, PREEMPTIBLE_KEY } from '../../../readers/oke/node-marks';
import { OKE_ADDON } from '../../../readers/terraform/resource-types';
import { cached, maxBy, sum } from '../../../util/collections';
import { Cluster } from '../../cluster/cluster';
import { PoolPart, StockDnsInstall, StockDnsResource } from '../../cluster/part';

const RESOURCE_ID = 'CoreDns';

const BASIC_FIX =
  'a basic cluster cannot give CoreDNS tolerations. Leave one pool untainted (an Arm pool needs `traitTaints: ' +
  '{ arm64: false }`), or taint it only with CriticalAddonsOnly, or upgrade to an enhanced cluster.';

/** What it needs of its cluster. */
interface DnsOwner extends Cluster {
  readonly clusterId: string;
  readonly enhanced: boolean;
  readonly _providerFor: (part: IConstruct, own?: TerraformProvider) => TerraformProvider | undefined;
}

/** The pool that suits CoreDNS best. */
interface DnsHost {
  readonly pool: PoolPart;
  /** What lets it onto the pool, if its own do not. */
  readonly tolerations?: Toleration[];
}

/** The CoreDNS that comes with an OKE cluster. If it is certain to fit no pool, it gets the tolerations of one. */
export class StockDns {
  private readonly providers = new Map<IConstruct, TerraformProvider | undefined>();
  private readonly readers = new Map<IConstruct, () => Record<string, any>>();

  constructor(private readonly cluster: DnsOwner) {
    cluster._registry.stockDns = () => this.install();
  }

  /** Offers a pool to hold the add-on's resource. Its stack has a provider, and is applied with the nodes. */
  public addHost(pool: Construct, provider?: TerraformProvider): void {
    this.providers.set(pool, provider);
  }

  public pod(): PodModel {
    const { enhanced, _registry } = this.cluster;
    const fix = enhanced || _registry.pools.length === 0 ? undefined : BASIC_FIX;
    return { ...stockDnsPod(this.dnsHost()?.tolerations), fix };
  }

  private dnsHost(): DnsHost | undefined {
    const { enhanced, _settings, _registry } = this.cluster;
    if (!_settings.allPoolsDeclared) {
      return undefined;
    }
    // An empty pool cannot help: the autoscaler that would fill it needs DNS.
    const options = _registry.pools.flatMap((pool) => {
      const { size, nodes } = pool.declared;
      const blocking = nodes[0].taints.filter((taint) => tolerates([CRITICAL_ADDONS_ONLY], taint) === false);
      return size === 0 ? [] : { pool, blocking };
    });
    if (options.length === 0) {
      return undefined;
    }
    const best = maxBy(options, ({ blocking }) => -sum(blocking.map(penaltyOf)));
    if (best.blocking.length === 0 || !enhanced) {
      return best;
    }
    return this.isDnsDeclared()
      ? undefined
      : { pool: best.pool, tolerations: [CRITICAL_ADDONS_ONLY, ...best.blocking.map(tolerationOf)] };
  }

  private isDnsDeclared(): boolean {
    const { _settings, _registry } = this.cluster;
    const roles = knownRoles(_settings, _registry.declaredRoles);
    return findWorkload(_registry.workloads, (pods) => pods.some((pod) => roleOf(pod, roles) === 'dns')) !== undefined;
  }

  private install(): StockDnsInstall | undefined {
    const host = this.dnsHost();
    return host && { pool: host.pool, resource: host.tolerations && this.resourceFor(host.pool) };
  }

  private resourceFor({ construct: pool }: PoolPart): StockDnsResource {
    const scope = this.providers.has(pool) ? pool : this.cluster;
    const stack = TerraformStack.of(scope);
    const id = coreDnsId(this.cluster, stack);
    const body = (): object => {
      const read = cached(this.readers, scope, () => this.createIn(scope));
      return read().resource[OKE_ADDON][id];
    };
    return { stack, address: `${OKE_ADDON}.${id}`, body };
  }

  /**
   * Returns how to read the resource. The order writes it, for as long as it is needed, so it writes nothing itself.
   *
   * It does not wait for the pool: cycling the nodes to a new taint would leave CoreDNS nowhere to run meanwhile.
   */
  private createIn(scope: Construct): () => Record<string, any> {
    const { cluster } = this;
    const resource = addonResource(scope, RESOURCE_ID, {
      cluster,
      addonName: CORE_DNS,
      removeResourcesOnDelete: false,
      isBeforeNodes: true,
      configuration: () => ({ tolerations: this.dnsHost()?.tolerations }),
      provider: cluster._providerFor(scope, this.providers.get(scope)),
    });
    const read = resource.toTerraform.bind(resource);
    resource.toTerraform = () => ({});
    return read;
  }
}

/** How bad a place a node with the taint is for DNS. The cloud taking the node back is the worst. */
function penaltyOf({ key }: Taint): number {
  if (key === PREEMPTIBLE_KEY) {
    return 10_000;
  }
  if (Object.values(GPU_KEYS).includes(key)) {
    return 1_000;
  }
  return key === ARM64_TAINT.key ? 1 : 10;
}
