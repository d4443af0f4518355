import { IConstruct } from 'constructs';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { unverifiable } from '../../model/remarks';
import { bareVersion, ChartIdentity, identityOf, PinnedIdentity } from '../../readers/charts/chart-identity';
import { ChartDescription } from '../../readers/charts/description/description-format';
import { readDescription } from '../../readers/charts/description/read-description';
import { Arguments, textAt } from '../../readers/terraform/language/arguments';
import { masked } from '../../readers/terraform/language/symbols';
import { UNKNOWN } from '../../util/unknown';
import { refusing } from '../terraform/errors';
import { isToken } from '../terraform/tokens';

/** Reads an add-on's description, and names the add-on if that fails. */
export function descriptionOf(owner: IConstruct, file: string): ChartDescription {
  return refusing(owner, Error, () => readDescription(file));
}

/** A finding if the description was made for another chart or version, since its paths may then be wrong. */
export function descriptionFindings(
  { chart, chartVersion }: Pick<ChartDescription, 'chart' | 'chartVersion'>,
  { name = chart, version = chartVersion }: ChartIdentity,
  severity: Severity,
): StatedFinding[] {
  const fix =
    'run `cdktf-schedulable describe-chart` for the installed version, and pass its file as `descriptionFile`.';
  const described = `Its pods are described for ${chart} ${chartVersion}`;
  const differs = (actual: string, expected: string): boolean =>
    !isUnknown(actual) && bareVersion(actual) !== bareVersion(expected);
  if (differs(name, chart) || differs(version, chartVersion)) {
    const installed = [name, version].filter((part) => !isUnknown(part)).join(' ');
    const headline = `${described}, but it installs ${installed}, whose pods or values may differ.`;
    return [{ code: FindingCode.CHART_DESCRIPTION_MISMATCH, severity, headline, fix }];
  }
  if (isUnknown(version)) {
    return [unverifiable(`${described}, and a token decides which version it installs.`, 'give a plain version.')];
  }
  return [];
}

/** The chart that a release's evaluated arguments name. */
export function chartIdentityOf(release: Arguments): PinnedIdentity {
  const [chart = UNKNOWN, repository, version] = masked(
    ['chart', 'repository', 'version'].map((key) => textAt(release, key)),
  );
  return identityOf({ chart, repository, version });
}

function isUnknown(text: string): boolean {
  return text === UNKNOWN || isToken(text);
}
