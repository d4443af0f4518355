/** Lists the resource instances of a plan or a state, as they will be once it is applied. */
import { fieldAt } from '../../../../kubernetes/pod-template';
import { Keys, listAt } from '../../../../kubernetes/yaml/document';
import { isPlainObject } from '../../../../util/collections';
import { Arguments } from '../../language/arguments';
import { PLAN, STATE_FILE } from '../kinds';

/** One instance of a resource or of a data source. */
export interface StoredInstance {
  readonly address: string;
  /** The address of its module's instance. Empty for the root. */
  readonly module: string;
  /** That of a data source starts with `data.`. */
  readonly type: string;
  readonly name: string;
  readonly key?: string | number;
  readonly values: Arguments;
  /** These two have the shape of the values, with `true` at each one that they mark. */
  readonly unknown?: unknown;
  readonly sensitive?: unknown;
  /** Where the document has it. */
  readonly keys: Keys;
  /** What the plan does to it. Absent where only a state has it. */
  readonly actions?: readonly string[];
  /** These two are what it had before the plan. */
  readonly previousAddress?: string;
  readonly priorId?: unknown;
  /** If the plan replaces it, the arguments that named it before. */
  readonly replacedNames?: Arguments;
  /** It stands for a number of instances that only a later plan knows. */
  readonly isUncounted?: boolean;
}

export function instancesIn(document: unknown, kind: string): StoredInstance[] {
  if (kind === STATE_FILE) {
    return listAt(document, ['resources']).flatMap((resource, at) => inStateFile(resource, ['resources', at]));
  }
  return kind === PLAN ? inPlan(document) : inModule(document, ['values', 'root_module']);
}

export function isDeleted({ actions }: StoredInstance): boolean {
  return actions?.join() === 'delete';
}

export function hasMark(marks: unknown): boolean {
  return typeof marks === 'object' && marks !== null ? Object.values(marks).some(hasMark) : marks === true;
}

/** The prior state has the data sources that were read, and whatever `-target` left out. */
function inPlan(plan: unknown): StoredInstance[] {
  const prior = inModule(plan, ['prior_state', 'values', 'root_module']);
  const changed = [
    ...listAt(plan, ['resource_changes']).flatMap((change, at) => ofChange(change, ['resource_changes', at])),
    ...listAt(plan, ['deferred_changes']).flatMap((deferred, at) =>
      ofChange(fieldAt(deferred, ['resource_change']), ['deferred_changes', at]).map((instance) => ({
        ...instance,
        isUncounted: deferred.reason === 'instance_count_unknown',
      })),
    ),
  ];
  const superseded = new Set(changed.flatMap(({ address, previousAddress }) => [address, previousAddress]));
  return [...changed, ...prior.filter(({ address }) => !superseded.has(address))];
}

function ofChange(resource: any, keys: Keys): StoredInstance[] {
  if (!isResource(resource) || resource.deposed || !isPlainObject(resource.change)) {
    return [];
  }
  const { before, after, after_unknown, before_sensitive, after_sensitive } = resource.change;
  const actions = listAt(resource.change, ['actions']);
  // What Terraform forgets goes on running.
  const state = /^(delete|forget)$/.test(actions.join())
    ? { values: mapOf(before), sensitive: before_sensitive }
    : { values: mapOf(after), unknown: after_unknown, sensitive: after_sensitive };
  const identity = identityOf(resource, resource.module_address, resource.index);
  const { id: priorId, name, node_group_name } = mapOf(before);
  const replacedNames =
    actions.includes('create') && actions.includes('delete') ? { name, node_group_name } : undefined;
  return [{ ...identity, ...state, previousAddress: resource.previous_address, priorId, replacedNames, keys, actions }];
}

function inModule(document: unknown, keys: Keys): StoredInstance[] {
  const module = fieldAt(document, keys);
  const own = listAt(module, ['resources']).flatMap((resource, at) =>
    isResource(resource) && !resource.deposed_key
      ? {
          ...identityOf(resource, fieldAt(module, ['address']), resource.index),
          values: mapOf(resource.values),
          sensitive: resource.sensitive_values,
          keys: [...keys, 'resources', at],
        }
      : [],
  );
  const children = listAt(module, ['child_modules']).map((_, at) => [...keys, 'child_modules', at]);
  return [...own, ...children.flatMap((child) => inModule(document, child))];
}

function inStateFile(resource: any, keys: Keys): StoredInstance[] {
  return (isResource(resource) ? listAt(resource, ['instances']) : []).flatMap((instance, at) => {
    if (!isPlainObject(instance) || instance.deposed) {
      return [];
    }
    const { manifest, ...values } = mapOf(instance.attributes);
    return {
      ...identityOf(resource, resource.module, instance.index_key),
      // An argument of any type is stored beside its type.
      values: { ...values, manifest: fieldAt(manifest, ['value']) },
      sensitive: listAt(instance, ['sensitive_attributes']).reduce(withMark, {}),
      keys: [...keys, 'instances', at],
    };
  });
}

/** A state file marks a value by the steps that lead to it. One that names no member marks all that is below. */
function withMark(marks: any, steps: unknown): unknown {
  const [step, ...rest] = listAt(steps, []);
  const key = fieldAt(step, ['value', 'value']) ?? fieldAt(step, ['value']);
  if (marks === true || (typeof key !== 'string' && typeof key !== 'number')) {
    return true;
  }
  return { ...marks, [key]: withMark(marks?.[key], rest) };
}

function identityOf(
  { mode, type, name, address }: any,
  inModuleAt: unknown,
  key: any,
): Pick<StoredInstance, 'address' | 'module' | 'type' | 'name' | 'key'> {
  const [module, fullType] = [`${inModuleAt ?? ''}`, mode === 'data' ? `data.${type}` : type];
  const index = (key ?? null) === null ? '' : `[${JSON.stringify(key)}]`;
  const built = `${module && `${module}.`}${fullType}.${name}${index}`;
  // Before Terraform 0.14, a state's addresses lack the module and the key.
  const isWhole = typeof address === 'string' && address.startsWith(module) && (!index || address.endsWith(']'));
  return { address: isWhole ? address : built, module, type: fullType, name, key: key ?? undefined };
}

function isResource(resource: any): boolean {
  return typeof resource?.type === 'string' && typeof resource.name === 'string';
}

function mapOf(values: unknown): Arguments {
  return isPlainObject(values) ? values : {};
}
