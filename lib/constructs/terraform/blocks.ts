/** The blocks of a stack's configuration, as CDKTF holds them before it writes the file. */
import { TerraformElement, TerraformProvider, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { isToken } from './tokens';
import { fieldAt } from '../../kubernetes/pod-template';
import { bodiesIn, Body, providersIn } from '../../readers/terraform/language/blocks';
import { isPlainObject } from '../../util/collections';

export function elementsIn(scope: IConstruct): TerraformElement[] {
  return scope.node.children
    .filter((child) => !TerraformStack.isStack(child))
    .flatMap((child) => [...(TerraformElement.isTerraformElement(child) ? [child] : []), ...elementsIn(child)]);
}

/** The arguments in what an element writes. A resource that has moved away writes none. */
export function bodyOf(fragment: Record<string, any>): Body | undefined {
  const { resource, data, ephemeral, module, locals, provider, output } = fragment;
  const only = (named: object = {}): any => Object.values(named)[0];
  return only(only(resource ?? data ?? ephemeral)) ?? only(module) ?? locals ?? provider ?? output;
}

/** By address, what `stack.addOverride` has written. A local's value is under its name. */
export function overriddenBlocks(stack: TerraformStack): Map<string, Body> {
  return bodiesIn(overridesOf(stack));
}

/** The same for providers, by `provider.<name>` or `provider.<name>.<alias>`. */
export function overriddenProviders(stack: TerraformStack): Map<string, Body> {
  return providersIn(overridesOf(stack));
}

/** The stack's provider of that type with that alias, or its default one. */
export function providerIn(stack: TerraformStack, type: string, alias?: string): TerraformProvider | undefined {
  return stack.allProviders().find((each) => each.terraformResourceType === type && each.alias === alias);
}

/** The version that the stack asks of a provider: its override, or else that of the provider's bindings. */
export function requiredVersionOf(stack: TerraformStack, name: string): string | undefined {
  const provider = stack.allProviders().find(({ terraformResourceType }) => terraformResourceType === name);
  const overridden = fieldAt(overridesOf(stack), ['terraform', 'required_providers', name, 'version']);
  return typeof overridden === 'string' ? overridden : provider?.terraformGeneratorMetadata?.providerVersion;
}

/** All that `stack.addOverride` has written. CDKTF has no way to ask. */
export function overridesOf(stack: TerraformStack): Body {
  return (stack as unknown as { rawOverrides: Body }).rawOverrides;
}

/** Merges as CDKTF does: a list is appended to a list. */
export function withOverride(base: unknown, override: unknown): any {
  if (Array.isArray(base) && Array.isArray(override)) {
    return [...base, ...override];
  }
  if (!isPlainObject(base) || !isPlainObject(override) || isToken(base) || isToken(override)) {
    return override;
  }
  const merged = Object.entries(override).map(([key, value]) => [key, withOverride(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}
