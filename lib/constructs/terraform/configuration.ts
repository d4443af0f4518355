/** Evaluates the blocks of an app as Terraform will be given them, as far as that takes no plan. */
import {
  App,
  DefaultTokenResolver,
  IPostProcessor,
  IResolvable,
  IResolveContext,
  StringConcat,
  TerraformElement,
  TerraformProvider,
  TerraformStack,
  Tokenization,
} from 'cdktf';
import { Body, bodyOf, elementsIn, overriddenBlocks, overriddenProviders, withOverride } from './blocks';
import { addressOf, draftAddressOf, fragmentOf, isReference } from './deployed';
import { Arguments, blockAt, textsAt } from '../../readers/terraform/arguments';
import { evaluate, Scope } from '../../readers/terraform/expression';
import { textOf } from '../../readers/terraform/functions';
import { Instance, instancesOf } from '../../readers/terraform/instances';
import { Resource } from '../../readers/terraform/resource';
import { areSame, nameOf, symbol } from '../../readers/terraform/symbols';
import { cached, groupBy, once, unique } from '../../util/collections';

/** A resource, a data source, a module, a local or a provider. */
export interface Block {
  readonly stack: TerraformStack;
  /** As its address starts: `aws_subnet`, `data.aws_subnet`, `module`, `local` or `provider.helm`. */
  readonly type: string;
  /** Absent for a block that only an override of the stack writes. */
  readonly element?: TerraformElement;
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

const UNRESOLVED: Body = {};

/** It changes nothing, and reads a block when it is first asked for. */
export class Configuration {
  public readonly stacks: () => TerraformStack[];
  private readonly blocks = new Map<TerraformStack, ReadonlyMap<string, Block[]>>();
  private readonly evaluated = new Map<Block, Evaluated>();

  constructor(app: App) {
    this.stacks = once(() => app.node.findAll().filter(TerraformStack.isStack));
  }

  public blocksIn(stack: TerraformStack, isWanted: (type: string) => boolean): Block[] {
    return [...this.byType(stack)].flatMap(([type, blocks]) => (isWanted(type) ? blocks : []));
  }

  public blockOf(element: TerraformElement): Block {
    const block = blockFor(element);
    return this.ofType(block.stack, block.type).find((each) => each.element === element) ?? block;
  }

  /** The block as the readers take it. */
  public resourceOf(block: Block): Resource {
    const { body = {}, instances } = this.evaluate(block);
    const { stack, type, element } = block;
    const [address, ignoredChanges] = [block.address(), textsAt(blockAt(body, 'lifecycle'), 'ignore_changes')];
    const path = element?.node.path ?? `${stack.node.path}/${address}`;
    const referredTypes = this.referencesOf(block).map((each) => each.type);
    return { path, address, type, instances, ignoredChanges, referredTypes, isUnresolved: body === UNRESOLVED };
  }

  /** Its arguments, if it has one instance or one that stands for all. */
  public argumentsOf(block?: Block): Arguments {
    const instances = block ? this.evaluate(block).instances : [];
    return instances.length === 1 ? instances[0].args : {};
  }

  /** What a prop or an attribute, with its tokens intact, evaluates to. */
  public valueOf(value: unknown, stack: TerraformStack): unknown {
    return evaluate(resolve(value, stack), this.scopeIn(stack, new Set()));
  }

  /** What a value refers to, if it is a reference and nothing else. */
  public referredTo(value: unknown): { block: Block; args: Arguments; attribute: string } | undefined {
    const [, stackId, type, id, rest = ''] = REFERENCE.exec(nameOf(value) ?? '') ?? [];
    const stack = stackId && this.stacks().find((each) => idOf(each) === stackId);
    const block = stack && this.ofType(stack, type).find((each) => isAt(each, `${type}.${id}`));
    if (!block) {
      return undefined;
    }
    const indexed = this.evaluate(block).instances.find(
      (each) => each.index && `${rest}.`.startsWith(`${keyOf(each)}.`),
    );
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
  public referencesOf(block: Block): Block[] {
    return unique([...this.evaluate(block).names].flatMap((name) => this.referredTo(symbol(name))?.block ?? []));
  }

  /** The provider that manages it, unless the stack leaves that one unconfigured. */
  public providerOf(block: Block): Block | undefined {
    const named = this.evaluate(block).body?.provider ?? block.type.replace(/^data\./, '').split('_')[0];
    return this.providerIn(block.stack, `${named}`);
  }

  /** The name is such as `helm`, or `helm.<alias>`. */
  public providerIn(stack: TerraformStack, name: string): Block | undefined {
    return this.ofType(stack, `provider.${name.split('.')[0]}`).find((each) => each.address() === `provider.${name}`);
  }

  private ofType(stack: TerraformStack, type: string): readonly Block[] {
    return this.byType(stack).get(type) ?? [];
  }

  private byType(stack: TerraformStack): ReadonlyMap<string, Block[]> {
    return cached(this.blocks, stack, () => {
      const byType = groupBy(elementsIn(stack).map(blockFor), ({ type }) => type);
      for (const address of overridesIn(stack).keys()) {
        const type = address.startsWith('provider.')
          ? address.split('.', 2).join('.')
          : address.replace(/\.[^.]*$/, '');
        const blocks = cached(byType, type, () => []);
        blocks.push(...(blocks.some((each) => isAt(each, address)) ? [] : [{ stack, type, address: () => address }]));
      }
      return byType;
    });
  }

  private evaluate(block: Block): Evaluated {
    return cached(this.evaluated, block, () => {
      // Terraform refuses a block that refers to itself.
      this.evaluated.set(block, { instances: [], names: new Set() });
      const [body, names] = [resolvedBodyOf(block), new Set<string>()];
      const { lifecycle, provider, providers, ...args } = body ?? {};
      return { body, names, instances: body ? instancesOf(args, this.scopeIn(block.stack, names)) : [] };
    });
  }

  private scopeIn(stack: TerraformStack, names: Set<string>): Scope {
    return {
      root: (name) => symbol(/^stack_c8\w{40}$/.test(name) ? name : `${idOf(stack)}.${name}`),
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
}

function writtenIn({ type }: Block, args: Arguments, key: string): unknown {
  return type === 'local'
    ? Object.values(args)[0]
    : type === 'terraform_data'
      ? args.input
      : blockAt(args, 'metadata')[key];
}

function keyOf({ index }: Instance): string {
  return `${JSON.parse(index)[0]}`;
}

function blockFor(element: TerraformElement): Block {
  const stack = element.cdktfStack;
  if (TerraformProvider.isTerraformProvider(element)) {
    const type = `provider.${element.terraformResourceType}`;
    return { stack, element, type, address: () => (element.alias === undefined ? type : `${type}.${element.alias}`) };
  }
  return { stack, element, type: `${(element as any)._elementType}`, address: once(() => addressOf(element)) };
}

function overridesIn(stack: TerraformStack): Map<string, Body> {
  return new Map([...overriddenBlocks(stack), ...overriddenProviders(stack)]);
}

function isAt({ element, address }: Block, wanted: string): boolean {
  return (
    address() === wanted ||
    (element !== undefined && !wanted.startsWith('provider.') && draftAddressOf(element) === wanted)
  );
}

function resolvedBodyOf({ stack, type, element, address }: Block): Body | undefined {
  try {
    const own = element && bodyOf(fragmentOf(element));
    const written = type.startsWith('provider.') ? [Object.values(own ?? {})[0]].flat()[0] : own;
    const parts = [written, overridesIn(stack).get(address())].flatMap((part) => {
      const { '//': _metadata, depends_on, provisioner, connection, lifecycle, ...args } = (part ?? {}) as any;
      const ignored = lifecycle?.ignore_changes && { lifecycle: { ignore_changes: lifecycle.ignore_changes } };
      return part ? [resolve({ ...args, ...ignored }, stack)] : [];
    });
    return parts.length > 0 ? parts.reduce(withOverride) : undefined;
  } catch {
    // A Lazy may not be ready when `check()` is called. If it never is, synth fails in CDKTF's words.
    return UNRESOLVED;
  }
}

function resolve(value: unknown, stack: TerraformStack): any {
  return Tokenization.resolve(value, { scope: stack, resolver: new AppWideResolver(stack) });
}

function idOf({ node }: TerraformStack): string {
  return `stack_${node.addr}`;
}

/** Writes a reference to another stack with that stack's id before it, and so wires no stacks together. */
class AppWideResolver extends DefaultTokenResolver {
  constructor(private readonly stack: TerraformStack) {
    super(new StringConcat());
  }

  public resolveToken(token: IResolvable, context: IResolveContext, postProcessor: IPostProcessor): unknown {
    if (!isReference(token) || token.originStack === this.stack) {
      return super.resolveToken(token, context, postProcessor);
    }
    const reference = `${idOf(token.originStack)}.${token.identifier}`;
    return context.suppressBraces ? reference : `\${${reference}}`;
  }
}
