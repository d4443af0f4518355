/** Sorts what the inputs hold by the reader that takes it. Nothing else of them is kept in memory. */
import { artifactsOf } from './artifacts';
import { Gap } from './gaps';
import { deployersNamedBy, isLive } from './live-objects';
import { TerraformSource } from './unplanned';
import { fieldAt } from '../../kubernetes/pod-template';
import { Document, ManifestError, Source } from '../../kubernetes/yaml/document';
import { packed } from '../../kubernetes/yaml/packed';
import { InputRecord } from '../../model/inputs';
import { podText } from '../../model/workload';
import { ChartDescription } from '../charts/description/description-format';
import { parseDescription } from '../charts/description/read-description';
import { CNI_CONFIG_MAP } from '../eks/vpc-cni/settings';
import { Inventory, isDeployer, joinInventories, record } from '../manifests/inventory';
import { KubernetesObject } from '../manifests/objects';
import { isSpent } from '../manifests/written-pod';
import { describesNodes } from '../node-sources/node-sources';
import { affectsReleases } from '../releases/context';
import { ChartRelease } from '../releases/release';
import { terraformKindOf } from '../terraform/files/kinds';
import { TerraformDocument } from '../terraform/files/survey';

export interface Collection {
  readonly inventory: Inventory;
  /** Of all the objects, for a message that says what there was. */
  readonly kinds: Set<string>;
  readonly nodeObjects: KubernetesObject[];
  /** The objects through which Flux, Argo CD or k3s installs a chart or a folder, and those that they refer to. */
  readonly deployers: KubernetesObject[];
  readonly references: KubernetesObject[];
  /** The deployers that objects of a live cluster name as theirs. */
  readonly shownDeployers: Set<string>;
  /** The charts that no object installs: those of kustomizations, and those in a folder that nothing deploys. */
  readonly releases: ChartRelease[];
  /** The folders of the charts that kustomizations take in. */
  readonly builtCharts: string[];
  readonly terraformSources: TerraformSource[];
  readonly terraform: TerraformDocument[];
  readonly descriptions: ChartDescription[];
  readonly gaps: Gap[];
  readonly inputs: InputRecord[];
}

export function emptyCollection(): Collection {
  return joinCollections([]);
}

export function joinCollections(all: readonly Collection[]): Collection {
  return {
    inventory: joinInventories(all.map(({ inventory }) => inventory)),
    kinds: new Set(all.flatMap(({ kinds }) => [...kinds])),
    nodeObjects: all.flatMap(({ nodeObjects }) => nodeObjects),
    deployers: all.flatMap(({ deployers }) => deployers),
    references: all.flatMap(({ references }) => references),
    shownDeployers: new Set(all.flatMap(({ shownDeployers }) => [...shownDeployers])),
    releases: all.flatMap(({ releases }) => releases),
    builtCharts: all.flatMap(({ builtCharts }) => builtCharts),
    terraformSources: all.flatMap(({ terraformSources }) => terraformSources),
    terraform: all.flatMap(({ terraform }) => terraform),
    descriptions: all.flatMap(({ descriptions }) => descriptions),
    gaps: all.flatMap(({ gaps }) => gaps),
    inputs: all.flatMap(({ inputs }) => inputs),
  };
}

/** It throws `ManifestError`. */
export function collectObject(object: KubernetesObject, collection: Collection): void {
  collection.kinds.add(isSpent(object) ? `finished or static ${object.kind}` : object.kind);
  deployersNamedBy(object).forEach((deployer) => collection.shownDeployers.add(deployer));
  collection.references.push(...artifactsOf(object));
  if (isDeployer(object)) {
    collection.deployers.push(object);
  } else if (describesNodes(object)) {
    collection.nodeObjects.push(object);
  } else if (affectsReleases(object)) {
    collection.references.push(packed(object));
    if (object.name === CNI_CONFIG_MAP) {
      record(object, collection.inventory);
    }
  } else {
    record(object, collection.inventory);
  }
}

/** Those whose objects are yet to be found. A live cluster may list a deployer together with what it has made. */
export function openDeployers({ deployers, shownDeployers }: Collection): KubernetesObject[] {
  return deployers.filter((each) => !(isLive(each) && shownDeployers.has(podText(each))));
}

/** What a document that is no Kubernetes object was read as, if it was. It throws `ManifestError`. */
export function collectOther(document: Document, source: Source, collection: Collection): string | undefined {
  const has = (...keys: string[]): boolean => keys.every((key) => fieldAt(document.value, [key]) !== undefined);
  if (has('formatVersion', 'chart')) {
    collection.descriptions.push(descriptionIn(source));
    return 'a chart description';
  }
  const kind = terraformKindOf(document.value);
  if (kind) {
    collection.terraform.push({ ...document, file: source.file! });
  }
  return kind;
}

function descriptionIn(source: Source): ChartDescription {
  try {
    return parseDescription(source.text, 'This description');
  } catch (error) {
    throw new ManifestError(source.placeAt(0), (error as Error).message);
  }
}
