/** Makes pools of a cluster's Node objects. */
import { anyChoice } from './labels';
import { isStartupKey } from './startup-keys';
import { fixedLabels, only } from '../../kubernetes/label-values';
import { Labels, NODE_NAME, POOL_LABEL } from '../../kubernetes/labels';
import { isHard, Taint, taintText } from '../../kubernetes/taint';
import { NodeTemplate, PoolFacts } from '../../model/pool';
import { groupBy, own, sortedBy, unique } from '../../util/collections';
import { listText } from '../../util/wording';
import { NODE_GROUP_LABEL } from '../eks/labels';
import { GROUP_NAME_LABEL } from '../eksctl/labels';
import { NODE_POOL_LABEL } from '../karpenter/labels';
import { ListedNode } from '../manifests/node-objects';

/** Controllers put these on a node that is failing, cordoned or about to go. */
const STATE_KEYS =
  /^(node\.kubernetes\.io\/|node\.cloudprovider\.kubernetes\.io\/shutdown$|karpenter\.sh\/disrupt|aws-node-termination-handler\/|(ToBeDeletedBy|DeletionCandidateOf)ClusterAutoscaler$)/;

/** The labels that name a node's pool. The first that it has counts. */
export const POOL_LABELS = [
  POOL_LABEL,
  NODE_POOL_LABEL,
  NODE_GROUP_LABEL,
  GROUP_NAME_LABEL,
  'cloud.google.com/gke-nodepool',
  'kubernetes.azure.com/agentpool',
  'doks.digitalocean.com/node-pool',
  'kops.k8s.io/instancegroup',
];

interface ListedPool {
  /** The value of the label that names it, if its nodes have one. */
  readonly name?: string;
  readonly facts: PoolFacts;
}

/** One pool for each value of the labels that name pools, and one for the nodes that have none. */
export function listedPools(nodes: readonly ListedNode[]): ListedPool[] {
  const nameOf = ({ labels }: ListedNode): string | undefined =>
    POOL_LABELS.map((key) => own(labels, key)).find(Boolean);
  const inOrder = sortedBy(nodes, (node) => `${nameOf(node) ?? ''} ${node.name}`);
  return [...groupBy(inOrder, nameOf)].map(([name, members]) => ({ name, facts: factsOf(members) }));
}

/** Whether it reports a node's state, and so is nothing for an add-on to tolerate. */
export function isStateTaint({ key }: Taint): boolean {
  return STATE_KEYS.test(key);
}

/** Whether a node with these taints is failing, cordoned or about to go. */
export function isOutOfService(taints: readonly Taint[]): boolean {
  return taints.some((taint) => isHard(taint) && isStateTaint(taint));
}

function factsOf(all: readonly ListedNode[]): PoolFacts {
  // A node that was starting when the list was made has lost these taints since.
  const isPassing = ({ key }: { key: string }): boolean => isStartupKey(key) === true;
  const starting = all.filter(({ taints }) => taints.some(isPassing));
  const keys = unique(starting.flatMap(({ taints }) => taints.filter(isPassing).map(({ key }) => key)));
  const nodes = all.map((node) => ({ ...node, taints: node.taints.filter((taint) => !isPassing(taint)) }));
  const alike = groupBy(nodes, ({ architecture, os, taints }) =>
    [architecture, os, ...taints.map(taintText).sort()].join(),
  );
  const have = (key: string): boolean => nodes.some(({ labels }) => Object.hasOwn(labels, key));
  const hasUndeclaredScaler = have(NODE_POOL_LABEL);
  return {
    templates: [...alike.values()].map(templateOf),
    startupTaints: [],
    size: nodes.length,
    suitsPods: true,
    surges: have(NODE_GROUP_LABEL),
    hasUndeclaredScaler,
    notes: [
      ...(starting.length > 0
        ? [
            `These nodes are assumed to have lost ${listText(keys)} since: ${listText(starting.map(({ name }) => name))}.`,
          ]
        : []),
      ...(hasUndeclaredScaler
        ? [
            'Its nodes were launched for their pods, and others may be. So a pod that fits no pool gets a warning and no error.',
          ]
        : []),
    ],
  };
}

function templateOf(nodes: readonly ListedNode[]): NodeTemplate {
  const [{ architecture, os, taints }] = nodes;
  const shared = sharedLabels(nodes);
  const hosts = nodes.map(({ name, labels, allocatable }) => {
    const ownLabels = Object.fromEntries(Object.entries(labels).filter(([key]) => !Object.hasOwn(shared, key)));
    return { name, labels: { ...fixedLabels(ownLabels), [NODE_NAME]: only(name) }, allocatable };
  });
  const any = anyChoice();
  return {
    architecture,
    os,
    taints,
    nodes: { labels: fixedLabels(shared), types: [{ ...any, capacity: {} }], zones: [any], hosts },
    needsNoDaemonSets: isOutOfService(taints),
  };
}

function sharedLabels(nodes: readonly ListedNode[]): Labels {
  const isShared = ([key, value]: [string, string]): boolean => nodes.every(({ labels }) => own(labels, key) === value);
  return Object.fromEntries(Object.entries(nodes[0].labels).filter(isShared));
}
