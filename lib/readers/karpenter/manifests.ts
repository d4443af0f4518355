/** Reads the NodePools among a cluster's files, each with its class and the NodeOverlays. */
import { AUTO_MODE_GROUP } from './auto-mode/labels';
import { readAutoModePools, readBuiltInPool } from './auto-mode/pools';
import { classReferenceOf, nameOf } from './fields';
import { AWS_GROUP, CORE_GROUP } from './labels';
import { readNodePools } from './node-pool';
import { readOtherCloudsPool } from './other-clouds';
import { withOverlays } from './overlays';
import { readWrittenNodePool, WrittenNodePool } from './written-node-pool';
import { fieldAt } from '../../kubernetes/pod-template';
import { withoutLine } from '../../model/inputs';
import { PoolFacts } from '../../model/pool';
import { unverifiable } from '../../model/remarks';
import { UNKNOWN } from '../../util/unknown';
import { KubernetesObject } from '../manifests/objects';
import { Ledger, pathOf } from '../node-sources/ledger';
import { FoundPool } from '../nodes/found-pool';
import { Arguments, blockAt, textAt } from '../terraform/language/arguments';
import { masked } from '../terraform/language/symbols';

const CORE_KINDS = ['NodePool', 'NodeOverlay', 'Provisioner', 'NodeClaim'];

export function isKarpenterObject(object: KubernetesObject): boolean {
  const group = groupOf(object);
  return group === CORE_GROUP
    ? CORE_KINDS.includes(object.kind)
    : (group.startsWith('karpenter.') || group === AUTO_MODE_GROUP) && /Node(Class|Template)$/i.test(object.kind);
}

/** What the other inputs show. */
export interface OtherInputs {
  /** Those of Auto Mode's own pools that the cluster has, if a file says. */
  readonly builtInPools?: readonly string[];
  /** The objects of Karpenter that Terraform sends. */
  readonly sent: readonly Arguments[];
}

/** One pool for each definition of a NodePool, and for each class that it may get. */
export function readKarpenterObjects(
  objects: readonly KubernetesObject[],
  ledger: Ledger,
  others: OtherInputs,
): FoundPool[] {
  const ofKind = (kind: string): KubernetesObject[] => objects.filter((object) => object.kind === kind);
  for (const provisioner of ofKind('Provisioner')) {
    ledger.giveUp(
      provisioner,
      `Provisioner ${provisioner.name} is of Karpenter 0.32 or older, so the nodes that it launches are not known.`,
      'give the NodePool that `karpenter-convert` makes of it.',
    );
  }
  const written = ledger.readEach(ofKind('NodePool'), readWrittenNodePool);
  // A list from a running cluster has the built-in pools too.
  if (
    !others.builtInPools &&
    written.some(({ object, group }) => group === AUTO_MODE_GROUP && !fieldAt(object.value, ['status']))
  ) {
    ledger.hide('EKS Auto Mode may have built-in pools that are in no file.');
  }
  const overlays = ofKind('NodeOverlay').map((overlay) => masked(specOf(overlay)));
  return written.flatMap((each) =>
    definitionsOf(each, objects, others, ledger).map((facts) => ({
      ...facts,
      templates: facts.templates.map((template) => withOverlays(template, overlays)),
      // No NodePool can be applied to a cluster that has no Karpenter.
      assumesScaler: true,
      path: pathOf(each.object),
      source: each.object.placeOf(),
      names: [each.object.name],
    })),
  );
}

/** One of the NodePools that come with Auto Mode. */
export function builtInPool(name: string, source: string): FoundPool {
  return { ...readBuiltInPool(name), path: `NodePool/${name}`, source, names: [name] };
}

function definitionsOf(
  written: WrittenNodePool,
  objects: readonly KubernetesObject[],
  { sent, builtInPools }: OtherInputs,
  ledger: Ledger,
): PoolFacts[] {
  const { object, nodePool, group, className, kubelet } = written;
  if (group !== AWS_GROUP && group !== AUTO_MODE_GROUP) {
    return [readOtherCloudsPool(nodePool, group)];
  }
  const inFiles = classesOf(written, objects).map(({ value }) => value as Arguments);
  const isNamed = (each: Arguments): boolean =>
    textAt(each, 'apiVersion')?.split('/')[0] === group && nameOf(each) === className;
  const classes = masked(inFiles.length > 0 ? inFiles : sent.filter(isNamed));
  const missing = { metadata: { name: textAt(classReferenceOf(nodePool), 'name') }, spec: UNKNOWN };
  if (group === AUTO_MODE_GROUP) {
    return (classes.length > 0 ? classes : [missing]).map((each) =>
      readAutoModePools([nodePool], each, { builtInPools }),
    );
  }
  if (classes.length === 0) {
    const text = `The EC2NodeClass ${className} of NodePool ${object.name} is not among the files, so its nodes' pod limit, reserves and disk are not checked.`;
    const fix =
      'add that class, or correct spec.template.spec.nodeClassRef.name. Karpenter launches no node without it.';
    const facts = readNodePools([nodePool], missing);
    // Files with no class at all leave the classes to another tool. With some, they are a part of what Karpenter has.
    if (!objects.some(({ kind }) => kind === 'EC2NodeClass')) {
      return [{ ...facts, notes: [text] }];
    }
    ledger.hidesPools = true;
    const more = 'Other NodePools may be where that class is, so a pod that fits no pool gets a warning and no error.';
    return [{ ...facts, findings: [unverifiable(text, fix, [more])] }];
  }
  return classes.map((nodeClass) => {
    const spec = { ...(kubelet && { kubelet }), ...blockAt(nodeClass, 'spec') };
    // Before v1, a class that selects no image has the stock one.
    return readNodePools([nodePool], { ...nodeClass, spec }, 'amiSelectorTerms' in spec ? {} : { isStock: true });
  });
}

/** Those that its reference names. One in its own file is meant before any other. */
function classesOf(
  { object, group, className }: WrittenNodePool,
  all: readonly KubernetesObject[],
): KubernetesObject[] {
  const fileOf = (each: KubernetesObject): string => withoutLine(each.placeOf());
  const named = all.filter((each) => groupOf(each) === group && each.kind.endsWith('Class') && each.name === className);
  const beside = named.filter((each) => fileOf(each) === fileOf(object));
  return beside.length > 0 ? beside : named;
}

function specOf({ value }: KubernetesObject): Arguments {
  return blockAt(value as Arguments, 'spec');
}

function groupOf({ apiVersion }: KubernetesObject): string {
  return apiVersion.split('/')[0];
}
