/** Reads the stacks of a cdktf.out folder, each from its cdk.tf.json. */
import { affectsScheduling, Findable, Found, targetsOf } from './found';
import { STACK } from './kinds';
import { fieldAt } from '../../../kubernetes/pod-template';
import { Document, listAt } from '../../../kubernetes/yaml/document';
import { groupBy, once } from '../../../util/collections';
import { reachedFrom } from '../../../util/graph';
import { bodiesIn, Body, essentialsOf, providersIn, typeAt } from '../language/blocks';
import { evaluate, Scope } from '../language/expression';
import { StackBlock, StackConfiguration } from '../language/stack-configuration';
import { isSymbolic } from '../language/symbols';

type Stack = { readonly file: string } & Document;

interface Block extends StackBlock<Stack> {
  readonly body: Body;
}

/** How CDKTF reads a value of another stack. */
const CROSS_STACK = /^stack_\d+\.data\.terraform_remote_state\.cross-stack-reference-input-(.+)\.outputs$/s;

export class SynthesizedStacks extends StackConfiguration<Stack, Block> {
  public readonly stacks: () => Stack[];
  private readonly byAddress = new Map<string, Block>();
  private readonly following = new Set<unknown>();

  constructor(documents: readonly Stack[]) {
    super();
    this.stacks = once(() => [...documents]);
  }

  public findable(): Findable {
    const isWanted = (type: string): boolean => type === 'module' || affectsScheduling(type);
    const blocks = this.stacks().flatMap((stack) => this.blocksIn(stack, isWanted));
    return {
      found: blocks.flatMap((block) => this.found(block)),
      declared: (isOfType) => this.declared(isOfType),
      referredTo: (value, type) => this.lookUp(value, type),
    };
  }

  protected idOf(stack: Stack): string {
    return `stack_${this.stacks().indexOf(stack)}`;
  }

  protected listBlocks(stack: Stack): ReadonlyMap<string, Block[]> {
    const bodies = [...bodiesIn(stack.value as Body), ...providersIn(stack.value as Body)];
    const blocks = bodies.map(([address, body]) => ({ stack, type: typeAt(address), address: () => address, body }));
    blocks.forEach((block) => this.byAddress.set(`${this.idOf(stack)}.${block.address()}`, block));
    return groupBy(blocks, ({ type }) => type);
  }

  protected bodyOf({ body }: Block): Body {
    return essentialsOf(body);
  }

  protected pathOf({ address }: Block): string {
    return address();
  }

  protected blockAt(stack: Stack, type: string, address: string): Block | undefined {
    return this.ofType(stack, type).length > 0 ? this.byAddress.get(`${this.idOf(stack)}.${address}`) : undefined;
  }

  protected scopeIn(stack: Stack, names: Set<string>): Scope {
    const scope = super.scopeIn(stack, names);
    const member = (parent: string, key: string): unknown => {
      const stackName = CROSS_STACK.exec(parent)?.[1];
      const [other] = stackName ? this.stacks().filter((each) => isStackWith(each, stackName, key)) : [];
      const output = other && fieldAt(other.value, ['output', key]);
      if (!output || this.following.has(output)) {
        return scope.member(parent, key);
      }
      this.following.add(output);
      const value = evaluate(fieldAt(output, ['value']), this.scopeIn(other, names));
      this.following.delete(output);
      return value;
    };
    return { ...scope, member };
  }

  private dependenciesOf(block: Block): Block[] {
    const named = listAt(block.body, ['depends_on']).map((each) => `${each}`.replace(/^\$\{|\}$/g, ''));
    const blocks = named.flatMap((address) => this.blockAt(block.stack, typeAt(address), address) ?? []);
    return [...this.referencesOf(block), ...blocks];
  }

  private found(block: Block): Found[] {
    const { address, type, instances, ignoredChanges, referredTypes } = this.resourceOf(block);
    const { file, placeOf } = block.stack;
    const source = once(() => placeOf([...(type === 'module' ? [] : ['resource']), ...address.split('.')]));
    const waitsFor = once(() =>
      [...reachedFrom([block], (each) => this.dependenciesOf(each))].flatMap((each) =>
        this.resourceOf(each).instances.map(({ index }) => each.address() + (isSymbolic(index) ? '' : index)),
      ),
    );
    return instances.flatMap(({ index, args, isUncounted }) => {
      const targets = targetsOf(this, block, args);
      const own = { address: address + (isSymbolic(index) ? '' : index), type, args, isUncounted };
      return targets ? { ...own, file, kind: STACK, source, targets, waitsFor, ignoredChanges, referredTypes } : [];
    });
  }
}

function isStackWith({ value }: Stack, name: string, output: string): boolean {
  const isNamed = `${fieldAt(value, ['//', 'metadata', 'stackName'])}`.replace(/[^\w-]/g, '') === name;
  return isNamed && fieldAt(value, ['output', output]) !== undefined;
}
