/** Checks a release through the description of its chart. */
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { unverifiable } from '../../model/remarks';
import { PodModel, WorkloadFacts } from '../../model/workload';
import { cached } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { givenIn } from '../charts/catalogue/adjustments';
import { CATALOGUE_ARCHITECTURES, cataloguePods, isInCatalogue } from '../charts/catalogue/charts';
import { routesServices, taintRemoval } from '../charts/catalogue/cilium';
import { bareVersion, identityOf } from '../charts/chart-identity';
import { ChartDescription } from '../charts/description/description-format';
import { catalogueDescription } from '../charts/description/read-description';
import { namespaceIn } from '../charts/pod-values';
import { ReleasePods } from '../charts/release-pods';
import { masked } from '../terraform/language/symbols';

/** Any of it may hold symbols, or be `UNKNOWN`. */
interface WrittenRelease {
  /** A name, or a reference that ends in one: `oci://host/name:tag`, `repo/name`, a folder or an archive. */
  readonly chart: string;
  /** It may be a range. Without one, the latest is installed. */
  readonly version?: string;
  readonly repository?: string;
  readonly values: unknown;
  readonly releaseName?: string;
  readonly namespace?: string;
  /** The apply waits for its pods. */
  readonly waits?: boolean;
  readonly skipsHooks?: boolean;
  /** The chart is a folder of the user's, so it may share no more than its name with one of the catalogue. */
  readonly isLocal?: boolean;
}

/** It publishes charts of its own under names that the catalogue has. */
const OTHER_PUBLISHER = /bitnami/i;

const catalogue = new Map<string, ChartDescription>();

/**
 * Undefined if neither one of the descriptions nor the catalogue is for its chart. It throws `ReleaseError`.
 *
 * Pass the result through `withRemovals` once the pools are known.
 */
export function describedRelease(
  written: WrittenRelease,
  descriptions: readonly ChartDescription[],
): WorkloadFacts | undefined {
  const { chart, repository, values, releaseName, namespace, waits = false, isLocal } = masked(written);
  const { name = '', version } = identityOf({
    chart,
    repository: repository ?? chart,
    version: masked(written.version),
  });
  const isNamesake = isLocal || chart.startsWith('.') || OTHER_PUBLISHER.test(`${repository} ${chart}`);
  const isKnown = isInCatalogue(name) && !isNamesake;
  const candidates = [
    ...descriptions.filter((each) => each.chart === name),
    ...(isKnown ? [cached(catalogue, name, () => catalogueDescription(name))] : []),
  ];
  const exact = candidates.filter(({ chartVersion }) => bareVersion(chartVersion) === bareVersion(version ?? ''));
  // A description holds the values that it was made with, so two releases of one chart may each have their own.
  const description = exact.find((each) => each.releaseName === releaseName) ?? exact[0] ?? candidates[0];
  if (!description) {
    return undefined;
  }
  const given = givenIn(values);
  const isCilium = isKnown && name === 'cilium';
  const traits = isCilium && routesServices(given) ? { cilium: { role: 'service-proxy' } } : undefined;
  const { removesTaints: removals, leavesTaints } = isCilium ? taintRemoval(given) : ({} as Record<string, undefined>);
  const pods = isKnown ? cataloguePods(name, description.pods, given, traits) : description.pods;
  const facts = new ReleasePods({
    pods: pods.filter(({ hooks }) => !(written.skipsHooks && hooks?.length)),
    description,
    values,
    releaseName,
    namespace: namespaceIn(values, isKnown && name === 'cert-manager' ? 'namespace' : undefined) ?? namespace,
    architectures: isKnown ? CATALOGUE_ARCHITECTURES : undefined,
    origin: { chart, repository, isAmongInputs: true },
  }).facts(waits);
  const whole = { ...facts, removals, leavesTaints };
  return exact.length > 0 ? whole : asUncertain(whole, otherVersion(description, version, masked(written.version)));
}

/** The facts with every pod uncertain, and the warning that says why. */
export function asUncertain(facts: WorkloadFacts, why: StatedFinding): WorkloadFacts {
  const uncertain = (pod: PodModel): PodModel => ({
    ...pod,
    unknowns: [...(pod.unknowns ?? []).filter(({ kind }) => kind !== 'release'), { kind: 'release' }],
  });
  return { ...facts, pods: facts.pods.map(uncertain), findings: [why, ...(facts.findings ?? [])], isIncomplete: true };
}

function otherVersion({ chart, chartVersion }: ChartDescription, version?: string, range?: string): StatedFinding {
  const described = `Its pods are described for ${chart} ${chartVersion}`;
  const describe = 'run `cdktf-schedulable describe-chart` for that version, and add the file to the inputs';
  if (version !== undefined && version !== UNKNOWN) {
    const headline = `${described}, but it installs ${version}, whose pods or values may differ.`;
    return { code: FindingCode.CHART_DESCRIPTION_MISMATCH, severity: Severity.WARNING, headline, fix: `${describe}.` };
  }
  const named = version === UNKNOWN ? 'its version is not known' : `it takes ${range ?? 'the latest version'}`;
  return unverifiable(
    `${described}, and ${named}, so it may install others.`,
    `give it the version ${chartVersion}; or give it another exact one, ${describe}.`,
  );
}
