/** What lib/ assumes about how the framework encodes and resolves tokens. `npm run test:cdktn` runs this on CDK Terrain. */
import {
  DefaultTokenResolver,
  dependable,
  Fn,
  IResolveContext,
  Lazy,
  LazyBase,
  StringConcat,
  TerraformStack,
  Token,
  Tokenization,
} from 'cdktf';
import { elementIn, isReference, referenceIn } from '../../lib/constructs/terraform/deployed';
import { call, isLazy } from '../../lib/constructs/terraform/expression';
import { TerraformData } from '../../lib/constructs/terraform/terraform-data';
import { escapeTemplate } from '../../lib/constructs/terraform/text';
import { isToken, splitAtTokens } from '../../lib/constructs/terraform/tokens';
import { newApp, newStack } from '../support/synth';

const stack = newStack();
const source = new TerraformData(stack, 'Source');
const attribute = () => source.interpolationForAttribute('output');
const OUTPUT = 'terraform_data.Source.output';
const resolve = (value: unknown, scope: TerraformStack = stack) =>
  Tokenization.resolve(value, { scope, resolver: new DefaultTokenResolver(new StringConcat()) });

describe('markers', () => {
  test.each<[string, unknown]>([
    ['an object', attribute()],
    ['a string', Token.asString(attribute())],
    ['a number', Token.asNumber(attribute())],
    ['a list', Token.asList(attribute())],
    ['a list of numbers', Token.asNumberList(attribute())],
    ['a map of strings', Token.asStringMap(attribute())],
    ['a map of numbers', Token.asNumberMap(attribute())],
    ['a map of booleans', Token.asBooleanMap(attribute())],
    ['a map of anything', Token.asAnyMap(attribute())],
  ])('a token that is encoded as %s is recognized, and written as its reference', (_, token) => {
    expect(isToken(token)).toBe(true);
    expect(resolve(call('length', token))).toBe(`\${length((${OUTPUT}))}`);
  });

  test('the element of a list token is recognized', () => {
    expect(isToken(Token.asList(attribute())[0])).toBe(true);
  });

  test('a token for a map is a map with one marked key', () => {
    expect(Object.keys(Token.asStringMap(attribute()))).toEqual([expect.stringContaining('TfToken')]);
  });

  test.each([['TfToken'], ['${var.x}'], [-8.1e298], [['a']], [[1]], [{ a: 1 }]])('%j is no token', (value) => {
    expect([isToken(value), Token.isUnresolved(value)]).toEqual([false, false]);
  });

  test.each<[string, () => unknown]>([
    ['a string', () => Token.asString(attribute())],
    ['a string with a display hint', () => Token.asString(attribute(), { displayHint: 'a [b]} $c' })],
    ['the result of a function', () => Fn.upper(Token.asString(attribute()))],
    ['a number', () => Token.asNumber(attribute())],
    ['an object', attribute],
  ])('text splits at the whole marker of %s', (_, make) => {
    const marker = `${make()}`;
    expect(splitAtTokens(`1-${marker}.2`)).toEqual(['1-', marker, '.2']);
  });

  test('the marker of a number keeps its form, and leads back to its token, in a large app', () => {
    const tokens = Array.from({ length: 5000 }, attribute);
    const lost = tokens.filter((token) => {
      const [, marker] = splitAtTokens(`${Token.asNumber(token)}`);
      return Tokenization.reverseNumber(Number(marker)) !== token;
    });
    expect(lost).toEqual([]);
  });

  test('a number token beside a sign or a dot reaches Terraform as a reference', () => {
    expect(resolve(escapeTemplate(`v-${Token.asNumber(attribute())}.0`))).toBe(
      `\${join("", ["v-", (${OUTPUT}), ".0"])}`,
    );
  });
});

describe('private classes', () => {
  test('the token of an attribute has its identifier and its stack', () => {
    const reference = referenceIn(source.getStringAttribute('output'))!;
    expect(reference.identifier).toBe(OUTPUT);
    expect(reference.originStack).toBe(stack);
    expect(referenceIn(Fn.upper(source.getStringAttribute('output')))).toBeUndefined();
  });

  test('synth notes in a reference each other stack that it was wired to', () => {
    const app = newApp();
    const [home, user, other] = ['home', 'user', 'other'].map((id) => newStack(app, id));
    const text = new TerraformData(home, 'Source').getStringAttribute('output');
    new TerraformData(user, 'User').addOverride('input', text);
    const wired = () => [user, other].map((each) => `${each}` in referenceIn(text)!.crossStackIdentifier);
    expect(wired()).toEqual([false, false]);
    app.synth();
    expect(wired()).toEqual([true, false]);
  });

  test('an entry of depends_on holds its element', () => {
    const [token] = Tokenization.reverseString(dependable(source)).tokens;
    expect(elementIn(token)).toBe(source);
    expect(isReference(token)).toBe(false);
  });

  test('every Lazy is a LazyBase, whose own resolve gives what was produced with its tokens intact', () => {
    const text = source.getStringAttribute('output');
    const markers = [Lazy.stringValue({ produce: () => text }), `${Lazy.numberValue({ produce: () => 1 })}`, text];
    expect(markers.map(isLazy)).toEqual([true, true, false]);
    const lazy = Lazy.anyValue({ produce: () => [text] });
    expect(lazy).toBeInstanceOf(LazyBase);
    expect(Tokenization.reverseList(Lazy.listValue({ produce: () => [text] }))).toBeInstanceOf(LazyBase);
    expect(lazy.resolve({} as IResolveContext)).toEqual([text]);
  });
});

describe('resolving', () => {
  test('inside a function, suppressBraces asks a token for a bare expression', () => {
    expect(resolve(Fn.upper(Token.asString(call('lower', attribute()))))).toBe(`\${upper(lower((${OUTPUT})))}`);
  });

  test("a resolver's resolveToken sees the references inside functions and Lazies", () => {
    const seen: string[] = [];
    class Watcher extends DefaultTokenResolver {
      public resolveToken(...args: Parameters<DefaultTokenResolver['resolveToken']>): unknown {
        seen.push(...(isReference(args[0]) ? [args[0].identifier] : []));
        return super.resolveToken(...args);
      }
    }
    const value = Lazy.anyValue({ produce: () => ({ a: [Fn.upper(source.getStringAttribute('output'))] }) });
    Tokenization.resolve(value, { scope: stack, resolver: new Watcher(new StringConcat()) });
    expect(seen).toContain(OUTPUT);
  });

  test('a Lazy is asked again at each resolve', () => {
    let text = 'first';
    const lazy = Lazy.stringValue({ produce: () => text });
    expect(resolve(lazy)).toBe('first');
    text = 'second';
    expect(resolve(lazy)).toBe('second');
  });

  test('plain text is left as it is, so the library must escape it', () => {
    expect(resolve('${a} $${b} %{c} "d" \\n')).toBe('${a} $${b} %{c} "d" \\n');
  });
});
