import { decodedJson, holdsJson } from '../../../readers/oke/addons/details';
import { OkeAddonPod } from '../../../readers/oke/addons/entry';
import { Values } from '../../addons/user-values';
import { call } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

/** The configuration with data in place of the JSON that is given as text, so that placement can add to it. */
export function withJsonRead(configuration: Values, pods: readonly OkeAddonPod[]): Values {
  const entries = Object.entries(configuration).map(([key, value]) => [
    key,
    typeof value === 'string' && holdsJson(key, pods) ? dataIn(value) : value,
  ]);
  return Object.fromEntries(entries);
}

function dataIn(text: string): unknown {
  return isToken(text)
    ? call('try', call('jsondecode', text), call('jsondecode', call('base64decode', text)))
    : (decodedJson(text) ?? text);
}
