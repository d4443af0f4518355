/** Reads a cluster's pools from Node objects, Karpenter's NodePools and eksctl's ClusterConfigs. */
import { oncePerPath } from './definitions';
import { Ledger } from './ledger';
import { NodeList, readNodeLists } from './node-lists';
import { withRunningNodes } from './running-pools';
import { WorkloadModel } from '../../model/workload';
import { isClusterConfig, readClusterConfigs } from '../eksctl/cluster-config';
import { Reading } from '../inputs/reading';
import { AUTO_MODE_ROLE, AUTO_MODE_STORAGE } from '../karpenter/auto-mode';
import { AWS_GROUP } from '../karpenter/labels';
import { isKarpenterObject, readKarpenterObjects } from '../karpenter/manifests';
import { KubernetesObject } from '../manifests/objects';
import { FoundPool } from '../terraform/resources';

export interface NodeSourceOptions {
  /** The name of the cluster whose ClusterConfigs count, where there are several. */
  readonly cluster?: string;
}

/** Before the Nodes are counted in the pools that declare them. */
export interface NodeSources {
  readonly lists: readonly NodeList[];
  readonly declared: readonly FoundPool[];
  /** What comes with the pools: eksctl's add-ons, and the storage driver of Auto Mode. */
  readonly workloads: readonly WorkloadModel[];
  readonly ledger: Ledger;
}

export function describesNodes(object: KubernetesObject): boolean {
  return isNode(object) || isKarpenterObject(object) || isClusterConfig(object);
}

export function readNodeSources(objects: readonly KubernetesObject[], options: NodeSourceOptions = {}): Reading {
  const { lists, declared, workloads, ledger } = gatherNodeSources(objects, options);
  const { findings, inputs, notes, hidesPools } = ledger;
  const pools = withRunningNodes([...lists.map(({ pool }) => pool), ...declared]);
  const isEks = objects.some(isClusterConfig) || declared.some(isOnEks) || lists.some(hasEksLabel);
  // Another cloud runs agents and drivers of its own, which are in nobody's files.
  const hidesWorkloads = !isEks && declared.length > 0;
  return {
    pools,
    workloads: () => [...workloads],
    ...(isEks && { cloud: 'eks' }),
    facts: { ...(hidesPools && { allPoolsDeclared: false }), ...(hidesWorkloads && { allWorkloadsDeclared: false }) },
    findings,
    notes,
    inputs,
  };
}

export function gatherNodeSources(objects: readonly KubernetesObject[], { cluster }: NodeSourceOptions): NodeSources {
  const ledger = new Ledger();
  const lists = readNodeLists(objects.filter(isNode), ledger);
  const eksctl = readClusterConfigs(objects.filter(isClusterConfig), cluster, ledger);
  const launched = readKarpenterObjects(objects.filter(isKarpenterObject), ledger);
  const builtIn = eksctl.pools.filter(({ path }) => !launched.some((pool) => pool.path === path));
  const declared = oncePerPath([...builtIn, ...launched]);
  const hasAutoMode = declared.some(({ scaler }) => scaler === AUTO_MODE_ROLE);
  return { lists, declared, workloads: [...eksctl.workloads, ...(hasAutoMode ? [AUTO_MODE_STORAGE] : [])], ledger };
}

function isNode({ apiVersion, kind }: KubernetesObject): boolean {
  return apiVersion === 'v1' && kind === 'Node';
}

function isOnEks({ scaler, templates }: FoundPool): boolean {
  const keys = templates.flatMap(({ nodes }) => Object.keys(nodes.labels));
  return scaler === AUTO_MODE_ROLE || keys.some((key) => key.startsWith(`${AWS_GROUP}/`));
}

function hasEksLabel({ labels }: NodeList): boolean {
  return Object.keys(labels).some((key) => /^(eks\.amazonaws\.com|alpha\.eksctl\.io|karpenter\.k8s\.aws)\//.test(key));
}
