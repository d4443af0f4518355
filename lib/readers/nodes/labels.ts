import { Architecture } from '../../kubernetes/architecture';
import { ANY_VALUE, labelsWith, only, Requirements, UNKNOWN_LABEL } from '../../kubernetes/label-values';
import {
  ARCH_LABEL,
  HOSTNAME_LABEL,
  LABEL_ALIASES,
  NODE_NAME,
  OS_LABEL,
  WINDOWS_BUILD_LABEL,
} from '../../kubernetes/labels';
import { Choice, NodeSet } from '../../model/nodes';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

/** Any number of types, zones or hosts, of which only the keys of their labels are known. */
export function anyChoice(...keys: string[]): Choice {
  return { name: UNKNOWN, labels: labelsWith(keys, ANY_VALUE) };
}

export const ANY_HOSTS: readonly Choice[] = [anyChoice(HOSTNAME_LABEL, NODE_NAME)];

const ALIASES: Requirements = Object.fromEntries([...LABEL_ALIASES].map(([key, sameAs]) => [key, { sameAs }]));

/** What a cloud puts on every node of a cluster, whoever creates it. */
export interface CloudLabels extends Pick<NodeSet, 'labels' | 'zones'> {
  /** Those that come with the instance type or the shape. */
  readonly typeLabels: Requirements;
}

/** The labels that every kubelet sets. */
export function kubeletLabels(architecture: OrUnknown<Architecture>, os: string): Requirements {
  const ofWindows = os !== 'linux' && { [WINDOWS_BUILD_LABEL]: UNKNOWN_LABEL };
  return { ...ALIASES, [ARCH_LABEL]: only(architecture), [OS_LABEL]: only(os), ...ofWindows };
}
