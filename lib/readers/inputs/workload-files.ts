/** Reads the pods of files and folders for `ExistingWorkloads`, which may run no program. */
import { Collection, collectObject, collectOther, emptyCollection, openDeployers } from './collection';
import { contextOf, readRelease, releasesOf } from './deployed-charts';
import { FolderSource, sourcesOf } from './folder-sources';
import { Gap } from './gaps';
import { ManifestError } from '../../kubernetes/yaml/document';
import { PoolFacts } from '../../model/pool';
import { podText, WorkloadFacts } from '../../model/workload';
import { forEachObject } from '../manifests/contents';
import { isWithin, nameOf } from '../manifests/files';
import { listFiles } from '../manifests/folders';
import { record } from '../manifests/inventory';
import { readOneCluster } from '../node-sources/one-cluster';
import { Reason } from '../releases/release';
import { readTerraform } from '../terraform/files/read-terraform';
import { withRemovals } from '../workload-facts';

/** These may be given for the pods of other constructs. */
const STAND_ALONE = [
  'StorageClass',
  'CSIDriver',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'PodDisruptionBudget',
  'LimitRange',
  'PriorityClass',
  'VpcCniSettings',
  'ENIConfig',
];

interface WorkloadFiles extends Pick<Collection, 'inventory' | 'inputs'> {
  /** What releases and Terraform install. */
  readonly installed: (pools: readonly PoolFacts[]) => WorkloadFacts[];
}

/** It throws `ManifestError`. */
export function readWorkloadFiles(
  entries: readonly string[],
  exclude?: readonly string[],
  clusterName?: string,
): WorkloadFiles {
  const collection = emptyCollection();
  const { inventory, deployers, kinds } = collection;
  const inputs = forEachObject(
    entries,
    (object) => collectObject(object, collection),
    exclude,
    (document, source) => collectOther(document, source, collection),
  );
  const [context, open] = [contextOf(collection, entries), openDeployers(collection)];
  open
    .filter((object) => !sourcesOf(object, context).every((source) => isGiven(source, entries)))
    .forEach((object) => record(object, inventory));
  const releases = releasesOf(open, context).map((release) => readRelease(release, context).workload);
  const { workloads, findings, notes } = readOneCluster(
    (cluster) => readTerraform(collection.terraform, { cluster, descriptions: collection.descriptions }),
    clusterName,
  );
  const installed = (pools: readonly PoolFacts[]): WorkloadFacts[] => [
    ...releases.map((release) => withRemovals(release, pools)),
    ...(workloads?.(pools) ?? []),
    { pods: [], findings, notes, isIncomplete: Boolean(findings?.length) },
  ];
  const installsAny = installed([]).some((facts) => facts.pods.length > 0 || facts.isIncomplete);
  if (
    inventory.pods.length + deployers.length === 0 &&
    !installsAny &&
    !inventory.objects.some(({ kind }) => STAND_ALONE.includes(kind))
  ) {
    const [first] = inventory.operated;
    const fix = first
      ? `The pods of ${podText(first)} at ${first.origin} are made by an operator: add the output of \`kubectl get\` for them.`
      : 'Add the manifests of the workloads, or remove this construct.';
    throw new ManifestError(
      entries.map(nameOf).join(', '),
      `There is no pod to check, only: ${[...kinds].join(', ') || 'files that are no manifests'}. ${fix}`,
    );
  }
  return { inventory, inputs, installed };
}

/** Whether its manifests are among the entries, and reach the cluster as they are written. */
function isGiven(source: FolderSource | Reason | Gap, entries: readonly string[]): boolean {
  if (!('folder' in source) || source.edits !== undefined || !entries.some((entry) => isWithin(source.folder, entry))) {
    return false;
  }
  return !(source.runsJsonnet && listFiles(source.folder).files.some((file) => file.endsWith('.jsonnet')));
}
