/** Reads a cluster's pools from Node objects, Karpenter's NodePools and eksctl's ClusterConfigs. */
import { oncePerPath } from './definitions';
import { Ledger } from './ledger';
import { readNodeLists } from './node-lists';
import { listText } from '../../util/wording';
import { isClusterConfig, readClusterConfigs, WantedCluster } from '../eksctl/cluster-config';
import { Reading } from '../inputs/reading';
import { isKarpenterObject, OtherInputs, readKarpenterObjects } from '../karpenter/manifests';
import { AUTO_MODE_ROLE } from '../karpenter/roles';
import { KubernetesObject } from '../manifests/objects';
import { FoundPool } from '../nodes/found-pool';
import { AUTO_MODE_STORAGE } from '../storage-drivers';
import { withRemovals } from '../workload-facts';

const EKS_KEYS = /^(eks\.amazonaws\.com|alpha\.eksctl\.io|karpenter\.k8s\.aws)\//;

export function describesNodes(object: KubernetesObject): boolean {
  return isNode(object) || isKarpenterObject(object) || isClusterConfig(object);
}

/** The pools of Nodes are apart from those that declare them, until `withRunningNodes` has joined them. */
export function readNodeSources(
  objects: readonly KubernetesObject[],
  wanted: WantedCluster,
  { sent, builtInPools }: OtherInputs,
): Reading {
  const ledger = new Ledger();
  const listed = readNodeLists(objects.filter(isNode), ledger);
  const eksctl = readClusterConfigs(objects.filter(isClusterConfig), wanted, ledger);
  const launched = readKarpenterObjects(objects.filter(isKarpenterObject), ledger, {
    builtInPools: eksctl.isAutoMode
      ? eksctl.pools.flatMap(({ scaler, names }) => (scaler === AUTO_MODE_ROLE ? names : []))
      : builtInPools,
    sent,
  });
  const launchers = eksctl.launchers.filter((field) => field !== 'karpenter' || launched.length === 0);
  if (launchers.length > 0) {
    ledger.hide(`The ClusterConfig has ${listText(launchers)}, and so nodes that the inputs do not show.`);
  }
  const builtIn = eksctl.pools.filter(({ path }) => !launched.some((pool) => pool.path === path));
  const declared = oncePerPath([...builtIn, ...launched]);
  const pools = [...listed.pools, ...declared];
  const hasAutoMode = declared.some(({ scaler }) => scaler === AUTO_MODE_ROLE);
  const isEks = objects.some(isClusterConfig) || pools.some(isOnEks) || listed.workloads.length > 0;
  // Another cloud runs agents and drivers of its own, which are in nobody's files.
  const hidesWorkloads = !isEks && declared.length > 0;
  const { findings, inputs, notes, hidesPools } = ledger;
  return {
    pools,
    workloads: (all) => [
      ...listed.workloads,
      ...eksctl.workloads.map((addon) => ({ ...addon, ...withRemovals(addon, all) })),
      ...(hasAutoMode ? [AUTO_MODE_STORAGE] : []),
    ],
    ...(isEks && { cloud: 'eks' }),
    facts: {
      ...(eksctl.isBare && { hasCni: false, hasDns: false, hasServiceProxy: false }),
      ...(eksctl.isIpv6 && { isIpv6: true }),
      ...(hidesPools && { allPoolsDeclared: false }),
      ...(hidesWorkloads && { allWorkloadsDeclared: false }),
    },
    findings,
    notes,
    inputs,
  };
}

function isNode({ apiVersion, kind }: KubernetesObject): boolean {
  return apiVersion === 'v1' && kind === 'Node';
}

function isOnEks({ templates }: FoundPool): boolean {
  return templates.some(({ nodes }) => Object.keys(nodes.labels).some((key) => EKS_KEYS.test(key)));
}
