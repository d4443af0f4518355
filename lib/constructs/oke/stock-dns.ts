import { Aspects, dependable, TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { CORE_DNS, CRITICAL_ADDONS_ONLY } from './addon-catalogue';
import { addonResource } from './addon-resource';
import { constraintsOf } from '../../kubernetes/pod-spec';
import { ARM64_TAINT, Taint } from '../../kubernetes/taint';
import { tolerates, Toleration, tolerationOf } from '../../kubernetes/toleration';
import { Stage } from '../../model/stage';
import { PodModel } from '../../model/workload';
import { knownRoles } from '../../readers/assemble';
import { roleOf } from '../../readers/components';
import { GPU_KEYS, PREEMPTIBLE_KEY } from '../../readers/oke/node-marks';
import { sortedBy, sum } from '../../util/collections';
import { Cluster } from '../cluster/cluster';
import { PoolPart } from '../cluster/part';

const RESOURCE_ID = 'CoreDns';

const BASIC_FIX =
  'a basic cluster cannot give CoreDNS tolerations. Leave one pool untainted (an Arm pool needs `traitTaints: ' +
  '{ arm64: false }`), or taint it only with CriticalAddonsOnly, or upgrade to an enhanced cluster.';

/** What it needs of its cluster. */
interface OkeCluster extends Cluster {
  readonly clusterId: string;
  readonly enhanced: boolean;
  readonly _providerFor: (part: IConstruct, own?: TerraformProvider) => TerraformProvider | undefined;
}

/** The pool that CoreDNS is let onto, and what that takes. */
interface DnsHost {
  readonly pool: PoolPart;
  readonly tolerations: Toleration[];
}

/** The CoreDNS that comes with an OKE cluster. If it is certain to fit no pool, it gets the tolerations of one. */
export class StockDns {
  private readonly hosts = new Set<IConstruct>();
  /** For each host, takes back what the last synth wrote. */
  private readonly undo = new Map<IConstruct, () => void>();

  constructor(private readonly cluster: OkeCluster) {
    this.addHost(cluster);
  }

  /** Offers a construct to hold the add-on's resource. A pool's stack has a provider, and is applied with the nodes. */
  public addHost(host: Construct, provider?: TerraformProvider): void {
    this.hosts.add(host);
    Aspects.of(host).add({ visit: (node) => void (node === host && this.configureIn(host, provider)) });
  }

  public pod(): PodModel {
    return {
      ...constraintsOf({ tolerations: this.dnsHost()?.tolerations ?? [CRITICAL_ADDONS_ONLY] }),
      kind: 'Deployment',
      name: 'coredns',
      namespace: 'kube-system',
      replicas: 1,
      role: 'dns',
      fix: this.cluster.enhanced ? undefined : BASIC_FIX,
    };
  }

  private dnsHost(): DnsHost | undefined {
    const { enhanced, _settings, _registry } = this.cluster;
    if (!enhanced || !_settings.allPoolsDeclared) {
      return undefined;
    }
    // An empty pool cannot help: the autoscaler that would fill it needs DNS.
    const options = _registry.pools.flatMap((pool) => {
      const { size, nodes } = pool.declared;
      const blocking = nodes[0].taints.filter((taint) => tolerates([CRITICAL_ADDONS_ONLY], taint) === false);
      return size === 0 ? [] : { pool, blocking };
    });
    const [best] = sortedBy(options, ({ blocking }) => String(sum(blocking.map(reluctance))).padStart(9, '0'));
    const roles = knownRoles(_settings, _registry.declaredRoles);
    const isDeclared = (): boolean =>
      _registry.workloads.some(({ read }) => read('steady', []).pods.some((pod) => roleOf(pod, roles) === 'dns'));
    return !best || best.blocking.length === 0 || isDeclared()
      ? undefined
      : { pool: best.pool, tolerations: [CRITICAL_ADDONS_ONLY, ...best.blocking.map(tolerationOf)] };
  }

  private configureIn(host: Construct, provider?: TerraformProvider): void {
    // An earlier synth of the same app may have seen other pools.
    this.undo.get(host)?.();
    const { cluster } = this;
    const dnsHost = this.dnsHost();
    if (!dnsHost || host !== (this.hosts.has(dnsHost.pool.construct) ? dnsHost.pool.construct : cluster)) {
      return;
    }
    // It does not wait for the pool: cycling the nodes to a new taint would leave CoreDNS nowhere to run meanwhile.
    const resource = addonResource(host, RESOURCE_ID, {
      cluster,
      addonName: CORE_DNS,
      removeResourcesOnDelete: false,
      configuration: () => ({ tolerations: dnsHost.tolerations }),
      provider: cluster._providerFor(host, provider),
    });
    const edge = dependable(resource);
    const later = this.installedAfterDns(TerraformStack.of(host));
    later.forEach((each) => (each.dependsOn = [...(each.dependsOn ?? []), edge]));
    this.undo.set(host, () => {
      host.node.tryRemoveChild(RESOURCE_ID);
      later.forEach((each) => (each.dependsOn = each.dependsOn?.filter((other) => other !== edge)));
    });
  }

  /** The resources of the stack that would wait for a declared CoreDNS. */
  private installedAfterDns(stack: TerraformStack): TerraformResource[] {
    const order = this.cluster._order();
    return this.cluster._registry.workloads.flatMap((part) => {
      const installation = order.installationOf(part);
      const isLater = installation?.stack === stack.node.path && installation.stage > Stage.ESSENTIALS;
      return isLater ? part.install!.resources : [];
    });
  }
}

/** How bad a place a node with the taint is for DNS. The cloud taking the node back is the worst. */
function reluctance({ key }: Taint): number {
  if (key === PREEMPTIBLE_KEY) {
    return 10_000;
  }
  if (Object.values(GPU_KEYS).includes(key)) {
    return 1_000;
  }
  return key === ARM64_TAINT.key ? 1 : 10;
}
