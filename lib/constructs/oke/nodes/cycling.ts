import { Shape } from '../../../readers/oke/shapes';
import { Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';
import type {
  ContainerengineNodePoolNodeEvictionNodePoolSettings,
  ContainerengineNodePoolNodePoolCyclingDetails,
} from '../generated/containerengine-node-pool';

/** How OKE replaces running nodes when the pool changes. It needs an enhanced cluster. */
export interface OkeNodeCycling {
  /**
   * Whether an apply replaces the nodes that have old taints, labels, scripts or images.
   *
   * @default true
   */
  readonly enabled?: boolean;

  /**
   * How many extra nodes there may be meanwhile: a count such as `2`, up to the pool's size, or a share such as `25%`.
   *
   * @default - one node
   */
  readonly maximumSurge?: string;

  /**
   * How many nodes may be missing meanwhile: a count such as `1`, up to the pool's size, or a share such as `25%`.
   *
   * @default - none
   */
  readonly maximumUnavailable?: string;
}

const amount = is.matching(/^(\d+|(100|\d{1,2})%)$/, 'a count or a percentage as a string, such as "1" or "25%"');

export const nodeCycling: Rule = is.all(
  is.struct<OkeNodeCycling>({ enabled: is.boolean, maximumSurge: amount, maximumUnavailable: amount }),
  ({ enabled, maximumSurge, maximumUnavailable }: OkeNodeCycling, name) => {
    if (enabled === false && (maximumSurge ?? maximumUnavailable) !== undefined) {
      return `${name} is not enabled, so its limits would do nothing. Remove them, or enable it.`;
    }
    return [maximumSurge ?? '1', maximumUnavailable ?? '0'].every((limit) => /^0+%?$/.test(limit))
      ? `${name} has maximumSurge and maximumUnavailable both at 0, so no node could be replaced. Raise one.`
      : undefined;
  },
);

/** Why the pool's nodes are not replaced after a change, if they are not. */
export function whyNotCycled(cycling: OkeNodeCycling | undefined, enhanced: boolean, shape: Shape): string | undefined {
  if (!enhanced) {
    return 'a basic cluster cannot cycle nodes';
  }
  if (cycling) {
    return cycling.enabled === false ? 'nodeCycling is off' : undefined;
  }
  // The extra node would be a whole spare machine, which a tenancy seldom has.
  return shape.bareMetal ? 'bare metal is cycled only if nodeCycling is set' : undefined;
}

/** The `node_pool_cycling_details` of a pool on an enhanced cluster. */
export function cyclingDetails(
  { enabled = true, maximumSurge, maximumUnavailable = '0' }: OkeNodeCycling,
  size: number,
): ContainerengineNodePoolNodePoolCyclingDetails {
  // The provider keeps the old value of an argument that is left out, so "off" and the defaults are written too.
  if (!enabled) {
    return { isNodeCyclingEnabled: false };
  }
  return {
    isNodeCyclingEnabled: true,
    // A new boot volume is not enough: the kubelet sets taints only on a node that it registers.
    cycleModes: ['INSTANCE_REPLACE'],
    // OKE documents a surge of at most the pool's size.
    maximumSurge: maximumSurge ?? (size === 0 ? undefined : '1'),
    maximumUnavailable,
  };
}

/** The `node_eviction_node_pool_settings` of a pool. */
export function evictionSettings(
  graceMinutes: number,
  force?: boolean,
): ContainerengineNodePoolNodeEvictionNodePoolSettings {
  // As OKE returns it: the provider compares the text, so PT0M would be a change in every plan.
  const spelt: Record<number, string> = { 0: 'PT0S', 60: 'PT1H' };
  return {
    evictionGraceDuration: spelt[graceMinutes] ?? `PT${graceMinutes}M`,
    isForceDeleteAfterGraceDuration: force,
    isForceActionAfterGraceDuration: force,
  };
}
