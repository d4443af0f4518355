/** Looks an add-on up, and reads it as it is configured. Constructs, raw resources, plans and ClusterConfigs share this. */
import { AGENT_ADDONS } from './agents';
import { CLOUDWATCH } from './cloudwatch';
import { COMMON_ADDONS } from './common';
import { COMMUNITY_ADDONS } from './community';
import { EksAddonPods, EksAddons, MAKERS_LABEL_KEYS } from './shapes';
import { STORAGE_ADDONS } from './storage';
import { StatedFinding } from '../../../model/finding';
import { ACKNOWLEDGE, unverifiable, withRemarks } from '../../../model/remarks';
import { WorkloadFacts } from '../../../model/workload';
import { isPlainObject, own } from '../../../util/collections';
import { listText } from '../../../util/wording';
import { PlaceablePod } from '../../charts/addon-pod';
import { InstalledRelease, ReleasePods } from '../../charts/release-pods';
import { isEnabled } from '../../charts/values/conditions';
import { readMasked } from '../../charts/values/masked-values';
import { valueAt } from '../../charts/values/values-path';

export const EKS_ADDON_PODS: EksAddons = {
  ...COMMON_ADDONS,
  ...STORAGE_ADDONS,
  ...AGENT_ADDONS,
  ...COMMUNITY_ADDONS,
  'amazon-cloudwatch-observability': CLOUDWATCH,
};

/** Undefined if it is not known, or is older than what is. Without a version that can be read, it is assumed to be current. */
export function describedAddon(name: string, version?: string): EksAddonPods | undefined {
  const addon = own(EKS_ADDON_PODS, name);
  if (!addon || isOlder(version, addon.since)) {
    return undefined;
  }
  const isTaken = (path?: string): boolean => !path || !isOlder(version, own(addon.keysSince, path));
  const inVersion = (pod: PlaceablePod): PlaceablePod => ({
    ...pod,
    otherLabelKeys: MAKERS_LABEL_KEYS,
    values: Object.fromEntries(Object.entries(pod.values).filter(([, field]) => isTaken(field?.path))),
  });
  return { ...addon, pods: addon.pods.map(inVersion) };
}

/** Completes "the pods of the add-on are not known". */
export function unknownVersionsText(name: string): string {
  const since = own(EKS_ADDON_PODS, name)?.since;
  return since ? ` before ${since}` : '';
}

export function namespaceOfAddon({ namespace = 'kube-system' }: EksAddonPods): string {
  return namespace;
}

/** `values` is the masked configuration. It throws `ReleaseError`. */
export function addonFacts(
  addon: EksAddonPods,
  install: Pick<InstalledRelease, 'values' | 'architectures' | 'namespace'>,
  waits: boolean,
): WorkloadFacts {
  const namespace = install.namespace ?? namespaceOfAddon(addon);
  const facts = new ReleasePods({ ...install, pods: addon.pods, description: addon, namespace }).facts(waits);
  const { findings, notes, ...rest } = beyondPods(addon, install.values);
  return withRemarks({ ...facts, ...rest }, { findings, notes });
}

/** What there is to say beside its described pods. */
export function beyondPods(
  { unknownWhen = [], requiredKeys = {}, notes }: EksAddonPods,
  values: unknown,
): Pick<WorkloadFacts, 'findings' | 'notes' | 'isIncomplete'> {
  const paths = unknownWhen.filter((each) => isEnabled({ enabledWhen: [each] }, values)).map(({ path }) => path);
  const finding = unverifiable(
    `These settings may bring pods that are not known, and so are neither placed nor checked: ${listText(paths)}.`,
    `give the check those pods as \`kubectl get -o yaml\` prints them, and ${ACKNOWLEDGE}.`,
  );
  const findings = [...(paths.length > 0 ? [finding] : []), ...lackingKeyFindings(requiredKeys, values)];
  return { notes, ...(findings.length > 0 && { findings }), ...(paths.length > 0 && { isIncomplete: true }) };
}

/** The schema is that of one version, so this only warns. */
function lackingKeyFindings(required: NonNullable<EksAddonPods['requiredKeys']>, values: unknown): StatedFinding[] {
  const lacking = Object.entries(required).flatMap(([path, keys]) => {
    const map = valueAt(values, path);
    const isLacking = (key: string): boolean => isPlainObject(map) && (readMasked(map, [key]) ?? null) === null;
    return keys.filter(isLacking).map((key) => `${path}.${key}`);
  });
  const finding = unverifiable(
    `Its configuration lacks ${listText(lacking)}, which the add-on's schema is known to require, so EKS may refuse it.`,
    `add those keys. If the schema of your version does without, ${ACKNOWLEDGE}.`,
  );
  return lacking.length > 0 ? [finding] : [];
}

/** False if either cannot be read. */
export function isOlder(version = '', than = ''): boolean {
  const [given, bound] = [version, than].map((each) =>
    /^v?(\d+)\.(\d+)\.(\d+)(?:-eksbuild\.(\d+))?/.exec(each)?.slice(1).map(Number),
  );
  // A build that either leaves out is NaN, and decides nothing.
  const difference = given && bound && given.map((part, at) => part - bound[at]).find(Boolean);
  return (difference ?? 0) < 0;
}
