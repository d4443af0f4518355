/** What a kubelet keeps from pods, in each spelling that sets it. */
import { amountOf } from '../../kubernetes/quantity';
import { sum } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { Arguments, blockAt, textAt } from '../terraform/language/arguments';

export const RESERVABLE = ['cpu', 'memory', 'ephemeral-storage'] as const;

export type Reservable = (typeof RESERVABLE)[number];

/** An amount in the resource's unit, or a share of its capacity. */
export type Reserve = OrUnknown<number> | { readonly percent: number };

type ReserveMap = Readonly<Partial<Record<Reservable, Reserve>>>;

/** What is left out keeps the image's default. */
export interface Reserves {
  readonly kube?: ReserveMap;
  readonly system?: ReserveMap;
  /** The hard eviction thresholds. */
  readonly eviction?: ReserveMap;
}

const NOTHING: ReserveMap = { cpu: 0, memory: 0, 'ephemeral-storage': 0 };

const KEYS = { cpu: 'cpu', memory: 'memory', 'ephemeral-storage': 'ephemeral-storage' };
const SIGNALS = { memory: 'memory.available', 'ephemeral-storage': 'nodefs.available' };

/** From a KubeletConfiguration, or the `kubelet` of an EC2NodeClass. */
export function reservesInConfig(config: Arguments): Reserves {
  const [kube, system, eviction] = ['kubeReserved', 'systemReserved', 'evictionHard'].map((name) =>
    blockAt(config, name),
  );
  return withCpuSet(reservesIn(kube, system, eviction), textAt(config, 'reservedSystemCPUs'));
}

/** From Bottlerocket's `settings.kubernetes`. Any threshold there switches the kubelet's own off. */
export function reservesInSettings(settings: Arguments): Reserves {
  const [kube, system, eviction] = ['kube-reserved', 'system-reserved', 'eviction-hard'].map((name) =>
    blockAt(settings, name),
  );
  const reserves = reservesIn(kube, system, eviction);
  return withCpuSet({ ...reserves, eviction: replacing(reserves).eviction }, textAt(settings, 'reserved-cpus'));
}

/** From the kubelet's flags, each of which takes the place of a whole map. `valueOf` is given a flag's name. */
export function reservesInFlags(valueOf: (name: string) => string | undefined): Reserves {
  const [kube, system, eviction] = ['kube-reserved', 'system-reserved', 'eviction-hard'].map((name): Arguments => {
    const text = valueOf(name);
    const pairs = text?.includes(UNKNOWN) ? [[UNKNOWN, UNKNOWN]] : text?.split(',').map((pair) => pair.split(/[=<]/));
    return Object.fromEntries(pairs ?? []);
  });
  return withCpuSet(replacing(reservesIn(kube, system, eviction)), valueOf('reserved-cpus'));
}

/** The same where each map that is given leaves none of the image's defaults. */
export function replacing({ kube, system, eviction }: Reserves): Reserves {
  const whole = (map?: ReserveMap): ReserveMap | undefined => map && { ...NOTHING, ...map };
  return { kube: whole(kube), system: whole(system), eviction: whole(eviction) };
}

/** Where both set something, the later wins. */
export function overlay(earlier: Reserves, later: Reserves): Reserves {
  const both = (name: keyof Reserves): ReserveMap | undefined =>
    (earlier[name] ?? later[name]) && { ...earlier[name], ...later[name] };
  return { kube: both('kube'), system: both('system'), eviction: both('eviction') };
}

function reservesIn(kube: Arguments, system: Arguments, eviction: Arguments): Reserves {
  return { kube: mapIn(kube, KEYS), system: mapIn(system, KEYS), eviction: mapIn(eviction, SIGNALS) };
}

function mapIn(block: Arguments, keys: Readonly<Record<string, string>>): ReserveMap | undefined {
  const entries = Object.entries(keys).flatMap(([resource, key]) => {
    const text = textAt(block, key);
    return text === undefined ? [] : [[resource, reserveOf(resource, text)] as const];
  });
  return Object.keys(block).length > 0 ? Object.fromEntries(entries) : undefined;
}

function reserveOf(resource: string, text: string): Reserve {
  const percent = /^(\d+(?:\.\d+)?)%$/.exec(text)?.[1];
  // A threshold of 100% is switched off.
  return percent ? { percent: Number(percent) % 100 } : (amountOf(resource, text) ?? UNKNOWN);
}

/** A set of CPUs, such as `0-1,4`, takes the place of both reserves of CPU. */
function withCpuSet(reserves: Reserves, set?: string): Reserves {
  if (!set) {
    return reserves;
  }
  const ranges = set.split(',').map((range) => range.split('-').map(Number));
  const cpus = sum(ranges.map(([first, last = first]) => last - first + 1));
  return overlay(reserves, { kube: { cpu: 0 }, system: { cpu: cpus > 0 ? cpus * 1000 : UNKNOWN } });
}
