/** Turns the values of a plan or a state into arguments as a configuration has them, with symbols for what is not to be known. */
import { Origins } from './origins';
import { Secrets } from './secrets';
import { hasMark, StoredInstance } from './snapshot';
import { isUnset } from './unset';
import { fieldAt } from '../../../../kubernetes/pod-template';
import { Keys } from '../../../../kubernetes/yaml/document';
import { isPlainObject, unique } from '../../../../util/collections';
import { isBlank } from '../../../charts/values/masked-values';
import { Arguments } from '../../language/arguments';
import { callFunction, fromBase64 } from '../../language/functions';
import { isSymbolic, NAMELESS } from '../../language/symbols';

export interface StoredArguments {
  readonly args: Arguments;
  /** Where a sensitive value was, by keys that are not sensitive themselves. */
  readonly concealed: readonly Keys[];
}

/** What providers record beside the arguments: large, or a copy without the marks. */
const RECORDS: Readonly<Record<string, readonly string[]>> = {
  helm_release: ['manifest', 'metadata', 'resources'],
  kubernetes_manifest: ['object'],
};

/** The attributes that a provider makes of others, and leaves unmarked. */
const COPIES = ['arn', 'id', 'name', 'node_group_name', 'yaml_body_parsed'];

/** A state has a zero for each of these numbers that is not set. */
const NEVER_ZERO = [
  ...['active_deadline_seconds', 'host_port', 'max_pods_per_node', 'memory_in_gbs', 'min_domains', 'ocpus'],
  ...['volume_size'],
];

export function storedArguments(instance: StoredInstance, origins: Origins, secrets: Secrets): StoredArguments {
  const concealed: Keys[] = [];
  const read = (value: unknown, unknown: unknown, sensitive: unknown, keys: Keys): unknown => {
    if (unknown === true) {
      return isUnset(instance, keys, origins) ? null : NAMELESS;
    }
    if (sensitive === true && !(isBlank(value) && isBlank(unknown))) {
      concealed.push(keys);
      return NAMELESS;
    }
    if (typeof value === 'string') {
      const isCopy = COPIES.includes(`${keys[0]}`) && hasMark(instance.sensitive);
      const shown = keys.at(-1) === 'user_data' ? concealEncoded(value, secrets) : secrets.conceal(value, isCopy);
      concealed.push(...(shown === value ? [] : [keys]));
      return shown;
    }
    const member = (key: string | number): unknown =>
      read(fieldAt(value, [key]), memberOf(unknown, key), memberOf(sensitive, key), [...keys, key]);
    if (Array.isArray(value)) {
      return value.map((_, at) => member(at));
    }
    if (isPlainObject(value)) {
      const names = unique([...Object.keys(value), ...Object.keys(isPlainObject(unknown) ? unknown : {})]);
      const wanted = keys.length === 0 ? names.filter((name) => !isRecord(instance, name)) : names;
      return Object.fromEntries(wanted.map((name) => [name, member(name)]));
    }
    return value === 0 && NEVER_ZERO.includes(`${keys.at(-1)}`) ? null : (value ?? null);
  };
  const args = read(instance.values, instance.unknown, instance.sensitive, []);
  return { args: isPlainObject(args) ? withoutBlanks(instance.type, args) : { [NAMELESS]: NAMELESS }, concealed };
}

function isRecord({ type, values }: StoredInstance, name: string): boolean {
  return RECORDS[type]?.includes(name) || (name === 'yaml_body' && Boolean(values.yaml_body_parsed));
}

function withoutBlanks(type: string, all: Arguments): Arguments {
  // A state has empty text for each argument that is not set.
  const args = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== '' && value !== null));
  // The provider marks every `yaml_body` as sensitive, and shows this one with a Secret's data blanked out.
  return type === 'kubectl_manifest' ? { ...args, yaml_body: args.yaml_body ?? args.yaml_body_parsed } : args;
}

function concealEncoded(encoded: string, secrets: Secrets): string {
  const [whole, text] = [secrets.conceal(encoded), secrets.conceal(fromBase64(encoded))];
  return whole === encoded && isSymbolic(text) ? (callFunction('base64encode', [text]) as string) : whole;
}

/** The marks of a state file have a map where the values have a list. */
function memberOf(marks: unknown, key: string | number): unknown {
  return typeof marks === 'object' && marks !== null && Object.hasOwn(marks, key) ? (marks as any)[key] : undefined;
}
