import { PlaceablePod } from './addon-pod';
import { pathInUse, valueOf } from './pod-values';
import { StatedFinding } from '../../model/finding';
import { unverifiable } from '../../model/remarks';
import { unique } from '../../util/collections';
import { listText } from '../../util/wording';

/** A rule whose selector is a template matches no known pod, so the check alone would say nothing of it. */
export function templatedRuleFindings(pods: readonly PlaceablePod[], values: unknown): StatedFinding[] {
  const paths = pods
    .flatMap((pod) => [pod.values.affinity, pod.values.topologySpreadConstraints])
    .flatMap((field) =>
      field && JSON.stringify(valueOf(field, values))?.includes('{{') ? pathInUse(field, values) : [],
    );
  const finding = unverifiable(
    `These values hold templates, so not all of their rules are checked: ${listText(unique(paths))}.`,
    "write out what the templates give, or leave out a value that is the chart's default.",
  );
  return paths.length > 0 ? [finding] : [];
}
