/** What a pod costs a node. */
import { Field } from './pod-spec-field';
import { inUnits, Resources, thousandthsOf } from './quantity';
import { own, sum, unique } from '../util/collections';
import { OrUnknown, UNKNOWN } from '../util/unknown';

/** By resource, in thousandths: only a pod's total is rounded to its unit. The key `UNKNOWN` stands for any others. */
export type Thousandths = Readonly<Record<string, OrUnknown<number>>>;

interface ContainerRequests {
  /** Where it has a limit and no request, the limit. */
  readonly requests: Thousandths;
  /** A sidecar is an init container that keeps running. */
  readonly kind?: 'init' | 'sidecar';
}

/** The requests of a pod as they are written, before admission adds defaults. */
export interface PodResources {
  /** Init containers come in their order. */
  readonly containers: readonly ContainerRequests[];
  readonly podRequests?: Thousandths;
  readonly podLimits?: Thousandths;
  readonly overhead?: Thousandths;
}

/** Every node has some of these. Any other resource is one that it may lack. */
export const BASIC_RESOURCES = ['cpu', 'memory', 'ephemeral-storage', 'pods'];

/** Undefined for a spec that lists no containers. It throws `PodSpecError`. */
export function readResources(spec: Field): PodResources | undefined {
  if (spec.get('containers').value === undefined) {
    return undefined;
  }
  const containers = containersOf(spec).map(({ container, kind }) => ({
    requests: requestsIn(container.get('resources')),
    kind,
  }));
  const given = (field: Field): Thousandths | undefined => (field.value === undefined ? undefined : readAmounts(field));
  const [podRequests, podLimits] = ['requests', 'limits'].map((name) => given(spec.get('resources').get(name)));
  return { containers, podRequests, podLimits, overhead: given(spec.get('overhead')) };
}

/** The init containers, and then the others. */
export function containersOf(spec: Field): Array<{ container: Field; kind?: ContainerRequests['kind'] }> {
  const init = spec.get('initContainers').items();
  return [
    ...init.map((container) => ({
      container,
      kind: container.get('restartPolicy').text() === 'Always' ? ('sidecar' as const) : ('init' as const),
    })),
    ...spec
      .get('containers')
      .items()
      .map((container) => ({ container })),
  ];
}

/** A map of quantities. It throws `PodSpecError`. */
export function readAmounts(map: Field): Thousandths {
  const given = map.keysAmong().filter((name) => map.get(name).value !== undefined);
  return Object.fromEntries(given.map((name) => [name, readAmount(map.get(name))]));
}

export function readAmount(field: Field): OrUnknown<number> {
  const amount = field.isUnknown ? UNKNOWN : thousandthsOf(field.value);
  field.refuse(amount === undefined ? 'it must be a quantity, at least 0, such as 500m, 2 or 512Mi' : undefined);
  return amount!;
}

/** What the scheduler counts, given the default requests of the pod's namespace. A request of 0 is left out. */
export function effectiveRequests(resources: PodResources, defaults: Thousandths = {}): Resources {
  const { podRequests = {}, podLimits = {}, overhead = {} } = resources;
  const containers = resources.containers.map(({ requests, kind }) => ({
    requests: { ...defaults, ...requests },
    kind,
  }));
  const maps = [...containers.map(({ requests }) => requests), podRequests, podLimits, overhead];
  const totals = unique(maps.flatMap(Object.keys)).map((name): [string, OrUnknown<number>] => {
    const isAsked = resources.containers.some(({ requests }) => Object.hasOwn(requests, name));
    const ofPod = own(podRequests, name) ?? (isAsked ? undefined : own(podLimits, name));
    const parts = [ofPod ?? peakOf(containers, name), own(overhead, name) ?? 0];
    return [name, parts.includes(UNKNOWN) ? UNKNOWN : inUnits(name, sum(parts as number[]))];
  });
  return Object.fromEntries(totals.filter(([, amount]) => amount !== 0));
}

/** An init container runs beside the sidecars that are listed before it. */
function peakOf(containers: readonly ContainerRequests[], name: string): OrUnknown<number> {
  let [running, peak] = [0, 0];
  for (const { requests, kind } of containers) {
    const amount = own(requests, name) ?? 0;
    if (amount === UNKNOWN) {
      return UNKNOWN;
    }
    peak = Math.max(peak, running + amount);
    running += kind === 'init' ? 0 : amount;
  }
  return peak;
}

function requestsIn(resources: Field): Thousandths {
  resources.keysAmong(['requests', 'limits', 'claims']);
  const [requests, limits] = [readAmounts(resources.get('requests')), readAmounts(resources.get('limits'))];
  for (const [name, request] of Object.entries(requests)) {
    const limit = own(limits, name) ?? UNKNOWN;
    const isOver = request !== UNKNOWN && limit !== UNKNOWN && request > limit;
    const shown = resources.get('limits').get(name).value;
    resources
      .get('requests')
      .get(name)
      .refuse(isOver ? `it must be at most its limit, ${shown}` : undefined);
  }
  // A request that a token hides would win over the limit.
  return Object.hasOwn(requests, UNKNOWN) ? requests : { ...limits, ...requests };
}
