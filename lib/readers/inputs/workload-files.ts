/** Reads the pods of files and folders for `ExistingWorkloads`, which may run no program. */
import { emptyHarvest, Harvest, harvestObject, harvestOther } from './harvest';
import { ManifestError } from '../../kubernetes/yaml/document';
import { podText } from '../../model/workload';
import { forEachObject } from '../manifests/contents';
import { nameOf } from '../manifests/files';
import { record } from '../manifests/inventory';

/** These may be given for the pods of other constructs. */
const STAND_ALONE = [
  'StorageClass',
  'CSIDriver',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'PodDisruptionBudget',
  'LimitRange',
  'PriorityClass',
];

/** It throws `ManifestError`. */
export function readWorkloadFiles(entries: readonly string[], exclude?: readonly string[]): Harvest {
  const harvest = emptyHarvest();
  const { inventory, deployers, kinds } = harvest;
  const inputs = forEachObject(
    entries,
    (object) => harvestObject(object, harvest),
    exclude,
    (document, source) => harvestOther(document, source, harvest),
  );
  deployers.forEach((object) => record(object, inventory));
  if (inventory.pods.length + deployers.length === 0 && !inventory.objects.some(({ kind }) => STAND_ALONE.includes(kind))) {
    const [first] = inventory.operated;
    const fix = first
      ? `The pods of ${podText(first)} at ${first.origin} are made by an operator: add the output of \`kubectl get\` for them.`
      : 'Add the manifests of the workloads, or remove this construct.';
    throw new ManifestError(
      entries.map(nameOf).join(', '),
      `There is no pod to check, only: ${[...kinds].join(', ') || 'files that are no manifests'}. ${fix}`,
    );
  }
  return { ...harvest, inputs };
}
