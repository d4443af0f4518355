import { Token } from 'cdktf';
import { StatedFinding } from '../../model/finding';
import { unverifiable } from '../../model/remarks';
import { supportNotes } from '../../readers/oke/versions';
import { Rule } from '../../util/validator';
import { call } from '../terraform/expression';
import * as is from '../terraform/rules';
import { isToken } from '../terraform/tokens';

/** OKE builds an image for each patch version, so a minor version is not enough. */
export const exactVersion: Rule = is.matching(
  /^v?1\.\d+\.\d+$/,
  'a Kubernetes version with its patch level, such as v1.35.2',
);

/** A version as image names spell it, with no `v`. */
export function bareVersion(version: string): string {
  return isToken(version) ? Token.asString(call('trimprefix', version, 'v')) : version.replace(/^v/, '');
}

/** For a cluster that the library creates. Only a warning: once it exists, it runs on. */
export function supportFindings(version: string): StatedFinding[] {
  const fix = 'set kubernetesVersion to a supported one. A cluster that exists moves one minor version at a time.';
  return supportNotes(version).map((headline) => unverifiable(headline, fix));
}
