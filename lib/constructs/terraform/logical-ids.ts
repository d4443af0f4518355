/**
 * CDKTF settles a resource's logical id when an attribute is first read, and then ignores `overrideLogicalId` without a
 * word. A user gets our resources only after we have read theirs, so we rename them in the finished configuration.
 */
import { TerraformResource, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { refuse } from './errors';
import { cached, isPlainObject } from '../../util/collections';

interface Move {
  readonly from: string;
  readonly to: string;
}

const scopesByStack = new WeakMap<TerraformStack, Set<IConstruct>>();

/** Makes `overrideLogicalId` work on the resources inside a construct, and moves each from its usual address. */
export function honourLogicalIds(scope: IConstruct): void {
  const stack = TerraformStack.of(scope);
  cached(scopesByStack, stack, () => {
    const scopes = new Set<IConstruct>();
    const toTerraform = stack.toTerraform.bind(stack);
    stack.toTerraform = () => overriddenIn(scopes).reduce(withLogicalId, toTerraform());
    return scopes;
  }).add(scope);
}

/** Gives a resource an id of the library's choosing, which then counts as its usual one. */
export function settleLogicalId(resource: TerraformResource, id: string): void {
  resource.overrideLogicalId(id);
  void resource.friendlyUniqueId;
  resource.resetOverrideLogicalId();
}

/** What `overrideLogicalId` was given. CDKTF has no way to ask. */
export function overriddenIdOf(element: IConstruct): string | undefined {
  return (element as { _logicalIdOverride?: string })._logicalIdOverride;
}

function overriddenIn(scopes: ReadonlySet<IConstruct>): TerraformResource[] {
  const all = new Set([...scopes].flatMap(({ node }) => node.findAll()));
  return [...all].filter(TerraformResource.isTerraformResource).filter(overriddenIdOf);
}

function withLogicalId({ moved = [], ...config }: any, resource: TerraformResource): object {
  const { terraformResourceType: type, friendlyUniqueId: written } = resource;
  const wanted = overriddenIdOf(resource)!;
  const usual = written === wanted ? resource.cdktfStack.getLogicalId(resource) : written;
  const { [written]: body, ...others } = config.resource?.[type] ?? {};
  const moves: Move[] = [...moved];
  if (body && written !== wanted) {
    if (wanted in others) {
      refuse(resource, `overrideLogicalId was given "${wanted}", which another ${type} has. Give it another.`);
    }
    body['//'].metadata.uniqueId = wanted;
    config.resource[type] = { ...others, [wanted]: body };
    config = withAddress(config, { from: `${type}.${written}`, to: `${type}.${wanted}` });
  }
  // A state may have it at its usual address. Terraform refuses two moves from one address, or to one.
  const move = { from: `${type}.${usual}`, to: `${type}.${wanted}` };
  const isTaken =
    usual === wanted || usual in others || moves.some(({ from, to }) => from === move.from || to === move.to);
  if (body && !isTaken) {
    moves.push(move);
  }
  return moves.length > 0 ? { ...config, moved: moves } : config;
}

function withAddress(config: unknown, { from, to }: Move): unknown {
  const address = new RegExp(`(?<![\\w.-])${from.replace(/\W/g, '\\$&')}(?![\\w-])`, 'g');
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) {
      return value.map(visit);
    }
    if (isPlainObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [visit(key), visit(item)]));
    }
    return typeof value === 'string' ? value.replace(address, () => to) : value;
  };
  return visit(config);
}
