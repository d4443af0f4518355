import { ARM, GENERAL, ON_ARM, planOf, pod, stateOf, verdictOnFiles } from './plans';
import { folderOf, verdictOn } from './support';
import { declaresNodes, declaresPods } from '../../../../lib/readers/terraform/files/hcl';
import { terraformKindOf } from '../../../../lib/readers/terraform/files/kinds';

const PLAN = planOf([GENERAL, ARM]);
const stackOf = (more: object = {}) => ({
  '//': { metadata: { stackName: 'prod' } },
  resource: { aws_eks_node_group: { general: GENERAL.after, arm: ARM.after } },
  ...more,
});

const pretty = (value: object): string => JSON.stringify(value, undefined, 2);
const WAYS_TO_SAVE: Record<string, (value: object) => string | Buffer> = {
  'on one line': (value) => JSON.stringify(value),
  'with CRLF and a byte-order mark': (value) => `\uFEFF${pretty(value).replace(/\n/g, '\r\n')}\r\n`,
  "as PowerShell's UTF-16": (value) => Buffer.from(`\uFEFF${JSON.stringify(value)}\r\n`, 'utf16le'),
  "with the lines of setup-terraform's wrapper": (value) =>
    [
      '[command]/home/runner/work/_temp/1/terraform-bin show -json tfplan',
      JSON.stringify(value),
      '::debug::Terraform exited with code 0.',
      `::debug::stdout: ${JSON.stringify(value)}%0A`,
      '::set-output name=exitcode::0',
    ].join('\n'),
};

describe.each([
  ['a plan', PLAN],
  ['a state', stateOf([GENERAL, ARM])],
  ['a stack', stackOf()],
])('%s', (_kind, document) => {
  test.each(Object.keys(WAYS_TO_SAVE))('is read %s', async (way) => {
    const { pools, findings } = await verdictOnFiles({
      'tf.json': WAYS_TO_SAVE[way](document),
      'web.json': pod(ON_ARM),
    });

    expect([pools, findings]).toEqual([{ general: 'amd64', arm: 'arm64 arch' }, ['error unschedulable web.json:1']]);
  });
});

test('a plan, its state and its stack count each group once', async () => {
  const files = { 'a.json': stateOf([GENERAL, ARM]), 'b.json': stackOf(), 'c.json': PLAN, 'web.json': pod() };

  expect(Object.keys((await verdictOnFiles(files)).pools)).toEqual(['general', 'arm']);
});

test.each([
  ['a log', '{"@module":"terraform.ui","type":"version"}\n{"@module":"terraform.ui"}\n', 'terraform show -json tfplan'],
  ['a plan that failed', { ...PLAN, errored: true }, 'The plan failed'],
  ['a later format', { ...PLAN, format_version: '2.0' }, 'format_version is "2.0"'],
  ['an encrypted state', { encrypted_data: 'AA==', encryption_version: 'v0' }, 'tofu show -json'],
  ['an old state file', { version: 3, terraform_version: '0.11.0', lineage: 'a' }, 'terraform show -json'],
  ['a damaged plan', { ...PLAN, resource_changes: 'none' }, 'resource_changes'],
  ['a plan that is cut short', JSON.stringify(PLAN).slice(0, -40), 'terraform show -json'],
  ['a stack that is cut short', JSON.stringify(stackOf()).slice(0, -40), 'does not parse'],
])('%s is refused with its cause, even beside a whole cluster', async (_name, content, cause) => {
  const { exitCode, messages } = await verdictOnFiles({ 'a.json': PLAN, 'b.json': content, 'web.json': pod() });

  expect([exitCode, messages]).toEqual([2, expect.stringContaining(cause)]);
});

test.each([
  ['its own format', Buffer.from('PK\x03\x04\x14\0\x08\0\x08\0\0\0tfplan\0'), "in Terraform's own format"],
  ['the words for people', 'Terraform will perform the following actions:\n\n  + resource "a" "b" {\n', 'for people'],
])('a plan in %s is refused, with the command to run', async (_form, content, cause) => {
  const { exitCode, messages } = await verdictOn([`${folderOf({ tfplan: content })}/tfplan`]);

  expect([exitCode, messages]).toEqual([2, expect.stringMatching(new RegExp(`${cause}.*terraform show -json`))]);
});

test.each([
  ['Terraform', { ...PLAN, complete: false }],
  ['OpenTofu', { ...PLAN, complete: undefined, resource_changes: PLAN.resource_changes.slice(0, 1) }],
])('a plan that %s made with -target is named, and proves no error', async (_tool, plan) => {
  const { exitCode, messages } = await verdictOnFiles({ 'plan.json': plan, 'web.json': pod(ON_ARM) });

  expect([exitCode, messages]).toEqual([0, expect.stringContaining('`-target`')]);
});

test("a stack's module of nodes is named, and proves no error", async () => {
  const module = { eks: { source: 'terraform-aws-modules/eks/aws' }, vpc: { source: 'terraform-aws-modules/vpc/aws' } };

  const { exitCode, findings } = await verdictOnFiles({ 'cdk.tf.json': stackOf({ module }), 'web.json': pod(ON_ARM) });

  expect(exitCode).toBe(0);
  expect(findings.filter((each: string) => each.includes('module.'))).toEqual(['warning unverifiable module.eks']);
});

test.each([
  [{ resource: 'a name' }],
  [{ format_version: '1.0', provider_schemas: {} }],
  [{ module: {}, other: 1 }],
  [[]],
])("%j is none of Terraform's", (value) => expect(terraformKindOf(value)).toBeUndefined());

test.each([
  ['resource "aws_eks_node_group" "a" {}', true, false],
  ['module "eks" {\n  source = "terraform-aws-modules/eks/aws"\n}', true, false],
  ['module "role" {\n  source = "terraform-aws-modules/eks-pod-identity/aws"\n}', false, false],
  ['resource "helm_release" "a" {}', false, true],
  ['# resource "helm_release" "a" {}\n/*\nresource "aws_eks_cluster" "a" {}\n*/', false, false],
  ['resource "aws_autoscaling_group" "bastion" {}', false, false],
])('the code %j makes nodes: %s, and pods: %s', (text, nodes, pods) => {
  expect([declaresNodes(text), declaresPods(text)]).toEqual([nodes, pods]);
});
