/** The labels that AWS puts on nodes. */
import {
  ANY_VALUE,
  atMost,
  hasValue,
  labelsWith,
  only,
  Requirements,
  UNKNOWN_LABEL,
} from '../../kubernetes/label-values';
import { INSTANCE_TYPE_LABEL, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { Requirement } from '../../kubernetes/requirement';
import { Choice } from '../../model/nodes';
import { own, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { CloudLabels } from '../nodes/labels';

export const ZONE_ID_LABEL = 'topology.k8s.aws/zone-id';
export const EBS_ZONE_LABEL = 'topology.ebs.csi.aws.com/zone';
export const GROUP_CAPACITY_LABEL = 'eks.amazonaws.com/capacityType';
export const NODE_GROUP_LABEL = 'eks.amazonaws.com/nodegroup';

/** A label of the nodes of Fargate, Auto Mode and Hybrid Nodes. Fargate also uses it as a taint and as a pod's annotation. */
export const COMPUTE_TYPE_LABEL = 'eks.amazonaws.com/compute-type';

/** EKS sets these on the nodes of a managed group, to values that only the apply knows. */
export const NODE_GROUP_KEYS = [NODE_GROUP_LABEL, 'eks.amazonaws.com/nodegroup-image'];
export const LAUNCH_TEMPLATE_KEYS = ['Id', 'Version'].map((name) => `eks.amazonaws.com/sourceLaunchTemplate${name}`);

/** Beside its zone, type and region, a node may get these from AWS's controllers once it has joined. */
export const RUN_TIME_LABELS: Requirements = labelsWith(
  ['k8s.io/cloud-provider-aws', 'topology.k8s.aws/network-node-layer-*', 'vpc.amazonaws.com/*'],
  UNKNOWN_LABEL,
);

/** Subnets, as far as they are known. */
export interface Subnets {
  /** Any text that tells them apart. `UNKNOWN` stands for any number of them. */
  readonly ids: readonly string[];
  /** By id, the availability zone of those for which it is known. */
  readonly zones?: Readonly<Record<string, string>>;
}

/** The zones of the subnets, less those that `allowed` rules out. A subnet whose zone is not known counts as one. */
export function zonesOf({ ids, zones }: Subnets, allowed: Requirements = {}): Choice[] {
  const names = new Set(Object.values(zones ?? {}));
  const [zone = ANY_VALUE, zoneId = ANY_VALUE] = [allowed[ZONE_LABEL], allowed[ZONE_ID_LABEL]];
  return unique(ids.map((id) => own(zones, id) ?? id))
    .filter((name) => !names.has(name) || hasValue(atMost(zone), name))
    .map((name) => ({
      name,
      labels: { [ZONE_LABEL]: names.has(name) && atMost(zone) === zone ? only(name) : zone, [ZONE_ID_LABEL]: zoneId },
    }));
}

/** Of nodes that something else built, which may or may not be a managed group or one of eksctl's. */
export const AWS_LABELS: CloudLabels = {
  labels: {
    ...RUN_TIME_LABELS,
    ...labelsWith(
      [...NODE_GROUP_KEYS, ...LAUNCH_TEMPLATE_KEYS, GROUP_CAPACITY_LABEL, 'alpha.eksctl.io/*'],
      UNKNOWN_LABEL,
    ),
    [REGION_LABEL]: ANY_VALUE,
  },
  typeLabels: { [INSTANCE_TYPE_LABEL]: ANY_VALUE },
  zones: zonesOf({ ids: [UNKNOWN] }),
};

/** Keeps a pod off the nodes of these compute types. */
export function notOn(...computeTypes: string[]): Requirement {
  return { key: COMPUTE_TYPE_LABEL, operator: 'NotIn', values: computeTypes };
}
