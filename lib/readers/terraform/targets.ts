/** Reads which cluster an argument or a provider aims at. Any text here may hold symbols. */
import { Arguments, blockAt, blocksAt, textAt, textsAt } from './language/arguments';
import { textOf } from './language/functions';
import { areSame, NAMELESS } from './language/symbols';

interface Typed {
  /** As its address starts: `aws_subnet`, `data.aws_subnet`, `module` or `provider.helm`. */
  readonly type: string;
}

/** How the blocks of an app, of its synthesized stacks or of a plan refer to each other. */
export interface References<B extends Typed> {
  /** What a value refers to, if it is a reference and nothing else. */
  referredTo(value: unknown): { block: B; args: Arguments; attribute: string } | undefined;
  argumentsOf(block?: B): Arguments;
  /** The blocks that its arguments refer to. */
  referencesOf(block: B): B[];
  providerOf(block: B): B | undefined;
}

interface Place {
  readonly region?: string;
  /** What the AWS provider says of the account that it acts in. */
  readonly account?: string;
}

/** A cluster, as a cloud names it. */
export interface Target<B extends Typed = Typed> extends Place {
  readonly cloud: 'eks' | 'oke' | 'other';
  readonly name: string;
  /** The resources, data sources and modules through which it is named. */
  readonly through: readonly B[];
}

/** Where a Kubernetes, kubectl or Helm provider connects to. */
export interface Connection {
  readonly host?: string;
  readonly path?: string;
  readonly context?: string;
}

/** The argument by which each cloud's resources name their cluster. */
export const CLUSTER_ARGUMENTS = { eks: 'cluster_name', oke: 'cluster_id' };

const NAMES_EKS_CLUSTER = /^(data\.)?aws_eks_cluster(_auth)?$/;
const NAMES_OKE_CLUSTER = /^(data\.)?oci_containerengine_cluster(_kube_config)?$/;
const OTHER_CLUSTER = /_(container|kubernetes|lke|k8s)_cluster$|^kind_cluster$/;
export const CREATES_CLUSTER = /^(aws_eks_cluster|oci_containerengine_cluster)$/;
const EKS_ARN = /^arn:[\w-]+:eks:([\w-]+):\d*:cluster\/(.+)$/;

export class Targets<B extends Typed> {
  constructor(private readonly configuration: References<B>) {}

  /** The cluster that the value names. It follows references to the block that spells the name out. */
  public named(cloud: 'eks' | 'oke', value: unknown, place: Place = {}, through: readonly B[] = []): Target<B> {
    const { block, args = {}, attribute } = this.configuration.referredTo(value) ?? {};
    if (!block || through.includes(block)) {
      return { cloud, name: textOf(value), ...place, through };
    }
    const isCluster = NAMES_EKS_CLUSTER.test(block.type) && (attribute === 'name' || attribute === 'id');
    const isPart = attribute === CLUSTER_ARGUMENTS[cloud] && block.type !== 'module';
    const next = isCluster ? args.name : isPart ? args[attribute] : undefined;
    return next === undefined
      ? { cloud, name: textOf(value), ...place, through: [...through, block] }
      : this.named(cloud, next, { ...this.placeOf(block, args), ...place }, [...through, block]);
  }

  /** That of an AWS resource, as far as the configuration says. */
  public placeOf(block: B, args: Arguments): Place {
    const provider = block.type.includes('aws_') ? this.configuration.providerOf(block) : undefined;
    const settings = this.configuration.argumentsOf(provider);
    const region = textAt(args, 'region') ?? textAt(settings, 'region');
    const role = textAt(blocksAt(settings, 'assume_role').at(-1) ?? {}, 'role_arn');
    const account =
      textsAt(settings, 'allowed_account_ids')?.join() ?? role?.split(':')[4] ?? role ?? textAt(settings, 'profile');
    return { ...(region && { region }), ...(account && { account }) };
  }

  /** The clusters that a provider's settings refer to, or log in to. */
  public ofProvider(provider: B): Array<Target<B>> {
    const settings = this.settingsOf(provider);
    const words = (textsAt(blockAt(settings, 'exec'), 'args') ?? []).flatMap((word) => word.split(/(?<=^--[\w-]+)=/));
    const after = (...flags: string[]): string | undefined => words.find((_, at) => flags.includes(words[at - 1]));
    const login = after('--cluster-name', '--cluster-id', '-i');
    const [, region, name] = EKS_ARN.exec(textAt(settings, 'config_context') ?? '') ?? [];
    return [
      ...this.configuration.referencesOf(provider).flatMap((block) => this.ofBlock(block)),
      ...(login
        ? [this.named(words.includes('generate-token') ? 'oke' : 'eks', login, placeIn(after('--region')))]
        : []),
      ...(name ? [this.named('eks', name, placeIn(region))] : []),
    ];
  }

  public connectionOf(provider?: B): Connection {
    const settings = this.settingsOf(provider);
    const path = textAt(settings, 'config_path') ?? textsAt(settings, 'config_paths')?.join();
    return { host: textAt(settings, 'host'), path, context: textAt(settings, 'config_context') };
  }

  /** The module whose output is the provider's host. */
  public moduleBehind(provider: B): B | undefined {
    const block = this.configuration.referredTo(this.connectionOf(provider).host)?.block;
    return block?.type === 'module' ? block : undefined;
  }

  /** The cluster that it creates or looks up, if it does. */
  public ofBlock(block: B): Array<Target<B>> {
    const args = this.configuration.argumentsOf(block);
    if (NAMES_EKS_CLUSTER.test(block.type)) {
      return [this.named('eks', args.name, this.placeOf(block, args), [block])];
    }
    if (NAMES_OKE_CLUSTER.test(block.type)) {
      return [this.named('oke', args.cluster_id, {}, [block])];
    }
    return OTHER_CLUSTER.test(block.type) ? [{ cloud: 'other', name: NAMELESS, through: [block] }] : [];
  }

  /** Helm has them one level down. */
  private settingsOf(provider?: B): Arguments {
    const args = this.configuration.argumentsOf(provider);
    return provider?.type === 'provider.helm' ? blockAt(args, 'kubernetes') : args;
  }
}

/** Undefined if that cannot be determined. */
export function isSameTarget(a: Target, b: Target): boolean | undefined {
  const [ofA, ofB] = [a, b].map(({ through }) => through.find(({ type }) => CREATES_CLUSTER.test(type)));
  if (a.cloud !== b.cloud || (a.region && b.region && areSame(a.region, b.region) === false)) {
    return false;
  }
  if (ofA && ofB) {
    return ofA === ofB;
  }
  // Two profiles may be of one account.
  const mayShareName = a.account && b.account && !areSame(a.account, b.account);
  return areSame(a.name, b.name) && (mayShareName ? undefined : true);
}

function placeIn(region?: string): Place {
  return region ? { region } : {};
}

/** Undefined if that cannot be determined. One cluster may have several addresses and kubeconfigs, but seldom two contexts in one app. */
export function isSameConnection(a: Connection, b: Connection): boolean | undefined {
  const [host, path, context] = (['host', 'path', 'context'] as const).map((key) =>
    areSame(a[key] ?? '', b[key] ?? ''),
  );
  if (a.host && b.host) {
    return host;
  }
  return a.context && b.context && context === false ? false : (host && path && context) || undefined;
}

/** Nodes that join by themselves carry the cluster's name in a tag. */
export function clusterTagOf(group: Arguments): string | undefined {
  const keys = blocksAt(group, 'tag').map((tag) => textAt(tag, 'key') ?? '');
  return keys.flatMap((key) => /^kubernetes\.io\/cluster\/(.+)$/.exec(key)?.[1] ?? [])[0];
}
