/** Decides which of an app's clusters a resource belongs to. */
import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { ClusterIdentity } from './identity';
import { belongingOf } from '../../../readers/terraform/belonging';
import { Arguments } from '../../../readers/terraform/language/arguments';
import { textOf } from '../../../readers/terraform/language/functions';
import { areSame } from '../../../readers/terraform/language/symbols';
import { AUTO_SCALING_GROUP, EKS_CLUSTER, POD_IDENTITY_ASSOCIATION } from '../../../readers/terraform/resource-types';
import {
  CLUSTER_ARGUMENTS,
  clusterTagOf,
  Connection,
  isSameConnection,
  isSameTarget,
  Target,
  Targets,
} from '../../../readers/terraform/targets';
import { cached, unique } from '../../../util/collections';
import { Block, Configuration } from '../../terraform/configuration';
import { Registry } from '../registry';

export interface IdentifiedCluster extends IConstruct {
  readonly _identity: ClusterIdentity;
  readonly _registry: Registry;
  readonly _stacks: { readonly all: readonly TerraformStack[] };
}

/** The clusters that a resource may belong to. It certainly belongs to one, or else to none for certain. */
interface Candidates {
  readonly clusters: readonly IdentifiedCluster[];
  readonly isCertain: boolean;
}

/** How well a resource suits a cluster. */
enum Evidence {
  AGAINST,
  NONE,
  /** It has the cluster's name, or connects as the cluster's own charts do. */
  ALIKE,
  /** It refers to the cluster's own resource or data source. */
  REFERS,
}

export class Membership {
  private readonly targets: Targets<Block>;
  private readonly ownTargets = new Map<IdentifiedCluster, Target<Block> | undefined>();
  private readonly ownConnections = new Map<IdentifiedCluster, Connection[]>();
  private readonly creators = new Map<Target, Block[]>();
  private readonly byProvider = new Map<Block | TerraformStack, Candidates>();

  constructor(
    private readonly clusters: readonly IdentifiedCluster[],
    private readonly configuration: Configuration,
  ) {
    this.targets = new Targets(configuration);
  }

  /** `args` are those of one of its instances. */
  public of(block: Block, args: Arguments): Candidates {
    if (block.type === EKS_CLUSTER) {
      const target = this.targets.named('eks', args.name, this.targets.placeOf(block, args), [block]);
      const creator = this.clusters.find((cluster) => cluster === block.element?.node.scope);
      return creator
        ? { clusters: [creator], isCertain: true }
        : this.choose(block.stack, (each) =>
            each._registry.controlPlane ? Evidence.AGAINST : this.weighTargets(each, [target], block.stack),
          );
    }
    const cloud = block.type === POD_IDENTITY_ASSOCIATION ? 'eks' : (belongingOf(block.type) ?? 'provider');
    if (cloud !== 'provider') {
      const name = block.type === AUTO_SCALING_GROUP ? clusterTagOf(args) : args[CLUSTER_ARGUMENTS[cloud]];
      if (name === undefined && block.type === AUTO_SCALING_GROUP) {
        return { clusters: [], isCertain: false };
      }
      const target = this.targets.named(cloud, name, this.targets.placeOf(block, args));
      return this.choose(block.stack, (cluster) => this.weighTargets(cluster, [target], block.stack));
    }
    const provider = this.configuration.providerOf(block);
    return cached(this.byProvider, provider ?? block.stack, () =>
      this.choose(block.stack, (cluster) => this.weighProvider(cluster, block.stack, provider)),
    );
  }

  /** The resource of the app that certainly creates an EKS cluster. */
  public creatorOf(cluster: IdentifiedCluster): Block | undefined {
    const own = cluster._identity.cloud === 'eks' ? this.targetOf(cluster) : undefined;
    const referred = own?.through.find(({ type }) => type === EKS_CLUSTER);
    const [named, ...others] = own && !referred ? cached(this.creators, own, () => this.creatorsOf(own)) : [];
    return referred ?? (others.length === 0 ? named : undefined);
  }

  /** Whether the module is given the cluster's name, its endpoint or another of its attributes. */
  public isGiven(module: Block, cluster: IdentifiedCluster): boolean {
    const { name, through = [] } = this.targetOf(cluster) ?? {};
    const own = through.filter(({ type }) => type !== 'module');
    const args = this.configuration.argumentsOf(module);
    const isNamed = Object.values(CLUSTER_ARGUMENTS).some((key) => name && areSame(textOf(args[key]), name));
    return (
      !through.includes(module) &&
      (isNamed || this.configuration.referencesOf(module).some((other) => own.includes(other)))
    );
  }

  /** Of those that suit it best, the clusters that have a part in its stack come first. */
  private choose(stack: TerraformStack, weigh: (cluster: IdentifiedCluster) => Evidence): Candidates {
    const weights = this.clusters.map(weigh);
    const best = Math.max(Evidence.NONE, ...weights);
    const suited = this.clusters.filter((_, index) => weights[index] === best);
    const near = suited.filter(({ _stacks }) => _stacks.all.includes(stack));
    const clusters = near.length > 0 ? near : suited;
    return { clusters, isCertain: best > Evidence.NONE && clusters.length === 1 };
  }

  private weighTargets(cluster: IdentifiedCluster, targets: readonly Target[], stack: TerraformStack): Evidence {
    const own = this.targetOf(cluster);
    const weigh = (target: Target): Evidence => {
      const isSame = own && isSameTarget(own, target);
      const refers = own?.through.some((block) => block.type !== 'module' && target.through.includes(block));
      return refers ? Evidence.REFERS : isSame && this.hasNamesake(own!, stack) ? Evidence.NONE : evidenceOf(isSame);
    };
    return targets.length > 0 ? Math.max(...targets.map(weigh)) : Evidence.NONE;
  }

  /** Whether the app creates several clusters of its name, and the stack does not create just this one. */
  private hasNamesake(own: Target, stack: TerraformStack): boolean {
    const creators = cached(this.creators, own, () => this.creatorsOf(own));
    return creators.length > 1 && !creators.some((block) => block.stack === stack && own.through.includes(block));
  }

  /** The resources of the app that create an EKS cluster which may be the target. */
  private creatorsOf(target: Target): Block[] {
    const { configuration } = this;
    const all = configuration
      .stacks()
      .flatMap((stack) => configuration.blocksIn(stack, (type) => type === EKS_CLUSTER));
    return all.filter((block) =>
      this.targets.ofBlock(block).some((each) => isSameTarget({ ...target, through: [] }, each)),
    );
  }

  private weighProvider(cluster: IdentifiedCluster, stack: TerraformStack, provider?: Block): Evidence {
    const byTargets = this.weighTargets(cluster, provider ? this.targets.ofProvider(provider) : [], stack);
    if (byTargets !== Evidence.NONE) {
      return byTargets;
    }
    const module = provider && this.targets.moduleBehind(provider);
    if (module && this.targetOf(cluster)?.through.includes(module)) {
      return Evidence.ALIKE;
    }
    const connection = this.targets.connectionOf(provider);
    const weights = this.connectionsOf(cluster).map((own) => evidenceOf(isSameConnection(own, connection)));
    return weights.length > 0 ? Math.max(...weights) : Evidence.NONE;
  }

  private targetOf(cluster: IdentifiedCluster): Target<Block> | undefined {
    return cached(this.ownTargets, cluster, () => {
      const { cloud, name } = cluster._identity;
      return cloud && this.targets.named(cloud, this.configuration.valueOf(name, TerraformStack.of(cluster)));
    });
  }

  /** How the cluster's own releases reach it, or would. */
  private connectionsOf(cluster: IdentifiedCluster): Connection[] {
    return cached(this.ownConnections, cluster, () => {
      const { configuration } = this;
      const [{ cloud, kubeconfig }, stack] = [cluster._identity, TerraformStack.of(cluster)];
      const providers = [
        ...cluster._registry.releases.map((release) => configuration.providerOf(configuration.blockOf(release))),
        cloud || kubeconfig ? undefined : configuration.providerIn(stack, 'helm'),
      ];
      const text = (value?: string): string | undefined => value && textOf(configuration.valueOf(value, stack));
      return [
        ...unique(providers).flatMap((provider) => (provider ? this.targets.connectionOf(provider) : [])),
        ...(kubeconfig ? [{ path: text(kubeconfig.path), context: text(kubeconfig.context) }] : []),
      ];
    });
  }
}

function evidenceOf(isSame: boolean | undefined): Evidence {
  return isSame === undefined ? Evidence.NONE : isSame ? Evidence.ALIKE : Evidence.AGAINST;
}
