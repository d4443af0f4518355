/** The form of an entry in the catalogue of OKE's add-ons, and the kinds of pods that entries are made of. */
import { Architecture } from '../../../kubernetes/architecture';
import { Toleration } from '../../../kubernetes/toleration';
import { Stage } from '../../../model/stage';
import { TaintRemoval } from '../../../model/workload';
import { PlaceablePod, requiring } from '../../charts/addon-pod';
import { ValueCondition, ValuesPath } from '../../charts/description/description-format';
import { joinPath } from '../../charts/values/values-path';
import { GPU_KEYS } from '../node-marks';

export interface OkeAddonPod extends PlaceablePod {
  /** Where the configuration sizes its container, if no key starts with the pod's name. */
  readonly resourcesPath?: ValuesPath;
  /** What it is assumed to tolerate while the configuration gives it no tolerations. */
  readonly assumedTolerations?: readonly Toleration[];
}

/** Something that must be installed first, as OKE's add-on or in any other way. */
export interface Dependency {
  readonly addonName: string;
  /** One of the components in `prerequisites.ts`. */
  readonly component: string;
  /** The key that tells OKE that it is installed in another way. Without one, the add-on can also do without it. */
  readonly skipKey?: string;
}

export interface OkeAddonEntry {
  readonly pods: readonly OkeAddonPod[];
  /** Oracle publishes its keys alone, so a user's list of other pods takes the place of these. */
  readonly assumesPods?: boolean;
  /** No source shows how OKE spells its name, so any case passes. */
  readonly assumesName?: boolean;
  /** Undefined where Oracle does not say, so that the user must. */
  readonly architectures?: readonly Architecture[];
  /** Where it is known. */
  readonly namespace?: string;
  /** A cluster may have it without being asked. */
  readonly isStock?: boolean;
  readonly needs?: Dependency;
  /** Whose GPUs it serves, on the nodes where what it needs has found them. */
  readonly serves?: keyof typeof GPU_KEYS;
  /** Oracle's stand-in for `nodeSelectors`, where that selects the nodes of a DaemonSet. */
  readonly daemonSelectorKey?: string;
  /** Those that Oracle lists as required and gives no default. */
  readonly requiredKeys?: readonly string[];
  /** The keys that most add-ons take, and this one does not use. */
  readonly unusedKeys?: readonly string[];
  readonly removesTaints?: readonly TaintRemoval[];
  readonly stage?: Stage;
}

/** The configuration keys that place the pods of most add-ons. Their values are JSON. */
export const PLACEMENT_KEYS = {
  tolerations: { path: 'tolerations' },
  nodeSelector: { path: 'nodeSelectors' },
  affinity: { path: 'affinity', replaces: true },
  topologySpreadConstraints: { path: 'topologySpreadConstraints' },
};

export const ANY_NODE = [Architecture.AMD64, Architecture.ARM64];

export const EVERY_TAINT: Toleration = { operator: 'Exists' };

export const GPU_TAINTS: Toleration[] = Object.values(GPU_KEYS).map((name) => ({
  key: name,
  operator: 'Exists',
  effect: 'NoSchedule',
}));

/** One whole key. OKE's configuration is flat, so a dot is part of it. */
export function key(name: string): { path: ValuesPath } {
  return { path: joinPath([name]) };
}

/** OKE takes a switch as text, and users may give it as either. */
export function switchedOn(path: ValuesPath, byDefault: boolean): ValueCondition[] {
  return [{ path, default: byDefault, equals: 'true', or: [true] }];
}

export function deployment(name: string, replicasKey = 'numOfReplicas'): OkeAddonPod {
  return { kind: 'Deployment', name, values: { ...PLACEMENT_KEYS, replicas: key(replicasKey) } };
}

/** The affinity of a DaemonSet that runs only on the nodes which have one maker's GPUs. */
export function onGpuNodes(maker: keyof typeof GPU_KEYS, ...more: object[]): object {
  return requiring({ key: GPU_KEYS[maker], operator: 'Exists' }, ...more);
}
