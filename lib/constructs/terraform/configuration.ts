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
import { Body, bodyOf, elementsIn, overriddenBlocks, withOverride } from './blocks';
import { addressOf, draftAddressOf, fragmentOf, isReference } from './deployed';
import { Arguments, blockAt, textsAt } from '../../readers/terraform/arguments';
import { evaluate, Scope } from '../../readers/terraform/expression';
import { Instance, instancesOf } from '../../readers/terraform/instances';
import { Resource } from '../../readers/terraform/resource';
import { nameOf, NAMELESS, symbol } from '../../readers/terraform/symbols';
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
  readonly names: readonly string[];
}

/** A symbol's name: the stack, the address of a block in it, and what follows. */
const REFERENCE = /^(stack_\w+)\.((?:data\.)?[\w-]+)\.([\w-]+)(?:\.(.*))?$/s;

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
    return { path, address, type, instances, ignoredChanges, referredTypes };
  }

  /** Its arguments, if it has one instance or one that stands for all. */
  public argumentsOf(block?: Block): Arguments {
    const instances = block ? this.evaluate(block).instances : [];
    return instances.length === 1 ? instances[0].args : {};
  }

  /** What a prop or an attribute, with its tokens intact, evaluates to. */
  public valueOf(value: unknown, stack: TerraformStack): unknown {
    return evaluate(resolve(value, stack), this.scopeIn(stack, []));
  }

  /** What a value refers to, if it is a reference and nothing else. */
  public referredTo(value: unknown): { block: Block; args: Arguments; attribute: string } | undefined {
    const [, stackId, type, id, rest = ''] = REFERENCE.exec(nameOf(value) ?? '') ?? [];
    const stack = stackId && this.stacks().find((each) => idOf(each) === stackId);
    const block = stack && this.ofType(stack, type).find((each) => isAt(each, `${type}.${id}`));
    if (!block) {
      return undefined;
    }
    const [key, ...keys] = rest.split('.');
    const { instances } = this.evaluate(block);
    const indexed = instances.find(({ index }) => index === `[${key}]` || index === `["${key}"]`);
    return { block, args: indexed?.args ?? this.argumentsOf(block), attribute: indexed ? keys.join('.') : rest };
  }

  /** The blocks that its arguments refer to, directly or through locals. */
  public referencesOf(block: Block): Block[] {
    return unique(this.evaluate(block).names.flatMap((name) => this.referredTo(symbol(name))?.block ?? []));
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
      for (const address of overriddenBlocks(stack).keys()) {
        const type = address.replace(/\.[^.]*$/, '');
        const blocks = cached(byType, type, () => []);
        blocks.push(...(blocks.some((each) => isAt(each, address)) ? [] : [{ stack, type, address: () => address }]));
      }
      return byType;
    });
  }

  private evaluate(block: Block): Evaluated {
    return cached(this.evaluated, block, () => {
      // Terraform refuses a block that refers to itself.
      this.evaluated.set(block, { instances: [], names: [] });
      const [body, names] = [resolvedBodyOf(block), [] as string[]];
      const { lifecycle, provider, providers, ...args } = body ?? {};
      return { body, names, instances: body ? instancesOf(args, this.scopeIn(block.stack, names)) : [] };
    });
  }

  private scopeIn(stack: TerraformStack, names: string[]): Scope {
    const member = (parent: string, key: string): unknown => {
      const reference = symbol(`${parent}.${key}`);
      // These two hand on a value that the app has written.
      const isWritten = /^\w+\.(local\.[\w-]+|terraform_data\.[\w-]+\.(in|out)put)$/.test(`${parent}.${key}`);
      const target = isWritten ? this.referredTo(reference) : undefined;
      names.push(...(target ? this.evaluate(target.block).names : [`${parent}.${key}`]));
      const value = target?.block.type === 'local' ? Object.values(target.args)[0] : target?.args.input;
      return value === undefined ? reference : value;
    };
    return { member, root: (name) => symbol(/^stack_c8\w{40}$/.test(name) ? name : `${idOf(stack)}.${name}`) };
  }
}

function blockFor(element: TerraformElement): Block {
  const stack = element.cdktfStack;
  if (TerraformProvider.isTerraformProvider(element)) {
    const type = `provider.${element.terraformResourceType}`;
    return { stack, element, type, address: () => (element.alias === undefined ? type : `${type}.${element.alias}`) };
  }
  return { stack, element, type: `${(element as any)._elementType}`, address: once(() => addressOf(element)) };
}

function isAt({ element, address }: Block, wanted: string): boolean {
  return address() === wanted || (element !== undefined && draftAddressOf(element) === wanted);
}

function resolvedBodyOf({ stack, type, element, address }: Block): Body | undefined {
  try {
    const own = element && bodyOf(fragmentOf(element));
    const written = type.startsWith('provider.') ? [Object.values(own ?? {})[0]].flat()[0] : own;
    const parts = [written, overriddenBlocks(stack).get(address())].flatMap((part) => {
      const { '//': _metadata, depends_on, provisioner, connection, lifecycle, ...args } = (part ?? {}) as any;
      const ignored = lifecycle?.ignore_changes && { lifecycle: { ignore_changes: lifecycle.ignore_changes } };
      return part ? [resolve({ ...args, ...ignored }, stack)] : [];
    });
    return parts.length > 0 ? parts.reduce(withOverride) : undefined;
  } catch {
    // A Lazy may not be ready when `check()` is called. If it never is, synth fails in CDKTF's words.
    return type === 'local' ? { value: NAMELESS } : undefined;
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
