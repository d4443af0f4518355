/** What lib/ assumes about the steps of a synth and the files that it writes. */
import childProcess from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import { Annotations, App, Aspects, Manifest, TerraformAsset, TerraformStack, Testing } from 'cdktf';
import { ExistingCluster } from 'cdktf-schedulable';
import { OrderElement } from '../../lib/constructs/cluster/synth/order-element';
import { TerraformData } from '../../lib/constructs/terraform/terraform-data';
import { terraformKindOf, STACK, STACK_LIST } from '../../lib/readers/terraform/files/kinds';
import { packageFile } from '../../lib/util/package-file';
import { examples } from '../support/examples';
import { newApp, newStack, synthApp, temporaryFolder } from '../support/synth';

/** Set by the configuration that runs these tests on CDK Terrain. */
const { FRAMEWORK = 'cdktf' } = globalThis as { FRAMEWORK?: string };

const manifestOf = (app: App) => JSON.parse(fs.readFileSync(path.join(app.outdir, 'manifest.json'), 'utf8'));

/** A stack that notes each step that it goes through. */
function watchedStack(app: App, id: string, steps: string[], errors: string[] = []): TerraformStack {
  const stack = newStack(app, id);
  const note = <T>(step: string, result: T): T => (steps.push(`${step} ${id}`), result);
  Aspects.of(stack).add({ visit: (node) => node === stack && note('aspect', undefined) });
  stack.node.addValidation({ validate: () => note('validate', errors) });
  OrderElement.putLast(stack, { prepare: () => note('prepare', undefined), write: () => note('write', {}) });
  return stack;
}

describe('the order of steps', () => {
  test('synth prepares every stack, finishes one after the other, and validates the app last', () => {
    const [app, steps] = [newApp(), [] as string[]];
    ['a', 'b'].forEach((id) => watchedStack(app, id, steps));
    app.node.addValidation({ validate: () => (steps.push('validate app'), []) });
    app.synth();
    const ownSteps = (id: string) => ['aspect', 'validate', 'write'].map((step) => `${step} ${id}`);
    expect(steps).toEqual(['prepare a', 'prepare b', ...ownSteps('a'), ...ownSteps('b'), 'validate app']);
  });

  test('a failed validation ends the synth before that stack is written', () => {
    const [app, steps] = [newApp(), [] as string[]];
    watchedStack(app, 'a', steps, ['It is broken.']);
    watchedStack(app, 'b', steps);
    expect(() => app.synth()).toThrow('It is broken.');
    expect(steps.at(-1)).toBe('validate a');
  });

  test("the app's own validation fails the synth", () => {
    const app = newApp();
    app.node.addValidation({ validate: () => ['It is broken.'] });
    expect(() => app.synth()).toThrow('It is broken.');
  });

  test.each<[string, (stack: TerraformStack) => unknown, string[]]>([
    ['Testing.synth', (stack) => Testing.synth(stack), ['aspect a', 'write a']],
    ['Testing.synth with validations', (stack) => Testing.synth(stack, true), ['aspect a', 'validate a', 'write a']],
    ['Testing.fullSynth', (stack) => Testing.fullSynth(stack), ['aspect a', 'validate a', 'write a']],
  ])('%s writes the stack once, and last', (_, synth, expected) => {
    const steps: string[] = [];
    synth(watchedStack(newApp(), 'a', steps));
    // CDK Terrain also prepares the stack.
    expect(steps.filter((step) => step !== 'prepare a')).toEqual(expected);
    expect(steps.at(-1)).toBe('write a');
  });

  test("what a later element writes is merged into a resource, and appended to the resource's lists", () => {
    const app = newApp();
    const stack = newStack(app);
    const fragment = { resource: { terraform_data: { B: { depends_on: ['terraform_data.C'] } } } };
    const events = { prepare: () => {}, write: () => fragment };
    OrderElement.putLast(stack, events);
    new TerraformData(stack, 'B', { dependsOn: [new TerraformData(stack, 'A')] });
    OrderElement.putLast(stack, events);
    expect(synthApp(app).prod.resource.terraform_data.B.depends_on).toEqual(['terraform_data.A', 'terraform_data.C']);
  });
});

describe('the output', () => {
  test("a stack's folder is named by its id, and the command's reader knows both kinds of file", () => {
    const app = newApp();
    new TerraformData(newStack(app), 'A');
    const { prod } = synthApp(app);
    expect(manifestOf(app).stacks.prod.workingDirectory).toBe(`${Manifest.stacksFolder}/prod`);
    expect([prod, manifestOf(app)].map(terraformKindOf)).toEqual([STACK, STACK_LIST]);
    expect(prod['//'].metadata.stackName).toBe('prod');
  });

  test("a stack's dependencies in the manifest can be changed while the stack is written", () => {
    const app = newApp();
    const [a, b] = ['a', 'b'].map((id) => newStack(app, id));
    b.dependencies = [a];
    const write = () => (app.manifest.stacks.b.dependencies.push('added'), {});
    OrderElement.putLast(b, { prepare: () => {}, write });
    app.synth();
    expect(manifestOf(app).stacks.b.dependencies).toEqual(['a', 'added']);
  });

  test("a warning that a validation adds is in the node's metadata, and reaches the manifest", () => {
    const app = newApp();
    const stack = newStack(app);
    stack.node.addValidation({ validate: () => (Annotations.of(stack).addWarning('Careful.'), []) });
    app.synth();
    expect(stack.node.metadata.map(({ data }) => data)).toEqual(['Careful.']);
    expect(manifestOf(app).stacks.prod.annotations).toMatchObject([{ message: 'Careful.' }]);
  });

  test('a reference to another stack goes through a remote state that is named after that stack, less its dots', () => {
    const app = newApp();
    const text = new TerraformData(newStack(app, 'my.home'), 'A').getStringAttribute('output');
    new TerraformData(newStack(app, 'user'), 'B').addOverride('input', text);
    const { 'my.home': home, user } = synthApp(app);
    const [output] = Object.keys(home.output);
    expect(user.resource.terraform_data.B.input).toBe(
      `\${data.terraform_remote_state.cross-stack-reference-input-myhome.outputs.${output}}`,
    );
    expect(manifestOf(app).stacks.user.dependencies).toEqual(['my.home']);
  });

  test('the bundled chart has the path that deployed releases hold', () => {
    const asset = new TerraformAsset(newStack(), 'Chart', { path: packageFile('charts/custom-resources') });
    expect(asset.path).toBe('assets/Chart/D06F1CAF3C37271DE9C4181128E1A2E0');
  });
});

describe('the app', () => {
  afterEach(() => jest.restoreAllMocks());

  test('it starts no program to synthesize the main example', () => {
    const starts = (['execSync', 'execFileSync', 'spawnSync'] as const).map((name) => jest.spyOn(childProcess, name));
    const { stacks } = examples.find(({ name }) => name === 'eks')!.synth();
    expect(Object.keys(stacks)).toEqual(['eks']);
    expect(starts.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });

  test('its manifest names the framework that it is from', () => {
    expect((newApp().manifest.constructor as any)[Symbol.for('jsii.rtti')].fqn).toBe(`${FRAMEWORK}.Manifest`);
  });

  test("its HCL has the Helm provider's attribute as a block and a precondition as an attribute, so it is refused", () => {
    const stack = newStack();
    new HelmProvider(stack, 'Helm', { kubernetes: { configPath: 'config' } });
    new TerraformData(stack, 'A', { lifecycle: { precondition: [{ condition: 'true', errorMessage: 'No.' }] } });
    expect(Testing.synthHcl(stack)).toMatch(/kubernetes \{.*precondition = \[/s);
  });

  test('it says whether it writes HCL', () => {
    const inApp = (hclOutput: boolean) => () =>
      new ExistingCluster(newStack(new App({ outdir: temporaryFolder(), hclOutput })), 'Cluster', {});
    expect(inApp(true)).toThrow('HCL output is on');
    expect(inApp(false)).not.toThrow();
  });
});
