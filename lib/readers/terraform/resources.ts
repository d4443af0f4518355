/** Reads the resources of a cluster that the library did not make into pools and workloads. */
import { Advice, APP_ADVICE } from './advice';
import { builtInPoolsOf, mayHaveAutoMode, readBuiltIn } from './auto-mode';
import { makesNodes } from './belonging';
import { mayEditCni, readCniEdit } from './cni-edits';
import { perhaps, readInstall } from './installs';
import { hasForeignNodePools, karpenterPoolsIn } from './karpenter-pools';
import { Arguments, textAt } from './language/arguments';
import { sendsManifests } from './manifests';
import { readNodeResource } from './node-groups';
import { Resource, Surroundings } from './resource';
import {
  AUTO_SCALING_GROUP,
  EKS_CLUSTER,
  FARGATE_PROFILE,
  KUBERNETES_LABELS,
  NODE_TAINT,
  VIRTUAL_NODE_POOL,
} from './resource-types';
import { readWrittenObjects, WrittenObjects } from './written-objects';
import { PodConstraints } from '../../kubernetes/pod-spec';
import { Installation } from '../../model/part';
import { PoolFacts } from '../../model/pool';
import { unverifiable, withRemarks } from '../../model/remarks';
import { PodModel, WorkloadFacts } from '../../model/workload';
import { readFargateProfiles } from '../fargate/resource';
import { contentsOf, factsOf } from '../manifests/facts';
import { FoundPool, NamedPool } from '../nodes/found-pool';
import { AUTO_MODE_STORAGE } from '../storage-drivers';
import { unseenPods, withRemovals } from '../workload-facts';

const EDITS_NODES: WorkloadFacts = {
  pods: [],
  findings: [
    unverifiable(
      'It changes the taints or the labels of a node, and the check sees only those of its pool.',
      'give them to the pool, which also gives them to the nodes that replace this one.',
    ),
  ],
};

const UNRESOLVED = unseenPods(
  unverifiable('One of its tokens cannot be resolved yet, so it is not checked.', 'check again once the app is whole.'),
);

/** What one resource adds to its cluster. */
export interface Contribution<R extends Resource = Resource> {
  readonly resource: R;
  /** The first has the resource's path, and any others a path inside it. */
  readonly pools: readonly FoundPool[];
  /** The objects of Karpenter that it sends. */
  readonly nodeObjects?: readonly Arguments[];
  /** Some of it depends on all the cluster's pools. */
  readonly workload?: (pools: readonly PoolFacts[]) => WorkloadFacts;
  /** That of the workload. */
  readonly installation?: Installation;
}

/** They are read together, since a NodePool and its class, or a pod and its RuntimeClass, may be in two of them. */
export function readResources<R extends Resource>(
  all: readonly R[],
  surroundings: Surroundings,
  advice: Advice = APP_ADVICE,
): Contribution<R>[] {
  const present = all.filter(({ instances, isUnresolved }) => instances.length > 0 && !isUnresolved);
  const written = new Map(present.filter(sendsManifests).map((each) => [each, readWrittenObjects(each, advice)]));
  const clusters = present.filter(({ type }) => type === EKS_CLUSTER);
  const ofClusters = new Map(clusters.map((each) => [each, readCluster(each, surroundings, advice)]));
  const builtInPools = clusters.length > 0 ? builtInPoolsOf(clusters[0].instances[0].args) : surroundings.builtInPools;
  const nodeObjects = [...written.values(), ...ofClusters.values()].flatMap((each) => each.nodeObjects ?? []);
  const runtimeClasses = new Map([...written.values()].flatMap(({ inventory }) => [...inventory.runtimeClasses]));
  const contributions = present.map((resource): Contribution<R> => {
    const objects = written.get(resource);
    if (objects) {
      const pools = placed(resource, karpenterPoolsIn(objects.nodeObjects, nodeObjects, surroundings, builtInPools));
      const hidesPools = hasForeignNodePools(objects.nodeObjects, builtInPools);
      const workload = (every: readonly PoolFacts[]): WorkloadFacts =>
        factsOfObjects(objects, runtimeClasses, every, advice, hidesPools);
      return { resource, pools, nodeObjects: objects.nodeObjects, workload };
    }
    if (resource.type === EKS_CLUSTER) {
      return ofClusters.get(resource)!;
    }
    if (makesNodes(resource.type)) {
      const pools = resource.instances.map((instance) => readNodeResource(resource, instance, surroundings));
      return { resource, pools: placed(resource, pools) };
    }
    const facts = readOther(resource, surroundings, advice);
    return { resource, pools: [], workload: (pools) => withRemovals(facts, pools) };
  });
  const unresolved = all.filter(({ isUnresolved }) => isUnresolved);
  return [...contributions, ...unresolved.map((resource) => ({ resource, pools: [], workload: () => UNRESOLVED }))];
}

export function launchesUnseenNodes({ unseenNodes }: Advice): WorkloadFacts {
  return { pods: [], addsPools: 'always', ...unseenNodes };
}

function placed({ path, address, instances }: Resource, pools: readonly NamedPool[]): FoundPool[] {
  return pools.map((pool, at) => ({
    ...pool,
    path: at === 0 ? path : `${path}/${at}`,
    address: address + (pools.length === instances.length ? instances[at].index : ''),
  }));
}

function readCluster<R extends Resource>(resource: R, surroundings: Surroundings, advice: Advice): Contribution<R> {
  const [{ args }] = resource.instances;
  const builtIn = readBuiltIn(args, surroundings);
  if (!builtIn) {
    return { resource, pools: [], ...(mayHaveAutoMode(args) && { workload: () => launchesUnseenNodes(advice) }) };
  }
  const { path, address } = resource;
  const pools = builtIn.pools.map((pool) => ({ ...pool, path: `${path}/${pool.names[0]}`, address }));
  return { ...builtIn, resource, pools, workload: () => AUTO_MODE_STORAGE };
}

function readOther(resource: Resource, surroundings: Surroundings, advice: Advice): WorkloadFacts {
  switch (resource.type) {
    case FARGATE_PROFILE:
      return readFargateProfiles(resource, surroundings);
    case AUTO_SCALING_GROUP:
    case VIRTUAL_NODE_POOL:
      return launchesUnseenNodes(advice);
    case NODE_TAINT:
      return EDITS_NODES;
    case KUBERNETES_LABELS:
      return resource.instances.some(({ args }) => textAt(args, 'kind') === 'Node') ? EDITS_NODES : { pods: [] };
    default:
      return mayEditCni(resource.type) ? readCniEdit(resource) : readInstall(resource, surroundings, advice);
  }
}

function factsOfObjects(
  { inventory, uncounted, awaited, findings }: WrittenObjects,
  runtimeClasses: Map<string, PodConstraints>,
  pools: readonly PoolFacts[],
  advice: Advice,
  hidesPools: boolean,
): WorkloadFacts {
  const facts = factsOf(contentsOf({ ...inventory, runtimeClasses }), pools);
  const completed = (written: PodModel): PodModel => {
    const pod: PodModel = { ...written, awaited: awaited.has(written.origin!) || undefined };
    return uncounted.has(pod.origin!) ? perhaps(pod) : pod;
  };
  const whole: WorkloadFacts = {
    ...withRemarks(facts, { findings }),
    ...(findings.length > 0 && { isIncomplete: true, addsPools: 'with-karpenter' }),
    pods: facts.pods.map(completed),
  };
  return hidesPools ? { ...withRemarks(whole, advice.unseenNodes), addsPools: 'always' } : whole;
}
