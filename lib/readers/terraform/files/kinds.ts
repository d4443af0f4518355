/** Tells the JSON that Terraform, OpenTofu and CDKTF write from any other, by its content. */
import { fieldAt } from '../../../kubernetes/pod-template';
import { isPlainObject } from '../../../util/collections';

export const PLAN = 'a Terraform plan';
export const STATE = 'a Terraform state';
export const STATE_FILE = 'a Terraform state file';
export const ENCRYPTED_FILE = 'an encrypted OpenTofu file';
export const LOG = 'the log of a Terraform command';
export const STACK = 'a synthesized stack';
export const STACK_LIST = 'the list of synthesized stacks';

const BLOCK_TYPES = ['resource', 'data', 'module', 'provider', 'terraform', 'locals', 'variable', 'output'];
const OTHER_STACK_KEYS = ['//', 'moved', 'import', 'removed', 'check', 'ephemeral'];

/** What a parsed document is, in the words of a report. Undefined if it is none of Terraform's. */
export function terraformKindOf(value: unknown): string | undefined {
  if (!isPlainObject(value) || 'apiVersion' in value) {
    return undefined;
  }
  const keys = Object.keys(value);
  const has = (...wanted: string[]): boolean => wanted.every((key) => key in value);
  if (has('format_version')) {
    const isPlan = has('planned_values') || has('resource_changes') || has('configuration');
    // An empty state has nothing but its format.
    return isPlan ? PLAN : has('values') || keys.every((key) => key.endsWith('_version')) ? STATE : undefined;
  }
  if (has('encrypted_data', 'encryption_version')) {
    return ENCRYPTED_FILE;
  }
  if (has('terraform_version', 'lineage', 'version')) {
    return STATE_FILE;
  }
  if (/^(terraform|tofu)\.ui$/.test(`${value['@module']}`)) {
    return LOG;
  }
  if (isPlainObject(value.stacks) && Object.values(value.stacks).some(isListedStack)) {
    return STACK_LIST;
  }
  const isConfiguration =
    keys.every((key) => OTHER_STACK_KEYS.includes(key) || (BLOCK_TYPES.includes(key) && isPlainObject(value[key]))) &&
    (has('resource') || has('module') || has('terraform', '//'));
  return isConfiguration ? STACK : undefined;
}

function isListedStack(stack: unknown): boolean {
  return typeof fieldAt(stack, ['synthesizedStackPath']) === 'string';
}

/** The text less the lines that the wrapper of the setup-terraform and setup-opentofu actions prints around a plan. */
export function withoutWrapperLines(text: string): string {
  return /^\[command\].*\b(terraform|tofu)-bin\b|^::debug::(Terraform|OpenTofu) exited /m.test(text)
    ? text.replace(/^(\[command\]|::(debug|set-output|warning|error)\b).*/gm, '')
    : text;
}

/** Why a text that cannot be read is not what Terraform's JSON should be. Undefined if it is none of Terraform's. */
export function terraformFaultIn(text: string): string | undefined {
  if (/\{\s*"(format_)?version":[^,]{1,20},\s*"terraform_version"/.test(text)) {
    return "It is Terraform's JSON, but cut short or mixed with other text. Save only the standard output of `terraform show -json`.";
  }
  return /^(Terraform|OpenTofu) will perform the following actions/m.test(text)
    ? 'It is a plan as Terraform prints it for people. Give the output of `terraform show -json` for the saved plan.'
    : undefined;
}
