/** What a description knows that it cannot place or check. */
import { PlaceablePod } from './addon-pod';
import { ChartDescription } from './description/description-format';
import { isEnabled } from './values/conditions';
import { StatedFinding } from '../../model/finding';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { listText } from '../../util/wording';

/** `pods` holds those that the user has declared too. */
export function unplacedFindings(
  { unplaced = [], unproved = [] }: Partial<ChartDescription>,
  pods: readonly PlaceablePod[],
  values: unknown,
  isAmongInputs = false,
): StatedFinding[] {
  const give = (what: string): string =>
    `${isAmongInputs ? `add ${what} to the inputs` : `give ${what} to ExistingWorkloads`}, and ${ACKNOWLEDGE}.`;
  const byManifest = give('the manifests of those pods');
  const open = unplaced
    .filter((each) => isEnabled(each, values) !== false)
    .filter(
      ({ name, path }) => !pods.some((pod) => (path ? pod.values.tolerations?.path === path : pod.name === name)),
    );
  const findings = open.map(({ kind, name, path }) =>
    path
      ? {
          headline: `The value ${path} holds the tolerations of pods that the chart does not render, in a form of its own. Those pods are neither placed nor checked.`,
          fix: `set ${path} so that they tolerate the taints of their nodes. To have them checked, ${byManifest}`,
        }
      : {
          headline: `An operator may make pods of ${kind} ${name}, and no value is known to place them. They are neither placed nor checked.`,
          fix:
            'put `tolerations: []` in the values where its operator reads them, and run `cdktf-schedulable describe-chart` again; ' +
            (isAmongInputs ? '' : `or list "${name}" in \`pods\` with its tolerationsPath; `) +
            `or ${byManifest}`,
        },
  );
  const wrong = {
    headline: `Its description does not show when the chart renders ${listText(unproved)}, so other pods may be checked than it installs.`,
    fix: give('the output of `helm template`'),
  };
  return [...findings, ...(unproved.length > 0 ? [wrong] : [])].map(({ headline, fix }) => unverifiable(headline, fix));
}
