/**
 * Follows an argument back through a plan's `configuration`, to the resources that its value may come from.
 *
 * A plan gives an expression as its constant value or as the list of what it refers to. It has no locals and no
 * `dynamic` blocks.
 */
import { StoredInstance } from './snapshot';
import { fieldAt } from '../../../../kubernetes/pod-template';
import { Keys, listAt } from '../../../../kubernetes/yaml/document';
import { cached, groupBy, isPlainObject, unique, uniqueBy } from '../../../../util/collections';

export type Origin =
  | {
      readonly kind: 'resource';
      readonly instance: StoredInstance;
      /** Empty for the instance as a whole. */
      readonly attribute: Keys;
      /** It is somewhere in a collection, of which the argument takes just one member. */
      readonly isNearby: boolean;
    }
  | { readonly kind: 'constant'; readonly value: unknown }
  /** A local, or anything else that the plan does not hold. */
  | { readonly kind: 'hidden' };

/** Where an expression stands: in an instance of a module, and perhaps in a block that is repeated. */
interface Place {
  readonly module: string;
  readonly block?: unknown;
  readonly key?: string | number;
}

const STEP = /[\w-]+|\[("(?:[^"\\]|\\.)*"|\d+)\]/g;
const MODULE_CALL = /module\.([\w-]+)(?:\[("(?:[^"\\]|\\.)*"|\d+|\*)\])?/g;
const HIDDEN: readonly Origin[] = [{ kind: 'hidden' }];

export class Origins {
  private readonly byResource: ReadonlyMap<string, StoredInstance[]>;
  private readonly moduleInstances: ReadonlyMap<string, string[]>;
  private readonly bodies = new Map<string, unknown>();
  private readonly blocks = new Map<unknown, ReadonlyMap<string, unknown>>();
  private readonly followed = new Map<string, readonly Origin[]>();

  constructor(
    private readonly plan: unknown,
    private readonly instances: readonly StoredInstance[],
  ) {
    this.byResource = groupBy(instances, ({ module, type, name }) => `${module} ${type}.${name}`);
    const modules = unique(unique(instances.map(({ module }) => module)).flatMap(ancestorsOf));
    this.moduleInstances = groupBy(modules, (module) => `${callOf(module).parent} ${callOf(module).name}`);
  }

  /** Its entry in `configuration`. */
  public blockOf({ module, type, name }: StoredInstance): unknown {
    const body = this.bodyOf(module);
    const byAddress = (): Map<string, unknown> =>
      new Map(listAt(body, ['resources']).map((block) => [block?.address, block]));
    return cached(this.blocks, body, byAddress).get(`${type}.${name}`);
  }

  /** Those of the argument at the keys. Undefined if it is not written, or only in a `dynamic` block. */
  public ofArgument(instance: StoredInstance, keys: Keys): Origin[] | undefined {
    const place = { module: instance.module, block: this.blockOf(instance), key: instance.key };
    const written = expressionsAt(fieldAt(place.block, ['expressions']), keys);
    return written.length > 0 ? written.flatMap((expression) => this.ofExpression(expression, place)) : undefined;
  }

  /** Those of all the expressions of a block that is not repeated. */
  public ofExpressions(expressions: unknown, module: string): Origin[] {
    return expressionsAt(expressions, []).flatMap((expression) => this.ofExpression(expression, { module }));
  }

  /** Those of the module's variables whose names match. */
  public ofVariables(module: string, pattern: RegExp): Origin[] {
    const names = Object.keys(fieldAt(this.bodyOf(module), ['variables']) ?? {});
    return names.filter((name) => pattern.test(name)).flatMap((name) => this.ofVariable(module, name, []));
  }

  /** What its arguments refer to, and what the `depends_on` of its block and of its modules name. */
  public dependenciesOf(instance: StoredInstance): StoredInstance[] {
    const calls = ancestorsOf(instance.module)
      .map(callOf)
      .map(({ parent, name }) => ({ module: parent, block: fieldAt(this.bodyOf(parent), ['module_calls', name]) }));
    const named = [{ module: instance.module, block: this.blockOf(instance) }, ...calls].flatMap(({ module, block }) =>
      listAt(block, ['depends_on']).map((name) => `${module && `${module}.`}${name}`),
    );
    const isNamed = ({ address }: StoredInstance): boolean =>
      named.some((name) => address === name || address.startsWith(`${name}.`) || address.startsWith(`${name}[`));
    const referred = this.ofArgument(instance, []) ?? [];
    return [
      ...referred.flatMap((origin) => (origin.kind === 'resource' ? origin.instance : [])),
      ...(named.length > 0 ? this.instances.filter(isNamed) : []),
    ];
  }

  private bodyOf(module: string): unknown {
    return cached(this.bodies, module, () => {
      const calls = [...module.matchAll(MODULE_CALL)].flatMap(([, name]) => ['module_calls', name, 'module']);
      return fieldAt(this.plan, ['configuration', 'root_module', ...calls]);
    });
  }

  /** Of the member that `rest` leads to. */
  private ofExpression(expression: unknown, place: Place, rest: Keys = []): Origin[] {
    if (isConstant(expression)) {
      return [{ kind: 'constant', value: fieldAt(expression.constant_value, rest) }];
    }
    const all = referencesIn(expression);
    // `aws_launch_template.pool[each.key]` shows as two references.
    const isKeyed = all.some((steps) => /^(each,key|count,index)$/.test(steps.join()));
    const references = all.filter(([root]) => !['count', 'path', 'terraform'].includes(`${root}`));
    const isAlias = references.length === 1;
    const origins = references.flatMap((steps) =>
      this.ofReference(isAlias ? [...steps, ...rest] : steps, place, isKeyed ? place.key : undefined),
    );
    return isAlias || rest.length === 0 ? origins : origins.map(nearby);
  }

  private ofReference([root, name, ...rest]: Keys, place: Place, key?: string | number): readonly Origin[] {
    switch (root) {
      case 'var':
        return this.ofVariable(place.module, `${name}`, rest);
      case 'each':
        return name === 'value' ? this.ofItem(place, rest) : [];
      case 'module':
        return this.ofOutput(place.module, `${name}`, rest);
      case 'data':
        return this.ofResource(`${place.module} data.${name}.${rest[0]}`, rest.slice(1), key);
      case 'local':
      case 'ephemeral':
        return HIDDEN;
      default:
        return this.ofResource(`${place.module} ${root}.${name}`, rest, key);
    }
  }

  private ofVariable(module: string, name: string, rest: Keys): readonly Origin[] {
    if (module === '') {
      return [{ kind: 'constant', value: fieldAt(this.plan, ['variables', name, 'value', ...rest]) }];
    }
    return this.once(`${module} var ${name} ${rest}`, () => {
      const { parent, name: callName, key } = callOf(module);
      const block = fieldAt(this.bodyOf(parent), ['module_calls', callName]);
      const given = fieldAt(block, ['expressions', name]) ?? {
        constant_value: fieldAt(this.bodyOf(module), ['variables', name, 'default']),
      };
      return this.ofExpression(given, { module: parent, block, key }, rest);
    });
  }

  private ofItem({ module, block, key = '' }: Place, rest: Keys): readonly Origin[] {
    const forEach = fieldAt(block, ['for_each_expression']);
    const references = referencesIn(forEach);
    // Beside a variable, a local is assumed to be a condition on it.
    const collections = references.filter(([root]) => root !== 'local');
    return collections.length > 0
      ? collections.flatMap((steps) => this.ofReference([...steps, key, ...rest], { module }))
      : this.ofExpression(forEach, { module }, [key, ...rest]);
  }

  private ofOutput(parent: string, name: string, steps: Keys): readonly Origin[] {
    return this.once(`${parent} module ${name} ${steps}`, () => {
      const call = fieldAt(this.bodyOf(parent), ['module_calls', name]);
      const isRepeated = fieldAt(call, ['for_each_expression']) ?? fieldAt(call, ['count_expression']);
      const all = this.moduleInstances.get(`${parent} ${name}`) ?? [];
      const picked = all.filter((module) => isRepeated && steps.length > 0 && callOf(module).key === steps[0]);
      const [output, ...rest] = picked.length > 0 ? steps.slice(1) : isRepeated ? [] : steps;
      const outputs = fieldAt(call, ['module', 'outputs']) ?? {};
      const wanted = output === undefined ? Object.values(outputs) : [fieldAt(outputs, [output])];
      // A module without resources leaves no trace of its instances.
      const modules = all.length > 0 || isRepeated ? all : [`${parent && `${parent}.`}module.${name}`];
      return (picked.length > 0 ? picked : modules).flatMap((module) =>
        wanted.flatMap((each) => this.ofExpression(fieldAt(each, ['expression']), { module }, rest)),
      );
    });
  }

  private ofResource(resource: string, steps: Keys, ownKey?: string | number): Origin[] {
    const all = this.byResource.get(resource) ?? [];
    const at = (wanted: unknown): StoredInstance[] => all.filter(({ key }) => key !== undefined && key === wanted);
    const [indexed, keyed] = [at(steps[0]), at(ownKey)];
    const attribute = indexed.length > 0 ? steps.slice(1) : all[0]?.key === undefined ? steps : [];
    const instances = [indexed, keyed].find(({ length }) => length > 0) ?? all;
    return instances.map((instance) => ({ kind: 'resource', instance, attribute, isNearby: false }));
  }

  private once(key: string, follow: () => readonly Origin[]): readonly Origin[] {
    return cached(this.followed, key, () => {
      // A reference to a whole module takes in outputs that may lead back here.
      this.followed.set(key, []);
      return uniqueBy(follow(), (origin) =>
        origin.kind === 'resource' ? `${origin.instance.address} ${origin.attribute} ${origin.isNearby}` : origin,
      );
    });
  }
}

/** Of JSON syntax, which CDKTF writes, a plan gives the text of a template as a constant value beside its references. */
export function isConstant(expression: unknown): expression is { readonly constant_value: unknown } {
  return isPlainObject(expression) && 'constant_value' in expression && !('references' in expression);
}

function nearby(origin: Origin): Origin {
  return origin.kind === 'resource' ? { ...origin, isNearby: true } : origin;
}

/** The expressions at the keys or below them. Blocks are not in the order of their values, so each of a name counts. */
function expressionsAt(written: unknown, keys: Keys): unknown[] {
  if (Array.isArray(written)) {
    return written.flatMap((block) => expressionsAt(block, keys));
  }
  if (!isPlainObject(written)) {
    return [];
  }
  if ('constant_value' in written || Array.isArray(written.references)) {
    return [written];
  }
  const [name, ...rest] = keys.filter((key) => typeof key === 'string');
  const below = name === undefined ? Object.values(written) : [fieldAt(written, [name])];
  return below.flatMap((each) => expressionsAt(each, rest));
}

/** Each as its steps. The plan follows a reference with each shorter one that it starts with. */
function referencesIn(expression: unknown): Keys[] {
  const all = listAt(expression, ['references']).map(String);
  const isImplied = (text: string, at: number): boolean =>
    at > 0 && (all[at - 1].startsWith(`${text}.`) || all[at - 1].startsWith(`${text}[`));
  return unique(all.filter((text, at) => !isImplied(text, at))).map((text) =>
    [...text.matchAll(STEP)].map(([name, index]) => (index === undefined ? name : keyIn(index))),
  );
}

/** HCL quotes text nearly as JSON does. */
function keyIn(index: string): string | number {
  return index.startsWith('"') ? index.slice(1, -1).replace(/\\(["\\])/g, '$1') : Number(index);
}

function callOf(module: string): { parent: string; name: string; key?: string | number } {
  const last = [...module.matchAll(MODULE_CALL)].pop();
  const [, name = '', index] = last ?? [];
  return { parent: module.slice(0, Math.max((last?.index ?? 0) - 1, 0)), name, key: index && keyIn(index) };
}

/** The module and those that hold it, but for the root. */
function ancestorsOf(module: string): string[] {
  return module === '' ? [] : [module, ...ancestorsOf(callOf(module).parent)];
}
