import { Token } from 'cdktf';
import { call } from '../terraform/expression';
import * as is from '../terraform/rules';
import { isToken } from '../terraform/tokens';

/** OKE builds an image for each patch version, so a minor version is not enough. */
export const exactVersion = is.matching(
  /^v?1\.\d+\.\d+$/,
  'a Kubernetes version with its patch level, such as v1.33.1',
);

/** A version as image names spell it, with no `v`. */
export function bareVersion(version: string): string {
  return isToken(version) ? Token.asString(call('trimprefix', version, 'v')) : version.replace(/^v/, '');
}
