import { member } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

/** The value at a path of an add-on's configuration, or a token for it if there is one on the way. */
export function settingAt(value: any, keys: readonly string[]): unknown {
  if (keys.length === 0) {
    return value;
  }
  return isToken(value) ? member(value, keys) : settingAt(value?.[keys[0]], keys.slice(1));
}
