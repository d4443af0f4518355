/** Reads back what Terraform will be given. */
import {
  DefaultTokenResolver,
  StringConcat,
  TerraformElement,
  TerraformProvider,
  TerraformStack,
  Tokenization,
} from 'cdktf';
import { overriddenBlocks, withOverride } from './blocks';
import { overriddenIdOf } from './logical-ids';
import { isToken, mapLeaves } from './tokens';
import { Arguments } from '../../readers/terraform/language/arguments';
import { splitTemplate } from '../../readers/terraform/language/template';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { capitalise } from '../../util/wording';

/** What a token for an attribute refers to. CDKTF does not export this class. */
export interface Reference {
  readonly identifier: string;
  readonly originStack: TerraformStack;
  /** For each other stack that uses it, how it gets there. `app.synth()` fills it in before any Aspect runs. */
  readonly crossStackIdentifier: Readonly<Record<string, string>>;
}

/** The arguments of a resource or a data source, with overrides applied and tokens intact, if `changes` were set on it. */
export function argumentsOf(element: TerraformElement, changes: object = {}): Record<string, any> {
  const view = unsettled(element);
  for (const [name, value] of Object.entries(changes)) {
    // Bindings keep each argument in such a field, and a list of blocks in an object that holds its value.
    const isBlocks = `put${capitalise(name)}` in element;
    Object.assign(view, { [`_${name}`]: isBlocks ? { internalValue: value } : value });
  }
  const { resource, data } = view.toTerraform();
  const [ofType = {}] = Object.values<object>(resource ?? data ?? {});
  const { '//': _metadata, ...given } = Object.values(ofType)[0] ?? {};
  const overrides = overriddenBlocks(element.cdktfStack);
  const override = overrides.size > 0 ? overrides.get(addressOf(element)) : undefined;
  return withDynamicBlocks(override ? withOverride(given, override) : given, element.cdktfStack);
}

/** Arguments as a reader takes them. A token is unknown, and so is an override that holds an interpolation. */
export function plainArguments(given: Arguments): Arguments {
  return mapLeaves(given, (leaf) => {
    const parts = typeof leaf === 'string' ? splitTemplate(leaf) : [leaf];
    return isToken(leaf) || parts.length > 1 ? UNKNOWN : parts[0];
  }) as Arguments;
}

/** What an element adds to its stack's configuration, with tokens intact. */
export function fragmentOf(element: TerraformElement): Record<string, any> {
  return unsettled(element).toTerraform();
}

/** How Terraform names a resource, a data source, a module or a local. */
export function addressOf(element: TerraformElement): string {
  return `${(element as any)._elementType}.${overriddenIdOf(element) ?? unsettled(element).friendlyUniqueId}`;
}

/** The address that fragments and tokens have for it, before a late `overrideLogicalId` is honoured. */
export function draftAddressOf(element: TerraformElement): string {
  return `${(element as any)._elementType}.${unsettled(element).friendlyUniqueId}`;
}

/** `provider.<name>`, or `provider.<name>.<alias>`. */
export function providerAddressOf({ terraformResourceType: name, alias }: TerraformProvider): string {
  return alias === undefined ? `provider.${name}` : `provider.${name}.${alias}`;
}

export function isReference(token: unknown): token is Reference {
  const { identifier, originStack } = (token ?? {}) as Partial<Reference>;
  return typeof identifier === 'string' && originStack !== undefined;
}

/** The element that a token in a `depends_on` stands for. */
export function elementIn(token: object): TerraformElement | undefined {
  const { dependable } = token as { dependable?: unknown };
  return TerraformElement.isTerraformElement(dependable) ? dependable : undefined;
}

/** The attribute that a text refers to, if it is one reference and nothing else. */
export function referenceIn(text: string): Reference | undefined {
  const fragments = Tokenization.reverseString(text);
  const token: unknown = fragments.tokens[0];
  return fragments.length === 1 && isReference(token) ? token : undefined;
}

/** The same for two texts that Terraform is given alike. Each read of an attribute is a new token, so `===` cannot compare them. */
export function identityOf(text: string, stack: TerraformStack): string {
  const reference = referenceIn(text);
  if (reference) {
    return `${reference.originStack.node.path}/${reference.identifier}`;
  }
  const resolved = `${resolve(text, stack)}`;
  return resolved.includes('${') ? `${stack.node.path}/${resolved}` : resolved;
}

/** CDKTF hides all of a `dynamic` block behind one token, the known parts of its content too. */
function withDynamicBlocks(block: Record<string, any>, stack: TerraformStack): Record<string, any> {
  const members = Object.entries(block).map(([name, value]) => {
    const isBlock = isPlainObject(value) && !isToken(value);
    return [name, !isBlock ? value : name === 'dynamic' ? resolve(value, stack) : withDynamicBlocks(value, stack)];
  });
  return Object.fromEntries(members);
}

function resolve(value: unknown, stack: TerraformStack): unknown {
  return Tokenization.resolve(value, { scope: stack, resolver: new DefaultTokenResolver(new StringConcat()) });
}

/** An element keeps its logical id once that is read, and would then ignore `overrideLogicalId`. This view keeps it instead. */
function unsettled<T extends TerraformElement>(element: T): T {
  return Object.create(element);
}
