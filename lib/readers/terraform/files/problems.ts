/** What is wrong with one of Terraform's documents as a whole. */
import { ENCRYPTED_FILE, LOG, PLAN, STATE, STATE_FILE } from './kinds';
import { StoredInstance } from './plans/snapshot';
import { fieldAt } from '../../../kubernetes/pod-template';
import { listAt } from '../../../kubernetes/yaml/document';
import { StatedFinding } from '../../../model/finding';
import { ACKNOWLEDGE, unreadable, unverifiable } from '../../../model/remarks';

const SHOW_PLAN = 'run `terraform plan -out=tfplan`, and give the output of `terraform show -json tfplan`.';
const SHOW_STATE = 'give the output of `terraform show -json`.';

export const INCOMPLETE_PLAN = unverifiable(
  'The plan covers only some of the resources, as one made with `-target` does. Others may add nodes or pods.',
  `check a plan of the whole configuration, or ${ACKNOWLEDGE}.`,
);

/** Why nothing can be read from it, if that is so. */
export function refusalOf(document: any, kind: string): StatedFinding | undefined {
  if (kind === LOG) {
    return unreadable(
      'It is the log that `terraform plan -json` prints, which names the resources but has none of their values.',
      SHOW_PLAN,
    );
  }
  if (kind === ENCRYPTED_FILE) {
    return unreadable('It is an encrypted plan or state.', 'give the output of `tofu show -json`, which decrypts it.');
  }
  if (kind === STATE_FILE && document.version !== 4) {
    return unreadable('It is a state file of another version than 4, which is the one that can be read.', SHOW_STATE);
  }
  if ((kind === PLAN || kind === STATE) && !/^[01]\.\d+$/.test(`${document.format_version}`)) {
    return unreadable(
      `Its format_version is ${JSON.stringify(document.format_version)}, and only 0.x and 1.x can be read.`,
      'use a newer cdktf-schedulable.',
    );
  }
  if (kind === PLAN && document.errored === true) {
    return unreadable(
      'The plan failed, so it lacks whatever depends on the resource that had the error.',
      'correct what `terraform plan` reported, and plan again.',
    );
  }
  const hasPlannedValues = Object.keys(fieldAt(document, ['planned_values', 'root_module']) ?? {}).length > 0;
  const lacksChanges = kind === PLAN && hasPlannedValues && !document.prior_state && !document.resource_changes;
  const isDamaged = kind === PLAN && !Array.isArray(document.resource_changes ?? []);
  return lacksChanges || isDamaged ? unreadable('It has no list of `resource_changes`.', SHOW_PLAN) : undefined;
}

/** Whether a plan leaves resources out. OpenTofu, and Terraform before 1.8, do not say so themselves. */
export function isIncomplete(plan: any, instances: readonly StoredInstance[]): boolean {
  if (typeof plan.complete === 'boolean') {
    return !plan.complete;
  }
  const resources = new Set(instances.map(({ module, type, name }) => `${module} ${type}.${name}`));
  const isSingle = (block: any): boolean => block && !block.count_expression && !block.for_each_expression;
  const lacksResource = (body: unknown, module: string): boolean =>
    listAt(body, ['resources']).some(
      (each) => isSingle(each) && each.mode === 'managed' && !resources.has(`${module} ${each.address}`),
    ) ||
    Object.entries<any>(fieldAt(body, ['module_calls']) ?? {}).some(
      ([name, call]) => isSingle(call) && lacksResource(call.module, `${module && `${module}.`}module.${name}`),
    );
  const managed = instances.filter(({ type }) => !type.startsWith('data.'));
  const skipsSome = managed.some(({ actions }) => actions) && managed.some(({ actions }) => !actions);
  return skipsSome || lacksResource(plan.configuration?.root_module, '');
}
