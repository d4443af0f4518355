import { TerraformElement, TerraformResource, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { overridesOf } from './blocks';

/**
 * Moves the resources inside a construct from the addresses that they would have at an earlier place in the tree.
 *
 * Terraform ignores a move from an address that the state lacks. CDKTF's `moveFromId` is left to the user, since a
 * resource has only one, and it runs `terraform` at synth.
 */
export class MovedFrom extends TerraformElement {
  private readonly earlier: ReadonlyMap<TerraformResource, string>;

  /** Nothing may be at the earlier place, which is `id` in `scope`. */
  constructor(owner: Construct, scope: Construct, id: string) {
    const resources = owner.node.findAll().filter(TerraformResource.isTerraformResource);
    super(owner, 'Moved');
    const idsOf = ({ node }: IConstruct): string[] =>
      node.scopes.slice(owner.node.scopes.length).map((each) => each.node.id);
    this.earlier = new Map(resources.map((each) => [each, addressAt(scope, [id, ...idsOf(each)], each)]));
  }

  public toTerraform(): object {
    // Terraform refuses two moves from one address, or to one.
    const taken = usersMoves(this.cdktfStack);
    const moved = [...this.earlier]
      .map(([resource, from]) => ({ from, to: `${resource.terraformResourceType}.${resource.friendlyUniqueId}` }))
      .filter(({ from, to }) => from !== to && !taken.has(from) && !taken.has(to));
    return moved.length > 0 ? { moved } : {};
  }
}

/** Only the stack can say, since it may allocate logical ids in its own way. */
function addressAt(scope: Construct, ids: readonly string[], { terraformResourceType }: TerraformResource): string {
  const parent = ids.slice(0, -1).reduce((each, id) => new Construct(each, id), scope);
  const { friendlyUniqueId } = new TerraformResource(parent, ids[ids.length - 1], { terraformResourceType });
  scope.node.tryRemoveChild(ids[0]);
  return `${terraformResourceType}.${friendlyUniqueId}`;
}

/** The addresses at either end of the stack's own `moved` blocks. */
function usersMoves(stack: TerraformStack): Set<string> {
  const moving = stack.node
    .findAll()
    .filter(TerraformResource.isTerraformResource)
    .filter((resource) => resource.hasResourceMove());
  const fragments = [overridesOf(stack), ...moving.map((resource) => resource.toTerraform())];
  const blocks = fragments.flatMap(({ moved = [] }) => moved);
  return new Set(blocks.flatMap(({ from, to }) => [from, to]));
}
