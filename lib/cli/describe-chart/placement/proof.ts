import { Described, DescribedGroup, specOf } from './describe-pods';
import { asText, Marker, markerAt, settingsOf } from './markers';
import { largestAccepted, reaches } from './probe';
import { DescribedPod } from '../../../readers/charts/description/description-format';
import { Subject } from '../subject';
import { includes, uniqueByValue, withValues } from '../values';

const PLACING = ['tolerations', 'nodeSelector'] as const;
type PlacingField = (typeof PLACING)[number];

/**
 * The last render: values made from the description alone, under the chart's schema. A path stays in the description
 * only if it brought its pod a new toleration or selector and cost it no default.
 */
export async function prove(
  { renders, numbers }: Subject,
  { values, plain, pods, beside }: DescribedGroup,
): Promise<Described[]> {
  const descriptions = pods.map(({ description }) => description);
  const markers = PLACING.flatMap((field) =>
    uniqueByValue(descriptions.flatMap((description) => description.values[field]?.path ?? [])).map((path) => {
      const served = descriptions.filter((description) => description.values[field]?.path === path);
      const marker = withDefaults(markerAt(field, path, numbers.of(field, path)), served);
      return served[0].values[field]?.text === 'only' ? asText(marker) : marker;
    }),
  );
  const sources = [...plain.values()].map(({ source }) => source);
  const accepted = await largestAccepted(markers, { objects: plain, stderr: '' }, (tried) =>
    renders.render(withValues(values, settingsOf([...beside, ...tried])), sources),
  );
  const marked = { markers: accepted.markers, objects: accepted.render.objects! };

  return pods.map(({ pod, description }) => {
    const { tolerations = [], nodeSelector = {} } = description.spec ?? {};
    const rendered = specOf(marked.objects, pod);
    const keepsDefaults = {
      tolerations: tolerations.every((toleration) => includes(rendered.tolerations, toleration)),
      nodeSelector: Object.entries(nodeSelector).every(([key, value]) => rendered.nodeSelector?.[key] === value),
    };
    const isProven = (field: PlacingField): boolean =>
      keepsDefaults[field] &&
      marked.markers.some(
        (m) => m.field === field && m.path === description.values[field]?.path && reaches(m, pod, marked),
      );
    const disproved = PLACING.filter((field) => !isProven(field)).map((field) => [field, undefined]);
    return {
      pod,
      description: { ...description, values: { ...description.values, ...Object.fromEntries(disproved) } },
    };
  });
}

/** Adds the defaults that a value at the marker's path would replace. */
function withDefaults(marker: Marker, served: readonly DescribedPod[]): Marker {
  if (Array.isArray(marker.value)) {
    const replaced = served.flatMap(({ spec, values }) =>
      (spec?.tolerations ?? []).filter((toleration) => !includes(values.tolerations?.fixed, toleration)),
    );
    return { ...marker, value: uniqueByValue([...replaced, ...marker.value]) };
  }
  const replaced = served.filter(({ values }) => values.nodeSelector?.replaces).map(({ spec }) => spec?.nodeSelector);
  return { ...marker, value: Object.assign({}, ...replaced, marker.value) };
}
