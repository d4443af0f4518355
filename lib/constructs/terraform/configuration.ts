/** Hands the blocks of an app to the evaluator, with their tokens resolved. */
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
import { bodyOf, elementsIn, overriddenBlocks, overriddenProviders, withOverride } from './blocks';
import { addressOf, draftAddressOf, fragmentOf, isReference, providerAddressOf } from './deployed';
import { Body, essentialsOf, typeAt } from '../../readers/terraform/language/blocks';
import { evaluate } from '../../readers/terraform/language/expression';
import { StackBlock, StackConfiguration, UNRESOLVED } from '../../readers/terraform/language/stack-configuration';
import { cached, groupBy, once } from '../../util/collections';

export interface Block extends StackBlock<TerraformStack> {
  /** Absent for a block that only an override of the stack writes. */
  readonly element?: TerraformElement;
}

export class Configuration extends StackConfiguration<TerraformStack, Block> {
  public readonly stacks: () => TerraformStack[];

  constructor(app: App) {
    super();
    this.stacks = once(() => app.node.findAll().filter(TerraformStack.isStack));
  }

  public blockOf(element: TerraformElement): Block {
    const block = blockFor(element);
    return this.ofType(block.stack, block.type).find((each) => each.element === element) ?? block;
  }

  /** What a prop or an attribute, with its tokens intact, evaluates to. */
  public valueOf(value: unknown, stack: TerraformStack): unknown {
    return evaluate(resolve(value, stack), this.scopeIn(stack, new Set()));
  }

  protected idOf(stack: TerraformStack): string {
    return idOf(stack);
  }

  protected listBlocks(stack: TerraformStack): ReadonlyMap<string, Block[]> {
    const byType = groupBy(elementsIn(stack).map(blockFor), ({ type }) => type);
    for (const address of overridesIn(stack).keys()) {
      const type = typeAt(address);
      const blocks = cached(byType, type, () => []);
      blocks.push(...(blocks.some((each) => isAt(each, address)) ? [] : [{ stack, type, address: () => address }]));
    }
    return byType;
  }

  protected bodyOf(block: Block): Body | undefined {
    return resolvedBodyOf(block);
  }

  protected pathOf({ stack, element, address }: Block): string {
    return element?.node.path ?? `${stack.node.path}/${address()}`;
  }

  protected blockAt(stack: TerraformStack, type: string, address: string): Block | undefined {
    return this.ofType(stack, type).find((each) => isAt(each, address));
  }
}

function blockFor(element: TerraformElement): Block {
  const stack = element.cdktfStack;
  if (TerraformProvider.isTerraformProvider(element)) {
    const type = `provider.${element.terraformResourceType}`;
    return { stack, element, type, address: () => providerAddressOf(element) };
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
    const parts = [written, overridesIn(stack).get(address())].flatMap((part) =>
      part ? [resolve(essentialsOf(part as Body), stack)] : [],
    );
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
