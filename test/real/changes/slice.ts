/**
 * Cuts a configuration down to what an edit can touch, so that hundreds of edits fit into one plan.
 *
 * A resource whose arguments are as they were, and which refers to nothing that changed, plans what it planned before.
 */
import { isDeepStrictEqual } from 'node:util';

type Blocks = Map<string, any>;

const ADDRESS = /\b(?:data\.)?[a-z][a-z0-9_]*\.[\w-]+/g;

/** Resources, data sources, locals and variables, by address. */
export function blocksOf(config: any): Blocks {
  const named = (prefix: string, byName: object = {}) =>
    Object.entries(byName).map(([name, body]) => [`${prefix}.${name}`, body] as const);
  return new Map([
    ...Object.entries<object>(config.resource ?? {}).flatMap(([type, byName]) => named(type, byName)),
    ...Object.entries<object>(config.data ?? {}).flatMap(([type, byName]) => named(`data.${type}`, byName)),
    ...named('local', config.locals),
    ...named('var', config.variable),
  ]);
}

/**
 * The addresses of what differs or is `replaced`, of what uses that, and of all that either needs.
 *
 * If nothing differs, `fallback` is planned all the same.
 */
export function reachOfEdit(
  before: Blocks,
  after: Blocks,
  replaced: readonly string[],
  fallback: readonly string[],
): Set<string> {
  const named = (body: unknown) => (JSON.stringify(body ?? null).match(ADDRESS) ?? []).filter((it) => after.has(it));
  const waitsFor = (address: string) => named(after.get(address));
  // Terraform puts off reading a data source while anything before it has changes, so there the order counts too.
  const uses = new Map(
    [...after].map(([address, body]) => [
      address,
      address.startsWith('data.') ? [...closure([address], waitsFor)] : named(withoutOrder(body)),
    ]),
  );
  const usedBy = (address: string) => [...after.keys()].filter((other) => uses.get(other)!.includes(address));

  const differing = [...after.keys()].filter(
    (address) =>
      replaced.includes(address) ||
      !isDeepStrictEqual(withoutOrder(before.get(address)), withoutOrder(after.get(address))),
  );
  return closure(differing.length > 0 ? closure(differing, usedBy) : fallback, (address) => uses.get(address)!);
}

/** The blocks of a configuration at those addresses, with its moves. */
export function slice(config: any, kept: ReadonlySet<string>): any {
  const sliced: any = {
    moved: config.moved?.filter(({ to }: { to: string }) => kept.has(to.replace(/\[.*/, ''))),
    removed: config.removed,
  };
  for (const [address, body] of blocksOf(config)) {
    if (kept.has(address)) {
      const [first, ...rest] = address.split('.');
      const path = [{ data: 'data', local: 'locals', var: 'variable' }[first] ?? ['resource', first], rest].flat();
      const parent = path.slice(0, -1).reduce((each, key) => (each[key] ??= {}), sliced);
      const order = body?.depends_on?.filter((other: string) => kept.has(other));
      parent[path.at(-1)!] = order ? { ...body, depends_on: order } : body;
    }
  }
  return sliced;
}

function withoutOrder(body: any): unknown {
  return body?.['//'] ? { ...body, '//': undefined, depends_on: undefined } : body;
}

function closure(start: Iterable<string>, next: (address: string) => readonly string[]): Set<string> {
  const reached = new Set(start);
  for (const address of reached) {
    next(address).forEach((other) => reached.add(other));
  }
  return reached;
}
