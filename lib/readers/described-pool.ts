import { ANY_HOSTS, anyChoice, CloudLabels, kubeletLabels } from './nodes';
import { Architecture } from '../kubernetes/architecture';
import { fixedLabels, labelsWith, only } from '../kubernetes/label-values';
import { currentKey, HOSTNAME_LABEL, Labels, NODE_NAME, OS_LABEL } from '../kubernetes/labels';
import { Taint } from '../kubernetes/taint';
import { Choice } from '../model/nodes';
import { PoolFacts, UnrecognisedMachine } from '../model/pool';
import { OrUnknown, UNKNOWN } from '../util/unknown';

export interface DescribedMachine extends UnrecognisedMachine {
  readonly providerId?: string;
}

/** Nodes as a user describes them. */
export interface DescribedPool {
  readonly architecture: Architecture;
  readonly size: OrUnknown<number>;
  readonly maxSize?: OrUnknown<number>;
  readonly maxPods?: OrUnknown<number>;
  readonly labels: Labels;
  readonly taints: readonly Taint[];
  readonly startupTaints: readonly Taint[];
  readonly machines: readonly DescribedMachine[];
}

export function readDescribedPool(pool: DescribedPool, cloud?: CloudLabels): PoolFacts {
  const { architecture, size, maxSize, maxPods = UNKNOWN, labels, machines } = pool;
  const os = labels[OS_LABEL] ?? Object.entries(labels).find(([key]) => currentKey(key) === OS_LABEL)?.[1] ?? 'linux';
  const allNamed = machines.length > 0 && machines.length === size && maxSize === undefined;
  const hosts = machines.map(({ nodeName: name }) => ({
    name,
    labels: labelsWith([HOSTNAME_LABEL, NODE_NAME], only(name)),
  }));
  // A label that the user lists is the same on all the nodes.
  const lessListed = <T extends Choice>(choice: T): T => ({
    ...choice,
    labels: Object.fromEntries(Object.entries(choice.labels).filter(([key]) => !Object.hasOwn(labels, key))),
  });
  const nodes = {
    labels: { ...kubeletLabels(architecture, os), ...cloud?.labels, ...fixedLabels(labels) },
    types: [lessListed({ name: UNKNOWN, labels: cloud?.typeLabels ?? {}, capacity: { pods: maxPods } })],
    zones: (cloud?.zones ?? [anyChoice()]).map(lessListed),
    hosts: (allNamed ? hosts : ANY_HOSTS).map(lessListed),
  };
  return {
    templates: [{ architecture, os, taints: pool.taints, nodes }],
    startupTaints: pool.startupTaints,
    size,
    ...(maxSize !== undefined && { scaler: 'autoscaler', maxSize }),
    suitsPods: allNamed && !cloud,
    unrecognised: machines.filter(isUnrecognised),
  };
}

/** The comparison is exact, case and domain included, as in the cloud controllers. */
function isUnrecognised({ nodeName, machineName, providerId }: DescribedMachine): boolean {
  return providerId === undefined && nodeName !== machineName && nodeName !== UNKNOWN && machineName !== UNKNOWN;
}
