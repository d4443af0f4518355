import { ANY_HOSTS, anyChoice, CloudLabels, kubeletLabels } from './labels';
import { Architecture } from '../../kubernetes/architecture';
import { ANY_VALUE, fixedLabels, labelsWith, only } from '../../kubernetes/label-values';
import { currentKey, HOSTNAME_LABEL, Labels, NODE_NAME, OS_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { amountOf, Resources } from '../../kubernetes/quantity';
import { BASIC_RESOURCES } from '../../kubernetes/resources';
import { Taint } from '../../kubernetes/taint';
import { Choice, MachineType } from '../../model/nodes';
import { PoolFacts, UnrecognisedMachine } from '../../model/pool';
import { unique } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

interface DescribedMachine extends UnrecognisedMachine {
  readonly providerId?: string;
}

/** What is known of a cloud's instance types or shapes. */
export interface CloudTypes {
  /** Why no node can have a type of this name, if none can. */
  readonly nameProblem: (name: string) => string | undefined;
  readonly architectureOf: (name: string) => Architecture | undefined;
  /** Whether a pool chooses its size. */
  readonly isFlexible: (name: string) => boolean;
  readonly typeOf: (name: string, pods: OrUnknown<number>) => MachineType;
  readonly largerTypes: (
    names: readonly string[],
    architecture: Architecture,
    pods: OrUnknown<number>,
  ) => readonly MachineType[];
}

/** Nodes as a user describes them. */
interface DescribedPool {
  readonly architecture: Architecture;
  readonly size: OrUnknown<number>;
  readonly maxSize?: OrUnknown<number>;
  readonly autoscaled?: boolean;
  readonly surges?: boolean;
  readonly maxPods?: OrUnknown<number>;
  /** In these two, `UNKNOWN` stands for any number of them. */
  readonly instanceTypes?: readonly string[];
  readonly zones?: readonly string[];
  /** Quantities, as a Node has them. */
  readonly allocatable?: Readonly<Record<string, string>>;
  readonly labels: Labels;
  readonly taints: readonly Taint[];
  readonly startupTaints: readonly Taint[];
  readonly machines: readonly DescribedMachine[];
}

export function readDescribedPool(pool: DescribedPool, cloud?: CloudLabels, cloudTypes?: CloudTypes): PoolFacts {
  const { architecture, size, maxSize, autoscaled = maxSize !== undefined, instanceTypes, labels, machines } = pool;
  const pods = pool.maxPods ?? amountOf('pods', pool.allocatable?.pods) ?? UNKNOWN;
  const os = labels[OS_LABEL] ?? Object.entries(labels).find(([key]) => currentKey(key) === OS_LABEL)?.[1] ?? 'linux';
  const allNamed = machines.length > 0 && machines.length === size && !autoscaled;
  const hosts = machines.map(({ nodeName: name }) => ({
    name,
    labels: labelsWith([HOSTNAME_LABEL, NODE_NAME], only(name)),
  }));
  // A label that the user lists is the same on all the nodes.
  const lessListed = <T extends Choice>(choice: T): T => ({
    ...choice,
    labels: Object.fromEntries(Object.entries(choice.labels).filter(([key]) => !Object.hasOwn(labels, key))),
  });
  const types = instanceTypes?.map((name) => cloudTypes!.typeOf(name, pods)) ?? [
    { name: UNKNOWN, labels: cloud?.typeLabels ?? {}, capacity: { pods } },
  ];
  const [anyZone] = cloud?.zones ?? [anyChoice()];
  const zones =
    pool.zones &&
    unique(pool.zones).map((name) => ({
      name,
      labels: { ...anyZone.labels, [ZONE_LABEL]: name === UNKNOWN ? ANY_VALUE : only(name) },
    }));
  const nodes = {
    labels: { ...kubeletLabels(architecture, os), ...cloud?.labels, ...fixedLabels(labels) },
    types: types.map((type) => lessListed(pool.allocatable ? withStated(type, pool.allocatable) : type)),
    zones: (zones ?? cloud?.zones ?? [anyZone]).map(lessListed),
    hosts: (allNamed ? hosts : ANY_HOSTS).map(lessListed),
  };
  const largerTypes = instanceTypes && cloudTypes!.largerTypes(instanceTypes, architecture, pods);
  return {
    templates: [{ architecture, os, taints: pool.taints, nodes, ...(largerTypes && { largerTypes }) }],
    startupTaints: pool.startupTaints,
    size,
    ...(autoscaled && { scaler: 'autoscaler', maxSize }),
    surges: pool.surges,
    suitsPods: allNamed && !cloud,
    unrecognised: machines.filter(isUnrecognised),
  };
}

/** What is stated is exact. Of a basic resource that is not, the type decides; of any other, a node of no known type has none. */
function withStated(type: MachineType, quantities: Readonly<Record<string, string>>): MachineType {
  const stated: Resources = Object.fromEntries(
    Object.entries(quantities).map(([name, quantity]) => [name, amountOf(name, quantity) ?? UNKNOWN]),
  );
  const { most = Object.fromEntries(BASIC_RESOURCES.map((name) => [name, UNKNOWN] as const)), expected = {} } =
    type.allocatable ?? {};
  const estimates = Object.entries(expected).filter(([name]) => !Object.hasOwn(stated, name));
  return { ...type, allocatable: { most: { ...most, ...stated }, expected: Object.fromEntries(estimates) } };
}

/** The comparison is exact, case and domain included, as in the cloud controllers. */
function isUnrecognised({ nodeName, machineName, providerId }: DescribedMachine): boolean {
  return providerId === undefined && nodeName !== machineName && nodeName !== UNKNOWN && machineName !== UNKNOWN;
}
