import { Fn, Lazy, TerraformVariable, Token } from 'cdktf';
import { ExistingNodePool, HelmAddon, PodPlacement } from 'cdktf-schedulable';
import { AMD64, BOTH, describedCluster, taint } from '../../support/clusters';
import { argumentsOf } from '../../support/synth';

const refusal = (props: object) => () => describedCluster().pool('Web', props);

test.each([
  [{ lables: {} }, '[prod/Web] lables is not a known prop. Did you mean labels?'],
  [{ max_pods: 3 }, 'max_pods is not a known prop. Did you mean maxPods?'],
  [{ taints: [{ key: 'a', efect: 'NoSchedule' }] }, 'taints[0].efect is not a known prop. Did you mean effect?'],
  [{ zzz: 1 }, 'Use one of: poolName, labels, taints'],
  [{ constructor: 1 }, 'constructor is not a known prop'],
  [{ size: undefined }, 'size is required'],
  [{ size: '2' }, 'size must be a whole number, at least 0; got "2".'],
  [{ size: NaN }, 'got NaN'],
  [{ labels: null }, 'labels must be a map; got null.'],
  [{ architecture: 'x86_64' }, 'architecture cannot be "x86_64". Use one of: amd64, arm64.'],
  [{ taints: [{ key: 'a', effect: 'NO_SCHEDULE' }] }, 'Did you mean NoSchedule?'],
  [{ taints: [taint('a=1'), taint('a=2')] }, 'taints repeats the key and effect of a=2:NoSchedule'],
  [{ taints: [taint('a b')] }, 'taints[0].key is "a b", which is not valid'],
  [{ cluster: {} }, 'cluster must be an instance of Cluster; got {}.'],
])('%j is refused with its name, its value and the fix', (props, message) => {
  expect(refusal(props)).toThrow(message);
});

test('a construct with a bad prop never enters the tree, so its id stays free', () => {
  const { pool, cluster } = describedCluster();
  expect(() => pool('Web', { size: -1 })).toThrow('at least 0');
  expect(pool('Web').poolName).toBe('web');
  expect(cluster.check().findings).toEqual([]);
});

test('props that are no object are refused', () => {
  expect(() => new ExistingNodePool(describedCluster().stack, 'Web', undefined as any)).toThrow('The props must be');
});

test.each([['false'], [0], [Token.asAny('${var.flag}')]])('%p is no boolean', (allowSpot: any) => {
  const { stack, cluster } = describedCluster();
  expect(() => new PodPlacement(stack, 'App', { cluster, architectures: BOTH, allowSpot })).toThrow('a real boolean');
});

test('a token is refused only where synth must know the value', () => {
  const { stack, pool } = describedCluster();
  const variable = new TerraformVariable(stack, 'v', {});
  expect(() => pool('A', { taints: [taint(`a=b`), { ...taint('c'), value: variable.stringValue }] })).toThrow(
    'taints must be known at synth',
  );
  expect(() => pool('B', { poolName: `x-${variable.numberValue}` })).toThrow('poolName must be known at synth');
  expect(() => pool('C', { labels: Token.asStringMap(variable.value) })).toThrow('labels must be spelled out');
  expect(pool('D', { size: variable.numberValue, labels: { team: variable.stringValue } }).poolName).toBe('d');
});

test.each([
  [{ when: new Date(0) }, 'values["when"] is a Date, which JSON cannot hold'],
  [{ list: [1, undefined] }, 'values["list"][1] is undefined'],
  [{ id: 2 ** 60 }, 'values["id"] is 1152921504606847000, which JSON cannot hold exactly'],
  [{ id: BigInt(10) }, 'values["id"] is the BigInt 10'],
  [{ ratio: Infinity }, 'values["ratio"] is Infinity'],
])('values that JSON would change silently are refused: %p', (values, message) => {
  expect(() => describedCluster().addon('App', [{}], { values })).toThrow(message);
});

test('a token for a map that is spread among other keys is refused, since it would arrive as null', () => {
  const { stack, addon } = describedCluster();
  const spread = { ...Token.asStringMap(new TerraformVariable(stack, 'v', {}).value), team: 'a' };
  expect(() => addon('A', [], { values: { labels: spread } })).toThrow('values["labels"] has a token for a map spread');
  expect(() => addon('B', [], { values: spread })).toThrow('Join them with Fn.merge.');
});

test('any value can be shown in a message', () => {
  const circle: any = {};
  circle.self = circle;
  expect(refusal({ size: circle })).toThrow('got a value that contains itself.');
  expect(refusal({ size: [BigInt(1)] })).toThrow('got ["the BigInt 1"].');
  expect(refusal({ taints: [Promise.resolve({})] })).toThrow(
    'must be an object with key, value, effect; got a Promise.',
  );
});

test('values that contain themselves are refused', () => {
  const values: any = {};
  values.self = values;
  expect(() => describedCluster().addon('App', [{}], { values })).toThrow('Does it contain itself?');
});

test('changing an object after passing it changes nothing', () => {
  const values = { image: { tag: 'a' } };
  const addon = describedCluster().addon('App', [], { values });
  values.image.tag = 'b';
  expect(argumentsOf(addon.release).values).toEqual(['{"image":{"tag":"a"}}']);
});

describe('text and tokens in documents', () => {
  const documentOf = (valuesFor: (variable: TerraformVariable) => object) => {
    const { stack, cluster } = describedCluster();
    const values = valuesFor(new TerraformVariable(stack, 'v', {}));
    const addon = new HelmAddon(stack, 'App', { cluster, chart: 'app', architectures: [AMD64], pods: [], values });
    return { document: argumentsOf(addon.release).values[0], stack };
  };

  test('field report cdktf-function-argument-escaping: quotes, newlines and template signs stay text', () => {
    expect(documentOf(() => ({ a: 'say "${x}"\n%{ if }' })).document).toBe('{"a":"say \\"$${x}\\"\\n%%{ if }"}');
    expect(documentOf((v) => ({ a: `"\${x}"\n${v.stringValue}` })).document).toBe(
      '${yamlencode({"a" = join("", ["\\"\\u0024{x}\\"\\n", (var.v)])})}',
    );
  });

  test('field report cdktf-list-token-serialised: a list known only at apply is encoded by Terraform', () => {
    expect(documentOf((v) => ({ subnets: v.listValue })).document).toBe('${yamlencode({"subnets" = (var.v)})}');
  });

  test('field report cdktf-yamlencode-joined-token: text beside a token is joined, with no warning', () => {
    const warn = jest.spyOn(console, 'warn');
    const { document, stack } = documentOf((v) => ({ hosts: [{ name: `${v.stringValue}.example.com` }] }));
    expect(document).toBe('${yamlencode({"hosts" = [{"name" = join("", [(var.v), ".example.com"])}]})}');
    expect(stack.node.findAll().flatMap(({ node }) => node.metadata.filter(({ type }) => /warn/.test(type)))).toEqual(
      [],
    );
    expect(warn).not.toHaveBeenCalled();
  });

  test('what a Lazy produces is text, and a function of CDKTF stays live', () => {
    const lazy = Lazy.stringValue({ produce: () => '${x}' });
    expect(documentOf((v) => ({ a: lazy, b: Fn.upper(v.stringValue) })).document).toBe(
      '${yamlencode({"a" = "\\u0024{x}", "b" = (upper(var.v))})}',
    );
  });
});
