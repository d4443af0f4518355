/**
 * A grant is what one ARN in a list stands for: a policy's attachment, or an administrator's access entry. One that
 * changes its Terraform address is made and removed in the same apply, which can leave it removed.
 */
import { createHash } from 'node:crypto';
import {
  IResolvable,
  Lazy,
  TerraformElement,
  TerraformResource,
  TerraformStack,
  TerraformVariable,
  Token,
} from 'cdktf';
import { Construct } from 'constructs';
import { addressOf, referenceIn } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { Memo } from '../../terraform/memo';
import { escapeTemplate } from '../../terraform/text';
import { isToken, splitAtTokens } from '../../terraform/tokens';

export interface Grant {
  /** The first takes the ARN, and the others follow it. */
  readonly resources: readonly TerraformResource[];
  readonly setArn: (arn: string) => void;
}

export interface GrantList<T extends Grant> {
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
  const idOf = (arn: string): string => idPrefix + lastPartOf(arn) + (arn.includes(':iam::aws:') ? '' : digest(arn));
  const tokens = arns.filter(isToken);
  const tokenId = (place: number): string => `${idPrefix}${tokenName}${place}`;
  let next = 0;
  const grants = arns.map((arn) => create(isToken(arn) ? tokenId(next++) : idOf(arn), arn));
  const ofTokens = grants.filter((_, index) => isToken(arns[index]));

  holdPlaces(scope, `${idPrefix}${tokenName}Place`, tokens, ofTokens);
  const defaults = tokens.map(defaultOf);
  defaults.forEach((arn, place) => {
    if (arn && defaults.indexOf(arn) === place && !scope.node.tryFindChild(idOf(arn))) {
      const grant = scope.node.findChild(tokenId(place));
      ofTokens[place].resources.forEach((each, index) => {
        new Move(scope, `${tokenId(place)}Move${index}`, addressUnder(idOf(arn), grant, each), each);
      });
    }
  });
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
    const namesakes = names.slice(0, place).filter((other) => other === name).length;
    return new Memo(scope, idPrefix + digest(`${name} ${namesakes}`), { value: place });
  });
  const places: IResolvable[] = memos.map(({ value }) => value);
  const message = (): string =>
    `[${scope.node.path}] An ARN that is a token was added or removed before another, which would lose its grant. ` +
    `Add new ones last. To go on anyway, apply with ${memos.map((memo) => `-replace=${addressOf(memo)}`).join(' ')}, ` +
    'and then apply again to restore the grant.';
  grants.forEach(({ resources: [resource], setArn }, place) => {
    const condition = `${expression`contains(${places}, ${place})`}`;
    const errorMessage = Lazy.stringValue({ produce: () => escapeTemplate(message()) });
    resource.lifecycle = { ...resource.lifecycle, precondition: [{ condition, errorMessage }] };
    if (tokens.length > 1) {
      setArn(Token.asString(expression`${tokens}[index(${places}, ${place})]`));
    }
  });
}

/** What tells a text with tokens from others at every synth. It resolves nothing, since a Lazy may not be ready. */
function nameOf(text: string): string {
  return splitAtTokens(text)
    .map((part, index) => (index % 2 === 0 ? part : (referenceIn(part)?.identifier ?? '?')))
    .join('');
}

/** The ARN that most likely stood in the list before a variable did. If its value is another, the grant is replaced. */
function defaultOf(token: string): string | undefined {
  const reference = referenceIn(token);
  const isNamed = (each: Construct): boolean =>
    each instanceof TerraformVariable && `var.${each.friendlyUniqueId}` === reference?.identifier;
  const variable = reference?.identifier.startsWith('var.') && reference.originStack.node.findAll().find(isNamed);
  const value = variable ? (variable as TerraformVariable).default : undefined;
  return typeof value === 'string' && value.startsWith('arn:') && !isToken(value) ? value : undefined;
}

/** The address that a resource of the grant would have if the grant had another id. Only its stack can say. */
function addressUnder(id: string, grant: Construct, resource: TerraformResource): string {
  const scope = grant.node.scope!;
  const below = resource.node.scopes.slice(grant.node.scopes.length).map(({ node }) => node.id);
  const standIn = [id, ...below].reduce((parent, child) => new Construct(parent, child), scope);
  const logicalId = TerraformStack.of(scope).getLogicalId(standIn.node);
  scope.node.tryRemoveChild(id);
  return `${resource.terraformResourceType}.${logicalId}`;
}

/** A `moved` block that gives way to the user's own, since Terraform takes one for a resource. */
class Move extends TerraformElement {
  constructor(
    scope: Construct,
    id: string,
    private readonly from: string,
    private readonly to: TerraformResource,
  ) {
    super(scope, id);
  }

  public toTerraform(): object {
    return this.to.hasResourceMove() ? {} : { moved: [{ from: this.from, to: addressOf(this.to) }] };
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}
