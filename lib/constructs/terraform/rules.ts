/** The rules that props are made of. Import them as `is`. Unless it says otherwise, a rule lets a token pass. */
import { TerraformProvider, Tokenization } from 'cdktf';
import { Construct } from 'constructs';
import { show } from './errors';
import { containsToken, isToken } from './tokens';
import { isPlainObject } from '../../util/collections';
import { all, firstProblem, Rule, validatorFor } from '../../util/validator';

export { all, required } from '../../util/validator';

const MAX_DOCUMENT_DEPTH = 100;

const props = validatorFor({ member: 'prop', isToken, show });

export const { boolean, distinct, integer, list, matching, number, oneOf, string, struct, such, text, valid } = props;

/** A map whose keys the user chooses. A token may stand for all of it. */
export function map(valueRule: Rule, keyRule?: Rule): Rule {
  return all(props.map(valueRule, keyRule), (value, name) => (isToken(value) ? spreadProblem(value, name) : undefined));
}

/** Synth must know all of it: no token anywhere. */
export function resolved(rule: Rule): Rule {
  return all(rule, (value, name) =>
    containsToken(value) ? `${name} must be known at synth, but holds a token. Give a plain value.` : undefined,
  );
}

/** A list that synth must count, or a map whose keys it must read. Only the entries may be tokens. */
export function spelledOut(rule: Rule): Rule {
  return all(rule, (value, name) =>
    isToken(value) || Object.keys(value).some(isToken)
      ? `${name} must be spelled out, with its length and keys known at synth. Use tokens only for its entries.`
      : undefined,
  );
}

/** The name is read late, since the bundle gives classes their names once it has loaded. */
export function instanceOf(type: Function): Rule {
  return (value, name) => such(`an instance of ${type.name}`, (given) => given instanceof type)(value, name);
}

export const construct: Rule = such('a construct', Construct.isConstruct);

/** A provider construct, such as `aws`, from any bindings. */
export function provider(type: string): Rule {
  return such(
    `a Terraform provider of type ${type}`,
    (value) => TerraformProvider.isTerraformProvider(value) && value.terraformResourceType === type,
  );
}

/** Resources, data sources and modules. Reading `fqn` would settle the logical id. */
export const dependables: Rule = resolved(
  list(such('a Terraform resource or module', (value) => 'fqn' in Object(value))),
);

/** A map of anything that JSON can hold, and tokens. */
export const document: Rule = map((value, name) => dataProblem(value, name, 0));

function dataProblem(value: unknown, name: string, depth: number): string | undefined {
  if (depth > MAX_DOCUMENT_DEPTH) {
    return `${name.slice(0, 80)}... is nested more than ${MAX_DOCUMENT_DEPTH} deep. Does it contain itself?`;
  }
  if (isToken(value)) {
    return spreadProblem(value, name);
  }
  if (typeof value === 'bigint' || (Number.isInteger(value) && !Number.isSafeInteger(value))) {
    return `${name} is ${show(value)}, which JSON cannot hold exactly. Give a number below 2^53, or a string.`;
  }
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) {
    return undefined;
  }
  if (!Array.isArray(value) && !isPlainObject(value)) {
    return `${name} is ${show(value)}, which JSON cannot hold. Use strings, numbers, booleans, lists and maps.`;
  }
  const members = Object.entries(value).filter(([, item]) => item !== undefined || Array.isArray(value));
  return firstProblem(members, ([key, item]) =>
    dataProblem(item, `${name}[${Array.isArray(value) ? key : show(key)}]`, depth + 1),
  );
}

/** A token for a map is a map with one marked key, so spreading it into another loses what it stands for. */
function spreadProblem(token: unknown, name: string): string | undefined {
  return isPlainObject(token) && !Tokenization.isResolvable(token) && Object.keys(token).length > 1
    ? `${name} has a token for a map spread among other keys. Join them with Fn.merge.`
    : undefined;
}
