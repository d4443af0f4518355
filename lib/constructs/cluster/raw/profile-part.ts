import { TerraformResource } from 'cdktf';
import { Stage } from '../../../model/stage';
import { blocksAt, textAt } from '../../../readers/terraform/language/arguments';
import { masked } from '../../../readers/terraform/language/symbols';
import { Resource } from '../../../readers/terraform/resource';
import { UNKNOWN } from '../../../util/unknown';
import { Part } from '../part';

/**
 * A Fargate profile as the order takes it. It is created beside the first nodes, and every later add-on of its stack
 * waits for it, a pinned one too.
 */
export function profilePartOf(element: TerraformResource, { instances }: Resource): Part {
  const selectors = instances.flatMap(({ args }) => blocksAt(args, 'selector'));
  const namespaces = selectors.map((selector) => masked(textAt(selector, 'namespace') ?? UNKNOWN));
  return {
    construct: element,
    install: { stage: () => Stage.POOLS, needs: () => ({ pods: [], removals: [], namespaces }), resources: [element] },
  };
}
