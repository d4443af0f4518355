/** Reads the pools of files and folders for `ExistingNodes`, and passes over all else in them. */
import { describesNodes } from './node-sources';
import { readOneCluster } from './one-cluster';
import { readPoolSources } from './pool-sources';
import { ManifestError } from '../../kubernetes/yaml/document';
import { ofKind } from '../../model/objects';
import { WorkloadFacts } from '../../model/workload';
import { AUTO_MODE_ROLE } from '../karpenter/roles';
import { forEachObject } from '../manifests/contents';
import { nameOf } from '../manifests/files';
import { checkKind } from '../manifests/known-kinds';
import { KubernetesObject } from '../manifests/objects';
import { FoundPool } from '../nodes/found-pool';
import { AUTO_MODE_STORAGE } from '../storage-drivers';
import { terraformKindOf } from '../terraform/files/kinds';
import { TerraformDocument } from '../terraform/files/survey';

interface PoolFileOptions {
  readonly exclude?: readonly string[];
  /** It picks one of several clusters. */
  readonly clusterName?: string;
}

interface PoolFiles {
  readonly pools: readonly FoundPool[];
  /** What the files say of the cluster's nodes beyond any one pool. It has no pod. */
  readonly rest: WorkloadFacts;
}

/** It throws `ManifestError`. */
export function readPoolFiles(entries: readonly string[], { exclude, clusterName }: PoolFileOptions): PoolFiles {
  const objects: KubernetesObject[] = [];
  const documents: TerraformDocument[] = [];
  const kinds = new Set<string>();
  const visit = (object: KubernetesObject): void => {
    kinds.add(object.kind);
    checkKind(object);
    objects.push(...[object].filter(describesNodes));
  };
  const inputs = forEachObject(entries, visit, exclude, (document, { file }) => {
    const kind = terraformKindOf(document.value);
    if (kind) {
      kinds.add(kind);
      documents.push({ ...document, file: file! });
    }
    return kind;
  });
  const reading = readOneCluster((cluster) => readPoolSources(documents, objects, { cluster }), clusterName);

  // What scales a pool is among the pods that are passed over.
  const pools = reading.pools!.map((pool) => (pool.scaler ? { ...pool, assumesScaler: true } : pool));
  const workloads = reading.workloads!(pools);
  const ofProfiles = workloads.filter((workload) => ofKind('Profile', workload.objects).length > 0);
  const profiles = ofProfiles.flatMap((workload) => workload.objects!);
  if (pools.length + profiles.length === 0) {
    const fix =
      'Add the output of `kubectl get nodes -o yaml` or of `terraform show -json`, NodePools or a ClusterConfig.';
    throw new ManifestError(entries.map(nameOf).join(', '), `There is no pool, only: ${[...kinds].join(', ')}. ${fix}`);
  }
  const launchers = workloads.flatMap(({ addsPools }) => addsPools ?? []);
  const hidesPools = reading.facts?.allPoolsDeclared === false || launchers.includes('always');
  const rest: WorkloadFacts = {
    pods: [],
    // The storage driver of Auto Mode comes with its nodes.
    objects: [
      ...(pools.some(({ scaler }) => scaler === AUTO_MODE_ROLE) ? AUTO_MODE_STORAGE.objects! : []),
      ...profiles,
    ],
    addsPools: hidesPools ? 'always' : launchers[0],
    findings: reading.findings,
    notes: [
      ...reading.notes!,
      ...ofProfiles.flatMap(({ notes = [] }) => notes),
      ...(hidesPools
        ? ['The files do not show all the nodes, so `allPoolsDeclared` does not hold for the cluster.']
        : []),
    ],
    inputs,
  };
  return { pools, rest };
}
