import {
  DefaultTokenResolver,
  dependable,
  IPostProcessor,
  IResolvable,
  IResolveContext,
  ITerraformDependable,
  StringConcat,
  TerraformElement,
  TerraformProvider,
  TerraformStack,
  Tokenization,
} from 'cdktf';
import { bodyOf, elementsIn, overriddenBlocks } from './blocks';
import {
  addressOf,
  draftAddressOf,
  elementIn,
  fragmentOf,
  isReference,
  providerAddressOf,
  Reference,
} from './deployed';
import { overriddenIdOf } from './logical-ids';
import { isToken, mapLeaves } from './tokens';
import { Body } from '../../readers/terraform/language/blocks';
import { splitTemplate } from '../../readers/terraform/language/template';
import { cached, groupBy, unique } from '../../util/collections';

/** What something makes Terraform wait for. */
export interface Uses {
  /** In its own stack, in whatever way. A provider's address is `provider.<name>`. */
  readonly addresses: readonly string[];
  readonly stacks: readonly TerraformStack[];
}

interface Block extends Uses {
  /** Those of the addresses that are in its `depends_on`. */
  readonly dependsOn: readonly string[];
  /** References to other stacks that CDKTF has not turned into outputs. */
  readonly unwired: readonly Reference[];
  readonly resolved?: unknown;
}

const NOTHING: Block = { addresses: [], stacks: [], dependsOn: [], unwired: [] };

const ADDRESS = /(?<![\w.-])(?:data\.|ephemeral\.)?[A-Za-z][\w-]*\.[\w-]+/g;

const PLAIN_STRING = /"(?:[^"\\$]|\\.|\$(?!\{))*"/g;

/** Terraform's own graph of a stack as it is now, without the library's order. Each block is read when first asked for. */
export class References {
  private readonly elements: ReadonlyMap<string, TerraformElement[]>;
  /** What overrides of the whole stack add to a block, or write as one. */
  private readonly overrides: ReadonlyMap<string, Body>;
  /** By each address that a user may write by hand, the one that the block has here. */
  private readonly addresses: ReadonlyMap<string, string>;
  private readonly blocks = new Map<string, Block>();

  constructor(
    private readonly stack: TerraformStack,
    isOwn: (element: TerraformElement) => boolean,
  ) {
    this.elements = groupBy(
      elementsIn(stack).filter((element) => !isOwn(element)),
      (element) =>
        TerraformProvider.isTerraformProvider(element) ? providerAddressOf(element) : draftAddressOf(element),
    );
    const overrides = overriddenBlocks(stack);
    const renamed = [...this.elements.values()].flat().filter(overriddenIdOf);
    this.addresses = new Map([
      ...[...this.elements.keys(), ...overrides.keys()].map((address) => [address, address] as const),
      ...renamed.map((element) => [addressOf(element), draftAddressOf(element)] as const),
    ]);
    this.overrides = new Map([...overrides].map(([address, body]) => [this.addresses.get(address)!, body]));
  }

  /** The stacks that any of its blocks refers to. */
  public get stacks(): TerraformStack[] {
    return unique([...this.addresses.values()].flatMap((address) => this.of(address).stacks));
  }

  /** The addresses of the blocks that have been read. */
  public get read(): string[] {
    return [...this.blocks.keys()];
  }

  /** Whether the stack has such a block. */
  public has(address: string): boolean {
    return this.elements.has(address) && this.of(address).resolved !== undefined;
  }

  public of(address: string): Block {
    return cached(this.blocks, address, () =>
      this.readBlocks(this.elements.get(address) ?? [], this.overrides.get(address)),
    );
  }

  /** What a `dependsOn` prop names. */
  public named(dependables: readonly ITerraformDependable[]): Uses {
    return this.resolve({ depends_on: dependables.map(dependable) });
  }

  private readBlocks(elements: readonly TerraformElement[], override?: Body): Block {
    const [element] = elements;
    try {
      const bodies = elements.map((each) => bodyOf(fragmentOf(each))).filter((body) => body !== undefined);
      if (bodies.length === 0) {
        return override ? this.resolve(override) : NOTHING;
      }
      const own = this.resolve(bodies.length === 1 ? bodies[0] : { bodies }, element);
      return override ? { ...own, addresses: unique([...own.addresses, ...this.resolve(override).addresses]) } : own;
    } catch {
      // A Lazy may not be ready when `check()` is called. If it never is, synth fails in CDKTF's words.
      return { ...NOTHING, resolved: {} };
    }
  }

  private resolve({ '//': _metadata, ...body }: Body, element?: TerraformElement): Block {
    const resolver = new Recorder(this.stack);
    // CDKTF's own walk is slow, so it gets only the leaves that need it.
    const resolved = mapLeaves(body, (leaf) =>
      typeof leaf === 'object' || isToken(leaf) ? Tokenization.resolve(leaf, { scope: this.stack, resolver }) : leaf,
    ) as Record<string, any>;
    const dependsOn = this.known([resolved.depends_on ?? []].flat().flatMap(addressesIn));
    const type = (element as { terraformResourceType?: string } | undefined)?.terraformResourceType;
    const usesProvider = type !== undefined && !TerraformProvider.isTerraformProvider(element);
    const addresses = [
      ...dependsOn,
      ...[resolved.lifecycle?.replace_triggered_by ?? []].flat().flatMap(addressesIn),
      ...resolver.identifiers.flatMap(addressesIn),
      // An override may hold an interpolation that was written by hand.
      ...interpolationsIn(resolved).flatMap(addressesIn),
      ...(usesProvider ? [`provider.${resolved.provider ?? type.split('_')[0]}`] : []),
    ];
    return {
      addresses: this.known(addresses),
      stacks: unique(resolver.stacks),
      dependsOn,
      unwired: resolver.unwired,
      resolved,
    };
  }

  private known(addresses: readonly string[]): string[] {
    return unique(addresses.flatMap((address) => this.addresses.get(address) ?? []));
  }
}

/** Resolves as CDKTF does, and notes what the tokens refer to. It settles no logical id and wires no stack. */
class Recorder extends DefaultTokenResolver {
  public readonly identifiers: string[] = [];
  public readonly stacks: TerraformStack[] = [];
  public readonly unwired: Reference[] = [];

  constructor(private readonly stack: TerraformStack) {
    super(new StringConcat());
  }

  public resolveToken(token: IResolvable, context: IResolveContext, postProcessor: IPostProcessor): unknown {
    const element = elementIn(token);
    const home = isReference(token) ? token.originStack : element?.cdktfStack;
    if (home && home !== this.stack) {
      this.stacks.push(home);
      if (isReference(token) && !token.crossStackIdentifier[`${this.stack}`]) {
        this.unwired.push(token);
      }
      // Its address may be that of another block here.
      return 'null';
    }
    if (isReference(token)) {
      this.identifiers.push(token.identifier);
    }
    return element ? draftAddressOf(element) : super.resolveToken(token, context, postProcessor);
  }
}

function interpolationsIn(value: unknown): string[] {
  if (typeof value === 'string') {
    // A directive, such as `%{ if ... }`, holds an expression too.
    const template = value.replace(/(?<!%)%\{/g, () => ' ${');
    return template.includes('${') ? splitTemplate(template).filter((_, index) => index % 2 === 1) : [];
  }
  return typeof value === 'object' && value !== null ? Object.entries(value).flat().flatMap(interpolationsIn) : [];
}

function addressesIn(expression: unknown): string[] {
  return `${expression}`.replace(PLAIN_STRING, '""').match(ADDRESS) ?? [];
}
