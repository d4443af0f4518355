/** Says what a plan does to a cluster, in a few words for each change and in the words of docs/changes.md. */
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { ResourceChange } from '../support/terraform';

/** The one action of a plan that fails a condition. */
export const REFUSED = 'refused';

/** The gravest action decides, so the order counts. */
const OUTCOMES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^refused/, 'Fails'],
  [/^(replace|delete) (eks_cluster|kms_key)\b/, 'Destroys the cluster'],
  [/^(replace|delete) cloudwatch_log_group\b/, 'Deletes the logs'],
  [/^evict /, 'Evicts all pods'],
  [/^(replace|delete) eks_node_group\b/, 'Replaces the group'],
  [/^roll /, 'Rolls the nodes'],
  [/^narrow /, 'Rolls some nodes'],
  [/^replace (eks_addon|helm_release)\b/, 'Reinstalls'],
  [/^delete (eks_addon|helm_release)\b/, 'Uninstalls'],
  [/^create helm_release\b/, 'Installs anew'],
  [/./, 'In place'],
];

export function outcomeOf(actions: readonly string[]): string {
  return OUTCOMES.find(([pattern]) => actions.some((action) => pattern.test(action)))?.[1] ?? 'No change';
}

/**
 * Such as `replace eks_node_group`. Beside Terraform's own verbs, an update may:
 *
 * - `roll` the nodes, a few at a time;
 * - `narrow` what Karpenter may launch, so that it rolls the nodes that no longer fit;
 * - `evict` every pod of a pool, as does deleting a Karpenter pool or its CRDs.
 */
export function actionOf({ type, change }: ResourceChange): string {
  const { actions, before, after } = change;
  const verb = actions.length > 1 ? 'replace' : actions[0];
  const isPool = type === 'helm_release' && /(^|\/)assets\//.test(before?.chart) && objectsIn(before).length > 0;
  if (isPool) {
    return `${verb === 'update' ? karpenterVerb(before, after) : 'evict'} karpenter_pool`;
  }
  if (before?.chart === 'karpenter-crd' && verb !== 'update') {
    return 'evict karpenter_pool';
  }
  const updatesGroup = type === 'aws_eks_node_group' && verb === 'update';
  return `${updatesGroup ? nodeGroupVerb(before, after) : verb} ${type.replace(/^aws_/, '')}`;
}

function nodeGroupVerb(before: any, after: any): string {
  const isNew = (taint: object) => !before.taint.some((old: object) => isDeepStrictEqual(old, taint));
  if (after.taint.some((taint: any) => taint.effect === 'NO_EXECUTE' && isNew(taint))) {
    return 'evict';
  }
  const machines = (group: any) => [group.version, group.release_version, group.launch_template[0].version];
  return isDeepStrictEqual(machines(before), machines(after)) ? 'update' : 'roll';
}

/** Karpenter compares a node with the requirements and selectors, and with a hash of the rest of both templates. */
function karpenterVerb(before: any, after: any): string {
  // Values that only the apply knows hold something new.
  if (!after.values?.every(Boolean)) {
    return 'roll';
  }
  const verbs = objectsIn(before).map((old) => {
    const now = objectsIn(after).find(({ kind, metadata }) => kind === old.kind && metadata.name === old.metadata.name);
    if (!now) {
      return 'evict';
    }
    const [was, is] = [old, now].map(driftFields);
    if (!isDeepStrictEqual(was.hashed, is.hashed)) {
      return 'roll';
    }
    return isDeepStrictEqual(was.matched, is.matched) ? 'update' : 'narrow';
  });
  return ['evict', 'roll', 'narrow', 'update'].find((verb) => verbs.includes(verb))!;
}

function objectsIn(release: any): any[] {
  return parse(release.values?.[0] ?? '{}').objects ?? [];
}

function driftFields({ kind, spec }: any): { hashed: unknown; matched: unknown } {
  if (kind === 'NodePool') {
    const { requirements, ...rest } = spec.template.spec;
    return { hashed: unordered([spec.template.metadata, rest]), matched: unordered(requirements) };
  }
  const { subnetSelectorTerms, securityGroupSelectorTerms, amiSelectorTerms, ...rest } = spec;
  // A node has one subnet of those selected, but all of the groups, and the one image for its type.
  return {
    hashed: unordered({ rest, securityGroupSelectorTerms, amiSelectorTerms }),
    matched: unordered(subnetSelectorTerms),
  };
}

/** Karpenter reads lists as sets. */
function unordered(value: unknown): unknown {
  if (Array.isArray(value)) {
    return new Set(value.map(unordered));
  }
  return value && typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, unordered(each)]))
    : value;
}
