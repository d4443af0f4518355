/** What overrides of its release or its resource make of an add-on's pods. */
import { chartIdentityOf, descriptionFindings } from './described-chart';
import { Severity, StatedFinding } from '../../model/finding';
import { unverifiable, withRemarks } from '../../model/remarks';
import { WorkloadFacts } from '../../model/workload';
import { InstalledRelease, Placing, ReleasePods } from '../../readers/charts/release-pods';
import { SET_ARGUMENTS, withSettings } from '../../readers/terraform/helm-release';
import { configurationOf, factsOfInstances, namespaceOf, postRenderFindings } from '../../readers/terraform/installs';
import { Arguments } from '../../readers/terraform/language/arguments';
import { isOn } from '../../readers/terraform/waits';
import { Overridden } from '../terraform/overrides';

/** Those of a release, an EKS add-on and an OKE add-on. */
const VALUES_ARGUMENTS = ['values', 'configuration_values', 'configurations'];

/** The arguments that affect an add-on's pods. */
export const POD_ARGUMENTS = [
  ...VALUES_ARGUMENTS,
  ...SET_ARGUMENTS,
  ...['addon_name', 'chart', 'version', 'namespace', 'postrender', 'wait'],
];

const OTHER_INSTALL = unverifiable(
  'An override changes what it installs, so its pods may not be those that were checked.',
  'drop the override, and name the chart or the add-on in the props.',
);

/** `release`, `placing` and `waits` are as the props have them. */
export function overriddenFacts(
  resource: Overridden,
  { release, placing, waits }: { release: InstalledRelease; placing: Placing; waits: boolean },
): WorkloadFacts {
  return factsOfInstances(resource, (args) => {
    const replaced = resource.changes(...VALUES_ARGUMENTS) ? configurationOf(resource.type, args) : undefined;
    const [values, placed] = [release, placing].map((each) => replaced ?? withSettings(each.values, args));
    const pods = new ReleasePods({
      ...release,
      values,
      namespace: resource.changes('namespace') ? namespaceOf(args, values) : release.namespace,
    });
    const pins = placing.pins && replaced === undefined;
    const facts = pods.facts(resource.changes('wait') ? isOn(args, 'wait') : waits, {
      ...placing,
      values: placed,
      pins,
    });
    return withRemarks(facts, { findings: findingsOf(resource, args, release) });
  });
}

function findingsOf({ changes }: Overridden, args: Arguments, { description }: InstalledRelease): StatedFinding[] {
  const { chart, chartVersion } = description ?? {};
  const ofChart =
    chart && chartVersion && changes('chart', 'version')
      ? descriptionFindings({ chart, chartVersion }, chartIdentityOf(args), Severity.WARNING)
      : changes('chart', 'addon_name')
        ? [OTHER_INSTALL]
        : [];
  return [...ofChart, ...postRenderFindings(args)];
}
