/** Evaluates the blocks of stacks as Terraform will be given them, as far as that takes no plan. */
import { Arguments, blockAt, textsAt } from './arguments';
import { Body } from './blocks';
import { Scope } from './expression';
import { textOf } from './functions';
import { Instance, instancesOf } from './instances';
import { areSame, nameOf, symbol } from './symbols';
import { cached, unique } from '../../../util/collections';
import { isAtOrBelow } from '../../../util/paths';
import { Declared, Resource } from '../resource';
import { OKE_NODE_POOL } from '../resource-types';
import { References } from '../targets';

/** A resource, a data source, a module, a local or a provider. */
export interface StackBlock<S> {
  readonly stack: S;
  /** As its address starts: `aws_subnet`, `data.aws_subnet`, `module`, `local` or `provider.helm`. */
  readonly type: string;
  readonly address: () => string;
}

interface Evaluated {
  /** With its tokens resolved. Undefined for a block that writes nothing. */
  readonly body?: Body;
  readonly instances: readonly Instance[];
  /** The names of the symbols that it refers to, directly or through locals. */
  readonly names: ReadonlySet<string>;
}

/** A symbol's name: the stack, the address of a block in it, and what follows. */
const REFERENCE = /^(stack_\w+)\.((?:data\.)?[\w-]+)\.([\w-]+)(?:\.(.*))?$/s;

/** The attributes that hand on what the app has written: a local, the input of a `terraform_data`, an object's name. */
const WRITTEN = /^\w+\.(local\.[\w-]+|terraform_data\..*\.(in|out)put|kubernetes_.*\.metadata\.0\.name(space)?)$/s;

/** The body of a block that cannot yet say what it holds. */
export const UNRESOLVED: Body = {};

/** It changes nothing, and reads a block when it is first asked for. */
export abstract class StackConfiguration<S, B extends StackBlock<S>> implements References<B> {
  public abstract readonly stacks: () => S[];
  private readonly blocks = new Map<S, ReadonlyMap<string, B[]>>();
  private readonly evaluated = new Map<B, Evaluated>();

  public blocksIn(stack: S, isWanted: (type: string) => boolean): B[] {
    return [...this.byType(stack)].flatMap(([type, blocks]) => (isWanted(type) ? blocks : []));
  }

  /** The block as the readers take it. */
  public resourceOf(block: B): Resource {
    const { body = {} } = this.evaluate(block);
    const instances = this.instancesWithIds(block);
    const [address, ignoredChanges] = [block.address(), textsAt(blockAt(body, 'lifecycle'), 'ignore_changes')];
    const [path, type] = [this.pathOf(block), block.type];
    const referredTypes = this.referencesOf(block).map((each) => each.type);
    return { path, address, type, instances, ignoredChanges, referredTypes, isUnresolved: body === UNRESOLVED };
  }

  /** The instances in all the stacks. */
  public declared(isWanted: (type: string) => boolean): Declared[] {
    const blocks = this.stacks().flatMap((stack) => this.blocksIn(stack, isWanted));
    return blocks.flatMap((block) =>
      this.evaluate(block).instances.map(({ index, args, isUncounted }) => ({
        type: block.type,
        address: block.address() + index,
        path: this.pathOf(block),
        args,
        isUncounted,
      })),
    );
  }

  /** Its arguments, if it has one instance or one that stands for all. */
  public argumentsOf(block?: B): Arguments {
    const instances = block ? this.evaluate(block).instances : [];
    return instances.length === 1 ? instances[0].args : {};
  }

  /** What a value refers to, if it is a reference and nothing else. */
  public referredTo(value: unknown): { block: B; args: Arguments; attribute: string } | undefined {
    const [, stackId, type, id, rest = ''] = REFERENCE.exec(nameOf(value) ?? '') ?? [];
    const stack = stackId ? this.stacks().find((each) => this.idOf(each) === stackId) : undefined;
    const block = stack && this.blockAt(stack, type, `${type}.${id}`);
    if (!block) {
      return undefined;
    }
    const indexed = this.evaluate(block).instances.find((each) => each.index && isAtOrBelow(rest, keyOf(each), '.'));
    const attribute = indexed ? rest.slice(keyOf(indexed).length + 1) : rest;
    return { block, args: indexed?.args ?? this.argumentsOf(block), attribute };
  }

  /** The arguments of the resource of that type to which the value refers, or whose `name` it is. */
  public lookUp(value: unknown, type: string): Arguments | undefined {
    const target = this.referredTo(value);
    // A data source's arguments say which subnet it finds, and nothing of what a launch template holds.
    if (target?.block.type === type || (type === 'aws_subnet' && target?.block.type === `data.${type}`)) {
      return target.args;
    }
    const all = this.stacks().flatMap((stack) =>
      this.ofType(stack, type).flatMap((each) => this.evaluate(each).instances),
    );
    const named = all.filter(({ args }) => args.name !== undefined && areSame(textOf(args.name), textOf(value)));
    return named.length === 1 ? named[0].args : undefined;
  }

  /** The blocks that its arguments refer to, directly or through locals. */
  public referencesOf(block: B): B[] {
    return unique([...this.evaluate(block).names].flatMap((name) => this.referredTo(symbol(name))?.block ?? []));
  }

  /** The provider that manages it, unless the stack leaves that one unconfigured. */
  public providerOf(block: B): B | undefined {
    const named = this.evaluate(block).body?.provider ?? block.type.replace(/^data\./, '').split('_')[0];
    return this.providerIn(block.stack, `${named}`);
  }

  /** The name is such as `helm`, or `helm.<alias>`. */
  public providerIn(stack: S, name: string): B | undefined {
    return this.ofType(stack, `provider.${name.split('.')[0]}`).find((each) => each.address() === `provider.${name}`);
  }

  /** The start of the names of its symbols: `stack_` and a word. */
  protected abstract idOf(stack: S): string;

  /** By type. */
  protected abstract listBlocks(stack: S): ReadonlyMap<string, B[]>;

  /** In Terraform's JSON syntax. Undefined for a block that writes nothing. */
  protected abstract bodyOf(block: B): Body | undefined;

  protected abstract pathOf(block: B): string;

  protected abstract blockAt(stack: S, type: string, address: string): B | undefined;

  protected scopeIn(stack: S, names: Set<string>): Scope {
    return {
      root: (name) => symbol(/^stack_c8\w{40}$/.test(name) ? name : `${this.idOf(stack)}.${name}`),
      member: (parent, key) => {
        const name = `${parent}.${key}`;
        const target = WRITTEN.test(name) ? this.referredTo(symbol(name)) : undefined;
        (target ? this.evaluate(target.block).names : [name]).forEach((each) => names.add(each));
        const value = target && writtenIn(target.block, target.args, key);
        return value === undefined ? symbol(name) : value;
      },
      instancesOf: (value) => {
        const { block, attribute } = this.referredTo(value) ?? {};
        const { body, instances = [] } = block && attribute === '' ? this.evaluate(block) : {};
        const isMap = body?.for_each && !instances.some(({ isUncounted }) => isUncounted);
        return isMap
          ? Object.fromEntries(instances.map((each) => [keyOf(each), symbol(`${nameOf(value)}.${keyOf(each)}`)]))
          : undefined;
      },
    };
  }

  protected ofType(stack: S, type: string): readonly B[] {
    return this.byType(stack).get(type) ?? [];
  }

  /** An autoscaler's configuration names OKE's pools by their ids. */
  private instancesWithIds(block: B): readonly Instance[] {
    const { instances } = this.evaluate(block);
    const idOf = (each: Instance): string =>
      symbol(
        [this.idOf(block.stack), block.address(), ...(each.index && !each.isUncounted ? [keyOf(each)] : []), 'id'].join(
          '.',
        ),
      );
    return block.type === OKE_NODE_POOL
      ? instances.map((each) => ({ ...each, args: { ...each.args, id: idOf(each) } }))
      : instances;
  }

  private byType(stack: S): ReadonlyMap<string, B[]> {
    return cached(this.blocks, stack, () => this.listBlocks(stack));
  }

  private evaluate(block: B): Evaluated {
    return cached(this.evaluated, block, () => {
      // Terraform refuses a block that refers to itself.
      this.evaluated.set(block, { instances: [], names: new Set() });
      const [body, names] = [this.bodyOf(block), new Set<string>()];
      const { lifecycle, provider, providers, ...args } = body ?? {};
      return { body, names, instances: body ? instancesOf(args, this.scopeIn(block.stack, names)) : [] };
    });
  }
}

function writtenIn({ type }: StackBlock<unknown>, args: Arguments, key: string): unknown {
  return type === 'local'
    ? Object.values(args)[0]
    : type === 'terraform_data'
      ? args.input
      : blockAt(args, 'metadata')[key];
}

function keyOf({ index }: Instance): string {
  return `${JSON.parse(index)[0]}`;
}
