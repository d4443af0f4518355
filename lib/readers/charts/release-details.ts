/** What an add-on's values make of its pods' details and of its other objects. */
import { PlaceablePod } from './addon-pod';
import { withinLimits } from './assumed-requests';
import { ChartDescription, DescribedObject, DetailFields, Details, ValuesPath } from './description/description-format';
import { outcomeOf } from './details';
import { sharesDevices } from './device-sharing';
import { driftOf } from './drift/drift';
import { ChartOrigin, driftFindings, driftNotes, driftUnknown } from './drift/drift-findings';
import { nameOverrides, relabelled, relabellingsOf } from './label-values';
import { assumedDetails, declaredDetails, PodDetails, readObjectDetails, readPodDetails } from './pod-details';
import { imageReader } from './pod-images';
import { specOf } from './pod-values';
import { renamedObject, renamedPod } from './release-name';
import { templatedRuleFindings } from './templated-values';
import { unplacedFindings } from './unplaced';
import { isEnabled } from './values/conditions';
import { splitPath, valueAt } from './values/values-path';
import { PodSpecError } from '../../kubernetes/pod-spec-field';
import { StatedFinding } from '../../model/finding';
import { ClusterObject } from '../../model/objects';
import { podText } from '../../model/workload';
import { unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { listText } from '../../util/wording';

export interface Release {
  /** All of them, switched on or not. */
  readonly pods: readonly PlaceablePod[];
  readonly description?: Partial<Omit<ChartDescription, 'pods'>>;
  /** Either may be `UNKNOWN`. */
  readonly releaseName?: string;
  readonly namespace?: string;
  /** Masked. */
  readonly values: unknown;
  /** Those of them that the library sets itself. */
  readonly libraryValues?: unknown;
  /** The library adds tolerations and selectors to them. */
  readonly isPlaced?: boolean;
  readonly origin?: ChartOrigin;
}

export interface ReleaseDetails {
  /** Of those that the values do not switch off. */
  readonly pods: ReadonlyMap<PlaceablePod, PodDetails>;
  readonly objects: readonly ClusterObject[];
  readonly findings: readonly StatedFinding[];
  readonly notes: readonly string[];
}

/** Values that make an object which Kubernetes would refuse. The message names them. */
export class ReleaseError extends Error {}

const VERSION_1_NOTE =
  "Its description has format version 1, so its pods' requests, host ports, claims, disruption budgets, update " +
  'strategy and rules about other pods are not checked. Run `cdktf-schedulable describe-chart` again to have them checked.';

/** Version 1 holds too few labels to tell which pods a term selects. What a pod asks of its own replicas still holds. */
const NO_TERMS: PodDetails = { podAffinity: undefined, podAntiAffinity: undefined, spreadConstraints: undefined };

/** It throws `ReleaseError`. */
export function readRelease(release: Release): ReleaseDetails {
  const { pods, description = {}, releaseName, namespace, values, libraryValues, origin } = release;
  const { formatVersion, releaseName: from, objects: described = [], labelValues = [] } = description;
  const isRenamed = from !== undefined && releaseName !== undefined && ![from, UNKNOWN].includes(releaseName);
  const renaming = isRenamed ? { from, to: releaseName, objects: described } : undefined;
  const relabellings = relabellingsOf(labelValues, values);
  const unreadable: ValuesPath[] = [];
  const obscuring = relabellings.filter(({ to }) => to === UNKNOWN).map(({ path }) => path);
  const lowered: string[] = [];
  const reading = <T>(name: string, details: Details, read: (fields: DetailFields) => T): T | undefined => {
    const valid = withinLimits(details, values);
    const outcome = outcomeOf(valid, values);
    lowered.push(...(valid === details ? [] : [name]));
    obscuring.push(...outcome.unfollowed);
    unreadable.push(...outcome.unreadable);
    try {
      return outcome.fields && read(outcome.fields);
    } catch (error) {
      throw error instanceof PodSpecError ? refusal(name, error, outcome.sources) : error;
    }
  };

  // An autoscaler takes the replicas over from the chart, and admission raises them to its minimum.
  const scaled = new Map<string, PodDetails>();
  const objects = described.flatMap((each): ClusterObject | [] => {
    const labelled = relabelled(each, relabellings);
    const object: DescribedObject = renaming ? renamedObject(labelled, renaming) : labelled;
    const read = (fields: DetailFields): ClusterObject | undefined => {
      const result = readObjectDetails(object, fields, namespace);
      const [kind = 'Deployment', name] = ['kind', 'name'].map((key) => valueAt(fields, `spec.scaleTargetRef.${key}`));
      if (name) {
        scaled.set(`${kind} ${name}`, { replicas: result ? 1 : UNKNOWN });
      }
      return result;
    };
    return reading(podText(object), object, read) ?? [];
  });

  const drifts = driftOf(description, values, { pods, libraryValues, isPlaced: release.isPlaced });
  const imagesOf = imageReader(pods, values);
  const detailsOf = (given: PlaceablePod): PodDetails => {
    const labelled = relabelled(given, relabellings);
    const pod = renaming ? renamedPod(labelled, renaming) : labelled;
    const read = (fields: DetailFields): PodDetails => readPodDetails(pod, fields, specOf(pod, values), namespace);
    return {
      ...((pod.details && reading(podText(given), pod.details, read)) ?? assumedDetails(pod)),
      ...(formatVersion === 1 && NO_TERMS),
      ...declaredDetails(pod),
      ...imagesOf(given),
      ...scaled.get(podText(given)),
      sharesDevices: sharesDevices(pod, values) || undefined,
      unknowns: driftUnknown(given, drifts),
    };
  };
  const enabled = pods.filter((pod) => isEnabled(pod, values) !== false);
  const details = new Map(enabled.map((pod) => [pod, detailsOf(pod)]));
  const hasOwnClaims =
    objects.some(({ kind }) => kind === 'PersistentVolumeClaim') ||
    [...details.values()].some(({ claims }) => claims?.some(({ firstOrdinal }) => firstOrdinal !== undefined));
  const gaps: Gaps = {
    unreadable: unique(unreadable),
    obscuring: unique(obscuring),
    renaming: hasOwnClaims ? nameOverrides(values) : [],
    lowered: unique(lowered),
  };
  const notes = formatVersion === 1 ? [VERSION_1_NOTE] : [...notesOn(gaps), ...driftNotes(drifts)];
  return {
    pods: details,
    objects,
    findings: [
      ...driftFindings(drifts, description, origin),
      ...templatedRuleFindings(enabled, values),
      ...unplacedFindings(description, pods, values, origin?.isAmongInputs),
    ],
    notes,
  };
}

/** What the check cannot follow. All but the last are paths of values. */
type Gaps = Readonly<Record<'unreadable' | 'obscuring' | 'renaming' | 'lowered', readonly string[]>>;

function notesOn({ unreadable, obscuring, renaming, lowered }: Gaps): string[] {
  const notes = [
    obscuring.length > 0 &&
      `The check cannot tell which ports or labels the chart makes of these values, and treats those as unknown: ${listText(obscuring)}.`,
    renaming.length > 0 &&
      `These values may rename its claims, and the check knows them only by their described names: ${listText(renaming)}.`,
    lowered.length > 0 &&
      `A limit of ${listText(lowered)} is below the usual request, so the check takes the limit as the request. ` +
        'Set the request too: Kubernetes refuses a pod that requests more than its limit.',
    unreadable.length > 0 &&
      `These values are unknown or are template text, so what they switch on or add is not checked: ${listText(unreadable)}.`,
  ];
  return notes.flatMap((note) => note || []);
}

function refusal(name: string, error: PodSpecError, sources: ReadonlyMap<string, ValuesPath>): ReleaseError {
  const keys = error.keys.map(String);
  const near = [...sources].filter(([field]) => keys.includes(splitPath(field).pop()!));
  const paths = unique((near.length > 0 ? near : [...sources]).map(([, path]) => path));
  const fix = paths.length > 0 ? `Correct the value at ${paths.join(' or ')}.` : 'Correct its description.';
  const hint = /beside minAvailable/.test(error.message) ? " To drop the chart's default for one, set it to null." : '';
  return new ReleaseError(`Kubernetes would refuse ${name}: ${error.message}. ${fix}${hint}`);
}
