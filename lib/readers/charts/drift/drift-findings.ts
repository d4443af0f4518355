/** What the user is told of values that have drifted. It names values, and never shows one. */
import { Drift } from './drift';
import { ANY_FIELD, EXISTENCE } from './shaping-values';
import { StatedFinding } from '../../../model/finding';
import { unverifiable } from '../../../model/remarks';
import { PodUnknown } from '../../../model/unknown';
import { UNKNOWN } from '../../../util/unknown';
import { withoutSecrets } from '../../../util/url';
import { listText, table } from '../../../util/wording';
import { PlaceablePod } from '../addon-pod';
import { ChartDescription } from '../description/description-format';

/** Where a release's chart and description come from, for the command that describes it again. All are masked. */
export interface ChartOrigin {
  readonly chart?: string;
  readonly repository?: string;
  /** Absent for a description of the catalogue. */
  readonly descriptionFile?: string;
  /** Descriptions are found among the files that are checked, so no prop names one. */
  readonly isAmongInputs?: boolean;
}

const MAX_TARGETS = 3;

export function driftFindings(
  drifts: readonly Drift[],
  description: Partial<ChartDescription>,
  origin: ChartOrigin = {},
): StatedFinding[] {
  // A RuntimeClass can only help a pod, and no description holds it.
  const changed = drifts.filter(
    ({ comparison, fields }) => comparison === 'differs' && `${fields}` !== 'runtimeClassName',
  );
  if (changed.length === 0) {
    return [];
  }
  const use = origin.isAmongInputs
    ? 'add the file that it writes to the inputs'
    : 'pass the file that it writes as `descriptionFile`';
  const then = origin.descriptionFile ? '' : `, and ${use}`;
  return [
    unverifiable(
      `Its chart was described with other values, so its pods may differ from those that were checked: ${listText(changed.map(({ path }) => path))}.`,
      `save its values as values.yaml, run \`${commandFor(description, origin)}\`${then}.`,
      table(changed, (drift) => [drift.path, effectText(drift)]),
    ),
  ];
}

export function driftNotes(drifts: readonly Drift[]): string[] {
  const pathsOf = (wanted: Drift['comparison']): string =>
    listText(drifts.filter(({ comparison }) => comparison === wanted).map(({ path }) => path));
  const [tokens, withheld] = [pathsOf('token'), pathsOf('withheld')];
  return [
    tokens &&
      `These values are not known, and may shape its pods, which are checked as they were described: ${tokens}.`,
    withheld &&
      `Its description does not hold the text of these values, so only \`describe-chart --check\` sees it change: ${withheld}.`,
  ].filter((note) => note !== '');
}

/** Why the pod may not be as it was described, if it may not. */
export function driftUnknown(pod: PlaceablePod, drifts: readonly Drift[]): PodUnknown[] {
  const paths = drifts
    .filter((each) => each.comparison !== 'withheld' && each.pods.includes(pod))
    .map(({ path }) => path);
  return paths.length > 0 ? [{ kind: 'values', paths }] : [];
}

function effectText({ isDropped, targets, fields }: Drift): string {
  const named = fields.filter((field) => ![EXISTENCE, ANY_FIELD, 'spec'].includes(field));
  const verbs = [
    ...(fields.includes(EXISTENCE) ? ['add or remove'] : []),
    ...(named.length > 0 ? [`change the ${named.join(', ')} of`] : fields.includes(EXISTENCE) ? [] : ['change']),
  ];
  return `${isDropped ? 'is no longer set, which ' : ''}may ${verbs.join(', or ')} ${listText(targets, MAX_TARGETS)}`;
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function commandFor(description: Partial<ChartDescription>, origin: ChartOrigin): string {
  const { chart, chartVersion, releaseName, namespace, kubeVersion, apiVersions } = description;
  const known = (text?: string): string | undefined => (text === UNKNOWN ? undefined : text && withoutSecrets(text));
  const flags = {
    repo: known(origin.repository),
    version: chartVersion,
    'release-name': releaseName === chart ? undefined : releaseName,
    namespace,
    'kube-version': kubeVersion,
    'api-versions': apiVersions,
    values: 'values.yaml',
    output: origin.descriptionFile,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    [value ?? []].flat().flatMap((each) => [`--${flag}`, each]),
  );
  return ['npx', 'cdktf-schedulable', 'describe-chart', known(origin.chart) ?? `${chart}`, ...words]
    .map(quoted)
    .join(' ');
}
