/** Reads an `oci_containerengine_addon`, whoever wrote it. */
import { listedName, OKE_ADDONS } from './catalogue';
import { decodedJson, holdsJson, withDetails } from './details';
import { deployment, OkeAddonEntry, OkeAddonPod } from './entry';
import { ManagedAddon, WorkloadFacts } from '../../../model/workload';
import { own } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { valueOf } from '../../charts/pod-values';
import { ReleasePods } from '../../charts/release-pods';
import { readMasked } from '../../charts/values/masked-values';
import { documentOf } from '../../terraform/helm-release';
import { Arguments, blocksAt, textAt } from '../../terraform/language/arguments';
import { fromBase64, textOf } from '../../terraform/language/functions';
import { isSymbolic, masked, NAMELESS, nameOf } from '../../terraform/language/symbols';

export function entryOf(addonName: string): OkeAddonEntry | undefined {
  return own(OKE_ADDONS, listedName(addonName) ?? '');
}

/** Undefined for one that the catalogue lacks. It throws `ReleaseError`. */
export function readOkeAddon(addon: Arguments): WorkloadFacts | undefined {
  const entry = entryOf(textOf(addon.addon_name));
  if (!entry) {
    return undefined;
  }
  const { architectures, namespace = UNKNOWN, removesTaints: removals } = entry;
  const values = okeConfigurationOf(addon);
  const pods = withDetails(entry.pods, values).map((pod) => withAssumedTolerations(pod, values));
  const facts = new ReleasePods({ pods, values, architectures, namespace }).facts(false);
  return { ...facts, removals, managedAddons: [managedAddonOf(addon)] };
}

/** What the rules about a whole cluster need of it. */
export function managedAddonOf(addon: Arguments): ManagedAddon {
  const name = textOf(addon.addon_name);
  return {
    name: listedName(name) ?? name,
    settings: Object.fromEntries(settingsOf(addon).filter(([, value]) => value !== '')),
    removesOnDelete: textAt(addon, 'remove_addon_resources_on_delete') === 'true',
  };
}

/** The text of a key, with a symbol for what only the apply knows. An unknown key may be this one. */
export function settingOf({ settings }: ManagedAddon, key: string): string | undefined {
  return own(settings, key) ?? (own(settings, UNKNOWN) && NAMELESS);
}

/** The masked configuration, with the JSON read that affects its pods. It throws `ReleaseError`. */
export function okeConfigurationOf(addon: Arguments): unknown {
  const pods = entryOf(textOf(addon.addon_name))?.pods ?? [deployment(UNKNOWN)];
  const entries = settingsOf(addon).map(([key, value]) => {
    const isJson = holdsJson(key, pods) || /\.(tolerations|nodeSelectors?|affinity)$/.test(key);
    return [key, isJson ? dataIn(value, key) : masked(value)];
  });
  return Object.fromEntries(entries);
}

function settingsOf(addon: Arguments): Array<[string, string]> {
  return blocksAt(addon, 'configurations').map((block) => {
    const [key, value = ''] = [masked(textAt(block, 'key') ?? UNKNOWN), textAt(block, 'value')];
    return [key, key === UNKNOWN || value === UNKNOWN ? NAMELESS : value];
  });
}

function dataIn(text: string, key: string): unknown {
  const plain = nameOf(text) ? fromBase64(text) : text;
  const data = isSymbolic(plain) ? undefined : decodedJson(plain);
  return data ?? readMasked(documentOf(`{"value": ${plain || null}}`, key), ['value']);
}

/** The library writes these tolerations itself, so only another's resource leaves them to OKE. */
function withAssumedTolerations(pod: OkeAddonPod, values: unknown): OkeAddonPod {
  const { assumedTolerations: fixed, values: paths } = pod;
  const isConfigured = valueOf(paths.tolerations, values) !== undefined;
  const assumed = fixed?.filter(({ key }) => key !== undefined || !isConfigured);
  return assumed ? { ...pod, values: { ...paths, tolerations: { ...paths.tolerations!, fixed: assumed } } } : pod;
}
