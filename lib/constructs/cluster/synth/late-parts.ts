/** Parts that users' Aspects make during `app.synth()`, when CDKTF has already done some of its work. */
import { isDeepStrictEqual } from 'node:util';
import { TerraformElement, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { reachedFrom } from '../../../util/graph';
import { draftAddressOf } from '../../terraform/deployed';
import { Order } from '../order/order';

const FIX = 'Declare it before synth, outside the Aspect.';

/**
 * Why the output would be wrong.
 *
 * @param parts Each with the stacks that were written before it was made.
 * @param written The order by which each stack was written.
 * @param now The order of the whole app, with every part.
 */
export function latePartErrors(
  parts: ReadonlyMap<IConstruct, readonly TerraformStack[]>,
  written: ReadonlyMap<TerraformStack, Order>,
  now: Order,
): string[] {
  const outdated = new Set([...written].flatMap(([stack, then]) => (isSame(stack, then, now) ? [] : stack)));
  return [...parts].flatMap(([part, before]) => {
    const start = `[${part.node.path}] An Aspect made it`;
    const unwired = unwiredStackOf(part, now);
    if (unwired) {
      return (
        `${start}, and it refers to stack ${unwired.node.path}. ` +
        `CDKTF connects stacks before it runs Aspects, so Terraform would not find what it refers to. ${FIX}`
      );
    }
    const changed = before.find((stack) => outdated.has(stack));
    return changed ? `${start} after stack ${changed.node.path} was written, which would have to change. ${FIX}` : [];
  });
}

function unwiredStackOf(part: IConstruct, order: Order): TerraformStack | undefined {
  const references = order.referencesIn(TerraformStack.of(part));
  const own = part.node.findAll().filter(TerraformElement.isTerraformElement).map(draftAddressOf);
  const all = [...own, ...reachedFrom(own, (address) => references.of(address).addresses)];
  return all.flatMap((address) => references.of(address).unwired)[0]?.originStack;
}

/** A new pool changes the tolerations of DaemonSets, and may be where stock DNS should run. */
function isSame(stack: TerraformStack, then: Order, now: Order): boolean {
  const [before, after] = [then, now].map((order) => order.referencesIn(stack));
  return (
    before.read.every((address) => isDeepStrictEqual(before.of(address).resolved, after.of(address).resolved)) &&
    isDeepStrictEqual(then.stockDnsIn(stack).map(addressIn), now.stockDnsIn(stack).map(addressIn))
  );
}

function addressIn({ address }: { readonly address: string }): string {
  return address;
}
