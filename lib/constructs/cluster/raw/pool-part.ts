import { TerraformResource } from 'cdktf';
import { Requirements, singleValue } from '../../../kubernetes/label-values';
import { HOSTNAME_LABEL, INSTANCE_TYPE_LABEL, Labels, ZONE_LABEL } from '../../../kubernetes/labels';
import { NodeTemplate } from '../../../model/pool';
import { Stage } from '../../../model/stage';
import { FoundPool } from '../../../readers/nodes/found-pool';
import { sum } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { DeclaredNodes, OrderedPool } from '../part';

/** A node group that the library did not make, as the order takes it. It has a pool for each instance of the resource. */
export function poolPartOf(resource: TerraformResource, pools: readonly FoundPool[]): OrderedPool {
  const sizes = pools.map(({ size }) => size);
  return {
    construct: resource,
    startupTaints: pools.flatMap(({ startupTaints }) => startupTaints),
    declared: {
      size: sizes.includes(UNKNOWN) ? UNKNOWN : sum(sizes as number[]),
      autoscaled: pools.some(({ scaler }) => scaler !== undefined),
      nodes: pools.flatMap(({ templates }) => templates.map(declaredNodesOf)),
    },
    install: { stage: () => Stage.POOLS, resources: [resource] },
  };
}

export function declaredNodesOf({ taints, nodes }: NodeTemplate): DeclaredNodes {
  const labels = { [HOSTNAME_LABEL]: UNKNOWN, [ZONE_LABEL]: UNKNOWN, ...plainLabels(nodes.labels) };
  return { taints, labelsByType: nodes.types.map(({ name }) => ({ ...labels, [INSTANCE_TYPE_LABEL]: name })) };
}

function plainLabels(labels: Requirements): Labels {
  const present = Object.entries(labels).filter(([, { absent }]) => !absent);
  return Object.fromEntries(present.map(([key, values]) => [key, singleValue(values) ?? UNKNOWN]));
}
