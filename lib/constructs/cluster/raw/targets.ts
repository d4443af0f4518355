/** Reads which cluster an argument or a provider aims at. Any text here may hold symbols. */
import { Arguments, blockAt, textAt, textsAt } from '../../../readers/terraform/arguments';
import { textOf } from '../../../readers/terraform/functions';
import { areSame, NAMELESS } from '../../../readers/terraform/symbols';
import { Block, Configuration } from '../../terraform/configuration';

/** A cluster, as a cloud names it. */
export interface Target {
  readonly cloud: 'eks' | 'oke' | 'other';
  readonly name: string;
  readonly region?: string;
  /** The resources, data sources and modules through which it is named. */
  readonly through: readonly Block[];
}

/** Where a Kubernetes, kubectl or Helm provider connects to. */
export interface Connection {
  readonly host?: string;
  readonly path?: string;
  readonly context?: string;
}

/** The argument by which each cloud's resources name their cluster. */
export const CLUSTER_ARGUMENTS = { eks: 'cluster_name', oke: 'cluster_id' };

const EKS_CLUSTER = /^(data\.)?aws_eks_cluster(_auth)?$/;
const OKE_CLUSTER = /^(data\.)?oci_containerengine_cluster(_kube_config)?$/;
const OTHER_CLUSTER = /_(container|kubernetes|lke|k8s)_cluster$|^kind_cluster$/;
const CREATES_CLUSTER = /^(aws_eks_cluster|oci_containerengine_cluster)$/;
const EKS_ARN = /^arn:[\w-]+:eks:([\w-]+):\d*:cluster\/(.+)$/;

export class Targets {
  constructor(private readonly configuration: Configuration) {}

  /** The cluster that the value names. It follows references to the block that spells the name out. */
  public named(cloud: 'eks' | 'oke', value: unknown, region?: string, through: readonly Block[] = []): Target {
    const { block, args = {}, attribute } = this.configuration.referredTo(value) ?? {};
    if (!block || through.includes(block)) {
      return { cloud, name: textOf(value), region, through };
    }
    const isCluster = EKS_CLUSTER.test(block.type) && (attribute === 'name' || attribute === 'id');
    const isPart = attribute === CLUSTER_ARGUMENTS[cloud] && block.type !== 'module';
    const next = isCluster ? args.name : isPart ? args[attribute] : undefined;
    return next === undefined
      ? { cloud, name: textOf(value), region, through: [...through, block] }
      : this.named(cloud, next, region ?? this.regionOf(block, args), [...through, block]);
  }

  /** That of an AWS resource, if the app says. */
  public regionOf(block: Block, args: Arguments): string | undefined {
    const provider = block.type.includes('aws_') ? this.configuration.providerOf(block) : undefined;
    return textAt(args, 'region') ?? textAt(this.configuration.argumentsOf(provider), 'region');
  }

  /** The clusters that a provider's settings refer to, or log in to. */
  public ofProvider(provider: Block): Target[] {
    const settings = this.settingsOf(provider);
    const words = textsAt(blockAt(settings, 'exec'), 'args') ?? [];
    const after = (...flags: string[]): string | undefined => words.find((_, at) => flags.includes(words[at - 1]));
    const login = after('--cluster-name', '--cluster-id', '-i');
    const [, region, name] = EKS_ARN.exec(textAt(settings, 'config_context') ?? '') ?? [];
    return [
      ...this.configuration.referencesOf(provider).flatMap((block) => this.ofBlock(block)),
      ...(login ? [this.named(words.includes('generate-token') ? 'oke' : 'eks', login, after('--region'))] : []),
      ...(name ? [this.named('eks', name, region)] : []),
    ];
  }

  public connectionOf(provider?: Block): Connection {
    const settings = this.settingsOf(provider);
    const path = textAt(settings, 'config_path') ?? textsAt(settings, 'config_paths')?.join();
    return { host: textAt(settings, 'host'), path, context: textAt(settings, 'config_context') };
  }

  /** The module whose output is the provider's host. */
  public moduleBehind(provider: Block): Block | undefined {
    const block = this.configuration.referredTo(this.connectionOf(provider).host)?.block;
    return block?.type === 'module' ? block : undefined;
  }

  private ofBlock(block: Block): Target[] {
    const args = this.configuration.argumentsOf(block);
    if (EKS_CLUSTER.test(block.type)) {
      return [this.named('eks', args.name, this.regionOf(block, args), [block])];
    }
    if (OKE_CLUSTER.test(block.type)) {
      return [this.named('oke', args.cluster_id, undefined, [block])];
    }
    return OTHER_CLUSTER.test(block.type) ? [{ cloud: 'other', name: NAMELESS, through: [block] }] : [];
  }

  /** Helm has them one level down. */
  private settingsOf(provider?: Block): Arguments {
    const args = this.configuration.argumentsOf(provider);
    return provider?.type === 'provider.helm' ? blockAt(args, 'kubernetes') : args;
  }
}

/** Undefined if that cannot be told. */
export function isSameTarget(a: Target, b: Target): boolean | undefined {
  const [ofA, ofB] = [a, b].map(({ through }) => through.find(({ type }) => CREATES_CLUSTER.test(type)));
  if (a.cloud !== b.cloud || (a.region && b.region && areSame(a.region, b.region) === false)) {
    return false;
  }
  return ofA && ofB ? ofA === ofB : areSame(a.name, b.name);
}

/** Undefined if that cannot be told. One cluster may have several addresses and kubeconfigs, but seldom two contexts in one app. */
export function isSameConnection(a: Connection, b: Connection): boolean | undefined {
  const [host, path, context] = (['host', 'path', 'context'] as const).map((key) =>
    areSame(a[key] ?? '', b[key] ?? ''),
  );
  if (a.host && b.host) {
    return host;
  }
  return a.context && b.context && context === false ? false : (host && path && context) || undefined;
}
