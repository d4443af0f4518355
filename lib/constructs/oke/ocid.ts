import { Rule } from '../../util/validator';
import * as is from '../terraform/rules';

/** The OCID of a resource of the given type, or of a type that can stand in for it. */
export function ocid(type: string, ...alternatives: string[]): Rule {
  return is.matching(
    new RegExp(String.raw`^ocid1\.(${[type, ...alternatives].join('|')})\.[\w.-]+$`),
    `an OCID that starts with ocid1.${type}`,
  );
}
