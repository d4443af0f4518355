/** Finds the resources of an app that affect scheduling, and that the library did not make. */
import { App, TerraformElement, TerraformResource, TerraformStack } from 'cdktf';
import { IdentifiedCluster, Membership } from './membership';
import { poolPartOf } from './pool-part';
import { profilePartOf } from './profile-part';
import { ClusterNetwork, isSentToEndpoint } from '../../../readers/eks/private/network';
import { belongingOf, isRead, makesNodes } from '../../../readers/terraform/belonging';
import { isOtherEdit } from '../../../readers/terraform/cni-edits';
import { Declared, Resource, Surroundings } from '../../../readers/terraform/resource';
import { EKS_CLUSTER, FARGATE_PROFILE, POD_IDENTITY_ASSOCIATION } from '../../../readers/terraform/resource-types';
import { readResources } from '../../../readers/terraform/resources';
import { cached, groupBy, once, sortedBy } from '../../../util/collections';
import { Block, Configuration } from '../../terraform/configuration';
import { argumentsOf } from '../../terraform/deployed';
import { OrderedPool, Part } from '../part';

/** A resource, with those of its instances that are for one cluster. */
export interface RawResource extends Resource {
  readonly block: Block;
  /** Without it, the resource may belong to another cluster. */
  readonly isCertain: boolean;
}

/** It changes nothing, and reads a stack only when it is asked about it. */
export class Survey {
  /** The parts read through it too, so that each block is evaluated once. */
  public readonly configuration: Configuration;
  private readonly membership: Membership;
  private readonly found = new Map<Block, ReadonlyMap<IdentifiedCluster, RawResource>>();
  private readonly parts = new Map<RawResource, OrderedPool>();
  private readonly profiles = new Map<RawResource, Part>();

  constructor(
    app: App,
    private readonly clusters: readonly IdentifiedCluster[],
  ) {
    this.configuration = new Configuration(app);
    this.membership = new Membership(clusters, this.configuration);
  }

  /** All the app's. */
  public get stacks(): TerraformStack[] {
    return this.configuration.stacks();
  }

  public resourcesOf(cluster: IdentifiedCluster): RawResource[] {
    const all = this.stacks.flatMap((stack) => this.resourcesIn(stack, cluster, isRead));
    return sortedBy(all, ({ path }) => path);
  }

  /** The stack's node groups that certainly are the cluster's, as the order takes them. */
  public poolsIn(stack: TerraformStack, cluster: IdentifiedCluster): OrderedPool[] {
    return this.orderedIn(stack, cluster, makesNodes).map((resource) =>
      cached(this.parts, resource, () => {
        const [{ pools }] = readResources([resource], this.surroundingsOf(cluster));
        return poolPartOf(resource.block.element as TerraformResource, pools);
      }),
    );
  }

  /** The stack's Fargate profiles that certainly are the cluster's, as the order takes them. A `FargateProfile` makes one too. */
  public profilesIn(stack: TerraformStack, cluster: IdentifiedCluster): Part[] {
    return this.orderedIn(stack, cluster, (type) => type === FARGATE_PROFILE).map((resource) =>
      cached(this.profiles, resource, () => profilePartOf(resource.block.element as TerraformResource, resource)),
    );
  }

  /** The stack's other resources that certainly are the cluster's. */
  public workloadsIn(stack: TerraformStack, cluster: IdentifiedCluster): TerraformElement[] {
    const isWanted = (type: string): boolean =>
      belongingOf(type) !== undefined && !makesNodes(type) && type !== FARGATE_PROFILE;
    const all = this.resourcesIn(stack, cluster, isWanted);
    return all.flatMap(({ isCertain, block }) => (isCertain && block.element) || []);
  }

  /** The modules that are given the cluster. */
  public modulesOf(cluster: IdentifiedCluster): Resource[] {
    const modules = this.stacks.flatMap((stack) => this.configuration.blocksIn(stack, (type) => type === 'module'));
    const given = modules.filter((block) => this.membership.isGiven(block, cluster));
    return given.map((block) => this.configuration.resourceOf(block));
  }

  public surroundingsOf(cluster: IdentifiedCluster): Surroundings {
    const { configuration } = this;
    const { podNetworks, statedZones, builtInPools } = cluster._identity;
    const zones = once(() => statedZones && configuration.valueOf(statedZones, TerraformStack.of(cluster)));
    return {
      podNetworks,
      builtInPools,
      get statedZones() {
        return zones() as Surroundings['statedZones'];
      },
      ...this.lookUps(),
    };
  }

  /** Undefined unless the app creates the EKS cluster, or says that its endpoint is private only. */
  public networkOf(cluster: IdentifiedCluster): ClusterNetwork | undefined {
    const { configuration } = this;
    const creator = this.membership.creatorOf(cluster);
    const stated = cluster._identity.privateEndpointOnly && { vpc_config: { endpoint_public_access: false } };
    const args = stated || (creator && configuration.argumentsOf(creator));
    return (
      args && {
        cluster: args,
        hasProps: cluster._registry.controlPlane !== undefined,
        isRunning: Boolean(stated),
        members: once(() => this.membersOf(cluster)),
        ...this.lookUps(),
      }
    );
  }

  private lookUps(): Pick<Surroundings, 'referredTo' | 'allOf'> {
    return {
      referredTo: (value, type) => this.configuration.lookUp(value, type),
      allOf: (type) => this.configuration.declared((each) => each === type),
    };
  }

  /** What certainly is sent to the cluster, by its parts or by other resources. */
  private membersOf(cluster: IdentifiedCluster): Declared[] {
    const isWanted = (type: string): boolean =>
      type === POD_IDENTITY_ASSOCIATION || isSentToEndpoint(type) || belongingOf(type) !== undefined;
    const blocks = this.stacks.flatMap((stack) => this.configuration.blocksIn(stack, isWanted));
    return blocks.flatMap((block) => {
      const owner = this.clusters.find(({ _registry }) => block.element && _registry.accountsFor(block.element));
      const { type, address, instances } = this.configuration.resourceOf(block);
      const isIts = ({ args }: Pick<Declared, 'args'>): boolean => {
        const { clusters, isCertain } = owner
          ? { clusters: [owner], isCertain: true }
          : this.membership.of(block, args);
        return isCertain && clusters[0] === cluster;
      };
      return instances.filter(isIts).map(({ args }) => ({ type, address, args }));
    });
  }

  private orderedIn(
    stack: TerraformStack,
    cluster: IdentifiedCluster,
    isWanted: (type: string) => boolean,
  ): RawResource[] {
    const all = this.resourcesIn(stack, cluster, isWanted);
    return sortedBy(
      all.filter((each) => each.isCertain && each.block.element && !each.isUnresolved),
      ({ path }) => path,
    );
  }

  private resourcesIn(
    stack: TerraformStack,
    cluster: IdentifiedCluster,
    isWanted: (type: string) => boolean,
  ): RawResource[] {
    return this.configuration
      .blocksIn(stack, isWanted)
      .filter(({ element }) => !element || !this.clusters.some(({ _registry }) => _registry.accountsFor(element)))
      .filter((block) => !isOrdinaryCluster(block))
      .flatMap((block) => cached(this.found, block, () => this.byCluster(block)).get(cluster) ?? []);
  }

  private byCluster(block: Block): Map<IdentifiedCluster, RawResource> {
    const resource = this.configuration.resourceOf(block);
    const instancesRead = resource.instances.filter(({ args }) => !isOtherEdit(block.type, args));
    const claims = instancesRead.flatMap((instance) => {
      const { clusters, isCertain } = this.membership.of(block, instance.args);
      return clusters.map((cluster) => ({ cluster, instance, isCertain }));
    });
    return new Map(
      [...groupBy(claims, ({ cluster }) => cluster)].map(([cluster, all]) => {
        const [instances, isCertain] = [all.map(({ instance }) => instance), all.every((each) => each.isCertain)];
        return [cluster, { ...resource, block, instances, isCertain }];
      }),
    );
  }
}

/** Most are, and this is cheaper than to read one. */
function isOrdinaryCluster({ type, element }: Block): boolean {
  const given = type === EKS_CLUSTER && element && argumentsOf(element);
  return given ? !given.compute_config && !given.dynamic?.compute_config : false;
}
