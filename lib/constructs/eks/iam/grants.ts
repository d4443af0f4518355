/**
 * A grant is what one ARN in a list stands for: a policy's attachment, or an administrator's access entry. One that
 * changes its Terraform address is made and removed in the same apply, which can leave it removed.
 */
import { IResolvable, TerraformElement, TerraformResource, TerraformVariable, Token } from 'cdktf';
import { Construct } from 'constructs';
import { shortHash } from '../../../util/digest';
import { condition } from '../../terraform/conditions';
import { addressOf, draftAddressOf, referenceIn } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { Memo } from '../../terraform/memo';
import { MovedFrom } from '../../terraform/moves';
import { isToken, replaceTokens } from '../../terraform/tokens';

export interface Grant {
  /** The one that takes the ARN. */
  readonly resource: TerraformResource;
  readonly setArn: (arn: string) => void;
}

interface GrantList<T extends Grant> {
  /** Their entries may be tokens. */
  readonly arns: readonly string[];
  /** What every construct id starts with. */
  readonly idPrefix: string;
  /** What follows that for a token, before its number. */
  readonly tokenName: string;
  /** Makes a child of the scope with that id. */
  readonly create: (id: string, arn: string) => T;
}

/** Returns the grants in the order of the list. An id follows the ARN, and only for a token its place. */
export function createGrants<T extends Grant>(scope: Construct, list: GrantList<T>): T[] {
  const { arns, idPrefix, tokenName, create } = list;
  const idOf = (arn: string): string => idPrefix + lastPartOf(arn) + (arn.includes(':iam::aws:') ? '' : shortHash(arn));
  const tokens = arns.filter(isToken);
  const tokenId = (place: number): string => `${idPrefix}${tokenName}${place}`;
  let next = 0;
  const grants = arns.map((arn) => create(isToken(arn) ? tokenId(next++) : idOf(arn), arn));
  const ofTokens = grants.filter((_, index) => isToken(arns[index]));

  holdPlaces(scope, `${idPrefix}${tokenName}Place`, tokens, ofTokens);
  const defaults = tokens.map(defaultOf);
  defaults.forEach((arn, place) => {
    if (arn && defaults.indexOf(arn) === place && !scope.node.tryFindChild(idOf(arn))) {
      new MovedFrom(scope.node.findChild(tokenId(place)), scope, idOf(arn));
    }
  });
  // For a token that became a plain ARN. Only one can take over its address, and nothing records which it was.
  const lastPlain = arns.filter((arn) => !isToken(arn)).at(-1);
  if (lastPlain) {
    new MovedFrom(scope.node.findChild(idOf(lastPlain)), scope, tokenId(tokens.length));
  }
  return grants;
}

/** A name without its path. */
export function lastPartOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The state remembers the place that each token first had, and the grant at that place keeps its ARN in any order. */
function holdPlaces(scope: Construct, idPrefix: string, tokens: readonly string[], grants: readonly Grant[]): void {
  const names = tokens.map(nameOf);
  const memos = names.map((name, place) => {
    const repeats = names.slice(0, place).filter((other) => other === name).length;
    const memo = new Memo(scope, idPrefix + shortHash(`${name} ${repeats}`), { value: place });
    // It inherits this from the node groups, but Terraform 1.5 may not record that, and finds a cycle when it goes.
    memo.lifecycle = { ...memo.lifecycle, createBeforeDestroy: true };
    return memo;
  });
  const places: IResolvable[] = memos.map(({ value }) => value);
  const message = (): string =>
    'An ARN that is a token was added or removed before another, which would lose its grant. ' +
    `Add new ones last. To go on anyway, apply with ${memos.map((memo) => `-replace=${addressOf(memo)}`).join(' ')}, ` +
    'and then apply again to restore the grant.';
  grants.forEach(({ resource, setArn }, place) => {
    const precondition = [condition(scope, expression`contains(${places}, ${place})`, message)];
    resource.lifecycle = { ...resource.lifecycle, precondition };
    if (tokens.length > 1) {
      // A destroy goes on past the precondition, so the search must end somewhere.
      setArn(Token.asString(expression`${[...tokens, tokens[place]]}[index(${[...places, place]}, ${place})]`));
    }
  });
}

/** A name for a text with tokens that is the same at every synth. It resolves nothing, since a Lazy may not be ready. */
function nameOf(text: string): string {
  return replaceTokens(text, (token) => referenceIn(token)?.identifier ?? '?');
}

/** The ARN that most likely stood in the list before a variable did. If its value is another, the grant is replaced. */
function defaultOf(token: string): string | undefined {
  const reference = referenceIn(token);
  const isNamed = (each: Construct): boolean =>
    TerraformElement.isTerraformElement(each) && draftAddressOf(each) === reference?.identifier;
  const variable = reference?.identifier.startsWith('var.') && reference.originStack.node.findAll().find(isNamed);
  const value = variable ? (variable as TerraformVariable).default : undefined;
  return typeof value === 'string' && value.startsWith('arn:') && !isToken(value) ? value : undefined;
}
