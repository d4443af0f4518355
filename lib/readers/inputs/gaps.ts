/** The findings about inputs that cannot be read or checked. */
import { posix } from 'node:path';
import { API_VERSIONS, fieldAt } from '../../kubernetes/pod-template';
import { ManifestError, UNRENDERED } from '../../kubernetes/yaml/document';
import { StatedFinding } from '../../model/finding';
import { InputRecord, withoutLine } from '../../model/inputs';
import { about, ACKNOWLEDGE, unreadable, unverifiable } from '../../model/remarks';
import { podText } from '../../model/workload';
import { groupBy, unique, uniqueBy } from '../../util/collections';
import { listText } from '../../util/wording';
import { NOT_TEXT } from '../manifests/files';
import { idOf, KubernetesObject } from '../manifests/objects';
import { terraformFaultIn } from '../terraform/files/kinds';

const kindPattern = (kinds: readonly string[]): RegExp =>
  new RegExp(`\\bkind"?\\s*[:=]\\s*["']?(${kinds.join('|')})\\b`);

const POOL_KINDS = kindPattern(['Node', 'NodePool', 'Provisioner', 'ClusterConfig']);
const POD_KINDS = kindPattern([...API_VERSIONS.keys(), 'Rollout', 'HelmRelease', 'Kustomization', 'Application(Set)?']);
const OTHER_KINDS = kindPattern([
  'EC2NodeClass',
  'StorageClass',
  'PersistentVolume(Claim)?',
  '(Priority|Runtime)Class',
]);
const TERRAFORM = /"(terraform_version|format_version|stackName)"/;

/** In a name or a path, these suggest Karpenter's NodePools. */
export const NODE_POOLS = /node-?pool|provisioners/i;

export interface Gap {
  readonly finding: StatedFinding & { readonly path: string; readonly address?: string };
  readonly mayHidePools?: boolean;
  /** Or other objects that pods need. */
  readonly mayHidePods?: boolean;
}

/** What a text may hold, going by the kinds that it names. */
export function hiddenBy(text: string): Pick<Gap, 'mayHidePools' | 'mayHidePods'> {
  const isTerraform = TERRAFORM.test(text);
  return {
    mayHidePools: isTerraform || POOL_KINDS.test(text),
    mayHidePods: isTerraform || POD_KINDS.test(text) || OTHER_KINDS.test(text) || /\bcontainers"?:/.test(text),
  };
}

/**
 * A folder may hold templates, patches and encrypted files beside what the cluster gets, so those only warn.
 *
 * There is no gap where a template names no kind that affects scheduling.
 */
export function gapOf(error: ManifestError, isNamed: boolean, text?: string): Gap | undefined {
  const { place } = error;
  // The parser's own words may quote a sensitive value.
  const problem = terraformFaultIn(text ?? '') ?? error.problem;
  const hidden = text === undefined ? { mayHidePools: isNamed, mayHidePods: true } : hiddenBy(text);
  const isTemplate = problem.includes(UNRENDERED);
  const isExpected = isTemplate || problem === NOT_TEXT || error instanceof PatchError;
  if (isTemplate && !isNamed && !hidden.mayHidePods && !hidden.mayHidePools) {
    return undefined;
  }
  const fix = 'do as the line above says, or leave the file out with --exclude.';
  const finding =
    isExpected && !isNamed
      ? unverifiable(`${place} is not checked.`, fix, [problem])
      : unreadable(`${place} cannot be read.`, fix, [problem]);
  return { ...hidden, finding: at(place, finding) };
}

/** A workload with no selector and no containers is a patch for one. */
class PatchError extends ManifestError {}

export function asPatchError(error: unknown, { kind, value }: KubernetesObject): unknown {
  const isFragment = ['selector', 'template.spec.containers'].every(
    (keys) => fieldAt(value, ['spec', ...keys.split('.')]) === undefined,
  );
  const isPatch = error instanceof ManifestError && isFragment && /^(Deployment|\w+Set)$/.test(kind);
  return isPatch
    ? new PatchError(error.place, 'It is a patch, and no kustomization names it. Give the patched object.')
    : error;
}

/** The finding as one about the file of a `file:line`. */
export function at(place: string, finding: StatedFinding): Gap['finding'] {
  const path = withoutLine(place);
  return { ...finding, path, address: path === place ? undefined : place };
}

/** A cluster has one Flux Kustomization of a name, so namesakes that lead to different folders are of several. */
export function severalClusters(deployers: readonly KubernetesObject[]): Gap[] {
  const pathOf = ({ value }: KubernetesObject): string => posix.join(`${fieldAt(value, ['spec', 'path']) ?? ''}`, '.');
  const named = deployers.filter(({ kind, namespace }) => kind === 'Kustomization' && namespace !== undefined);
  const namesakes = [...groupBy(named, idOf).values()].map((all) => uniqueBy(all, pathOf));
  const rivals = namesakes.find(({ length }) => length > 1);
  if (!rivals) {
    return [];
  }
  const finding = unverifiable(
    'The inputs appear to hold several clusters, which are checked as one.',
    "name one cluster's folder in place of the whole repository. It leads to all that Flux deploys there.",
    [`${podText(rivals[0])} has different paths at ${listText(unique(rivals.map((each) => each.placeOf())))}.`],
  );
  return [{ finding: at(rivals[0].placeOf(), finding) }];
}

/** For an object that deploys something which the check cannot see. `why` has no capital and no full stop. */
export function unseenDeployment(object: KubernetesObject, why: string, fix: string): { gap: Gap; input: InputRecord } {
  const origin = object.placeOf();
  const finding = unverifiable(`What ${podText(object)} deploys is not checked: ${why}.`, `${fix}, or ${ACKNOWLEDGE}.`);
  return {
    gap: {
      finding: at(origin, about({ ...object, origin }, finding)),
      mayHidePods: true,
      mayHidePools: NODE_POOLS.test(JSON.stringify(object.value)),
    },
    input: { path: origin, outcome: 'unjudged', detail: `${podText(object)}: ${why}` },
  };
}
