/** Reads a plan or a state. Where a plan does not yet know an id, its configuration shows which resource will have it. */
import { linksToPools } from './autoscaled-pools';
import { isConstant, Origin, Origins } from './origins';
import { Secrets } from './secrets';
import { isDeleted, StoredInstance } from './snapshot';
import { storedArguments, StoredArguments } from './stored-arguments';
import { fieldAt } from '../../../../kubernetes/pod-template';
import { Document } from '../../../../kubernetes/yaml/document';
import { cached, groupBy, isPlainObject, once, own, unique } from '../../../../util/collections';
import { reachedFrom } from '../../../../util/graph';
import { Arguments, blockAt, textAt } from '../../language/arguments';
import { isSymbolic, NAMELESS, symbol } from '../../language/symbols';
import {
  AUTO_SCALING_GROUP,
  EKS_NODE_GROUP,
  FARGATE_PROFILE,
  LAUNCH_TEMPLATE,
  OKE_NODE_POOL,
} from '../../resource-types';
import { CLUSTER_ARGUMENTS, References } from '../../targets';
import { affectsScheduling, Findable, Found, targetsOf } from '../found';
import { MIXED_TEMPLATE, templateReferenceOf } from '../self-managed';

/** A provider, as `configuration.provider_config` has it. */
interface Provider {
  readonly type: string;
  readonly expressions: unknown;
  readonly module: string;
}

type Block = StoredInstance | Provider;

/** By the type of a group of machines. */
const SUBNET_ARGUMENTS = {
  [EKS_NODE_GROUP]: 'subnet_ids',
  [FARGATE_PROFILE]: 'subnet_ids',
  [AUTO_SCALING_GROUP]: 'vpc_zone_identifier',
};
/** By type, the ids that lead from a subnet to the internet. */
const ROUTE_ARGUMENTS = {
  aws_route_table_association: ['subnet_id', 'route_table_id'],
  aws_route: ['route_table_id', 'gateway_id'],
};
const SUBNET = /^(data\.)?aws_subnet$/;
const CLUSTER = /^(data\.)?(aws_eks|oci_containerengine)_cluster$/;
/** What modules put between a cluster and its nodes, to make those wait. */
const RELAY = /^(time_sleep|null_resource|terraform_data)$/;

export class Plan implements References<Block> {
  private readonly origins: Origins;
  private readonly byType: ReadonlyMap<string, StoredInstance[]>;
  private readonly read = new Map<Block, StoredArguments>();
  private readonly providers = new Map<string, Provider | undefined>();
  private readonly providerReferences = new Map<Block, Block[]>();
  private readonly ids = new Map<unknown, StoredInstance>();
  private readonly names = new Map<string, ReadonlyMap<unknown, StoredInstance[]>>();
  private readonly newTemplates = once(() =>
    groupBy(
      this.ofType(LAUNCH_TEMPLATE).filter(({ values }) => !values.id),
      ({ module }) => module,
    ),
  );

  constructor(
    private readonly document: { file: string } & Document,
    private readonly kind: string,
    private readonly instances: readonly StoredInstance[],
    private readonly secrets: Secrets,
  ) {
    const present = this.instances.filter((each) => !isDeleted(each));
    this.origins = new Origins(document.value, present);
    this.byType = groupBy(present, ({ type }) => type);
  }

  public findable(): Findable {
    const wanted = this.instances.filter(({ type }) => affectsScheduling(type));
    return {
      found: wanted.flatMap((instance) => this.found(instance)),
      declared: (isWanted) =>
        [...this.byType].flatMap(([type, all]) =>
          isWanted(type)
            ? all.map((each) => ({
                type,
                address: each.address,
                args: this.argumentsOf(each),
                isUncounted: each.isUncounted,
              }))
            : [],
        ),
      referredTo: (value, type) => {
        const target = this.lookUp(value, type) ?? (SUBNET.test(type) ? this.lookUp(value, `data.${type}`) : undefined);
        return target && this.argumentsOf(target);
      },
    };
  }

  public referredTo(value: unknown): { block: Block; args: Arguments; attribute: string } | undefined {
    const block = this.ids.get(value);
    return block && { block, args: this.argumentsOf(block), attribute: 'id' };
  }

  public argumentsOf(block?: Block): Arguments {
    return block ? this.storedOf(block).args : {};
  }

  public referencesOf(block: Block): Block[] {
    return cached(this.providerReferences, block, () => {
      const expressions = isProvider(block) ? block.expressions : undefined;
      return resourcesIn(this.origins.ofExpressions(expressions, block.module));
    });
  }

  public providerOf(block: Block): Block | undefined {
    const key = isProvider(block) ? undefined : fieldAt(this.origins.blockOf(block), ['provider_config_key']);
    return cached(this.providers, `${key}`, () => {
      const config: any = fieldAt(this.document.value, ['configuration', 'provider_config', `${key}`]);
      const { name, expressions, module_address: module = '' } = config ?? {};
      return config ? { type: `provider.${name}`, expressions, module } : undefined;
    });
  }

  private found(instance: StoredInstance): Found[] {
    const { address, type, keys, isUncounted, previousAddress, priorId, replacedNames } = instance;
    const { args, concealed } = this.storedOf(instance);
    const [targets, { file, placeOf }] = [targetsOf<Block>(this, instance, args), this.document];
    const reference = templateReferenceOf(args);
    const template = reference && this.lookUp(reference.id ?? reference.name, LAUNCH_TEMPLATE);
    const found: Found = {
      address,
      type,
      args,
      file,
      kind: this.kind,
      source: once(() => placeOf(keys)),
      targets: targets ?? [],
      waitsFor: once(() =>
        [...reachedFrom([instance], (each) => this.origins.dependenciesOf(each))].map((each) => each.address),
      ),
      isUncounted,
      isCreated: instance.actions?.join() === 'create',
      isDeleted: isDeleted(instance),
      previousAddress,
      priorId,
      replacedNames,
      concealed: [...concealed, ...(template ? this.storedOf(template).concealed : [])],
      ...(type === OKE_NODE_POOL && this.okeFactsOf(instance)),
    };
    return targets ? [found] : [];
  }

  /** No plan shows `ignore_changes`, so any pool is assumed to grow if an autoscaler runs. */
  private okeFactsOf(pool: StoredInstance): Pick<Found, 'ignoredChanges' | 'referredTypes'> {
    const referredTypes = resourcesIn(this.origins.ofArgument(pool, []) ?? []).map(({ type }) => type);
    return { ignoredChanges: ['node_config_details'], referredTypes };
  }

  private lookUp(value: unknown, type: string): StoredInstance | undefined {
    if (typeof value !== 'string' || isSymbolic(value)) {
      return this.ids.get(value)?.type === type ? this.ids.get(value) : undefined;
    }
    const by = (name: string): StoredInstance[] | undefined =>
      cached(this.names, `${type} ${name}`, () => groupBy(this.ofType(type), ({ values }) => values[name])).get(value);
    const named = by('name');
    return by('id')?.[0] ?? (named?.length === 1 ? named[0] : undefined);
  }

  private ofType(type: string): readonly StoredInstance[] {
    return this.byType.get(type) ?? [];
  }

  private storedOf(block: Block): StoredArguments {
    return cached(this.read, block, () => {
      if (isProvider(block)) {
        return { args: constantsIn(block.expressions) as Arguments, concealed: [] };
      }
      const { args, concealed } = storedArguments(block, this.origins, this.secrets);
      const region = args.region ?? /^arn:[\w-]+:eks:([\w-]+):/.exec(`${args.arn}`)?.[1];
      const links = {
        ...this.linksToCluster(block, args),
        ...this.linksToSubnets(block, args),
        ...this.linksOfRoute(block, args),
      };
      const pools = { origins: this.origins, pools: this.ofType(OKE_NODE_POOL), idOf: this.idOf.bind(this) };
      const others = { ...this.linksToTemplate(block, args), ...linksToPools(block, args, pools) };
      return { args: { ...args, region, ...links, ...others }, concealed };
    });
  }

  /** A symbol that `referredTo` leads back from. */
  private idOf(instance: StoredInstance): string {
    const id = symbol(`${this.document.file} ${instance.address}`);
    this.ids.set(id, instance);
    return id;
  }

  private linksToCluster(instance: StoredInstance, args: Arguments): Arguments {
    const name = Object.values(CLUSTER_ARGUMENTS).find((each) => args[each] === NAMELESS);
    const direct = resourcesIn((name && this.origins.ofArgument(instance, [name])) || []);
    const relayed = direct.flatMap((each) =>
      RELAY.test(each.type) ? resourcesIn(this.origins.ofArgument(each, []) ?? []) : each,
    );
    const clusters = unique(relayed).filter(({ type }) => CLUSTER.test(type));
    return name && clusters.length === 1 ? { [name]: this.idOf(clusters[0]) } : {};
  }

  private linksToSubnets(group: StoredInstance, args: Arguments): Arguments {
    const name = own(SUBNET_ARGUMENTS, group.type);
    const subnets = name && [args[name]].flat().includes(NAMELESS) ? this.subnetsOf(group, name) : [];
    return subnets.length > 0 ? { [name!]: subnets.map((subnet) => this.idOf(subnet)) } : {};
  }

  private linksOfRoute(instance: StoredInstance, args: Arguments): Arguments {
    const sources = (name: string): Origin[] => this.origins.ofArgument(instance, [name]) ?? [];
    if (instance.type === 'aws_route_table') {
      const gateway = resourcesIn(sources('route')).find(({ type }) => type === 'aws_internet_gateway');
      return gateway ? { route: [{ gateway_id: this.idOf(gateway) }] } : {};
    }
    const links = (own(ROUTE_ARGUMENTS, instance.type) ?? []).flatMap((name) => {
      const [origin, ...others] = args[name] === NAMELESS ? sources(name) : [];
      return origin?.kind === 'resource' && others.length === 0 ? [[name, this.idOf(origin.instance)]] : [];
    });
    return Object.fromEntries(links);
  }

  private linksToTemplate(group: StoredInstance, args: Arguments): Arguments {
    const reference = own(SUBNET_ARGUMENTS, group.type) ? templateReferenceOf(args) : undefined;
    if (!reference) {
      return {};
    }
    const named = [reference.id, reference.name].find((each) => each && each !== NAMELESS);
    const template = named ? this.lookUp(named, LAUNCH_TEMPLATE) : this.templateOf(group);
    const id = !template ? (named ?? NAMELESS) : usesLatest(reference, template) ? this.idOf(template) : NAMELESS;
    if (group.type === AUTO_SCALING_GROUP) {
      const { override } = blockAt(blockAt(args, 'mixed_instances_policy'), 'launch_template');
      return { launch_template: [{ id }], mixed_instances_policy: { launch_template: { override } } };
    }
    // EKS takes the disk from the template alone, and the type from only one of the two.
    const hasType = Boolean(this.argumentsOf(template).instance_type) && args.instance_types === NAMELESS;
    return { launch_template: [{ id }], disk_size: null, ...(hasType && { instance_types: null }) };
  }

  /** None unless they are all that the ids can come from. */
  private subnetsOf(group: StoredInstance, argument: string): StoredInstance[] {
    const origins = this.origins.ofArgument(group, [argument]) ?? [];
    const mayNameOthers = (origin: Origin): boolean =>
      origin.kind === 'resource'
        ? !SUBNET.test(origin.instance.type) && !(origin.isNearby && origin.instance.type.startsWith('aws_'))
        : origin.kind === 'hidden' || /"subnet-/.test(JSON.stringify(origin.value ?? null));
    const subnets = origins.filter((origin) => origin.kind === 'resource' && SUBNET.test(origin.instance.type));
    return origins.some(mayNameOthers) ? [] : resourcesIn(subnets);
  }

  /** A `dynamic` block is not in the plan. Its template is sought beside the group, and then in the module's inputs. */
  private templateOf(group: StoredInstance): StoredInstance | undefined {
    const templatesIn = (origins: readonly Origin[]): StoredInstance[] =>
      resourcesIn(origins).filter(({ type }) => type === LAUNCH_TEMPLATE);
    const written = [['launch_template'], MIXED_TEMPLATE].flatMap((keys) => this.origins.ofArgument(group, keys) ?? []);
    const beside = this.newTemplates().get(group.module) ?? [];
    const candidates =
      written.length > 0
        ? [templatesIn(written)]
        : [
            beside.filter(({ key }) => key === group.key),
            beside,
            templatesIn(this.origins.ofVariables(group.module, /launch_template/)),
          ];
    const [first, ...others] = candidates.find(({ length }) => length > 0) ?? [];
    return others.length === 0 ? first : undefined;
  }
}

function isProvider(block: Block): block is Provider {
  return !('address' in block);
}

function resourcesIn(origins: readonly Origin[]): StoredInstance[] {
  return unique(origins.flatMap((origin) => (origin.kind === 'resource' ? origin.instance : [])));
}

/** Whether the group launches the version of the template that the document shows. */
function usesLatest(reference: Arguments, { values, actions = [] }: StoredInstance): boolean {
  const given = textAt(reference, 'version') ?? '';
  const version = given === '$Default' ? `${values.default_version}` : given;
  return !/^\d+$/.test(version) || actions.includes('create') || version === `${values.latest_version}`;
}

/** A provider's settings, as far as they are written out. */
function constantsIn(written: unknown): unknown {
  if (!isPlainObject(written)) {
    return Array.isArray(written) ? written.map(constantsIn) : {};
  }
  if ('constant_value' in written || 'references' in written) {
    return isConstant(written) ? written.constant_value : NAMELESS;
  }
  return Object.fromEntries(Object.entries(written).map(([name, each]) => [name, constantsIn(each)]));
}
