import { NVIDIA_PLUGIN } from './addon-catalogue';
import { ExistingOkeCluster } from './existing-oke-cluster';
import { Machine } from './machine';
import { podsPerNode } from './network';
import { OkeTaintedNodePoolProps } from './node-pool-props';
import { INSTANCE_TYPE_LABEL, Labels, ZONE_LABEL } from '../../kubernetes/labels';
import { collide, isHard, Taint, taintText } from '../../kubernetes/taint';
import { PoolFacts } from '../../model/profiles';
import { NO_DEVICE_PLUGIN_LABEL, OKE_LABELS, okeLabels, okeTaints } from '../../readers/oke/node-marks';
import { Shape } from '../../readers/oke/shapes';
import { containsToken, known, mask } from '../terraform/tokens';

export interface Nodes {
  readonly machine: Machine;
  readonly labels: Labels;
  /** The permanent ones, OKE's own included. */
  readonly taints: readonly Taint[];
}

/** What the check is told about a pool. */
export function poolFacts(props: OkeTaintedNodePoolProps, { machine, labels, taints }: Nodes): PoolFacts {
  const { availabilityDomains: domains, preemptible = false, autoscaled } = props;
  const { gpu } = machine.shape;
  // The zone label is the domain's name without the tenancy's prefix.
  const zones = containsToken(domains) ? undefined : domains.map((domain) => domain.split(':')[1]);
  const { [INSTANCE_TYPE_LABEL]: _known, ...cloudLabels } = OKE_LABELS;
  return {
    nodes: [
      {
        architecture: machine.architecture,
        labels: { ...okeLabels(machine.shape, preemptible), ...mask(labels) },
        taints,
        varyingLabels: {
          ...cloudLabels,
          ...(zones && { [ZONE_LABEL]: [{ key: ZONE_LABEL, operator: 'In', values: zones }] }),
        },
        podSlots: known(podsPerNode(props)),
        // OKE runs NVIDIA's plugin unasked.
        needsDevicePlugin: gpu === 'amd' || labels[NO_DEVICE_PLUGIN_LABEL] === 'true' ? gpu : undefined,
      },
    ],
    size: known(props.size),
    locations: known(domains),
    ...(autoscaled && { scaler: 'autoscaler', maxSize: Infinity }),
  };
}

export function staleNodesNote(reason: string): string {
  return (
    `A change of taints, labels, scripts or image reaches only new nodes, since ${reason}. After the apply, replace ` +
    'each old node: `oci ce node-pool delete-node --node-pool-id POOL --node-id NODE --is-decrement-size false`.'
  );
}

export function okeValueNote({ key, value }: Taint): string {
  return `OKE sets the taint ${key} itself, so nodes do not get the value "${value}". Tolerate it with Exists.`;
}

/** Ask late: the add-on may be declared after the pool. */
export function devicePluginNotes(cluster: ExistingOkeCluster, shape: Shape, { nodes: [node] }: PoolFacts): string[] {
  const okes = okeTaints(shape, true);
  const foreign = node.taints.filter((taint) => isHard(taint) && !okes.some((other) => collide(taint, other)));
  if (shape.gpu !== 'nvidia' || node.needsDevicePlugin || foreign.length === 0 || cluster._addons.get(NVIDIA_PLUGIN)) {
    return [];
  }
  const fix = cluster.enhanced
    ? `Add an OkeAddon for ${NVIDIA_PLUGIN} to be sure.`
    : `If it does not, label the pool ${NO_DEVICE_PLUGIN_LABEL}=true and add NvidiaDevicePlugin.`;
  return [`Oracle does not say whether its GPU device plugin tolerates ${foreign.map(taintText).join(', ')}. ${fix}`];
}
