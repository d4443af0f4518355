/** What lib/ assumes about the private members of elements and stacks, their logical ids, and generated bindings. */
import { DataAwsRegion } from '@cdktf/provider-aws/lib/data-aws-region';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { HelmProvider, helmProviderKubernetesExecToTerraform } from '@cdktf/provider-helm/lib/provider';
import {
  Lazy,
  TerraformHclModule,
  TerraformIterator,
  TerraformLocal,
  TerraformOutput,
  TerraformProvider,
  TerraformVariable,
} from 'cdktf';
import { Construct } from 'constructs';
import { settingsOf } from '../../lib/constructs/eks/aws-provider';
import { bodyOf, overriddenBlocks, requiredVersionOf, withOverride } from '../../lib/constructs/terraform/blocks';
import { addressOf, argumentsOf, fragmentOf } from '../../lib/constructs/terraform/deployed';
import { honourLogicalIds, overriddenIdOf, settleLogicalId } from '../../lib/constructs/terraform/logical-ids';
import { MovedFrom } from '../../lib/constructs/terraform/moves';
import { TerraformData } from '../../lib/constructs/terraform/terraform-data';
import { isToken } from '../../lib/constructs/terraform/tokens';
import { configOf, newApp, newStack, synthApp } from '../support/synth';

const GROUP = {
  clusterName: 'prod',
  nodeRoleArn: 'arn',
  subnetIds: ['a'],
  scalingConfig: { minSize: 1, desiredSize: 1, maxSize: 1 },
};

describe('logical ids', () => {
  test('a path gives the id that deployed states hold', () => {
    const stack = newStack();
    const nested = new TerraformData(new Construct(new Construct(stack, 'Cluster'), 'system pool'), 'Node-Group_1');
    expect([nested.friendlyUniqueId, stack.getLogicalId(nested)]).toEqual(
      Array(2).fill('Cluster_systempool_Node-Group_1_7EF66D35'),
    );
  });

  test('each kind of element has the address that Terraform gives it', () => {
    const stack = newStack();
    const elements = [
      new TerraformData(stack, 'A'),
      new DataAwsRegion(stack, 'B'),
      new TerraformHclModule(stack, 'C', { source: 'example/c/aws' }),
      new TerraformLocal(stack, 'D', 1),
      new TerraformVariable(stack, 'E', {}),
    ];
    expect(elements.map(addressOf)).toEqual(['terraform_data.A', 'data.aws_region.B', 'module.C', 'local.D', 'var.E']);
  });

  test('an id is settled at its first read, and a later override is only noted', () => {
    const resource = new TerraformData(newStack(), 'A');
    expect(overriddenIdOf(resource)).toBeUndefined();
    settleLogicalId(resource, 'ours');
    expect(overriddenIdOf(resource)).toBeUndefined();
    resource.overrideLogicalId('theirs');
    expect([resource.friendlyUniqueId, overriddenIdOf(resource)]).toEqual(['ours', 'theirs']);
  });

  test("the library's reads settle no id", () => {
    const resource = new TerraformData(newStack(), 'A');
    [addressOf, argumentsOf, fragmentOf].forEach((read) => read(resource));
    resource.overrideLogicalId('theirs');
    expect(resource.friendlyUniqueId).toBe('theirs');
  });

  test("synth writes what the stack's toTerraform returns, so a late override is honoured", () => {
    const app = newApp();
    const resource = new TerraformData(newStack(app), 'A');
    honourLogicalIds(resource);
    void resource.friendlyUniqueId;
    resource.overrideLogicalId('theirs');
    const { resource: written, moved } = synthApp(app).prod;
    expect(written.terraform_data).toEqual({ theirs: { '//': { metadata: { path: 'prod/A', uniqueId: 'theirs' } } } });
    expect(moved).toEqual([{ from: 'terraform_data.A', to: 'terraform_data.theirs' }]);
  });
});

describe('moves', () => {
  const [FROM, TO] = ['terraform_data.Old', 'terraform_data.New'];
  function movedResource(): TerraformData {
    const stack = newStack();
    const resource = new TerraformData(stack, 'New');
    new MovedFrom(resource, stack, 'Old');
    return resource;
  }

  test('a resource that is made and removed again gives its address, and leaves nothing behind', () => {
    const { resource, moved } = configOf(movedResource().cdktfStack);
    expect([Object.keys(resource.terraform_data), moved]).toEqual([['New'], [{ from: FROM, to: TO }]]);
  });

  test.each<[string, (resource: TerraformData, move: { from: string; to: string }) => void]>([
    ['moveFromId', (resource, { from }) => resource.moveFromId(from)],
    ['an override of the stack', ({ cdktfStack }, move) => cdktfStack.addOverride('moved', [move])],
  ])("the user's own move by %s is seen before it is written", (_, addMove) => {
    const [resource, move] = [movedResource(), { from: 'terraform_data.Other', to: TO }];
    addMove(resource, move);
    expect(configOf(resource.cdktfStack).moved).toEqual([move]);
  });

  test('a resource that has moved away has no body', () => {
    const resource = new TerraformData(newStack(), 'Old');
    resource.moveToId(TO);
    expect(bodyOf(fragmentOf(resource))).toBeUndefined();
  });
});

describe('overrides', () => {
  test("a stack's overrides can be read, and merge as the library merges them", () => {
    const stack = newStack();
    const own = { list: [1], map: { kept: 1, changed: 1 }, text: 'a' };
    const override = { list: [2], map: { changed: 2 }, text: 'b' };
    new TerraformData(stack, 'A').addOverride('input', own);
    stack.addOverride('resource.terraform_data.A.input', override);
    expect([...overriddenBlocks(stack)]).toEqual([['terraform_data.A', { input: override }]]);
    expect(configOf(stack).resource.terraform_data.A.input).toEqual(withOverride(own, override));
  });

  test("an override replaces the version that the provider's bindings pin", () => {
    const stack = newStack();
    new AwsProvider(stack, 'Aws');
    const written = () => configOf(stack).terraform.required_providers.aws;
    const { source, version } = written();
    expect([version, requiredVersionOf(stack, 'aws')]).toEqual([expect.stringMatching(/^6\.\d+\.\d+$/), version]);
    stack.addOverride('terraform.required_providers.aws.version', '6.46.0');
    expect([written(), requiredVersionOf(stack, 'aws')]).toEqual([{ source, version: '6.46.0' }, '6.46.0']);
  });

  test("a stack keeps its last provider's version, and an exact version before a range", () => {
    class Provider extends TerraformProvider {}
    const stack = newStack();
    const add = (id: string, versions: object) => {
      const terraformGeneratorMetadata = { providerName: 'oci', ...versions };
      new Provider(stack, id, { terraformResourceType: 'oci', terraformGeneratorMetadata });
      return configOf(stack).terraform.required_providers.oci.version;
    };
    expect(add('Exact', { providerVersion: '7.1.0', providerVersionConstraint: '~> 7.0' })).toBe('7.1.0');
    expect(add('Range', { providerVersionConstraint: '~> 8.0' })).toBe('~> 8.0');
  });
});

describe('fragments', () => {
  test("an element's fragment holds its one body, with tokens intact", () => {
    const stack = newStack();
    const text = new TerraformData(stack, 'Source').getStringAttribute('output');
    const elements = [
      new DataAwsRegion(stack, 'Data', { region: text }),
      new EksNodeGroup(stack, 'Resource', { ...GROUP, region: text }),
      new TerraformHclModule(stack, 'Module', { source: 'example/c/aws', variables: { region: text } }),
      new TerraformLocal(stack, 'region', text),
    ];
    expect(elements.map((each) => bodyOf(fragmentOf(each))!.region)).toEqual(Array(4).fill(text));
    expect(bodyOf(fragmentOf(new TerraformOutput(stack, 'Output', { value: text })))).toMatchObject({
      Output: { value: expect.stringContaining('TfToken') },
    });
    expect(settingsOf(new AwsProvider(stack, 'Aws', { region: text })).region).toBe(text);
  });

  test("synth writes what an element's own toTerraform returns, so the library can replace that", () => {
    const app = newApp();
    const stack = newStack(app);
    const [resource, provider] = [new TerraformData(stack, 'A'), new HelmProvider(stack, 'Helm')];
    resource.toTerraform = () => ({});
    provider.toTerraform = () => ({ provider: { helm: [{ alias: 'other' }] } });
    const { prod } = synthApp(app);
    expect([prod.resource, prod.terraform.required_providers]).toEqual([undefined, undefined]);
    expect(prod.provider).toEqual({ helm: [{ alias: 'other' }] });
  });

  test('bindings keep each argument in a private field, which a view can change', () => {
    const group = new EksNodeGroup(newStack(), 'Group', { ...GROUP, amiType: 'OLD' });
    const taint = [{ key: 'a', effect: 'NO_SCHEDULE' }];
    expect(argumentsOf(group, { amiType: 'NEW', taint })).toMatchObject({ ami_type: 'NEW', taint });
    expect(argumentsOf(group).ami_type).toBe('OLD');
    expect(argumentsOf(group).taint).toBeUndefined();
  });

  test('a dynamic block resolves to its content', () => {
    const taints = TerraformIterator.fromList(['a']);
    const taint = taints.dynamic({ key: taints.value, effect: 'NO_SCHEDULE' });
    const { dynamic } = argumentsOf(new EksNodeGroup(newStack(), 'Group', { ...GROUP, taint }));
    expect(isToken(dynamic.taint)).toBe(false);
    expect(dynamic.taint.content.effect).toBe('NO_SCHEDULE');
  });

  test("a Lazy in the Helm provider's exec is written as it is produced, so the library spells it for Terraform", () => {
    const stack = newStack();
    const produce = () => helmProviderKubernetesExecToTerraform({ apiVersion: 'v1', command: 'aws' });
    new HelmProvider(stack, 'Helm', { kubernetes: { exec: Lazy.anyValue({ produce }) as any } });
    expect(configOf(stack).provider.helm).toEqual([{ kubernetes: { exec: { api_version: 'v1', command: 'aws' } } }]);
  });
});
